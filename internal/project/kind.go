package project

import (
	"cmp"
	"fmt"
	"image/color"
	"slices"
	"strings"

	"github.com/golang/geo/r3"

	"understudy/internal/render"
	"understudy/playback"
)

// A Kind is a type of body, with its looks.
type Kind struct {
	playback.Kind
	Shape  string
	Colour color.RGBA // zero for the shape's usual colour
}

var (
	flatShapes = []string{"zebra", "zone"}
	keyNames   = append([]string{"Space", "Up", "Down", "Left", "Right"}, strings.Split("ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789", "")...)
)

// effects gives each effect its key in the file, and the channel that it is on unless the action names another.
var effects = []struct {
	key     string
	verb    playback.Verb
	channel string
}{
	{"speed", playback.Reach, "motion"},
	{"turn", playback.Turn, "steering"},
	{"climb", playback.Climb, "height"},
	{"follow", playback.Follow, "motion"},
	{"face", playback.Face, "steering"},
	{"approach", playback.Approach, "motion"},
	{"flee", playback.Flee, "motion"},
	{"state", playback.SetState, "signals"},
	{"emit", playback.Emit, "signals"},
}

// Channels gives the channel of each of the kind's actions.
func (k *Kind) Channels() map[string]string {
	channels := make(map[string]string, len(k.Actions))
	for _, action := range k.Actions {
		channels[action.Name] = action.Channel
	}
	return channels
}

func readKinds(n node) []*Kind {
	var names []string
	for _, entry := range n.entries() {
		names = append(names, entry.asKey().word())
	}
	var kinds []*Kind
	for _, entry := range n.entries() {
		kinds = append(kinds, readKind(entry, names))
	}
	return kinds
}

func readKind(n node, kinds []string) *Kind {
	n.only("shape", "colour", "size", "solid", "scenery", "acceleration", "braking", "turn_rate", "free_steering", "actions")
	shape := cmp.Or(n.get("shape").oneOf("shape", render.Shapes()), "box")
	kind := &Kind{Shape: shape, Colour: n.get("colour").colour(), Kind: playback.Kind{
		Name:         n.name,
		Size:         n.get("size").size(r3.Vector{X: 1, Y: 1, Z: 1}),
		Solid:        n.get("solid").flag(!slices.Contains(flatShapes, shape)),
		Scenery:      n.get("scenery").flag(false),
		Acceleration: n.get("acceleration").notNegative(),
		Braking:      n.get("braking").notNegative(),
		TurnRate:     n.get("turn_rate").notNegative(),
		FreeSteering: n.get("free_steering").flag(false),
	}}
	for _, entry := range n.get("actions").entries() {
		action := readAction(entry, kinds)
		for _, other := range kind.Actions {
			if action.Key != "" && action.Key == other.Key {
				entry.get("key").fail(fmt.Sprintf("%s is already the key of %q", action.Key, other.Name), "Give each action a key of its own.")
			}
		}
		kind.Actions = append(kind.Actions, action)
	}
	if kind.Scenery && len(kind.Actions) > 0 {
		n.get("scenery").fail("scenery cannot have actions", "Remove one or the other.")
	}
	return kind
}

func readAction(n node, kinds []string) playback.Action {
	known := []string{"key", "channel", "latch", "target"}
	for _, effect := range effects {
		known = append(known, effect.key)
	}
	n.only(known...)
	action := playback.Action{Name: n.asKey().word(), Key: readKey(n.get("key")), Latch: n.get("latch").flag(false)}
	channel := "signals"
	for _, effect := range effects {
		value := n.get(effect.key)
		if !value.present() {
			continue
		}
		if action.Effect.Verb != 0 {
			value.asKey().fail(fmt.Sprintf("the action %q has two effects", action.Name), "Make it two actions, on two channels.")
		}
		action.Effect, channel = readEffect(effect.verb, value, kinds), effect.channel
	}
	if target := n.get("target"); target.present() {
		if verb := action.Effect.Verb; verb != playback.Approach && verb != playback.Flee {
			target.asKey().fail("only approach and flee take a target", "Remove it.")
		}
		action.Effect.Word = target.oneOf("kind", kinds)
	}
	action.Channel = cmp.Or(n.get("channel").word(), channel)
	return action
}

func readEffect(verb playback.Verb, n node, kinds []string) playback.Effect {
	effect := playback.Effect{Verb: verb}
	switch verb {
	case playback.Reach, playback.Turn, playback.Climb:
		effect.Amount = n.number()
	case playback.Follow, playback.Approach, playback.Flee:
		effect.Amount = n.notNegative()
	case playback.Face:
		effect.Word = n.oneOf("kind", kinds)
	case playback.SetState, playback.Emit:
		effect.Word = n.word()
	}
	return effect
}

// readKey spells a key as the window does.
func readKey(n node) string {
	typed := n.text()
	if i := slices.IndexFunc(keyNames, func(name string) bool { return strings.EqualFold(name, typed) }); i >= 0 {
		return keyNames[i]
	}
	if n.present() {
		n.fail(fmt.Sprintf("%.40q is not a key", typed), "Use a letter, a digit, Space, Up, Down, Left or Right.")
	}
	return ""
}
