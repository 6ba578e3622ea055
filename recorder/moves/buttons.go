package moves

import (
	"slices"

	"understudy/internal/base/lists"
	"understudy/scene"
)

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

// pairings lists the buttons that are held through whole stretches of one movement.
func (f *footage) pairings(p plan) (pairs []pairing) {
	const shortest, mostly = 4, 0.7
	reach := 4 + int(f.window/period)/2
	changes := func(at int) bool {
		around := p.owners[max(0, at-reach):min(len(p.owners), at+reach+1)]
		return slices.Min(around) != slices.Max(around) || at == len(f.samples) || f.samples[at].first
	}
	for _, button := range f.buttons() {
		all := f.pressesOf(button)
		held := slices.DeleteFunc(slices.Clone(all), func(own press) bool { return own.to-own.from < shortest })
		votes, total, ends, brief := make([]int, len(p.movements)), 0, 0, 0
		for _, own := range all {
			brief += own.to - own.from
		}
		for _, own := range held {
			for _, owner := range p.owners[own.from:own.to] {
				votes[owner]++
			}
			total += own.to - own.from
			for _, at := range []int{own.from, own.to} {
				if changes(at) {
					ends++
				}
			}
		}
		most := slices.Index(votes, slices.Max(votes))
		if most > 0 && float64(votes[most]) >= mostly*float64(brief) && total > 2*shortest*len(held) && 2*ends > 2*len(held) {
			pairs = append(pairs, pairing{button, most, held})
		}
	}
	return pairs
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
