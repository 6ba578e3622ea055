package takefile

import (
	"strings"

	"understudy/scene"
)

// Names gathers the different kinds and actions of a take. The zero value has none.
type Names struct {
	kinds, actions map[string]bool
}

// Add notes those of a body, and returns how many there are.
func (n *Names) Add(body *scene.Body) (kinds, actions int) {
	if n.kinds == nil {
		n.kinds, n.actions = map[string]bool{}, map[string]bool{}
	}
	if body.Kind != "" {
		n.kinds[body.Kind] = true
	}
	for action := range strings.SplitSeq(body.Action, "+") {
		if action != "" {
			n.actions[action] = true
		}
	}
	return len(n.kinds), len(n.actions)
}
