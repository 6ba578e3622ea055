package session

import (
	"slices"
	"strings"

	"understudy/condnet"
	"understudy/condnet/combs"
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
	Tint             Tint
	New              bool // it came with the lesson that is not yet kept
	Acting           bool

	Group, Within string // that it is inherited from, and the activity that it belongs to
	Foreign       bool   // the agent is not of its group
	Priority      int
	Works         bool              // the comb has workframes, and so its teeth have their states
	Work          condnet.WorkState // empty until the scene plays
}

func (s *Session) teeth() Comb {
	words, comb := Comb{Kind: s.kind().Name, Verdict: s.verdict()}, s.comb()
	if comb == nil {
		return words
	}
	words.Source = comb
	ranked := comb.Ranked().Teeth
	works := slices.ContainsFunc(ranked,
		func(t combs.Tooth) bool { return t.Resumes || t.Priority != 0 || t.Within != "" || t.Detects != nil })
	var states map[string]condnet.WorkState
	if works {
		states = s.workStates()
	}
	for i := range ranked {
		tooth := &ranked[i]
		words.Teeth = append(words.Teeth, Tooth{Name: tooth.Name, When: situationOf(*tooth), Then: tooth.Reaction(),
			ID: tooth.ID, From: tooth.From, Pinned: tooth.Pinned, Pauses: s.PausesWhenToothFires(tooth.ID),
			Tint: s.tintOf(tooth.Do), New: !has(s.project.Combs[comb.Kind], tooth), Acting: s.acts(tooth.ID),
			Group: tooth.Group, Within: tooth.Within, Priority: tooth.Priority, Work: states[tooth.ID], Works: works,
			Foreign: !s.inGroup(tooth.Group)})
	}
	fallback := Tooth{Name: "otherwise", Then: comb.Default(), Tint: s.tintOf(comb.Otherwise), Acting: s.acts("")}
	if len(comb.Teeth) == 0 {
		fallback.Name = "always"
	}
	words.Teeth = append(words.Teeth, fallback)
	var thresholds []string
	for _, threshold := range comb.Thresholds {
		thresholds = append(thresholds, threshold.String())
	}
	words.Thresholds = strings.Join(thresholds, ", ")
	return words
}

// situationOf leaves out the tooth's group and activity, which its card tells apart. It is empty for a workframe with no stimulus.
func situationOf(tooth combs.Tooth) string {
	if len(tooth.In) == 0 && tooth.When.String() == "true" && (tooth.Workframe || tooth.Group+tooth.Within != "") {
		return ""
	}
	tooth.Group, tooth.Within = "", ""
	return tooth.Situation()
}

func (s *Session) workStates() map[string]condnet.WorkState {
	r, states := s.run, map[string]condnet.WorkState{}
	if automaton, _ := r.Behaviour(r.agent); automaton != nil && r.activity != Ready && r.activity != Recording {
		for _, work := range automaton.Work(nil) {
			states[work.Tooth] = work.State
		}
	}
	return states
}

func (s *Session) acts(tooth string) bool {
	r := s.run
	_, decided := r.Behaviour(r.agent)
	return r.activity != Ready && r.activity != Recording &&
		slices.ContainsFunc(decided.Acts, func(act condnet.Act) bool { return act.Tooth == tooth })
}

// has reports whether a comb, which may be nil, has a tooth that reads the same.
func has(comb *combs.Comb, tooth *combs.Tooth) bool {
	return comb != nil && slices.ContainsFunc(comb.Teeth, func(other combs.Tooth) bool {
		return other.When.Words() == tooth.When.Words() && other.Reaction() == tooth.Reaction()
	})
}
