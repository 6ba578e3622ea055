package drive

import (
	"fmt"
	"maps"
	"slices"

	"understudy/condnet"
	"understudy/condnet/combs"
	"understudy/internal/base/prose"
	"understudy/scene"
)

// Each agent has its own observer, because a game may show each one different bodies.
type agent struct {
	observer   scene.Observer
	automaton  *condnet.Automaton
	now        scene.Time
	parameters map[string]scene.Value
	begun      []string // the external actions that it has ever begun
	lastRun    int
	load       load // of its latest frame
}

func (a *agent) step(comb *combs.Comb, r *request, frame *scene.Frame, me *scene.Body) (decision condnet.Decision, err error) {
	parameters, err := a.parametersAfter(comb, r)
	if err != nil {
		return decision, err
	}
	for name, value := range parameters {
		if _, has := me.Vars[name]; !has {
			me.Vars[name] = value
		}
	}
	for i, result := range slices.Concat(r.Done, r.Failed) {
		outcome, err := a.outcomeOf(comb, result)
		if err != nil {
			return decision, err
		}
		outcome.Failed = i >= len(r.Done)
		me.Outcomes = append(me.Outcomes, outcome)
	}
	if r.Phase != "" {
		if err := a.automaton.SetPhase(r.Phase); err != nil {
			return decision, err
		}
	}
	for i := range r.Bodies {
		if r.Bodies[i].Hidden {
			frame.Bodies[i].HiddenFrom = me.ID
		}
	}
	if decision, err = a.automaton.Step(a.observer.Observe(frame)); err != nil {
		return decision, err
	}
	a.now, a.parameters = frame.Time, parameters
	for _, act := range decision.Acts {
		a.lastRun = max(a.lastRun, act.Run)
		if act.External && !slices.Contains(a.begun, act.Action) {
			a.begun = append(a.begun, act.Action)
		}
	}
	return decision, nil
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
func (a *agent) outcomeOf(comb *combs.Comb, result any) (scene.Outcome, error) {
	switch named := result.(type) {
	case string:
		if slices.Contains(a.begun, named) {
			return scene.Outcome{Action: named}, nil
		} else if slices.Contains(comb.External, named) {
			return scene.Outcome{},
				fmt.Errorf(`there is a result for %q, which never began; report an action after an answer has listed it with "status":"begin"`, named)
		}
		return scene.Outcome{}, fmt.Errorf("there is a result for %q, which never began as an external action. %s", named,
			prose.Suggest(named, comb.External, `Report only the actions on the comb's "external" line`))
	case float64:
		if run := int(named); float64(run) == named && run >= 1 && run <= a.lastRun {
			return scene.Outcome{Run: run}, nil
		}
	}
	return scene.Outcome{},
		fmt.Errorf(`there is a result for %v, but no action with that id ever began; give an action's name, or its "id" from an answer`, result)
}
