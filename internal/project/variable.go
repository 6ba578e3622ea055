package project

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"math"
	"regexp"
	"slices"
	"strconv"

	"github.com/golang/geo/r1"

	"understudy/playback"
	"understudy/scene"
)

// What a variable can hold. Bodies and routes are words too.
const (
	aNumber = "number"
	aWord   = "word"
	aBody   = "body"
	aRoute  = "route"
)

// declared gives what each of some variables holds.
type declared map[string]string

func (d declared) names() []string { return slices.Sorted(maps.Keys(d)) }

// readVariables adds to some variables, or gives them other starting values. It changes neither argument.
func readVariables(n node, vars playback.Variables, holds declared) (playback.Variables, declared) {
	if !n.present() {
		return vars, holds
	}
	vars, holds = playback.Variables{Start: copyOf(vars.Start), Limits: copyOf(vars.Limits)}, copyOf(holds)
	for _, entry := range n.atMost(mostVariables, "variables").entries() {
		name, start, said := entry.asKey().word(), entry, ""
		if entry.isMapping() {
			entry.only("start", "min", "max", "holds")
			start, said = entry.get("start"), entry.get("holds").oneOf("sort of value", []string{aNumber, aWord, aBody, aRoute})
			if least, most := entry.get("min"), entry.get("max"); least.present() || most.present() {
				vars.Limits[name], said = r1.Interval{Lo: least.numberOr(-largest), Hi: most.numberOr(largest)}, cmp.Or(said, aNumber)
			}
		} else if entry.blank() {
			entry.fail(fmt.Sprintf("the variable %q has no starting value", name), `Give it one, or write "{holds: number}" or "{holds: body}".`)
		}
		if holds[name] = cmp.Or(holds[name], said, sortOf(start.text())); start.present() {
			vars.Start[name] = start.variable(name, holds[name], vars.Limits)
		} else if said == "" {
			entry.need("start", "100")
		}
		if limit, has := vars.Limits[name]; has && (limit.IsEmpty() || holds[name] != aNumber) {
			entry.fail(fmt.Sprintf("no value of %q lies between its min and its max", name),
				"Give limits only to a number, with the smaller as min.")
		}
	}
	return vars, holds
}

func copyOf[M ~map[string]V, V any](m M) M {
	other := M{}
	maps.Copy(other, m)
	return other
}

// YAML's own spellings. Without the dot, "nan" and "infinity" are words like any other.
var notFinite = regexp.MustCompile(`(?i)^[-+]?\.(inf|nan)$`)

// sortOf counts what is too large or not finite as a number, so that reading it fails.
func sortOf(text string) string {
	number, err := strconv.ParseFloat(text, 64)
	if err == nil && !math.IsNaN(number) && !math.IsInf(number, 0) || errors.Is(err, strconv.ErrRange) || notFinite.MatchString(text) {
		return aNumber
	}
	return aWord
}

// variable reads a value for a variable that holds a given sort.
func (n node) variable(name, holds string, limits map[string]r1.Interval) scene.Value {
	text := n.text()
	switch sort := sortOf(text); {
	case holds == aNumber && sort == aWord, holds == aWord && sort == aNumber:
		n.fail(fmt.Sprintf("the variable %q holds a %s, and %.40q is a %s", name, holds, text, sort),
			fmt.Sprintf("Write a %s, with no unit, or change the variable where it is declared.", holds))
	case holds == aNumber:
		number := n.number()
		if limit, has := limits[name]; has && !limit.IsEmpty() && !limit.Contains(number) {
			n.fail(fmt.Sprintf("%s is outside the limits of %q", text, name), fmt.Sprintf("Write a number from %g to %g.", limit.Lo, limit.Hi))
		}
		return scene.Value{Number: number}
	case text == "":
		n.fail(fmt.Sprintf("the variable %q is empty", name), "Write a word, such as none.")
	}
	return scene.Value{Word: text}
}

// readRoleVariables reads the starting values that one body has in place of its kind's.
func (c *casting) readRoleVariables(n node, kind *Kind) (vars map[string]scene.Value) {
	for _, entry := range n.entries() {
		holds := kind.holds[entry.name]
		switch holds {
		case "":
			entry.asKey().failUndeclared(fmt.Sprintf("the kind %q", kind.Name), entry.name, kind.holds)
		case aBody:
			c.bodyID(entry)
		case aRoute:
			oneKeyOf(entry, "route", c.lanes)
		}
		if vars == nil {
			vars = map[string]scene.Value{}
		}
		vars[entry.name] = entry.variable(entry.name, holds, kind.Variables.Limits)
	}
	return vars
}
