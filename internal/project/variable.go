package project

import (
	"cmp"
	"fmt"
	"maps"
	"slices"

	"github.com/golang/geo/r1"

	"understudy/internal/project/schema"
	"understudy/internal/project/yamlfile"
	"understudy/playback"
	"understudy/scene"
)

// What a variable can hold. Bodies and routes are words too.
const (
	HoldsNumber = "number"
	HoldsWord   = "word"
	HoldsBody   = "body"
	HoldsRoute  = "route"
)

// declared gives what each of some variables holds.
type declared map[string]string

func (d declared) names() []string { return slices.Sorted(maps.Keys(d)) }

// variables adds to some variables, or gives them other starting values. It changes neither argument.
func (r reader) variables(written []*schema.Variable, vars playback.Variables, holds declared) (playback.Variables, declared) {
	if written == nil {
		return vars, holds
	}
	vars, holds = playback.Variables{Start: copyOf(vars.Start), Limits: copyOf(vars.Limits)}, copyOf(holds)
	for _, v := range written {
		name, start := v.Name, r.At(&v.Start)
		if r.At(v).Blank() {
			r.At(v).Fail(fmt.Sprintf("the variable %q has no starting value", name), `Give it one, or write "{holds: number}" or "{holds: body}".`)
		}
		said := r.At(&v.Holds).OneOf("sort of value", []string{HoldsNumber, HoldsWord, HoldsBody, HoldsRoute})
		if v.Min != "" || v.Max != "" {
			vars.Limits[name] = r1.Interval{Lo: v.Min.Or(-yamlfile.Largest), Hi: v.Max.Or(yamlfile.Largest)}
			said = cmp.Or(said, HoldsNumber)
		}
		holds[name] = cmp.Or(holds[name], said, sortOf(string(v.Start)))
		if start.Present() {
			vars.Start[name] = valueAt(start, name, holds[name], vars.Limits)
		} else if said == "" {
			r.Need(v, &v.Start, "100")
		}
		if limit, has := vars.Limits[name]; has && (limit.IsEmpty() || holds[name] != HoldsNumber) {
			r.At(v).Fail(fmt.Sprintf("no value of %q lies between its min and its max", name),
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

func sortOf(text string) string {
	if schema.Literal(text).IsNumber() {
		return HoldsNumber
	}
	return HoldsWord
}

// valueAt reads a value for a variable that holds a given sort.
func valueAt(n yamlfile.Node, name, holds string, limits map[string]r1.Interval) scene.Value {
	text := n.Text()
	switch sort := sortOf(text); {
	case holds == HoldsNumber && sort == HoldsWord, holds == HoldsWord && sort == HoldsNumber:
		n.Fail(fmt.Sprintf("the variable %q holds a %s, and %.40q is a %s", name, holds, text, sort),
			fmt.Sprintf("Write a %s, with no unit, or change the variable where it is declared.", holds))
	case holds == HoldsNumber:
		number := n.Number()
		if limit, has := limits[name]; has && !limit.IsEmpty() && !limit.Contains(number) {
			n.Fail(fmt.Sprintf("%s is outside the limits of %q", text, name), fmt.Sprintf("Write a number from %g to %g.", limit.Lo, limit.Hi))
		}
		return scene.Value{Number: number}
	case text == "":
		n.Fail(fmt.Sprintf("the variable %q is empty", name), "Write a word, such as none.")
	}
	return scene.Value{Word: text}
}

// ownValues reads the starting values that one body has in place of its kind's.
func (r *sceneReader) ownValues(values []*schema.Value, kind *Kind) (vars map[string]scene.Value) {
	for _, value := range values {
		at, holds := r.At(value), kind.holds[value.Name]
		switch holds {
		case "":
			failUndeclared(at.Key(), fmt.Sprintf("the kind %q", kind.Name), value.Name, kind.holds)
		case HoldsBody:
			r.bodyID(at)
		case HoldsRoute:
			yamlfile.OneKeyOf(at, "route", r.lanes)
		}
		if vars == nil {
			vars = map[string]scene.Value{}
		}
		vars[value.Name] = valueAt(at, value.Name, holds, kind.Variables.Limits)
	}
	return vars
}
