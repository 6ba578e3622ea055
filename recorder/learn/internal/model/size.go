package model

import (
	"slices"

	"understudy/condnet/combs"
	"understudy/recorder/learn/internal/clauses"
	"understudy/recorder/learn/internal/measure"
)

// A comb's size says how unlikely a person is to have meant it. It pays once
// for each kind and each phrase, so teeth that speak of the same thing are cheap.
const (
	ToothCost    = 1.3
	busyCost     = 2.8 // for a tooth that is always engaged: reactions are the exception
	JoinCost     = 1.0
	AbsenceCost  = 3.0 // for a tooth that acts when nothing is about, which is the default's part
	negationCost = 0.9 // for an absence beside another clause
	undoingCost  = 1.5 // for a tooth that only takes back others, or a step that only waits, with the default
	constantCost = 4.0 // for a clause that only tells one take from another
	misaimCost   = 4.0 // each time that it acts for another body than the one that the designer meant
	deafCost     = 5.0 // for a tooth that goes back to the default, and then ignores its stimulus for as long as that lasts
	restlessCost = 6.0 // for a default that flees, moves with a button held, or is far rarer than doing nothing
	CrampedCost  = 1e6 // for standing where no file could put it, for never being able to begin, or for a double negative

	namingCost    = 0.6 // for a step that names its body, which ties the comb to one scene
	delayCost     = 1.4
	TimetableCost = 1.6 // more for each time that is fitted, if only one encounter shows it, and ever less with more

	escalationCost = 2.4 // for a reaction that gives way to another by the clock, and less with more encounters: like ones take like times
	flukeCost      = 2.6 // more for a part that makes a difference only once in the takes, and ever less with more

	restCost     = 1.6
	onceCost     = 1.6
	entranceCost = 0.8 // for acting once as a phase begins
	resumeCost   = 0.3
	untilCost    = 0.6 // more, for one action that only a second stimulus ends

	journeyCost      = 3.0 // for going to a body for a time
	lurkingCost      = 1.8 // for a step that ends on what it does not bring about, which is more often another tooth's part
	coincidenceCost  = 4.0 // for one whose ending only happens to come with a likelier one
	CausedStepCost   = 0.9 // for a step that ends on a condition, or is a tap
	StepCost         = 2.0 // for one that ends after a time
	sharedStepSaving = 0.8 // for one that an earlier errand has too
	roundCost        = 2.5 // more for each step of a loop that goes round only once in the takes, and ever less with more
	loopCost         = 1.5
	choiceCost       = 5.5
	habitCost        = 0.9 // more, for a round as the default
	timedHabitCost   = 0.8 // and more if it is a timetable: any scene that repeats itself looks like one
)

var holdCosts = map[combs.Release]float64{combs.While: 0.9, combs.After: 1.2, combs.Longer: 1.8, combs.WhenDone: 0.5}

// Size is that of its teeth and its machine, less what their clauses share.
func (g Guess) Size() float64 {
	total := 0.0
	if g.reachesDefault() {
		total = g.Otherwise.Size
	}
	var turns []clauses.Size
	if g.Machine != nil {
		total, turns = total+g.Machine.Size, g.Machine.sizes
	}
	for i, t := range g.Teeth {
		total += t.Size
		if g.undoes(i) {
			total += undoingCost
		}
		total += g.sizeOfSteps(i)
		if t.Kept != nil && t.Kept.Cramped && g.Teeth[i-1].Kept == nil {
			total += CrampedCost
		}
		for k := range t.Sizes {
			saving := 0.0
			for l := range turns {
				saving = max(saving, t.Sizes[k].Saving(&turns[l]))
			}
			for j, other := range g.Teeth[:i+1] {
				for l := range other.Sizes {
					if j < i || l < k {
						saving = max(saving, t.Sizes[k].Saving(&other.Sizes[l]))
					}
				}
			}
			total += t.Sizes[k].Total() - saving
		}
	}
	return total
}

// sizeOfSteps is what the rest of a guess adds to the size of a tooth's steps, or takes from it.
func (g Guess) sizeOfSteps(i int) (total float64) {
	t := g.Teeth[i]
	for n := 0; n < len(t.Steps) && !t.IsPlain(); n++ {
		own := &t.Steps[n]
		isCooldown := t.Form == combs.Loop && n == len(t.Steps)-1 && t.When != clauses.Always
		if (own.Caused || isCooldown) && (own.isIdle || own.Action == g.Otherwise.Lead() && t.When != clauses.Always) {
			total += undoingCost
		}
		if g.givesUp(t, n) {
			total += deafCost
		}
		shares := func(other *Tooth) bool { return other.Release == combs.WhenDone && !other.IsPlain() && other.has(own) }
		if slices.ContainsFunc(g.Teeth[:i], shares) {
			total -= sharedStepSaving
		}
	}
	return total
}

// givesUp reports whether a step does the default for the rest of a stimulus.
func (g Guess) givesUp(t *Tooth, step int) bool {
	own := &t.Steps[step]
	isLast := t.Form == combs.Sequence && t.Release != combs.WhenDone && step == len(t.Steps)-1
	return isLast && !own.Caused && own.Action == g.Otherwise.Lead() && g.reachesDefault()
}

func (r *Routine) has(step *Step) bool {
	for i := range r.Steps {
		if own := &r.Steps[i]; own.Action == step.Action && own.Caused == step.Caused && own.Until.Kind == step.Until.Kind {
			return true
		}
	}
	return false
}

// undoes reports whether a tooth only takes back one below it, in favour of an action that is still lower, or is the default.
// A person's actions mostly have one order of urgency.
func (g Guess) undoes(i int) bool {
	t := g.Teeth[i]
	if t.Kept != nil || !t.IsPlain() {
		return false
	}
	meets := func(a, b *Tooth) bool { return a.Engaged[measure.AsIs].Common(b.Engaged[measure.AsIs]) > 0 }
	for k := i + 2; k < len(g.Teeth); k++ {
		if lower := g.Teeth[k]; lower.Lead() == t.Lead() && slices.ContainsFunc(g.Teeth[i+1:k], func(between *Tooth) bool {
			return between.Lead() >= 0 && between.Lead() != t.Lead() && meets(t, between) && meets(between, lower)
		}) {
			return true
		}
	}
	return t.Lead() == g.Otherwise.Lead() && g.reachesDefault()
}

func (g Guess) reachesDefault() bool {
	return len(g.Teeth) == 0 || g.Teeth[len(g.Teeth)-1].When != clauses.Always
}
