package fit

import (
	"cmp"
	"slices"

	"understudy/condnet/combs"
	"understudy/recorder/learn/internal/measure"
	"understudy/recorder/learn/internal/model"
)

// ordered settles the urgency of teeth that never met in the takes. If stopping beat slowing
// wherever they did meet, it does so everywhere. Else what is sensed beats what is remembered, and the rarer action wins.
func (tu *Tuner) ordered(g model.Guess) model.Guess {
	beats := make([][]int, len(tu.Actions))
	for i, upper := range g.Teeth {
		for _, lower := range g.Teeth[i+1:] {
			met := upper.Engaged[measure.AsIs].Common(lower.Engaged[measure.AsIs]) > 0 || upper.Kept != nil && lower.Kept != nil
			if met && upper.Lead() >= 0 && !slices.Contains(beats[upper.Lead()], lower.Lead()) &&
				(lower.Lead() < 0 || !slices.Contains(beats[lower.Lead()], upper.Lead())) {
				beats[upper.Lead()] = append(beats[upper.Lead()], lower.Lead())
			}
		}
	}
	// precedence is negative if a should stand above b. A new tooth goes below old ones that it has no claim against.
	precedence := func(a, b *model.Tooth) int {
		switch {
		case a.Kept != nil && b.Kept != nil:
			return 0
		case a.Lead() < 0 || b.Lead() < 0 || a.Lead() == b.Lead():
			return cmp.Compare(len(a.Sizes), len(b.Sizes)) * (1 - min(1, len(a.Sizes), len(b.Sizes)))
		case slices.Contains(beats[a.Lead()], b.Lead()):
			return -1
		case slices.Contains(beats[b.Lead()], a.Lead()):
			return +1
		case a.Kept == nil && b.Kept == nil && measure.SubjectOf(&a.When).IsRemembered() != measure.SubjectOf(&b.When).IsRemembered():
			return map[bool]int{true: +1, false: -1}[measure.SubjectOf(&a.When).IsRemembered()]
		}
		return cmp.Compare(tu.Doing[a.Lead()].Count(), tu.Doing[b.Lead()].Count())
	}
	for range g.Teeth {
		for i := 1; i < len(g.Teeth); i++ {
			if precedence(g.Teeth[i], g.Teeth[i-1]) >= 0 {
				continue
			}
			if swapped := tu.Priced(g.Removing(i).Inserting(i-1, g.Teeth[i])); swapped.Cost <= g.Cost+SharingCost {
				g = swapped
			}
		}
	}
	return g
}

// aimed makes a tooth with two bodies be about the one that does things, and not the scenery, since that is its target.
func (tu *Tuner) aimed(g model.Guess) model.Guess {
	for _, i := range g.Learned() {
		d := g.Teeth[i].Draft()
		if d.Joined && d.Release != combs.While && d.Delay == 0 && !d.Also.Absent && !tu.Casts[measure.SubjectOf(&d.When)].Lively() &&
			tu.Casts[measure.SubjectOf(&d.Also)].Lively() {
			d.When, d.Also = d.Also, d.When
			if swapped := tu.With(g, i, d); swapped.Cost-swapped.Size() < g.Cost-g.Size()+model.WorthIt && swapped.Size() < g.Size()+2*SharingCost {
				g = swapped
			}
		}
	}
	return g
}

// withRoundsResumed has a round of places go on where a more urgent tooth broke it off, unless the takes show that it begins again.
func (tu *Tuner) withRoundsResumed(g model.Guess) model.Guess {
	for _, i := range g.Learned() {
		if d := g.Teeth[i].Draft(); i > 0 && tu.Aims.IsRound(&d.Routine) {
			d.Resumes = true
			if resumed := tu.With(g, i, d); resumed.Cost <= g.Cost+SharingCost {
				g = resumed
			}
		}
	}
	return g
}
