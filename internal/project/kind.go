package project

import (
	"cmp"
	"fmt"
	"image/color"
	"maps"
	"slices"

	"github.com/golang/geo/r3"

	"understudy/internal/drawing/render"
	"understudy/internal/project/schema"
	"understudy/playback"
)

// A Kind is a type of body, with its looks.
type Kind struct {
	playback.Kind
	Shape  string
	Colour color.RGBA // zero for the shape's usual colour
	Model  *Model     // nil if the shape is drawn

	marks   string // what the world places its bodies at, in a side-on scene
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

func (r reader) kinds(written []*schema.Kind) {
	targets := map[string]declared{"": {}}
	for _, k := range written {
		kind := r.kind(k)
		r.project.Kinds = append(r.project.Kinds, kind)
		targets[kind.Name] = copyOf(kind.holds)
		maps.Copy(targets[""], kind.holds)
	}
	for i, k := range written {
		r.actions(k, r.project.Kinds[i], targets)
		r.speed(k, r.project.Kinds[i])
		r.sideOnKind(k, r.project.Kinds[i])
	}
}

// speed is that of the kind's fastest action, unless the file gives it.
func (r reader) speed(k *schema.Kind, kind *Kind) {
	const onFoot, onWheels = 4, 10 // m/s
	fastest := 0.0
	for _, action := range kind.Actions {
		if action.Effect.Verb.Info().Paced {
			fastest = max(fastest, min(action.Effect.Amount, playback.MostSpeed))
		}
	}
	usual := map[bool]float64{false: onFoot, true: onWheels}[kind.Wheeled]
	kind.Speed = k.Speed.Or(cmp.Or(fastest, usual))
	switch {
	case k.Speed == "":
	case kind.Scenery:
		r.At(&k.Scenery).Fail("scenery cannot have a speed", "Remove one or the other.")
	case kind.Speed > playback.MostSpeed:
		r.At(&k.Speed).Fail(fmt.Sprintf("a body cannot be steered at more than %d m/s", playback.MostSpeed), "Give a lower speed.")
	}
}

// kind reads all but its actions.
func (r reader) kind(k *schema.Kind) *Kind {
	shape := cmp.Or(r.At(&k.Shape).OneOf("shape", render.Shapes()), "box")
	kind := &Kind{Shape: shape, Colour: r.colour(&k.Colour), Kind: playback.Kind{
		Name:            k.Name,
		Size:            k.Size.Or(r3.Vector{X: 1, Y: 1, Z: 1}),
		Solid:           flagOr(k.Solid, !slices.Contains(flatShapes, shape)),
		Touch:           r.touch(k),
		Scenery:         k.Scenery,
		Wheeled:         k.Wheeled,
		Mobile:          k.Speed != "",
		Acceleration:    k.Acceleration.Or(0),
		Braking:         k.Braking.Or(0),
		TurnRate:        k.TurnRate.Or(0),
		FreeSteering:    k.FreeSteering,
		AvoidsObstacles: k.AvoidsObstacles,
	}}
	kind.Variables, kind.holds = r.variables(k.Variables, playback.Variables{}, nil)
	kind.exports = r.exports(k)
	kind.Model = r.model(k)
	if kind.Model != nil {
		kind.Size = k.Size.Or(kind.Model.Size)
	}
	return kind
}

// VariablesHolding lists the kind's variables that hold a "number", a "word", a "body" or a "route".
func (k *Kind) VariablesHolding(sort string) []string {
	return slices.DeleteFunc(k.holds.names(), func(name string) bool { return k.holds[name] != sort })
}

// Declares reports whether the kind has a variable.
func (k *Kind) Declares(variable string) bool { return k.holds[variable] != "" }
