package menus

import (
	"slices"

	"understudy/condnet/combs"
	"understudy/xstl"
)

// A toothForm has the sections that only a tooth has, such as its hold, its urgency and its phases.
type toothForm struct{ toothEditor }

// Form describes the tooth with the given id. The empty id gives what the agent does otherwise, and what all teeth share.
func (l *Lexicon) Form(comb *combs.Comb, id string) []Row {
	if home, included := l.Home(comb, id); included {
		return from(home, l.Form(home.Comb, id))
	}
	s := l.scopeOf(comb, comb.Tooth(id))
	reaction, shared := modeForm{scope: s}, measures{s}
	if s.tooth == nil {
		return slices.Concat(
			section("When no tooth acts", reaction.reactionRows(comb.Otherwise, func(c *combs.Comb, modes []combs.Mode) { c.Otherwise = modes })),
			section("Measures, shared by all teeth", shared.thresholdRows(shared.allThresholds())), section("Phases", phaseList(comb)))
	}
	f := toothForm{toothEditor{s, noRule}}
	when := stimulus{phraseForm: phraseForm{f.scope}, name: "Change when " + f.title() + " acts",
		put: f.inTooth(func(t *combs.Tooth, formula *xstl.Formula) {
			kind, _ := t.When.Subject()
			t.When = formula
			keepBodies(t, kind)
		})}
	return slices.Concat([]Row{row(0, words("Name"), Cell{Text: f.tooth.Name, Wide: true, Type: f.rename})},
		section("When", when.rows(f.tooth.When)),
		section("Do", reaction.reactionRows(f.tooth.Do, func(c *combs.Comb, modes []combs.Mode) { c.Tooth(id).Do = modes })),
		section("Keep on", f.holdRows()), section("Meanwhile watch for", f.detectRows()), section("Urgency", f.urgencyRows()),
		section("Measures, shared by all teeth", shared.thresholdRows(shared.usedThresholds())),
		section("Phases", f.phaseRows()), section("More", f.optionRows()))
}

func section(heading string, rows []Row) []Row {
	if len(rows) == 0 {
		return nil
	}
	return append([]Row{{Heading: heading}}, rows...)
}
