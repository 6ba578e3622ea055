package bench

import (
	"slices"

	"understudy/condnet/combs"
	"understudy/playback"
	"understudy/xstl"
)

var sortsOfValue = []string{"number", "word", "body", "route"}

// startOf is a variable's starting value, whether its declaration is short or long.
func startOf(declared spot) spot {
	if declared.entries() != nil {
		return declared.get("start")
	}
	return declared
}

func holds(declared spot) string {
	if said := declared.get("holds"); said.present() {
		return said.text()
	}
	if _, isWord := literal(startOf(declared).text()).(string); isWord {
		return "word"
	}
	return "number"
}

func (b *Bench) valuesHolding(sort string, role *playback.Role) []spot {
	return slices.DeleteFunc(b.entry(role.ID).get("variables").entries(), func(value spot) bool {
		return holds(b.kindEntry(role.Kind.Name).get("variables").get(value.name())) != sort
	})
}

// variableSections declare those of a kind or, with no kind, of the world.
func (b *Bench) variableSections(kind string, variables spot) (sections []Section) {
	for _, declared := range variables.entries() {
		name, sort := declared.name(), holds(declared)
		s := sheet{b, name}
		long := declared.value
		if declared.entries() == nil {
			long = mapping("start", declared.value)
		}
		part := func(label, key string) Field {
			return TextField(label, spot{value: long}.get(key).text(), func(text string) error {
				return s.put(label, declared.set(with(long, key, literal(text), "holds", sort)))
			}).blank("none")
		}
		fields := []Field{
			TextField("Name", name, func(to string) error {
				return b.rename(xstl.VariableName, name, to, func() { b.opened = "variable " + to })
			}),
			choiceField("Holds", sort, sortsOfValue, func(sort string) error {
				start := map[string]any{"number": 0, "word": "none"}[sort]
				return s.put("Holds", declared.set(mapping("holds", sort, "start", start)))
			})}
		switch sort {
		case "number":
			fields = append(fields, part("Starts at", "start"), part("Least", "min"), part("Most", "max"))
		case "word":
			fields = append(fields, part("Starts as", "start"))
		default:
			fields = append(fields, note("Select a body to choose its "+name+"."))
		}
		title := name + ", a " + sort
		if b.isParameter(kind, name) {
			title += " and a parameter"
		}
		if kind != "" && sort != "word" && len(b.project.Kind(kind).Actions) > 0 {
			fields = append(fields, FlagField("Parameter of the behaviour", b.isParameter(kind, name), func(on bool) error {
				return s.put("Parameter", b.parameter(kind, declared, on))
			}))
		}
		fields = append(fields, buttons(button{"Delete variable", func() error { return b.deleteVariable(kind, variables, name) }}))
		sections = append(sections, Section{Title: title, Key: "variable " + name, Fields: fields})
	}
	return sections
}

func (b *Bench) addVariable(variables spot, stem string, also func(declared spot) step) error {
	taken := b.settings.get("variables").keys()
	for _, kind := range b.settings.get("kinds").entries() { // a rename reaches all that share a name
		taken = append(taken, kind.get("variables").keys()...)
	}
	declared := variables.get(unusedWord(stem, taken))
	steps := []step{declared.set(0)}
	if also != nil {
		steps = append(steps, also(declared))
	}
	return b.editThen(func() { b.opened = "variable " + declared.name() }, "Add "+declared.name(), steps...)
}

// unusedWord numbers a name so that a formula can hold it without quotes.
func unusedWord(stem string, taken []string) string {
	name := stem
	for n := 2.0; slices.Contains(taken, name); n++ {
		name = stem + written(n)
	}
	return name
}

func (b *Bench) isParameter(kind, name string) bool {
	comb := b.project.Combs[kind]
	i := thresholdIndex(comb, name)
	return i >= 0 && comb.Thresholds[i].Parameter
}

// parameter lets the kind's behaviour use a variable where it would have a fixed value, or no longer.
func (b *Bench) parameter(kind string, declared spot, on bool) step {
	return b.changeComb(kind, func(comb *combs.Comb) {
		switch i := thresholdIndex(comb, declared.name()); {
		case i >= 0 && !on && thresholdIndex(&combs.Comb{Thresholds: xstl.DefaultThresholds()}, declared.name()) < 0:
			comb.Thresholds = slices.Delete(comb.Thresholds, i, i+1)
		case i >= 0:
			comb.Thresholds[i].Parameter = on
		case on:
			parameter := xstl.Threshold{Name: declared.name(), Value: startOf(declared).number(), Parameter: true}
			if sort := holds(declared); sort != "number" {
				parameter.Unit = sort
			}
			comb.Thresholds = append(comb.Thresholds, parameter)
		}
	})
}

// deleteVariable also removes the values that bodies start with.
func (b *Bench) deleteVariable(kind string, variables spot, name string) error {
	steps := []step{variables.drop(name)}
	if b.isParameter(kind, name) {
		steps = append(steps, b.parameter(kind, variables.get(name), false))
	}
	for _, s := range b.project.Scenes {
		for _, entry := range b.read(b.project.SceneFile(s.Name)).get("cast").items() {
			if own := entry.get("variables"); entry.get("kind").text() == kind && own.get(name).present() {
				steps = append(steps, own.drop(name))
			}
		}
	}
	return b.edit("Delete "+name, steps...)
}

// A changeable is a variable, as an action or a move speaks of it.
type changeable struct {
	name   string
	number bool
}

func changeables(prefix string, variables spot) (found []changeable) {
	for _, declared := range variables.entries() {
		found = append(found, changeable{prefix + declared.name(), holds(declared) == "number"})
	}
	return found
}

func (b *Bench) variablesOf(kind string) []changeable {
	return append(changeables("", b.kindEntry(kind).get("variables")), changeables("world's ", b.settings.get("variables"))...)
}

// changes shows what an action or a move does to variables, and offers the rest.
func (s sheet) changes(owner spot, variables []changeable) (fields []Field) {
	var offers []string
	adding := map[string]step{}
	for _, how := range []struct{ key, before, after string }{{"set", "Sets ", " to"}, {"add", "Adds to ", ""},
		{"rate", "Adds to ", " each second"}} {
		made := owner.get(how.key)
		for _, change := range made.entries() {
			label := how.before + change.name() + how.after
			fields = append(fields, TextField(label, change.text(), func(text string) error {
				if text == "" {
					return s.put(label, made.drop(change.name()))
				}
				return s.put(label, change.set(literal(text)))
			}))
		}
		for _, variable := range variables {
			label, change := how.before+variable.name+how.after, made.get(variable.name)
			switch {
			case change.present() || adding[label] != nil:
			case variable.number:
				offers, adding[label] = append(offers, label), change.set(1)
			case how.key == "set":
				offers, adding[label] = append(offers, label), change.set("none")
			}
		}
	}
	if offers == nil {
		return fields
	}
	return append(fields,
		choiceField("Also", "", offers, func(label string) error { return s.put(label, adding[label]) }).blank("Change a variable"))
}
