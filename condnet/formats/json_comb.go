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

type jsonTooth struct {
	ID         string       `json:"id"`
	Name       string       `json:"name"`
	Lesson     string       `json:"lesson,omitempty"`
	From       string       `json:"from,omitempty"`
	When       *JSONFormula `json:"when"`
	Do         []jsonMode   `json:"do"`
	Hold       jsonHold     `json:"hold"`
	Resume     bool         `json:"resume,omitempty"`
	Target     string       `json:"target"`
	OnceEach   bool         `json:"once_each,omitempty"`
	Cooldown   float64      `json:"cooldown,omitempty"`
	In         []string     `json:"in,omitempty"`
	Enter      string       `json:"enter,omitempty"`
	Afterwards string       `json:"afterwards,omitempty"`
	jsonWork
}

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
	Channel string         `json:"channel,omitempty"`
	Seconds float64        `json:"seconds,omitempty"`
	Lasts   string         `json:"lasts,omitempty"`
	At      *jsonReference `json:"at,omitempty"`
	With    []jsonArgument `json:"with,omitempty"`
	Parts   []jsonMode     `json:"parts,omitempty"`
	jsonActivity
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
	releases = [...]string{combs.WhenItEnds: "ends", combs.While: "while", combs.Until: "until", combs.After: "for",
		combs.Longer: "longer", combs.WhenDone: "done"}
	forms = [...]string{combs.Single: "single", combs.Sequence: "sequence", combs.Loop: "loop", combs.Choice: "choice",
		combs.Attempt: "attempt"}
	sources = [...]string{combs.Literal: "literal", combs.Parameter: "parameter", combs.MyVariable: "my", combs.ItsVariable: "its",
		combs.There: "there", combs.Subject: "it"}
)

func (n *Net) jsonComb() (comb *jsonComb, err error) {
	c := n.comb
	comb = &jsonComb{Agent: c.Kind, Margin: marginOf(c.Margin), Definitions: c.Vocabulary.Added(), External: c.External, Phases: c.Phases,
		Teeth: []jsonTooth{}, Otherwise: modesOf(c.Otherwise), jsonMind: mindOf(c)}
	for _, name := range n.channels() {
		channel := jsonChannel{Name: name}
		if at := slices.IndexFunc(c.Channels, func(other combs.Channel) bool { return other.Name == name }); at >= 0 {
			channel.Actions = c.Channels[at].Actions
		}
		comb.Channels = append(comb.Channels, channel)
	}
	for _, t := range c.Teeth {
		comb.Teeth = append(comb.Teeth, jsonTooth{t.ID, t.Name, t.Lesson, t.From, FormulaOf(c.Stimulus(&t)), modesOf(t.Do),
			jsonHold{releases[t.Hold.Release], FormulaOf(t.Hold.Stimulus), t.Hold.Time.Seconds()}, t.Resumes,
			cmp.Or(map[bool]string{true: "first"}[t.First], "nearest"), t.OnceEach, t.Cooldown.Seconds(), t.In, t.Enter, t.Afterwards, workOf(&t)})
	}
	comb.Thresholds, err = n.thresholds()
	return comb, err
}

// thresholds lists the comb's own, and then the standard ones that its teeth rely on.
func (n *Net) thresholds() ([]jsonThreshold, error) {
	all := slices.Clone(n.comb.Thresholds)
	teeth := slices.Clip(n.comb.Teeth)
	for _, rule := range n.comb.Rules {
		teeth = append(teeth, rule.AsTooth())
	}
	for i, t := range teeth {
		formulas := []*xstl.Formula{t.When}
		if i < len(n.comb.Teeth) {
			s := world.StimuliOf(n.comb, &t)
			formulas = append(s.Detects, s.When, cmp.Or(s.Hold, s.When))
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
		written[i] = jsonMode{forms[m.Form], m.String(), m.Percent, scene.Split(m.Action), m.Channel, m.For.Seconds(),
			m.Lasts, referenceOf(m.At), argumentsOf(m), modesOf(m.Parts), activityOf(m)}
	}
	return written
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
