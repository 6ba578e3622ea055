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
	*measure.Stimuli
	*clauses.Catalogue
	*stretches.Shown
}

// A Maker makes the teeth of guesses: it works out when each would be engaged, and its size.
type Maker struct {
	*Lesson
	Aims  *purposes
	InUse *Machine // whose phases clauses may speak of, or nil
	made  map[recipe]*Tooth
	spare bitset.Bits
}

// NewMaker returns one with no machine in use.
func NewMaker(l *Lesson) *Maker {
	return &Maker{Lesson: l, Aims: &purposes{l, map[effect]bool{}}, made: map[recipe]*Tooth{}, spare: l.Blank()}
}

// A recipe is all that a tooth with one step follows from.
type recipe struct {
	Rule
	Step
	machine *Machine
}

// NewTooth works out when a rule would be engaged, as the automaton would find it. The search asks for most again and again.
func (j *Maker) NewTooth(r Rule, does Routine) *Tooth {
	if !does.IsPlain() || does.Steps[0].Awaited {
		return j.makeTooth(r, does)
	}
	key := recipe{r, does.Steps[0], j.InUse}
	key.ended = nil
	if j.made[key] == nil {
		if (2000+24*len(j.Valid))*len(j.made) > measure.CacheBytes {
			clear(j.made)
		}
		j.made[key] = j.makeTooth(r, does)
	}
	return j.made[key]
}

func (j *Maker) makeTooth(r Rule, does Routine) *Tooth {
	const jitter = 2 // samples for which a tracker's error may hide a stimulus, and the comb's margin bridges it
	t := j.tidyTooth(r, does)
	var when, also, keep [measure.Slants]bitset.Bits
	inPhase := [measure.Slants]bitset.Bits{j.Valid, j.Valid, j.Valid}
	for i, c := range t.Clauses() {
		holding := *j.Holds(*c)
		constant := j.NeverChanges(holding[measure.AsIs]) || c == &t.Also && j.PartsTakes(when[measure.AsIs], holding[measure.AsIs]) ||
			t.Joined && c == &t.When && c.IsPhase() && j.PartsTakes(j.Holds(t.Also)[measure.AsIs], holding[measure.AsIs])
		if (c.Owner == fragment.Other || j.InUse.holds(c) != nil) && c != &t.Keep && constant {
			t.Size += constantCost
		}
		if *c != clauses.Always {
			t.Sizes = append(t.Sizes, j.SizeOf(c))
		}
		if c.IsPhase() {
			inPhase = holding
		}
		switch {
		case i == 0:
			when = holding
		case c == &t.Also:
			also = holding
		default:
			keep = holding
		}
	}
	j.addEndings(t)
	for lean := range measure.Slants {
		on := when[lean]
		if t.Once {
			on = j.FirstVisits(lean.On(t.When))
		}
		if t.Delay > 0 {
			on = on.Late(SamplesIn(t.Delay*(2-lean.Factor()), measure.AsIs))
		}
		if t.Joined {
			on = on.And(also[lean])
		}
		if j.Noisy {
			on = on.Bridged(jitter)
		}
		t.Engaged[lean] = j.Engagement(t, on, keep[lean], inPhase[lean], lean)
		t.echoes[lean] = j.echoesOf(t, lean)
	}
	t.Size += j.sizeOfTooth(t)
	return t
}

// tidyTooth drops the parts that would do nothing, and gives a tap its length.
func (j *Maker) tidyTooth(r Rule, does Routine) *Tooth {
	t := &Tooth{Rule: r, Routine: does}
	t.Steps = slices.Clone(t.Steps)
	last := &t.Steps[len(t.Steps)-1]
	t.Once = t.Once && t.When.Owner == fragment.Other && !t.When.Absent
	t.Resumes = t.Resumes && !t.IsPlain()
	switch {
	case t.IsPlain() && j.TapLengths[last.Action] > 0:
		t.Release, t.Keep, t.Seconds = combs.WhenDone, fragment.Clause{}, 0
		*last = Step{Action: last.Action, Seconds: j.TapLengths[last.Action]}
	case t.Release != combs.WhenDone && t.Form != combs.Loop:
		last.Seconds, last.Until, last.Caused = 0, fragment.Clause{}, false
	}
	return t
}

func (j *Maker) addEndings(t *Tooth) {
	for i := range t.Steps {
		if s := &t.Steps[i]; s.Caused {
			s.ended = j.Holds(s.Until)
			own := j.SizeOf(&s.Until)
			if j.Aims.IsArrival(s.Action, &s.Until) {
				own.Kind = 0
			}
			t.Sizes = append(t.Sizes, own)
		}
	}
}

func (j *Maker) NewDefault(action int) *Tooth {
	t := &Tooth{Routine: Just(action), Engaged: [measure.Slants]bitset.Bits{j.Valid, j.Valid, j.Valid}}
	if stops, _ := j.Aims.TourOf(action); j.Aims.isAimedAt(action, nil) && stops == nil { // it is done for the sake of a body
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
				to = min(end, j.endOfStep(&t.Steps[i], to, lean))
			}
			resume = on.Next(to, false)
		case combs.Longer:
			to = min(to+span, end)
		default:
			to = min(to, end)
			resume = to
		}
		if t.Rest > 0 {
			resume = min(to+SamplesIn(t.Rest, lean), j.Valid.Next(from, false))
		}
		engaged.Fill(from, to)
		from = on.Next(resume, true)
	}
	return engaged
}

// Holds also knows the phases of the judge's machine.
func (j *Maker) Holds(c fragment.Clause) *[measure.Slants]bitset.Bits {
	if phase := j.InUse.holds(&c); phase != nil {
		return phase
	}
	return j.Stimuli.Holds(c)
}

func (j *Maker) endOfStep(s *Step, from int, lean measure.Slant) int {
	if s.Caused {
		return s.ended[lean].Next(from+1, true)
	}
	if s.Awaited {
		if begun := j.Doing[s.Action].Next(from, true); begun <= from+measure.OnsetReach {
			return j.Doing[s.Action].Next(begun, false)
		}
	}
	return from + SamplesIn(s.Seconds, lean)
}
