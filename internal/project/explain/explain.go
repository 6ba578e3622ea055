package explain

import (
	"cmp"
	"strings"

	"understudy/condnet"
	"understudy/condnet/combs"
	"understudy/internal/drawing/render"
)

// Decision adds an agent's action to an overlay, and a line to each body that caused it.
func Decision(overlay *render.Overlay, agent string, decision condnet.Decision) {
	if overlay.Labels == nil {
		overlay.Labels = map[string]string{}
	}
	overlay.Labels[agent] = Doing(decision)
	if m := decision.Motion; m != nil && m.Body != "" {
		overlay.Causes = append(overlay.Causes, render.Cause{Agent: agent, Body: m.Body})
	}
	for _, act := range decision.Acts {
		cause := render.Cause{Agent: agent, Body: act.Target}
		if act.Unseen != "" && act.HasPlace {
			cause.Body, cause.Unseen, cause.Place = act.Unseen, true, act.Place
		}
		overlay.Causes = append(overlay.Causes, cause)
	}
}

// Doing tells a decision in few words: the verb of its movement, and its actions.
func Doing(decision condnet.Decision) string {
	if decision.Motion == nil {
		return decision.Action()
	}
	return withActions(combs.VerbNamed(decision.Motion.Movement.Verb).Short, decision)
}

func withActions(movement string, decision condnet.Decision) string {
	return strings.TrimSuffix(movement+" + "+decision.Action(), " + ")
}

// Reason tells what an agent does and, if a tooth of the comb made it, why. The comb may be nil.
func Reason(decision condnet.Decision, comb *combs.Comb) string {
	deed, cause := decision.Action(), ""
	if len(decision.Acts) > 0 {
		cause = decision.Acts[0].Tooth
	}
	if m := decision.Motion; m != nil {
		deed, cause = withActions(m.Movement.Words(), decision), cmp.Or(cause, m.Tooth)
	}
	if deed == "" {
		return "do nothing"
	}
	if comb == nil || comb.Tooth(cause) == nil {
		return deed
	}
	switch tooth := comb.Tooth(cause); {
	case tooth.When.String() != "true":
		return deed + ", because " + tooth.When.Words()
	case decision.Phase != "":
		return deed + ", in the phase " + combs.PhaseWords(decision.Phase)
	default:
		return deed + ", as part of “" + tooth.Name + "”"
	}
}
