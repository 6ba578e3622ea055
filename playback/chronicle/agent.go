package chronicle

import (
	"cmp"
	"math"
	"slices"
	"strconv"

	"understudy/condnet"
	"understudy/playback"
	"understudy/scene"
)

// Areas lists those that a body's centre lies in, seen from above, from the outermost. One is within another if it is smaller.
func Areas(view *scene.View, body *scene.Body) (ids []string) {
	around := slices.DeleteFunc(slices.Clone(view.OfKind(scene.AreaKind)), func(area *scene.Seen) bool {
		there := area.Box.Local(body.Position)
		return math.Abs(there.X) > area.Box.Half.X || math.Abs(there.Y) > area.Box.Half.Y
	})
	slices.SortStableFunc(around, func(a, b *scene.Seen) int { return cmp.Compare(b.Size.X*b.Size.Y, a.Size.X*a.Size.Y) })
	for _, area := range around {
		ids = append(ids, area.ID)
	}
	return ids
}

func (c *Chronicle) noteAgent(world *playback.World, body *scene.Body, kind *playback.Kind) {
	location := ""
	if areas := Areas(world.View(), body); areas != nil {
		location = areas[len(areas)-1]
		c.extend(key{body.ID, Location, location, ""}, Span{Label: location, Depth: len(areas) - 1})
	}
	c.work = c.work[:0]
	if automaton, _ := world.Behaviour(body.ID); automaton != nil {
		for _, thought := range automaton.Thoughts() {
			c.Thoughts = append(c.Thoughts, Thought{c.now, body.ID, thought})
		}
		if !world.Controlled(body.ID) && world.Errand(body.ID) == nil {
			c.work = automaton.Work(c.work)
		}
	}
	// Backwards, so that the outer work opens before that within it.
	for _, work := range slices.Backward(c.work) {
		c.noteWork(body.ID, work)
	}
	if m := world.Decision(body.ID).Motion; m != nil && m.Movement != nil {
		fresh := Span{Label: m.Movement.Words(), Tooth: m.Tooth, Target: m.Body, Origin: location, Depth: c.depthIn(m.Tooth), Moves: true}
		c.extend(key{body.ID, Activity, fresh.Label, m.Tooth + "\n" + m.Body}, fresh).Arrival = location
	}
	for _, act := range world.Decision(body.ID).Acts {
		fresh := Span{Label: act.Action, Tooth: act.Tooth, Origin: location, Depth: c.depthIn(act.Tooth)}
		if action, err := kind.Action(act.Action); err == nil && action.Aimed() {
			fresh.Target = cmp.Or(act.Target, act.Unseen, body.Target)
		}
		// An action begins anew whenever its target goes out of sight, and that is no new activity.
		k := key{body.ID, Activity, act.Action, act.Tooth + "\n" + strconv.Itoa(fresh.Depth)}
		if open := c.open[k]; open != nil &&
			(open.Target != "" && fresh.Target != "" && open.Target != fresh.Target || reports(body, act.Action)) {
			c.close(k)
		}
		span := c.extend(k, fresh)
		span.Target, span.Arrival = cmp.Or(span.Target, fresh.Target), location
	}
}

func reports(body *scene.Body, action string) bool {
	return slices.ContainsFunc(body.Outcomes, func(o scene.Outcome) bool { return o.Action == action })
}

// depthIn is that of what a tooth performs.
func (c *Chronicle) depthIn(tooth string) int {
	if at := slices.IndexFunc(c.work, func(w condnet.Work) bool { return w.Tooth == tooth }); at >= 0 {
		return c.depth(c.work[at]) + 1
	}
	return 0
}

func (c *Chronicle) depth(work condnet.Work) int {
	if at := slices.IndexFunc(c.work, func(outer condnet.Work) bool { return outer.Activity == work.Within }); at >= 0 && work.Within != "" {
		return c.depth(c.work[at]) + 2
	}
	return 0
}

func (c *Chronicle) noteWork(agent string, work condnet.Work) {
	own, fresh := key{agent, Workframe, work.Tooth, ""}, Span{Label: work.Name, Tooth: work.Tooth, Target: work.Body, Depth: c.depth(work)}
	if open := c.open[own]; open != nil && work.Ended != "" {
		open.Ending = work.Ended
		c.close(own)
	}
	switch work.State {
	case condnet.NotAvailable, condnet.Available:
		return
	case condnet.Interrupted:
		c.extend(own, fresh)
		c.extend(key{agent, Interruption, work.Tooth, ""}, fresh)
	case condnet.AtImpasse:
		c.extend(own, fresh)
		c.extend(key{agent, Impasse, work.Tooth, ""}, fresh)
	case condnet.Working:
		c.extend(own, fresh)
	}
	if work.Activity != "" {
		c.extend(key{agent, Composite, work.Activity, work.Tooth}, Span{Label: work.Activity, Tooth: work.Tooth, Depth: fresh.Depth + 1})
	}
}
