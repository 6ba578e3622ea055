package session

import (
	"slices"
	"strings"

	"understudy/condnet"
)

// A Comb is the trainee's behaviour in words.
type Comb struct {
	Kind       string
	Teeth      []Tooth // the most urgent first, and last what it does otherwise; none if it has no behaviour
	Thresholds string
	Verdict    Verdict
}

// A Tooth is a stimulus and a reaction. What the agent does otherwise has no stimulus.
type Tooth struct {
	Name, When, XSTL, Then string
	Tint                   Tint
	New                    bool // it came with the lesson that is not yet kept
	Acting                 bool
}

func (s *Session) teeth() Comb {
	words, comb := Comb{Kind: s.kind().Name, Verdict: s.verdict()}, s.comb()
	if comb == nil {
		return words
	}
	for i := range comb.Teeth {
		tooth := &comb.Teeth[i]
		formula := tooth.When
		if filled, err := formula.Filled(comb.Thresholds); err == nil {
			formula = filled
		}
		words.Teeth = append(words.Teeth, Tooth{Name: tooth.Name, When: tooth.When.Words(), XSTL: formula.String(), Then: tooth.Reaction(),
			Tint: s.tintOf(tooth.Do), New: !has(s.project.Combs[comb.Kind], tooth), Acting: s.acts(tooth.ID)})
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

func (s *Session) acts(tooth string) bool {
	r := s.run
	return r.activity == Playing && slices.ContainsFunc(r.Decision(r.agent).Acts, func(act condnet.Act) bool { return act.Tooth == tooth })
}

// has reports whether a comb, which may be nil, has a tooth that reads the same.
func has(comb *condnet.Comb, tooth *condnet.Tooth) bool {
	return comb != nil && slices.ContainsFunc(comb.Teeth, func(other condnet.Tooth) bool {
		return other.When.Words() == tooth.When.Words() && other.Reaction() == tooth.Reaction()
	})
}
