package online

import (
	"cmp"
	"fmt"
	"maps"
	"math"
	"slices"

	"understudy/runtime"
)

// Tabulate puts the stimuli and their cells in a program, and returns the row of each stimulus's term.
// Terms that are alike share a row, so an agent decides a quantifier that several stimuli have only once in a frame.
func (p *Program) Tabulate(into *runtime.Program) (rows []int) {
	stimuli, cells := p.roots, p.cells
	t := &tabulator{into: into, rows: map[string]int{}, cells: map[[2]int]int{}}
	for _, g := range p.groups {
		into.Trackers = append(into.Trackers, g.kind)
	}
	for i, c := range cells {
		t.cells[[2]int{c.Group, c.Slot}] = i
	}
	for _, stimulus := range stimuli {
		rows = append(rows, t.add(stimulus, nil))
	}
	for _, c := range cells {
		var slots map[int]int
		if c.Group > 0 {
			slots = map[int]int{p.groups[c.Group-1].slot: 0}
		}
		into.Cells = append(into.Cells, runtime.Cell{Tracker: c.Group - 1, Early: c.Text == "early",
			Hold: t.add(c.Args[0], slots), Start: t.add(c.Args[1], slots), Least: t.add(c.Args[2], slots), Most: t.add(c.Args[3], slots)})
	}
	return rows
}

type tabulator struct {
	into  *runtime.Program
	rows  map[string]int // by a term's fields
	cells map[[2]int]int // rows, by group and slot
}

// add takes the slot of each quantifier around a term. In the program, that is how many others are around the quantifier.
func (t *tabulator) add(term tree, slots map[int]int) int {
	row, args := runtime.Term{Op: term.Op}, term.Args
	switch term.Op {
	case "and", "or":
		args = inOrderOfTrying(term)
		if len(args) == 1 {
			return t.add(args[0], slots)
		}
	case "some":
		return t.addQuantifier(term, slots)
	case "walk":
		row, args = walkRow(term)
	case "compare":
		row.Op = term.Text
	case "same":
		if term.Text == "!=" {
			row.Op = "different"
		}
	case "recall":
		row.Row = t.cells[[2]int{term.Group, term.Slot}]
	case "bound":
		row.Slot = slots[term.Slot]
	case "threshold":
		row.Row = term.Slot
	case "step":
		row.Slot, row.Number = term.Slot, term.Number
	case "number":
		row.Number = term.Number
	default:
		row.Text = term.Text
	}
	for _, arg := range args {
		row.Args = append(row.Args, t.add(arg, slots))
	}
	return t.place(row)
}

func (t *tabulator) addQuantifier(term tree, slots map[int]int) int {
	row, inner := runtime.Term{Op: "some", Text: term.Text}, map[int]int{}
	for _, slot := range slots {
		row.Slot = max(row.Slot, slot+1)
	}
	maps.Copy(inner, slots)
	inner[term.Slot] = row.Slot
	row.Args = []int{t.add(term.Args[0], inner)}
	if term.Group > 0 {
		row.Op, row.Text, row.Row = "tracked", "", term.Group-1
	} else if len(term.Args) > 1 {
		row.Args = append(row.Args, t.add(term.Args[1], slots))
	}
	return t.place(row)
}

func (t *tabulator) place(row runtime.Term) int {
	key := fmt.Sprintf("%s %q %x %d %d %d", row.Op, row.Text, row.Number, row.Slot, row.Row, row.Args)
	if _, known := t.rows[key]; !known {
		t.rows[key] = len(t.into.Terms)
		t.into.Terms = append(t.into.Terms, row)
	}
	return t.rows[key]
}

// flattened lists the parts of an "and" or an "or", with those of any like it inside.
func (t tree) flattened() (parts []tree) {
	for _, part := range t.Args {
		if part.Op == t.Op {
			parts = append(parts, part.flattened()...)
		} else {
			parts = append(parts, part)
		}
	}
	return parts
}

// sources counts the parts of a formula that can yield subjects at once.
func (t tree) sources() (count int) {
	switch t.Op {
	case "some":
		return 1
	case "present":
		if t.Args[0].Op != "me" {
			return 1
		}
	case "and":
		for _, part := range t.Args {
			count = max(count, part.sources())
		}
	case "or":
		for _, part := range t.Args {
			count += part.sources()
		}
	}
	return count
}

// inOrderOfTrying puts the cheapest parts first. Those that yield subjects keep their order, which says whose subjects count.
func inOrderOfTrying(term tree) []tree {
	parts := term.flattened()
	if term.Op == "and" && slices.ContainsFunc(parts, needsMe) {
		parts = slices.DeleteFunc(parts, func(part tree) bool { return part.Op == "exists" && part.Args[0].Op == "me" })
	}
	cost := func(part tree) int {
		if part.sources() > 0 {
			return math.MaxInt
		}
		return part.Cost
	}
	slices.SortStableFunc(parts, func(a, b tree) int { return cmp.Compare(cost(a), cost(b)) })
	return parts
}

func needsMe(part tree) bool { return part.Op == "walk" && part.Args[0].Op == "me" }

// walkRow recognises "ahead" and its like: from centre to centre, some way along one axis and anywhere along the others.
func walkRow(walk tree) (row runtime.Term, args []tree) {
	if walk.Text != "centre" {
		return runtime.Term{Op: "reaches"}, walk.Args
	}
	isEndless := func(step tree) bool { return step.Args[1].isInfinite() }
	isFree := func(step tree) bool { return step.Number == 0 && step.Args[0].isZero() && isEndless(step) }
	start, steps, axes := walk.Args[2].Args, walk.Args[3:], 0
	for _, step := range steps {
		axes |= 1 << step.Slot
	}
	if len(steps) != 3 || axes != 0b111 || !start[0].isZero() || !start[1].isZero() || !start[2].isZero() {
		return runtime.Term{Op: "covers"}, walk.Args
	}
	side, least := steps[0], steps[0].Args[0]
	metres, known := least.constant()
	if side.Number == 0 || !known || metres < 0 || !isEndless(side) || !isFree(steps[1]) || !isFree(steps[2]) {
		return runtime.Term{Op: "covers"}, walk.Args
	}
	return runtime.Term{Op: "beyond", Slot: side.Slot, Number: side.Number}, []tree{walk.Args[0], walk.Args[1], least}
}

func (t tree) isZero() bool {
	value, known := t.constant()
	return known && value == 0
}

func (t tree) isInfinite() bool { return t.Op == "number" && math.IsInf(t.Number, 1) }

// constant calculates a term that is made of plain numbers.
func (t tree) constant() (value float64, known bool) {
	var args [2]float64
	for i := 0; i < len(t.Args) && i < len(args); i++ {
		args[i], known = t.Args[i].constant()
		if !known {
			return 0, false
		}
	}
	value, known = map[string]float64{"number": t.Number, "abs": math.Abs(args[0]),
		"+": args[0] + args[1], "-": args[0] - args[1], "*": args[0] * args[1], "/": args[0] / args[1]}[t.Op]
	return value, known
}
