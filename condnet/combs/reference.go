package combs

import (
	"strconv"

	"understudy/scene"
)

// A Source says where the value of a Reference comes from.
type Source uint8

// The sources of values.
const (
	NoSource    Source = iota
	Literal            // Value, which for a target is a body's id
	Parameter          // the parameter Name
	MyVariable         // the agent's variable Name
	ItsVariable        // the variable Name of the tooth's body, as it was when last seen
	There              // the place where the tooth's body was when it was bound
	Subject            // the id of the tooth's body, in a Conclusion
)

// A Reference is a value in a mode, which may differ from one agent or moment to another.
type Reference struct {
	Source Source
	Name   string
	Value  scene.Value
}

// An Argument names a value that an action is performed with.
type Argument struct {
	Name string
	Reference
}

// text prints the reference. A word that is a target is a body's id.
func (r Reference) text(name func(string) string, target bool) string {
	switch {
	case r.Source == MyVariable:
		return "my " + name(r.Name)
	case r.Source == ItsVariable:
		return "its " + name(r.Name)
	case r.Source == Parameter:
		return r.Name
	case r.Source == Subject:
		return "it"
	case target:
		return "#" + name(r.Value.Word)
	case r.Value.Word != "":
		return strconv.Quote(r.Value.Word)
	}
	return r.Value.String()
}
