package playback

import (
	"slices"

	"understudy/condnet"
)

// An agenda is the tasks that an actor has for its decision.
type agenda struct {
	settled  bool   // they are those of its behaviour's decision, and need no target
	cruising bool   // they also do no more than keep a speed and some states
	restate  bool   // they have changed since the actor's states were joined
	cruise   cruise // what they come to, if it is cruising

	tasks, spare []task
}

// A cruise spares carrying out the same tasks in every step.
type cruise struct {
	speed float64
	paced bool   // a task has set that
	moved bool   // there was a motion beside them
	mover string // its tooth, which decides the actions that yield to it
}

// cruisesWith reports whether its cruise holds beside a motion, which may be nil.
func (g *agenda) cruisesWith(m *condnet.Motion) bool {
	return g.cruising && g.cruise.moved == (m != nil) && (m == nil || m.Tooth == g.cruise.mover)
}

// plays reports whether its tasks are those of some acts.
func (g *agenda) plays(acts []condnet.Act) bool {
	same := len(acts) == len(g.tasks)
	for i := 0; same && i < len(acts); i++ {
		same = g.tasks[i].plays(&acts[i])
	}
	return same
}

// recast keeps the tasks that go on, and begins one for each other act.
func (g *agenda) recast(acts []condnet.Act, kind *Kind) {
	before := g.tasks
	g.tasks, g.spare = g.spare[:0], before
	for i := range acts {
		act := &acts[i]
		if old := slices.IndexFunc(before, func(t task) bool { return t.plays(act) }); old >= 0 {
			g.tasks = append(g.tasks, before[old])
			continue
		}
		if old := slices.IndexFunc(before, func(t task) bool { return t.changesHands(act) }); old >= 0 {
			before[old].run = act.Run
			g.tasks = append(g.tasks, before[old])
			continue
		}
		action, err := kind.Action(act.Action) // the error comes again when it is performed
		g.tasks = append(g.tasks, task{name: act.Action, run: act.Run, action: action,
			aimed: err == nil && (action.Aimed() || action.External && act.Target != "")})
	}
	g.restate = true
}

// onlyCruises reports whether carrying out its tasks again would come to the same, until it decides otherwise.
func (g *agenda) onlyCruises(acts []condnet.Act) bool {
	for i := range g.tasks {
		action := g.tasks[i].action
		verb := action.Effect.Verb
		if action.External || len(action.Changes)+len(acts[i].With) > 0 || verb != Reach && verb != SetState {
			return false
		}
	}
	return true
}
