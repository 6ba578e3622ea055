package menus

import (
	"understudy/condnet/combs"
	"understudy/scene"
	"understudy/xstl"
)

func (f toothForm) holdRows() []Row {
	name, hold := "Change how long "+f.title()+" keeps on", f.tooth.Hold
	var menu []Item
	for release, texts := range combs.Releases {
		menu = append(menu, Item{Label: texts.Menu, Checked: combs.Release(release) == hold.Release,
			Change: f.edit(name, func(t *combs.Tooth) { f.release(t, combs.Release(release)) })})
	}
	rows := []Row{row(0, Cell{Text: combs.Releases[hold.Release].Menu, Menu: menu})}
	switch hold.Release {
	case combs.While, combs.Until:
		second := stimulus{phraseForm: phraseForm{f.scope}, name: name, knowsIt: f.hasBody(),
			put: f.inTooth(func(t *combs.Tooth, formula *xstl.Formula) { t.Hold.Stimulus = formula })}
		return append(rows, second.rows(hold.Stimulus)...)
	case combs.After, combs.Longer:
		rows[0].Cells = append(rows[0].Cells, numberBox(hold.Time.Seconds(), "s", func(x float64) Change {
			if scene.Seconds(x) <= 0 {
				return refusal("the time must be more than zero", "Type one such as 2.5.")
			}
			return f.edit(name, func(t *combs.Tooth) { t.Hold.Time = scene.Seconds(x) })
		})...)
	}
	return rows
}

// release gives a tooth another kind of hold, with a first value for whatever that needs.
func (f toothForm) release(t *combs.Tooth, release combs.Release) {
	if release == t.Hold.Release {
		return
	}
	t.Hold = combs.Hold{Release: release}
	switch release {
	case combs.While, combs.Until:
		first := map[combs.Release]string{combs.While: "it is within medium", combs.Until: "it is beyond medium"}[release]
		if !f.hasBody() {
			first = "I am still"
		}
		t.Hold.Stimulus, _ = f.comb.Vocabulary.Parse(first) // it reads
	case combs.After, combs.Longer:
		t.Hold.Time = firstDuration
	case combs.WhenDone:
		for i, mode := range t.Do {
			t.Do[i] = modeForm{scope: f.scope}.finite(mode)
		}
	}
}
