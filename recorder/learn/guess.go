package learn

import (
	"math"
	"slices"

	"understudy/condnet/combs"
	"understudy/recorder/internal/fragment"
)

// A guess is a comb for one channel, in the form that the search works on. Guesses are never changed.
type guess struct {
	teeth     []*tooth
	otherwise *tooth // with no rule
	cost      float64
}

// A rule is when a tooth is engaged.
type rule struct {
	when, also fragment.Clause
	joined     bool    // also counts
	delay      float64 // seconds for which when must have held
	release    combs.Release
	keep       fragment.Clause // for While
	seconds    float64         // for After and Longer
}

// A routine is what a tooth does: a sequence, whose last step lasts as long as the tooth, a loop, or a choice of one step.
type routine struct {
	form  combs.Form
	steps []step
	again int // the step at which a loop starts over
}

type step struct {
	action  int
	seconds float64
	awaited bool    // it lasts until the game reports it done
	share   float64 // of a choice
}

func just(action int) routine { return routine{steps: []step{{action: action}}} }

func (r *routine) isPlain() bool { return len(r.steps) == 1 }

type tooth struct {
	rule
	routine
	engaged [slants]bits
	echoes  [slants][]turn
	size    float64 // but for that of its clauses
	sizes   []size

	// A tooth of the comb that is being changed has no rule. It does what it did, unless it has been given a routine.
	kept *keptTooth
}

func (g guess) replacing(i int, t *tooth) guess {
	g.teeth = slices.Clone(g.teeth)
	g.teeth[i] = t
	return g
}

func (g guess) inserting(i int, t *tooth) guess {
	g.teeth = slices.Insert(slices.Clone(g.teeth), i, t)
	return g
}

func (g guess) removing(i int) guess {
	g.teeth = slices.Delete(slices.Clone(g.teeth), i, i+1)
	return g
}

// learned lists the places of the teeth that the search may change.
func (g guess) learned() (places []int) {
	for i, t := range g.teeth {
		if t.kept == nil {
			places = append(places, i)
		}
	}
	return places
}

// clauses points at the clauses that the rule uses.
func (r *rule) clauses() []*fragment.Clause {
	list := []*fragment.Clause{&r.when}
	if r.joined {
		list = append(list, &r.also)
	}
	if r.release == combs.While {
		list = append(list, &r.keep)
	}
	return list
}

func samplesIn(seconds float64, lean slant) int {
	return max(1, int(math.Round(seconds*lean.factor()*samplesPerSecond)))
}

// newTooth works out when a rule would be engaged, as the automaton would find it.
func (j *judge) newTooth(r rule, does routine) *tooth {
	const jitter = 2 // samples for which a tracker's error may hide a stimulus, and the comb's margin bridges it
	t := &tooth{rule: r, routine: does}
	var when, also, keep [slants]bits
	for i, c := range r.clauses() {
		holding := *j.holds(*c)
		if c.Owner == fragment.Other && c != &r.keep && j.neverChanges(holding[asIs]) {
			t.size += constantCost
		}
		t.sizes = append(t.sizes, j.sizeOf(c))
		switch {
		case i == 0:
			when = holding
		case c == &r.also:
			also = holding
		default:
			keep = holding
		}
	}
	for lean := range slants {
		on := when[lean]
		if r.delay > 0 {
			on = on.late(samplesIn(r.delay*(2-lean.factor()), asIs))
		}
		if r.joined {
			on = on.and(also[lean])
		}
		if j.noisy {
			on = on.bridged(jitter)
		}
		t.engaged[lean] = j.engagement(t, on, keep[lean], lean)
		t.echoes[lean] = j.echoesOf(t, lean)
	}
	// Any one encounter fits some timetable.
	encounters := max(1, t.engaged[asIs].onsets(j.valid, j.acting).count())
	t.size += timetableCost*t.timers()/float64(encounters*encounters) + t.rule.size() + does.size() + misaimCost*float64(j.misaimed(t)) +
		busyCost*float64(t.engaged[asIs].count())/float64(j.valid.count())
	return t
}

// neverChanges reports whether something holds all through each take, or not at all.
func (t *timeline) neverChanges(holds bits) bool {
	for from, to := range holds.runs {
		if from > 0 && t.valid.has(from-1) || t.valid.has(to) {
			return false
		}
	}
	return true
}

func (j *judge) newDefault(does routine) *tooth {
	return &tooth{routine: does, engaged: [slants]bits{j.valid, j.valid, j.valid},
		size: does.size() + habitCost*float64(min(1, len(does.steps)-1))}
}

func (j *judge) engagement(t *tooth, on, keep bits, lean slant) bits {
	if t.release == combs.WhenItEnds {
		return on
	}
	engaged, span, lasting := j.blank(), samplesIn(t.seconds, lean), on
	if t.release == combs.While {
		lasting = on.or(keep)
	}
	for from := on.next(0, true); from < len(j.samples); {
		to, end := lasting.next(from, false), j.valid.next(from, false)
		resume := to
		switch t.release {
		case combs.After:
			to = min(from+span, end)
			resume = on.next(to, false)
		case combs.WhenDone:
			to = from
			for _, s := range t.steps {
				to = min(end, j.endOfStep(s, to, lean))
			}
			resume = on.next(to, false)
		case combs.Longer:
			to = min(to+span, end)
		}
		engaged.fill(from, to)
		from = on.next(resume, true)
	}
	return engaged
}

// misaimed counts the pointings in which the tooth performs the action, but not for the body that was pointed at.
func (j *judge) misaimed(t *tooth) (count int) {
	loosely := loose.on(t.when)
	for _, p := range j.pointings {
		if t.engaged[asIs].next(p.from, true) > (p.from+p.to)/2 || !j.performs(&t.routine, p.action) {
			continue
		}
		fits := func(c *fragment.Clause) bool {
			return !c.Absent && slices.ContainsFunc(j.between(subjectOf(c), p.from-2*onsetReach, p.to), func(s sighted) bool {
				return s.Body.ID == p.body && c.Reading(&s.Sighting) <= c.Bound()
			})
		}
		if also := loose.on(t.also); !fits(&loosely) && (t.when.Owner == fragment.Other && !t.when.Absent || !t.joined || !fits(&also)) {
			count++
		}
	}
	return count
}
