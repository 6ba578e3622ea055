package search

import (
	"maps"
	"slices"

	"understudy/condnet/combs"
	"understudy/internal/base/lists"
	"understudy/recorder/internal/fragment"
	"understudy/recorder/internal/stats"
	"understudy/recorder/learn/internal/bitset"
	"understudy/recorder/learn/internal/clauses"
	"understudy/recorder/learn/internal/measure"
	"understudy/recorder/learn/internal/model"
	"understudy/recorder/learn/internal/stretches"
)

// A round is an errand that begins again: a patrol of places, or a pattern of attack.

// roundsOf makes teeth of the rounds after which a chain begins again: one that is always engaged, and some with a stimulus.
// A longer round counts only if the chain keeps to it for longer.
func (er *errands) roundsOf(deeds []stretches.Deed, links []link, before int) (teeth []*model.Tooth) {
	for round, furthest := 2, 0; round < len(links) && round <= mostSteps; round++ {
		kept := round
		for kept < len(links) && links[kept].Action == links[kept-round].Action {
			kept++
		}
		if kept < min(round+2, len(links)) || kept <= furthest {
			continue
		}
		furthest = kept
		does, span := model.Routine{Form: combs.Loop, Steps: stepsOf(links[:round])}, er.spanOf(links[:kept], links[0].showings)
		for _, own := range links[0].showings {
			for n, d := range deeds[own.began:] {
				if d.Action != links[n%round].Action || n > 0 && d.First {
					break
				}
				span.Fill(d.From, d.To)
			}
		}
		stimuli := []fragment.Clause{clauses.Always}
		whole := er.Blank()
		for _, own := range does.Steps {
			whole.Include(er.Doing[own.Action])
		}
		// Whatever else the designer did may have been more urgent, so it need not be ruled out.
		for _, sides := range [][2]bitset.Bits{{span, er.Valid}, {span, er.Doing[before]}, {whole, er.Valid}} {
			likely := er.find.fitting(sides[0], sides[1].Without(sides[0]), nil, model.AbsenceCost)
			stimuli = append(stimuli, likely[:min(2, len(likely))]...)
		}
		for _, clause := range lists.Distinct(stimuli) {
			teeth = append(teeth, er.NewTooth(model.Rule{When: clause}, does), er.NewTooth(model.Rule{When: clause, Resumes: true}, does))
		}
		teeth = append(teeth, er.boutsOf(deeds, does, links[0].showings)...)
	}
	return teeth
}

// boutsOf makes teeth of a round for whole bouts of it, each from its first step. A chain is mostly found in the middle of one,
// where the designer has gone round already, and what set them off is long past.
func (er *errands) boutsOf(deeds []stretches.Deed, does model.Routine, showings []showing) (teeth []*model.Tooth) {
	stepOf := func(d stretches.Deed) int {
		return slices.IndexFunc(does.Steps, func(s model.Step) bool { return s.Action == d.Action })
	}
	span, before, firsts := er.Blank(), er.Blank(), make([]int, len(does.Steps))
	for _, own := range showings {
		from, to := own.began, own.began
		for !deeds[from].First && stepOf(deeds[from-1]) >= 0 {
			from--
		}
		for !deeds[to].Last && stepOf(deeds[to+1]) >= 0 {
			to++
		}
		span.Fill(deeds[from].From, deeds[to].To)
		firsts[stepOf(deeds[from])]++
		if !deeds[from].First {
			before.Include(er.Doing[deeds[from-1].Action])
		}
	}
	first := slices.Index(firsts, slices.Max(firsts))
	does.Steps = slices.Concat(does.Steps[first:], does.Steps[:first])
	likely := er.find.fitting(span, before.Without(span), nil, model.AbsenceCost)
	for _, clause := range likely[:min(2, len(likely))] {
		teeth = append(teeth, er.NewTooth(model.Rule{When: clause}, does))
	}
	return teeth
}

// patrolsOf makes teeth of going from each place to the one that the designer mostly went to next.
// A patrol is often broken off, so it may never be shown twice on end, as a chain needs.
func (er *errands) patrolsOf(deeds []stretches.Deed) (teeth []*model.Tooth) {
	next, last := map[int][]int{}, -1 // the votes for each action, by the action before
	for _, d := range deeds {
		switch {
		case er.Aims.IsTrip(d.Action):
			if last >= 0 && last != d.Action && !d.First {
				next[last] = append(next[last], d.Action)
			}
			last = d.Action
		case d.To-d.From > 2*measure.OnsetReach:
			last = -1
		}
	}
	for _, first := range slices.Sorted(maps.Keys(next)) {
		does := model.Routine{Form: combs.Loop}
		for at := first; next[at] != nil && len(does.Steps) < mostSteps && er.Aims.Arrivals(at) != nil; {
			does.Steps = append(does.Steps, model.Step{Action: at, Caused: true, Until: er.Aims.Arrivals(at)[0]})
			if at = stats.Commonest(next[at]); at == first {
				teeth = append(teeth, er.NewTooth(model.Rule{When: clauses.Always}, does),
					er.NewTooth(model.Rule{When: clauses.Always, Resumes: true}, does))
				break
			}
		}
	}
	return teeth
}
