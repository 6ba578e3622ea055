package learn

import (
	"cmp"
	"slices"

	"understudy/condnet/combs"
)

// lead returns the first action of a tooth, or -1 if it has none on this channel.
func (t *tooth) lead() int {
	if t.steps != nil {
		return t.steps[0].action
	}
	return t.kept.lead
}

// ordered settles the urgency of teeth that never met in the takes. If stopping beat slowing
// wherever they did meet, it does so everywhere. Else what is sensed beats what is remembered, and the rarer action wins.
func (s *search) ordered(g guess) guess {
	beats := make([][]int, len(s.actions))
	for i, upper := range g.teeth {
		for _, lower := range g.teeth[i+1:] {
			met := upper.engaged[asIs].common(lower.engaged[asIs]) > 0 || upper.kept != nil && lower.kept != nil
			if met && upper.lead() >= 0 && !slices.Contains(beats[upper.lead()], lower.lead()) &&
				(lower.lead() < 0 || !slices.Contains(beats[lower.lead()], upper.lead())) {
				beats[upper.lead()] = append(beats[upper.lead()], lower.lead())
			}
		}
	}
	// precedence is negative if a should stand above b. A new tooth goes below old ones that it has no claim against.
	precedence := func(a, b *tooth) int {
		switch {
		case a.kept != nil && b.kept != nil:
			return 0
		case a.lead() < 0 || b.lead() < 0 || a.lead() == b.lead():
			return cmp.Compare(len(a.sizes), len(b.sizes)) * (1 - min(1, len(a.sizes), len(b.sizes)))
		case slices.Contains(beats[a.lead()], b.lead()):
			return -1
		case slices.Contains(beats[b.lead()], a.lead()):
			return +1
		case a.kept == nil && b.kept == nil && subjectOf(&a.when).isRemembered() != subjectOf(&b.when).isRemembered():
			return map[bool]int{true: +1, false: -1}[subjectOf(&a.when).isRemembered()]
		}
		return cmp.Compare(s.doing[a.lead()].count(), s.doing[b.lead()].count())
	}
	for range g.teeth {
		for i := 1; i < len(g.teeth); i++ {
			if precedence(g.teeth[i], g.teeth[i-1]) >= 0 {
				continue
			}
			if swapped := s.priced(g.removing(i).inserting(i-1, g.teeth[i])); swapped.cost <= g.cost+sharingCost {
				g = swapped
			}
		}
	}
	return g
}

// aimed makes a tooth with two bodies be about the one that does things, and not the scenery, since that is its target.
func (s *search) aimed(g guess) guess {
	for _, i := range g.learned() {
		d := g.teeth[i].draft()
		if d.joined && d.release != combs.While && d.delay == 0 && !d.also.Absent && !s.casts[subjectOf(&d.when)].lively() &&
			s.casts[subjectOf(&d.also)].lively() {
			d.when, d.also = d.also, d.when
			if swapped := s.with(g, i, d); swapped.cost < g.cost+worthIt {
				g = swapped
			}
		}
	}
	return g
}
