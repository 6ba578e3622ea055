package xstl

import (
	"slices"

	"understudy/xstl/internal/syntax"
)

// A Sort is what a user's own word stands for in a formula.
type Sort string

// The sorts of names.
const (
	KindName     Sort = "kind"
	BodyName     Sort = "body"
	StateName    Sort = "state"
	ActionName   Sort = "action"
	EventName    Sort = "event"
	VariableName Sort = "variable"
)

// A Name is a word that a formula expects to find in a scene.
type Name struct {
	Sort Sort
	Text string
}

var sorts = map[syntax.Op]Sort{
	syntax.Some: KindName, syntax.No: KindName, syntax.Every: KindName, syntax.Any: KindName, syntax.BodyID: BodyName,
	syntax.State: StateName, syntax.Doing: ActionName, syntax.Emitting: EventName, syntax.Variable: VariableName,
}

// Names lists the formula's names in the order in which they first appear, with those in the phrases that it uses.
func (f *Formula) Names() (names []Name) {
	entered := map[*syntax.Definition]bool{}
	var visit func(*syntax.Node)
	visit = func(n *syntax.Node) {
		if name := (Name{sorts[n.Op], n.Text}); name.Sort != "" && name.Text != "" && !slices.Contains(names, name) {
			names = append(names, name)
		}
		if n.Op == syntax.Phrase && !entered[n.Definition] {
			entered[n.Definition] = true
			n.Definition.Body.Walk(visit)
		}
	}
	f.text.Root.Walk(visit)
	return names
}
