package search

import (
	"slices"

	"understudy/condnet/combs"
	"understudy/recorder/internal/fragment"
	"understudy/recorder/internal/stats"
	"understudy/recorder/learn/internal/measure"
	"understudy/recorder/learn/internal/model"
)

// findBands lists a tooth for each movement that the designer begins at one gap from its body, and ends at a wider one.
// Growth would miss it where the movement is mostly between the two, as neither limit alone then fits.
func (re *releases) findBands() (teeth []*model.Tooth) {
	for action := 0; re.Moves != nil && action < len(re.Actions); action++ {
		kind, _ := re.Moves.GoalOf(re.Actions[action])
		if kind == "" {
			continue
		}
		var starts, ends []float64
		for _, d := range re.Deeds() {
			if d.Action == action && !d.First && !d.Last {
				starts, ends = append(starts, re.gapAt(kind, d.From)...), append(ends, re.gapAt(kind, d.To)...)
			}
		}
		if len(starts) < 2 || len(ends) < 2 {
			continue
		}
		when, keep := re.Round(stats.Median(starts)), re.Round(stats.Median(ends))
		if when > 0 && keep > when*(1+measure.Imprecision) {
			r := model.Rule{When: fragment.Within(kind, when), Release: combs.While, Keep: fragment.Within(kind, keep)}
			teeth = append(teeth, re.NewTooth(r, model.Just(action)))
		}
	}
	return teeth
}

// gapAt gives that of the nearest body of a kind at a sample, or nothing if there is none.
func (re *releases) gapAt(kind string, at int) (gaps []float64) {
	for _, seen := range re.Between(measure.Subject{Kind: kind}, at, at+1) {
		gaps = append(gaps, seen.Gap)
	}
	slices.Sort(gaps)
	return gaps[:min(1, len(gaps))]
}
