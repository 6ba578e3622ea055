package menus

import (
	"slices"

	"understudy/condnet/combs"
	"understudy/scene"
)

// A modeForm edits a mode, and keeps it off the channels of those that run beside it.
type modeForm struct {
	scope
	occupied []string // those channels
	inPart   bool     // the step in hand is one of several
}

// setMode puts a mode in the place of another, or removes that if it is nil.
type setMode func(*combs.Mode) Change

// reactionRows shows modes that run at once, each on its own channels.
func (f modeForm) reactionRows(modes []combs.Mode, put func(*combs.Comb, []combs.Mode)) (rows []Row) {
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
	for i, mode := range modes {
		lead := ""
		if i > 0 {
			lead = "meanwhile"
		}
		own := f.beside(replaced(modes, i, nil))
		rows = append(rows, own.modeRows(mode, 0, []Cell{words(lead)}, func(m *combs.Mode) Change { return set(replaced(modes, i, m)) })...)
	}
	free := f.beside(modes).deeds(func(m combs.Mode) Change { return set(append(slices.Clip(modes), m)) })
	holdsAll := slices.ContainsFunc(modes, func(m combs.Mode) bool { return m.Actions() == nil && m.Movements() == nil && m.Channel == "" })
	if len(free) > 0 && !holdsAll {
		rows = append(rows, row(0, Cell{Text: "+ meanwhile", Menu: free}))
	}
	return rows
}

// beside is the form for a mode that runs at once with others, and so must keep off their channels.
func (f modeForm) beside(others []combs.Mode) modeForm {
	for _, mode := range others {
		f.occupied = slices.Concat(f.occupied, f.comb.ChannelsOf(mode))
	}
	return f
}

func (f modeForm) mayDo(action string) bool {
	return !slices.Contains(f.occupied, f.channelOf(f.comb, action))
}

func (f modeForm) mayMove() bool { return !slices.Contains(f.occupied, combs.MotionChannel) }

func replaced(modes []combs.Mode, i int, by *combs.Mode) []combs.Mode {
	if by == nil {
		return slices.Delete(slices.Clone(modes), i, i+1)
	}
	return slices.Replace(slices.Clone(modes), i, i+1, *by)
}

func (f modeForm) actions(choose func(action string) Change) (items []Item) {
	for _, action := range f.kind.Actions {
		if f.mayDo(action.Name) {
			items = append(items, Item{Label: action.Name, Change: choose(action.Name)})
		}
	}
	return items
}

const aMovement = "a movement"

// deeds offers a new step.
func (f modeForm) deeds(choose func(combs.Mode) Change) []Item {
	items := f.actions(func(action string) Change { return choose(combs.Mode{Action: action}) })
	if f.mayMove() {
		items = append(items, Item{Label: aMovement, Change: choose(combs.Mode{Move: firstGuess{f.scope}.firstMovement()})})
	}
	return items
}

// leads are the words before the first part of a mode, and before each later one.
var leads = map[combs.Form][2]string{
	combs.Sequence: {"first", "then"}, combs.Choice: {"either", "or"}, combs.Attempt: {"try", "if that fails"},
}

func (f modeForm) modeRows(mode combs.Mode, indent int, lead []Cell, set setMode) (rows []Row) {
	lead = slices.DeleteFunc(lead, func(c Cell) bool { return c.Text == "" })
	if mode.Form == combs.Single {
		mode.Percent = 0
		return stepForm{f, mode, set}.rows(indent, lead)
	}
	if len(lead) > 0 {
		rows, indent = []Row{row(indent, lead...)}, indent+1
	}
	f.inPart = true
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
		if step := (stepForm{f, part, setPart}); isFollowed && part.IsDeed() && !f.comb.Ends(part, false) {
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

// finite gives an end to each last step that would go on for ever.
func (f modeForm) finite(mode combs.Mode) combs.Mode {
	mode.Parts = slices.Clone(mode.Parts)
	for i, part := range mode.Parts {
		if mode.Form != combs.Loop && (mode.Form != combs.Sequence || i == len(mode.Parts)-1) {
			mode.Parts[i] = f.finite(part)
		}
	}
	if mode.Form == combs.Single {
		return stepForm{modeForm: f, step: mode}.ended()
	}
	return mode
}
