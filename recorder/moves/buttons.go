package moves

import (
	"slices"

	"understudy/internal/base/lists"
	"understudy/runtime"
	"understudy/scene"
)

const longestTap = 4 // samples

// A press is the samples that called for a button.
type press struct{ from, to int }

func (f *footage) buttons() (all []string) {
	for _, way := range f.trails {
		for i, body := range way.bodies {
			if i == 0 || body.Action != way.bodies[i-1].Action {
				all = append(all, scene.Split(body.Action)...)
			}
		}
	}
	slices.Sort(all)
	return lists.Distinct(all)
}

// pressesOf passes over the moments for which a finger slipped off the button.
func (f *footage) pressesOf(button string) (presses []press) {
	const slip = 2
	for from, to := range f.runs(func(at int) bool {
		s := &f.samples[at]
		way := &f.trails[s.take]
		return scene.Has(way.bodies[way.after(s.time+usualLag)].Action, button)
	}) {
		if last := len(presses) - 1; last >= 0 && from-presses[last].to <= slip && f.samples[from].take == f.samples[presses[last].from].take {
			presses[last].to = to
		} else {
			presses = append(presses, press{from, to})
		}
	}
	return presses
}

// A pairing is a button that comes and goes with a movement, so that the two are one step.
type pairing struct {
	button   string
	movement int
	presses  []press
}

// pair finds the buttons that are held through whole stretches of one movement, and those that are tapped as the trainee
// arrives or turns to another. It may add standing to the movements.
func (p *Parting) pair() {
	const mostly = 0.7
	for _, button := range p.buttons() {
		all := p.pressesOf(button)
		held := slices.DeleteFunc(slices.Clone(all), func(own press) bool { return own.to-own.from < longestTap })
		if lengthOf(held) > 2*longestTap*len(held) {
			movement, share := p.commonest(all)
			if movement > 0 && share >= mostly && p.countChanges(held) > len(held) {
				p.pairs = append(p.pairs, pairing{button, movement, held})
			}
			continue
		}
		timely := slices.DeleteFunc(slices.Clone(all), func(own press) bool { return p.countChanges([]press{own}) == 0 })
		if len(timely) > 1 && float64(len(timely)) >= mostly*float64(len(all)) && p.haltsFor(timely) {
			p.pairs = append(p.pairs, pairing{button, p.standing(), timely})
		}
	}
}

func lengthOf(presses []press) (samples int) {
	for _, own := range presses {
		samples += own.to - own.from
	}
	return samples
}

// commonest gives the movement that has most of some presses, and its share of them.
func (p *Parting) commonest(presses []press) (movement int, share float64) {
	votes := make([]int, len(p.movements))
	for _, own := range presses {
		for _, owner := range p.owners[own.from:own.to] {
			votes[owner]++
		}
	}
	return slices.Index(votes, slices.Max(votes)), float64(slices.Max(votes)) / float64(lengthOf(presses))
}

// countChanges counts the ends of some presses at which the movement changes too.
func (p *Parting) countChanges(presses []press) (count int) {
	reach := 4 + int(p.window/period)/2
	for _, own := range presses {
		for _, at := range []int{own.from, own.to} {
			around := p.owners[max(0, at-reach):min(len(p.owners), at+reach+1)]
			if slices.Min(around) != slices.Max(around) && at < len(p.samples) && !p.samples[at].first {
				count++
			}
		}
	}
	return count
}

// haltsFor reports whether the trainee mostly came nearly to rest about some taps.
func (p *Parting) haltsFor(taps []press) bool {
	const reach = 3
	halts := 0
	for _, own := range taps {
		around := p.samples[max(0, own.from-reach):min(len(p.samples), own.to+reach)]
		if slices.ContainsFunc(around, func(s sample) bool { return s.velocity.Norm() < p.pace/3 }) {
			halts++
		}
	}
	return 2*halts > len(taps)
}

// standing gives the place of that movement, which it adds if there is none.
func (p *Parting) standing() int {
	at := slices.IndexFunc(p.movements, func(c *candidate) bool { return c.Movement == standing })
	if at < 0 {
		at, p.movements = len(p.movements), append(p.movements, p.candidate(standing))
	}
	return at
}

// align moves the ends of stretches to those of their buttons' presses, which are sharper. It returns the buttons of each sample.
func (f *footage) align(p plan, pairs []pairing) []string {
	pressed, reach := make([]string, len(f.samples)), 5+int(f.window/period)/2
	for _, pair := range pairs {
		for _, own := range pair.presses {
			for at := own.from; at < own.to; at++ {
				p.owners[at], pressed[at] = uint8(pair.movement), scene.Join(pressed[at], pair.button)
			}
		}
	}
	for _, pair := range pairs {
		for from, to := range f.runs(func(at int) bool { return int(p.owners[at]) == pair.movement && pressed[at] == "" }) {
			if from > 0 && to < len(pressed) && pressed[from-1] != "" && pressed[to] != "" && f.findDart(p, from, to) {
				continue
			}
			neighbour := from - 1
			if f.samples[from].first || pressed[neighbour] != "" {
				neighbour = to
			}
			isBeside := from > 0 && pressed[from-1] != "" || to < len(pressed) && pressed[to] != ""
			for at := from; at < to && to-from <= reach && isBeside && neighbour < len(pressed); at++ {
				p.owners[at], pressed[at] = p.owners[neighbour], pressed[neighbour]
			}
		}
	}
	return pressed
}

// findDart gives a break between two presses to the movement that went its way, if the trainee stood on either side and darted
// in between. So brief a move is lost in a smoothed velocity, yet it shows just where the designer let go.
func (f *footage) findDart(p plan, from, to int) bool {
	s := &f.samples[from]
	way := &f.trails[s.take]
	dart := way.place(f.samples[to].time + 2*usualLag).Sub(way.place(s.time + usualLag))
	if p.movements[p.owners[from]].Verb != runtime.Stand || dart.Norm() < f.pace/4 {
		return false
	}
	at := slices.IndexFunc(p.movements, func(c *candidate) bool {
		if c.Verb != runtime.GoTo {
			return false
		}
		wanted, possible := f.subject(c.Movement).wanted(from)
		return possible && wanted.Angle(dart).Degrees() < 35
	})
	for sample := from; sample < to && at >= 0; sample++ {
		p.owners[sample] = uint8(at)
	}
	return at >= 0
}

// findHalts marks the presses of each button that the trainee mostly holds at rest. Some law that rests there would also
// fit the short moves between them, and would hide the stops.
func (f *footage) findHalts() {
	const mostly = 0.7
	for _, button := range f.buttons() {
		var pressed []int
		for _, own := range f.pressesOf(button) {
			for at := own.from; at < own.to && own.to-own.from > 2*longestTap; at++ {
				pressed = append(pressed, at)
			}
		}
		isHalting := quantileOf(pressed, mostly, func(at int) float64 { return f.samples[at].velocity.Norm() }) < f.pace/10
		for _, at := range pressed {
			f.samples[at].halted = f.samples[at].halted || isHalting
		}
	}
}
