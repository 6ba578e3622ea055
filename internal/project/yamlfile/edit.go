package yamlfile

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"go.yaml.in/yaml/v3"
)

// Each edit is made twice: on the parsed tree, and as a splice in the text. The splice is used only if it reads as the edited
// tree does. Otherwise, as when an alias shares the value, the file is written from the tree.
// A path is made of keys (strings) and places in lists (ints).

// set puts a value at a path, and adds the keys that are missing. With nil it removes the value.
func set(text string, path []any, fresh *yaml.Node) (string, error) {
	return edit(text,
		func(root *yaml.Node) (*yaml.Node, error) { return with(root, path, fresh) },
		func(s source, written, wanted *yaml.Node) (string, bool) { return s.splice(written, wanted, path) })
}

// insert puts an item, or a key and its value, ahead of a child of the list or the mapping at a path.
func insert(text string, path []any, at int, added ...*yaml.Node) (string, error) {
	return editContent(text, path,
		func(owner *yaml.Node) { owner.Content = slices.Insert(owner.Content, at, added...) },
		func(s source, owner *yaml.Node) (string, bool) { return s.insert(owner, at, added) })
}

// renameKey changes one key of the mapping at a path.
func renameKey(text string, path []any, from, to string) (string, error) {
	keyAt := func(owner *yaml.Node) int {
		i, _ := indexOf(owner, from) // the caller has seen it
		return i - 1
	}
	return editContent(text, path,
		func(owner *yaml.Node) {
			key := *owner.Content[keyAt(owner)]
			key.Value, key.Tag = to, "!!str"
			owner.Content[keyAt(owner)] = &key
		},
		func(s source, owner *yaml.Node) (string, bool) {
			key := owner.Content[keyAt(owner)]
			return s.replace(s.start(key), s.end(key), flow(word(to)))
		})
}

func editContent(text string, path []any, change func(*yaml.Node), splice func(source, *yaml.Node) (string, bool)) (string, error) {
	return edit(text,
		func(root *yaml.Node) (*yaml.Node, error) {
			owner := expanded(childOf(root, path...))
			change(owner)
			return with(root, path, owner)
		},
		func(s source, written, _ *yaml.Node) (string, bool) {
			if owner := childOf(written, path...); owner != nil && len(owner.Content) > 0 { // and is no alias
				return splice(s, owner)
			}
			return "", false
		})
}

func edit(text string, change func(*yaml.Node) (*yaml.Node, error),
	splice func(s source, written, wanted *yaml.Node) (string, bool)) (string, error) {
	written, _, err := parse(text)
	if err != nil {
		return "", err
	}
	before := expanded(written)
	after, err := change(before)
	if err != nil || same(before, after) {
		return text, err
	}
	if text != "" && !strings.HasSuffix(text, "\n") {
		text += "\n"
	}
	if spliced, ok := splice(newSource(text), written, after); ok {
		if reread, _, err := parse(spliced); err == nil && same(expanded(reread), after) {
			return spliced, nil
		}
	}
	return rewritten(after)
}

func rewritten(root *yaml.Node) (string, error) {
	var out strings.Builder
	encoder := yaml.NewEncoder(&out)
	encoder.SetIndent(2)
	if err := errors.Join(encoder.Encode(root), encoder.Close()); err != nil {
		return "", fmt.Errorf("it cannot be written: %w", err)
	}
	return out.String(), nil
}
