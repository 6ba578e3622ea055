package menus

import (
	"cmp"
	"slices"
	"strings"

	"understudy/condnet/combs"
	"understudy/scene"
)

func (f stepForm) times() []Item {
	item := func(label string, time scene.Time, parameter string) Item {
		return Item{Label: label, Checked: f.step.For == time && f.step.Lasts == parameter && f.step.UpTo == 0,
			Change: f.alter(func(m *combs.Mode) { m.For, m.UpTo, m.Lasts = time, 0, parameter })}
	}
	items := []Item{item("no set time", 0, ""), item("a number of seconds", cmp.Or(f.step.For, firstDuration), "")}
	items = append(items, Item{Label: "a random time", Checked: f.step.UpTo > 0, Change: f.alter(func(m *combs.Mode) {
		m.For, m.Lasts = cmp.Or(f.step.For, firstDuration), ""
		m.UpTo = cmp.Or(f.step.UpTo, 2*m.For)
	})})
	for _, parameter := range (parameterMenu{f.scope}).parameters("s") {
		items = append(items, item(parameter, 0, parameter))
	}
	return append(items, parameterMenu{f.scope}.newParameters("s", cmp.Or(f.step.For, firstDuration).Seconds(),
		func(name string) Change { return item("", 0, name).Change })...)
}

func (f stepForm) timeCells() []Cell {
	step := f.step
	switch {
	case step.Lasts != "":
		return []Cell{{Text: "for " + step.Lasts, Menu: f.times()}}
	case step.UpTo > 0:
		between := func(least, most scene.Time) Change {
			if least <= 0 || most <= least {
				return refusal("a random time runs from more than zero to something longer",
					"Change the other number first, or choose a number of seconds.")
			}
			return f.alter(func(m *combs.Mode) { m.For, m.UpTo = least, most })
		}
		least := numberBox(step.For.Seconds(), "s", func(x float64) Change { return between(scene.Seconds(x), step.UpTo) })
		most := numberBox(step.UpTo.Seconds(), "s", func(x float64) Change { return between(step.For, scene.Seconds(x)) })
		return append([]Cell{{Text: "for", Menu: f.times()}, least[0], words("to")}, most...)
	case step.For > 0:
		return append([]Cell{{Text: "for", Menu: f.times()}},
			numberBox(step.For.Seconds(), "s", func(x float64) Change { return f.alter(func(m *combs.Mode) { m.For = scene.Seconds(x) }) })...)
	}
	return nil
}

func (f stepForm) targets() (items []Item) {
	targets := []combs.Reference{{}}
	if f.hasBody() {
		targets = append(targets, combs.Reference{Source: combs.There})
	}
	for _, target := range slices.Concat(targets, bodyMenu{f.scope}.ownBodies(), bodyMenu{f.scope}.namedBodies()) {
		items = append(items,
			Item{Label: targetWords(target), Checked: target == f.step.At, Change: f.alter(func(m *combs.Mode) { m.At = target })})
	}
	return append(items, parameterMenu{f.scope}.newParameters("body", 0, func(name string) Change {
		return f.alter(func(m *combs.Mode) { m.At = combs.Reference{Source: combs.Parameter, Name: name} })
	})...)
}

func targetWords(r combs.Reference) string {
	switch r.Source {
	case combs.NoSource:
		return "at the body that set it off"
	case combs.There:
		return "where that body was"
	}
	return "at " + valueWords(r)
}

func valueWords(r combs.Reference) string {
	switch r.Source {
	case combs.Literal:
		return r.Value.String()
	case combs.Subject:
		return "that body itself"
	}
	return map[combs.Source]string{combs.MyVariable: "my ", combs.ItsVariable: "its "}[r.Source] + r.Name
}

// arguments lists the values that override an action's own.
func (f stepForm) arguments() (items []Item) {
	with := func(name string, value combs.Reference) Change {
		arguments := slices.DeleteFunc(slices.Clone(f.step.With), func(a combs.Argument) bool { return a.Name == name })
		arguments = append(arguments, combs.Argument{Name: name, Reference: value})
		return f.alter(func(m *combs.Mode) { m.With = arguments })
	}
	offer := func(label, name string, value combs.Reference) {
		items = append(items, Item{Label: label, Change: with(name, value)})
	}
	offerOwn := func(name, unit string, value float64) {
		for _, parameter := range (parameterMenu{f.scope}).parameters(unit) {
			offer(name+" "+parameter, name, combs.Reference{Source: combs.Parameter, Name: parameter})
		}
		for _, own := range (parameterMenu{f.scope}).newParameters(unit, value, func(parameter string) Change {
			return with(name, combs.Reference{Source: combs.Parameter, Name: parameter})
		}) {
			own.Label = name + ": " + own.Label
			items = append(items, own)
		}
	}
	offer("a speed", "speed", combs.Reference{Source: combs.Literal, Value: scene.Value{Number: 1}})
	if action, err := f.kind.Action(f.step.Action); err == nil && action.Effect.Event() != "" {
		offer("a value", "value", combs.Reference{Source: combs.Literal, Value: scene.Value{Number: 1}})
		for _, belief := range f.comb.Beliefs {
			offer("the value of my "+belief.Name, "value", combs.Reference{Source: combs.MyVariable, Name: belief.Name})
		}
	}
	offerOwn("speed", "m/s", 1)
	offerOwn("route", "route", 0)
	for _, route := range f.options["route"] {
		offer("route "+plain(route), "route", combs.Reference{Source: combs.Literal, Value: scene.Value{Word: plain(route)}})
	}
	return items
}

func (f stepForm) argumentCells() (cells []Cell) {
	for i, argument := range f.step.With {
		remove := Item{Label: "Remove", Change: f.alter(func(m *combs.Mode) { m.With = slices.Delete(slices.Clone(m.With), i, i+1) })}
		name := Cell{Text: "with " + argument.Name, Menu: append(f.arguments(), Item{}, remove)}
		set := func(value scene.Value) Change {
			return f.alter(func(m *combs.Mode) {
				m.With = slices.Clone(m.With)
				m.With[i].Value = value
			})
		}
		switch {
		case argument.Source != combs.Literal:
			name.Text += " " + valueWords(argument.Reference)
			cells = append(cells, name)
		case argument.Value.Word != "":
			cells = append(cells, name,
				Cell{Text: argument.Value.Word, Wide: true, Type: func(text string) Change { return set(scene.Value{Word: strings.TrimSpace(text)}) }})
		default:
			cells = append(append(cells, name),
				numberBox(argument.Value.Number, "", func(x float64) Change { return set(scene.Value{Number: x}) })...)
		}
	}
	return cells
}
