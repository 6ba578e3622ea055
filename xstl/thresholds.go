package xstl

import (
	"fmt"
	"slices"
	"strings"

	"understudy/internal/base/diag"
	"understudy/internal/base/prose"
	"understudy/xstl/internal/core"
	"understudy/xstl/internal/syntax"
)

// A Threshold is an agent's own measure of a word such as near.
type Threshold struct {
	Name  string
	Value float64
	Unit  string // "m", "s", "m/s", or none; for a parameter also "body" or "route"
	For   string // the kind of subject that it applies to, or empty for all

	// Parameter lets each instance set it, in its variable of the same name. Value is then the default.
	Parameter bool
	UpTo      float64 // if not zero, each instance draws its default from between Value and this
}

// Thresholds are an agent's. A name that they lack has its default value.
type Thresholds []Threshold

// DefaultThresholds lists those that the vocabulary uses, with the values that suit a car in a town.
func DefaultThresholds() Thresholds {
	return Thresholds{
		{Name: "near", Value: 10, Unit: "m"}, {Name: "medium", Value: 25, Unit: "m"}, {Name: "far", Value: 60, Unit: "m"},
		{Name: "path", Value: 1.5, Unit: "m"},
		{Name: "soon", Value: 2, Unit: "s"}, {Name: "late", Value: 5, Unit: "s"},
		{Name: "still", Value: 0.5, Unit: "m/s"}, {Name: "slow", Value: 1, Unit: "m/s"}, {Name: "fast", Value: 8, Unit: "m/s"},
	}
}

// ParseThreshold reads "near 10 m", "near 6 m for pedestrian" or "parameter post body".
func ParseThreshold(text string) (Threshold, error) {
	setting, err := syntax.ParseSetting(text)
	if err == nil {
		err = checkSetting(&setting)
	}
	if err != nil {
		return Threshold{}, quoting(text, err)
	}
	return Threshold(setting), nil
}

// checkSetting gives a standard threshold its unit, or refuses another.
func checkSetting(setting *syntax.Setting) error {
	for _, standard := range DefaultThresholds() {
		if standard.Name != setting.Name {
			continue
		}
		if setting.Unit != "" && setting.Unit != standard.Unit || setting.Value < 0 {
			return &diag.Error{Cause: fmt.Sprintf("%s must be in %s, and not below zero", standard.Name, standard.Unit),
				Remedy: fmt.Sprintf("Write it as in: %v.", standard)}
		}
		setting.Unit = standard.Unit
	}
	return nil
}

func (t Threshold) String() string { return syntax.Setting(t).Text(" ") }

// Words tells the threshold by the words that it gives a meaning to, as in: “near” is within 10 m.
func (t Threshold) Words() string {
	amount := syntax.Quantity(t.Value, t.Unit)
	switch {
	case syntax.Setting(t).IsName():
		amount = "a " + t.Unit
	case t.UpTo != 0:
		amount += " to " + syntax.Quantity(t.UpTo, t.Unit)
	case t.Name == "fast":
		amount += " or more"
	case t.Name == "still", t.Name == "slow":
		amount = "up to " + amount
	case slices.ContainsFunc(DefaultThresholds(), func(standard Threshold) bool { return standard.Name == t.Name }):
		amount = "within " + amount
	}
	if t.For != "" {
		amount += " for " + prose.Article(t.For) + t.For
	}
	return syntax.QuotedThreshold(t.Name) + " is " + amount
}

// Label names the threshold by the words of a card that use it.
func (t Threshold) Label() string { return strings.Join(syntax.ThresholdWords(t.Name), ", ") }

// Value returns the named threshold for subjects of a kind, or for any subject if the kind is empty.
// It is zero if there is no such threshold.
func (ts Thresholds) Value(name, kind string) float64 {
	settings := ts.settings()
	for _, wanted := range []string{kind, ""} {
		if i := slices.IndexFunc(settings, func(s syntax.Setting) bool { return s.Name == name && s.For == wanted }); i >= 0 {
			return settings[i].Value
		}
	}
	return 0
}

// settings lists the thresholds and then the defaults.
func (ts Thresholds) settings() []syntax.Setting {
	var settings []syntax.Setting
	for _, t := range slices.Concat(ts, DefaultThresholds()) {
		settings = append(settings, syntax.Setting(t))
	}
	return settings
}

// table lists the settings' values, with a range's middle for its value, and those of them that are parameters.
func table(settings []syntax.Setting) (values []float64, parameters []core.Parameter) {
	for i, setting := range settings {
		values = append(values, setting.Value)
		if setting.UpTo != 0 {
			values[i] = (setting.Value + setting.UpTo) / 2
		}
		if setting.Parameter {
			parameters = append(parameters, core.Parameter{Slot: i, Name: setting.Name})
		}
	}
	return values, parameters
}
