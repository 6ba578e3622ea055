package compile

import (
	"fmt"

	"understudy/condnet/petri"
	"understudy/playback/script/internal/expr"
	"understudy/playback/script/internal/machine"
	"understudy/playback/script/internal/source"
)

// A wish is one part of a reservation.
type wish struct {
	among expr.Expr
	count *expr.Expr // nil for all of them
	named binding
	kept  *expr.Variable
}

func (w *wish) request(r *machine.Run) machine.Request {
	request := machine.Request{Among: w.among.Eval(r.Frame).Actors}
	request.Count = len(request.Among)
	switch {
	case w.count != nil:
		request.Count = int(max(0, w.count.Eval(r.Frame).Number))
	case w.among.Type == expr.Actor: // even if it is not there
		request.Count = 1
	}
	return request
}

func (o *orders) wish(l *source.Line) *wish {
	w := &wish{among: o.scope.Value(l)}
	if l.Accept("from") {
		w.count, w.among = new(w.among.As(expr.Number)), o.scope.Typed(l, expr.Actors)
	} else if w.among.Type == expr.Any {
		w.among = w.among.As(expr.Actor)
	}
	w.among.As(expr.Actors)
	w.named = bindingAfter(l, "as")
	return w
}

func (o *orders) reserve(l *source.Line, at source.Spot, from petri.Condition) petri.Condition {
	var wishes []*wish
	for more := true; more; more = l.Accept(",") {
		wishes = append(wishes, o.wish(l))
	}
	priority, handled, scenario := expr.Constant(0), false, o.scenarios.current
	if l.Accept("priority") {
		priority = o.scope.Typed(l, expr.Number)
	}
	l.Finish("Write it as in: reserve #guide, 3 from all guest as party priority 2.")
	for _, w := range wishes {
		w.kept = declare(o.scope, w.named, w.among.Type)
	}
	o.reserves = true
	to, handled := o.outcomes(at, o.net.do(at, from, func(r *machine.Run) {
		requests := make([]machine.Request, len(wishes))
		for i, w := range wishes {
			requests[i] = w.request(r)
		}
		granted, met := r.Reserve(requests, priority.Eval(r.Frame).Number)
		for i, w := range wishes {
			if w.kept != nil {
				w.kept.Set(r.Frame, granted[i])
			}
		}
		r.Choice = outcome(met)
		if !met && !handled {
			r.Stage.Report(at, fmt.Sprintf("“%s” could not reserve its actors, and goes on without them", scenario.Name), false)
		}
	}))
	return to
}

func (o *orders) free(l *source.Line, at source.Spot, from petri.Condition) petri.Condition {
	if l.Ended() {
		return o.net.do(at, from, (*machine.Run).FreeAll)
	}
	var sets []expr.Expr
	for more := true; more; more = l.Accept(",") {
		sets = append(sets, o.scope.Typed(l, expr.Actors))
	}
	l.Finish(`Write it as in: free #guide, party. "free" alone frees all that the scenario has reserved.`)
	return o.net.do(at, from, func(r *machine.Run) {
		for _, set := range sets {
			r.Free(set.Eval(r.Frame).Actors)
		}
	})
}
