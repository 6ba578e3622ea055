package learn

import (
	"math"
	"slices"

	"understudy/condnet"
	"understudy/recorder/internal/fragment"
)

// A guess is a comb for one channel, in the form that the search works on. Guesses are never changed.
type guess struct {
	teeth     []*tooth
	otherwise int // an action, by its number
	cost      float64
}

// A rule is when a tooth is engaged.
type rule struct {
	when, also fragment.Clause
	joined     bool // also counts
	release    condnet.Release
	keep       fragment.Clause // for While
	seconds    float64         // for After and Longer
}

// A step is one action of a tooth's sequence. The last lasts as long as the tooth.
type step struct {
	action  int
	seconds float64
}

type tooth struct {
	rule
	steps   []step
	engaged [slants]bits
	size    float64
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

// clauses points at the clauses that the rule uses.
func (r *rule) clauses() []*fragment.Clause {
	list := []*fragment.Clause{&r.when}
	if r.joined {
		list = append(list, &r.also)
	}
	if r.release == condnet.While {
		list = append(list, &r.keep)
	}
	return list
}

func samplesIn(seconds float64, lean slant) int {
	return max(1, int(math.Round(seconds*lean.factor()*samplesPerSecond)))
}

// newTooth works out when a rule would be engaged, as the automaton would find it.
func (s *stimuli) newTooth(r rule, steps ...step) *tooth {
	t := &tooth{rule: r, steps: steps}
	for lean := range slants {
		on := s.holds(r.when, lean)
		if r.joined {
			on = on.and(s.holds(r.also, lean))
		}
		t.engaged[lean] = s.engagement(&r, on, lean)
	}
	t.size = toothSize(t, float64(t.engaged[asIs].count())/float64(s.valid.count()))
	return t
}

func (s *stimuli) engagement(r *rule, on bits, lean slant) bits {
	if r.release == condnet.WhenItEnds {
		return on
	}
	engaged, span := s.blank(), samplesIn(r.seconds, lean)
	lasting := on
	if r.release == condnet.While {
		lasting = slices.Clone(on)
		lasting.include(s.holds(r.keep, lean))
	}
	for from := on.next(0, true); from < len(s.samples); {
		to := lasting.next(from, false)
		resume := to
		switch r.release {
		case condnet.After:
			to = min(from+span, s.valid.next(from, false))
			resume = on.next(to, false)
		case condnet.Longer:
			to = min(to+span, s.valid.next(from, false))
		}
		engaged.fill(from, to)
		from = on.next(resume, true)
	}
	return engaged
}
