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
		tu.letGoInTime(g, i, d)
		tu.setOffInTime(d)
		tu.fillRightUp(g, i, d)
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
	if gaps := tu.gapsAt(c, tu.Starts[action], tu.Reaction-1); 2*len(gaps) > len(tu.Starts[action]) {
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
	own.Until.Limit = max(own.Until.Limit, tu.Round(measure.Arrival*tu.Unit/2)) // or it would creep after a body that rolls on
}

// beginnings lists the samples that called for a tooth's first action, but not those at which the designer only went back to it.
func (tu *Tuner) beginnings(t *model.Tooth) (starts []int) {
	engaged, last := t.Engaged[measure.AsIs], -1
	for _, start := range tu.Starts[t.Lead()] {
		if last < 0 || engaged.Next(last+measure.OnsetReach, false) <= start {
			starts = append(starts, start)
		}
		last = start
	}
	return starts
}

// gapsAt lists those at which a clause held, so many samples after some moments.
func (tu *Tuner) gapsAt(c *fragment.Clause, starts []int, later int) (gaps []float64) {
	for _, start := range starts {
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
	starts := tu.beginnings(tu.NewTooth(d.Rule, d.Routine))
	if gaps := tu.gapsAt(&d.When, starts, min(1, buttons)); 3*len(gaps) > 2*len(starts) {
		d.When.Limit = tu.Round(stats.Median(gaps))
	}
	if d.Keep.Limit <= d.When.Limit*(1+measure.Imprecision) {
		d.Release, d.Keep = combs.WhenItEnds, fragment.Clause{}
	}
}

// letGoInTime has such a tooth hold on little further than the designer was seen to. Another tooth may always have ended it first.
func (tu *Tuner) letGoInTime(g model.Guess, i int, d *model.Draft) {
	if d.IsBand() {
		least := tu.RangeOf(g, i, d, Dial{&d.Keep.Limit, tu.Rungs})[0]
		d.Keep.Limit = min(d.Keep.Limit, tu.Round(max(least*(1+measure.Imprecision), 2*d.When.Limit)))
	}
}

// fillRightUp has a step that the designer ended with a value of the agent's nearly full go on as far as they always got.
// They saw that coming, and decided before it was full.
func (tu *Tuner) fillRightUp(g model.Guess, i int, d *model.Draft) {
	const nearly = 0.35 // of its range
	lateness := model.WrongCost * float64(measure.OnsetReach*len(tu.beginnings(g.Teeth[i])))
	limits := slices.DeleteFunc(d.Endings(), func(c *fragment.Clause) bool { return c.Gauge != fragment.ValueAbove })
	if d.Release == combs.While && d.Keep.Gauge == fragment.ValueBelow {
		limits = append(limits, &d.Keep)
	}
	for _, c := range limits {
		rungs := tu.Casts[measure.SubjectOf(c)].Numbers[c.Variable]
		top := len(rungs) - 1
		if c.Owner != fragment.Self || top < 1 || rungs[top]-c.Limit > nearly*(rungs[top]-rungs[0]) {
			continue
		}
		own, cost := c.Limit, tu.With(g, i, d).Cost
		for _, c.Limit = range slices.Backward(rungs[:top]) { // the very top may be out of reach in a game
			if c.Limit <= own || tu.With(g, i, d).Cost < cost+lateness {
				break
			}
		}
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
