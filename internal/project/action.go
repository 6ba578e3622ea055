package project

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"understudy/playback"
	"understudy/scene"
)

var keyNames = append([]string{"Space", "Up", "Down", "Left", "Right"}, strings.Split("ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789", "")...)

// readActions comes after every kind's variables are known, as an action may change its target's.
// The targets are those variables by kind, and those of any kind under no name.
func (p *Project) readActions(n node, kind *Kind, targets map[string]declared) {
	for _, entry := range n.get("actions").atMost(mostActions, "actions").entries() {
		action := p.readAction(entry, kind, targets)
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
}

func (p *Project) readAction(n node, kind *Kind, targets map[string]declared) playback.Action {
	known := append([]string{"key", "channel", "latch", "target", "external", "time", "fails"}, changeKeys...)
	for _, verb := range playback.Verbs() {
		known = append(known, verb.Info().Key)
	}
	n.only(known...)
	action := playback.Action{Name: n.asKey().word(), Key: readKey(n.get("key")), Latch: n.get("latch").flag(false),
		Target: p.kindName(n.get("target"))}
	readStandIn(n, &action)
	for _, verb := range playback.Verbs() {
		value := n.get(verb.Info().Key)
		if !value.present() {
			continue
		}
		if action.Effect.Verb != 0 {
			value.asKey().fail(fmt.Sprintf("the action %q has two effects", action.Name), "Make it two actions, on two channels.")
		}
		action.Effect = readEffect(verb, value)
		if verb.Info().Takes == playback.TargetKind {
			action.Target = cmp.Or(action.Target, p.kindName(value))
		}
	}
	action.Channel = cmp.Or(n.get("channel").word(), action.Effect.Verb.Info().Channel)

	s := scope{self: kind, world: p.worldHolds, target: targets[action.Target]}
	action.Changes, action.Effect.Message = s.readChanges(n), s.readMessage(n)
	return action
}

func readStandIn(n node, action *playback.Action) {
	action.External, action.Fails = n.get("external").flag(false), n.get("fails").flag(false)
	action.Lasts = scene.Seconds(n.get("time").positive(0))
	for _, key := range []string{"time", "fails"} {
		if value := n.get(key); value.present() && !action.External {
			value.asKey().fail(fmt.Sprintf("only an external action has %q", key), `Add "external: true", or remove it.`)
		}
	}
	if action.External && action.Latch {
		n.get("latch").asKey().fail("an external action cannot latch, as it goes on until it ends", "Remove one or the other.")
	}
}

func readEffect(verb playback.Verb, n node) playback.Effect {
	effect := playback.Effect{Verb: verb}
	switch verb.Info().Takes {
	case playback.AnyNumber:
		effect.Amount = n.number()
	case playback.NotNegative:
		effect.Amount = n.notNegative()
	case playback.Positive:
		effect.Amount = n.positive(0)
	case playback.OwnStates:
		effect.Word = n.states()
	case playback.StateChange:
		n.only("from", "to")
		effect.From, effect.Word = n.get("from").word(), n.need("to", "broken").word()
	case playback.EventName:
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
