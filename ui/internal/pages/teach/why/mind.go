package why

import (
	"cmp"
	"slices"
	"strings"

	"understudy/condnet"
	"understudy/condnet/combs"
	"understudy/scene"
	"understudy/xstl/explain"
)

// workReason tells of what only groups and workframes can do. The standing is empty for anything else.
func (e *examiner) workReason(t *combs.Tooth, s condnet.Standing) (standing, words string) {
	var work condnet.Work
	if at := slices.IndexFunc(e.work, func(w condnet.Work) bool { return w.Tooth == t.ID }); at >= 0 {
		work = e.work[at]
	}
	rival := "another tooth"
	if len(s.Rivals) > 0 {
		rival = e.names(s.Rivals)
	}
	switch {
	case work.State == condnet.AtImpasse:
		return AtImpasse, "It is set aside for as long as " + impasses(t) + ", and then goes on where it stopped."
	case work.State == condnet.Working && work.Activity != "":
		return Working, "It performs the activity “" + work.Activity + "”, whose teeth compete."
	case work.State == condnet.Interrupted && t.Resumes:
		return Interrupted, "It has begun, and goes on where it stopped once " + rival + " lets it."
	case work.State == condnet.Available && (t.Workframe || t.Priority != 0) && len(s.Rivals) > 0:
		return Available, "It could begin, and waits for " + rival + "."
	case s.Engaged:
	case !e.InGroup(t.Group):
		return OutOfGroup, "It belongs to the group " + t.Group + ", and “" + e.Agent + "” is not a member."
	case t.Within != "" && !slices.ContainsFunc(e.work, func(w condnet.Work) bool { return w.Activity == t.Within }):
		return OutOfActivity, "It works only within the activity “" + t.Within + "”, which no tooth performs now."
	}
	return "", ""
}

func impasses(t *combs.Tooth) string {
	var texts []string
	for _, d := range t.Detects {
		if d.Then == combs.Impasse {
			texts = append(texts, d.When.Words())
		}
	}
	return strings.Join(texts, ", or ")
}

// tellUnsensed tells of the bodies in a verdict that are only remembered, and of the nearest that the tooth would speak of if it were
// sensed.
func (e *examiner) tellUnsensed(t *combs.Tooth, v *Verdict) {
	if !e.Comb.Senses.Limited() || v.Standing == OutOfGroup || v.Standing == OutOfActivity {
		return
	}
	if kind, has := t.When.Subject(); has && v.Standing == NotSetOff && !strings.HasPrefix(kind, scene.LastSeen) {
		me, candidates := e.View.Body(e.Agent), e.View.OfKind(scene.BareKind(kind))
		candidates = slices.DeleteFunc(slices.Clone(candidates), func(body *scene.Seen) bool { return e.Unsensed(body.ID) == "" })
		if len(candidates) > 0 {
			nearest := slices.MinFunc(candidates, func(a, b *scene.Seen) int { return cmp.Compare(me.Box.Gap(&a.Box), me.Box.Gap(&b.Box)) })
			if !slices.Contains(v.Bodies, nearest.ID) {
				v.Bodies = append(v.Bodies, nearest.ID)
			}
		}
	}
	var sentences []string
	for _, id := range v.Bodies {
		if why := e.Unsensed(id); why != "" && e.Own().Body(id) != nil {
			sentences = append(sentences, "“"+id+"” is only remembered, as it is "+why+".")
		} else if why != "" {
			sentences = append(sentences, "“"+id+"” is not sensed, as it is "+why+".")
		}
	}
	v.Unsensed = strings.Join(sentences, " ")
}

// limitToSenses rewords what the checks say of the whole scene, as they have seen only the agent's view of it.
func (e *examiner) limitToSenses(checks []explain.Check) {
	for i := 0; i < len(checks) && e.Comb.Senses.Limited(); i++ {
		findings := strings.Split(checks[i].Found, "; ")
		for j, finding := range findings {
			if absence, absent := strings.CutSuffix(finding, " in the scene"); absent && strings.Contains(absence, scene.LastSeen) {
				findings[j] = absence
			} else if absent {
				findings[j] = absence + " that it senses"
			}
		}
		checks[i].Found = strings.Join(findings, "; ")
	}
}
