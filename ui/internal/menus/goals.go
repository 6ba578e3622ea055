package menus

import (
	"slices"

	"understudy/condnet/combs"
	"understudy/xstl"
)

const firstReach = 2.0 // metres

// arrival gives the goal of coming to where the step leads: its own target, or else the kind that the project aims its action at.
func (f stepForm) arrival() combs.Goal {
	kind, _ := f.kind.Errands().Goes(f.step)
	if action, err := f.kind.Action(f.step.Action); err == nil {
		kind = action.Target
	}
	return f.step.Arrival(f.hasBody(), kind)
}

// ended gives an end to a step that has none. One that goes somewhere lasts until it is there, and any other for a time.
func (f stepForm) ended() combs.Mode {
	step := f.step
	if f.comb.Ends(step, false) {
		return step
	}
	if f.isErrand() {
		step.Until = f.arrival()
	}
	if !step.Until.IsSet() {
		step.For = firstDuration
	}
	return step
}

func (f stepForm) isErrand() bool {
	_, goes := f.kind.Errands().Goes(f.step)
	return goes
}

// until gives the step another goal. Its first takes the place of the time that the menus gave it.
func (f stepForm) until(goal combs.Goal) Change {
	return f.alter(func(m *combs.Mode) {
		if !m.Until.IsSet() && m.For == firstDuration && m.UpTo == 0 {
			m.For = 0
		}
		m.Until = goal
	})
}

func (f stepForm) untilFormula(formula *xstl.Formula) Change {
	goal := f.step.Until
	goal.When = formula
	if formula.String() == "true" { // its last clause has been removed
		goal.When = nil
	}
	return f.until(goal)
}

func (f stepForm) goalStimulus() stimulus {
	return stimulus{phraseForm: phraseForm{f.scope}, name: "Change what ends a step of " + f.title(),
		knowsIt: f.hasBody(), put: f.untilFormula}
}

// goals offers what can end the step.
func (f stepForm) goals() (items []Item) {
	goal := f.step.Until
	switch arrival := f.arrival(); {
	case arrival.Arrives:
		there := func(label string, metres float64) Item {
			return Item{Label: label, Checked: goal.Arrives && (goal.Within > 0) == (metres > 0),
				Change: f.until(combs.Goal{Arrives: true, Within: metres, When: goal.When})}
		}
		items = append(items, there("I am there", 0), there("I am within … of there", firstReach))
	case arrival.IsSet():
		items = append(items, Item{Label: "I am there", Change: f.until(arrival)})
	}
	s := f.goalStimulus()
	s.alternatives = []string{""}
	say := func(clause xstl.Clause) Change { return s.set([]xstl.Clause{clause}) }
	items = append(items, s.offer(facts, func(fact filled) Change {
		if _, blanks := fact.pieces(); slices.Contains(blanks, "comparison") {
			fact = fact.with(1, ">=")
		}
		return say(xstl.Clause{Phrases: []string{fact.String()}})
	})...)
	for _, item := range s.subjects(func(subject string) Change { return say(xstl.Clause{Subject: subject, Phrases: firstPhrase(subject)}) }) {
		if item.Items == nil && item.Label != "" {
			item.Label += " …"
			items = append(items, item)
		}
	}
	if goal.IsSet() {
		items = append(items, Item{}, Item{Label: "No condition", Change: f.until(combs.Goal{})})
	}
	return items
}

// goalRows stand below the step.
func (f stepForm) goalRows(indent int) (rows []Row) {
	goal, lead := f.step.Until, "until"
	if goal.Arrives {
		cells := []Cell{{Text: "until I am there", Menu: f.goals()}}
		if goal.Within > 0 {
			cells[0].Text = "until I am within"
			cells = append(cells, numberBox(goal.Within, "m", func(x float64) Change {
				return f.until(combs.Goal{Arrives: true, Within: max(0, x), When: goal.When})
			})[0], words("m of there"))
		}
		rows, lead = []Row{row(indent, cells...)}, "or until"
	}
	if goal.When == nil {
		return rows
	}
	menu := f.goals()
	if goal.Arrives {
		menu = append(menu, Item{Label: "Only this, and not arriving", Change: f.until(combs.Goal{When: goal.When})})
	}
	rows = append(rows, row(indent, Cell{Text: lead, Menu: menu}))
	for _, own := range f.goalStimulus().rows(goal.When) {
		own.Indent += indent + 1
		rows = append(rows, own)
	}
	return rows
}
