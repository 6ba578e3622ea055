package menus

import (
	"slices"
	"strings"

	"understudy/condnet/combs"
	"understudy/scene"
)

// setMode puts a mode in the place of another, or removes that if it is nil.
type setMode func(*combs.Mode) Change

// reactionRows shows modes that run at once, each on its own channels.
func (f *form) reactionRows(modes []combs.Mode, put func(*combs.Comb, []combs.Mode)) (rows []Row) {
	set := func(modes []combs.Mode) Change {
		return Change{"Change what " + f.title() + " does", func(comb *combs.Comb) error {
			for _, action := range (combs.Mode{Parts: modes}).Actions() {
				f.declare(comb, action)
			}
			put(comb, modes)
			freeUnperformed(comb)
			return nil
		}}
	}
	var taken []string
	for i, mode := range modes {
		lead := ""
		if i > 0 {
			lead = "meanwhile"
		}
		rows = append(rows, f.modeRows(mode, 0, []Cell{words(lead)}, func(m *combs.Mode) Change { return set(replaced(modes, i, m)) })...)
		taken = append(taken, f.comb.ChannelsOf(mode)...)
	}
	free := f.actions(func(action string) Change { return set(append(slices.Clip(modes), combs.Mode{Action: action})) })
	free = slices.DeleteFunc(free, func(item Item) bool { return slices.Contains(taken, f.channelOf(f.comb, item.Label)) })
	if len(free) > 0 {
		rows = append(rows, row(0, Cell{Text: "+ meanwhile", Menu: free}))
	}
	return rows
}

func replaced(modes []combs.Mode, i int, by *combs.Mode) []combs.Mode {
	if by == nil {
		return slices.Delete(slices.Clone(modes), i, i+1)
	}
	return slices.Replace(slices.Clone(modes), i, i+1, *by)
}

func (f *form) actions(choose func(action string) Change) (items []Item) {
	for _, action := range f.kind.Actions {
		items = append(items, Item{Label: action.Name, Change: choose(action.Name)})
	}
	return items
}

// leads are the words before the first part of a mode, and before each later one.
var leads = map[combs.Form][2]string{
	combs.Sequence: {"first", "then"}, combs.Choice: {"either", "or"}, combs.Attempt: {"try", "if that fails"},
}

func (f *form) modeRows(mode combs.Mode, indent int, lead []Cell, set setMode) (rows []Row) {
	lead = slices.DeleteFunc(lead, func(c Cell) bool { return c.Text == "" })
	if mode.Form == combs.Single {
		mode.Percent = 0
		step := stepForm{f, mode, set}
		return append([]Row{row(indent, append(lead, step.cells()...)...)}, step.goalRows(indent+1)...)
	}
	if len(lead) > 0 {
		rows, indent = []Row{row(indent, lead...)}, indent+1
	}
	for i, part := range mode.Parts {
		setPart := func(m *combs.Mode) Change { return set(withPart(mode, i, m)) }
		before := []Cell{{Text: leads[mode.Form][min(i, 1)], Menu: []Item{{Label: "Repeat all of these", Change: set(looped(mode))}}}}
		switch mode.Form {
		case combs.Loop:
			before = []Cell{{Text: "again and again", Menu: []Item{{Label: "Only once", Change: set(&part)}}}}
		case combs.Choice:
			chance := func(percent float64) Change {
				weighted := part
				weighted.Percent = percent
				return set(&combs.Mode{Form: mode.Form, Percent: mode.Percent, Parts: replaced(mode.Parts, i, &weighted)})
			}
			before[0].Menu = append(before[0].Menu,
				Item{Label: "Set its chance", Change: chance(float64(100 / len(mode.Parts)))})
			if part.Percent > 0 {
				before = append(before, numberBox(part.Percent, "%", chance)...)
			}
		}
		own := f.modeRows(part, indent, before, setPart)
		isFollowed := mode.Form == combs.Sequence && i < len(mode.Parts)-1
		if step := (stepForm{f, part, setPart}); isFollowed && part.Action != "" && !f.comb.Ends(part, false) {
			own[0].Cells = append(own[0].Cells,
				Cell{Text: "for one tick", Menu: slices.Concat(submenu("For how long", step.times()), submenu("Until", step.goals()))})
		}
		rows = append(rows, own...)
	}
	return rows
}

func looped(mode combs.Mode) *combs.Mode {
	mode.Percent = 0
	return &combs.Mode{Form: combs.Loop, Parts: []combs.Mode{mode}}
}

// withPart replaces or removes a part. Steps join the sequence that they are put in, and choices the choice.
func withPart(mode combs.Mode, i int, part *combs.Mode) *combs.Mode {
	if part != nil {
		kept := *part
		kept.Percent = mode.Parts[i].Percent
		part = &kept
	}
	if part != nil && part.Form == mode.Form && mode.Parts[i].Form == combs.Single && mode.Form != combs.Attempt {
		mode.Parts = slices.Replace(slices.Clone(mode.Parts), i, i+1, part.Parts...)
		mode.Parts[i].Percent = part.Percent
		return &mode
	}
	mode.Parts = replaced(mode.Parts, i, part)
	switch {
	case len(mode.Parts) == 0:
		return nil
	case len(mode.Parts) == 1 && mode.Form != combs.Loop:
		mode.Parts[0].Percent = 0
		return &mode.Parts[0]
	}
	return &mode
}

const firstDuration = 2 * scene.Second

func (f stepForm) cells() []Cell {
	step := f.step
	cells := []Cell{{Text: strings.ReplaceAll(step.Action, "+", " + "), Menu: f.menu()}}
	switch {
	case step.Concludes != nil:
		cells[0].Text = "conclude"
		cells = append(cells, f.conclusionCells(*step.Concludes, func(c combs.Conclusion) Change { return f.set(&combs.Mode{Concludes: &c}) })...)
	case step.Activity != "":
		cells[0].Text = "perform"
		cells = append(cells,
			Cell{Text: step.Activity, Wide: true, Type: func(name string) Change { return f.renameActivity(step.Activity, name) }})
	case step.Action == "":
		cells[0].Text = "do nothing"
	}
	if step.At.Source != combs.NoSource {
		cells = append(cells, Cell{Text: targetWords(step.At), Menu: f.targets()})
	}
	return slices.Concat(cells, f.argumentCells(), f.timeCells())
}

func (f stepForm) menu() []Item {
	step := f.step
	menu := f.actions(func(action string) Change {
		return f.alter(func(m *combs.Mode) { m.Action, m.Channel, m.Activity, m.Concludes = action, "", "", nil })
	})
	for i := range menu {
		menu[i].Checked = scene.Has(step.Action, menu[i].Label)
	}
	menu = append(menu, Item{Label: "do nothing", Change: f.set(&combs.Mode{For: step.For, UpTo: step.UpTo, Lasts: step.Lasts,
		Until: combs.Goal{When: step.Until.When}})})
	menu = slices.Concat(menu, submenu("Conclude", f.concludingSteps("", func(m combs.Mode) Change { return f.set(&m) })),
		submenu("Perform", f.performances()), []Item{{}})
	if step.Concludes == nil && step.Activity == "" {
		menu = append(menu, Item{Label: "For how long", Items: f.times()})
	}
	if step.Concludes == nil {
		menu = append(menu, submenu("Until", f.goals())...)
	}
	if step.Action != "" {
		menu = slices.Concat(menu, submenu("Together with", f.companions()), submenu("Aimed at", f.targets()), submenu("With", f.arguments()))
	}
	menu = slices.Concat(menu, submenu("And then", f.followers(combs.Sequence)), submenu("Or, at random", f.followers(combs.Choice)))
	if slices.Contains(f.comb.External, step.Action) {
		menu = append(menu, Item{Label: "If it fails", Items: f.followers(combs.Attempt)})
	}
	return append(menu, Item{Label: "Remove", Change: f.set(nil)})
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
	return append(f.actions(func(action string) Change { return by(combs.Mode{Action: action}) }), f.concludingSteps("conclude ", by)...)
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

// concludingSteps are for a tooth alone.
func (f stepForm) concludingSteps(prefix string, choose func(combs.Mode) Change) []Item {
	if f.tooth == nil {
		return nil
	}
	return f.conclusions(prefix, func(c combs.Conclusion) Change { return choose(combs.Mode{Concludes: &c}) })
}

// finite gives an end to each last step that would go on for ever.
func (f *form) finite(mode combs.Mode) combs.Mode {
	mode.Parts = slices.Clone(mode.Parts)
	for i, part := range mode.Parts {
		if mode.Form != combs.Loop && (mode.Form != combs.Sequence || i == len(mode.Parts)-1) {
			mode.Parts[i] = f.finite(part)
		}
	}
	if mode.Form == combs.Single {
		return stepForm{form: f, step: mode}.ended()
	}
	return mode
}
