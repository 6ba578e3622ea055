package condnet

import (
	"slices"

	"understudy/condnet/combs"
	"understudy/condnet/petri"
	"understudy/internal/base/lists"
	"understudy/runtime"
	"understudy/scene"
	"understudy/xstl"
)

// A Standing is how one tooth stood at the end of the last tick.
type Standing struct {
	Stimulated bool // its stimulus holds, for a body that it has not served if it acts once for each
	Engaged    bool
	Acting     bool         // one of its modes has its channels
	Rivals     []string     // the ids of the other teeth that hold channels which it needs
	Spent      bool         // it waits for its stimulus to end, or rests
	Rest       scene.Time   // what is left of its cooldown
	Body       string       // the one that it has bound, while it is engaged
	Served     []string     // the bodies that it has acted for, if it acts once for each
	Steps      []combs.Mode // that its modes perform now
}

// Standing tells of the tooth with the given id, or of "otherwise" if the id is empty.
func (a *Automaton) Standing(tooth string) (standing Standing) {
	marking, conditions := a.agent.Inspect().Marking(), a.net.Structure().Conditions
	var needed []string
	for c, info := range conditions {
		if info.Tooth != tooth {
			continue
		}
		switch marked := marking[c]; info.Part {
		case "on":
			standing.Stimulated = marked
		case "spent":
			standing.Spent = marked
		case "acting":
			needed, standing.Acting = append(needed, info.Channel), standing.Acting || marked
		}
	}
	for c, info := range conditions {
		if info.Role == petri.Acting && info.Tooth != tooth && info.Tooth != "" && marking[c] && slices.Contains(needed, info.Channel) {
			standing.Rivals = lists.AppendOnce(standing.Rivals, info.Tooth)
		}
	}
	if i := a.toothRow(tooth); i != none {
		bound, served := a.agent.Inspect().Bound(i)
		standing.Served, standing.Engaged = slices.Clone(served), marking[a.program.Teeth[i].Engaged]
		if standing.Engaged {
			standing.Body, standing.Spent = bound, false
		}
	}
	for i, mode := range a.program.Modes {
		if step := a.agent.Inspect().Step(i); step != none && conditions[mode.Conditions[0]].Tooth == tooth {
			standing.Steps = append(standing.Steps, a.net.Single(step))
		}
	}
	for i, t := range a.program.Timers {
		if standing.Spent && conditions[t.Condition].Place == (petri.Place{Tooth: tooth, Part: "rested"}) {
			standing.Rest = scene.Time(a.agent.Inspect().TimeLeft(i))
		}
	}
	return standing
}

// Thresholds gives the net's thresholds, with the number that this agent drew from each range.
func (a *Automaton) Thresholds() xstl.Thresholds {
	own := slices.Clone(a.net.Thresholds)
	for i, threshold := range own {
		if threshold.Parameter {
			own[i].Value, own[i].UpTo = a.agent.Inspect().Threshold(slices.Index(a.program.Thresholds, threshold.Row())), 0
		}
	}
	return own
}

// Marking copies the truth of each condition.
func (a *Automaton) Marking() []bool { return slices.Clone(a.agent.Inspect().Marking()) }

// Marked reports whether a condition is true.
func (a *Automaton) Marked(c petri.Condition) bool { return a.agent.Inspect().Marking()[c] }

// Engaged reports whether the tooth with the given id is engaged, though it may be pre-empted.
func (a *Automaton) Engaged(tooth string) bool {
	row := a.toothRow(tooth)
	return row != none && a.isEngaged(row)
}

func (a *Automaton) toothRow(id string) int {
	return slices.IndexFunc(a.program.Teeth, func(t runtime.Tooth) bool { return t.ID == id })
}

func (a *Automaton) isEngaged(row int) bool {
	return a.agent.Inspect().Marking()[a.program.Teeth[row].Engaged]
}

// Thoughts lists the beliefs that conclusions changed in the last tick.
func (a *Automaton) Thoughts() []runtime.Thought { return a.agent.Inspect().Thoughts() }
