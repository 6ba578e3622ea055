package playback

import (
	"cmp"
	"fmt"
	"math"
	"slices"

	"github.com/golang/geo/r3"

	"understudy/condnet"
	"understudy/condnet/combs"
	"understudy/internal/base/diag"
	"understudy/scene"
	"understudy/xstl"
)

// An Order is what a director has a body do in place of its behaviour or pattern. The zero Order has it stand.
type Order struct {
	Do     combs.Mode // of its kind's actions
	Target string     // the body that they are aimed at, unless Do names one
	Place  *r3.Vector // or else the place

	// Speed, in place of Do, takes any body to the Target or the Place: round obstacles
	// if its centre stays at the same height, and otherwise in a straight line.
	Speed float64
}

// An Errand is an order that is being carried out.
type Errand struct {
	order     Order
	progress  Progress
	remote    bool               // its decision comes from Act
	automaton *condnet.Automaton // nil unless it has a mode
	decision  condnet.Decision
}

// Progress is how an errand stands.
type Progress int

// A body whose errand is over stands until it has another, or is freed.
const (
	Going Progress = iota
	Done
	Failed
	Dropped // for another order, or because the body was freed
)

// Progress tells how the errand stands. One whose mode has no end goes on for ever.
func (e *Errand) Progress() Progress { return e.progress }

func (e *Errand) end(how Progress) {
	if e != nil && e.progress == Going {
		e.progress, e.decision = how, condnet.Decision{}
	}
}

const orderTooth = "order"

// Order takes a body from its behaviour or pattern until it is freed. The designer's controls come before any order.
func (w *World) Order(id string, order Order) (*Errand, error) {
	a, err := w.actor(id)
	if err != nil {
		return nil, err
	}
	e := &Errand{order: order}
	if !(order.Speed >= 0) || math.IsInf(order.Speed, 0) {
		return nil, &diag.Error{Cause: fmt.Sprintf("%q cannot move at %g m/s", id, order.Speed), Remedy: "Give a speed above zero."}
	}
	if order.Do.IsDeed() || order.Do.For > 0 || len(order.Do.Parts) > 0 {
		net, err := a.kind.obedience(order.Do)
		if err != nil {
			return nil, err
		}
		w.orders++
		w.prepareMovements(a, net)
		e.automaton = net.NewAutomaton(id, w.seed+w.orders)
	}
	a.dismiss()
	w.performer.entangle(a)
	a.errand, w.navigated = e, w.navigated || order.Speed > 0
	if err := a.obey(w.view); err != nil {
		return nil, w.failure(a, err)
	}
	a.takeUp(w.view)
	return e, nil
}

// Free gives a body that has had orders back to its behaviour or pattern.
func (w *World) Free(id string) {
	if a := w.byID[id]; a != nil && a.errand != nil {
		a.dismiss()
		a.takeUp(w.view)
	}
}

// Errand returns a body's last errand, or nil if it is free.
func (w *World) Errand(id string) *Errand {
	if a := w.byID[id]; a != nil {
		return a.errand
	}
	return nil
}

func (a *actor) dismiss() {
	a.errand.end(Dropped)
	a.agenda.settled, a.agenda.cruising = false, false
	a.errand, a.detour.points = nil, a.detour.points[:0]
	if !a.isManual() {
		a.agenda.tasks, a.body.Action, a.agenda.restate = a.agenda.tasks[:0], "", true
	}
}

// obedience is a comb of one tooth, which performs a mode once.
func (k *Kind) obedience(mode combs.Mode) (*condnet.Net, error) {
	always, _ := xstl.Parse("true") // it reads
	comb := &combs.Comb{Kind: k.Name, Teeth: []combs.Tooth{{ID: orderTooth, Name: orderTooth, When: always, Do: []combs.Mode{mode}}}}
	for _, name := range mode.Actions() {
		action, err := k.Action(name)
		if err != nil {
			return nil, err
		}
		comb.Channels = append(comb.Channels, combs.Channel{Name: name, Actions: []string{name}})
		if action.External {
			comb.External = append(comb.External, name)
		}
	}
	return condnet.Compile(comb)
}

// obey steps the errand's mode. Its runs count down from -1, so that the body's own behaviour does not hear their outcomes.
func (a *actor) obey(view *scene.View) error {
	e := a.errand
	if e == nil || e.automaton == nil || e.progress != Going || view.Body(a.body.ID) == nil {
		return nil
	}
	outcomes := a.body.Outcomes
	negate := func() {
		for i := range outcomes {
			outcomes[i].Run = -outcomes[i].Run
		}
	}
	negate()
	decided, err := e.automaton.Step(view)
	negate()
	e.decision.Acts, e.decision.Motion = e.decision.Acts[:0], decided.Motion
	if decided.Motion != nil {
		decided.Motion.Tooth = ""
	}
	for _, act := range decided.Acts {
		act.Run, act.Tooth, act.Target = -act.Run, "", cmp.Or(act.Target, e.order.Target)
		if act.Target == "" && e.order.Place != nil {
			act.Place, act.HasPlace = *e.order.Place, true
		}
		e.decision.Acts = append(e.decision.Acts, act)
	}
	switch {
	case e.automaton.Engaged(orderTooth):
	case slices.ContainsFunc(outcomes, func(o scene.Outcome) bool { return o.Run < 0 && o.Failed }):
		e.end(Failed)
	default:
		e.end(Done)
	}
	return err
}

// travels reports whether the body is on its way by an order's Speed.
func (a *actor) travels() bool {
	return !a.isManual() && a.errand != nil && a.errand.progress == Going && a.errand.order.Speed > 0
}

func (p *performer) travel(a *actor) {
	e, goal, solid := a.errand, scene.Box{}, false
	if target := p.byID[e.order.Target]; target != nil {
		goal, solid = target.body.Box(), target.kind.Solid
	} else if goal.Forward.X = 1; e.order.Place == nil {
		e.end(Failed)
		return
	} else if goal.Centre = *e.order.Place; math.Abs(goal.Centre.Z-a.body.Position.Z) > scene.Touch || !a.kind.Solid || a.footing != nil {
		a.glide(goal.Centre)
		return
	}
	var wanted intent
	goal.Centre = a.onItsLevel(goal.Centre)
	e.end(map[ending]Progress{done: Done, failed: Failed}[p.goTo(a, goal, solid, e.order.Speed, &wanted)])
	p.move(a, wanted)
}

// glide takes one step in a straight line.
func (a *actor) glide(to r3.Vector) {
	to = a.onItsLevel(to)
	way, step := to.Sub(a.body.Position), perTick(a.errand.order.Speed)
	a.speed = 0
	if way.Norm() <= step {
		a.body.Position = to
		a.errand.end(Done)
		return
	}
	a.turnTo(bearing(way, a.body.Heading))
	a.body.Position = advanced(a.body.Position, way, step/way.Norm())
}
