package check

import (
	"fmt"
	"slices"

	"understudy/condnet"
	"understudy/xstl"
)

// An input is something that the world may change from one tick to the next.
type input struct {
	on, off int // conditions, or -1
	bit     int // where a marking keeps its value: one of those, or a bit past the conditions
	formula *xstl.Formula
	// begins and ends tell its changes. One that the world cannot end has no words for that.
	begins, ends string
	needs        int // a condition without which it cannot begin, or -1

	// What must follow when it takes a value. Index 1 is for true.
	entails [2][]literal
	fixed   [2]bool // it cannot take that value
}

type literal struct {
	input int
	value bool
}

func index(value bool) int {
	if value {
		return 1
	}
	return 0
}

// partsOf lists the conditions of a tooth that play a part.
func (s *combNet) partsOf(tooth, part string) (conditions []int) {
	for c, info := range s.Conditions {
		if info.Tooth == tooth && info.Part == part {
			conditions = append(conditions, c)
		}
	}
	return conditions
}

func (s *combNet) partOf(tooth, part string) int { return append(s.partsOf(tooth, part), -1)[0] }

func (s *combNet) addInput(in input) {
	in.bit = len(s.Conditions) + len(s.inputs)
	if in.formula == nil { // events clear it, so its condition is all that there is
		in.bit = in.on
	}
	if in.on >= 0 || in.off >= 0 {
		s.inputs = append(s.inputs, in)
	}
}

func (s *combNet) addInputsOf(t *condnet.Tooth) {
	on, off, engaged := s.partOf(t.ID, "on"), s.partOf(t.ID, "off"), s.partOf(t.ID, "engaged")
	stimulus := func(on, off int, f *xstl.Formula) {
		s.addInput(input{on: on, off: off, formula: f, begins: "it begins that " + f.Words(), ends: "it ends that " + f.Words(), needs: -1})
	}
	if t.OnceEach {
		s.addInput(input{on: on, off: -1, needs: -1, begins: fmt.Sprintf("a new body comes for %q", t.Name), ends: fmt.Sprintf("the new body for %q goes", t.Name)})
		s.addInput(input{on: off, off: -1, needs: engaged, begins: fmt.Sprintf("the body of %q no longer qualifies", t.Name)})
	} else {
		stimulus(on, off, t.When)
	}
	kind, _ := t.When.Subject()
	switch on, off := s.partOf(t.ID, "second on"), s.partOf(t.ID, "second off"); t.Hold.Release {
	case condnet.While, condnet.Until:
		stimulus(on, off, t.Hold.Stimulus.About(kind))
	case condnet.Longer:
		stimulus(on, off, t.When.Lately(t.Hold.Time.Seconds()))
	}
	s.addInput(input{on: s.partOf(t.ID, "timer"), off: -1, needs: engaged, begins: fmt.Sprintf("%v s pass for %q", t.Hold.Time, t.Name)})
	s.addInput(input{on: s.partOf(t.ID, "rested"), off: -1, needs: s.partOf(t.ID, "spent"), begins: fmt.Sprintf("%q has rested", t.Name)})
	acting := s.partsOf(t.ID, "acting")
	for i, finished := range s.partsOf(t.ID, "finished") {
		s.addInput(input{on: finished, off: -1, needs: acting[0], begins: fmt.Sprintf("%q finishes: %v", t.Name, t.Do[i])})
		acting = acting[len(s.comb.ChannelsOf(t.Do[i])):]
	}
}

// relateInputs notes what the stimuli imply of each other.
func (s *combNet) relateInputs() {
	truth, _ := xstl.Parse("true")
	thresholds := s.comb.Thresholds
	for i := range s.inputs {
		a := &s.inputs[i]
		if a.formula == nil {
			continue
		}
		a.fixed = [2]bool{truth.Implies(a.formula, thresholds), a.formula.Excludes(a.formula, thresholds)}
		for j := range s.inputs {
			b := &s.inputs[j]
			if b.formula == nil || i == j {
				continue
			}
			if a.formula.Implies(b.formula, thresholds) {
				a.entails[1], b.entails[0] = append(a.entails[1], literal{j, true}), append(b.entails[0], literal{i, false})
			}
			if a.formula.Excludes(b.formula, thresholds) {
				a.entails[1], b.entails[1] = append(a.entails[1], literal{j, false}), append(b.entails[1], literal{i, false})
			}
			if a.formula.Covers(b.formula, thresholds) {
				a.entails[0], b.entails[0] = append(a.entails[0], literal{j, true}), append(b.entails[0], literal{i, true})
			}
		}
	}
}

// impose gives an input a value, and others those that follow. It reports false if they contradict each other.
func (s *combNet) impose(marking set, l literal, imposed *[]literal) bool {
	in := &s.inputs[l.input]
	if slices.Contains(*imposed, l) {
		return true
	}
	if in.fixed[index(l.value)] || slices.Contains(*imposed, literal{l.input, !l.value}) {
		return false
	}
	*imposed = append(*imposed, l)
	if marking.put(in.bit, l.value); in.on >= 0 {
		marking.put(in.on, l.value)
	}
	if in.off >= 0 {
		marking.put(in.off, !l.value)
	}
	return !slices.ContainsFunc(in.entails[index(l.value)], func(next literal) bool { return !s.impose(marking, next, imposed) })
}
