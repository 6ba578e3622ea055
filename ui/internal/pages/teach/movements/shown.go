package movements

import (
	"cmp"
	"slices"

	"understudy/condnet/combs"
	"understudy/internal/drawing/guides"
	"understudy/scene"
	"understudy/ui/internal/session/stage"
)

// A Selection is the tooth that the designer looks at, if there is one. The id of "otherwise" is empty.
type Selection struct {
	Tooth string
	IsSet bool
}

// A shown is one movement of the comb, as it is drawn.
type shown struct {
	*guides.Sketch
	tooth *combs.Tooth // nil for "otherwise"
	place int          // among the movements of that
}

func movementsOf(comb *combs.Comb, tooth string) []*combs.Movement {
	if modes := comb.Modes(tooth); modes != nil {
		return combs.Mode{Parts: *modes}.Movements()
	}
	return nil
}

// sketches gives all movements of the selected tooth or, if that has none, the one that moves the agent.
func sketches(m stage.Moment, selection Selection) (all []shown) {
	if m.Comb == nil || m.View == nil {
		return nil
	}
	view, acting, id := m.Own(), m.Decision.Movement(), selection.Tooth
	selected := selection.IsSet && movementsOf(m.Comb, id) != nil
	if !selected && acting == nil {
		return nil
	} else if !selected {
		id = m.Decision.Motion.Tooth
	}
	tooth, movements, now := m.Comb.Tooth(id), movementsOf(m.Comb, id), -1
	if acting != nil && m.Decision.Motion.Tooth == id {
		now = slices.Index(movements, acting) // which tells apart two steps that read the same
		if now < 0 {
			now = slices.IndexFunc(movements, func(own *combs.Movement) bool { return *own == *acting })
		}
	}
	for place, movement := range movements {
		if place == now {
			all = append(all, shown{guides.Acting(view, m.Agent, m.Decision.Motion), tooth, place})
		} else if selected {
			all = append(all, shown{guides.Supposed(view, m.Agent, movement, bodyOf(m, tooth)), tooth, place})
		}
	}
	return all
}

// bodyOf gives the id of the body that a tooth has bound, or else of the nearest that it might bind.
func bodyOf(m stage.Moment, tooth *combs.Tooth) (id string) {
	if tooth == nil {
		return ""
	}
	if m.Automaton != nil {
		id = m.Automaton.Standing(tooth.ID).Body
	}
	kind, _ := tooth.When.Subject()
	return cmp.Or(id, guides.Nearest(m.Own(), m.Agent, scene.BareKind(kind)))
}
