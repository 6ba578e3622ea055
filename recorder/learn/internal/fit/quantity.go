package fit

import (
	"slices"

	"understudy/recorder/internal/fragment"
	"understudy/recorder/learn/internal/measure"
	"understudy/recorder/learn/internal/model"
	"understudy/scene"
	"understudy/xstl"
)

// A quantity is a sort of number that thresholds name.
type quantity struct {
	Gauge fragment.Gauge // none for the width of the path
	Names []string       // from the smallest
}

// Quantities are all that the standard thresholds name.
var Quantities = []quantity{
	{fragment.ByGap, []string{"near", "medium", "far"}}, {fragment.NoGauge, []string{"path"}}, {fragment.ByContact, []string{"soon"}},
	{fragment.ByCrossing, []string{"late"}}, {fragment.SpeedBelow, []string{"slow"}}, {fragment.SpeedAbove, []string{"fast"}},
}

// in returns nil if the clause has no such number.
func (q quantity) in(c *fragment.Clause) *float64 {
	switch {
	case q.Gauge == fragment.NoGauge && c.Path > 0:
		return &c.Path
	case q.Gauge == fragment.NoGauge:
	case c.Gauge == q.Gauge:
		return &c.Limit
	case c.Second.Gauge == q.Gauge:
		return &c.Second.Limit
	}
	return nil
}

// ValuesIn lists a quantity's values for each kind, from the smallest. A remembered body has the thresholds of its kind.
func (q quantity) ValuesIn(guesses ...model.Guess) map[string][]float64 {
	values := map[string][]float64{}
	for _, g := range guesses {
		for _, i := range g.Learned() {
			for _, c := range g.Teeth[i].Clauses() {
				if value, kind := q.in(c), scene.BareKind(c.Kind); value != nil && c.Owner == fragment.Other && !slices.Contains(values[kind], *value) {
					values[kind] = append(values[kind], *value)
					slices.Sort(values[kind])
				}
			}
		}
	}
	return values
}

// GeneralValues gives each name a value. Those beyond what was learned keep the usual proportions.
func (q quantity) GeneralValues(learned []float64) []float64 {
	general, usual := slices.Clone(learned[:min(len(learned), len(q.Names))]), xstl.DefaultThresholds()
	for i := len(general); i < len(q.Names); i++ {
		general = append(general, measure.RoundOff(general[i-1]*usual.Value(q.Names[i], "")/usual.Value(q.Names[i-1], "")))
	}
	return general
}
