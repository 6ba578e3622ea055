package sceneeditor

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"understudy/internal/project/editing"
	"understudy/internal/project/schema"
	"understudy/playback"
	"understudy/ui/internal/widgets/form"
	"understudy/xstl"
)

// An action is one of a kind's, as it has been read and as it is written.
type action struct {
	sheet
	kind  kind
	read  *playback.Action
	entry *schema.Action
}

func (a action) section() form.Section {
	e, name, entry := a.editor, a.entry.Name, a.entry
	fields := []form.Field{
		e.renameField("Name", xstl.ActionName, a.kind.entry.Name, name),
		form.Choice("Key", a.read.Key, a.kind.freeKeys(name), setter(a.sheet, "Key", &entry.Key)).OrNone(form.None),
		a.verbField(),
	}
	fields = append(fields, a.effectFields()...)
	fields = append(fields, a.text("Channel", &entry.Channel).Or(a.read.Channel), form.Note("It does one action of each channel at a time."))
	if !entry.External {
		fields = append(fields, form.Flag("Goes on after the key is released", entry.Latch, func(on bool) error {
			entry.Latch = on
			return a.put("Goes on", a.unstart)
		}))
	}
	fields = append(fields, form.Flag("My game carries it out", entry.External, func(on bool) error {
		entry.External, entry.Latch, entry.Time, entry.Fails = on, false, "", false
		return a.put("My game carries it out", a.unstart)
	}))
	if entry.External {
		fields = append(fields, a.number("Takes, s", &entry.Time).Or("until it arrives"), a.flag("Fails after that time", &entry.Fails))
	}
	variables := e.changeablesOf(a.kind.entry.Name)
	if a.read.Target != "" {
		variables = append(variables, changeables("its ", e.kind(a.read.Target).entry.Variables)...)
	}
	fields = append(fields, a.changes(&entry.Changes, variables)...)
	fields = append(fields, e.renameAllFields(xstl.ActionName, a.kind.entry.Name, name)...)
	fields = append(fields, form.Button("Delete action", func() error {
		a.kind.entry.Actions = without(a.kind.entry.Actions, entry)
		return e.commit("Delete "+name, a.unstart)
	}))
	return form.Fold(name+" ("+cmp.Or(a.read.Key, "no key")+"): "+a.summary(), "action "+name, fields...)
}

// summary says in a word or two what the action does.
func (a action) summary() string {
	if a.read.Effect.Verb == 0 && len(a.read.Changes) > 0 {
		return "change a variable"
	}
	return strings.ToLower(a.read.Effect.Verb.Info().Label)
}

// unstart keeps the scenes from starting with an action that no longer latches.
func (a action) unstart(d *editing.Draft) (err error) {
	p := a.editor.project
	for _, s := range p.Scenes {
		if s.StartsWith == a.read.Name && p.TraineeKind(s) == a.kind.read {
			err = cmp.Or(err, d.EditScene(s.Name, func(s *schema.Scene) { s.StartsWith = "" }))
		}
	}
	return err
}

// verbField offers the effects that an action can have.
func (a action) verbField() form.Field {
	labels := []string{playback.Verb(0).Info().Label}
	verbs := []playback.Verb{0}
	for _, verb := range playback.Verbs() {
		if verb != playback.Jump || a.kind.project.IsSideOn() {
			verbs, labels = append(verbs, verb), append(labels, verb.Info().Label)
		}
	}
	return form.Choice("Does", a.read.Effect.Verb.Info().Label, labels, func(label string) error {
		entry, verb := a.entry, verbs[slices.Index(labels, label)]
		entry.Effects, entry.Addressee, entry.Value = schema.Effects{}, "", ""
		first := fmt.Sprint(verb.Info().First)
		if verb.Info().Takes == playback.TargetKind {
			first = cmp.Or(entry.Target, a.likelyTarget(verb))
		}
		switch field := entry.Of(verb.Info().Key).(type) {
		case *schema.Number:
			*field = schema.Number(first)
		case *string:
			*field = first
		case *[]string:
			*field = []string{first}
		case **schema.Attack:
			*field, entry.Latch = usualAttack(), false
			entry.Target = cmp.Or(entry.Target, a.kind.likelyFoe())
			a.kind.giveHealth(entry.Target)
		case **schema.Alter:
			*field = &schema.Alter{To: first}
			entry.Target = cmp.Or(entry.Target, a.likelyTarget(playback.Get))
		}
		return a.put("Does")
	})
}

// likelyTarget is the kind that an action with the given effect is first aimed at.
func (a action) likelyTarget(verb playback.Verb) string {
	for _, kind := range a.editor.project.Kinds {
		place := kind.Shape == zone.shape
		if !kind.Scenery && !kind.IsAgent() && (verb == playback.Get && !place || verb == playback.Put && place) {
			return kind.Name
		}
	}
	return a.kind.entry.Name
}

var carryingNotes = map[playback.Verb]string{
	playback.Get:   "It picks up the nearest body of this kind, if that is within arm's reach.",
	playback.Throw: "It throws its load straight ahead. That is “thrown” until it is picked up again.",
	playback.Put:   "It puts its load on the nearest body of this kind, if that is a place within reach, and otherwise down before itself.",
}

func (a action) effectFields() (fields []form.Field) {
	entry, verb, kinds := a.entry, a.read.Effect.Verb.Info(), a.editor.kindNames()
	switch field := entry.Of(verb.Key).(type) {
	case *schema.Number:
		fields = append(fields, a.number(verb.ArgumentLabel, field))
	case *[]string:
		fields = append(fields, a.states(verb.ArgumentLabel, field))
	case **schema.Attack:
		return a.attackFields(*field)
	case **schema.Alter:
		fields = append(fields, a.text("From the state", &(*field).From).Or("any"), a.text("To the state", &(*field).To),
			form.Note("The body must be within arm's reach. It loses the first state, which it must have, and gains the second."))
	case *string:
		if verb.Takes == playback.TargetKind {
			fields = append(fields, form.Choice("Nearest", *field, kinds, setter(a.sheet, "Nearest", field)))
			if about := carryingNotes[a.read.Effect.Verb]; about != "" {
				fields = append(fields, form.Note(about))
			}
			return fields
		}
		fields = append(fields, a.text(verb.ArgumentLabel, field), a.text("To", &entry.Addressee).Or("everyone"),
			a.literal("With the value", &entry.Value).Or("none"))
	}
	if a.read.Effect.Verb == playback.Throw {
		return append(fields, a.option("First picks up", &entry.Target, kinds), form.Note(carryingNotes[playback.Throw]))
	}
	if !verb.Aimed && verb.Class != playback.Signals && entry.Target == "" {
		return fields
	}
	return append(fields, a.option("Aimed at nearest", &entry.Target, kinds), a.number("Only within, m", &entry.Within).Or("any distance"))
}
