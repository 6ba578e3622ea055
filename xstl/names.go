package xstl

import (
	"slices"

	"understudy/scene"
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
	VariableName Sort = "variable"       // of some body
	OwnName      Sort = "own variable"   // of the agent
	WorldName    Sort = "world variable" // of the world
)

// A Name is a word that a formula expects to find in a scene.
type Name struct {
	Sort Sort
	Text string
	// Holds is "number" or "word" for a variable that is compared with one.
	Holds string
}

// IsVariable reports whether the name is that of a variable, whoever has it.
func (n Name) IsVariable() bool {
	return n.Sort == VariableName || n.Sort == OwnName || n.Sort == WorldName
}

var sorts = map[syntax.Op]Sort{
	syntax.Some: KindName, syntax.No: KindName, syntax.Every: KindName, syntax.Any: KindName, syntax.BodyID: BodyName,
	syntax.State: StateName, syntax.Doing: ActionName, syntax.Emitting: EventName, syntax.Variable: VariableName,
}

// Names lists the formula's names in the order in which they first appear, with those in the phrases that it uses.
func (f *Formula) Names() (names []Name) {
	holds := map[*syntax.Node]string{}
	f.walk(func(n *syntax.Node) {
		for i, arg := range n.Args {
			holds[arg] = expected(n, i)
		}
		if name := (Name{sortOf(n), nameIn(n), holds[n]}); name.Sort != "" && name.Text != "" && !slices.Contains(names, name) {
			names = append(names, name)
		}
	})
	return names
}

// Literals lists the words that the formula compares variables with, with those in the phrases that it uses.
func (f *Formula) Literals() (words []string) {
	f.walk(func(n *syntax.Node) {
		if n.Op == syntax.Word {
			words = append(words, n.Text)
		}
	})
	return words
}

// walk visits each part of the formula, and once the definition of each phrase that it uses.
func (f *Formula) walk(visit func(*syntax.Node)) {
	entered := map[*syntax.Definition]bool{}
	var enter func(*syntax.Node)
	enter = func(n *syntax.Node) {
		visit(n)
		if n.Op == syntax.Phrase && !entered[n.Definition] {
			entered[n.Definition] = true
			n.Definition.Body.Walk(enter)
		}
	}
	f.text.Root.Walk(enter)
}

// nameIn gives a remembered body the name of its kind.
func nameIn(n *syntax.Node) string {
	if sortOf(n) == KindName {
		return scene.BareKind(n.Text)
	}
	return n.Text
}

func sortOf(n *syntax.Node) Sort {
	switch {
	case n.IsOfTheWorld():
		return WorldName
	case n.Op == syntax.Variable && n.Args[0].Op == syntax.Me:
		return OwnName
	}
	return sorts[n.Op]
}

// expected tells what a variable must hold to make sense as one of n's arguments.
func expected(n *syntax.Node, arg int) string {
	switch {
	case n.Args[arg].Op != syntax.Variable:
		return ""
	case n.Op == syntax.Arithmetic, n.Op == syntax.Negate, n.Op == syntax.Compare && n.Text != "=" && n.Text != "!=":
		return "number"
	case n.Op == syntax.Compare:
		return map[syntax.Op]string{syntax.Number: "number", syntax.Negate: "number", syntax.Word: "word",
			syntax.BodyID: "word"}[n.Args[1-arg].Op]
	}
	return ""
}
