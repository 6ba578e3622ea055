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
	stimuli, cells := p.Terms()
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
func (t *tabulator) add(term Term, slots map[int]int) int {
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
		row.Op = map[string]string{"<": "<", "<=": "<=", "==": "=", "!=": "!=", ">=": ">=", ">": ">"}[term.Text]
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

func (t *tabulator) addQuantifier(term Term, slots map[int]int) int {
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

// Flattened lists the parts of an "and" or an "or", with those of any like it inside.
func (t Term) Flattened() (parts []Term) {
	for _, part := range t.Args {
		if part.Op == t.Op {
			parts = append(parts, part.Flattened()...)
		} else {
			parts = append(parts, part)
		}
	}
	return parts
}

// Sources counts the parts of a formula that can yield subjects at once.
func (t Term) Sources() (count int) {
	switch t.Op {
	case "some":
		return 1
	case "present":
		if t.Args[0].Op != "me" {
			return 1
		}
	case "and":
		for _, part := range t.Args {
			count = max(count, part.Sources())
		}
	case "or":
		for _, part := range t.Args {
			count += part.Sources()
		}
	}
	return count
}

// inOrderOfTrying puts the cheapest parts first. Those that yield subjects keep their order, which says whose subjects count.
func inOrderOfTrying(term Term) []Term {
	parts := term.Flattened()
	if term.Op == "and" && slices.ContainsFunc(parts, needsMe) {
		parts = slices.DeleteFunc(parts, func(part Term) bool { return part.Op == "exists" && part.Args[0].Op == "me" })
	}
	cost := func(part Term) int {
		if part.Sources() > 0 {
			return math.MaxInt
		}
		return part.Cost
	}
	slices.SortStableFunc(parts, func(a, b Term) int { return cmp.Compare(cost(a), cost(b)) })
	return parts
}

func needsMe(part Term) bool { return part.Op == "walk" && part.Args[0].Op == "me" }

// walkRow recognises "ahead" and its like: from centre to centre, some way along one axis and anywhere along the others.
func walkRow(walk Term) (row runtime.Term, args []Term) {
	if walk.Text != "centre" {
		return runtime.Term{Op: "reaches"}, walk.Args
	}
	isZero := func(t Term) bool {
		value, known := t.Constant()
		return known && value == 0
	}
	isEndless := func(step Term) bool { return step.Args[1].Op == "number" && math.IsInf(step.Args[1].Number, 1) }
	isFree := func(step Term) bool { return step.Number == 0 && isZero(step.Args[0]) && isEndless(step) }
	start, steps, axes := walk.Args[2].Args, walk.Args[3:], 0
	for _, step := range steps {
		axes |= 1 << step.Slot
	}
	if len(steps) != 3 || axes != 0b111 || !isZero(start[0]) || !isZero(start[1]) || !isZero(start[2]) {
		return runtime.Term{Op: "covers"}, walk.Args
	}
	side, least := steps[0], steps[0].Args[0]
	metres, known := least.Constant()
	if side.Number == 0 || !known || metres < 0 || !isEndless(side) || !isFree(steps[1]) || !isFree(steps[2]) {
		return runtime.Term{Op: "covers"}, walk.Args
	}
	return runtime.Term{Op: "beyond", Slot: side.Slot, Number: side.Number}, []Term{walk.Args[0], walk.Args[1], least}
}

// Constant calculates a term that is made of plain numbers.
func (t Term) Constant() (value float64, known bool) {
	var args [2]float64
	for i := 0; i < len(t.Args) && i < len(args); i++ {
		if args[i], known = t.Args[i].Constant(); !known {
			return 0, false
		}
	}
	value, known = map[string]float64{"number": t.Number, "abs": math.Abs(args[0]),
		"+": args[0] + args[1], "-": args[0] - args[1], "*": args[0] * args[1], "/": args[0] / args[1]}[t.Op]
	return value, known
}
