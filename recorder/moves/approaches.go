package moves

import (
	"slices"

	"understudy/condnet/combs"
	"understudy/recorder/internal/stats"
	"understudy/runtime"
)

// findApproaches has the trainee go to a body wherever it hurried up to that and then pressed a button. A law that keeps a distance
// fits such a run nearly as well, but it would creep up to that distance and never be quite there.
func (p *Parting) findApproaches() {
	for _, button := range p.buttons() {
		presses := boutsOf(p.pressesOf(button))
		for owner, keeping := range p.movements {
			if verb := keeping.Verb; keeping.given || verb != runtime.StayWithin && verb != runtime.StayAt && verb != runtime.Follow {
				continue
			}
			law := runtime.Law{Verb: runtime.GoTo, Speed: min(keeping.Speed, p.pace), Flying: keeping.Flying}
			going := p.subject(combs.Movement{Law: law, Body: keeping.Body})
			var samples []int
			runs := 0
			for _, own := range presses {
				if run := p.runUp(going, owner, own.from); len(run) >= perSecond {
					samples, runs = append(samples, run...), runs+1
				}
			}
			if runs <= 1 || 2*runs <= len(presses) {
				continue
			}
			going.guess(samples)
			p.giveTo(going, samples)
			if keeping.Distance < p.pace/4 { // so near, the two would differ only in name
				p.giveTo(going, p.samplesOf(p.plan, owner))
			}
		}
	}
}

// boutsOf leaves out each press that soon follows another. Nobody runs up afresh for that.
func boutsOf(presses []press) (first []press) {
	const soon = 3 * perSecond / 2
	for i, own := range presses {
		if i == 0 || own.from-presses[i-1].to > soon {
			first = append(first, own)
		}
	}
	return first
}

// runUp lists the samples in which the trainee made straight for a body, up to a press. They are one movement's, or none's.
func (p *Parting) runUp(going *subject, owner, pressed int) (samples []int) {
	const faltering = 7 // samples, as when it slows down at the end, or the person lets go
	isOpen := func(at int) bool {
		return int(p.owners[at]) == owner || p.owners[at] == 0 || p.movements[p.owners[at]].Verb == runtime.Stand
	}
	slow := 0
	for at := pressed - 1; at >= 0 && isOpen(at) && !p.samples[at+1].first; at-- {
		samples, slow = append(samples, at), slow+1
		if velocity, way := p.samples[at].velocity, going.body[at].Way; velocity.X*way.X+velocity.Y*way.Y > going.Speed/2 {
			slow = 0
		} else if slow > faltering {
			samples = samples[:len(samples)-slow]
			break
		}
	}
	slices.Reverse(samples)
	return samples
}

func (p *Parting) giveTo(going *subject, samples []int) {
	at := slices.IndexFunc(p.movements, func(c *candidate) bool { return p.kinship(&c.Movement, &going.Movement) == alike })
	if at < 0 {
		at, p.movements = len(p.movements), append(p.movements, p.candidate(going.Movement))
	}
	for _, sample := range samples {
		p.owners[sample] = uint8(at)
		p.movements[at].costs[sample] = -unexplained // so that no other passes for it there
	}
}

// findBlows has the trainee stand wherever it came up to a body, tapped a button, and paused there before it moved in another way.
// Going to a body that is at hand asks for no velocity either, and would hide both the arrival and the pause.
func (p *Parting) findBlows() {
	const longestPause = 3 * perSecond
	for _, button := range p.buttons() {
		var pauses []press
		presses := p.pressesOf(button)
		for _, own := range presses {
			owner, end := p.owners[own.from], own.to
			for end < len(p.samples) && !p.samples[end].first && p.owners[end] == owner {
				end++
			}
			pause := p.samples[own.from:end]
			moving := slices.DeleteFunc(slices.Clone(pause), func(s sample) bool { return s.velocity.Norm() < p.pace/3 })
			isLast := !slices.ContainsFunc(presses, func(other press) bool { return other.from > own.from && other.from < end })
			if p.movements[owner].Verb == runtime.GoTo && isLast && len(pause) <= longestPause && 2*len(moving) < len(pause) {
				pauses = append(pauses, press{own.from, end})
			}
		}
		for i := 0; len(pauses) > 1 && 2*len(pauses) > len(presses) && i < len(pauses); i++ {
			for at := pauses[i].from; at < pauses[i].to; at++ {
				p.owners[at] = uint8(p.standing())
			}
		}
	}
}

// withinReach has a movement that keeps a distance come as near as the trainee was when it pressed a button. A person lets go
// of the stick early, so the law would rest further off than they did, and the agent would never press.
func (f *footage) withinReach(m combs.Movement, samples []int) combs.Movement {
	if f.rolls || m.Verb != runtime.StayWithin && m.Verb != runtime.StayAt && m.Verb != runtime.Follow {
		return m
	}
	body := f.bearingsOf(m.Body)
	for _, button := range f.buttons() {
		var gaps []float64
		presses := f.pressesOf(button)
		for _, own := range presses {
			landed := min(len(f.samples)-1, own.from+int(usualLag/period))
			if _, isOwn := slices.BinarySearch(samples, own.from-1); isOwn && body[landed].Pose != nil {
				gaps = append(gaps, body[landed].Gap)
			}
		}
		if len(gaps) > 1 && 2*len(gaps) > len(presses) && m.Distance > stats.Quantile(gaps, 0.75) {
			m.Distance = (1 - imprecision) * stats.Median(gaps)
		}
	}
	return m
}
