package compiler

// A mode is a tree, and is flattened into steps so that an agent's place in it is one number. Steps are made from the last
// to the first, so that each knows the one that follows it, and the one that follows a failure. A choice is a fork with a way to
// each part, and a loop ends in a fork whose one way leads back.

import (
	"cmp"
	"slices"

	"understudy/condnet/combs"
	"understudy/runtime"
	"understudy/scene"
)

type flattener struct {
	*Builder
	mode    int          // its row
	singles []combs.Mode // by step; zero for a fork
	after   map[int]int  // by row: the step that follows, or would if this one ever ended
}

// tabulateMode adds a mode's steps, and returns what each was made from.
func (b *Builder) tabulateMode(row int) []combs.Mode {
	f, from := &flattener{Builder: b, mode: row, after: map[int]int{}}, len(b.program.Steps)
	b.program.Modes[row].First = f.add(b.modes[row], none, none)
	steps := b.program.Steps
	for i := from; i < len(steps); i++ {
		// What remains reaches to the end or to a random choice, and leaves a loop at the end of its round.
		for at := i; at != none && len(steps[at].Ways) < 2; at = f.after[at] {
			if steps[at].Conclusion != none {
				steps[i].Remaining = append(steps[i].Remaining, steps[at].Conclusion)
			}
		}
	}
	return f.singles
}

// add appends the steps of m, and returns the first. Next follows it, and failure follows a failure in it.
func (f *flattener) add(m combs.Mode, next, failure int) int {
	switch m.Form {
	case combs.Sequence:
		for _, part := range slices.Backward(m.Parts) {
			next = f.add(part, next, failure)
		}
		return next
	case combs.Loop:
		again := f.addFork(nil, next)
		first := f.add(m.Parts[0], again, failure)
		f.program.Steps[again].Ways = []runtime.Way{{To: first}}
		return first
	case combs.Choice:
		var ways []runtime.Way
		sum := 0.0
		for i, percent := range m.Shares() {
			sum += percent
			ways = append(ways, runtime.Way{To: f.add(m.Parts[i], next, failure), Below: sum / 100})
		}
		return f.addFork(ways, next)
	case combs.Attempt:
		return f.add(m.Parts[0], next, f.add(m.Parts[1], next, failure))
	}
	return f.append(f.step(m, next, failure), m, next)
}

func (f *flattener) addFork(ways []runtime.Way, next int) int {
	return f.append(runtime.Step{Fork: true, Ways: ways, Failure: none, LastsFor: none, Until: none, Activity: none, Conclusion: none},
		combs.Mode{}, next)
}

func (f *flattener) append(step runtime.Step, single combs.Mode, next int) int {
	row := len(f.program.Steps)
	f.program.Steps = append(f.program.Steps, step)
	f.singles = append(f.singles, single)
	f.after[row] = next
	return row
}

func (f *flattener) step(m combs.Mode, next, failure int) runtime.Step {
	step := runtime.Step{Failure: failure, At: f.reference(m.At), Lasts: float64(m.For), LastsFor: f.parameter(m.Lasts),
		Until: none, Activity: f.activity(m.Activity), Conclusion: none}
	if f.comb.Ends(m, next != none) {
		step.Ways = []runtime.Way{{To: next}}
	}
	if m.Until.IsSet() {
		f.setGoal(&step, m.Until)
	}
	if m.UpTo > 0 {
		step.Random = float64(m.UpTo - m.For)
	}
	if m.Concludes != nil {
		step.Conclusion = f.conclusions(*m.Concludes)[0]
	}
	for _, action := range scene.Split(m.Action) {
		step.Actions = append(step.Actions,
			runtime.Action{Name: action, Channel: f.comb.ChannelOf(action), External: slices.Contains(f.comb.External, action)})
	}
	if m.Move != nil {
		step.Moves = []runtime.Movement{
			{Law: m.Move.Law, Body: f.whom(m.Move.Body), Other: f.whom(m.Move.Other), Faces: f.whom(m.Move.Faces), Avoids: m.Move.Avoids}}
	}
	for _, argument := range m.With {
		step.With = append(step.With, runtime.Given{Name: argument.Name, Value: f.reference(argument.Reference)})
	}
	slices.SortStableFunc(step.With, func(a, b runtime.Given) int { return cmp.Compare(a.Name, b.Name) })
	return step
}
