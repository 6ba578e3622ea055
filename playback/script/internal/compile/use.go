package compile

import (
	"maps"
	"slices"

	"understudy/condnet/petri"
	"understudy/playback/script/internal/expr"
	"understudy/playback/script/internal/machine"
	"understudy/playback/script/internal/source"
)

// call reads a scenario's name and the values of its parameters.
func (c *compiler) call(l *source.Line, tie machine.Tie) *machine.Call {
	at := l.Spot()
	call := &machine.Call{Scenario: c.scenarios.byName[l.Peek(0).Text], Tie: tie}
	if call.Scenario == nil {
		oneOf(l, "scenario", slices.Sorted(maps.Keys(c.scenarios.byName)))
	}
	call.Label = l.Name("a scenario")
	if l.Accept("(") {
		call.Args = c.scope.List(l, ")")
	}
	l.Finish("Put its values in brackets, as in: cross(#walker, [10, 2]).")
	expr.CheckCount(at, call.Label, call.Args, call.Scenario.Takes)
	for i, t := range call.Scenario.Takes {
		call.Args[i] = call.Args[i].As(t)
	}
	return call
}

func (n *net) await(from petri.Condition, call *machine.Call) petri.Condition {
	return n.startAndWait(call.Tie.At, from, func(r *machine.Run) { r.Use(call) })
}

func (c *compiler) use(l *source.Line, at source.Spot, from petri.Condition) petri.Condition {
	return c.net.await(from, c.call(l, c.net.awaitedTie(at)))
}

func (c *compiler) forAll(l *source.Line, at source.Spot, from petri.Condition) petri.Condition {
	const remedy = "Write it as in: forall guard in guards."
	name, named := expr.NewName(l)
	l.Expect("in", remedy)
	actors, tie := c.scope.Typed(l, expr.Actors), c.net.awaitedTie(at)
	l.Finish(remedy)
	body := c.routine(func(from petri.Condition) petri.Condition {
		c.scope.Declare(name, named, expr.Actor)
		return c.closed(at, from)
	})
	return c.net.startAndWait(at, from, func(r *machine.Run) {
		for _, id := range actors.Eval(r.Frame).Actors {
			r.Start(body, tie, expr.One(id))
		}
	})
}

func (c *compiler) destructor(l *source.Line, at source.Spot, from petri.Condition) petri.Condition {
	l.Finish(`Put its instructions on the lines below, and then "end".`)
	if c.blocks > 1 {
		at.Fail("a destructor belongs to the whole scenario, and this one is in a block", "Move it out of the block.")
	} else if c.scenarios.current.Destructor != nil {
		at.Fail("the scenario already has a destructor", "Join the two.")
	}
	c.destroying = true
	c.scenarios.current.Destructor = c.routine(func(from petri.Condition) petri.Condition { return c.closed(at, from) })
	c.destroying = false
	return from
}

func (c *compiler) stop(l *source.Line, at source.Spot, from petri.Condition) petri.Condition {
	l.Finish(`"stop" alone ends this scenario. To stop an actor, write: tell #guard to halt.`)
	return c.net.do(at, from, (*machine.Run).Stop)
}

func (c *compiler) endScene(l *source.Line, at source.Spot, from petri.Condition) petri.Condition {
	const remedy = `Write "end the scene". To end only this scenario, write "stop".`
	l.Expect("the scene", remedy)
	l.Finish(remedy)
	return c.net.do(at, from, (*machine.Run).EndScene)
}
