package formats

import (
	"understudy/condnet/combs"
)

type jsonSenses struct {
	Sight   float64 `json:"sight"`
	Field   float64 `json:"field,omitempty"`
	Hearing float64 `json:"hearing"`
	Touch   float64 `json:"touch"`
	Memory  float64 `json:"memory"`
}

type jsonBelief struct {
	Name   string         `json:"name"`
	Starts *jsonReference `json:"starts,omitempty"`
	Fades  float64        `json:"fades,omitempty"`
}

type jsonConclusion struct {
	Belief *jsonReference `json:"belief"`
	Value  *jsonReference `json:"value"`
	Adds   int            `json:"adds,omitempty"`
}

type jsonRule struct {
	Name      string           `json:"name"`
	Within    string           `json:"within,omitempty"`
	When      *JSONFormula     `json:"when"`
	Concludes []jsonConclusion `json:"concludes"`
}

type jsonDetectable struct {
	When      *JSONFormula     `json:"when"`
	Concludes []jsonConclusion `json:"concludes,omitempty"`
	Then      string           `json:"then"`
}

// A jsonMind is part of a comb.
type jsonMind struct {
	Senses  *jsonSenses  `json:"senses,omitempty"`
	Beliefs []jsonBelief `json:"beliefs,omitempty"`
	Rules   []jsonRule   `json:"rules,omitempty"`
}

// A jsonActivity is part of a mode.
type jsonActivity struct {
	UpTo      float64         `json:"up_to,omitempty"`
	Activity  string          `json:"activity,omitempty"`
	Concludes *jsonConclusion `json:"concludes,omitempty"`
}

func mindOf(c *combs.Comb) (mind jsonMind) {
	if s := c.Senses; s.Limited() {
		mind.Senses = &jsonSenses{s.Sight, s.Field, s.Hearing, s.Touch, s.Memory.Seconds()}
	}
	for _, b := range c.Beliefs {
		belief := jsonBelief{Name: b.Name, Fades: b.Fades.Seconds()}
		if b.HasStart {
			belief.Starts = referenceOf(combs.Reference{Source: combs.Literal, Value: b.Start})
		}
		mind.Beliefs = append(mind.Beliefs, belief)
	}
	for _, r := range c.Rules {
		mind.Rules = append(mind.Rules, jsonRule{r.Name, r.Within, FormulaOf(c.Stimulus(new(r.AsTooth()))), conclusionsOf(r.Concludes...)})
	}
	return mind
}

func activityOf(m combs.Mode) jsonActivity {
	activity := jsonActivity{UpTo: m.UpTo.Seconds(), Activity: m.Activity}
	if m.Concludes != nil {
		activity.Concludes = &conclusionsOf(*m.Concludes)[0]
	}
	return activity
}

func conclusionsOf(conclusions ...combs.Conclusion) (written []jsonConclusion) {
	for _, c := range conclusions {
		written = append(written, jsonConclusion{referenceOf(c.Belief), referenceOf(c.Value), c.Adds})
	}
	return written
}
