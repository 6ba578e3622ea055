package compile

import (
	"understudy/condnet/petri"
	"understudy/playback"
	"understudy/playback/script/internal/expr"
	"understudy/playback/script/internal/machine"
	"understudy/playback/script/internal/source"
	"understudy/scene"
)

// lengthOf is one step for a time that is missing, so that a loop still lets time pass.
func lengthOf(time expr.Expr, r *machine.Run) scene.Time {
	if value := time.Eval(r.Frame); !value.Missing {
		return scene.Seconds(value.Number)
	}
	return playback.Tick
}

func (c *compiler) wait(l *source.Line, at source.Spot, from petri.Condition) petri.Condition {
	if l.Accept("forever") {
		l.Finish(`Write "wait forever" alone.`)
		return c.net.after(at)
	}
	return c.net.pause(c.scope.Whole(l), at, from)
}

func (n *net) pause(time expr.Expr, at source.Spot, from petri.Condition) petri.Condition {
	if time.Type == expr.Truth {
		time.At.Fail("this is a condition, but a time is needed here", `To wait for a condition, write "waitfor".`)
	}
	time = time.As(expr.Time)
	return n.when(at, n.do(at, from, func(r *machine.Run) { r.Pause(lengthOf(time, r)) }), (*machine.Run).Elapsed)
}

func (c *compiler) waitFor(l *source.Line, at source.Spot, from petri.Condition) petri.Condition {
	awaited := c.scope.Whole(l)
	if awaited.Type == expr.Time { // "wait for 2 s"
		return c.net.pause(awaited, at, from)
	}
	return c.net.when(at, from, holds(awaited.As(expr.Truth)))
}

func (c *compiler) repeat(l *source.Line, at source.Spot, from petri.Condition) petri.Condition {
	again, leave := func(r *machine.Run) { r.Lap(at, true) }, func(r *machine.Run) { r.Lap(at, false) }
	top, to := c.net.after(at), c.net.after(at)
	if !l.Ended() {
		const remedy = `Write "repeat 3 times", or "repeat" alone with "until" or "end" after its instructions.`
		if !l.AcceptLast("times") {
			l.Finish(remedy)
		}
		count, left := c.scope.Whole(l).As(expr.Number), c.scope.Layout().Slot()
		c.net.link(at, from, top, nil, func(r *machine.Run) { r.Slots[left] = count.Eval(r.Frame) })
		c.net.link(at, top, to, func(r *machine.Run) bool { return r.Slots[left].Number < 1 }, leave)
		first := c.net.when(at, top, func(r *machine.Run) bool { return r.Slots[left].Number >= 1 })
		c.net.link(at, c.closed(at, first), top, nil, func(r *machine.Run) { r.Slots[left].Number--; again(r) })
		return to
	}
	c.net.link(at, from, top, nil, nil)
	last, done := c.block(at, top, "until"), c.until(at)
	tested := c.net.do(at, last, func(r *machine.Run) { r.Choice = outcome(done != nil && done.Holds(r.Frame)) })
	c.net.link(at, tested, top, chosen(failed), again)
	c.net.link(at, tested, to, chosen(succeeded), leave)
	return to
}

// until reads the last line of a loop, and returns its condition, or nil if that is "end".
func (c *compiler) until(opener source.Spot) *expr.Expr {
	if l, _ := c.lines.accept("until"); l != nil {
		return new(c.scope.Condition(l))
	}
	c.lines.end(opener)
	return nil
}

// asLongAs holds its instructions in a subnet, which an event can leave from any marking.
func (c *compiler) asLongAs(l *source.Line, at source.Spot, from petri.Condition) petri.Condition {
	guard, holder, gate, to := c.scope.Condition(l), c.net.condition("in "+lineOf(at)), c.net.after(at), c.net.after(at)
	outer := *c.net
	c.net.within, c.net.inner, c.net.guards = holder, nil, append(c.net.guards, guard)
	first := c.net.after(at)
	last := c.closed(at, first)
	c.net.built.Net.Nest(holder, c.net.inner, conditions(first), conditions(last))
	*c.net = outer

	c.net.link(at, from, holder, nil, nil)
	c.net.built.Net.Interrupt(lineOf(at), conditions(holder), conditions(to))
	c.net.attach(at, fails(guard), (*machine.Run).Leave)
	c.net.link(at, holder, gate, holds(guard), func(r *machine.Run) { r.Leave(); r.Rest() })
	c.net.link(at, gate, holder, (*machine.Run).Elapsed, nil)
	c.net.link(at, gate, to, fails(guard), nil)
	return to
}
