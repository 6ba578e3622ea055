package model

import (
	"slices"

	"understudy/condnet/combs"
	"understudy/recorder/internal/fragment"
	"understudy/recorder/learn/internal/bitset"
	"understudy/recorder/learn/internal/clauses"
	"understudy/recorder/learn/internal/measure"
	"understudy/recorder/learn/internal/stretches"
)

// A Lesson is what there is to learn from on one channel.
type Lesson struct {
	*measure.Timeline
	*clauses.Catalogue
	*stretches.Shown
}

// A Maker makes the teeth of guesses: it works out when each would be engaged, and its size.
type Maker struct {
	*Lesson
	Aims  *purposes
	InUse *Machine // whose phases clauses may speak of, or nil
	known map[fragment.Clause]*stimulus
	made  map[recipe]*Tooth
	spare bitset.Bits
}

// NewMaker returns one with no machine in use.
func NewMaker(l *Lesson) *Maker {
	return &Maker{Lesson: l, Aims: newPurposes(l), known: map[fragment.Clause]*stimulus{}, made: map[recipe]*Tooth{}, spare: l.Blank()}
}

// A recipe is all that a tooth with one step follows from.
type recipe struct {
	when, also, keep, until     *stimulus
	delay, seconds, rest, lasts float64
	release                     combs.Release
	once                        bool
	action                      int
}

// NewTooth works out when a rule would be engaged, as the automaton would find it.
func (j *Maker) NewTooth(r Rule, does Routine) *Tooth {
	if does.IsPlain() && j.TapLengths[does.Steps[0].Action] > 0 {
		r.Release, r.Keep, r.Seconds = combs.WhenDone, fragment.Clause{}, 0
	}
	key := recipe{when: j.stimulusOf(&r.When), delay: r.Delay, seconds: r.Seconds, rest: r.Rest, release: r.Release, once: r.Once}
	if r.Joined {
		key.also = j.stimulusOf(&r.Also)
	}
	if r.Release == combs.While {
		key.keep = j.stimulusOf(&r.Keep)
	}
	only := &does.Steps[0]
	if !does.IsPlain() || only.Awaited {
		return j.makeTooth(&r, does, &key)
	}
	key.action, key.lasts = only.Action, only.Seconds
	if only.Caused {
		key.until = j.stimulusOf(&only.Until)
	}
	t := j.made[key]
	if t == nil {
		if j.isFull(len(j.made), 2000) {
			clear(j.made)
		}
		t = j.makeTooth(&r, does, &key)
		j.made[key] = t
	}
	return t
}

func (j *Maker) makeTooth(r *Rule, does Routine, parts *recipe) *Tooth {
	t := j.tidyTooth(r, does)
	t.when, t.also, t.keep = parts.when, parts.also, parts.keep
	for i := range t.Steps {
		s := &t.Steps[i]
		s.isIdle = j.Actions[s.Action] == ""
		if s.Caused && (s.ending == nil || s.ending.maker != j || s.ending.clause != s.Until) {
			s.ending = j.stimulusOf(&s.Until)
		}
	}
	for lean := range measure.Slants {
		t.Engaged[lean] = j.engaged(t, lean)
		t.echoes[lean] = j.echoesOf(t, lean)
	}
	t.Size, t.Sizes = j.sizeOfTooth(t), j.sizesOfClauses(t)
	return t
}

// engaged gives the samples at which a tooth is.
func (j *Maker) engaged(t *Tooth, lean measure.Slant) bitset.Bits {
	const jitter = 2 // samples for which a tracker's error may hide a stimulus, and the comb's margin bridges it
	on, inPhase := t.when.holds[lean], j.Valid
	if t.Once {
		on = j.visitsOf(t.when)[lean]
	}
	if t.Delay > 0 {
		on = on.Late(SamplesIn(t.Delay*(2-lean.Factor()), measure.AsIs))
	}
	if t.Joined {
		on = on.And(t.also.holds[lean])
	}
	if j.Noisy {
		on = on.Bridged(jitter)
	}
	if t.Release != combs.WhenItEnds || t.Rest > 0 || !t.IsPlain() {
		on = j.begunWithTheDesigner(on)
	}
	for _, s := range [...]*stimulus{t.when, t.also} {
		if s != nil && s.clause.IsPhase() {
			inPhase = s.holds[lean]
		}
	}
	var keep bitset.Bits
	if t.keep != nil {
		keep = t.keep.holds[lean]
	}
	return j.Engagement(t, on, keep, inPhase, lean)
}

// begunWithTheDesigner puts off a stimulus that holds from the start of a take until the first key, so that clocks start together.
func (j *Maker) begunWithTheDesigner(on bitset.Bits) bitset.Bits {
	for from, to := range j.Unbegun.Runs {
		if on.Next(from, false) > to {
			on = slices.Clone(on)
			on.Unfill(from, to)
		}
	}
	return on
}

// tidyTooth drops the parts that would do nothing, and gives a tap its length.
func (j *Maker) tidyTooth(r *Rule, does Routine) *Tooth {
	t := &Tooth{Rule: *r, Routine: does}
	t.Steps = slices.Clone(t.Steps)
	last := &t.Steps[len(t.Steps)-1]
	t.Once = t.Once && t.When.Owner == fragment.Other && !t.When.Absent
	t.Resumes = t.Resumes && !t.IsPlain()
	switch {
	case t.IsPlain() && j.TapLengths[last.Action] > 0:
		*last = Step{Action: last.Action, Seconds: j.TapLengths[last.Action]}
	case t.Release != combs.WhenDone && t.Form != combs.Loop:
		last.Seconds, last.Until, last.Caused = 0, fragment.Clause{}, false
	}
	return t
}

// NewDefault makes what a guess does when no tooth acts.
func (j *Maker) NewDefault(action int) *Tooth {
	t := &Tooth{Routine: Just(action), Engaged: [measure.Slants]bitset.Bits{j.Valid, j.Valid, j.Valid}}
	switch a := &j.Aims.byAction[action]; {
	case a.isTrip:
		t.Size, t.Steps[0].At = namingCost, a.destination.Body
	case a.kinds != nil && a.stops == nil: // it is done for the sake of a body
		t.Size = misaimCost
	}
	return t
}

// Engagement takes the samples at which the stimulus holds, those at which the hold does, and those of the tooth's phase.
func (j *Maker) Engagement(t *Tooth, on, keep, inPhase bitset.Bits, lean measure.Slant) bitset.Bits {
	if t.Release == combs.WhenItEnds && t.Rest == 0 {
		return on
	}
	engaged, span, lasting := j.Blank(), SamplesIn(t.Seconds, lean), on
	if t.Release == combs.While {
		lasting = on.Or(keep)
	}
	for from := on.Next(0, true); from < len(j.Samples); {
		to, end := lasting.Next(from, false), max(from+1, inPhase.Next(from, false))
		resume := to
		switch t.Release {
		case combs.After:
			to = min(from+span, end)
			resume = on.Next(to, false)
		case combs.WhenDone:
			to = from
			for i := range t.Steps {
				if !j.isLeftOut(t, i, from) {
					to = min(end, j.endOfStep(&t.Steps[i], to, lean))
				}
			}
			resume = on.Next(to, false)
		case combs.Longer:
			to = min(to+span, end)
		default:
			to = min(to, end)
			resume = to
		}
		if t.Rest > 0 {
			end := j.Valid.Next(from, false)
			resume = min(max(to, j.endOfRest(t, on, to+SamplesIn(t.Rest, measure.AsIs), lean)), end)
		}
		engaged.Fill(from, to)
		from = on.Next(resume, true)
	}
	return engaged
}

func (j *Maker) endOfStep(s *Step, from int, lean measure.Slant) int {
	if s.Caused {
		return s.ending.holds[lean].Next(from+1, true)
	}
	if s.Awaited {
		if begun := j.Doing[s.Action].Next(from, true); begun <= from+measure.OnsetReach {
			return j.Doing[s.Action].Next(begun, false)
		}
	}
	return from + SamplesIn(s.Seconds, lean)
}

// slack is the samples by which a person may miss the end of so many seconds.
func slack(seconds float64) int {
	return measure.BlurReach + SamplesIn(seconds, measure.Loose) - SamplesIn(seconds, measure.AsIs)
}

// endOfRest lets the designer decide a stimulus that comes about as a cooldown ends, and charges for that.
// Otherwise one close call would put the tooth out of step for as long as the stimuli keep coming.
func (j *Maker) endOfRest(t *Tooth, on bitset.Bits, due int, lean measure.Slant) int {
	reach, starts := slack(t.Rest), j.Starts[t.Lead()]
	end := due + reach
	if at, _ := slices.BinarySearch(starts, due-reach); at < len(starts) && starts[at] <= end+measure.BlurReach {
		end = starts[at]
		if !on.Has(end) {
			end -= measure.BlurReach + 1
		}
	}
	if early, late := min(due, end), max(due, end); lean == measure.AsIs {
		first := on.Next(early, true)
		t.liberties += WrongCost * excusedShare * float64(max(0, late-first))
		if first < late && on.Next(first, false) <= late { // it is answered or not, and not just sooner or later
			t.liberties += closeCallCost
		}
	}
	return end
}

// isLeftOut reports whether a step that was shown again and again has an action that a take never shows. The designer has added it
// since, then. A comb with the step is nearer to what they mean than one that finds some difference between the scenes.
func (j *Maker) isLeftOut(t *Tooth, step, sample int) bool {
	action, next := t.Steps[step].Action, t.Steps[t.stepAfter(step)].Action
	if step <= t.Again || !j.Lacking[action].Has(sample) || len(j.Starts[action]) < 2 {
		return false
	}
	return !j.Lacking[next].Has(sample) && j.Lacking[next].Common(j.Doing[action]) == 0 // so it is no alternative to the next
}

// isFull bounds a cache whose entries have so many bytes beside their samples. Longer takes get more room, up to a point.
func (j *Maker) isFull(entries, overhead int) bool {
	const fewest, mostTimes = 10000, 6
	bytes := entries * (overhead + 24*len(j.Valid))
	return bytes > measure.CacheBytes && entries > fewest || bytes > mostTimes*measure.CacheBytes
}
