package chart

import (
	"cmp"
	"fmt"
	"strings"

	"understudy/internal/base/prose"
	"understudy/playback/procedure"
)

func stepCount(net *procedure.Net) string {
	count := 0
	for range net.AllSteps() {
		count++
	}
	return prose.Count(count, "step", "steps")
}

// after puts a lead before words, if there are any.
func after(lead, words string) string {
	if words == "" {
		return ""
	}
	return lead + words
}

// sensor tells what makes a step fire, and who may take it.
func sensor(step *procedure.Step) (phrases []string) {
	if step.Action != "" || step.Target != "" || len(step.By) > 0 {
		phrases = append(phrases, cmp.Or(step.Action, "?")+after(" → ", step.Target)+" · by "+cmp.Or(strings.Join(step.By, " or "), "anyone"))
	}
	if step.When != nil {
		phrases = append(phrases, "when "+step.When.Words()+after(", as seen by ", step.As))
	}
	switch {
	case step.Skip:
		return append(phrases, "skip")
	case phrases == nil:
		return []string{"automatic"}
	}
	return phrases
}

func continuum(next procedure.Continuum) string {
	switch next {
	case procedure.Same:
		return ""
	case procedure.Doer:
		return "only the doer may go on"
	case procedure.Others:
		return "only the others may go on"
	}
	return string(next) + " may go on"
}

func effects(step *procedure.Step) (phrases []string) {
	for _, e := range step.Effects {
		whom := e.Body + after(" with ", e.Having)
		switch {
		case e.Create != nil:
			phrases = append(phrases, "create "+e.Create.ID)
		case e.Remove:
			phrases = append(phrases, "remove "+e.Body)
		case e.State != "":
			phrases = append(phrases, "make "+e.Body+" "+e.State)
		case e.Order != nil:
			phrases = append(phrases, order(&e))
		}
		if len(e.Withdraw) > 0 {
			phrases = append(phrases, "withdraw "+strings.Join(e.Withdraw, ", ")+" from "+whom)
		}
		if len(e.Grant) > 0 {
			phrases = append(phrases, "grant "+strings.Join(e.Grant, ", ")+" to "+whom)
		}
	}
	return phrases
}

func order(e *procedure.Effect) string {
	where := e.Order.Target
	if at := e.Order.Place; at != nil && where == "" {
		where = fmt.Sprintf("(%.5g, %.5g, %.5g)", at.X, at.Y, at.Z)
	}
	if e.Order.Speed > 0 {
		return "move " + e.Body + " to " + where
	}
	return "have " + e.Body + " do " + e.Order.Do.String() + after(" → ", where)
}

// sortOf names a step's sensor. One that waits for an action may have a condition too.
func sortOf(step *procedure.Step) string {
	switch {
	case step.Action != "":
		return "action"
	case step.When != nil:
		return "condition"
	case step.Skip:
		return "skip"
	}
	return "automatic"
}

// cast tells of the roles, and of what each actor begins with.
func cast(p *procedure.Procedure) (roles, actors []string) {
	for _, role := range p.Roles {
		roles = append(roles, role.Name+": "+cmp.Or(strings.Join(role.Assignments, ", "), "no assignment"))
	}
	for _, actor := range p.Actors {
		actors = append(actors, actor.ID+": "+cmp.Or(strings.Join(actor.Has, ", "), "no assignment"))
	}
	return roles, actors
}
