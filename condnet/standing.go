package condnet

import (
	"slices"

	"understudy/scene"
	"understudy/xstl"
)

// A Standing is how one tooth stood at the end of the last tick.
type Standing struct {
	Stimulated bool // its stimulus holds, for a body that it has not served if it acts once for each
	Engaged    bool
	Acting     bool       // one of its modes has its channels
	Rivals     []string   // the ids of the other teeth that hold channels which it needs
	Spent      bool       // it waits for its stimulus to end, or rests
	Rest       scene.Time // what is left of its cooldown
	Body       string     // the one that it has bound, while it is engaged
	Served     []string   // the bodies that it has acted for, if it acts once for each
}

// Standing tells of the tooth with the given id, or of "otherwise" if the id is empty.
func (a *Automaton) Standing(tooth string) (standing Standing) {
	s, conditions := &a.state, a.net.structure.Conditions
	var needed []string
	for c, info := range conditions {
		if info.Tooth != tooth {
			continue
		}
		switch marked := s.Marking.has(Condition(c)); info.Part {
		case "on":
			standing.Stimulated = marked
		case "spent":
			standing.Spent = marked
		case "acting":
			needed, standing.Acting = append(needed, info.Channel), standing.Acting || marked
		}
	}
	for c, info := range conditions {
		if info.Role == Acting && info.Tooth != tooth && info.Tooth != "" && s.Marking.has(Condition(c)) && slices.Contains(needed, info.Channel) {
			standing.Rivals = appendOnce(standing.Rivals, info.Tooth)
		}
	}
	for i, f := range a.net.focuses {
		if conditions[f.engaged].Tooth != tooth {
			continue
		}
		standing.Served = slices.Clone(s.Attention[i].Served)
		if standing.Engaged = s.Marking.has(f.engaged); standing.Engaged {
			standing.Body, standing.Spent = s.Attention[i].ID, false
		}
	}
	for i, t := range a.net.timers {
		if standing.Spent && conditions[t.elapsed].Place == (Place{Tooth: tooth, Part: "rested"}) {
			standing.Rest = max(0, s.Timers[i]+t.duration-s.Now)
		}
	}
	return standing
}

// Thresholds gives the net's thresholds, with the number that this agent drew from each range.
func (a *Automaton) Thresholds() xstl.Thresholds {
	own := slices.Clone(a.net.thresholds)
	for i, parameter := range a.net.parameters {
		at := slices.Index(own, parameter)
		own[at].Value, own[at].UpTo = a.state.Defaults[i], 0
	}
	return own
}

// Marking copies the truth of each condition.
func (a *Automaton) Marking() []bool {
	marked := make([]bool, len(a.net.structure.Conditions))
	for c := range marked {
		marked[c] = a.Marked(Condition(c))
	}
	return marked
}
