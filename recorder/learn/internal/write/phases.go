package write

import (
	"slices"

	"understudy/condnet/combs"
	"understudy/recorder/learn/internal/model"
	"understudy/recorder/learn/internal/search"
	"understudy/xstl"
)

// addMachine puts the teeth that change the phase first. They are of the lesson that all teeth with a phase are of, if there is one.
func (w *Writer) addMachine(comb *combs.Comb, rules map[string]model.Rule) error {
	m := search.MachineOf(w.Results)
	if m == nil {
		return nil
	}
	var lessons []string
	for _, t := range comb.Teeth {
		if len(t.In) > 0 && !slices.Contains(lessons, t.Lesson) {
			lessons = append(lessons, t.Lesson)
		}
	}
	teeth, err := turnTeeth(m, comb.Thresholds)
	for _, t := range slices.Backward(teeth) {
		if at := soleAnswerTo(&t, teeth, comb.Teeth); at >= 0 {
			comb.Teeth[at].In, comb.Teeth[at].Enter = t.In, t.Enter
			continue
		}
		t.ID, t.Name = w.identity(t.Name, comb.Teeth)
		if len(lessons) == 1 {
			t.Lesson = lessons[0]
		}
		comb.Teeth, rules[t.ID] = slices.Insert(comb.Teeth, 0, t), model.Rule{}
	}
	comb.Phases = slices.Clone(m.Names)
	return err
}

// turnTeeth makes a tooth for each turn, with no id yet.
func turnTeeth(m *model.Machine, thresholds xstl.Thresholds) (teeth []combs.Tooth, err error) {
	for _, turn := range m.Turns {
		next := m.Names[turn.To]
		t := combs.Tooth{Name: model.TopicOfTurn(&turn.When) + ": " + next, Enter: next}
		if turn.AtEnd {
			t.Enter, t.Afterwards = "", next
		}
		for phase, name := range m.Names {
			if turn.LeadsFrom(phase) && (turn.From != model.AnyPhase || turn.When.Event == "") {
				t.In = append(t.In, name)
			}
		}
		if t.When, err = xstl.Parse(turn.When.Text(namesFor(&turn.When, thresholds), 0)); err != nil {
			return nil, err
		}
		teeth = append(teeth, t)
	}
	return teeth, nil
}

// soleAnswerTo finds the tooth that acts on the very event that turns to its phase, as on the last knock of a count, or returns -1.
// That one can make the turn itself, and then reads as it is meant.
func soleAnswerTo(turn *combs.Tooth, turns, teeth []combs.Tooth) int {
	isAlike := func(t combs.Tooth) bool { return t.When != nil && t.When.String() == turn.When.String() }
	answers := func(t combs.Tooth) bool {
		return isAlike(t) && slices.Equal(t.In, []string{turn.Enter}) && len(t.Do) > 0 && !t.ChangesPhase()
	}
	at := slices.IndexFunc(teeth, answers)
	if at < 0 || slices.ContainsFunc(teeth[at+1:], answers) || len(turn.In) != 1 {
		return -1
	}
	own := &teeth[at]
	countsOn := slices.ContainsFunc(turns, func(t combs.Tooth) bool { return isAlike(t) && slices.Equal(t.In, own.In) })
	if !countsOn || own.Cooldown > 0 || own.OnceEach || own.Hold.Release == combs.WhenItEnds {
		return -1
	}
	return at
}
