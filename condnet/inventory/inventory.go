package inventory

import (
	"fmt"
	"maps"
	"slices"

	"understudy/internal/base/diag"
	"understudy/internal/base/prose"
	"understudy/scene"
	"understudy/xstl"
)

// An Inventory is the names that are known. The zero value has none.
type Inventory struct {
	known map[xstl.Name]bool
}

// Of lists what a take has. The agent's id tells its variables from those of other bodies.
func Of(take *scene.Take, agent string) *Inventory {
	v := &Inventory{}
	for i := range take.Frames {
		v.AddFrame(&take.Frames[i], agent)
	}
	return v
}

// Add notes names of one sort.
func (v *Inventory) Add(sort xstl.Sort, texts ...string) {
	for _, text := range texts {
		v.add(xstl.Name{Sort: sort, Text: text})
	}
}

// AddVariable notes a variable, and that it can hold a value such as this one. One of the agent's is also one of some body.
func (v *Inventory) AddVariable(sort xstl.Sort, name string, value scene.Value) {
	holds := "number"
	if value.Word != "" {
		holds = "word"
	}
	v.add(xstl.Name{Sort: sort, Text: name})
	v.add(xstl.Name{Sort: sort, Text: name, Holds: holds})
	if sort == xstl.OwnName {
		v.AddVariable(xstl.VariableName, name, value)
	}
}

func (v *Inventory) add(name xstl.Name) {
	if v.known == nil {
		v.known = map[xstl.Name]bool{}
	}
	v.known[name] = true
}

// AddFrame notes all that a frame has.
func (v *Inventory) AddFrame(frame *scene.Frame, agent string) {
	for name, value := range frame.Vars {
		v.AddVariable(xstl.WorldName, name, value)
	}
	for i := range frame.Bodies {
		body, variable := &frame.Bodies[i], xstl.VariableName
		if body.ID == agent {
			variable = xstl.OwnName
		}
		v.Add(xstl.BodyName, body.ID)
		v.Add(xstl.KindName, body.Kind)
		v.Add(xstl.StateName, scene.Split(body.State)...)
		v.Add(xstl.ActionName, scene.Split(body.Action)...)
		for name, value := range body.Vars {
			v.AddVariable(variable, name, value)
		}
		for _, event := range body.Events {
			v.Add(xstl.EventName, event.Name)
			if event.HasValue {
				v.AddVariable(variable, event.Name, event.Value)
			}
		}
	}
}

// Has reports whether a name is known, whatever it holds.
func (v *Inventory) Has(sort xstl.Sort, text string) bool {
	return v.known[xstl.Name{Sort: sort, Text: text}]
}

// Texts lists the known names of one sort, in order.
func (v *Inventory) Texts(sort xstl.Sort) (texts []string) {
	for name := range maps.Keys(v.known) {
		if name.Sort == sort && name.Holds == "" {
			texts = append(texts, name.Text)
		}
	}
	slices.Sort(texts)
	return texts
}

// Check returns what is wrong with a name, or nil.
func (v *Inventory) Check(name xstl.Name) *diag.Error {
	switch {
	case v.known[name]:
		return nil
	case v.Has(name.Sort, name.Text) && name.Holds == "number":
		return &diag.Error{Cause: fmt.Sprintf("the variable %q holds a word, but is used as a number", name.Text),
			Remedy: "Compare it with a word in quotes, by = or !=, or give it a number."}
	case v.Has(name.Sort, name.Text):
		return &diag.Error{Cause: fmt.Sprintf("the variable %q holds a number, but is compared with a word", name.Text),
			Remedy: "Compare it with a number, or give it a word."}
	}
	others := v.Texts(name.Sort)
	cause := map[xstl.Sort]string{xstl.OwnName: "the agent has no variable", xstl.WorldName: "the world has no variable"}[name.Sort]
	if cause == "" {
		cause = "there is no " + string(name.Sort)
	}
	return &diag.Error{Cause: fmt.Sprintf("%s %q", cause, name.Text),
		Remedy: prose.Suggest(name.Text, others, "Check its spelling, or add it.")}
}

// Warnings checks each name, and cites the file that the inventory is of.
func (v *Inventory) Warnings(file string, names []xstl.Name) (warnings []string) {
	for _, name := range names {
		if fault := v.Check(name); fault != nil {
			warnings = append(warnings, fmt.Sprintf("%s: %s. %s", file, fault.Cause, fault.Remedy))
		}
	}
	return warnings
}
