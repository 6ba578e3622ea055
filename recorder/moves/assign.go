package moves

import (
	"slices"

	"understudy/condnet/combs"
	"understudy/runtime"
)

// A candidate is a movement with what it would cost at each sample.
type candidate struct {
	combs.Movement
	costs []float32
	price float64
	given bool // by a comb, so that it costs nothing and stays as it is
}

func (f *footage) candidate(m combs.Movement) *candidate {
	su, c := f.subject(m), &candidate{Movement: m, costs: make([]float32, len(f.samples)), price: f.priceOf(&m)}
	for at := range c.costs {
		c.costs[at] = float32(f.samples[at].weight*su.costAt(at) + c.surcharge())
	}
	const ample = 10 * perSecond
	c.price *= min(1, float64(len(f.samples))/ample) // or no movement but the plainest could pay in a take of a few seconds
	return c
}

// surcharge is what it pays in each sample. Standing pays as a law at rest does, or it would take such moments from that.
func (c *candidate) surcharge() float64 {
	if c.Verb == runtime.Stand {
		return perSample * (c.price + movementCost)
	}
	return perSample * c.price
}

// A plan is some movements, and which of them has each sample. The first is none, for what no movement explains.
type plan struct {
	movements []*candidate
	owners    []uint8
	cost      float64
}

// nothing is the first candidate of each plan.
func (f *footage) nothing() *candidate {
	c := &candidate{costs: make([]float32, len(f.samples)), given: true}
	for at, s := range f.samples {
		switch {
		case s.ignored:
			c.costs[at] = 1 // so that the movements on either side go on through it
		case s.label != nil:
			c.costs[at] = float32(s.weight * mislabelled)
		default:
			c.costs[at] = float32(s.weight * unexplained)
		}
	}
	return c
}

// An assigner gives each sample a movement, by Viterbi's method.
type assigner struct {
	*footage
	switches []float32 // by sample: what a change costs there
	stayed   []bool    // by sample and movement
	cheapest []uint8   // by sample: the movement that was so just before it
}

// newAssigner makes a change cheap where a button goes down or comes up.
func newAssigner(f *footage) *assigner {
	const reach, share = 3, 0.2
	a := &assigner{footage: f, switches: slices.Repeat([]float32{switchCost}, len(f.samples)), cheapest: make([]uint8, len(f.samples))}
	for _, button := range f.buttons() {
		for _, p := range f.pressesOf(button) {
			for at := -reach; at <= reach && p.to-p.from > reach; at++ {
				a.switches[max(0, p.from+at)%len(f.samples)] = share * switchCost
				a.switches[min(len(f.samples)-1, p.to+at)] = share * switchCost
			}
		}
	}
	for at, s := range f.samples {
		if s.first {
			a.switches[at] = 0
		}
	}
	return a
}

func (a *assigner) plan(movements []*candidate) plan {
	count, p := len(movements), plan{movements: movements, owners: make([]uint8, len(a.samples))}
	a.stayed = slices.Grow(a.stayed[:0], count*len(a.samples))[:count*len(a.samples)]
	totals, best := make([]float32, count), 0
	for at := range a.samples {
		least, stayed := totals[best], a.stayed[at*count:]
		p.cost += float64(least)
		a.cheapest[at], best = uint8(best), 0
		for i, m := range movements {
			behind := totals[i] - least
			stayed[i] = behind < a.switches[at]
			totals[i] = min(behind, a.switches[at]) + m.costs[at]
			if totals[i] < totals[best] {
				best = i
			}
		}
	}
	p.cost += float64(totals[best])
	counts := make([]int, count)
	for at := len(a.samples) - 1; at >= 0; at-- {
		p.owners[at] = uint8(best)
		counts[best]++
		if !a.stayed[at*count+best] {
			best = int(a.cheapest[at])
		}
	}
	for i, m := range movements {
		for j := 1; j < i && !m.given; j++ {
			p.cost += a.kinship(&m.Movement, &movements[j].Movement) * float64(min(counts[i], counts[j]))
		}
		if !m.given {
			p.cost += m.price
		}
	}
	return p
}

// samplesOf lists those that some of a plan's movements have, and that teach.
func (f *footage) samplesOf(p plan, movements ...int) (samples []int) {
	for at, owner := range p.owners {
		if slices.Contains(movements, int(owner)) && !f.samples[at].ignored {
			samples = append(samples, at)
		}
	}
	return samples
}

// coreOf leaves out the samples in which the trainee is still changing from one movement to the next, unless too few would be left.
func (f *footage) coreOf(samples []int) (core []int) {
	reach := 1 + int(f.window/period)/2
	for i, at := range samples {
		if i >= reach && i+reach < len(samples) && samples[i-reach] == at-reach && samples[i+reach] == at+reach {
			core = append(core, at)
		}
	}
	if 3*len(core) < len(samples) {
		return samples
	}
	return core
}

func (p plan) with(c *candidate) []*candidate { return append(slices.Clip(p.movements), c) }

func (p plan) without(i int) []*candidate { return slices.Delete(slices.Clone(p.movements), i, i+1) }

func (p plan) replacing(i int, c *candidate) []*candidate {
	movements := slices.Clone(p.movements)
	movements[i] = c
	return movements
}

func cheaper(a, b plan) plan {
	if b.cost < a.cost-0.01 {
		return b
	}
	return a
}
