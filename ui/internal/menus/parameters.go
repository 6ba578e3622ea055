package menus

import (
	"fmt"
	"regexp"
	"slices"

	"understudy/condnet/combs"
	"understudy/xstl"
)

// parameterNames are the first names of new parameters, by unit.
var parameterNames = map[string]string{"m": "reach", "s": "patience", "m/s": "pace", "": "limit"}

var barePattern = regexp.MustCompile(`^[\pL_][\pL\pN_]*$`)

// A parameterMenu offers the parameters that a comb has, and new ones.
type parameterMenu struct{ scope }

func (f parameterMenu) parameters(unit string) []string {
	return thresholdsIn(slices.DeleteFunc(slices.Clone(f.comb.Thresholds), func(t xstl.Threshold) bool { return !t.Parameter }), unit)
}

func (f parameterMenu) isThreshold(name string) bool {
	return slices.ContainsFunc(measures(f).allThresholds(), func(t xstl.Threshold) bool { return t.Name == name })
}

// newParameters offers to declare a parameter and to use it: one of the kind's variables or, for a number, a new one with the given value.
func (f parameterMenu) newParameters(unit string, value float64, use func(name string) Change) (items []Item) {
	offer := func(label, name string, value float64) {
		used := use(name)
		items = append(items, Item{Label: label, Change: Change{used.Name, func(comb *combs.Comb) error {
			comb.Thresholds = append(comb.Thresholds, xstl.Threshold{Name: name, Value: value, Unit: unit, Parameter: true})
			return used.Apply(comb)
		}}})
	}
	sort := unit
	if stem, isNumber := parameterNames[unit]; isNumber {
		name := stem
		for n := 2; f.isThreshold(name) || f.hasVariable(name); n++ {
			name = fmt.Sprint(stem, n)
		}
		sort = "number"
		offer("its own “"+name+"”, a new parameter", name, value)
	}
	for _, name := range f.kind.VariablesHolding(sort) {
		if start, has := f.kind.Variables.Start[name]; barePattern.MatchString(name) && !f.isThreshold(name) {
			if !has {
				start.Number = value
			}
			offer("its own “"+name+"”", name, start.Number)
		}
	}
	return items
}

func (f parameterMenu) hasVariable(name string) bool {
	return slices.ContainsFunc([]string{"number", "word", "body", "route"},
		func(sort string) bool { return slices.Contains(f.kind.VariablesHolding(sort), name) })
}

// parameterItems make a measure a parameter, with or without a range, or a plain one again.
func (f parameterMenu) parameterItems(t xstl.Threshold) []Item {
	item := func(label string, parameter bool, upTo float64) Item {
		changed := t
		changed.Parameter, changed.UpTo = parameter, upTo
		checked := t.Parameter == parameter && (t.UpTo == 0) == (upTo == 0)
		if checked {
			changed = t
		}
		return Item{Label: label, Checked: checked, Change: setThreshold(changed)}
	}
	return []Item{item("The same for every "+f.kind.Name, false, 0), item("A parameter: each can have its own", true, 0),
		item("A parameter: each draws from a range", true, max(2*t.Value, t.Value+1))}
}
