package search

import (
	"slices"

	"understudy/condnet/combs"
	"understudy/recorder/internal/fragment"
	"understudy/recorder/learn/internal/model"
)

// An errand that goes to a body and then works on it goes there once. If the body walks off meanwhile, the agent works on
// thin air for ever. The takes may hardly show that, as the designer soon caught up, but a rehearsal does.

// Pursuits lists the winner with each such errand as two teeth: one keeps after the body, and the other works while it is in reach.
// They keep the errand's numbers, as fitting them to the takes again would undo that.
func (r *Result) Pursuits() (guesses []model.Guess) {
	if r.Moves == nil {
		return nil
	}
	for _, i := range r.Learned() {
		t := r.Teeth[i]
		if t.Form != combs.Sequence || len(t.Steps) != 2 || !t.Steps[0].Caused || t.Joined || t.When.Gauge != fragment.ValueBelow {
			continue
		}
		going, work := t.Steps[0], t.Steps[1]
		if going.Until.Gauge != fragment.ByGap || t.When.Owner != fragment.Other || going.Until.Kind != t.When.Kind {
			continue
		}
		unfinished := t.When
		if work.Caused {
			unfinished.Limit = max(t.When.Limit, work.Until.Limit)
		} else if t.Release == combs.While {
			unfinished = t.Keep
		}
		pursuit := model.Rule{When: t.When}
		if unfinished != t.When {
			pursuit.Release, pursuit.Keep = combs.While, unfinished
		}
		const slack = 1.4 // or it would stop and start at each step that the body takes
		reach := model.Rule{When: unfinished, Release: combs.While, Keep: unfinished}
		reach.When.Second = going.Until.Test
		reach.Keep.Second = fragment.Test{Gauge: fragment.ByGap, Limit: r.Round(slack * going.Until.Limit)}
		working := r.NewTooth(reach, model.Just(work.Action))
		g := r.Guess
		g.Teeth = slices.Replace(slices.Clone(g.Teeth), i, i+1, working, r.NewTooth(pursuit, model.Just(going.Action)))
		guesses = append(guesses, r.Priced(g))
	}
	return guesses
}
