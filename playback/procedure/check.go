package procedure

import (
	"cmp"
	"context"
	"fmt"
	"slices"

	"understudy/condnet/check"
	"understudy/condnet/petri"
)

// The sorts of faults of a net that has an end.
const (
	NeverFinishes            = check.NeverFinishes // steps go on, and the end can no longer be reached
	LeftUndone    check.Sort = "left undone"       // a net finishes with a token that is not at its end
)

// An exploration is a check under way.
type exploration struct {
	*Program
	*graph
	result   check.Result
	sources  [][]int32 // by state: those that lead to it
	finished []int32
	fires    []bool // by event
}

// Check explores all that can happen, with every actor, assignment and continuum, and takes each sensor for granted.
// Its traces are as short as can be. In the result, Live says that the end can always still be reached.
func (g *Program) Check(ctx context.Context, options check.Options) (*check.Result, error) {
	x := &exploration{Program: g, graph: newGraph(g.start()), result: check.Result{Faults: []check.Fault{}},
		fires: make([]bool, len(g.events))}
	// The garbage collector needs as much again.
	openSize, budget := int64(2*(160+8*(len(g.holders)+len(g.starting)))), cmp.Or(options.Memory, check.DefaultMemory)
	foundSize := int64(2 * (130 + len(g.start().key())))
	for len(x.open) > 0 {
		number, s := x.next()
		x.visit(number, s)
		x.result.States = len(x.found)
		if number%1024 != 0 {
			continue
		}
		if options.Progress != nil {
			options.Progress(len(x.found))
		}
		if ctx.Err() != nil || int64(len(x.found))*foundSize+int64(len(x.open))*openSize+16*int64(x.result.Edges) > budget {
			return &x.result, cmp.Or(ctx.Err(), check.ErrBudget)
		}
	}
	x.result.Deadlock, x.result.Safe = new(x.has(check.Deadlock)), new(!x.has(check.Unsafe))
	if !options.OnlyDeadlock {
		x.judgeLiveness()
	}
	return &x.result, nil
}

func (x *exploration) has(sort check.Sort) bool {
	return slices.ContainsFunc(x.result.Faults, func(f check.Fault) bool { return f.Sort == sort })
}

// note keeps the first fault of each sort.
func (x *exploration) note(sort check.Sort, number int, words string, last ...move) {
	if x.has(sort) {
		return
	}
	trace := []string{}
	for _, m := range append(x.wayTo(number), last...) {
		trace = append(trace, x.tell(m))
	}
	x.result.Faults = append(x.result.Faults, check.Fault{Sort: sort, Words: words, Trace: trace})
}

func (x *exploration) visit(number int, s *state) {
	if s.marking.Finished() {
		x.finished = append(x.finished, int32(number))
		if left := s.strays(); left != nil {
			x.note(LeftUndone, number, fmt.Sprintf("The procedure can finish with a token left in %s.", x.tellPlaces(left)))
		}
		return
	}
	if s.stuck() && !x.has(check.Deadlock) {
		x.note(check.Deadlock, number, "The procedure can get stuck. "+s.whyStuck())
		x.result.Deadlock = new(true)
	}
	for m := range s.moves() {
		e := &x.events[m.event]
		if full := s.marked(e.info.Post); full != nil {
			x.note(check.Unsafe, number, fmt.Sprintf("“%s” can put a second token in %s.", e.Name, x.tellPlaces(full)), m)
		}
		if left := s.marked(e.info.Resets); left != nil {
			x.note(LeftUndone, number, fmt.Sprintf("“%s” can leave a subnet that still has a token in %s.", e.Name, x.tellPlaces(left)), m)
		}
		to := x.reach(number, s, m)
		x.sources = append(x.sources, make([][]int32, len(x.found)-len(x.sources))...)
		x.sources[to], x.fires[m.event] = append(x.sources[to], int32(number)), true
		x.result.Edges++
	}
}

func (s *state) marked(conditions []petri.Condition) (marked []petri.Condition) {
	for _, c := range conditions {
		if s.marking.Marked(c) {
			marked = append(marked, c)
		}
	}
	return marked
}

// strays lists the tokens of the outermost net that are not at its end.
func (s *state) strays() []petri.Condition {
	return s.marked(s.conditions(nil,
		slices.DeleteFunc(s.source.Places(), func(place string) bool { return slices.Contains(s.source.End, place) })))
}

func (x *exploration) judgeLiveness() {
	hopeful := make([]bool, len(x.found))
	for queue := x.finished; len(queue) > 0; queue = queue[1:] {
		if at := queue[0]; !hopeful[at] {
			hopeful[at] = true
			if int(at) < len(x.sources) {
				queue = append(queue, x.sources[at]...)
			}
		}
	}
	lost := slices.Index(hopeful, false)
	if lost >= 0 && !x.has(check.Deadlock) {
		x.note(NeverFinishes, lost, "From here steps can go on for ever, but the procedure can no longer finish.")
	}
	var dead []string
	for i, fires := range x.fires {
		if !fires {
			dead = append(dead, x.events[i].Name)
		}
	}
	if dead != nil {
		x.note(check.NeverStarts, 0, fmt.Sprintf("Nobody can ever take %s.", quoted(dead, "or")))
	}
	x.result.Live, x.result.QuasiLive = new(lost < 0), new(dead == nil)
}
