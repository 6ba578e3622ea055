package compile

import (
	"understudy/condnet/petri"
	"understudy/playback/script/internal/expr"
	"understudy/playback/script/internal/machine"
	"understudy/playback/script/internal/source"
	"understudy/xstl"
)

// A binding is a variable that a line may name.
type binding struct {
	name string // empty if it names none
	at   source.Spot
}

func bindingAfter(l *source.Line, word string) (b binding) {
	if l.Accept(word) {
		b.name, b.at = expr.NewName(l)
	}
	return b
}

// declare keeps a slot for the value, even if it has no name.
func declare(scope *expr.Scope, b binding, t expr.Type) *expr.Variable {
	if b.name == "" {
		scope.Layout().Slot()
		return nil
	}
	return scope.Declare(b.name, b.at, t)
}

// on reads a handler. Once in each step it listens, and then starts its body for each thing that it has heard.
func (c *compiler) on(l *source.Line, at source.Spot, from petri.Condition) petri.Condition {
	var listen effector
	var who, value binding
	switch {
	case l.Accept("confiscation"):
		who, listen = bindingAfter(l, "of"), func(r *machine.Run) { r.Confiscated = true }
		l.Finish("Write it as in: on confiscation of guard.")
	case l.Begins("enter"), l.Begins("leave"):
		listen = c.trigger(l)
		who = bindingAfter(l, "as")
		l.Finish("Write it as in: on enter #hall by all guest as guest.")
	case l.Peek(0).Class == source.Quoted:
		listen = c.subscription(l)
		who, value = bindingAfter(l, "as"), bindingAfter(l, "with")
		l.Finish(`Write it as in: on "ring" from all bell as bell with loudness.`)
	default:
		l.Expected(`an event in quotes, "enter", "leave" or "confiscation"`, `Write it as in: on "ring" from #bell, or: on enter #hall.`)
	}
	lp := c.loop(at, func() {
		declare(c.scope, who, expr.Actor)
		declare(c.scope, value, expr.Any)
	})
	waiting := lp.marked("waiting")
	lp.event(at, conditions(lp.live), conditions(lp.live), (*machine.Run).Elapsed, func(r *machine.Run) { r.Rest(); listen(r) })
	lp.launch(waiting, waiting, func(r *machine.Run) bool { return len(r.Pending) > 0 }, func(r *machine.Run) (heard []expr.Value) {
		heard, r.Pending = r.Pending[0], r.Pending[1:]
		return heard
	})
	return c.net.start(lp, from, lp.until != nil)
}

// actorsAfter reads the set that follows a word, or else is everyone.
func (c *compiler) actorsAfter(l *source.Line, word string) expr.Expr {
	if l.Accept(word) {
		return c.scope.Typed(l, expr.Actors)
	}
	return expr.Everyone(l.Spot(), "")
}

func (c *compiler) subscription(l *source.Line) effector {
	at, name := l.Spot(), l.Name("an event")
	c.scope.Mention(xstl.Name{Sort: xstl.EventName, Text: name}, at)
	senders := c.actorsAfter(l, "from")
	return func(r *machine.Run) {
		for i, bodies := 0, r.Stage.World.Frame().Bodies; i < len(bodies); i++ {
			for _, event := range bodies[i].Events {
				if event.Name == name && senders.Eval(r.Frame).Has(bodies[i].ID) {
					r.Pending = append(r.Pending, []expr.Value{expr.One(bodies[i].ID), expr.Held(event.Value, event.HasValue)})
				}
			}
		}
	}
}

func (c *compiler) trigger(l *source.Line) effector {
	entering := l.Next().Is("enter")
	area, actors := c.scope.Typed(l, expr.Area), c.actorsAfter(l, "by")
	return func(r *machine.Run) {
		before, watched := r.Inside, actors.Eval(r.Frame)
		r.Inside = r.Stage.Inside(area.Eval(r.Frame), watched)
		for _, id := range watched.Actors {
			if inside := r.Inside.Has(id); inside == entering && inside != before.Has(id) {
				r.Pending = append(r.Pending, []expr.Value{expr.One(id)})
			}
		}
	}
}
