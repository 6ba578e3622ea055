package yamlfile

import (
	"fmt"
	"slices"

	"go.yaml.in/yaml/v3"
)

// expanded copies a tree, with each alias replaced by what it stands for.
func expanded(n *yaml.Node) *yaml.Node {
	if n.Kind == yaml.AliasNode {
		return expanded(n.Alias)
	}
	copied := *n
	copied.Anchor, copied.Content = "", nil
	for _, child := range n.Content {
		copied.Content = append(copied.Content, expanded(child))
	}
	return &copied
}

func isNull(n *yaml.Node) bool { return n.Kind == yaml.ScalarNode && n.Tag == "!!null" }

// same goes by the text of scalars, as the project's reader does.
func same(a, b *yaml.Node) bool {
	return a.Kind == b.Kind && a.Value == b.Value && isNull(a) == isNull(b) && slices.EqualFunc(a.Content, b.Content, same)
}

// indexOf finds a step in a node's content. It is negative for one that is not there, with an error if it cannot be added.
func indexOf(n *yaml.Node, step any) (int, error) {
	switch step := step.(type) {
	case string:
		if n.Kind != yaml.MappingNode {
			return -1, fmt.Errorf("the key %q is sought in something that has no keys", step)
		}
		for i := 0; i < len(n.Content); i += 2 {
			if n.Content[i].Value == step {
				return i + 1, nil
			}
		}
		return -1, nil
	case int:
		if n.Kind == yaml.SequenceNode && step >= 0 && step < len(n.Content) {
			return step, nil
		}
		if n.Kind == yaml.SequenceNode && step == len(n.Content) {
			return -1, nil
		}
		return -1, fmt.Errorf("there is no item %d", step+1)
	}
	return -1, fmt.Errorf("%v is neither a key nor a place in a list", step)
}

// childOf follows a path from a node, and gives nil if it leads nowhere.
func childOf(n *yaml.Node, path ...any) *yaml.Node {
	for _, step := range path {
		i, _ := indexOf(n, step)
		if i < 0 {
			return nil
		}
		n = n.Content[i]
	}
	return n
}

// with returns a tree that has a fresh value at a path, or nothing there if that is nil. It leaves n as it is.
func with(n *yaml.Node, path []any, fresh *yaml.Node) (*yaml.Node, error) {
	if len(path) == 0 {
		return fresh, nil
	}
	key, isKey := path[0].(string)
	if n == nil || isNull(n) {
		if fresh == nil {
			return n, nil
		}
		n = &yaml.Node{Kind: yaml.SequenceNode}
		if isKey {
			n.Kind = yaml.MappingNode
		}
	}
	i, err := indexOf(n, path[0])
	if err != nil || i < 0 && fresh == nil {
		return n, err
	}
	var child *yaml.Node
	if i >= 0 {
		child = n.Content[i]
	}
	if child, err = with(child, path[1:], fresh); err != nil {
		return nil, err
	}
	copied := *n
	copied.Content = slices.Clone(n.Content)
	switch {
	case i < 0 && isKey:
		copied.Content = append(copied.Content, word(key), child)
	case i < 0:
		copied.Content = append(copied.Content, child)
	case child != nil:
		copied.Content[i] = child
	case isKey:
		copied.Content = slices.Delete(copied.Content, i-1, i+1)
	default:
		copied.Content = slices.Delete(copied.Content, i, i+1)
	}
	return &copied, nil
}
