package formats

import (
	"cmp"
	"fmt"
	"slices"

	"understudy/condnet/combs"
	"understudy/condnet/internal/world"
	"understudy/scene"
	"understudy/xstl"
)

type jsonComb struct {
	Agent       string          `json:"agent"`
	Thresholds  []jsonThreshold `json:"thresholds"`
	Margin      *jsonMargin     `json:"margin,omitempty"`
	Definitions []string        `json:"definitions,omitempty"`
	Channels    []jsonChannel   `json:"channels"`
	External    []string        `json:"external,omitempty"`
	Phases      []string        `json:"phases,omitempty"`
	Rate        float64         `json:"rate,omitempty"`
	Teeth       []jsonTooth     `json:"teeth"`
	Otherwise   []jsonMode      `json:"otherwise"`
	jsonMind
}

type jsonThreshold struct {
	Name      string  `json:"name"`
	Value     float64 `json:"value"`
	Unit      string  `json:"unit,omitempty"`
	For       string  `json:"for,omitempty"`
	Parameter bool    `json:"parameter,omitempty"`
	UpTo      float64 `json:"up_to,omitempty"`
}

type jsonMargin struct {
	Share  float64 `json:"share"`
	Metres float64 `json:"metres"`
}

type jsonChannel struct {
	Name    string   `json:"name"`
	Actions []string `json:"actions,omitempty"`
}

type jsonTooth map[string]any

type jsonHold struct {
	Release  string       `json:"release"`
	Stimulus *JSONFormula `json:"stimulus,omitempty"`
	Seconds  float64      `json:"seconds,omitempty"`
}

type jsonMode struct {
	Form    string         `json:"form"`
	Text    string         `json:"text"`
	Percent float64        `json:"percent,omitempty"`
	Actions []string       `json:"actions,omitempty"`
	Move    *jsonMovement  `json:"movement,omitempty"`
	Channel string         `json:"channel,omitempty"`
	Seconds float64        `json:"seconds,omitempty"`
	Lasts   string         `json:"lasts,omitempty"`
	Until   *jsonGoal      `json:"until,omitempty"`
	At      *jsonReference `json:"at,omitempty"`
	With    []jsonArgument `json:"with,omitempty"`
	Parts   []jsonMode     `json:"parts,omitempty"`
	jsonActivity
}

type jsonGoal struct {
	Arrives bool         `json:"arrives,omitempty"`
	Within  float64      `json:"within,omitempty"`
	When    *JSONFormula `json:"when,omitempty"`
}

type jsonReference struct {
	Source string `json:"source"`
	Name   string `json:"name,omitempty"`
	Value  any    `json:"value,omitempty"`
}

type jsonArgument struct {
	Name  string         `json:"name"`
	Value *jsonReference `json:"value"`
}

var (
	forms = [...]string{combs.Single: "single", combs.Sequence: "sequence", combs.Loop: "loop", combs.Choice: "choice",
		combs.Attempt: "attempt"}
	sources = [...]string{combs.Literal: "literal", combs.Parameter: "parameter", combs.MyVariable: "my", combs.ItsVariable: "its",
		combs.There: "there", combs.Subject: "it"}
)

func (n *Net) jsonComb() (comb *jsonComb, err error) {
	c := n.comb
	comb = &jsonComb{Agent: c.Kind, Margin: marginOf(c.Margin), Definitions: c.Vocabulary.Added(), External: c.External, Phases: c.Phases,
		Rate: c.Rate, Teeth: []jsonTooth{}, Otherwise: modesOf(c.Otherwise), jsonMind: mindOf(c)}
	for _, name := range n.channels() {
		channel := jsonChannel{Name: name}
		if at := slices.IndexFunc(c.Channels, func(other combs.Channel) bool { return other.Name == name }); at >= 0 {
			channel.Actions = c.Channels[at].Actions
		}
		comb.Channels = append(comb.Channels, channel)
	}
	for _, t := range c.Teeth {
		comb.Teeth = append(comb.Teeth, toothOf(c, &t))
	}
	comb.Thresholds, err = n.thresholds()
	return comb, err
}

func toothOf(c *combs.Comb, t *combs.Tooth) jsonTooth {
	tooth := jsonTooth{"name": t.Name, "when": FormulaOf(c.Stimulus(t)), "do": modesOf(t.Do), "target": "nearest",
		"hold": jsonHold{combs.Releases[t.Hold.Release].JSON, FormulaOf(t.Hold.Stimulus), t.Hold.Time.Seconds()}}
	if t.First {
		tooth["target"] = "first"
	}
	var detects []jsonDetectable
	for _, d := range t.Detects {
		detects = append(detects, jsonDetectable{FormulaOf(d.When), conclusionsOf(d.Concludes...), d.Then.String()})
		tooth["detects"] = detects
	}
	for _, setting := range t.Settings() {
		if setting.JSON != "" {
			tooth[setting.JSON] = setting.Value(t)
		}
	}
	return tooth
}

// thresholds lists the comb's own, and then the standard ones that its teeth rely on.
func (n *Net) thresholds() ([]jsonThreshold, error) {
	all := slices.Clone(n.comb.Thresholds)
	teeth := slices.Clip(n.comb.Teeth)
	for _, rule := range n.comb.Rules {
		teeth = append(teeth, rule.AsTooth())
	}
	always, _ := xstl.Parse("true") // it reads
	teeth = append(teeth, combs.Tooth{Name: "otherwise", When: always, Do: n.comb.Otherwise})
	for i, t := range teeth {
		formulas := []*xstl.Formula{t.When}
		if i < len(n.comb.Teeth) {
			s := world.StimuliOf(n.comb, &t)
			formulas = slices.Concat(s.Detects, []*xstl.Formula{s.When, cmp.Or(s.Hold, s.When)})
		}
		kind, _ := t.When.Subject()
		for _, goal := range (combs.Mode{Parts: t.Do}).Formulas() {
			formulas = append(formulas, goal.About(kind))
		}
		for _, f := range formulas {
			used, err := f.Uses(n.comb.Thresholds)
			if err != nil {
				return nil, fmt.Errorf("tooth %q: %w", t.Name, err)
			}
			for _, standard := range xstl.DefaultThresholds() {
				isIt := func(other xstl.Threshold) bool { return other.Name == standard.Name }
				if slices.ContainsFunc(used, isIt) && !slices.ContainsFunc(all, func(own xstl.Threshold) bool { return isIt(own) && own.For == "" }) {
					all = append(all, standard)
				}
			}
		}
	}
	thresholds := make([]jsonThreshold, len(all))
	for i, t := range all {
		thresholds[i] = jsonThreshold{t.Name, t.Value, t.Unit, t.For, t.Parameter, t.UpTo}
	}
	return thresholds, nil
}

func marginOf(margin xstl.Margin) *jsonMargin {
	if margin == (xstl.Margin{}) {
		return nil
	}
	return &jsonMargin{margin.Share, margin.Metres}
}

func modesOf(modes []combs.Mode) []jsonMode {
	written := make([]jsonMode, len(modes))
	for i, m := range modes {
		written[i] = jsonMode{forms[m.Form], m.String(), m.Percent, scene.Split(m.Action), movementOf(m.Move), m.Channel, m.For.Seconds(),
			m.Lasts, goalOf(m.Until), referenceOf(m.At), argumentsOf(m), modesOf(m.Parts), activityOf(m)}
	}
	return written
}

func goalOf(goal combs.Goal) *jsonGoal {
	if !goal.IsSet() {
		return nil
	}
	return &jsonGoal{goal.Arrives, goal.Within, FormulaOf(goal.When)}
}

func argumentsOf(m combs.Mode) (arguments []jsonArgument) {
	for _, argument := range m.With {
		arguments = append(arguments, jsonArgument{argument.Name, referenceOf(argument.Reference)})
	}
	return arguments
}

func referenceOf(r combs.Reference) *jsonReference {
	switch {
	case r.Source == combs.NoSource:
		return nil
	case r.Source != combs.Literal:
		return &jsonReference{Source: sources[r.Source], Name: r.Name}
	case r.Value.Word != "":
		return &jsonReference{Source: sources[r.Source], Value: r.Value.Word}
	}
	return &jsonReference{Source: sources[r.Source], Value: r.Value.Number}
}
