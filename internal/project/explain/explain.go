package explain

import (
	"understudy/condnet"
	"understudy/condnet/combs"
	"understudy/internal/drawing/render"
)

// Decision adds an agent's action to an overlay, and a line to each body that caused it.
func Decision(overlay *render.Overlay, agent string, decision condnet.Decision) {
	if overlay.Labels == nil {
		overlay.Labels = map[string]string{}
	}
	overlay.Labels[agent] = decision.Action()
	for _, act := range decision.Acts {
		cause := render.Cause{Agent: agent, Body: act.Target}
		if act.Unseen != "" && act.HasPlace {
			cause.Body, cause.Unseen, cause.Place = act.Unseen, true, act.Place
		}
		overlay.Causes = append(overlay.Causes, cause)
	}
}

// Reason tells what an agent does and, if a tooth of the comb made it, why. The comb may be nil.
func Reason(decision condnet.Decision, comb *combs.Comb) string {
	if len(decision.Acts) == 0 {
		return "do nothing"
	}
	if comb != nil {
		if tooth := comb.Tooth(decision.Acts[0].Tooth); tooth != nil {
			if tooth.When.String() == "true" && decision.Phase != "" {
				return decision.Action() + ", in the phase " + combs.PhaseWords(decision.Phase)
			}
			if tooth.When.String() == "true" {
				return decision.Action() + ", as part of “" + tooth.Name + "”"
			}
			return decision.Action() + ", because " + tooth.When.Words()
		}
	}
	return decision.Action()
}
