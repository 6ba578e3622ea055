package sceneeditor

import (
	"cmp"
	"slices"

	"understudy/condnet/combs"
	"understudy/internal/project/editing"
	"understudy/internal/project/schema"
	"understudy/scene"
	"understudy/ui/internal/menus"
	"understudy/ui/internal/widgets/form"
	"understudy/xstl"
)

// A behaviour is the parts of a kind's comb that the page edits: its rings, its senses and its parameters.
type behaviour struct {
	editor *Editor
	comb   *combs.Comb // blank if the kind has none
}

func (e *Editor) behaviour(kind string) behaviour {
	return behaviour{e, cmp.Or(e.project.Combs[kind], e.project.BlankComb(kind))}
}

// change gives a kind that has no behaviour one that does nothing.
func (b behaviour) change(change func(*combs.Comb)) step {
	return func(d *editing.Draft) error {
		comb := b.comb.Clone()
		if len(comb.Otherwise) == 0 {
			halt, err := combs.ParseMode("halt")
			if err != nil {
				return err
			}
			comb.Otherwise = []combs.Mode{halt}
		}
		change(comb)
		return d.PutComb(comb)
	}
}

func thresholdIndex(thresholds xstl.Thresholds, name string) int {
	return slices.IndexFunc(thresholds, func(t xstl.Threshold) bool { return t.Name == name && t.For == "" })
}

func (b behaviour) hasParameter(name string) bool {
	i := thresholdIndex(b.comb.Thresholds, name)
	return i >= 0 && b.comb.Thresholds[i].Parameter
}

// setParameter lets the behaviour use a variable where it would have a fixed value, or no longer.
func (b behaviour) setParameter(declared *schema.Variable, on bool) step {
	return b.change(func(comb *combs.Comb) {
		switch i := thresholdIndex(comb.Thresholds, declared.Name); {
		case i >= 0 && !on && thresholdIndex(xstl.DefaultThresholds(), declared.Name) < 0:
			comb.Thresholds = slices.Delete(comb.Thresholds, i, i+1)
		case i >= 0:
			comb.Thresholds[i].Parameter = on
		case on:
			parameter := xstl.Threshold{Name: declared.Name, Value: schema.Number(declared.Start).Or(0), Parameter: true}
			if sort := holds(declared); sort != "number" {
				parameter.Unit = sort
			}
			comb.Thresholds = append(comb.Thresholds, parameter)
		}
	})
}

const sensesKey = "senses"

// setSenses changes them in the file that they come from, which may be that of a group.
func (b behaviour) setSenses(senses scene.Senses) error {
	p, change := b.editor.project, b.change(func(comb *combs.Comb) { comb.Senses = senses })
	if p.Combs[b.comb.Kind] != nil {
		if home, included := menus.SensesHome(p.Includes(b.comb), b.comb); included {
			home.Comb.Senses = senses
			change = func(d *editing.Draft) error { return d.PutFile(home.File, home.Comb.Format()) }
		}
	}
	return b.editor.commit("Set the senses of "+b.comb.Kind, change)
}

func (b behaviour) senseSection(title string) form.Section {
	senses := b.comb.Senses
	fields := []form.Field{form.Flag("Perceives only what it senses", senses.Limited(), func(on bool) error {
		if on {
			return b.setSenses(scene.FirstSenses())
		}
		return b.setSenses(scene.Senses{})
	})}
	if !senses.Limited() {
		return form.Fold(title, sensesKey, fields[0], form.Note("Now it knows every body at all times, even through walls."))
	}
	for i, sense := range menus.SensesOf(senses) {
		fields = append(fields, form.Number(sense.Name+", "+sense.Unit, sense.Value, func(value float64) error {
			changed, err := menus.WithSense(senses, i, value)
			if err != nil {
				return err
			}
			return b.setSenses(changed)
		}))
	}
	return form.Fold(title, sensesKey, append(fields, form.Note("Solid bodies hide what is behind them. With 0 it lacks that sense."))...)
}
