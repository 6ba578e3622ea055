package project

import (
	"cmp"
	"math"
	"slices"

	"understudy/internal/drawing/render"
	"understudy/playback"
	"understudy/scene"
)

// Snapshot dresses a frame of a scene's world for the renderer. It shares the frame's bodies, and has no overlay.
func (p *Project) Snapshot(s *Scene, frame *scene.Frame) *render.Snapshot {
	looks := make(map[string]render.Look, len(p.Kinds))
	for _, kind := range p.Kinds {
		look := render.Look{Shape: kind.Shape, Colour: kind.Colour, Braking: kind.brakingActions(), Flies: kind.flies(),
			Character: kind.IsAgent(), Solid: kind.Solid}
		look.FullHealth, look.CanBeHit, look.Arcs = kind.fullHealth(s), p.canBeHit(kind), kind.arcs()
		if kind.Model != nil {
			look.Model = kind.Model.drawn
		}
		looks[kind.Name] = look
	}
	worn := cmp.Or(s.dressing, &dressing{s.Roads, s.StopLines, s.Colours})
	return &render.Snapshot{Bodies: frame.Bodies, Looks: looks, Colours: worn.colours, Roads: worn.roads, StopLines: worn.stopLines,
		Background: s.Background, SideOn: p.IsSideOn()}
}

func (k *Kind) flies() bool {
	return k.Shape == "drone" || k.Shape == "balloon" ||
		slices.ContainsFunc(k.Actions, func(action playback.Action) bool { return action.Effect.Verb == playback.Climb })
}

// brakingActions lists the actions that ask for less than the kind's top speed.
func (k *Kind) brakingActions() (names []string) {
	top := math.Inf(-1)
	for _, action := range k.Actions {
		if action.Effect.Verb == playback.Reach {
			top = max(top, action.Effect.Amount)
		}
	}
	for _, action := range k.Actions {
		if effect := action.Effect; effect.Verb == playback.Reach && effect.Amount >= 0 && effect.Amount < top {
			names = append(names, action.Name)
		}
	}
	return names
}
