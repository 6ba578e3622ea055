package playback

import (
	"cmp"
	"math"

	"github.com/golang/geo/r3"

	"understudy/condnet"
	"understudy/internal/base/exact"
	"understudy/runtime"
	"understudy/scene"
)

// An actor is the changing part of a role. What every step reads comes first, so that a crowd reads few lines of the cache.
type actor struct {
	role      *Role
	kind      *Kind              // the role's
	body      *scene.Body        // in the world's frame
	automaton *condnet.Automaton // nil if no behaviour runs it
	errand    *Errand            // nil unless it is under orders
	prompter  *prompter
	retraced  *pose  // where a take has it after the next step; nil unless that is reenacted
	struck    *actor // the wall that has stopped it hard in this step
	seenAt    int    // its place among the bodies that agents perceive

	solitary bool // it moves without regard to others, and so on any goroutine
	claims   bool // its behaviour claims targets, so it decides after the others, in the order of the cast
	manual   bool
	settled  bool // its tasks are those of its behaviour's decision, and need no target
	cruising bool // they also do no more than keep a speed and some states
	restate  bool // its tasks have changed since its states were joined
	sameVars bool // as agents last perceived
	resting  bool // it has not changed since, and the observer no longer follows it
	mobile   bool // motions may move it
	heldUp   bool // it made way for others in the last step
	free     bool // its speed is along its way, and not along its heading

	speed    float64
	cruise   float64           // the speed that those tasks, or its pattern, have set
	facing   runtime.Direction // which faced gives; zero until that is first needed
	faced    float64           // degrees
	prompted []scene.Event     // by Emit, for the next step
	turn     string            // as its variable has it
	course   course

	learned           condnet.Decision
	tasks, spareTasks []task
	state             string // its own, without those that its actions add
	pattern           progress
	detour            detour
	senses            scene.Senses // of its behaviour

	way      r3.Vector  // that it goes, if it is free
	pressing r3.Vector  // its velocity in the last step, had nobody been in the way
	surveyed r3.Vector  // where it was a step ago
	backing  scene.Time // for which it has yet to reverse from a wall

	carrier *actor
	load    []*actor

	held      string // the actions that Control was last given
	pointedAt string
	shown     condnet.Decision
	steering  *condnet.Motion // nil unless the designer steers it
}

// cast puts a role on the stage, in the given body.
func (w *World) cast(role *Role, body *scene.Body) (a *actor, err error) {
	*body = scene.Body{ID: role.ID, Kind: role.Kind.Name, Position: role.Position, Heading: role.Heading,
		Size: cmp.Or(role.Size, role.Kind.Size), State: role.State, Vars: startingVars(role)}
	a = &actor{role: role, kind: role.Kind, body: body, speed: role.Speed, cruise: role.Speed, state: role.State}
	a.solitary = len(w.scene.Cast) >= crowded && role.keepsToItself()
	a.course.random = exact.NewRandom(w.seed, "route of "+role.ID)
	if len(role.Routes) > 0 {
		a.course.itinerary = role.Routes[1:]
		if err := a.course.join(w.network, role.Routes[0], body.Position, body.Size.Z); err != nil {
			return a, err
		}
	} else if first := ownLegs(role); first != nil {
		a.course.begin(first)
	}
	w.teach(a)
	if !role.Kind.FreeSteering {
		body.Path = a.course.path
	}
	if a.prompter, err = newPrompter(role); err == nil {
		w.byID[role.ID], w.navigated = a, w.navigated || role.Kind.navigates()
	}
	return a, err
}

func (a *actor) decision() *condnet.Decision {
	if a.manual {
		return &a.shown
	}
	if a.errand != nil {
		return &a.errand.decision
	}
	return &a.learned
}

// showTurn comes after all have moved, as others may read the variable.
func (a *actor) showTurn() {
	if turn := cmp.Or(a.course.turn, straight); turn != a.turn && a.course.joined != "" {
		a.turn, a.sameVars = turn, false
		put(&a.body.Vars, TurnVariable, scene.Value{Word: turn})
	}
}

func (a *actor) followsPattern() bool { return !a.manual && a.errand == nil && len(a.role.Pattern) > 0 }

// reach brings the speed one step nearer to the one wanted.
func (a *actor) reach(wanted float64) {
	kind := a.kind
	if a.speed*wanted < 0 { // it must come to rest before it reverses
		wanted = 0
	}
	rate := kind.Acceleration
	if math.Abs(wanted) < math.Abs(a.speed) {
		rate = kind.Braking
	}
	a.speed = towards(a.speed, wanted, perTick(rate))
}

// stoppable is the greatest speed from which it can come to rest within a distance.
func (a *actor) stoppable(distance float64) float64 { return stoppable(distance, a.kind.Braking) }

func stoppable(distance, braking float64) float64 {
	distance = max(0, distance)
	inOneStep := distance / Tick.Seconds()
	if braking > 0 {
		// Speed falls in steps, and this allows for the distance covered during the first.
		halfStep := exact.Mul(perTick(braking), 0.5)
		return min(inOneStep, math.Sqrt(exact.Mul(halfStep, halfStep)+exact.Mul(2*braking, distance))-halfStep)
	}
	return inOneStep
}

func (a *actor) stoppingDistance() float64 {
	if a.kind.Braking == 0 {
		return 0
	}
	return exact.Mul(a.speed, a.speed) / (2 * a.kind.Braking)
}

// forward is the direction of its heading, which is slow to work out and seldom changes.
func (a *actor) forward() runtime.Direction {
	if a.faced != a.body.Heading || a.facing == (runtime.Direction{}) {
		a.faced = a.body.Heading
		runtime.Turn(&a.facing, a.faced)
	}
	return a.facing
}

func (a *actor) ahead() r3.Vector {
	forward := a.forward()
	return r3.Vector{X: forward.X, Y: forward.Y}
}

// radius reaches its corners, seen from above.
func (a *actor) radius() float64 { return exact.Mul(flat(a.body.Size).Norm(), 0.5) }

func (a *actor) box() scene.Box {
	return scene.Box{Centre: a.body.Position, Half: a.body.Size.Mul(0.5), Forward: a.forward()}
}

func (a *actor) turnBy(degrees float64) { a.body.Heading = wrapped(a.body.Heading + degrees) }

func (a *actor) turnTo(heading float64) {
	a.turnBy(towards(0, wrapped(heading-a.body.Heading), perTick(a.kind.TurnRate)))
}
