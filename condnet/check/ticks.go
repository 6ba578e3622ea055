package check

// A comb's markings are those in which its net has settled. An edge is one tick: one input changes, with
// those that must change along with it, or none does. Then the net fires in the automaton's own order.

import (
	"fmt"
	"slices"
	"strings"

	"understudy/condnet"
)

// A combNet is a comb's net with the world's inputs.
type combNet struct {
	condnet.Structure
	comb    *condnet.Comb
	inputs  []input
	events  []event
	newTick int
	bits    int

	imposed  []literal
	restless set // the events that were still firing when the last marking failed to settle
}

type event struct{ needs, clears, sets set }

func newCombNet(comb *condnet.Comb, structure condnet.Structure) *combNet {
	s := &combNet{Structure: structure, comb: comb}
	s.newTick = s.partOf("", "new tick")
	for i := range comb.Teeth {
		s.addInputsOf(&comb.Teeth[i])
	}
	s.relateInputs()
	s.bits = len(s.Conditions) + len(s.inputs)
	for _, info := range s.Events {
		s.events = append(s.events, event{s.setOf(info.Reads, info.Pre), s.setOf(info.Pre, s.resetBy(info)), s.setOf(info.Post)})
	}
	return s
}

func (s *combNet) setOf(lists ...[]condnet.Condition) set {
	conditions := newSet(s.bits)
	for _, c := range slices.Concat(lists...) {
		conditions.add(int(c))
	}
	return conditions
}

// resetBy lists the inputs that an event makes false, by restarting a timer or a mode or by binding a body.
// An input that nothing will read before that is cleared early, so that it does not double the markings.
func (s *combNet) resetBy(e condnet.EventInfo) (conditions []condnet.Condition) {
	var parts []string
	switch t := s.comb.Tooth(e.Tooth); {
	case t == nil || e.Channel != "":
	case e.Part == "rearm":
		parts = []string{"rested"}
	case t.OnceEach && e.Part == "engage":
		parts = []string{"on"}
	case t.OnceEach:
		parts = []string{"timer", "finished", "off"}
	case e.Part != "engage":
		parts = []string{"timer", "finished"}
	}
	for _, part := range parts {
		for _, c := range s.partsOf(e.Tooth, part) {
			conditions = append(conditions, condnet.Condition(c))
		}
	}
	return conditions
}

// start is the marking before the first tick, with each stimulus false that can be.
func (s *combNet) start() set {
	marking := newSet(s.bits)
	for c, info := range s.Conditions {
		marking.put(c, info.Marked)
	}
	s.imposed = s.imposed[:0]
	for i := range s.inputs {
		if before := len(s.imposed); !s.impose(marking, literal{i, false}, &s.imposed) {
			s.imposed = s.imposed[:before]
			s.impose(marking, literal{i, true}, &s.imposed)
		}
	}
	return marking
}

// change makes the one that has the index, where len(inputs) stands for none, and reports whether the world can.
func (s *combNet) change(marking set, i int) bool {
	if i == len(s.inputs) {
		return true
	}
	in := &s.inputs[i]
	if holds := marking.has(in.bit); holds && in.ends == "" || !holds && in.needs >= 0 && !marking.has(in.needs) {
		return false
	}
	s.imposed = s.imposed[:0]
	return s.impose(marking, literal{i, !marking.has(in.bit)}, &s.imposed)
}

func (s *combNet) settle(marking, fired set) {
	const watchedRounds = 8
	if s.newTick >= 0 {
		marking.add(s.newTick)
		defer marking.drop(s.newTick)
	}
	rounds := 2*len(s.events) + watchedRounds
	for round, busy := 0, true; busy && round < rounds; round++ {
		busy = false
		for i := range s.events {
			e := &s.events[i]
			if !marking.covers(e.needs) {
				continue
			}
			for w := range marking {
				marking[w] = marking[w]&^e.clears[w] | e.sets[w]
			}
			if fired.add(i); round >= rounds-watchedRounds {
				s.restless.add(i)
			}
			busy = true
		}
	}
}

func (s *combNet) expand(marking set, out []uint64, fired set) []uint64 {
	clear(fired)
	for i := range len(s.inputs) + 1 {
		out = append(out, marking...)
		next := set(out[len(out)-len(marking):])
		if !s.change(next, i) {
			out = out[:len(out)-len(marking)]
		} else if s.settle(next, fired); slices.Equal(next, marking) {
			out = out[:len(out)-len(marking)]
		}
	}
	return out
}

func (s *combNet) tell(marking set, successor int) string {
	fired := newSet(len(s.events))
	for i := range len(s.inputs) + 1 {
		next := slices.Clone(marking)
		if !s.change(next, i) {
			continue
		}
		if s.settle(next, fired); slices.Equal(next, marking) {
			continue
		}
		if successor--; successor >= 0 {
			continue
		}
		cause := "a tick passes"
		if i < len(s.inputs) {
			if cause = s.inputs[i].begins; marking.has(s.inputs[i].bit) {
				cause = s.inputs[i].ends
			}
		}
		return cause + "; " + s.doing(next)
	}
	return ""
}

// doing tells who acts in a marking.
func (s *combNet) doing(marking set) string {
	var parts []string
	for c, info := range s.Conditions {
		switch t := s.comb.Tooth(info.Tooth); {
		case !marking.has(c):
		case info.Part == "phase":
			parts = append(parts, "the phase is "+info.Name)
		case info.Part == "acting" && t != nil:
			parts = append(parts, fmt.Sprintf("%q acts", t.Name))
		case info.Part == "acting":
			parts = append(parts, "the default is to "+info.Name)
		}
	}
	return strings.Join(slices.Compact(parts), ", and ")
}
