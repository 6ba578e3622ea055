package condnet

import (
	"fmt"
	"slices"
	"strings"

	"github.com/golang/geo/r3"

	"understudy/condnet/combs"
	"understudy/internal/base/diag"
	"understudy/internal/base/lists"
	"understudy/runtime"
	"understudy/runtime/cache"
	"understudy/scene"
)

// An Automaton runs a net for one agent, on the views of a scene.Observer. It can be saved and restored as JSON.
type Automaton struct {
	net     *Net
	program *runtime.Program
	id      string
	agent   *runtime.Agent

	world  *scene.View      // of the last tick
	known  *scene.KnownView // nil until it is asked for
	shown  *scene.View      // what that gave since the last tick
	acts   []Act
	givens []Given
	motion *Motion // nil until it first moves
}

// NewAutomaton starts the net for the body with the given id. The seed and the id fix its random choices.
func (n *Net) NewAutomaton(agent string, seed int64) *Automaton {
	return &Automaton{net: n, program: n.Program(), id: agent, agent: runtime.NewAgent(n.Program(), agent, runtime.Seed(seed))}
}

// Step is one tick: perception sets the inputs, the net fires until it settles, and each active mode acts.
// The outcomes of external actions come with the agent's own body. An agent that is not in the view does nothing.
func (a *Automaton) Step(view *scene.View) (Decision, error) {
	if a.net.Waits {
		a.report(view.Body(a.id))
	}
	a.world, a.shown = view, nil
	if !a.agent.StepShared(view.Scene()) {
		return Decision{}, a.problem(view.Time)
	}
	if a.agent.IsSteady() {
		for i := 0; a.agent.HasShifted() && i < len(a.agent.Acts); i++ {
			if from := a.agent.Acts[i]; from.HasPlace {
				a.acts[i].Place = r3.Vector{X: from.X, Y: from.Y, Z: from.Z}
			}
		}
		return Decision{Acts: a.acts, Motion: a.wantedMotion(), Phase: a.agent.Phase}, nil
	}
	a.acts, a.givens = a.acts[:0], a.givens[:0]
	for _, act := range a.agent.Acts {
		a.addAct(act)
	}
	count := len(a.acts)
	for _, act := range a.agent.Cancelled {
		a.addAct(act)
	}
	decision := Decision{Acts: a.acts[:count:count], Cancelled: a.acts[count:], Motion: a.wantedMotion(), Phase: a.agent.Phase}
	if decision.Phase != "" && view.Body(a.id) == nil {
		decision.Phase = ""
	}
	return decision, nil
}

func (a *Automaton) wantedMotion() *Motion {
	from := a.agent
	if !from.Moves {
		return nil
	}
	mode, step := from.Inspect().Movement()
	if step == none { // a new program has no such step, and it has yet to decide by that
		return nil
	}
	if a.motion == nil {
		a.motion = new(Motion)
	}
	*a.motion = Motion{Velocity: r3.Vector{X: from.VelocityX, Y: from.VelocityY, Z: from.VelocityZ}, Facing: from.Facing, Faces: from.Faces,
		Movement: a.net.Single(step).Move, Tooth: toothOf(a.program, mode)}
	a.motion.Body, a.motion.Other, a.motion.Place = from.Inspect().Landmarks()
	return a.motion
}

// LeadingTooth is the name of the most urgent tooth that acted or moved in the last tick. It is empty if none did.
func (a *Automaton) LeadingTooth() string { return a.agent.LeadingTooth() }

// IsSteady reports whether the last decision is known to be that of the tick before, but for its motion and the places of its acts.
func (a *Automaton) IsSteady() bool { return a.agent.IsSteady() }

// LeastGap is the smallest gap to a body that its behaviour asks about: 0 for "touching", and endless if there is none.
func (a *Automaton) LeastGap(body *scene.Body) float64 {
	return a.agent.Inspect().LeastGap(body.ID, body.Kind)
}

// Prefetch asks for what its step at a time will read, in one of [runtime.PrefetchStages].
func (a *Automaton) Prefetch(stage int, now scene.Time) {
	a.agent.Prefetch(stage, float64(now))
	if stage == 1 && a.agent.Moves {
		cache.Fetch(a.motion)
	}
	if stage == 1 && (a.agent.HasShifted() || !a.agent.IsSteady()) {
		cache.FetchItems(a.acts)
	}
}

func (a *Automaton) report(me *scene.Seen) {
	for i := 0; me != nil && i < len(me.Outcomes); i++ {
		switch outcome := &me.Outcomes[i]; {
		case outcome.Run != 0:
			a.agent.Report(outcome.Run, outcome.Failed)
		case outcome.Failed:
			a.agent.Failed(outcome.Action)
		default:
			a.agent.Done(outcome.Action)
		}
	}
}

// problem parts the runtime's sentences into a cause and a remedy.
func (a *Automaton) problem(now scene.Time) error {
	if last := scene.Time(a.agent.Inspect().Now()); now < last {
		return fmt.Errorf("time went back from %v s to %v s", last, now)
	}
	cause, remedy, _ := strings.Cut(a.agent.Problem, ". ")
	cause = strings.ToLower(cause[:1]) + strings.TrimSuffix(cause[1:], ".")
	if a.agent.Problem == runtime.NeverSettles {
		var restless []string
		fired := a.agent.Inspect().Fired()
		for _, event := range fired[len(fired)/2:] {
			restless = lists.AppendOnce(restless, fmt.Sprintf("%q", a.net.Structure().Events[event].Name))
		}
		slices.Sort(restless)
		cause += ": the events " + strings.Join(restless, ", ") + " go on firing"
	}
	return &diag.Error{Cause: fmt.Sprintf("%q cannot go on at %v s: %s", a.id, now, cause), Remedy: remedy}
}

func (a *Automaton) addAct(from *runtime.Act) {
	a.acts = append(a.acts, Act{Action: from.Action, Channel: from.Channel, Tooth: toothOf(a.program, from.Mode()),
		Target: from.Target, Unseen: from.Unseen, HasPlace: from.HasPlace, Targets: from.Targets(),
		External: from.External, Run: from.Run, Begins: from.Begins})
	act := &a.acts[len(a.acts)-1]
	if from.HasPlace {
		act.Place = r3.Vector{X: from.X, Y: from.Y, Z: from.Z}
	}
	first := len(a.givens)
	for i := range from.ValueCount() {
		name, value := from.Value(i)
		a.givens = append(a.givens, Given{name, value})
		act.With = slices.Clip(a.givens[first:])
	}
}

// Load has it run another net from its next tick on. Each tooth that has the same id and does the same goes on where it was.
func (a *Automaton) Load(net *Net) {
	a.net, a.program, a.known = net, net.Program(), nil
	a.agent.Load(a.program) // a net's program has no problem
}

// Reset begins a new life, as [scene.Spawned] on its body does. Its next tick cancels its acts.
func (a *Automaton) Reset() { a.agent.Reset() }

// Seed is that of its present life, with which a take of that is replayed.
func (a *Automaton) Seed() int64 { return int64(a.agent.Seed()) }

// Freeze stops it, with all its timers, or lets it go on. While it is frozen it keeps its acts, and events wait for it.
func (a *Automaton) Freeze(frozen bool) { a.agent.Freeze(frozen) }

// SetRate has it decide only so many times a second, unless an event or an outcome wakes it. With 0 it decides in every tick.
func (a *Automaton) SetRate(perSecond float64) { a.agent.SetRate(perSecond) }

// HasLearnedPhases is that of its comb.
func (a *Automaton) HasLearnedPhases() bool { return a.net.Remembers }

// SetPhase puts the agent in a phase, as when a lesson begins in it.
func (a *Automaton) SetPhase(name string) error {
	if a.agent.Enter(name) {
		return nil
	}
	var names []string
	for _, phase := range a.program.Phases {
		names = append(names, phase.Name)
	}
	return combs.UnknownPhase(name, names)
}

// View returns what the agent perceived in the last tick: with a mind, only the bodies that it senses or remembers.
// It is nil before the first. Ask for it before the view of that tick is overwritten.
func (a *Automaton) View() *scene.View {
	if a.world == nil || !a.agent.Inspect().HasMind() {
		return a.world
	}
	if a.known == nil {
		a.known = new(scene.KnownView)
	}
	if a.shown == nil {
		a.shown = a.known.Of(a.agent, a.world)
	}
	return a.shown
}

// Knows gives the box of one body of that view, or nil, and whether it is only remembered. It is for an agent with a mind.
func (a *Automaton) Knows(id string) (box *scene.Box, remembered bool) {
	return a.agent.Inspect().Knows(id)
}

// EachKnown goes through the bodies of a kind in that view. It is for an agent with a mind.
func (a *Automaton) EachKnown(kind string, each func(id string, box *scene.Box)) {
	a.agent.Inspect().EachKnown(kind, each)
}
