package yamledit

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"go.yaml.in/yaml/v3"
)

// Set puts a value at a path of keys (strings) and places in lists (ints). It adds the keys that are missing.
func Set(text string, value any, path ...any) (string, error) {
	fresh, err := nodeOf(value)
	if err != nil {
		return "", err
	}
	return edit(text, path, fresh)
}

// Delete removes a key or an item. A key that is not there is no fault.
func Delete(text string, path ...any) (string, error) {
	return edit(text, path, nil)
}

// Append adds an item to the list at a path, and starts the list if there is none.
func Append(text string, value any, path ...any) (string, error) {
	return Set(text, value, append(slices.Clip(path), pastTheEnd)...)
}

// Get decodes the value at a path, and reports whether there is one.
func Get(text string, into any, path ...any) (bool, error) {
	n, _, err := Parse(text)
	if err != nil {
		return false, err
	}
	n = expanded(n)
	for _, step := range path {
		i, _ := indexOf(n, step) // a step that leads nowhere finds nothing
		if i < 0 {
			return false, nil
		}
		n = n.Content[i]
	}
	return true, n.Decode(into)
}

func edit(text string, path []any, fresh *yaml.Node) (string, error) {
	written, _, err := Parse(text)
	if err != nil {
		return "", err
	}
	if len(path) == 0 && fresh == nil {
		return "", errors.New("there is no key to delete")
	}
	before := expanded(written)
	after, err := with(before, path, fresh)
	if err != nil || same(before, after) {
		return text, err
	}
	if text != "" && !strings.HasSuffix(text, "\n") {
		text += "\n"
	}
	if spliced, ok := newSource(text).splice(written, after, path); ok {
		if reread, _, err := Parse(spliced); err == nil && same(expanded(reread), after) {
			return spliced, nil
		}
	}
	return rewritten(after)
}

func rewritten(root *yaml.Node) (string, error) {
	if root.Line == 0 && root.Kind == yaml.MappingNode {
		return block(root, 0) + "\n", nil
	}
	var out strings.Builder
	encoder := yaml.NewEncoder(&out)
	encoder.SetIndent(2)
	if err := errors.Join(encoder.Encode(root), encoder.Close()); err != nil {
		return "", fmt.Errorf("it cannot be written: %w", err)
	}
	return out.String(), nil
}
