package check

import (
	"context"
	"fmt"
	"slices"

	"understudy/internal/base/prose"
)

// A Net is a place/transition net.
type Net struct {
	Places      []Place
	Transitions []Transition
	// Finals are the markings in which the net is meant to end. Each lists the places that then have tokens.
	Finals [][]Arc
}

// A Place holds tokens.
type Place struct {
	Name     string
	Tokens   int // at the start
	Capacity int // no transition puts more into it; 0 for no limit
	Label    Label
}

// A Transition takes tokens by Pre, empties the places of Resets, and then gives tokens by Post.
// It cannot fire while a place of Unless has that many, or while a transition of a higher priority can.
type Transition struct {
	Name              string
	Pre, Post, Unless []Arc
	Resets            []int
	Priority          int
	Label             Label
}

// An Arc joins a transition to a place, by its index.
type Arc struct{ Place, Weight int }

// A netSearch is the check of one net.
type netSearch struct {
	*Net
	found    *exploration
	result   *Result
	finals   map[string]bool // by key
	finishes bool            // it is to be judged by whether it can reach a final marking
	comb     *exported       // nil unless it is a comb's export
}

// Check explores the net. It stops at the first marking that is not safe, and then gives no other verdict but a deadlock already found.
// A final marking is no deadlock, and a net that has one is live if it can always still reach one.
func (n *Net) Check(ctx context.Context, options Options) (*Result, error) {
	s := &netSearch{Net: n, result: &Result{Faults: []Fault{}}}
	s.comb = s.asExported()
	s.noteFinals()
	if err := s.search(ctx, options); err != nil || !*s.result.Safe || options.OnlyDeadlock {
		return s.result, err
	}
	return s.result, s.judgeLiveness(ctx)
}

func (s *netSearch) note(sort Sort, trace []string, format string, args ...any) {
	s.result.Faults = append(s.result.Faults, Fault{Sort: sort, Trace: trace, Words: fmt.Sprintf(format, args...)})
}

func (s *netSearch) noteFinals() {
	s.finals = map[string]bool{}
	for _, final := range s.Finals {
		marking, safe := newSet(len(s.Places)), true
		for _, arc := range final {
			safe = safe && arc.Weight == 1 && !marking.has(arc.Place)
			marking.add(arc.Place)
		}
		if safe {
			s.finals[marking.key()] = true
		}
		// ProM and pm4py write an empty final marking for a net that has none, so that one counts only once it is reached.
		s.finishes = s.finishes || len(final) > 0
	}
}

func (s *netSearch) isFinal(marking set) bool { return len(s.finals) > 0 && s.finals[marking.key()] }

// search decides whether the net is safe, and whether it has a deadlock.
func (s *netSearch) search(ctx context.Context, options Options) (err error) {
	start := newSet(len(s.Places))
	for i, place := range s.Places {
		if place.Tokens > 1 {
			s.result.Safe = new(false)
			s.note(Unsafe, []string{}, "The net is not safe: %q starts with %d tokens.", place.Name, place.Tokens)
			return nil
		}
		start.put(i, place.Tokens > 0)
	}
	sys, dead, unsafe := s.compile(), -1, -1
	s.found, err = explore(ctx, sys, start, len(s.Transitions), options, func(number int, marking, fired set) bool {
		if s.comb != nil {
			s.comb.visit(number, marking)
		}
		switch {
		case sys.overflow.place >= 0:
			unsafe = number
		case dead >= 0 || !fired.isEmpty():
		case s.isFinal(marking):
			s.finishes = true
		default:
			dead = number
		}
		return unsafe < 0
	})
	s.result.States, s.result.Edges = s.found.count, s.found.edges
	if overflow := sys.overflow; unsafe >= 0 {
		s.result.Safe = new(false)
		trace := append(s.trace(unsafe), s.Transitions[overflow.transition].Name)
		s.note(Unsafe, trace, "The net is not safe: %q can hold more than one token.", s.Places[overflow.place].Name)
	}
	if dead >= 0 {
		s.result.Deadlock = new(true)
		s.note(Deadlock, s.trace(dead), "Nothing can fire when %s.", s.marked(dead))
	}
	if err == nil && unsafe < 0 {
		s.result.Safe, s.result.Deadlock = new(true), new(dead >= 0)
	}
	return err
}

func (s *netSearch) judgeLiveness(ctx context.Context) error {
	judged := newSet(len(s.Transitions))
	var unfired []string
	for i, t := range s.Transitions {
		judged.put(i, s.comb == nil || !t.Label.World)
		if judged.has(i) && !s.found.everFired.has(i) {
			unfired = append(unfired, t.Name)
		}
	}
	s.result.QuasiLive = new(unfired == nil)
	if s.comb != nil {
		s.result.Faults = append(s.result.Faults, s.comb.faultsOfTeeth()...)
	} else if unfired != nil {
		s.note(NeverStarts, []string{}, "These transitions can never fire: %s.", listed(unfired))
	}
	if s.finishes {
		return s.judgeFinishing(ctx)
	}
	live := *s.result.QuasiLive && (!*s.result.Deadlock || len(s.Transitions) == 0)
	if live {
		if err := s.found.eachEnd(ctx, func(end []uint32) { live = live && s.found.firedIn(end).covers(judged) }); err != nil {
			return err
		}
	}
	s.result.Live = &live
	return nil
}

// judgeFinishing seeks markings that the net can go round in for ever, with no final one among them.
func (s *netSearch) judgeFinishing(ctx context.Context) error {
	if *s.result.Deadlock {
		s.result.Live = new(false)
		return nil
	}
	lost := s.found.count
	err := s.found.eachEnd(ctx, func(end []uint32) {
		if !slices.ContainsFunc(end, func(number uint32) bool { return s.isFinal(s.found.at(int(number))) }) {
			lost = min(lost, int(slices.Min(end)))
		}
	})
	if err != nil {
		return err
	}
	s.result.Live = new(lost == s.found.count)
	if !*s.result.Live {
		s.note(NeverFinishes, s.trace(lost), "Once %s, transitions can fire for ever, but no final marking can be reached.", s.marked(lost))
	}
	return nil
}

func (s *netSearch) trace(number int) []string {
	steps := []string{}
	for _, i := range s.found.wayTo(number) {
		if t := s.Transitions[i]; s.comb == nil || s.comb.tellsOf(t) {
			steps = append(steps, t.Name)
		}
	}
	return steps
}

func (s *netSearch) marked(number int) string {
	var names []string
	for i, place := range s.Places {
		if s.found.at(number).has(i) && (s.comb == nil || s.comb.tellsIn(place)) {
			names = append(names, place.Name)
		}
	}
	if names == nil {
		return "no place has a token"
	}
	return "the tokens are in " + listed(names)
}

func listed(names []string) string { return prose.FirstFew(names, 12) }
