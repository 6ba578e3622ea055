package compile

import (
	"github.com/golang/geo/r3"

	"understudy/condnet/combs"
	"understudy/condnet/petri"
	"understudy/playback"
	"understudy/playback/script/internal/expr"
	"understudy/playback/script/internal/machine"
	"understudy/playback/script/internal/source"
	"understudy/scene"
	"understudy/xstl"
)

const (
	walkingPace = 1.4 // m/s
	unawaited   = "without waiting"
)

// orders compiles the instructions that reserve actors and direct them.
type orders struct {
	scope     *expr.Scope
	net       *net
	scenarios *scenarios
	// outcomes reads the blocks that may follow an attempt.
	outcomes func(at source.Spot, from petri.Condition) (to petri.Condition, handled bool)

	firstOrder *source.Spot
	reserves   bool // some line does
}

// checkReserved fails if the whole script gives an order, and reserves nobody.
func (o *orders) checkReserved() {
	if o.firstOrder != nil && !o.reserves {
		o.firstOrder.Fail("this gives an order, and the script reserves nobody",
			`Only a scenario that has reserved an actor may order it. Put a line such as "reserve #guard" before this.`)
	}
}

// An orderer returns the order for each of some actors, or nil if something that it speaks of is not there.
type orderer func(r *machine.Run, actors []string) func(id string) playback.Order

// order takes a step at least if it is waited for, so that a loop of orders lets time pass even when its actors are gone.
func (o *orders) order(at source.Spot, from petri.Condition, actors expr.Expr, awaited bool, compose orderer) petri.Condition {
	if o.firstOrder == nil {
		o.firstOrder = &at
	}
	given := o.net.do(at, from, func(r *machine.Run) {
		ids := actors.Eval(r.Frame).Actors
		for i, each := 0, compose(r, ids); each != nil && i < len(ids); i++ {
			r.Order(at, ids[i], each(ids[i]), awaited)
		}
		r.Rest()
	})
	if !awaited {
		return given
	}
	over := o.net.after(at)
	o.net.link(at, given, over, func(r *machine.Run) bool { return r.Elapsed() && !r.Busy() },
		func(r *machine.Run) { r.Choice = outcome(r.Obeyed()) })
	to, _ := o.outcomes(at, over)
	return to
}

// placeFor keeps a body at its own height, unless the place gives one. In a side-on scene Y gives one.
func placeFor(r *machine.Run, body *scene.Body, place expr.Value) *r3.Vector {
	if place.Level && r.Stage.World.Scene().SideOn != nil {
		place.Place.Z = body.Size.Z / 2
	} else if place.Level {
		place.Place.Z = body.Position.Z
	}
	return &place.Place
}

func (o *orders) move(l *source.Line, at source.Spot, from petri.Condition) petri.Condition {
	const remedy = `Write it as in: move #walker to [10, 2] at 1.2 m/s. It may end with "without waiting".`
	awaited, actors := !l.AcceptLast(unawaited), o.scope.Typed(l, expr.Actors)
	l.Expect("to", remedy)
	goal, speed := targetOf(o.scope.Value(l)), expr.Constant(walkingPace)
	if l.Accept("at") {
		speed = o.scope.Typed(l, expr.Speed)
	}
	l.Finish(remedy)
	return o.order(at, from, actors, awaited, func(r *machine.Run, ids []string) func(string) playback.Order {
		to, pace := goal.Eval(r.Frame), speed.Eval(r.Frame)
		switch {
		case to.Missing || pace.Missing || goal.Type == expr.Actor && len(to.Actors) == 0:
			return nil
		case pace.Number <= 0:
			r.Stage.Fault(speed.At, "The script moves a body at a speed that is not above zero")
			return nil
		case goal.Type == expr.Actor:
			return func(string) playback.Order { return playback.Order{Target: to.Actors[0], Speed: pace.Number} }
		}
		middle := middleOf(r, ids)
		return func(id string) playback.Order { // a group keeps its formation
			body := r.Stage.Body(id)
			own, offset := placeFor(r, body, to), body.Position.Sub(middle)
			own.X, own.Y = own.X+offset.X, own.Y+offset.Y
			return playback.Order{Place: own, Speed: pace.Number}
		}
	})
}

func middleOf(r *machine.Run, ids []string) (sum r3.Vector) {
	for _, id := range ids {
		sum = sum.Add(r.Stage.Body(id).Position)
	}
	return r3.Vector{X: sum.X / float64(len(ids)), Y: sum.Y / float64(len(ids))}
}

// targetOf is an actor if it can be, and otherwise a place.
func targetOf(e expr.Expr) expr.Expr {
	if e.Type == expr.Actor || e.Type == expr.Any {
		return e.As(expr.Actor)
	}
	return e.As(expr.Place)
}

func (o *orders) tell(l *source.Line, at source.Spot, from petri.Condition) petri.Condition {
	awaited, actors := !l.AcceptLast(unawaited), o.scope.Typed(l, expr.Actors)
	l.Expect("to", `Write it as in: tell #guard to salute for 2 s. It may end with "without waiting".`)
	mode, err := combs.ParseMode(l.Text())
	l.Spot().Check(err)
	for _, action := range mode.Actions() {
		o.scope.MentionOf(xstl.Name{Sort: xstl.ActionName, Text: action}, l.SpotOf(action), actors)
	}
	b := &blanks{scope: o.scope, line: l, actors: actors.Who}
	fill := b.filler(mode)
	return o.order(at, from, actors, awaited, func(r *machine.Run, _ []string) func(string) playback.Order {
		filled, whole := fill(r.Frame)
		var place expr.Value
		if b.place != nil {
			place = b.place.Eval(r.Frame)
		}
		if !whole || place.Missing {
			return nil
		}
		return func(id string) playback.Order {
			if b.place == nil {
				return playback.Order{Do: filled}
			}
			return playback.Order{Do: filled, Place: placeFor(r, r.Stage.Body(id), place)}
		}
	})
}
