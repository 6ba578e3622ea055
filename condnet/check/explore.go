package check

import (
	"cmp"
	"context"
	"slices"
)

// A system is a net as the search sees it.
type system interface {
	// expand appends the successors of a marking to out, end to end, and sets fired to the transitions that lead to them.
	expand(marking set, out []uint64, fired set) []uint64
}

// An exploration is a search through one system.
type exploration struct {
	system
	*store
	transitions int
	levels      []int // the number of the first marking at each distance from the start
	edges       int
	everFired   set
}

// explore calls visit with each marking and the transitions that fire in it, until visit returns false.
func explore(ctx context.Context, sys system, start set, transitions int, options Options, visit func(number int,
	marking, fired set) bool) (*exploration, error) {
	const batch, betweenReports = 256, 1 << 16
	e := &exploration{system: sys, store: newStore(len(start), cmp.Or(options.Memory, DefaultMemory)), transitions: transitions,
		everFired: newSet(transitions)}
	if !e.addAll(start) {
		return e, ErrBudget
	}
	var successors []uint64
	fired := newSet(transitions)
	for number := 0; number < e.count; {
		e.levels = append(e.levels, number)
		for end := e.count; number < end; number++ {
			successors = sys.expand(e.at(number), successors, fired)
			e.everFired.include(fired)
			if !visit(number, e.at(number), fired) {
				return e, nil
			}
			if len(successors) >= batch*e.width || number == end-1 {
				e.edges += len(successors) / e.width
				if !e.addAll(successors) {
					return e, ErrBudget
				}
				successors = successors[:0]
			}
			if number%betweenReports == 0 && options.Progress != nil {
				options.Progress(e.count)
			}
			if (number%batch == 0 || len(successors) == 0) && ctx.Err() != nil {
				return e, ctx.Err()
			}
		}
	}
	return e, nil
}

// wayTo lists the transitions on the shortest way to a marking. No parents are kept: each is sought again in the level before.
func (e *exploration) wayTo(number int) (steps []int) {
	fired := newSet(e.transitions)
	var successors []uint64
	level, exact := slices.BinarySearch(e.levels, number)
	if !exact {
		level--
	}
	for level--; level >= 0; level-- {
	search:
		for parent := e.levels[level]; parent < e.levels[level+1]; parent++ {
			successors = e.expand(e.at(parent), successors[:0], fired)
			for from := 0; from < len(successors); from += e.width {
				if slices.Equal(successors[from:from+e.width], e.at(number)) {
					steps, number = append(steps, fired.nth(from/e.width)), parent
					break search
				}
			}
		}
	}
	slices.Reverse(steps)
	return steps
}
