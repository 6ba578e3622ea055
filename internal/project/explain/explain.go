package explain

import (
	"cmp"
	"slices"
	"strings"

	"understudy/condnet"
	"understudy/condnet/combs"
	"understudy/internal/drawing/render"
)

// Decision adds an agent's movement and action to an overlay, and a line to each body that those go by.
func Decision(overlay *render.Overlay, agent string, decision condnet.Decision) {
	if decision.Brief() == "" {
		return
	} else if overlay.Labels == nil {
		overlay.Labels = map[string]string{}
	}
	overlay.Labels[agent] = brief(decision)
	for _, act := range decision.Acts {
		cause := render.Cause{Agent: agent, Body: act.Target}
		if act.Unseen != "" && act.HasPlace {
			cause.Body, cause.Unseen, cause.Place = act.Unseen, true, act.Place
		}
		overlay.Causes = append(overlay.Causes, cause)
	}
	if motion := decision.Motion; motion != nil {
		for _, body := range [2]string{motion.Body, motion.Other} {
			if body != "" && !slices.ContainsFunc(decision.Acts, func(act condnet.Act) bool { return act.Unseen == body }) {
				overlay.Causes = append(overlay.Causes, render.Cause{Agent: agent, Body: body})
			}
		}
	}
}

// Reason tells what an agent does, with its whole movement, and why if a tooth of the comb made it. The comb may be nil.
func Reason(decision condnet.Decision, comb *combs.Comb) string {
	if m := decision.Movement(); m != nil {
		return strings.TrimSuffix(m.Words()+" + "+decision.Action(), " + ") + because(decision, comb)
	}
	return cmp.Or(decision.Action(), "do nothing") + because(decision, comb)
}

// Caption is Reason with only a word or two for the movement, so that it fits under a picture.
func Caption(decision condnet.Decision, comb *combs.Comb) string {
	return cmp.Or(brief(decision), "do nothing") + because(decision, comb)
}

func brief(decision condnet.Decision) string { return strings.ReplaceAll(decision.Brief(), "+", " + ") }

func because(decision condnet.Decision, comb *combs.Comb) string {
	if comb == nil {
		return ""
	}
	switch tooth := comb.Tooth(decision.FirstTooth()); {
	case tooth == nil:
		return ""
	case tooth.When.String() != "true":
		return ", because " + tooth.When.Words()
	case decision.Phase != "":
		return ", in the phase " + combs.PhaseWords(decision.Phase)
	default:
		return ", as part of “" + tooth.Name + "”"
	}
}
