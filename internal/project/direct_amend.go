package project

// A file is amended from two canonical texts of it, before a change and after. Only the values in which
// those differ are written to the file itself, so its comments and its layout stay.

import (
	"errors"
	"regexp"
	"slices"
	"strings"

	"go.yaml.in/yaml/v3"

	"understudy/internal/project/yamledit"
)

// An amendment is the changes to one file. Its draft keeps any fault.
type amendment struct {
	*Draft
	file string
}

func (d *Draft) amend(file string, before, after []byte) error {
	var was, is yaml.Node
	if err := errors.Join(yaml.Unmarshal(before, &was), yaml.Unmarshal(after, &is)); err != nil {
		return d.fail(err)
	}
	amendment{d, file}.value(was.Content[0], is.Content[0], nil)
	return d.fault
}

func sameNode(a, b *yaml.Node) bool {
	return a.Kind == b.Kind && a.Value == b.Value && slices.EqualFunc(a.Content, b.Content, sameNode)
}

func under(path []any, step any) []any { return append(slices.Clip(path), step) }

func (a amendment) value(was, is *yaml.Node, path []any) {
	ofMappings := func(n *yaml.Node) bool {
		return n.Kind == yaml.SequenceNode && len(n.Content) > 0 && n.Content[0].Kind == yaml.MappingNode
	}
	switch {
	case sameNode(was, is):
	case was.Kind == yaml.MappingNode && is.Kind == yaml.MappingNode:
		a.mapping(was.Content, is.Content, path)
	case ofMappings(was) && ofMappings(is) && a.holdsList(path):
		a.list(was.Content, is.Content, path)
	case ofMappings(was) && len(is.Content) == 1: // the file has the one item with no list round it
		a.value(was.Content[0], is.Content[0], path)
	default:
		_ = a.Set(a.file, is, path...)
	}
}

func (a amendment) holdsList(path []any) bool {
	var written yaml.Node
	return a.Get(a.file, &written, path...) && written.Kind == yaml.SequenceNode
}

func (a amendment) list(was, is []*yaml.Node, path []any) {
	for at := 0; at < max(len(was), len(is)); at++ {
		switch {
		case len(was) > len(is) && (at == len(is) || !sameNode(was[at], is[at])):
			_ = a.Delete(a.file, under(path, at)...)
			was = slices.Delete(was, at, at+1)
			at--
		case at >= len(was):
			_ = a.Append(a.file, is[at], path...)
		default:
			a.value(was[at], is[at], under(path, at))
		}
	}
}

// valueAt gives the place of a key's value among a mapping's keys and values, or -1.
func valueAt(pairs []*yaml.Node, key string) int {
	for i := 0; i < len(pairs); i += 2 {
		if pairs[i].Value == key {
			return i + 1
		}
	}
	return -1
}

// mapping takes a new key that stands where a lost one stood for a renaming, which keeps its place and its comments.
func (a amendment) mapping(was, is []*yaml.Node, path []any) {
	for i := 0; i < len(is); i += 2 {
		key := is[i].Value
		if valueAt(was, key) < 0 && len(was) == len(is) && valueAt(is, was[i].Value) < 0 && a.renameKey(under(path, was[i].Value), key) {
			was[i].Value = key
		}
		if at := valueAt(was, key); at >= 0 {
			a.value(was[at], is[i+1], under(path, key))
		} else {
			_ = a.Set(a.file, is[i+1], under(path, key)...)
		}
	}
	for i := 0; i < len(was); i += 2 {
		if valueAt(is, was[i].Value) < 0 {
			_ = a.Delete(a.file, under(path, was[i].Value)...)
		}
	}
}

var quotedKey = regexp.MustCompile(`^("(?:[^"\\]|\\.)*"|'(?:[^']|'')*')`)

// renameKey reports whether it could. It cannot, for one, where an alias stands for the mapping.
func (a amendment) renameKey(path []any, to string) (renamed bool) {
	_ = a.editYAML(a.file, func(text string) (string, error) {
		key := keyIn(text, path)
		entry, err := yamledit.Set("", 0, to)
		if key == nil || err != nil {
			return text, err
		}
		lines := strings.Split(text, "\n")
		line := []rune(lines[key.Line-1])
		head, rest := string(line[:key.Column-1]), string(line[key.Column-1:])
		if rest, renamed = strings.CutPrefix(quotedKey.ReplaceAllLiteralString(rest, key.Value), key.Value); renamed {
			lines[key.Line-1] = head + strings.TrimSuffix(entry, ": 0\n") + rest
		}
		return strings.Join(lines, "\n"), nil
	})
	return renamed
}

func keyIn(text string, path []any) (key *yaml.Node) {
	var document yaml.Node
	if yaml.Unmarshal([]byte(text), &document) != nil || len(document.Content) == 0 {
		return nil
	}
	n := document.Content[0]
	for _, step := range path {
		name, isKey := step.(string)
		if !isKey || n.Kind != yaml.MappingNode || valueAt(n.Content, name) < 0 {
			return nil
		}
		at := valueAt(n.Content, name)
		key, n = n.Content[at-1], n.Content[at]
	}
	return key
}
