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
	otherwise *tooth   // with no rule
	machine   *machine // nil if it remembers no phase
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
	rest       float64         // seconds of cooldown
	once       bool            // for each body
	resumes    bool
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

	caused bool // it lasts until a clause holds
	until  fragment.Clause
	ended  *[slants]bits // where that does
	at     string        // the id of its target, once it is written
}

// always is the stimulus of a round that the agent goes whenever nothing else calls.
var always = fragment.Clause{Owner: fragment.Self}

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

// endings points at the clauses on which its steps end.
func (r *routine) endings() (list []*fragment.Clause) {
	for i := range r.steps {
		if r.steps[i].caused {
			list = append(list, &r.steps[i].until)
		}
	}
	return list
}

func samplesIn(seconds float64, lean slant) int {
	return max(1, int(math.Round(seconds*lean.factor()*samplesPerSecond)))
}
