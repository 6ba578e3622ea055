package drive

import (
	"fmt"
	"maps"
	"slices"

	"understudy/condnet"
	"understudy/condnet/combs"
	"understudy/internal/base/lists"
	"understudy/internal/base/prose"
	"understudy/runtime"
	"understudy/scene"
)

// A behaviour is the comb that the agents run.
type behaviour struct {
	comb *combs.Comb
	net  *condnet.Net
}

// Each agent has its own observer, because a game may show each one different bodies.
type agent struct {
	observer   scene.Observer
	automaton  *condnet.Automaton
	runs       *behaviour
	frame      *scene.Frame // its latest, as the game sent it; nil before the first
	heard      int          // how much news there had been by then
	parameters map[string]scene.Value
	begun      begun
	load       load // of its latest frame
}

// begun is what a game may report on.
type begun struct {
	actions []string // the external ones
	lastRun int
}

func (b *begun) add(run int, actions ...string) {
	b.lastRun = max(b.lastRun, run)
	for _, action := range actions {
		b.actions = lists.AppendOnce(b.actions, action)
	}
}

// listen puts what a line says to the agent on its body, or refuses the line. It changes nothing else.
// A report may be on an action of an earlier run.
func (a *agent) listen(comb *combs.Comb, r *request, me *scene.Body, earlier begun) (map[string]scene.Value, error) {
	parameters, err := a.parametersAfter(comb, r)
	if err != nil {
		return nil, err
	}
	for name, value := range parameters {
		if _, has := me.Vars[name]; !has {
			me.Vars[name] = value
		}
	}
	ever := begun{slices.Concat(earlier.actions, a.begun.actions), max(earlier.lastRun, a.begun.lastRun)}
	for i, result := range slices.Concat(r.Done, r.Failed) {
		outcome, err := ever.outcomeOf(comb, result)
		if err != nil {
			return nil, err
		}
		outcome.Failed = i >= len(r.Done)
		me.Outcomes = append(me.Outcomes, outcome)
	}
	if r.Phase != "" && !slices.Contains(comb.Phases, r.Phase) {
		return nil, combs.UnknownPhase(r.Phase, comb.Phases)
	}
	return parameters, nil
}

// step decides for the last of some frames, and claims targets in a scene that all the agents share.
func (a *agent) step(b *behaviour, r *request, frames []*scene.Frame, id string, claims *runtime.Scene) (condnet.Decision, error) {
	frame := frames[len(frames)-1]
	if a.runs != b {
		a.runs = b
		a.automaton.Load(b.net)
	}
	// One that spawns is reset here, and not within its step, so that it can begin its new life frozen.
	if r.Restart || a.frame != nil && frame.Body(id).Arrival == scene.Spawned {
		a.automaton.Reset()
	}
	if r.Rate != nil {
		a.automaton.SetRate(*r.Rate)
	}
	a.automaton.Freeze(r.Frozen)
	if r.Phase != "" {
		_ = a.automaton.SetPhase(r.Phase) // listen has found it
	}
	for i := range r.Bodies {
		if r.Bodies[i].Hidden {
			frame.Bodies[i].HiddenFrom = id
		}
	}
	var view *scene.View
	for _, each := range frames {
		view = a.observer.Observe(each)
	}
	view.ShareClaims(claims)
	decision, err := a.automaton.Step(view)
	for _, act := range decision.Acts {
		a.begun.add(act.Run)
		if act.External {
			a.begun.add(act.Run, act.Action)
		}
	}
	return decision, err
}

func (a *agent) parametersAfter(comb *combs.Comb, r *request) (map[string]scene.Value, error) {
	if len(r.Parameters) == 0 {
		return a.parameters, nil
	}
	var known []string
	for _, threshold := range comb.Thresholds {
		if threshold.Parameter {
			known = append(known, threshold.Name)
		}
	}
	for _, name := range slices.Sorted(maps.Keys(r.Parameters)) {
		if !slices.Contains(known, name) {
			return nil, fmt.Errorf("the comb has no parameter %q. %s", name, prose.Suggest(name, known, "Declare it there, or leave it out"))
		}
	}
	given, err := variablesOf(r.Parameters)
	parameters := map[string]scene.Value{}
	maps.Copy(parameters, a.parameters)
	maps.Copy(parameters, given)
	return parameters, err
}

// outcomeOf lets a result through for an action that has been cancelled, since the two may cross on the way.
func (b begun) outcomeOf(comb *combs.Comb, result any) (scene.Outcome, error) {
	switch named := result.(type) {
	case string:
		if slices.Contains(b.actions, named) {
			return scene.Outcome{Action: named}, nil
		} else if slices.Contains(comb.External, named) {
			return scene.Outcome{},
				fmt.Errorf(`there is a result for %q, which never began; report an action after an answer has listed it with "status":"begin"`, named)
		}
		return scene.Outcome{}, fmt.Errorf("there is a result for %q, which never began as an external action. %s", named,
			prose.Suggest(named, comb.External, `Report only the actions on the comb's "external" line`))
	case float64:
		if run := int(named); float64(run) == named && run >= 1 && run <= b.lastRun {
			return scene.Outcome{Run: run}, nil
		}
	}
	return scene.Outcome{},
		fmt.Errorf(`there is a result for %v, but no action with that id ever began; give an action's name, or its "id" from an answer`, result)
}
