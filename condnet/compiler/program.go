package compiler

import (
	"cmp"
	"slices"

	"understudy/condnet/combs"
	"understudy/internal/base/lists"
	"understudy/runtime"
	"understudy/scene"
)

// completeProgram fills the tables that refer to terms and thresholds, whose rows are known only once all stimuli are.
// It returns the first row of each mode's steps, and then the number of all, and what each step was made from.
func (b *Builder) completeProgram() (firstSteps []int, singles []combs.Mode) {
	p := b.program
	p.Kind, p.Rate = b.comb.Kind, b.comb.Rate
	b.placeTerms(b.stimuli.Tabulate(p))
	for _, threshold := range b.comb.Thresholds {
		if threshold.Parameter && !slices.Contains(p.Thresholds, threshold.Row()) {
			p.Thresholds = append(p.Thresholds, threshold.Row())
		}
	}
	scene.AddMind(p, b.comb.Senses, b.comb.Beliefs)
	b.tabulateNet()
	for i := range p.Teeth {
		for j, d := range b.comb.Teeth[i].Detects {
			p.Teeth[i].Detects[j].Concludes = b.conclusions(d.Concludes...)
		}
	}
	for i := range b.modes {
		firstSteps = append(firstSteps, len(p.Steps))
		singles = append(singles, b.tabulateMode(i)...)
	}
	firstSteps = append(firstSteps, len(p.Steps))
	for i := range p.Rules {
		b.completeRule(&p.Rules[i], &b.comb.Rules[i])
	}
	b.layOutSaving(singles, firstSteps)
	var parts []string
	for _, c := range b.Structure().Conditions {
		parts = append(parts, c.Channel+" "+c.Part)
	}
	p.AddShapes(parts, firstSteps)
	p.Prepare()
	return firstSteps, singles
}

// placeTerms puts the row of its term in the place of each stimulus's number.
func (b *Builder) placeTerms(rows []int) {
	p := b.program
	place := func(stimuli ...*int) {
		for _, stimulus := range stimuli {
			if *stimulus != none {
				*stimulus = rows[*stimulus]
			}
		}
	}
	for i := range p.Sensors {
		place(&p.Sensors[i].Term)
	}
	for i := range p.Teeth {
		tooth := &p.Teeth[i]
		place(&tooth.When.Term, &tooth.Lingers, &tooth.Hold.Term)
		for j := range tooth.Detects {
			place(&tooth.Detects[j].Term)
		}
	}
	for i := range p.Rules {
		place(&p.Rules[i].When, &p.Rules[i].Member)
	}
	for key, stimulus := range b.goals {
		b.goals[key] = rows[stimulus]
	}
}

func (b *Builder) tabulateNet() {
	p, structure := b.program, b.Structure()
	p.Conditions = len(structure.Conditions)
	for c, info := range structure.Conditions {
		if info.Marked {
			p.Marked = append(p.Marked, c)
		}
	}
	for i, e := range structure.Events {
		p.Events = append(p.Events,
			runtime.Event{Needs: numbers(e.Reads, e.Pre), Clears: numbers(e.Pre, e.Resets), Sets: numbers(e.Post), Effects: b.effects[i]})
	}
}

// numbers lists each of the conditions once, in order.
func numbers(groups ...conditions) (all []int) {
	for _, c := range slices.Concat(groups...) {
		all = append(all, int(c))
	}
	slices.Sort(all)
	return slices.Compact(all)
}

func (b *Builder) parameter(name string) int {
	return slices.IndexFunc(b.program.Thresholds, func(row runtime.Threshold) bool { return row.Parameter && row.Name == name })
}

var sourceNames = [...]string{combs.Literal: runtime.FromLiteral, combs.Parameter: runtime.FromMine, combs.MyVariable: runtime.FromMine,
	combs.ItsVariable: runtime.FromIts, combs.There: runtime.FromThere, combs.Subject: runtime.FromIt}

// reference reads a parameter that is a body or a route from the agent's variable, which must be there.
func (b *Builder) reference(r combs.Reference) runtime.Reference {
	if row := b.parameter(r.Name); r.Source == combs.Parameter && row != none && b.program.Thresholds[row].IsNumber() {
		return runtime.Reference{From: runtime.FromThreshold, Row: row}
	}
	return runtime.Reference{From: sourceNames[r.Source], Text: cmp.Or(r.Name, r.Value.Word), Number: r.Value.Number}
}

func (b *Builder) whom(w combs.Whom) runtime.Whom {
	return runtime.Whom{Named: b.reference(w.Named), Kind: w.Kind, State: w.State, Ahead: w.Ahead}
}

// conclusions gives the row of each, and adds those that are new.
func (b *Builder) conclusions(all ...combs.Conclusion) (rows []int) {
	p := b.program
	for _, c := range all {
		row := runtime.Conclusion{Belief: b.belief(c.Belief.Name), AboutIt: c.Belief.Source == combs.ItsVariable, Value: b.reference(c.Value),
			Adds: float64(c.Adds)}
		p.Conclusions = lists.AppendOnce(p.Conclusions, row)
		rows = append(rows, slices.Index(p.Conclusions, row))
	}
	return rows
}

func (b *Builder) belief(name string) int {
	return slices.IndexFunc(b.comb.Beliefs, func(belief scene.Belief) bool { return belief.Name == name })
}
