package yamlfile

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"go.yaml.in/yaml/v3"

	"understudy/internal/base/diag"
	"understudy/internal/base/prose"
)

// A Document is one file being read. It keeps its first fault and yields zero values for faulty nodes,
// so that a reader need check for an error only at its end.
type Document struct {
	File   string
	Values int         // once its aliases are written out
	Fault  *diag.Error // the first
	Names  []Name      // in what has been decoded

	text   string
	within *holder      // the struct that is being decoded
	places map[any]Node // by the address into which each was decoded
}

// A Node is a value in a document. It may be absent.
type Node struct {
	doc   *Document
	name  string     // its key, or what it is an item of
	key   *yaml.Node // nil for an item of a list
	value *yaml.Node // nil if absent
	place *yaml.Node // where to report a fault: the value, or else its owner
}

// Read returns the root of a text. Messages call it by the file's name.
func Read(file, text string) (*Document, Node, error) {
	doc := &Document{File: file, text: text, places: map[any]Node{}}
	tree, values, err := parse(withPlainLineEnds(text))
	if fault, is := errors.AsType[*diag.Error](err); is {
		fault.File = file
		doc.point(fault, fault.Line, fault.Column)
		return nil, Node{}, fault
	}
	doc.Values = values
	return doc, Node{doc: doc}.child("the file", nil, tree), nil
}

func (d *Document) point(fault *diag.Error, line, column int) {
	if lines := strings.Split(withPlainLineEnds(d.text), "\n"); line >= 1 && line <= len(lines) {
		fault.Line, fault.Column, fault.Excerpt = line, column, lines[line-1]
	}
}

// Err is the first fault, or nil.
func (d *Document) Err() error {
	if d.Fault == nil {
		return nil
	}
	return d.Fault
}

// Error makes a fault at the node, and leaves the document as it is.
func (n Node) Error(cause, remedy string) *diag.Error {
	fault := &diag.Error{File: n.doc.File, Line: 1, Cause: cause, Remedy: remedy}
	if n.place != nil {
		n.doc.point(fault, n.place.Line, n.place.Column)
	}
	return fault
}

// Fail gives the document a fault at the node, unless it has one.
func (n Node) Fail(cause, remedy string) {
	if !n.Failed() {
		n.doc.Fault = n.Error(cause, remedy)
	}
}

// Err is the document's first fault, or nil.
func (n Node) Err() error { return n.doc.Err() }

// Failed reports whether the document has a fault.
func (n Node) Failed() bool { return n.doc.Fault != nil }

// FailUnknown reports a word that should have been one of the known ones.
func (n Node) FailUnknown(what, word string, known []string) {
	const mostListed = 40
	if n.Failed() {
		return
	}
	fallback := "Check its spelling, or add it first."
	if len(known) == 0 {
		fallback = "Add it first, or remove this."
	} else if len(known) <= mostListed {
		fallback = "Use one of: " + strings.Join(known, ", ") + "."
	}
	n.Fail(fmt.Sprintf("there is no %s %.80q", what, word), prose.Suggest(word, known, fallback))
}

func (n Node) failMissing(key, example string) {
	n.Fail(fmt.Sprintf("the key %q is missing", key), fmt.Sprintf(`Add it, as in "%s: %s".`, key, example))
}

// Name is what a message calls the node: its key, or what it is an item of.
func (n Node) Name() string { return n.name }

// Present reports whether the file has the node, even with no value.
func (n Node) Present() bool { return n.value != nil }

// Blank reports whether it is absent or has no value.
func (n Node) Blank() bool { return n.value == nil || n.value.Tag == "!!null" }

func (n Node) isList() bool { return n.Present() && n.value.Kind == yaml.SequenceNode }

func (n Node) isMapping() bool { return n.Present() && n.value.Kind == yaml.MappingNode }

func (n Node) child(name string, key, value *yaml.Node) Node {
	child := Node{doc: n.doc, name: name, key: key, value: value, place: value}
	switch {
	case value == nil:
	case value.Kind == yaml.AliasNode:
		child.value = value.Alias
	case value.Kind == yaml.MappingNode && len(value.Content) > 0:
		child.place = value.Content[0]
	case child.Blank() && key != nil:
		child.place = key
	}
	return child
}

// Key is the key under which the node stands, as a value of its own.
func (n Node) Key() Node { return n.child("the name", nil, n.key) }

// pairs lists the keys and values of a mapping by turns.
func (n Node) pairs() []*yaml.Node {
	if n.isMapping() {
		return n.value.Content
	}
	if !n.Blank() {
		n.Fail(n.name+" must hold keys and values", `Write them as "key: value", with a space after the colon.`)
	}
	return nil
}

// entries lists the values of a mapping, in the file's order.
func (n Node) entries() (entries []Node) {
	for pair := range slices.Chunk(n.pairs(), 2) {
		entries = append(entries, n.child(pair[0].Value, pair[0], pair[1]))
	}
	return entries
}

// only refuses every key but the known ones.
func (n Node) only(known []string) {
	for pair := range slices.Chunk(n.pairs(), 2) {
		if key := pair[0]; !slices.Contains(known, key.Value) {
			n.child("the name", nil, key).FailUnknown("key", key.Value, known)
		}
	}
}

// Get is the value under a key of a mapping.
func (n Node) Get(key string) Node {
	for pair := range slices.Chunk(n.pairs(), 2) {
		if pair[0].Value == key {
			return n.child(key, pair[0], pair[1])
		}
	}
	return Node{doc: n.doc, name: key, place: n.place}
}

// Items lists those of a list, and refuses any other value.
func (n Node) Items() []Node {
	if !n.isList() {
		if !n.Blank() {
			n.Fail(n.name+" must be a list", `Write it as [a, b], or put each item on a line that begins with "- ".`)
		}
		return nil
	}
	name := "an item of " + strings.TrimPrefix(n.name, "an item of ")
	items := make([]Node, len(n.value.Content))
	for i, item := range n.value.Content {
		items[i] = n.child(name, nil, item)
	}
	return items
}
