package learn

import (
	"context"
	"slices"
)

// A poll is what the rivals would do at each sample.
type poll struct {
	own     []int     // the winner's action, or -1 where it is about to change or has just done so
	against []float64 // the weight of the rivals that steadily do something else, as a share of all
}

func (l *learner) votes(ctx context.Context, staged *timeline, r *result, rivals []rival) (*poll, error) {
	var solos []solo
	if l.Into != nil {
		var err error
		if solos, err = staged.solosOf(ctx, l.base, 0); err != nil {
			return nil, err
		}
	}
	j := newJudge(newStimuli(staged), l.catalogue, newShown(staged, r.repertoire, nil, 0))
	base := l.baseGuess(j, solos, r.channel)
	moved := func(t *tooth, isDefault bool) *tooth {
		switch {
		case t.kept != nil && isDefault:
			return base.otherwise
		case t.kept != nil:
			return base.teeth[slices.IndexFunc(base.teeth, func(own *tooth) bool { return own.kept.id == t.kept.id })]
		case isDefault:
			return j.newDefault(t.lead())
		}
		return j.newTooth(t.rule, t.routine)
	}
	var camps []camp
	for _, rival := range rivals {
		j.inUse = nil
		if m := rival.machine; m != nil {
			j.inUse = j.newMachine(m.count, m.turns...)
		}
		g := guess{otherwise: moved(rival.otherwise, true)}
		for _, t := range rival.teeth {
			g.teeth = append(g.teeth, moved(t, false))
		}
		camps = joined(camps, camp{j.steadily(g), rival.weight})
	}
	return pollOf(camps, len(staged.samples)), ctx.Err()
}

// A camp is the rivals that act alike in all the staged scenes. It counts as its likeliest, however many ways there are to word it.
type camp struct {
	steady []bits // by action
	weight float64
}

func joined(camps []camp, other camp) []camp {
	for i := range camps {
		apart := 0
		for action, steady := range camps[i].steady {
			apart += steady.without(other.steady[action]).count() + other.steady[action].without(steady).count()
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
			for from, to := range steady.runs {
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

// steadily returns, by action, the samples at which a guess has been doing it for a while, however its numbers are read.
func (j *judge) steadily(g guess) []bits {
	steady := slices.Repeat([]bits{j.valid}, len(j.does))
	for lean := range slants {
		j.play(g, lean)
		for action, does := range j.does {
			steady[action] = steady[action].and(does)
		}
	}
	for action := range steady {
		steady[action] = steady[action].late(steadyFor)
	}
	return steady
}
