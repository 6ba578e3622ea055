package moves

import "understudy/runtime"

// findIdling marks the time that a person needs to take the controls, and to reach for the button that stops the take.
func (f *footage) findIdling() {
	const settling, settingOff = 4 * perSecond, 2
	stands := func(at int) bool {
		s := &f.samples[at]
		way := &f.trails[s.take]
		return s.velocity.Norm() < f.pace/8 && way.bodies[way.after(s.time+s.lag())].Action == "" && s.label == nil && !s.me.Unattended
	}
	for from, to := 0, 0; from < len(f.samples); from = to {
		for to < len(f.samples) && f.samples[to].take == f.samples[from].take {
			to++
		}
		reach := min(settling, (to-from)/10)
		for at := from; at < from+reach && stands(max(from, at-settingOff)); at++ {
			f.samples[at].idle, f.samples[at].ignored = true, true
		}
		for at := to - 1; at >= to-reach && stands(at); at-- {
			f.samples[at].idle, f.samples[at].ignored = true, true
		}
	}
}

// passOverSlivers gives to the next movement what is left of another beside a press. The trainee was only gathering speed.
func (p *Parting) passOverSlivers() {
	briefest := 5 + int(p.window/period)/3
	for to := len(p.samples); to > 0; {
		from := to - 1
		for !p.samples[from].first && p.owners[from-1] == p.owners[from] && p.pressed[from-1] == p.pressed[from] {
			from--
		}
		isSliver := to-from < briefest && p.pressed[from] == "" && p.samples[from].label == nil && !p.samples[from].first
		if isSliver && to < len(p.samples) && p.pressed[from-1] != "" && p.pressed[to] != "" { // it is a dart
			isSliver = p.movements[p.owners[from]].Verb != runtime.GoTo
		}
		for at := from; at < to && isSliver && to < len(p.samples) && !p.samples[to].first; at++ {
			p.owners[at] = p.owners[to]
			if p.pressed[to] != "" {
				p.owners[at] = p.owners[from-1]
			}
		}
		to = from
	}
}

// passOverPauses gives a brief stand to the movement that it interrupts. The person has only let go.
func (p *Parting) passOverPauses() {
	const brief = 1.2 * perSecond
	for from, to := range p.runs(p.isPause) {
		if from == 0 || to == len(p.samples) || to-from > brief || p.owners[from-1] != p.owners[to] || p.pressed[from-1] != "" {
			continue
		}
		for at := from; at < to; at++ {
			p.owners[at] = p.owners[to]
		}
	}
}

// isPause reports whether the trainee does nothing at all at a sample.
func (p *Parting) isPause(at int) bool {
	m := p.movements[p.owners[at]]
	return m.Verb == runtime.Stand && !m.Faces.IsSet() && p.pressed[at] == "" && p.samples[at].label == nil
}
