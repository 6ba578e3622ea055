package menus

import (
	"math"
	"slices"
	"strings"

	"understudy/condnet/combs"
	"understudy/xstl"
)

// urgencyRows are for a tooth's place among the others.
func (f toothForm) urgencyRows() []Row {
	priority := numberBox(float64(f.tooth.Priority), "", func(x float64) Change {
		if x != math.Trunc(x) {
			return refusal("a priority is a whole number", "Type one such as 5, or 0 for none.")
		}
		return f.edit("Change the priority of "+f.title(), func(t *combs.Tooth) { t.Priority = int(x) })
	})
	return append([]Row{row(0, words("Priority"), priority[0], words("the greater goes first"))}, f.withinRows()...)
}

func (f toothEditor) withinRows() []Row {
	var choices []choice
	for _, activity := range append([]string{""}, f.comb.Activities()...) {
		label := activity
		if activity == "" {
			label = "any activity, or none"
		}
		if !slices.Contains(combs.Mode{Parts: f.tooth.Do}.Activities(), activity) {
			choices = append(choices, choice{label, f.tooth.Within == activity, func(t *combs.Tooth) { t.Within = activity }})
		}
	}
	if len(choices) < 2 {
		return nil
	}
	return []Row{row(0, words("Works within"), f.choiceCell("Change the activity of "+f.title(), choices...))}
}

func (f toothForm) detectRows() (rows []Row) {
	if len(f.tooth.Do) == 0 {
		return nil
	}
	name := "Change what " + f.title() + " watches for"
	for i, d := range f.tooth.Detects {
		when := stimulus{phraseForm: phraseForm{f.scope}, name: name, knowsIt: f.hasBody(),
			put: f.inTooth(func(t *combs.Tooth, formula *xstl.Formula) { t.Detects[i].When = formula })}
		var reactions []choice
		for reaction, label := range combs.ReactionWords {
			reactions = append(reactions,
				choice{label, d.Then == combs.Reaction(reaction), func(t *combs.Tooth) { t.Detects[i].Then = combs.Reaction(reaction) }})
		}
		remove := Item{Label: "Remove", Change: f.edit(name, func(t *combs.Tooth) { t.Detects = slices.Delete(t.Detects, i, i+1) })}
		rows = slices.Concat(rows, []Row{row(0, Cell{Text: "if", Menu: []Item{remove}})}, indented(when.rows(d.When)),
			conclusionForm{f.scope}.conclusionRows(d.Concludes, 1, func(all []combs.Conclusion) Change {
				return f.edit(name, func(t *combs.Tooth) { t.Detects[i].Concludes = all })
			}), []Row{row(1, words("then"), f.choiceCell(name, reactions...))})
	}
	var more []Item
	first := map[bool]string{true: "it is beyond medium", false: "I am still"}[f.hasBody()]
	for reaction, label := range combs.ReactionWords {
		more = append(more, Item{Label: "and then " + label, Change: f.edit(name, func(t *combs.Tooth) {
			when, _ := f.comb.Vocabulary.Parse(first) // it reads
			t.Detects = append(t.Detects, combs.Detectable{When: when, Then: combs.Reaction(reaction)})
		})})
	}
	return append(rows, row(0, Cell{Text: "+ watch for something", Menu: more}))
}

func indented(rows []Row) []Row {
	for i := range rows {
		rows[i].Indent++
	}
	return rows
}

// performances offers the composite activities that a step can perform, and a new one whose first tooth does what the step did.
func (f stepForm) performances() (items []Item) {
	if f.tooth == nil {
		return nil
	}
	for _, activity := range f.comb.Activities() {
		if activity != f.tooth.Within {
			items = append(items, Item{Label: activity, Checked: f.step.Activity == activity, Change: f.set(&combs.Mode{Activity: activity})})
		}
	}
	activity := unused("new activity", func(name string) bool { return slices.Contains(f.comb.Activities(), name) })
	performs := f.set(&combs.Mode{Activity: activity})
	return append(items,
		Item{Label: "a new activity, with this as its first tooth", Change: Change{performs.Name, func(comb *combs.Comb) error {
			inner := combs.Tooth{ID: unusedID(comb, "first step"), Within: activity, Do: []combs.Mode{f.finite(f.step)},
				Workframe: true, Resumes: true, Hold: combs.Hold{Release: combs.WhenDone}, When: f.tooth.When}
			inner.Name = inner.ID
			if !f.hasBody() {
				inner.When, _ = comb.Vocabulary.Parse("true") // it reads
			}
			comb.Teeth = append(comb.Teeth, inner)
			return performs.Apply(comb)
		}}})
}

func (f stepForm) renameActivity(from, to string) Change {
	to = strings.TrimSpace(to)
	if to == "" || to != from && slices.Contains(f.comb.Activities(), to) {
		return refusal("an activity needs a name of its own", "Type one such as: fetch a chair.")
	}
	return Change{"Rename the activity “" + from + "”", func(comb *combs.Comb) error {
		for i := range comb.Teeth {
			comb.Teeth[i].Do = renamedActivity(comb.Teeth[i].Do, from, to)
		}
		moveWithin(comb, from, to)
		return nil
	}}
}

func renamedActivity(modes []combs.Mode, from, to string) []combs.Mode {
	modes = slices.Clone(modes)
	for i := range modes {
		modes[i].Parts = renamedActivity(modes[i].Parts, from, to)
		if modes[i].Activity == from {
			modes[i].Activity = to
		}
	}
	return modes
}

func moveWithin(comb *combs.Comb, from, to string) {
	for i := range comb.Teeth {
		if comb.Teeth[i].Within == from {
			comb.Teeth[i].Within = to
		}
	}
	for i := range comb.Rules {
		if comb.Rules[i].Within == from {
			comb.Rules[i].Within = to
		}
	}
}

// freeUnperformed takes the teeth out of an activity that nothing performs any more. Otherwise neither it nor they could be removed first.
func freeUnperformed(comb *combs.Comb) {
	for _, activity := range comb.Activities() {
		if !slices.ContainsFunc(comb.Teeth,
			func(t combs.Tooth) bool { return slices.Contains(combs.Mode{Parts: t.Do}.Activities(), activity) }) {
			moveWithin(comb, activity, "")
		}
	}
}
