package runtime

// A shape is a hash of what must be the same for a saved part of an agent to fit. It leaves out what a designer tunes:
// thresholds, times, chances, values, and a tooth's name and stimulus.

import (
	"fmt"
	"hash/fnv"
)

func shapeOf(parts ...any) float64 {
	const droppedBits = 20 // so that every engine reads it exactly
	hash := fnv.New64a()
	fmt.Fprintf(hash, "%q", parts)
	return float64(hash.Sum64()>>droppedBits + 1)
}

// AddShapes completes a program's tables. It takes the part that each condition plays, and the first row of each mode's steps
// followed by the number of all.
func (p *Program) AddShapes(parts []string, firstSteps []int) {
	whole := []any{parts, p.Saving.Variables, len(p.Rules), p.Senses == none}
	terms := make([]float64, len(p.Terms))
	for i := range p.Cells {
		cell := &p.Cells[i]
		cell.Shape = shapeOf(p.trackerKind(cell.Tracker), cell.Early, p.termShapes(terms, cell.Hold, cell.Start, cell.Least, cell.Most))
		whole = append(whole, cell.Shape)
	}
	modes := map[int][]float64{} // by tooth
	for i := range p.Modes {
		mode := &p.Modes[i]
		mode.Shape = p.stepsShape(firstSteps[i], firstSteps[i+1])
		modes[mode.Tooth] = append(modes[mode.Tooth], mode.Shape)
	}
	for i := range p.Teeth {
		tooth := &p.Teeth[i]
		own := make([]string, len(tooth.Own))
		for j, condition := range tooth.Own {
			own[j] = parts[condition]
		}
		tooth.Shape = shapeOf(tooth.ID, own, modes[i], tooth.OnceEach, tooth.Forgets, tooth.All)
	}
	for i := range p.Modes {
		mode := &p.Modes[i]
		owner := 0.0
		if mode.Tooth != none {
			owner = p.Teeth[mode.Tooth].Shape
		}
		mode.Shape = shapeOf(owner, mode.Shape, parts[mode.Conditions[0]])
		whole = append(whole, mode.Shape)
	}
	p.Shape = shapeOf(whole...)
}

func (p *Program) trackerKind(row int) string {
	if row == none {
		return ""
	}
	return "of " + p.Trackers[row]
}

// termShapes keeps each that it has worked out in known.
func (p *Program) termShapes(known []float64, rows ...int) (shapes []float64) {
	for _, row := range rows {
		t := &p.Terms[row]
		if known[row] == 0 {
			var named any
			switch t.Op {
			case "threshold":
				named = p.Thresholds[t.Row].Name
			case "recall":
				named = p.Cells[t.Row].Shape
			}
			known[row] = shapeOf(t.Op, t.Text, t.Number, t.Slot, named, p.termShapes(known, t.Args...))
		}
		shapes = append(shapes, known[row])
	}
	return shapes
}

func (p *Program) stepsShape(from, to int) float64 {
	var parts []any
	place := func(row int) int { return max(row-from, finished) }
	for _, step := range p.Steps[from:to] {
		parts = append(parts, step.Actions, place(step.Failure), step.Conclusion == none)
		for _, movement := range step.Moves {
			parts = append(parts, movement.Law.Verb)
		}
		if step.Activity != none {
			parts = append(parts, p.Activities[step.Activity].Name)
		}
		for _, way := range step.Ways {
			parts = append(parts, place(way.To))
		}
	}
	return shapeOf(parts...)
}
