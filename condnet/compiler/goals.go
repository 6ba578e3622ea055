package compiler

import (
	"cmp"

	"understudy/condnet/combs"
	"understudy/runtime"
	"understudy/xstl"
)

// A goal is a step's formula, as one mode has it.
type goal struct {
	mode    int
	formula *xstl.Formula // nil for a step that only waits to arrive
}

// addGoals compiles the formulas on which steps end. They are no inputs of the net, which knows only that a mode has finished.
func (b *Builder) addGoals() error {
	for row, mode := range b.modes {
		kind := ""
		if tooth := b.program.Modes[row].Tooth; tooth != none {
			kind, _ = b.comb.Teeth[tooth].When.Subject()
		}
		if err := b.addGoalsOf(mode, row, kind); err != nil {
			return err
		}
	}
	return nil
}

func (b *Builder) addGoalsOf(m combs.Mode, row int, kind string) (err error) {
	if m.Until.IsSet() {
		never, _ := xstl.Parse("false") // it reads
		b.goals[goal{row, m.Until.When}], err = b.stimuli.Add(cmp.Or(m.Until.When, never).About(kind), b.comb.Thresholds)
	}
	for _, part := range m.Parts {
		err = cmp.Or(err, b.addGoalsOf(part, row, kind))
	}
	return err
}

func (f *flattener) setGoal(step *runtime.Step, until combs.Goal) {
	step.Until = f.goals[goal{f.mode, until.When}]
	step.UntilIts = until.When != nil && until.When.About("") != until.When
	step.Arrives, step.Within = until.Arrives, until.Within
}
