package project

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"understudy/internal/project/schema"
	"understudy/internal/project/yamlfile"
	"understudy/playback"
	"understudy/scene"
)

var keyNames = append([]string{"Space", "Up", "Down", "Left", "Right"}, strings.Split("ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789", "")...)

// actions comes after every kind's variables are known, as an action may change its target's.
// The targets are those variables by kind, and those of any kind under no name.
func (r reader) actions(k *schema.Kind, kind *Kind, targets map[string]declared) {
	for _, a := range k.Actions {
		action := r.action(a, kind, targets)
		for _, other := range kind.Actions {
			if action.Key != "" && action.Key == other.Key {
				r.At(&a.Key).Fail(fmt.Sprintf("%s is already the key of %q", action.Key, other.Name), "Give each action a key of its own.")
			}
		}
		kind.Actions = append(kind.Actions, action)
	}
	if kind.Scenery && len(kind.Actions) > 0 {
		r.At(&k.Scenery).Fail("scenery cannot have actions", "Remove one or the other.")
	}
}

func (r reader) action(a *schema.Action, kind *Kind, targets map[string]declared) playback.Action {
	action := playback.Action{Name: a.Name, Key: r.key(&a.Key), Latch: a.Latch, Within: a.Within.Or(0),
		External: a.External, Fails: a.Fails, Lasts: scene.Seconds(a.Time.Or(0)), Target: r.kindName(&a.Target)}
	r.checkStandIn(a)
	if a.Attack != nil && a.Attack.Arc.Or(0) > 360 {
		r.At(&a.Attack.Arc).Fail("an arc cannot be more than a whole turn", "Give at most 360 degrees.")
	}
	for _, verb := range playback.Verbs() {
		at := r.At(a).Get(verb.Info().Key)
		if !at.Present() {
			continue
		}
		if action.Effect.Verb != 0 {
			at.Key().Fail(fmt.Sprintf("the action %q has two effects", action.Name), "Make it two actions, on two channels.")
		}
		field := a.Of(verb.Info().Key)
		action.Effect = effectOf(verb, field)
		if verb.Info().Takes == playback.TargetKind {
			action.Target = cmp.Or(action.Target, r.kindName(field.(*string)))
		}
	}
	action.Channel = cmp.Or(a.Channel, action.Effect.Verb.Info().Channel)
	s := scope{Document: r.Document, self: kind, world: r.project.worldHolds, target: targets[action.Target]}
	action.Changes = s.changes(&a.Changes)
	action.Effect.Message = s.message(a, &a.Emit, &a.Changes)
	return action
}

func (r reader) checkStandIn(a *schema.Action) {
	for _, at := range []yamlfile.Node{r.At(&a.Time), r.At(&a.Fails)} {
		if at.Present() && !a.External {
			at.Key().Fail(fmt.Sprintf("only an external action has %q", at.Name()), `Add "external: true", or remove it.`)
		}
	}
	if a.External && a.Latch {
		r.At(&a.Latch).Key().Fail("an external action cannot latch, as it goes on until it ends", "Remove one or the other.")
	}
}

// effectOf is given the address of the effect's field.
func effectOf(verb playback.Verb, field any) playback.Effect {
	effect := playback.Effect{Verb: verb}
	switch value := field.(type) {
	case *schema.Number:
		effect.Amount = value.Or(0)
	case *[]string:
		effect.Word = scene.Join(*value...)
	case **schema.Alter:
		effect.From, effect.Word = (*value).From, (*value).To
	case **schema.Attack:
		effect.Blow = blowOf(*value)
	case *string:
		if verb.Info().Takes != playback.TargetKind {
			effect.Word = *value
		}
	}
	return effect
}

func blowOf(written *schema.Attack) playback.Blow {
	usual := playback.UsualBlow
	if written == nil {
		return usual
	}
	return playback.Blow{
		Reach:    written.Reach.Or(usual.Reach),
		Arc:      written.Arc.Or(usual.Arc),
		WindUp:   scene.Seconds(written.WindUp.Or(usual.WindUp.Seconds())),
		Recovery: scene.Seconds(written.Recovery.Or(usual.Recovery.Seconds())),
		Damage:   written.Damage.Or(usual.Damage),
	}
}

// key spells one as the window does.
func (r reader) key(typed *string) string {
	if i := slices.IndexFunc(keyNames, func(name string) bool { return strings.EqualFold(name, *typed) }); i >= 0 {
		return keyNames[i]
	}
	if at := r.At(typed); at.Present() {
		at.Fail(fmt.Sprintf("%.40q is not a key", *typed), "Use a letter, a digit, Space, Up, Down, Left or Right.")
	}
	return ""
}

// OnlyMoves reports whether an action does no more than move or turn its body, and so is no step of a procedure.
func OnlyMoves(action *playback.Action) bool {
	verb := action.Effect.Verb
	return !action.External && len(action.Changes) == 0 && verb.Info().Class != playback.Signals && verb != playback.Attack
}
