package check

import (
	"cmp"
	"context"
	"math"
)

// eachEnd calls visit for each set of markings that the net can enter, go round in and never leave, by their numbers.
// The net is live if all its transitions fire in every such set.
//
// This is Tarjan's search for strongly connected components, with a stack of its own. It keeps no edges but those of the path in hand.
func (e *exploration) eachEnd(ctx context.Context, visit func(end []uint32)) error {
	const closed = math.MaxUint32
	type call struct {
		marking, low uint32
		edges        uint32 // where its edges begin among the pending ones
		leaks        bool   // it, or a marking below it in the same component, leads out
	}
	if e.bytes()+4*int64(e.count) > e.budget {
		return ErrBudget
	}
	var (
		order         = make([]uint32, e.count) // counted from 1
		calls         []call
		open, pending []uint32
		successors    []uint64
		visited       uint32
	)
	fired := newSet(e.transitions)
	enter := func(marking uint32) {
		visited++
		order[marking], open, calls = visited, append(open, marking),
			append(calls, call{marking: marking, low: visited, edges: uint32(len(pending))})
		successors = e.expand(e.at(int(marking)), successors[:0], fired)
		for from := 0; from < len(successors); from += e.width {
			if next := uint32(e.numberOf(successors[from : from+e.width])); order[next] == 0 {
				pending = append(pending, next)
			} else if top := &calls[len(calls)-1]; order[next] == closed {
				top.leaks = true
			} else {
				top.low = min(top.low, order[next])
			}
		}
	}
	for enter(0); len(calls) > 0; {
		top := &calls[len(calls)-1]
		if last := len(pending) - 1; last >= int(top.edges) {
			switch next := pending[last]; order[next] {
			case 0:
				enter(next) // and the edge is looked at again afterwards
			case closed:
				top.leaks, pending = true, pending[:last]
			default:
				pending = pending[:last]
			}
			if visited%1024 == 0 && (ctx.Err() != nil || e.bytes()+4*int64(e.count+cap(open)+cap(pending)+4*cap(calls)) > e.budget) {
				return cmp.Or(ctx.Err(), ErrBudget)
			}
			continue
		}
		done := *top
		calls = calls[:len(calls)-1]
		if done.low < order[done.marking] {
			parent := &calls[len(calls)-1]
			parent.low, parent.leaks = min(parent.low, done.low), parent.leaks || done.leaks
			continue
		}
		first := len(open) - 1
		for open[first] != done.marking {
			first--
		}
		for _, member := range open[first:] {
			order[member] = closed
		}
		if !done.leaks {
			visit(open[first:])
		}
		open = open[:first]
	}
	return nil
}

// firedIn gives the transitions that fire in any of some markings.
func (e *exploration) firedIn(markings []uint32) set {
	fired, all := newSet(e.transitions), newSet(e.transitions)
	var successors []uint64
	for _, number := range markings {
		successors = e.expand(e.at(int(number)), successors[:0], fired)
		all.include(fired)
	}
	return all
}
