package moves

// A plan costs its misses, its changes of movement and the prices of its movements. The search fits every form to the moments that
// are explained worst, lets each of the best spread to all the samples that it suits, and adds the one that saves most.
// Then each movement is fitted again to its own samples, may take another form, and is merged or dropped if that pays.

import (
	"cmp"
	"context"
	"slices"

	"understudy/condnet/combs"
	"understudy/runtime"
)

const (
	mostMovements = 12
	fittedSamples = 300 // at most, for the numbers of one movement
	triedSamples  = 60  // for trying each form
)

type chooser struct {
	*assigner
	ctx   context.Context
	forms []combs.Movement
	tried map[[3]int][]combs.Movement // by the first, the last and the number of the samples
}

// choose starts from the movements that a comb has, which stay as they are.
func choose(ctx context.Context, f *footage, given []*combs.Movement) plan {
	c := &chooser{newAssigner(f), ctx, f.forms(), map[[3]int][]combs.Movement{}}
	movements := []*candidate{f.nothing()}
	for _, m := range given {
		movements = append(movements, f.given(*m))
	}
	return c.grown(c.plan(movements))
}

// given waives a movement's price. Standing, which any comb has, still pays in each sample, or no new law could rest.
func (f *footage) given(m combs.Movement) *candidate {
	c := f.candidate(m)
	for at := 0; at < len(c.costs) && m != standing; at++ {
		c.costs[at] -= float32(c.surcharge())
	}
	c.given = true
	return c
}

func (c *chooser) grown(p plan) plan {
	const followed = 3
	for added := 0; added < mostMovements && len(p.movements) < 255 && c.ctx.Err() == nil; added++ {
		var trials []plan
		for _, m := range c.proposals(p) {
			if trial, spreads := c.spread(p, m); spreads {
				trials = append(trials, trial)
			}
		}
		slices.SortStableFunc(trials, func(a, b plan) int { return cmp.Compare(a.cost, b.cost) })
		trials = slices.CompactFunc(trials, func(a, b plan) bool { return isLike(a.last(), b.last()) && a.last().Faces == b.last().Faces })
		best := p
		for _, trial := range trials[:min(followed, len(trials))] {
			if trial.cost < p.cost+2*movementCost && (best.cost == p.cost || trial.cost < trials[0].cost+movementCost) {
				best = cheaper(best, c.tidied(trial))
			}
		}
		if best.cost == p.cost {
			break
		}
		p = best
	}
	return p
}

func (p plan) last() *combs.Movement { return &p.movements[len(p.movements)-1].Movement }

// proposals lists the designer's own labels, and the best fits to the moments that a plan explains worst, and to all those together.
func (c *chooser) proposals(p plan) (proposed []combs.Movement) {
	const span, moments, poorly = 2 * perSecond, 16, 0.3
	type moment struct {
		samples []int
		cost    float64
	}
	var worst []moment
	for from, to := range c.runs(func(at int) bool { return !c.samples[at].ignored }) {
		for ; from < to; from += span {
			var m moment
			for at := from; at < min(to, from+span); at++ {
				m.samples = append(m.samples, at)
				m.cost += float64(p.movements[p.owners[at]].costs[at]) + facingWeight*c.samples[at].turnedAside // which facing takes off
				if label := c.samples[at].label; label != nil && !slices.Contains(proposed, *label) {
					proposed = append(proposed, *label)
				}
			}
			if m.cost > poorly*span {
				worst = append(worst, m)
			}
		}
	}
	var all []int
	for _, m := range worst {
		all = append(all, m.samples...)
	}
	slices.SortStableFunc(worst, func(a, b moment) int { return cmp.Compare(b.cost, a.cost) })
	worst = worst[:min(len(worst), max(moments, len(worst)/2))]
	for _, form := range c.forms {
		if form.Verb == runtime.Stand {
			proposed = append(proposed, form)
		}
	}
	for i := 0; i < len(worst); i += 1 + (len(worst)-1)/moments {
		for _, m := range c.likeliest(worst[i].samples, 3) { // without facing it could win nothing from one that has that
			proposed = append(proposed, c.subject(m).withFacing(worst[i].samples, facingWeight/2).Movement)
		}
	}
	wandering := c.subject(combs.Movement{Law: runtime.Law{Verb: runtime.Roam}})
	wandering.fit(all, 0)
	proposed = append(proposed, wandering.Movement)
	for _, m := range p.movements {
		if wandering.Speed = m.Speed; verbs[m.Verb].steady {
			proposed = append(proposed, wandering.Movement)
		}
	}
	return append(proposed, c.likeliest(all, 6)...)
}

// likeliest fits every form to some samples, and lists the best few.
func (c *chooser) likeliest(samples []int, count int) []combs.Movement {
	if len(samples) == 0 {
		return nil
	}
	key := [3]int{samples[0], samples[len(samples)-1], len(samples)}
	if c.tried[key] == nil {
		c.tried[key] = c.ranked(samples)
	}
	return c.tried[key][:min(count, len(c.tried[key]))]
}

func (c *chooser) ranked(samples []int) (best []combs.Movement) {
	const finalists = 12
	type fitted struct {
		*subject
		cost float64
	}
	few := thinned(samples, triedSamples)
	share := min(1, float64(len(samples))/100) // of its price that so few samples must pay
	var all []fitted
	rank := func(rounds int) {
		for i := range all {
			su := all[i].subject
			su.fit(few, rounds)
			all[i].cost = su.costOf(few)/float64(len(few)) + c.priceOf(&su.Movement)*(perSample+share/float64(len(samples)))
			if len(verbs[su.Verb].dials) > 1 && !su.settles(few) {
				all[i].cost++
			}
		}
		slices.SortStableFunc(all, func(a, b fitted) int { return cmp.Compare(a.cost, b.cost) })
		all = all[:min(finalists, len(all))]
	}
	for _, form := range c.forms {
		su := c.subject(form)
		su.guess(few)
		all = append(all, fitted{subject: su})
	}
	rank(2)
	rank(6)
	for _, own := range all {
		best = append(best, own.Movement)
	}
	return best
}

// spread adds a movement, and fits it again to the samples that it wins. Wandering takes the place of those that may be its legs.
func (c *chooser) spread(p plan, m combs.Movement) (trial plan, spreads bool) {
	if m.Verb == runtime.Roam {
		wandering := []*candidate{{Movement: m}}
		p.movements = slices.DeleteFunc(slices.Clone(p.movements), func(leg *candidate) bool {
			own := c.samplesOf(p, slices.Index(p.movements, leg))
			return !leg.given && (c.kinship(&m, &leg.Movement) > 0 || c.subject(leg.Movement).isLegOf(wandering, own))
		})
	}
	trial = c.plan(p.with(c.candidate(m)))
	for range 2 {
		own := c.samplesOf(trial, len(p.movements))
		if own == nil {
			return trial, false
		}
		su := c.subject(*trial.last())
		su.fit(thinned(c.coreOf(own), triedSamples*2), 3)
		trial, spreads = c.plan(p.with(c.candidate(su.Movement))), su.makesSense(own) && !su.isLegOf(p.movements, own)
	}
	return trial, spreads
}

// tidied makes the small changes for as long as they pay.
func (c *chooser) tidied(p plan) plan {
	for before := p.cost + 2; p.cost < before-1 && c.ctx.Err() == nil; {
		before = p.cost
		for i := len(p.movements) - 1; i > 0; i-- {
			if !p.movements[i].given {
				p = c.reformed(p, i)
			}
		}
		p = c.merged(p)
	}
	return p
}

// reformed gives one movement the numbers, the riders or the form that suit its samples best, or drops it.
func (c *chooser) reformed(p plan, i int) plan {
	own := c.samplesOf(p, i)
	best := c.plan(p.without(i))
	if own == nil {
		return best
	}
	if su := c.subject(p.movements[i].Movement); su.makesSense(own) && !su.isLegOf(p.movements, own) {
		best = cheaper(p, best)
	}
	core := c.coreOf(own)
	for n, m := range append([]combs.Movement{p.movements[i].Movement}, c.likeliest(core, 3)...) {
		if n > 0 && isLike(&m, &p.movements[i].Movement) {
			continue
		}
		su := c.subject(m)
		su.fit(thinned(core, fittedSamples), 6)
		if su = su.withRiders(thinned(core, fittedSamples), len(own)); su.makesSense(own) && !su.isLegOf(p.movements, own) {
			best = cheaper(best, c.plan(p.replacing(i, c.candidate(su.Movement))))
		}
	}
	return best
}

// merged puts one movement in the place of two that may be its parts: they have a body in common, or one is to stand.
func (c *chooser) merged(p plan) plan {
	best := p
	for i, one := range p.movements {
		for j, other := range p.movements[:i] {
			if one.given || other.given || one.Body.IsSet() && other.Body.IsSet() && c.castOf(one.Body) != c.castOf(other.Body) {
				continue
			}
			both := c.samplesOf(p, i, j)
			for _, m := range c.likeliest(both, 2) {
				su := c.subject(m)
				if su.fit(thinned(c.coreOf(both), fittedSamples), 4); su.makesSense(both) {
					best = cheaper(best, c.plan(plan{movements: p.without(i)}.replacing(j, c.candidate(su.Movement))))
				}
			}
		}
	}
	return best
}
