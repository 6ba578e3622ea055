package fit

import (
	"slices"

	"understudy/recorder/internal/fragment"
	"understudy/recorder/learn/internal/measure"
	"understudy/recorder/learn/internal/model"
)

// withinReach has the agent tap no further from a body than the designer's own taps landed. A person who runs up to a thing
// decides to grab it well before, and the agent, which is never late, would grab at the air.
func (tu *Tuner) withinReach(g model.Guess) model.Guess {
	for _, i := range g.Learned() {
		d := g.Teeth[i].Draft()
		for _, c := range d.Clauses() {
			tu.shorten(c, d.Steps[0].Action)
		}
		for n := range d.Steps {
			if d.Steps[n].Caused {
				tu.shorten(&d.Steps[n].Until, d.Steps[(n+1)%len(d.Steps)].Action)
			}
		}
		g = tu.With(g, i, d)
	}
	return g
}

// shorten takes a clause that leads to an action.
func (tu *Tuner) shorten(c *fragment.Clause, action int) {
	if c.Gauge != fragment.ByGap || c.Absent || tu.TapLengths[action] == 0 || tu.Moves == nil {
		return
	}
	var gaps []float64
	for _, start := range tu.Starts[action] {
		gap := c.Limit
		for _, seen := range tu.Between(measure.SubjectOf(c), start+tu.Reaction-1, start+tu.Reaction) {
			gap = min(gap, c.Reading(&seen.Sighting))
		}
		if gap < c.Limit {
			gaps = append(gaps, gap)
		}
	}
	if 2*len(gaps) > len(tu.Starts[action]) {
		c.Limit = min(c.Limit, tu.Round(max(slices.Max(gaps), measure.Arrival*tu.Unit)))
	}
}
