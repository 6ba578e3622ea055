package project

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"go.yaml.in/yaml/v3"

	"understudy/internal/base/diag"
	"understudy/internal/base/disk"
	"understudy/internal/base/prose"
	"understudy/internal/project/yamledit"
)

// A document is one YAML file being read. It keeps its first fault and yields zero values
// for faulty nodes, so that a reader need check for an error only at its end.
type document struct {
	file   string
	lines  []string
	values int // once its aliases are written out
	fault  *diag.Error
}

// A node is a value in a document. It may be absent.
type node struct {
	doc   *document
	name  string     // its key, or what it is an item of
	key   *yaml.Node // nil for an item of a list
	value *yaml.Node // nil if absent
	place *yaml.Node // where to report a fault: the value, or else its owner
}

// CheckYAML reports whether a file is YAML within the limits, in the format that this program reads.
func CheckYAML(file string, data []byte) error {
	_, err := parseYAML(file, data)
	return err
}

// parseYAML returns the root of such a file.
func parseYAML(file string, data []byte) (node, error) {
	text, err := disk.Decode(file, data)
	if err != nil {
		return node{}, err
	}
	doc := &document{file: file, lines: strings.Split(text, "\n")}
	tree, values, err := yamledit.Parse(text)
	if fault, is := errors.AsType[*diag.Error](err); is {
		fault.File = file
		doc.point(fault, fault.Line, fault.Column)
		return node{}, cmp.Or(CheckNotNewer(file, data), err)
	}
	doc.values = values
	root := node{doc: doc}.child("the file", nil, tree)
	switch format := root.get("format"); {
	case !format.present():
		root.fail("the file does not give its format", `Make its first line "format: `+formatVersion+`".`)
	case isLater(format.text()):
		newer := newerFormat(file, format.text())
		format.fail(newer.Cause, newer.Remedy)
	case format.text() != formatVersion:
		format.fail(fmt.Sprintf("there is no format %.20q", format.text()), `Write "format: `+formatVersion+`".`)
	}
	return root, doc.err()
}

func (d *document) point(fault *diag.Error, line, column int) {
	if line >= 1 && line <= len(d.lines) {
		fault.Line, fault.Column, fault.Excerpt = line, column, d.lines[line-1]
	}
}

func (d *document) err() error {
	if d.fault == nil {
		return nil
	}
	return d.fault
}

func (n node) fail(cause, remedy string) {
	if n.doc.fault != nil {
		return
	}
	n.doc.fault = &diag.Error{File: n.doc.file, Line: 1, Cause: cause, Remedy: remedy}
	if n.place != nil {
		n.doc.point(n.doc.fault, n.place.Line, n.place.Column)
	}
}

// failUnknown reports a word that should have been one of the known ones.
func (n node) failUnknown(what, word string, known []string) {
	const mostListed = 40
	if n.doc.fault != nil {
		return
	}
	fallback := "Check its spelling, or add it first."
	if len(known) == 0 {
		fallback = "Add it first, or remove this."
	} else if len(known) <= mostListed {
		fallback = "Use one of: " + strings.Join(known, ", ") + "."
	}
	n.fail(fmt.Sprintf("there is no %s %.80q", what, word), prose.Suggest(word, known, fallback))
}

func (n node) present() bool { return n.value != nil }

func (n node) child(name string, key, value *yaml.Node) node {
	child := node{doc: n.doc, name: name, key: key, value: value, place: value}
	switch {
	case value == nil:
	case value.Kind == yaml.AliasNode:
		child.value = value.Alias
	case value.Kind == yaml.MappingNode && len(value.Content) > 0:
		child.place = value.Content[0]
	case child.blank() && key != nil:
		child.place = key
	}
	return child
}

// asKey is the key under which n stands, as a value of its own.
func (n node) asKey() node { return n.child("the name", nil, n.key) }

// pairs lists the keys and values of a mapping by turns.
func (n node) pairs() []*yaml.Node {
	if !n.isMapping() && !n.blank() {
		n.fail(n.name+" must hold keys and values", `Write them as "key: value", with a space after the colon.`)
	}
	if !n.isMapping() {
		return nil
	}
	return n.value.Content
}

// entries lists the values of a mapping, in the file's order.
func (n node) entries() (entries []node) {
	for pair := range slices.Chunk(n.pairs(), 2) {
		entries = append(entries, n.child(pair[0].Value, pair[0], pair[1]))
	}
	return entries
}

// only refuses every key but the known ones.
func (n node) only(known ...string) {
	for pair := range slices.Chunk(n.pairs(), 2) {
		if key := pair[0]; !slices.Contains(known, key.Value) {
			n.child("the name", nil, key).failUnknown("key", key.Value, known)
		}
	}
}

func (n node) get(key string) node {
	for pair := range slices.Chunk(n.pairs(), 2) {
		if pair[0].Value == key {
			return n.child(key, pair[0], pair[1])
		}
	}
	return node{doc: n.doc, name: key, place: n.place}
}

// atMost refuses a list or a mapping with more than so many items, and gives an absent one in its place.
func (n node) atMost(most int, what string) node {
	if n.isList() && len(n.value.Content) > most || n.isMapping() && len(n.value.Content) > 2*most {
		n.fail(fmt.Sprintf("there are more than %d %s", most, what), "Remove some, or split them over several files or projects.")
		n.value = nil
	}
	return n
}

// need is get for a key that must be there.
func (n node) need(key, example string) node {
	value := n.get(key)
	if !value.present() {
		value.fail(fmt.Sprintf("the key %q is missing", key), fmt.Sprintf(`Add it, as in "%s: %s".`, key, example))
	}
	return value
}

func (n node) items() []node {
	if !n.isList() {
		if !n.blank() {
			n.fail(n.name+" must be a list", `Write it as [a, b], or put each item on a line that begins with "- ".`)
		}
		return nil
	}
	items, name := make([]node, len(n.value.Content)), "an item of "+strings.TrimPrefix(n.name, "an item of ")
	for i, item := range n.value.Content {
		items[i] = n.child(name, nil, item)
	}
	return items
}

// oneOrMore is items for a value that may also stand alone.
func (n node) oneOrMore() []node {
	if n.isList() || !n.present() {
		return n.items()
	}
	return []node{n}
}

func (n node) isList() bool { return n.present() && n.value.Kind == yaml.SequenceNode }

func (n node) isMapping() bool { return n.present() && n.value.Kind == yaml.MappingNode }

func (n node) line() int {
	if n.place == nil {
		return 0
	}
	return n.place.Line
}

func (n node) blank() bool { return n.value == nil || n.value.Tag == "!!null" }
