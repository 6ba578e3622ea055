package teaching

import (
	"slices"
	"strings"

	"understudy/condnet"
	"understudy/condnet/combs"
	"understudy/internal/project"
	"understudy/scene"
	"understudy/ui/internal/session/stage"
)

// A Comb is the watched agent's behaviour in words.
type Comb struct {
	Kind       string
	Teeth      []Tooth // the most urgent first, and last what it does otherwise; none if it has no behaviour
	Thresholds string
	Verdict    Verdict
	Source     *combs.Comb // nil if it has no behaviour; do not change it
}

// A Tooth is a stimulus and a reaction. What the agent does otherwise has no stimulus.
type Tooth struct {
	Name, When, Then string
	ID               string // empty for what the agent does otherwise
	From             string // the included file that it stands in
	Pinned, Pauses   bool
	Tint             stage.Tint
	New, Changed     bool // by the lesson that is not yet kept
	Acting           bool

	Group, Within string // that it is inherited from, and the activity that it belongs to
	Foreign       bool   // the agent is not of its group
	Priority      int
	Works         bool              // the comb has workframes, and so its teeth have their states
	Work          condnet.WorkState // empty until the scene plays
}

// Cards describes the behaviour.
func (e *CombEditor) Cards() Comb {
	words, comb := Comb{Kind: e.stage.Run().Kind.Name, Verdict: e.lessons.Verdict()}, e.stage.Comb()
	if comb == nil {
		return words
	}
	words.Source = comb
	ranked, kept := comb.Ranked().Teeth, e.doc.Project().Combs[comb.Kind]
	works := slices.ContainsFunc(ranked,
		func(t combs.Tooth) bool { return t.Workframe || t.Priority != 0 || t.Within != "" || t.Detects != nil })
	var states map[string]condnet.WorkState
	if works {
		states = e.inspector.WorkStates()
	}
	for i := range ranked {
		tooth := &ranked[i]
		if !tooth.Workframe && states[tooth.ID] == condnet.Interrupted { // as a patrol is for much of its life
			states[tooth.ID] = condnet.Available
		}
		differs, existed := !has(kept, tooth), kept != nil && kept.Tooth(tooth.ID) != nil
		words.Teeth = append(words.Teeth, Tooth{Name: tooth.Name, When: situationOf(*tooth), Then: tooth.Reaction(),
			ID: tooth.ID, From: tooth.From, Pinned: tooth.Pinned, Pauses: e.stage.PausesWhenToothFires(tooth.ID),
			Tint: tintOf(e.stage.Run().Kind, tooth.Do), New: differs && !existed, Changed: differs && existed,
			Group: tooth.Group, Within: tooth.Within, Priority: tooth.Priority, Work: states[tooth.ID], Works: works,
			Foreign: !e.inspector.InGroup(tooth.Group), Acting: e.inspector.Acts(tooth.ID)})
	}
	fallback := Tooth{Name: "otherwise", Then: comb.Default(), Tint: tintOf(e.stage.Run().Kind, comb.Otherwise), Acting: e.inspector.Acts("")}
	if len(comb.Teeth) == 0 {
		fallback.Name = "always"
	}
	words.Teeth = append(words.Teeth, fallback)
	var thresholds []string
	for _, threshold := range comb.Thresholds {
		thresholds = append(thresholds, threshold.Words())
	}
	words.Thresholds = strings.Join(thresholds, "; ")
	return words
}

// tintOf is that of the actions on the timeline or, with none, that of the first movement.
func tintOf(kind *project.Kind, modes []combs.Mode) stage.Tint {
	all := combs.Mode{Parts: modes}
	if movements := all.Movements(); movements != nil && all.Actions() == nil {
		return stage.TintOfVerb(movements[0].Verb)
	}
	return stage.TintAmong(kind.Actions, scene.Join(all.Actions()...))
}

// situationOf leaves out the tooth's group and activity, which its card tells apart. It is empty for a workframe with no stimulus.
func situationOf(tooth combs.Tooth) string {
	if len(tooth.In) == 0 && tooth.When.String() == "true" && (tooth.Workframe || tooth.Group+tooth.Within != "") {
		return ""
	}
	tooth.Group, tooth.Within = "", ""
	return tooth.Situation()
}

// has reports whether a comb, which may be nil, has a tooth that reads the same.
func has(comb *combs.Comb, tooth *combs.Tooth) bool {
	return comb != nil && slices.ContainsFunc(comb.Teeth, func(other combs.Tooth) bool {
		return other.When.Words() == tooth.When.Words() && other.Reaction() == tooth.Reaction()
	})
}
