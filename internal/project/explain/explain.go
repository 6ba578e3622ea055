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

// Reason tells what an agent does, with its whole movement, and why each tooth of the comb made it. The comb may be nil.
func Reason(decision condnet.Decision, comb *combs.Comb) string {
	return told(decision, comb, func(part condnet.Decision) string {
		if m := part.Movement(); m != nil {
			return strings.TrimSuffix(m.Words()+" + "+part.Action(), " + ")
		}
		return part.Action()
	})
}

// Caption is Reason with only a word or two for the movement, so that it fits under a picture.
func Caption(decision condnet.Decision, comb *combs.Comb) string { return told(decision, comb, brief) }

// told has a clause for each cause, with what is done for it. What has no cause comes last, so that it is not taken for another's.
func told(decision condnet.Decision, comb *combs.Comb, words func(condnet.Decision) string) string {
	var causes []string
	parts := map[string]*condnet.Decision{}
	partOf := func(tooth string) *condnet.Decision {
		cause := because(tooth, decision.Phase, comb)
		if parts[cause] == nil {
			parts[cause], causes = &condnet.Decision{}, append(causes, cause)
		}
		return parts[cause]
	}
	if decision.Movement() != nil {
		partOf(decision.Motion.Tooth).Motion = decision.Motion
	}
	for _, act := range decision.Acts {
		part := partOf(act.Tooth)
		part.Acts = append(part.Acts, act)
	}
	if at := slices.Index(causes, ""); at >= 0 {
		causes = append(slices.Delete(causes, at, at+1), "")
	}
	var clauses []string
	for _, cause := range causes {
		clauses = append(clauses, words(*parts[cause])+cause)
	}
	return cmp.Or(strings.Join(clauses, render.ClauseBreak), "do nothing")
}

func brief(decision condnet.Decision) string { return strings.ReplaceAll(decision.Brief(), "+", " + ") }

func because(id, phase string, comb *combs.Comb) string {
	if comb == nil {
		return ""
	}
	switch tooth := comb.Tooth(id); {
	case tooth == nil:
		return ""
	case tooth.When.String() != "true":
		return ", because " + tooth.When.Words()
	case phase != "":
		return ", in the phase " + combs.PhaseWords(phase)
	default:
		return ", as part of “" + tooth.Name + "”"
	}
}
