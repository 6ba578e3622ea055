package menus

import (
	"fmt"
	"slices"
	"strings"

	"understudy/condnet/combs"
)

func newPhaseRow() Row {
	return row(0, words("New phase"), Cell{Wide: true, Blank: "a mood, such as calm or alert", Type: func(name string) Change {
		name = strings.TrimSpace(name)
		return Change{"Add the phase “" + name + "”", func(comb *combs.Comb) error {
			if name != "" && !slices.Contains(comb.Phases, name) {
				comb.Phases = append(comb.Phases, name)
			}
			return nil
		}}
	}})
}

func phaseList(comb *combs.Comb) (rows []Row) {
	for i, phase := range comb.Phases {
		others := slices.Delete(slices.Clone(comb.Phases), i, i+1)
		list := func(name string, phases []string) Change {
			return Change{name, func(comb *combs.Comb) error {
				comb.Phases = phases
				return nil
			}}
		}
		remove := list("Remove the phase “"+phase+"”", others)
		for _, t := range comb.Teeth {
			if slices.Contains(t.In, phase) || t.Enter == phase || t.Afterwards == phase {
				remove = refusal(fmt.Sprintf("the tooth “%s” uses this phase", t.Name), "Change that tooth first.")
			}
		}
		cells := []Cell{{Text: phase, Menu: []Item{
			{Label: "Begin in it", Checked: i == 0, Change: list("Begin in “"+phase+"”", append([]string{phase}, others...))},
			{Label: "Remove", Change: remove}}}}
		if i == 0 {
			cells = append(cells, words("at the start"))
		}
		rows = append(rows, row(0, cells...))
	}
	return append(rows, newPhaseRow())
}

func (f toothForm) phaseRows() []Row {
	if len(f.comb.Phases) == 0 {
		return []Row{newPhaseRow()}
	}
	name, t := "Change the phases of "+f.title(), f.tooth
	in := Cell{Text: "any phase",
		Menu: []Item{{Label: "any phase", Checked: len(t.In) == 0, Change: f.edit(name, func(t *combs.Tooth) { t.In = nil })}}}
	if len(t.In) > 0 {
		in.Text = strings.Join(t.In, " or ")
	}
	for _, phase := range f.comb.Phases {
		toggled := slices.DeleteFunc(slices.Clone(t.In), func(other string) bool { return other == phase })
		has := len(toggled) < len(t.In)
		if !has {
			toggled = append(toggled, phase)
		}
		in.Menu = append(in.Menu, Item{Label: phase, Checked: has, Change: f.edit(name, func(t *combs.Tooth) { t.In = toggled })})
	}
	next := func(field func(*combs.Tooth) *string) (cell Cell) {
		for _, phase := range append([]string{""}, f.comb.Phases...) {
			item := Item{Label: "enter " + combs.PhaseWords(phase), Checked: *field(t) == phase,
				Change: f.edit(name, func(t *combs.Tooth) { *field(t) = phase })}
			if phase == "" {
				item.Label = "keep the phase"
			}
			cell.Menu = append(cell.Menu, item)
			if item.Checked {
				cell.Text = item.Label
			}
		}
		return cell
	}
	return []Row{row(0, words("Works in"), in),
		row(0, words("As it begins"), next(func(t *combs.Tooth) *string { return &t.Enter })),
		row(0, words("As it ends"), next(func(t *combs.Tooth) *string { return &t.Afterwards })), newPhaseRow()}
}
