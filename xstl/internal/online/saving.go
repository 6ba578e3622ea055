package online

import (
	"cmp"
	"slices"

	"understudy/internal/base/lists"
	"understudy/runtime"
)

type layout struct {
	*runtime.Saving
	sizes  map[string]int
	doings []string
	anyone bool
}

// LayOutSaving adds the stimuli's names to the layout of a saved state, in the order in which release 0.1 met them, and raises
// the sizes that it declared for them. It reports whether some quantifier ranges over every kind.
func (p *Program) LayOutSaving(saving *runtime.Saving, sizes map[string]int) (anyone bool) {
	const manyWindows = maxWindows + 2
	l := &layout{Saving: saving, sizes: sizes}
	for _, stimulus := range p.roots {
		l.atLeast("mostSources", stimulus.sources())
		l.meet(stimulus, true, 0)
	}
	for _, g := range p.groups {
		l.Kinds = lists.AppendOnce(l.Kinds, g.kind)
	}
	for _, cell := range p.cells {
		size, depth := "cellCount", 0
		if cell.Group > 0 {
			size, depth = "mostCells", 1
		}
		l.atLeast(size, cell.Slot+1)
		l.atLeast("mostWindows", 2)
		if !cell.Args[2].isZero() && !cell.Args[3].isInfinite() {
			l.atLeast("mostWindows", manyWindows)
		}
		l.meet(cell.Args[0], false, depth)
		l.meet(cell.Args[1], false, depth)
	}
	sizes["doingCount"] = len(l.doings)
	return l.anyone
}

func (l *layout) atLeast(size string, value int) { l.sizes[size] = max(l.sizes[size], value) }

// meet goes through a term. It is listing if its subjects are wanted, and so many quantifiers are around it.
func (l *layout) meet(t tree, listing bool, depth int) {
	args := t.Args
	switch t.Op {
	case "and", "or":
		l.meetParts(t, listing && t.sources() > 0, depth)
		return
	case "some":
		l.Kinds = lists.AppendOnce(l.Kinds, t.Text)
		l.anyone = l.anyone || t.Text == ""
		if t.Group == 0 && len(args) > 1 {
			l.atLeast("mostNested", depth+1)
			l.meet(args[1], false, depth)
		}
		l.meet(args[0], false, depth+1)
		return
	case "same":
		if args[1].Op == "variable" || args[1].Op == "world" {
			args = []tree{args[1], args[0]}
		}
	}
	for _, arg := range args {
		l.meet(arg, false, depth)
	}
	switch t.Op {
	case "variable", "world":
		l.Variables = lists.AppendOnce(l.Variables, t.Text)
	case "state":
		l.States = lists.AppendOnce(l.States, t.Text)
	case "doing":
		l.doings = lists.AppendOnce(l.doings, t.Text)
	}
}

func (l *layout) meetParts(t tree, listing bool, depth int) {
	parts := t.flattened()
	sources := slices.DeleteFunc(slices.Clone(parts), func(part tree) bool { return part.sources() == 0 })
	inTurn := listing && t.Op == "and" && len(sources) > 1 && sources[0].Op != "some"
	var rest []tree
	listed := false
	for _, part := range parts {
		if inTurn || listing && part.sources() > 0 && (t.Op == "or" || !listed) {
			l.meet(part, true, depth)
			listed = true
		} else {
			rest = append(rest, part)
		}
	}
	slices.SortStableFunc(rest, func(a, b tree) int { return cmp.Compare(a.Cost, b.Cost) })
	for _, part := range rest {
		l.meet(part, false, depth)
	}
}
