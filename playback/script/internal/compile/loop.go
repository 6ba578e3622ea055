package compile

import (
	"understudy/condnet/petri"
	"understudy/playback"
	"understudy/playback/script/internal/expr"
	"understudy/playback/script/internal/machine"
	"understudy/playback/script/internal/source"
)

// A loop is the net of an eachtime, an every or a handler. It runs beside its scenario, and starts its body many times.
type loop struct {
	*net
	at    source.Spot
	body  *machine.Routine
	until *expr.Expr // nil if it has none
	live  petri.Condition
}

// loop reads a body and its last line. Declare adds the variables that the body is started with.
func (c *compiler) loop(at source.Spot, declare func()) *loop {
	body := c.routine(func(from petri.Condition) petri.Condition {
		declare()
		return c.block(at, from, "until")
	})
	lp := &loop{net: newNet(nil), at: at, body: body, until: c.until(at)}
	lp.live = lp.marked("live")
	if lp.until != nil {
		lp.built.Net.Final(lp.when(at, lp.when(at, lp.live, holds(*lp.until)), (*machine.Run).Unhindered))
	}
	return lp
}

// launch adds the event that starts the body, with the values that prepare returns.
func (lp *loop) launch(from, to petri.Condition, sensed sensor, prepare func(*machine.Run) []expr.Value) {
	tie := lp.tie(lp.at)
	tie.Awaited = true
	lp.event(lp.at, conditions(lp.live, from), conditions(lp.live, to),
		func(r *machine.Run) bool { return sensed(r) && (lp.until == nil || !lp.until.Holds(r.Frame)) },
		func(r *machine.Run) { r.Start(lp.body, tie, prepare(r)...) })
}

func (n *net) start(lp *loop, from petri.Condition, joined bool) petri.Condition {
	tie := n.tie(lp.at)
	tie.Joined = joined
	return n.do(lp.at, from, func(r *machine.Run) { r.Start(lp.built, tie) })
}

func (c *compiler) eachTime(l *source.Line, at source.Spot, from petri.Condition) petri.Condition {
	cue := c.scope.Condition(l)
	lp := c.loop(at, func() {})
	armed, spent := lp.marked("armed"), lp.condition("spent")
	lp.launch(armed, spent, func(r *machine.Run) bool { return r.Elapsed() && cue.Holds(r.Frame) }, func(r *machine.Run) []expr.Value {
		r.Rest()
		return nil
	})
	lp.link(at, spent, armed, fails(cue), nil)
	return c.net.start(lp, from, true)
}

func (c *compiler) every(l *source.Line, at source.Spot, from petri.Condition) petri.Condition {
	period := c.scope.Whole(l).As(expr.Time)
	lp := c.loop(at, func() {})
	// It counts from when the last was due, so that the rounding to steps does not add up.
	next := func(r *machine.Run) { r.Due += max(playback.Tick, lengthOf(period, r)) }
	waiting := lp.do(at, lp.marked("start"), func(r *machine.Run) { r.Pause(0); next(r) })
	lp.launch(waiting, waiting, (*machine.Run).Elapsed, func(r *machine.Run) []expr.Value {
		next(r)
		return nil
	})
	return c.net.start(lp, from, true)
}

func (c *compiler) join(l *source.Line, at source.Spot, from petri.Condition) petri.Condition {
	l.Finish(`Write "join" alone. It waits for each "eachtime" and "every" above it.`)
	within := c.net.within
	return c.net.when(at, from, func(r *machine.Run) bool { return r.Joined(within) })
}
