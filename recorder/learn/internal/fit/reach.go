package fit

import (
	"slices"

	"understudy/condnet/combs"
	"understudy/recorder/internal/fragment"
	"understudy/recorder/internal/stats"
	"understudy/recorder/learn/internal/measure"
	"understudy/recorder/learn/internal/model"
	"understudy/scene"
)

// withinReach has an agent that moves freely tap no further from a body than the designer's own taps landed.
// A person who runs up to a thing decides to grab it well before, and the agent, which is never late, would grab at the air.
func (tu *Tuner) withinReach(g model.Guess) model.Guess {
	if tu.Moves == nil {
		return g
	}
	for _, i := range g.Learned() {
		d := g.Teeth[i].Draft()
		tu.keepToTheLane(d)
		tu.setOffInTime(d)
		for _, c := range d.Clauses() {
			tu.shorten(c, d.Steps[0].Action)
		}
		for n := range d.Steps {
			if own := &d.Steps[n]; own.Caused {
				tu.shorten(&own.Until, d.Steps[(n+1)%len(d.Steps)].Action)
				tu.goAllTheWay(own)
			}
		}
		g = tu.With(g, i, d)
	}
	return g
}

// shorten takes a clause that leads to an action.
func (tu *Tuner) shorten(c *fragment.Clause, action int) {
	if c.Gauge != fragment.ByGap || c.Absent || tu.TapLengths[action] == 0 {
		return
	}
	if gaps := tu.gapsAt(c, action, tu.Reaction-1); 2*len(gaps) > len(tu.Starts[action]) {
		c.Limit = min(c.Limit, tu.Round(max(slices.Max(gaps), measure.Arrival*tu.Unit)))
	}
}

// goAllTheWay ends a step that goes to a body where the designer mostly got to, and not where they decided to turn.
// A game may give nothing for coming less near.
func (tu *Tuner) goAllTheWay(own *model.Step) {
	if own.Until.Absent || !tu.Aims.IsArrival(own.Action, &own.Until) {
		return
	}
	var gaps []float64
	for _, p := range tu.Pointings {
		if p.IsGoal && scene.Has(tu.Actions[own.Action], p.Action) && p.LastGap < own.Until.Limit {
			gaps = append(gaps, p.LastGap)
		}
	}
	if gaps != nil {
		own.Until.Limit = min(own.Until.Limit, tu.Round(max(stats.Median(gaps), measure.Arrival*tu.Unit)))
	}
}

// gapsAt lists those at which a clause held, so many samples after the moments that called for an action.
func (tu *Tuner) gapsAt(c *fragment.Clause, action, later int) (gaps []float64) {
	for _, start := range tu.Starts[action] {
		gap := c.Limit
		for _, seen := range tu.Between(measure.SubjectOf(c), start+later, start+later+1) {
			gap = min(gap, c.Reading(&seen.Sighting))
		}
		if gap < c.Limit {
			gaps = append(gaps, gap)
		}
	}
	return gaps
}

// setOffInTime has a tooth that holds on begin at the gap at which the designer mostly did. A trainee that is moved freely
// crosses that in a moment, so the takes' costs hardly tell it from the gap at which they let go.
func (tu *Tuner) setOffInTime(d *model.Draft) {
	if !d.IsBand() {
		return
	}
	action := d.Steps[0].Action
	buttons := len(scene.Split(tu.Actions[action])) - 1 // these land later still, and may need the reach
	if gaps := tu.gapsAt(&d.When, action, min(1, buttons)); 3*len(gaps) > 2*len(tu.Starts[action]) {
		d.When.Limit = tu.Round(stats.Median(gaps))
	}
	if d.Keep.Limit <= d.When.Limit*(1+measure.Imprecision) {
		d.Release, d.Keep = combs.WhenItEnds, fragment.Clause{}
	}
}

// keepToTheLane has a tooth that follows the body ahead act only while one is. The takes may always have had one, and with none it stands.
func (tu *Tuner) keepToTheLane(d *model.Draft) {
	kind, width := tu.Moves.LaneOf(tu.Actions[d.Steps[0].Action])
	if kind == "" || d.When.Kind != kind || d.When.Absent || d.When.Path > 0 && d.When.Path < 2*width {
		return
	}
	d.When.Path, d.When.Bends = tu.Round(1.25*width), tu.HasPaths
	if d.Release == combs.While {
		d.Release, d.Keep = combs.WhenItEnds, fragment.Clause{}
	}
}
