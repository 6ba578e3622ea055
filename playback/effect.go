package playback

import (
	"github.com/golang/geo/r3"

	"understudy/condnet"
	"understudy/scene"
)

// An intent is what a body's actions add up to in one step. The zero value brings it to rest.
type intent struct {
	speed   float64
	steered bool // an action has taken it off its route
	follow  bool
	detour  bool // it goes by the actor's detour
	climb   float64

	// These tell what is left to a motion.
	paced   bool    // an action has set the speed
	led     bool    // an action has set the way too
	heading float64 // before any action turned it
}

// perform carries out an actor's decision for one step.
func (p *performer) perform(a *actor) error {
	wanted := intent{heading: a.body.Heading}
	acts := a.decision().Acts
	for i := range a.agenda.tasks {
		if err := p.carryOut(a, &a.agenda.tasks[i], &acts[i], &wanted); err != nil {
			return err
		}
	}
	if a.agenda.restate {
		a.showStates()
	}
	p.proceed(a, wanted)
	g := &a.agenda
	g.cruising = g.settled && len(a.role.Pattern) == 0 && g.onlyCruises(acts)
	if g.cruising {
		g.cruise = cruise{speed: wanted.speed, paced: wanted.paced}
		if m := a.motion(); m != nil {
			g.cruise.moved, g.cruise.mover = true, m.Tooth
		}
	}
	return nil
}

func (a *actor) showStates() {
	a.body.State, a.agenda.restate = a.state, false
	show := func(has bool, states string) {
		if has && states != "" {
			a.body.State = scene.Join(a.body.State, states)
		}
	}
	show(a.carrier != nil, Carried)
	show(len(a.load) > 0, Carrying)
	show(a.thrown, Thrown)
	show(a.hit, scene.Hit)
	show(a.defeated, scene.Defeated)
	show(a.swing.action != nil, a.swingStates())
	for _, t := range a.agenda.tasks {
		if t.action != nil {
			show(t.action.Effect.Verb == SetState, t.action.Effect.Word)
		}
	}
	if deed := a.pattern.deed; deed != nil && a.followsPattern() {
		show(deed.action.Effect.Verb == SetState, deed.action.Effect.Word)
	}
}

func (p *performer) carryOut(a *actor, t *task, act *condnet.Act, wanted *intent) error {
	if t.action == nil {
		_, err := a.kind.Action(t.name)
		return err
	}
	if t.over || p.tooFarToAct(a, t, act) {
		return nil
	}
	if name, has := given(act, "route"); has && (name.String() != a.course.joined || a.course.strayed && t.elapsed == 0) {
		a.course.itinerary = nil
		if err := a.course.join(p.network, name.String(), a.body.Position, a.body.Size.Z); err != nil {
			return err
		}
	}
	for target := range t.targets(act) {
		if t.elapsed == 0 {
			p.ledger.change(t.action.Changes, false, a, target)
		}
		p.ledger.change(t.action.Changes, true, a, target)
	}
	end := p.apply(a, t, act, wanted)
	p.explainFailure(a, t, act.HasPlace, end)
	t.elapsed += Tick
	if t.action.External {
		a.conclude(t, act, end)
	}
	return nil
}

// apply carries out one step of an effect. It has a case for each Verb that does something in every step or as it begins.
func (p *performer) apply(a *actor, t *task, act *condnet.Act, wanted *intent) ending {
	effect := &t.action.Effect
	amount := givenNumber(act, "speed", effect.Amount)
	if a.yields(t.action, act) {
		return goesOn
	}
	switch effect.Verb {
	case Reach:
		wanted.speed, wanted.paced = amount, true
	case Turn:
		wanted.steered = true
		if a.footing == nil {
			a.turnBy(perTick(amount))
		} else if t.elapsed == 0 {
			a.turnBy(180)
		}
	case Jump:
		a.jump(effect.Amount)
	case Climb:
		wanted.climb += amount
	case Follow:
		wanted.speed, wanted.follow, wanted.led = amount, true, true
		if !a.course.exists() {
			t.reason = "it has no route"
			return failed
		}
		if t.action.External && a.remaining() <= arrivalSlack {
			return done
		}
	case Face, Approach, Flee, GoTo:
		return p.react(a, t, act, max(0, amount), wanted)
	case Attack:
		return p.attack(a, t)
	case Get, Put, Throw, Alter:
		return p.handle(a, t, t.lasts(act))
	case Emit:
		message := effect.Message.with(act)
		for target := range t.targets(act) {
			if t.elapsed == 0 {
				p.ledger.emit(effect.Word, message, a, target)
			}
			if message.To.Of != OfTarget {
				break
			}
		}
	}
	return goesOn
}

// with lets the act's values "to" and "value" stand in for the message's own.
func (m Message) with(act *condnet.Act) Message {
	if to, has := given(act, "to"); has {
		m.To = Operand{Of: Literal, Value: to}
	}
	if value, has := given(act, "value"); has {
		m.Value = Operand{Of: Literal, Value: value}
	}
	return m
}

// react moves with regard to the target, or to the place where that was last seen.
func (p *performer) react(a *actor, t *task, act *condnet.Act, speed float64, wanted *intent) ending {
	box, remembered := a.brain.whereIs(p.before.View, t.target)
	if box == nil {
		if seen := p.before.Body(t.target); seen != nil {
			box = &seen.Box
		}
	}
	goal, solid := scene.Box{Centre: act.Place}, false
	goal.Forward.X = 1
	if box != nil {
		goal, solid = *box, !remembered && p.byID[t.target] != nil && p.byID[t.target].solid()
	} else if !act.HasPlace {
		t.reason = noTarget
		return failed
	}
	wanted.steered, wanted.led = true, wanted.led || t.action.Effect.Verb != Face
	way, end, avoids := goal.Centre.Sub(a.body.Position), goesOn, a.kind.AvoidsObstacles
	switch verb := t.action.Effect.Verb; {
	case verb == GoTo, verb == Approach && avoids:
		t.reason = "there is no way there" // if it fails
		return p.goTo(a, goal, solid, speed, wanted)
	case verb == Flee && avoids:
		p.escape(a, bearing(r3.Vector{}.Sub(way), a.body.Heading), speed, wanted)
		return goesOn
	case verb == Flee:
		wanted.speed, way = speed, r3.Vector{}.Sub(way)
	case verb == Approach:
		box := a.box()
		distance := box.Gap(&goal) - arrivalGap
		wanted.speed = min(speed, a.stoppable(distance))
		if distance <= arrivalSlack {
			end = done
		}
	}
	a.turnTo(bearing(way, a.body.Heading))
	return end
}

// move takes the step that an intent asks for.
func (p *performer) move(a *actor, wanted intent) {
	a.fallIn()
	onRoute := a.course.exists() && !wanted.steered && (wanted.follow || !a.kind.FreeSteering)
	a.course.strayed = a.course.strayed || wanted.steered
	a.course.ledAway = wanted.detour || a.course.ledAway && wanted.speed == 0
	if onRoute {
		wanted.speed = min(wanted.speed, a.stoppable(a.remaining()))
		if a.kind.AvoidsObstacles && wanted.speed > 0 {
			p.regainRoute(a, &wanted)
		}
	}
	if wanted.detour && len(a.detour.points) == 0 { // a second action has found no way
		wanted.detour, wanted.speed = false, 0
	}
	a.reach(wanted.speed)
	a.body.Path = nil
	switch {
	case wanted.detour:
		a.walk()
		a.body.Path = a.detour.points
	case onRoute:
		a.body.Path = a.course.path
		if a.speed > 0 && !a.course.ledAway {
			a.keepToRoute(wanted.climb == 0)
		}
	}
	if a.speed != 0 && !wanted.detour {
		a.body.Position = advanced(a.body.Position, a.ahead(), perTick(a.speed))
	}
	if wanted.climb != 0 {
		a.body.Position.Z = max(a.lowest(), a.body.Position.Z+perTick(wanted.climb))
	}
}
