package menus

import (
	"fmt"
	"slices"
	"strings"

	"understudy/condnet/combs"
	"understudy/xstl"
)

// usedThresholds leaves out those of a formula that may set its own.
func (f *form) usedThresholds() xstl.Thresholds {
	if second := f.tooth.Hold.Stimulus; f.tooth.When.Clauses() == nil || second != nil && second.Clauses() == nil {
		return nil
	}
	if slices.ContainsFunc(combs.Mode{Parts: f.tooth.Do}.Formulas(), func(goal *xstl.Formula) bool { return goal.Clauses() == nil }) {
		return nil
	}
	return f.comb.Numbers(f.tooth)
}

func (f *form) allThresholds() xstl.Thresholds {
	all := slices.Clone(f.comb.Thresholds)
	for _, standard := range xstl.DefaultThresholds() {
		if indexOf(all, standard) < 0 {
			all = append(all, standard)
		}
	}
	return all
}

func indexOf(thresholds xstl.Thresholds, t xstl.Threshold) int {
	return slices.IndexFunc(thresholds, func(other xstl.Threshold) bool { return other.Name == t.Name && other.For == t.For })
}

func setThreshold(t xstl.Threshold) Change {
	return Change{"Change “" + t.Name + "”", func(comb *combs.Comb) error {
		if at := indexOf(comb.Thresholds, t); at >= 0 {
			comb.Thresholds[at] = t
		} else {
			comb.Thresholds = append(comb.Thresholds, t)
		}
		return nil
	}}
}

func (f *form) thresholdRows(thresholds xstl.Thresholds) (rows []Row) {
	for _, t := range thresholds {
		if t.Unit == "body" || t.Unit == "route" {
			continue
		}
		box := func(field func(*xstl.Threshold) *float64) []Cell {
			return numberBox(*field(&t), t.Unit, func(x float64) Change {
				changed := t
				*field(&changed) = x
				return setThreshold(changed)
			})
		}
		cells := append([]Cell{f.thresholdName(t)}, box(func(t *xstl.Threshold) *float64 { return &t.Value })...)
		if t.UpTo != 0 {
			cells = append(append(cells, words("to")), box(func(t *xstl.Threshold) *float64 { return &t.UpTo })...)
		}
		rows = append(rows, row(0, cells...))
	}
	return rows
}

// thresholdName offers to make a measure a parameter, to give one kind a measure of its own, or to take that away.
func (f *form) thresholdName(t xstl.Threshold) Cell {
	name := Cell{Text: t.Name}
	if t.For != "" {
		return Cell{Text: t.Name + " for " + article(t.For) + t.For,
			Menu: []Item{{Label: "The same as for any body", Change: Change{"Change “" + t.Name + "”",
				func(comb *combs.Comb) error {
					comb.Thresholds = slices.DeleteFunc(comb.Thresholds, func(other xstl.Threshold) bool { return other == t })
					return nil
				}}}}}
	}
	if !slices.ContainsFunc(f.comb.Thresholds, func(other xstl.Threshold) bool { return other.Name == t.Name && other.For != "" }) {
		name.Menu = f.parameterItems(t)
	}
	for _, kind := range f.options["kind"] {
		t.For = plain(kind)
		if !t.Parameter && indexOf(f.comb.Thresholds, t) < 0 {
			name.Menu = append(name.Menu, Item{Label: "Another for " + article(kind) + t.For, Change: setThreshold(t)})
		}
	}
	return name
}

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

func (f *form) phaseList() (rows []Row) {
	for i, phase := range f.comb.Phases {
		others := slices.Delete(slices.Clone(f.comb.Phases), i, i+1)
		list := func(name string, phases []string) Change {
			return Change{name, func(comb *combs.Comb) error {
				comb.Phases = phases
				return nil
			}}
		}
		remove := list("Remove the phase “"+phase+"”", others)
		for _, t := range f.comb.Teeth {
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

func (f *form) phaseRows() []Row {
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
