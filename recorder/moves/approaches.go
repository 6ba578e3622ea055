package moves

import (
	"slices"

	"understudy/condnet/combs"
	"understudy/runtime"
)

// findApproaches has the trainee go to a body wherever it hurried up to that and then pressed a button. A law that keeps a distance
// fits such a run nearly as well, but it would creep up to that distance and never be quite there.
func (p *Parting) findApproaches() {
	for _, button := range p.buttons() {
		presses := p.pressesOf(button)
		for owner, keeping := range p.movements {
			if verb := keeping.Verb; keeping.given || verb != runtime.StayWithin && verb != runtime.StayAt && verb != runtime.Follow {
				continue
			}
			going := p.subject(combs.Movement{Law: runtime.Law{Verb: runtime.GoTo, Speed: keeping.Speed, Flying: keeping.Flying}, Body: keeping.Body})
			var samples []int
			runs := 0
			for _, own := range presses {
				if run := p.runUp(going, owner, own.from); len(run) >= perSecond {
					samples, runs = append(samples, run...), runs+1
				}
			}
			if runs > 1 && 2*runs > len(presses) {
				p.giveTo(going, samples)
				p.restIfIdle(owner)
			}
		}
	}
}

// runUp lists the samples of one movement in which the trainee made straight for a body, up to a press.
func (p *Parting) runUp(going *subject, owner, pressed int) (samples []int) {
	slowing := 3 + int(p.window/period)/2
	for at := pressed - 1; at >= 0 && int(p.owners[at]) == owner && !p.samples[at+1].first; at-- {
		if s, way := &p.samples[at], going.body[at].Way; at < pressed-slowing && s.velocity.X*way.X+s.velocity.Y*way.Y < going.Speed/2 {
			break
		}
		samples = append(samples, at)
	}
	slices.Reverse(samples)
	return samples
}

func (p *Parting) giveTo(going *subject, samples []int) {
	going.guess(samples)
	at := slices.IndexFunc(p.movements, func(c *candidate) bool { return p.kinship(&c.Movement, &going.Movement) == alike })
	if at < 0 {
		at, p.movements = len(p.movements), append(p.movements, p.candidate(going.Movement))
	}
	for _, sample := range samples {
		p.owners[sample] = uint8(at)
		p.movements[at].costs[sample] = -unexplained // so that no other passes for it there
	}
}

// restIfIdle has the trainee stand in place of a movement that is left with little else to do.
func (p *Parting) restIfIdle(movement int) {
	own := p.samplesOf(p.plan, movement)
	if quantileOf(own, 0.85, func(at int) float64 { return p.samples[at].velocity.Norm() }) > p.pace/8 {
		return
	}
	stand := p.standing()
	for _, at := range own {
		p.owners[at] = uint8(stand)
	}
}
