package project

import (
	"cmp"
	"image/color"
	"maps"
	"slices"

	"github.com/golang/geo/r3"

	"understudy/internal/drawing/render"
	"understudy/playback"
)

// A Kind is a type of body, with its looks.
type Kind struct {
	playback.Kind
	Shape  string
	Colour color.RGBA // zero for the shape's usual colour
	Model  *Model     // nil if the shape is drawn

	holds   declared
	exports []Export
}

var flatShapes = []string{"zebra", "zone"}

// Channels gives the channel of each of the kind's actions.
func (k *Kind) Channels() map[string]string {
	channels := make(map[string]string, len(k.Actions))
	for _, action := range k.Actions {
		channels[action.Name] = action.Channel
	}
	return channels
}

func (p *Project) readKinds(n node) {
	entries := n.entries()
	for _, entry := range entries {
		kind := readKind(entry)
		kind.Model, p.Kinds = p.readModel(entry), append(p.Kinds, kind)
		if kind.Model != nil && !entry.get("size").present() {
			kind.Size = kind.Model.Size
		}
	}
	targets := map[string]declared{"": {}}
	for _, kind := range p.Kinds {
		targets[kind.Name] = copyOf(kind.holds)
		maps.Copy(targets[""], kind.holds)
	}
	for i, entry := range entries {
		p.readActions(entry, p.Kinds[i], targets)
	}
}

func (p *Project) kindName(n node) string {
	if name := n.text(); !n.present() || p.Kind(name) != nil {
		return name
	}
	return n.oneOf("kind", p.kindNames())
}

func readKind(n node) *Kind {
	n.only("shape", "colour", "size", "solid", "scenery", "acceleration", "braking", "turn_rate", "free_steering", "avoids_obstacles",
		"variables", "actions", "model", "model_up", "model_turn", "exports")
	shape := cmp.Or(n.get("shape").oneOf("shape", render.Shapes()), "box")
	kind := &Kind{Shape: shape, Colour: n.get("colour").colour(), Kind: playback.Kind{
		Name:            n.asKey().word(),
		Size:            n.get("size").size(r3.Vector{X: 1, Y: 1, Z: 1}),
		Solid:           n.get("solid").flag(!slices.Contains(flatShapes, shape)),
		Scenery:         n.get("scenery").flag(false),
		Acceleration:    n.get("acceleration").notNegative(),
		Braking:         n.get("braking").notNegative(),
		TurnRate:        n.get("turn_rate").notNegative(),
		FreeSteering:    n.get("free_steering").flag(false),
		AvoidsObstacles: n.get("avoids_obstacles").flag(false),
	}}
	kind.Variables, kind.holds = readVariables(n.get("variables"), playback.Variables{}, nil)
	kind.exports = readExports(n.get("exports"), kind.Name)
	return kind
}
