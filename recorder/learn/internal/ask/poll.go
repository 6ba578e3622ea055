package ask

import (
	"cmp"
	"context"
	"math"
	"slices"

	"understudy/recorder/learn/internal/bitset"
	"understudy/recorder/learn/internal/kept"
	"understudy/recorder/learn/internal/measure"
	"understudy/recorder/learn/internal/model"
	"understudy/recorder/learn/internal/search"
	"understudy/recorder/learn/internal/stretches"
)

const (
	temperature = 2.0 // the difference in cost that makes one comb e times as likely as another
	common      = 0.1 // the share of the scenes in which a rival must differ from the learned comb to count in full
)

// A poll is what the learned comb and its rivals do in the staged scenes.
type poll struct {
	staged *measure.Timeline
	camps  []camp // the learned comb's first
}

// A camp is the guesses that act alike in all the scenes. It counts as its likeliest, however many ways there are to word it.
type camp struct {
	model.Guess
	steady []bitset.Bits // by action: where it has been doing that for long enough to be asked about
	weight float64
}

// poll takes the winner first, and then its rivals from the cheapest.
func (l Learning) poll(ctx context.Context, staged *measure.Timeline, r *search.Result, guesses []model.Guess) (*poll, error) {
	var solos []kept.Solo
	if l.Changed {
		var err error
		if solos, err = kept.SolosOf(ctx, staged, l.Base, 0); err != nil {
			return nil, err
		}
	}
	j := model.NewJudge(staged, r.Catalogue, stretches.NewShown(staged, r.Repertoire, nil, 0))
	players := troupe{j, j.KeptGuess(l.Base, solos, r.Channel), map[*model.Tooth]*model.Tooth{}, map[*model.Machine]*model.Machine{}}
	p := &poll{staged: staged}
	for _, g := range guesses {
		if err := ctx.Err(); err != nil {
			return nil, err
		}
		c := camp{g, j.Steadily(players.restaged(g), steadyFor), math.Exp(min(0, r.Cost-g.Cost) / temperature)}
		for action, length := range r.TapLengths {
			if length > 0 { // it is over before anyone could be asked
				clear(c.steady[action])
			}
		}
		p.admit(c)
	}
	return p, nil
}

// admit adds a camp unless there is one like it. One that seldom differs from the learned comb counts for less, as it matters less.
func (p *poll) admit(c camp) {
	if slices.ContainsFunc(p.camps, c.isLike) {
		return
	}
	if len(p.camps) > 0 {
		c.weight *= min(1, p.shareOfScenes(c.against(p.camps[0]))/common)
	}
	if c.weight > 0 {
		p.camps = append(p.camps, c)
	}
}

func (c camp) isLike(other camp) bool {
	apart := 0
	for action := 0; action < len(c.steady) && apart <= steadyFor; action++ {
		own, theirs := c.steady[action], other.steady[action]
		apart += own.Count() + theirs.Count() - 2*own.Common(theirs)
	}
	return apart <= steadyFor
}

// against gives the samples at which two camps steadily do different things.
func (c camp) against(other camp) bitset.Bits {
	decided, apart := make(bitset.Bits, len(c.steady[0])), make(bitset.Bits, len(c.steady[0]))
	for _, steady := range other.steady {
		decided.Include(steady)
	}
	for action, steady := range c.steady {
		apart.Include(steady.And(decided).Without(other.steady[action]))
	}
	return apart
}

func (p *poll) shareOfScenes(samples bitset.Bits) float64 {
	count := 0
	for from, to := range p.staged.Valid.Runs {
		if samples.Next(from, true) < to {
			count++
		}
	}
	return float64(count) / float64(len(p.staged.Performances))
}

// A moment is a sample at which a question could be asked.
type moment struct {
	sample, action int     // the action is the learned comb's
	doubt          float64 // the share of the weight that does something else
	worth          float64 // the chance that the answer tells apart two combs that are drawn by weight
}

// bestMoments lists the best of some samples in each scene, if it is worth asking about, from the best of all.
func (p *poll) bestMoments(among bitset.Bits) (moments []moment) {
	const tedium = 0.002 // the share of its worth that a question loses with each sample to be watched
	shares := p.shares()
	for from, to := range among.Runs {
		var best moment
		for at := from + shortestScene; at < to; at++ {
			m := moment{sample: at, action: slices.IndexFunc(p.camps[0].steady, func(steady bitset.Bits) bool { return steady.Has(at) })}
			if m.action < 0 {
				continue
			}
			decided := 0.0
			for _, share := range shares {
				m.worth += 2 * decided * share[at]
				decided += share[at]
			}
			m.doubt = decided - shares[m.action][at]
			m.worth *= 1 - tedium*float64(at-from)
			if m.doubt >= worthAsking && m.worth > best.worth {
				best = m
			}
		}
		if best.worth > 0 {
			moments = append(moments, best)
		}
	}
	slices.SortStableFunc(moments, func(a, b moment) int { return cmp.Compare(b.worth, a.worth) })
	return moments
}

// shares gives, by action and sample, the share of all the weight that steadily does it.
func (p *poll) shares() [][]float64 {
	total, shares := 0.0, make([][]float64, len(p.camps[0].steady))
	for _, c := range p.camps {
		total += c.weight
	}
	for action := range shares {
		shares[action] = make([]float64, len(p.staged.Samples))
		for _, c := range p.camps {
			for from, to := range c.steady[action].Runs {
				for at := from; at < to; at++ {
					shares[action][at] += c.weight / total
				}
			}
		}
	}
	return shares
}

// atStake lists the learned comb, and the likeliest two that differ from it at a moment.
func (p *poll) atStake(m moment) []model.Guess {
	const most = 2
	dissenters := slices.DeleteFunc(slices.Clone(p.camps), func(c camp) bool { return !c.against(p.camps[0]).Has(m.sample) })
	slices.SortStableFunc(dissenters, func(a, b camp) int { return cmp.Compare(b.weight, a.weight) })
	guesses := []model.Guess{p.camps[0].Guess}
	for _, c := range dissenters[:min(most, len(dissenters))] {
		guesses = append(guesses, c.Guess)
	}
	return guesses
}
