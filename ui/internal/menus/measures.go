package menus

import (
	"slices"

	"understudy/condnet/combs"
	"understudy/xstl"
)

// measures edits the thresholds that all teeth share, such as "near".
type measures struct{ scope }

// usedThresholds leaves out those of a formula that may set its own.
func (f measures) usedThresholds() xstl.Thresholds {
	if second := f.tooth.Hold.Stimulus; f.tooth.When.Clauses() == nil || second != nil && second.Clauses() == nil {
		return nil
	}
	if slices.ContainsFunc(combs.Mode{Parts: f.tooth.Do}.Formulas(), func(goal *xstl.Formula) bool { return goal.Clauses() == nil }) {
		return nil
	}
	return f.comb.Numbers(f.tooth)
}

func (f measures) allThresholds() xstl.Thresholds {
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

func (f measures) thresholdRows(thresholds xstl.Thresholds) (rows []Row) {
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
func (f measures) thresholdName(t xstl.Threshold) Cell {
	name := Cell{Text: t.Label()}
	if t.For != "" {
		return Cell{Text: t.Label() + " for " + article(t.For) + t.For,
			Menu: []Item{{Label: "The same as for any body", Change: Change{"Change “" + t.Name + "”",
				func(comb *combs.Comb) error {
					comb.Thresholds = slices.DeleteFunc(comb.Thresholds, func(other xstl.Threshold) bool { return other == t })
					return nil
				}}}}}
	}
	if !slices.ContainsFunc(f.comb.Thresholds, func(other xstl.Threshold) bool { return other.Name == t.Name && other.For != "" }) {
		name.Menu = parameterMenu(f).parameterItems(t)
	}
	for _, kind := range f.options["kind"] {
		t.For = plain(kind)
		if !t.Parameter && indexOf(f.comb.Thresholds, t) < 0 {
			name.Menu = append(name.Menu, Item{Label: "Another for " + article(kind) + t.For, Change: setThreshold(t)})
		}
	}
	return name
}
