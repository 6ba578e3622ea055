package menus

import (
	"slices"
	"strings"

	"understudy/condnet/combs"
	"understudy/scene"
)

// A stepForm edits one step of a mode.
type stepForm struct {
	modeForm
	step combs.Mode
	set  setMode
}

// alter takes away what the changed step can no longer have.
func (f stepForm) alter(change func(*combs.Mode)) Change {
	before := f
	change(&f.step)
	if f.step.IsDeed() {
		f.step.Channel, f.step.Activity, f.step.Concludes = "", "", nil
	}
	if f.step.Action == "" {
		f.step.At, f.step.With = combs.Reference{}, nil
	}
	if f.step.Until.Arrives && before.arrival().Arrives && !f.arrival().Arrives {
		f.step.Until = combs.Goal{When: f.step.Until.When}
		f.step = f.ended()
	}
	// The time that the menus gave to another deed would cut the way short.
	if f.isErrand() && !before.isErrand() && f.inPart && f.step.For == firstDuration && f.step.UpTo == 0 && !f.step.Until.IsSet() {
		f.step.For = 0
		f.step = f.ended()
	}
	return f.set(&f.step)
}

func (f stepForm) withMovement(move *combs.Movement) Change {
	return f.alter(func(m *combs.Mode) { m.Move = move })
}

// rows show the step after some words that lead to it. Its actions stand beneath a movement.
func (f stepForm) rows(indent int, lead []Cell) []Row {
	if f.step.Move == nil {
		return append([]Row{row(indent, slices.Concat(lead, f.deedCells(f.menu()), f.timeCells())...)}, f.goalRows(indent+1)...)
	}
	movement := movementForm{f.scope, *f.step.Move, f.withMovement}
	beside, more := movement.riderRows(indent + 1)
	if f.step.Action == "" {
		more = append(more, submenu("Together with", f.companions())...)
	} else {
		drop := Item{Label: "Remove", Change: f.alter(func(m *combs.Mode) { m.Action = "" })}
		menu := slices.Concat(f.otherActions(func(*combs.Mode) {}), []Item{{}}, f.actionOptions(), []Item{drop})
		beside = append(beside, row(indent+1, append([]Cell{words("and")}, f.deedCells(menu)...)...))
	}
	if len(more) > 0 {
		beside = append(beside, row(indent+1, Cell{Text: "+ as it moves", Menu: more}))
	}
	return slices.Concat([]Row{row(indent, slices.Concat(lead, movement.cells(f.menu()), f.timeCells())...)}, beside, f.goalRows(indent+1))
}

// deedCells show all that the step does but its movement.
func (f stepForm) deedCells(menu []Item) []Cell {
	step := f.step
	cells := []Cell{{Text: strings.ReplaceAll(step.Action, "+", " + "), Menu: menu}}
	switch {
	case step.Concludes != nil:
		cells[0].Text = "conclude"
		cells = append(cells, conclusionForm{f.scope}.conclusionCells(*step.Concludes,
			func(c combs.Conclusion) Change { return f.set(&combs.Mode{Concludes: &c}) })...)
	case step.Activity != "":
		cells[0].Text = "perform"
		cells = append(cells,
			Cell{Text: step.Activity, Wide: true, Type: func(name string) Change { return f.renameActivity(step.Activity, name) }})
	case step.Action == "":
		cells[0].Text = combs.Mode{Channel: step.Channel}.Words()
	}
	if step.At.Source != combs.NoSource {
		cells = append(cells, Cell{Text: targetWords(step.At), Menu: f.targets()})
	}
	return append(cells, f.argumentCells()...)
}

// menu is that of the step's first words.
func (f stepForm) menu() []Item {
	step := f.step
	menu := append(f.replacements(), Item{})
	if step.Concludes == nil && step.Activity == "" {
		menu = append(menu, Item{Label: "For how long", Items: f.times()})
	}
	if step.Concludes == nil {
		menu = append(menu, submenu("Until", f.goals())...)
	}
	if step.Action != "" && step.Move == nil {
		menu = append(menu, f.actionOptions()...)
	}
	menu = slices.Concat(menu, submenu("And then", f.followers(combs.Sequence)), submenu("Or, at random", f.followers(combs.Choice)))
	if slices.Contains(f.comb.External, step.Action) {
		menu = append(menu, Item{Label: "If it fails", Items: f.followers(combs.Attempt)})
	}
	if step.Action != "" && step.Move != nil {
		menu = append(menu, Item{Label: "Remove the movement alone", Change: f.withMovement(nil)})
	}
	return append(menu, Item{Label: "Remove", Change: f.set(nil)})
}

// replacements offers what the step could do in place of its first words.
func (f stepForm) replacements() (menu []Item) {
	step := f.step
	if step.Move != nil {
		menu = slices.Concat(verbMenu(firstGuess{f.scope}, step.Move, f.withMovement),
			submenu("Act, and do not move", f.otherActions(func(m *combs.Mode) { m.Move = nil })))
	} else {
		menu = f.otherActions(func(*combs.Mode) {})
	}
	if step.Move == nil && f.mayMove() {
		menu = append(menu, verbMenu(firstGuess{f.scope}, nil, func(move *combs.Movement) Change {
			return f.alter(func(m *combs.Mode) { m.Action, m.Move = "", move })
		})...)
	}
	if len(f.occupied) > 0 && !f.inPart { // a mode with no deed would hold every channel
		return menu
	}
	menu = append(menu, Item{Label: "do nothing", Change: f.set(&combs.Mode{For: step.For, UpTo: step.UpTo, Lasts: step.Lasts,
		Until: combs.Goal{When: step.Until.When}})})
	return slices.Concat(menu, submenu("Conclude", f.concludingSteps("", func(m combs.Mode) Change { return f.set(&m) })),
		submenu("Perform", f.performances()))
}

// otherActions offers each action in place of the step's own, together with another change.
func (f stepForm) otherActions(also func(*combs.Mode)) []Item {
	items := f.actions(func(action string) Change {
		return f.alter(func(m *combs.Mode) {
			m.Action = action
			also(m)
		})
	})
	for i := range items {
		items[i].Checked = scene.Has(f.step.Action, items[i].Label)
	}
	return items
}

func (f stepForm) actionOptions() []Item {
	return slices.Concat(submenu("Together with", f.companions()), submenu("Aimed at", f.targets()), submenu("With", f.arguments()))
}

// companions offers what a step can do at once on other channels, and to drop the actions that it does.
func (f stepForm) companions() (items []Item) {
	own, channels := scene.Split(f.step.Action), f.kind.Channels()
	for _, action := range f.kind.Actions {
		others := slices.DeleteFunc(slices.Clone(own), func(name string) bool { return channels[name] == action.Channel })
		has := slices.Contains(own, action.Name)
		if len(others) == 0 && len(own) > 0 || !f.mayDo(action.Name) {
			continue
		} else if !has {
			others = append(others, action.Name)
		}
		items = append(items, Item{Label: action.Name, Checked: has, Change: f.alter(func(m *combs.Mode) { m.Action = scene.Join(others...) })})
	}
	if f.step.Move == nil && f.mayMove() {
		items = append(items, Item{Label: aMovement, Change: f.withMovement(firstGuess{f.scope}.firstMovement())})
	}
	return items
}

// followers offers a second step, which joins this one in a mode of the given form.
func (f stepForm) followers(form combs.Form) []Item {
	by := func(next combs.Mode) Change {
		first := f.step
		if form == combs.Sequence { // or it would last one tick
			first = f.ended()
		}
		return f.set(&combs.Mode{Form: form, Parts: []combs.Mode{first, next}})
	}
	return append(f.deeds(by), f.concludingSteps("conclude ", by)...)
}

// concludingSteps are for a tooth alone.
func (f stepForm) concludingSteps(prefix string, choose func(combs.Mode) Change) []Item {
	if f.tooth == nil {
		return nil
	}
	return conclusionForm{f.scope}.conclusions(prefix, func(c combs.Conclusion) Change { return choose(combs.Mode{Concludes: &c}) })
}
