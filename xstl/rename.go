package xstl

import (
	"cmp"
	"fmt"
	"maps"

	"understudy/scene"
	"understudy/xstl/internal/syntax"
)

// ThresholdName is the sort of a threshold or a parameter. Only Mentions and Places give it.
const ThresholdName Sort = "threshold"

// An Owner is the body of which a name is said. With none of its fields, it may be any body.
type Owner struct {
	Agent    bool   // "me"
	Subject  bool   // an "it" that the formula does not bind
	Kind, ID string // as in "a guard" and "#door"
	Phrase   string // whichever bodies the uses of this phrase give to its definition
}

// A Place is one name in a text, and whose it is.
type Place struct {
	Name
	Of Owner
	// Through is the phrase in whose definition the name is written, if the text only uses that phrase.
	Through string
}

// Written lists the names of those places that are in the text itself.
func Written(places []Place) (names []Name) {
	for _, place := range places {
		if place.Through == "" {
			names = append(names, place.Name)
		}
	}
	return names
}

// Mentions lists the names that are written in the formula's own text, as often as they are written.
// Unlike Names it takes in the definitions before it and the thresholds after it, and enters no other phrase.
func (f *Formula) Mentions() []Name { return Written(f.Places()) }

// Places lists the formula's Mentions with their owners, and the names in the phrases that it uses.
func (f *Formula) Places() []Place {
	w := &placeFinder{entered: map[string]bool{}}
	for _, d := range f.text.Definitions {
		given := Owner{Phrase: d.Name()}
		w.walk(d.Body, bodies{me: given, it: given, named: map[string]Owner{d.Before.Name: given, d.After.Name: given}})
	}
	w.walk(f.text.Root, bodies{me: Owner{Agent: true}, it: Owner{Subject: true}})
	for _, setting := range f.text.Settings {
		w.places = append(w.places, Place{Name: Name{Sort: ThresholdName, Text: setting.Name}, Of: Owner{Agent: true}})
		if setting.For != "" {
			w.places = append(w.places, Place{Name: Name{Sort: KindName, Text: setting.For}})
		}
	}
	return w.places
}

// bodies say whom the words at one place in a formula stand for.
type bodies struct {
	me, it  Owner
	named   map[string]Owner // the blanks, and the names that the formula gives to its own bodies, times and points
	through string
}

func (b bodies) naming(name string, owner Owner) bodies {
	named := map[string]Owner{}
	maps.Copy(named, b.named)
	named[name], b.named = owner, named
	return b
}

func (b bodies) ownerOf(body *syntax.Node) Owner {
	switch body.Op {
	case syntax.Me:
		return b.me
	case syntax.It:
		return b.it
	case syntax.BodyID:
		return Owner{ID: body.Text}
	case syntax.Name:
		return b.named[body.Text]
	case syntax.Any:
		return Owner{Kind: scene.BareKind(body.Text)}
	}
	return Owner{}
}

type placeFinder struct {
	places  []Place
	entered map[string]bool // so that phrases within phrases are not written out again and again
}

func (w *placeFinder) walk(n *syntax.Node, b bodies) {
	if n == nil {
		return
	}
	w.note(n, b)
	w.walk(n.Lo, b)
	w.walk(n.Hi, b)
	switch n.Op {
	case syntax.Some, syntax.No, syntax.Every:
		b.it = Owner{Kind: scene.BareKind(n.Text)}
		b = b.naming(n.Var, b.it)
	case syntax.Freeze:
		b = b.naming(n.Var, Owner{})
	case syntax.Phrase:
		w.enter(n, b)
	}
	for i, arg := range n.Args {
		inner := b
		if n.Op == syntax.Is && i == 1 {
			inner.it = b.ownerOf(n.Args[0])
		} else if n.Op == syntax.From && i == 0 {
			inner.me = b.ownerOf(n.Args[1])
		}
		w.walk(arg, inner)
	}
}

func (w *placeFinder) note(n *syntax.Node, b bodies) {
	place := Place{Name: Name{Sort: sortOf(n), Text: nameIn(n)}, Through: b.through}
	switch _, given := b.named[n.Text]; {
	case n.Op == syntax.Name && !given && n.Text != "world":
		place.Sort, place.Of = ThresholdName, Owner{Agent: true}
	case n.Op == syntax.Variable:
		place.Of = b.ownerOf(n.Args[0])
	case n.Op == syntax.Doing, n.Op == syntax.State:
		place.Of = b.it
	}
	if place.Sort != "" && n.Text != "" {
		w.places = append(w.places, place)
	}
}

func (w *placeFinder) enter(use *syntax.Node, b bodies) {
	d, given := use.Definition, use.Args
	inner := bodies{me: b.me, it: b.it, through: cmp.Or(d.Name(), d.Text)}
	for _, blank := range []syntax.Parameter{d.Before, d.After} {
		if blank.Sort != syntax.NoSort {
			inner, given = inner.naming(blank.Name, b.ownerOf(given[0])), given[1:]
		}
	}
	if key := fmt.Sprint(d.Text, inner); !w.entered[key] {
		w.entered[key] = true
		w.walk(d.Body, inner)
	}
}
