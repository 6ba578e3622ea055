package bench

import (
	"cmp"
	"slices"
	"strings"

	"understudy/internal/project"
	"understudy/playback"
	"understudy/xstl"
)

// keyNames has first those that new actions get.
var keyNames = strings.Fields("1 2 3 4 5 6 7 8 9 0 Space Up Down Left Right A B C D E F G H I J K L M N O P Q R S T U V W X Y Z")

func freeKeys(kind *project.Kind, but string) []string {
	keys := slices.Clone(keyNames)
	for _, action := range kind.Actions {
		keys = slices.DeleteFunc(keys, func(key string) bool { return key == action.Key && action.Name != but })
	}
	return keys
}

func (b *Bench) addAction(kind *project.Kind, stem string, effect ...any) error {
	actions := b.kindEntry(kind.Name).get("actions")
	var taken []string
	for _, other := range b.settings.get("kinds").entries() { // a rename reaches all that share a name
		taken = append(taken, other.get("actions").keys()...)
	}
	name, keys := unusedWord(stem, taken), append(freeKeys(kind, ""), "")
	return b.editThen(func() { b.opened = "action " + name }, "Add "+name,
		b.kindEntry(kind.Name).clear("scenery"), actions.get(name).set(with(mapping("key", unlessZero(keys[0])), effect...)))
}

func (b *Bench) actionSections(kind *project.Kind) (sections []Section) {
	actions := b.kindEntry(kind.Name).get("actions")
	for _, read := range kind.Actions {
		name := read.Name
		action, s := actions.get(name), sheet{b, name}
		fields := slices.Concat([]Field{
			TextField("Name", name, func(to string) error {
				return b.rename(xstl.ActionName, name, to, func() { b.opened = "action " + to })
			}),
			optionField("Key", read.Key, freeKeys(kind, name),
				func(key string) error { return s.put("Key", action.get("key").set(unlessZero(key))) }),
		}, s.effectFields(kind, action, read.Effect.Verb.Info()), []Field{s.text("Channel", action.get("channel")).blank(read.Channel),
			note("It does one action of each channel at a time.")})
		if !read.External {
			fields = append(fields, FlagField("Goes on after the key is released", read.Latch, func(on bool) error {
				return s.put("Goes on", action.get("latch").set(unlessZero(on)), b.unstarted(kind, name))
			}))
		}
		fields = append(fields, FlagField("My game carries it out", read.External, func(on bool) error {
			return s.put("My game carries it out", action.clear("latch", "time", "fails"), action.get("external").set(unlessZero(on)),
				b.unstarted(kind, name))
		}))
		if read.External {
			fields = append(fields, s.number("Takes, s", action.get("time")).blank("until it arrives"),
				s.flag("Fails after that time", action.get("fails")))
		}
		variables := b.variablesOf(kind.Name)
		if read.Target != "" {
			variables = append(variables, changeables("its ", b.kindEntry(read.Target).get("variables"))...)
		}
		fields = append(fields, s.changes(action, variables)...)
		fields = append(fields,
			buttons(button{"Delete action", func() error { return b.edit("Delete "+name, actions.drop(name), b.unstarted(kind, name)) }}))
		does := strings.ToLower(read.Effect.Verb.Info().Label)
		sections = append(sections, Section{Title: name + " (" + cmp.Or(read.Key, "no key") + "): " + does,
			Key: "action " + name, Fields: fields})
	}
	return sections
}

// unstarted keeps the scenes from starting with an action that no longer latches.
func (b *Bench) unstarted(kind *project.Kind, action string) step {
	var steps []step
	for _, s := range b.project.Scenes {
		if s.StartsWith == action && b.project.TraineeKind(s) == kind {
			steps = append(steps, b.read(b.project.SceneFile(s.Name)).clear("starts_with"))
		}
	}
	return all(steps...)
}

// verbField offers the effects that an action can have.
func (s sheet) verbField(kind *project.Kind, action spot, now *playback.VerbInfo) Field {
	labels := []string{playback.Verb(0).Info().Label}
	for _, verb := range playback.Verbs() {
		labels = append(labels, verb.Info().Label)
	}
	return choiceField("Does", now.Label, labels, func(label string) error {
		next := playback.Verb(slices.Index(labels, label)).Info()
		first, rest := next.First, with(action.value, now.Key, nil, "addressee", nil, "value", nil)
		switch next.Takes {
		case playback.TargetKind:
			first = cmp.Or(action.get("target").text(), s.likelyTarget(next.Key, kind))
		case playback.StateChange:
			first = mapping("to", first)
			if !action.get("target").present() {
				rest = with(rest, "target", s.likelyTarget("get", kind))
			}
		}
		return s.put("Does", action.set(with(rest, next.Key, first)))
	})
}

func (s sheet) effectFields(kind *project.Kind, action spot, verb *playback.VerbInfo) []Field {
	fields, value := []Field{s.verbField(kind, action, verb)}, action.get(verb.Key)
	switch verb.Takes {
	case playback.TargetKind:
		if verb.Class == playback.Handles {
			return append(fields, s.carryingFields(verb.Key, value)...)
		}
		return append(fields,
			choiceField("Nearest", value.text(), s.kindNames(), func(target string) error { return s.put("Nearest", value.set(target)) }))
	case playback.StateChange:
		fields = append(fields, s.text("From the state", value.get("from")).blank("any"), s.text("To the state", value.get("to")),
			note("The body must be within arm's reach. It loses the first state, which it must have, and gains the second."))
	case playback.OwnStates:
		fields = append(fields, s.states(verb.ArgumentLabel, value))
	case playback.EventName:
		fields = append(fields, s.text(verb.ArgumentLabel, value), s.text("To", action.get("addressee")).blank("everyone"),
			s.literal("With the value", action.get("value")).blank("none"))
	case playback.AnyNumber, playback.NotNegative, playback.Positive:
		fields = append(fields, s.number(verb.ArgumentLabel, value))
	}
	if !verb.Aimed && verb.Class != playback.Signals && !action.get("target").present() {
		return fields
	}
	return append(fields, s.option("Aimed at nearest", action.get("target"), s.kindNames()))
}
