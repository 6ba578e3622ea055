package pnml

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"understudy/internal/base/diag"
)

// An element is a part of an XML file. Its attributes are among its children, as dialects write the same label in either way.
// A toolspecific element has its tool in its name, as in "toolspecific WoPeD".
type element struct {
	name        string
	line        int
	text        []byte
	children    []*element
	isAttribute bool
	// The reader has taken account of it, and of its text. Its children must each be taken too.
	taken, textTaken bool
}

const toolspecific = "toolspecific"

// all lists the children that have one of the names. e may be nil.
func (e *element) all(names ...string) (children []*element) {
	if e == nil {
		return nil
	}
	for _, child := range e.children {
		if slices.Contains(names, child.name) {
			children = append(children, child)
		}
	}
	return children
}

// take is all, and the caller answers for what the children mean.
func (e *element) take(names ...string) []*element {
	children := e.all(names...)
	for _, child := range children {
		child.taken = true
	}
	return children
}

// takeFirst returns nil if there is none. A second is left unread.
func (e *element) takeFirst(names ...string) *element {
	for _, child := range e.all(names...) {
		child.taken = true
		return child
	}
	return nil
}

// dismiss takes children with all that is in them, when something else shows that they have no bearing.
func (e *element) dismiss(names ...string) {
	e.children = slices.DeleteFunc(e.children, func(child *element) bool { return slices.Contains(names, child.name) })
}

// value takes the text of a label, which the standard puts in <text>, and other dialects in <value>, in <token> or in the label itself.
// e may be nil.
func (e *element) value() string {
	if e == nil {
		return ""
	}
	e.taken = true
	if holder := e.takeFirst("text", "value", "token"); holder != nil {
		value := holder.value()
		holder.taken = value != "" || holder.name != "token" // an empty one could itself be a token
		return value
	}
	e.textTaken = true
	return strings.TrimSpace(string(e.text))
}

// label takes the value of the first child that has one of the names, and of any other that says the same.
func (e *element) label(names ...string) string {
	value := e.takeFirst(names...).value()
	if e != nil && len(e.children) > 1 {
		for _, name := range names {
			e.accept(name, func(other string) bool { return other == value })
		}
	}
	return value
}

// accept takes the labels of a name whose value has no bearing.
func (e *element) accept(name string, harmless func(value string) bool) {
	for _, child := range e.all(name) {
		wasTaken := child.taken
		child.taken = harmless(child.value()) || wasTaken
	}
}

// says reports whether a label that was accepted has some value.
func (e *element) says(name string, matches func(value string) bool) bool {
	return slices.ContainsFunc(e.all(name), func(label *element) bool { return label.taken && matches(label.value()) })
}

// oneOf matches values whatever their case and spaces.
func oneOf(values ...string) func(string) bool {
	return func(value string) bool {
		return slices.Contains(values, strings.ToLower(strings.Join(strings.Fields(value), "")))
	}
}

// title is what a node is called.
func (e *element) title() string {
	title := ""
	for _, name := range e.all("name") {
		title = cmp.Or(name.value(), title)
	}
	e.dismiss("name")
	return cmp.Or(title, e.label("id"))
}

func (e *element) fault(remedy, format string, args ...any) *diag.Error {
	return &diag.Error{Line: e.line, Cause: fmt.Sprintf(format, args...), Remedy: remedy}
}

func (e *element) tooMany(limit int, what string) *diag.Error {
	return e.fault("Check a part of the net, or a smaller instance of it.", "the net has more than %d %s, which is the limit", limit, what)
}
