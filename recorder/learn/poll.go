package learn

import (
	"context"
	"slices"

	"understudy/recorder/learn/internal/bitset"
	"understudy/recorder/learn/internal/kept"
	"understudy/recorder/learn/internal/measure"
	"understudy/recorder/learn/internal/model"
	"understudy/recorder/learn/internal/search"
	"understudy/recorder/learn/internal/stretches"
)

// A poll is what the rivals would do at each sample.
type poll struct {
	own     []int     // the winner's action, or -1 where it is about to change or has just done so
	against []float64 // the weight of the rivals that steadily do something else, as a share of all
}

func (l *learner) votes(ctx context.Context, staged *measure.Timeline, r *search.Result, rivals []search.Rival) (*poll, error) {
	var solos []kept.Solo
	if l.Into != nil {
		var err error
		if solos, err = kept.SolosOf(ctx, staged, l.base, 0); err != nil {
			return nil, err
		}
	}
	j := model.NewJudge(staged, l.catalogue, stretches.NewShown(staged, r.Repertoire, nil, 0))
	base := j.KeptGuess(l.base, solos, r.Channel)
	moved := func(t *model.Tooth, isDefault bool) *model.Tooth {
		switch {
		case t.Kept != nil && isDefault:
			return base.Otherwise
		case t.Kept != nil:
			return base.Teeth[slices.IndexFunc(base.Teeth, func(own *model.Tooth) bool { return own.Kept.ID == t.Kept.ID })]
		case isDefault:
			return j.NewDefault(t.Lead())
		}
		return j.NewTooth(t.Rule, t.Routine)
	}
	var camps []camp
	for _, rival := range rivals {
		j.InUse = nil
		if m := rival.Machine; m != nil {
			j.InUse = j.NewMachine(m.Turns)
		}
		g := model.Guess{Otherwise: moved(rival.Otherwise, true)}
		for _, t := range rival.Teeth {
			g.Teeth = append(g.Teeth, moved(t, false))
		}
		camps = joined(camps, camp{j.Steadily(g, steadyFor), rival.Weight})
	}
	return pollOf(camps, len(staged.Samples)), ctx.Err()
}

// A camp is the rivals that act alike in all the staged scenes. It counts as its likeliest, however many ways there are to word it.
type camp struct {
	steady []bitset.Bits // by action
	weight float64
}

func joined(camps []camp, other camp) []camp {
	for i := range camps {
		apart := 0
		for action, steady := range camps[i].steady {
			apart += steady.Without(other.steady[action]).Count() + other.steady[action].Without(steady).Count()
		}
		if apart <= steadyFor {
			camps[i].weight = max(camps[i].weight, other.weight)
			return camps
		}
	}
	return append(camps, other)
}

// pollOf takes the winner's camp first.
func pollOf(camps []camp, samples int) *poll {
	p, total := &poll{own: slices.Repeat([]int{-1}, samples), against: make([]float64, samples)}, 0.0
	for _, c := range camps {
		total += c.weight
	}
	for n, c := range camps {
		for action, steady := range c.steady {
			for from, to := range steady.Runs {
				for at := from; at < to; at++ {
					if n == 0 {
						p.own[at] = action
					} else if p.own[at] != action {
						p.against[at] += c.weight / total
					}
				}
			}
		}
	}
	return p
}
