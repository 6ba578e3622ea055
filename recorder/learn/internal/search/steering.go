package search

import (
	"cmp"
	"maps"
	"slices"

	"understudy/recorder/internal/fragment"
	"understudy/recorder/learn/internal/measure"
	"understudy/recorder/learn/internal/model"
)

// A person who steers to meet a body does so early, late and in fits, so no comb agrees with many of their presses.
// Steering towards it all the time agrees with fewer still, and yet brings about what they did. Only a rehearsal can tell.

// steering lists, for each kind that moves, the guess that takes the agent to whichever side such a body is on,
// until that is well within its width.
func (r *Result) steering() (guesses []model.Guess) {
	const mostKinds = 3
	left, right := r.sidewaysActions()
	if left < 0 || right < 0 || len(r.Learned()) < len(r.Teeth) {
		return nil
	}
	otherwise, width := r.Otherwise, r.Between(measure.TheAgent, 0, len(r.Samples))[0].Body.Size.Y
	if idle := slices.Index(r.Actions, ""); idle >= 0 {
		otherwise = r.NewDefault(idle)
	}
	for _, about := range slices.SortedFunc(maps.Keys(r.Casts), func(a, b measure.Subject) int { return cmp.Compare(a.Kind, b.Kind) }) {
		if about.Owner != fragment.Other || !r.EverMoves(about) || len(guesses) == mostKinds {
			continue
		}
		towards := func(side fragment.Traits, action int) *model.Tooth {
			aside := model.Rule{When: fragment.Clause{Kind: about.Kind, Traits: side}, Joined: true,
				Also: fragment.Clause{Absent: true, Kind: about.Kind, Path: r.Round(width / 4)}}
			return r.NewTooth(aside, model.Just(action))
		}
		teeth := []*model.Tooth{towards(fragment.Left, left), towards(fragment.Right, right)}
		guesses = append(guesses, r.Priced(model.Guess{Teeth: teeth, Otherwise: otherwise}))
	}
	return guesses
}

// sidewaysActions gives the actions that carry the agent fastest to its left and to its right, or -1.
func (r *Result) sidewaysActions() (left, right int) {
	paces := make([]float64, len(r.Actions)) // to the left, in m/s
	for action, doing := range r.Doing {
		for from, to := range doing.And(r.Counted).Runs {
			seen := r.Between(measure.TheAgent, from+r.Reaction, to+r.Reaction+1)
			if len(seen) > 1 {
				before := seen[0].Body.Box()
				paces[action] += before.Local(seen[len(seen)-1].Body.Position).Y * measure.SamplesPerSecond / float64(doing.Count())
			}
		}
	}
	if slices.Max(paces) <= r.Still || slices.Min(paces) >= -r.Still {
		return -1, -1
	}
	return slices.Index(paces, slices.Max(paces)), slices.Index(paces, slices.Min(paces))
}
