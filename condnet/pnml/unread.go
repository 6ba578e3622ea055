package pnml

import (
	"fmt"
	"slices"
	"strings"

	"understudy/internal/base/diag"
)

const (
	colouredRemedy = "Unfold it into a place/transition net, as the editor that made it may do."
	timedRemedy    = "Check it in the editor that made it, or save a copy without time."
	dataRemedy     = "Check it in a tool for nets with data, or save a copy without guards and variables."
	unknownRemedy  = "If it has no bearing on what can fire, remove it. Otherwise write its effect with places, transitions and arcs."
)

// reasons only word a refusal better. What is not among them is refused all the same.
var reasons = []struct{ names, cause, remedy string }{
	{"declaration declarations hlinitialMarking hlinscription condition structure multiset " +
		"variable expression tuple colorinvariant colorinterval",
		"this is a coloured net", colouredRemedy},
	{"guard variables readVariable writeVariable", "this net has data, which can keep a transition from firing", dataRemedy},
	{"delay interval invariant urgent age initialMarkingAge distribution distributionType executionPolicy",
		"this net has time, which can keep a transition from firing", timedRemedy},
	{"rate distributionParameters", "a rate that is not a number above zero can keep a transition from firing", "Write such a number."},
	{"omits", "the procedure of this file has rules that PNML cannot carry, and they may change the verdict", "Check its .yaml file."},
}

// unread finds the first thing within an element that the reader has not taken.
func unread(e *element) *diag.Error {
	if len(e.text) > 0 && !e.textTaken {
		return e.fault(unknownRemedy, "the text %.40q in <%s> is not understood", strings.TrimSpace(string(e.text)), e.name)
	}
	for _, child := range e.children {
		if !child.taken && !strings.HasPrefix(child.name, toolspecific) {
			return refusal(e, child)
		}
		if fault := unread(child); fault != nil {
			return fault
		}
	}
	return nil
}

func refusal(parent, e *element) *diag.Error {
	what := fmt.Sprintf("<%.40s>", e.name)
	if e.isAttribute {
		what = fmt.Sprintf("%.40s=%.40q", e.name, e.text)
	}
	if parent.name != "" {
		what += fmt.Sprintf(" in <%.60s>", parent.name)
	}
	if slices.ContainsFunc(parent.all(e.name), func(twin *element) bool { return twin.taken }) {
		return e.fault("Keep only the one that is meant.", "%s is given twice", what)
	}
	for _, reason := range reasons {
		if slices.Contains(strings.Fields(reason.names), e.name) {
			return e.fault(reason.remedy, "%s: it has %s", reason.cause, what)
		}
	}
	return e.fault(unknownRemedy, "%s is not understood, and may bear on what can fire", what)
}
