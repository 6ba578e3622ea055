package menus

import (
	"errors"
	"slices"
	"strings"

	"understudy/condnet/combs"
	"understudy/scene"
	"understudy/xstl"
)

// A form edits one tooth or, if it has none, what the agent does otherwise.
type form struct {
	*Lexicon
	comb  *combs.Comb
	tooth *combs.Tooth
	rule  int // the place of the rule that the tooth stands for, or -1

	occupied []string // the channels of the modes that run beside the one in hand
	inPart   bool     // the step in hand is one of several
}

// Form describes the tooth with the given id. The empty id gives what the agent does otherwise, and what all teeth share.
func (l *Lexicon) Form(comb *combs.Comb, id string) []Row {
	if home, included := l.Home(comb, id); included {
		return from(home, l.Form(home.Comb, id))
	}
	f := l.newForm(comb, comb.Tooth(id))
	if f.tooth == nil {
		return slices.Concat(
			section("When no tooth acts", f.reactionRows(comb.Otherwise, func(c *combs.Comb, modes []combs.Mode) { c.Otherwise = modes })),
			section("Measures, shared by all teeth", f.thresholdRows(f.allThresholds())), section("Phases", f.phaseList()))
	}
	when := stimulus{form: f, name: "Change when " + f.title() + " acts",
		put: f.inTooth(func(t *combs.Tooth, formula *xstl.Formula) {
			kind, _ := t.When.Subject()
			t.When = formula
			keepBodies(t, kind)
		})}
	return slices.Concat([]Row{row(0, words("Name"), Cell{Text: f.tooth.Name, Wide: true, Type: f.rename})},
		section("When", when.rows(f.tooth.When)),
		section("Do", f.reactionRows(f.tooth.Do, func(c *combs.Comb, modes []combs.Mode) { c.Tooth(id).Do = modes })),
		section("Keep on", f.holdRows()), section("Meanwhile watch for", f.detectRows()), section("Urgency", f.urgencyRows()),
		section("Measures, shared by all teeth", f.thresholdRows(f.usedThresholds())),
		section("Phases", f.phaseRows()), section("More", f.optionRows()))
}

func section(heading string, rows []Row) []Row {
	if len(rows) == 0 {
		return nil
	}
	return append([]Row{{Heading: heading}}, rows...)
}

func (f *form) title() string { return titleOf(f.tooth) }

func titleOf(tooth *combs.Tooth) string {
	if tooth == nil {
		return "“otherwise”"
	}
	return "“" + tooth.Name + "”"
}

func (f *form) hasBody() (has bool) {
	if f.tooth != nil {
		_, has = f.tooth.When.Subject()
	}
	return has
}

var errGone = errors.New("that tooth is no longer in the behaviour")

func (f *form) edit(name string, change func(*combs.Tooth)) Change {
	return Change{name, func(comb *combs.Comb) error {
		if f.rule >= 0 {
			return f.editRule(comb, change)
		}
		tooth := comb.Tooth(f.tooth.ID)
		if tooth == nil {
			return errGone
		}
		change(tooth)
		return nil
	}}
}

func (f *form) rename(name string) Change {
	name = strings.TrimSpace(name)
	if name == "" {
		return refusal("a tooth or a rule needs a name", "Type one such as: give way.")
	}
	return f.edit("Rename "+f.title(), func(t *combs.Tooth) { t.Name = name })
}

func (f *form) holdRows() []Row {
	name, hold := "Change how long "+f.title()+" keeps on", f.tooth.Hold
	var menu []Item
	for release, texts := range combs.Releases {
		menu = append(menu, Item{Label: texts.Menu, Checked: combs.Release(release) == hold.Release,
			Change: f.edit(name, func(t *combs.Tooth) { f.release(t, combs.Release(release)) })})
	}
	rows := []Row{row(0, Cell{Text: combs.Releases[hold.Release].Menu, Menu: menu})}
	switch hold.Release {
	case combs.While, combs.Until:
		second := stimulus{form: f, name: name, knowsIt: f.hasBody(),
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
func (f *form) release(t *combs.Tooth, release combs.Release) {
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
			t.Do[i] = f.finite(mode)
		}
	}
}
