package procedure

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

	"understudy/internal/base/diag"
	"understudy/internal/base/prose"
	"understudy/xstl"
)

func (g *Program) checkStep(step *Step) error {
	ofTheDoer := func(word string) bool { return word == string(Doer) || word == string(Others) }
	needsDoer := len(step.By) > 0 || step.Target != "" || ofTheDoer(string(step.Next)) ||
		slices.ContainsFunc(step.Effects, func(e Effect) bool { return ofTheDoer(e.Body) })
	switch {
	case len(step.From) == 0:
		return g.fault(step, "takes no token, so it could fire without end", `Name a place that it comes "from".`)
	case step.Action == "" && needsDoer:
		return g.fault(step, "speaks of the actor who takes it, but has no action", `Give it an "action".`)
	case step.Skip && (step.Action != "" || step.When != nil):
		return g.fault(step, "is a way round other steps, so it cannot have a sensor", `Remove "skip", or its action and condition.`)
	case step.Next != Same && !slices.Contains(groups, string(step.Next)):
		return g.fault(step, fmt.Sprintf("lets %q go on", step.Next), prose.Suggest(string(step.Next), groups, "Use doer, others or anyone."))
	}
	for _, effect := range step.Effects {
		if effect.Remove && (g.actor(effect.Body) >= 0 || ofTheDoer(effect.Body)) {
			return g.fault(step, "removes an actor", "Withdraw the actor's assignments instead.")
		}
	}
	return nil
}

func (g *Program) addSensor(e *event) (err error) {
	if e.by, err = g.assigned(e.Step, e.By); err != nil || e.When == nil {
		return err
	}
	e.stimuli = new(xstl.Stimuli)
	if e.begins, err = e.stimuli.Add(e.When, nil); err == nil {
		e.lingers, err = e.stimuli.AddLoosened(e.When, nil, xstl.Margin{Metres: e.Margin})
	}
	if fault := (*diag.Error)(nil); errors.As(err, &fault) {
		return g.fault(e.Step, "cannot sense its condition: "+fault.Cause, fault.Remedy)
	}
	return err
}

func (g *Program) addChanges(e *event) error {
	for _, effect := range e.Effects {
		if len(effect.Grant)+len(effect.Withdraw) == 0 {
			continue
		}
		if g.actor(effect.Body) < 0 && !slices.Contains(groups, effect.Body) {
			return g.fault(e.Step, fmt.Sprintf("changes the assignments of %q, who is not an actor", effect.Body),
				prose.Suggest(effect.Body, append(g.ids(g.everyone), groups...), "Name an actor, or doer, others or anyone."))
		}
		c := change{whom: effect.Body}
		var faults [3]error
		c.granted, faults[0] = g.assigned(e.Step, effect.Grant)
		c.withdrawn, faults[1] = g.assigned(e.Step, effect.Withdraw)
		if effect.Having != "" {
			c.having, faults[2] = g.assigned(e.Step, []string{effect.Having})
		}
		if err := cmp.Or(faults[:]...); err != nil {
			return err
		}
		e.changes = append(e.changes, c)
	}
	return nil
}

func (g *Program) ids(actors set) (ids []string) {
	for i, actor := range g.source.Actors {
		if actors.has(i) {
			ids = append(ids, actor.ID)
		}
	}
	return ids
}

func (g *Program) names(assignments set) (names []string) {
	for i, name := range g.assignments {
		if assignments.has(i) {
			names = append(names, name)
		}
	}
	return names
}

// group returns the actors that a word stands for, in a step that the doer takes.
func (g *Program) group(word string, doer int) set {
	switch Continuum(word) {
	case Doer:
		return only(doer)
	case Others:
		return g.everyone &^ only(doer)
	case Anyone:
		return g.everyone
	}
	return only(g.actor(word))
}
