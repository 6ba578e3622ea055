package model

import (
	"understudy/condnet/combs"
	"understudy/recorder/learn/internal/clauses"
)

// A comb's size says how unlikely a person is to have meant it. It pays once
// for each kind and each phrase, so teeth that speak of the same thing are cheap.
const (
	ToothCost    = 1.3
	busyCost     = 2.0 // for a tooth that is always engaged: reactions are the exception
	JoinCost     = 1.0
	AbsenceCost  = 3.0 // for a tooth that acts when nothing is about, which is the default's part
	undoingCost  = 1.5 // for a tooth that only takes back others, or a step that only waits, with the default
	constantCost = 4.0 // for a clause that only tells one take from another
	misaimCost   = 4.0 // each time that it acts for another body than the one that the designer meant
	CrampedCost  = 1e6 // for standing where no file could put it, for never being able to begin, or for a double negative

	namingCost    = 1.0 // for a step that names its body, which ties the comb to one scene
	delayCost     = 1.4
	TimetableCost = 1.0 // more for each time that is fitted, if only one encounter shows it, and ever less with more

	flukeCost = 2.0 // more for a part that makes a difference only once in the takes, and ever less with more

	restCost     = 1.6
	onceCost     = 1.6
	entranceCost = 0.8 // for acting once as a phase begins
	resumeCost   = 0.3
	untilCost    = 0.6 // more, for one action that only a second stimulus ends

	journeyCost     = 3.0 // for going to a body for a time
	lurkingCost     = 1.8 // for a step that ends on what it does not bring about, which is more often another tooth's part
	coincidenceCost = 4.0 // for one that only happened to end as the tooth's stimulus did
	CausedStepCost  = 0.9 // for a step that ends on a condition, or is a tap
	StepCost        = 2.0 // for one that ends after a time
	loopCost        = 1.5
	choiceCost      = 3.5
	habitCost       = 3.0 // more, for a timetable as the default: any scene that repeats itself looks like one
)

var holdCosts = map[combs.Release]float64{combs.While: 0.9, combs.After: 1.2, combs.Longer: 1.8, combs.WhenDone: 0.5}

// Size is that of its teeth and its machine, less what their clauses share.
func (g Guess) Size() float64 {
	total := g.Otherwise.Size
	var turns []clauses.Size
	if g.Machine != nil {
		total, turns = total+g.Machine.Size, g.Machine.sizes
	}
	for i, t := range g.Teeth {
		total += t.Size
		if t.Kept == nil && t.Lead() == g.Otherwise.Lead() && t.IsPlain() {
			total += undoingCost
		}
		for n := 0; n < len(t.Steps) && !t.IsPlain(); n++ {
			if own := &t.Steps[n]; own.Caused && (own.isIdle || own.Action == g.Otherwise.Lead() && t.When != clauses.Always) {
				total += undoingCost
			}
		}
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
