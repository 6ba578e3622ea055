package yamlfile

import (
	"slices"

	"go.yaml.in/yaml/v3"
)

// A file is amended from three trees: what is written in it, and the canonical forms of its struct before a change and after.
// They are walked together, and only the values in which the canonical forms differ are written. So whatever the change does not
// touch keeps its spelling, its layout and its comments. Where the file has another shape than the canonical one, such as a short
// form, the whole of that value is replaced.

// Amend returns a file's text with the changes that the struct at an address has had since the snapshot.
func (b Baseline) Amend(text string, value any) (string, error) {
	after := Snapshot(value)
	if same(b.root, after.root) {
		return text, nil
	}
	a := &amendment{text: withPlainLineEnds(text), before: b, after: after}
	written, _, err := parse(a.text)
	if err != nil {
		return "", err
	}
	a.value(expanded(written), b.root, after.root, nil)
	return withLineEndsOf(text, a.text), a.err
}

type amendment struct {
	text          string
	err           error // the first
	before, after Baseline
}

func (a *amendment) apply(edit func(text string) (string, error)) {
	if a.err == nil {
		a.text, a.err = edit(a.text)
	}
}

// set removes the value if the fresh one is nil.
func (a *amendment) set(path []any, fresh *yaml.Node) {
	a.apply(func(text string) (string, error) { return set(text, path, fresh) })
}

func under(path []any, step any) []any { return append(slices.Clip(path), step) }

func (a *amendment) value(written, was, is *yaml.Node, path []any) {
	isNested := func(n *yaml.Node) bool { return len(n.Content) > 0 && n.Content[0].Kind != yaml.ScalarNode }
	switch {
	case same(was, is):
	case written == nil || was.Kind != is.Kind || len(was.Content) == 0:
		a.set(path, is)
	case is.Kind == yaml.MappingNode && written.Kind == yaml.MappingNode:
		a.mapping(written, was, is, path)
	case isNested(was) && written.Kind == yaml.SequenceNode && len(written.Content) == len(was.Content):
		a.list(written.Content, was.Content, is.Content, path)
	case isNested(was) && len(was.Content) == 1 && len(is.Content) == 1: // the file has the one item with no list round it
		a.value(written, was.Content[0], is.Content[0], path)
	default:
		a.set(path, is)
	}
}

// list knows an item again by its address if it has one, and otherwise by its value and by how the list's length has changed.
func (a *amendment) list(written, was, is []*yaml.Node, path []any) {
	kept := map[any]int{} // 2 for an address that both lists have
	for _, item := range was {
		kept[a.before.owners[item]]++
	}
	for _, item := range is {
		kept[a.after.owners[item]]++
	}
	isUnmatched := func(owner any, inLonger bool) bool {
		if owner != nil {
			return kept[owner] < 2
		}
		return inLonger && !same(was[0], is[0])
	}
	for at := 0; len(was)+len(is) > 0; {
		switch {
		case len(is) == 0 || len(was) > 0 && isUnmatched(a.before.owners[was[0]], len(was) > len(is)):
			a.set(under(path, at), nil)
			written, was = written[1:], was[1:]
			continue
		case len(was) == 0:
			a.set(under(path, at), is[0])
		case isUnmatched(a.after.owners[is[0]], len(is) > len(was)):
			a.apply(func(text string) (string, error) { return insert(text, path, at, is[0]) })
		default:
			a.value(written[0], was[0], is[0], under(path, at))
			written, was = written[1:], was[1:]
		}
		is = is[1:]
		at++
	}
}

// mapping takes a new key that stands where a lost one stood for a renaming, which keeps its place and its comments.
// Any other new key goes last, unless it is the first of all, as a body's id is.
func (a *amendment) mapping(written, was, is *yaml.Node, path []any) {
	renamed := ""
	for i := 0; i < len(is.Content); i += 2 {
		key, value := is.Content[i].Value, is.Content[i+1]
		isNew := childOf(written, key) == nil
		switch {
		case childOf(was, key) != nil:
			a.value(childOf(written, key), childOf(was, key), value, under(path, key))
		case isNew && renamed == "" && len(was.Content) == len(is.Content) && isLost(written, was.Content[i].Value, is):
			renamed = was.Content[i].Value
			a.apply(func(text string) (string, error) { return renameKey(text, path, renamed, key) })
			a.value(childOf(written, renamed), was.Content[i+1], value, under(path, key))
		case isNew && i == 0:
			a.apply(func(text string) (string, error) { return insert(text, path, 0, word(key), value) })
		default:
			a.set(under(path, key), value)
		}
	}
	for pair := range slices.Chunk(was.Content, 2) {
		if key := pair[0].Value; key != renamed && childOf(is, key) == nil {
			a.set(under(path, key), nil)
		}
	}
}

func isLost(written *yaml.Node, key string, is *yaml.Node) bool {
	return childOf(written, key) != nil && childOf(is, key) == nil
}
