package condnet

// A workframe is a tooth, and each of these parts is added to a tooth's subnet only if it is used.
//
//   - A composite activity has two inputs: the agent is within it, or is not. Its teeth engage only in the first case, and leave in the
//     second.
//   - Teeth of equal priority share one token, their turn, so that none interrupts another.
//   - A detectable has an input. For an impasse the tooth is also either going or stalled, and the spine passes one that is stalled.

import (
	"fmt"
	"slices"

	"understudy/condnet/combs"
	"understudy/condnet/petri"
	"understudy/condnet/plan"
	"understudy/internal/base/lists"
	"understudy/xstl"
)

// A composite is an activity that teeth are within.
type composite struct {
	name            string
	inside, outside petri.Condition
	engaged         []petri.Condition // of those teeth
}

type detector struct {
	sense
	sameBody  bool
	concludes []combs.Conclusion
}

func (b *builder) addComposites() {
	for _, name := range b.comb.Activities() {
		b.composites = append(b.composites, composite{name: name,
			inside: b.AddCondition("within "+name, petri.Input, petri.Place{Part: "within"}), outside: b.AddCondition("not within "+name, petri.Input, petri.Place{Part: "not within"})})
	}
}

// composite returns nil for a tooth that is within none.
func (t *subnet) composite() *composite {
	if at := slices.Index(t.comb.Activities(), t.Within); at >= 0 {
		return &t.composites[at]
	}
	return nil
}

// turn lists the token that the tooth shares with its equals, if it has any.
func (t *subnet) turn() []petri.Condition {
	equal := func(other combs.Tooth) bool {
		return other.Priority == t.Priority && other.Within == t.Within && len(other.Do) > 0
	}
	if t.Priority == 0 || !equal(*t.Tooth) ||
		!slices.ContainsFunc(t.comb.Teeth, func(other combs.Tooth) bool { return equal(other) && other.ID != t.ID }) {
		return nil
	}
	name := fmt.Sprintf("turn of priority %d", t.Priority)
	if t.Within != "" {
		name += " within " + t.Within
	}
	if _, has := t.turns[name]; !has {
		t.turns[name] = t.AddCondition(name, petri.Inner, petri.Place{Part: "turn"})
		t.Mark(t.turns[name])
	}
	return []petri.Condition{t.turns[name]}
}

func (t *subnet) addDetectors() error {
	if t.going, t.focus.stalled = t.focus.engaged, none; t.Reacts(combs.Impasse) {
		t.going, t.focus.stalled = t.condition(petri.Inner, "going", t.Name+": going"), t.condition(petri.Inner, "stalled", t.Name+": at an impasse")
	}
	kind, _ := t.When.Subject()
	for _, d := range t.Detects {
		about, present, absent := d.When.About(kind), "detected", ""
		switch d.Then {
		case combs.Continue:
			present = ""
		case combs.Impasse:
			absent = "undetected"
		}
		sense, err := t.sense(about, present, absent, xstl.Margin{})
		if err != nil {
			return err
		}
		t.focus.detectors = append(t.focus.detectors, detector{sense, about != d.When, d.Concludes})
	}
	return nil
}

// working lists what a tooth holds while it is engaged and at no impasse.
func (t *subnet) working() []petri.Condition {
	return lists.Distinct([]petri.Condition{t.focus.engaged, t.going})
}

// endings are the ways back to idle: first from work, and then from an impasse.
func (t *subnet) endings() []petri.EventInfo {
	idle := append([]petri.Condition{t.idle}, t.recalls...)
	endings := []petri.EventInfo{{Pre: t.working(), Post: slices.Concat(idle, t.turn())}}
	if t.focus.stalled != none {
		endings = append(endings, petri.EventInfo{Pre: []petri.Condition{t.focus.engaged, t.focus.stalled}, Post: idle})
	}
	return endings
}

// addReactions adds the events by which detectables end the tooth.
func (t *subnet) addReactions(ending petri.EventInfo) {
	for i, d := range t.Detects {
		switch ending.Reads = []petri.Condition{t.focus.detectors[i].present}; d.Then {
		case combs.Abort:
			t.event("abort", ending.Reads, ending.Pre, ending.Post, t.onRelease...)
		case combs.Complete:
			t.eventIn(t.lastsIn(), t.Afterwards, "complete", ending, slices.Concat(t.onComplete, t.onRelease))
		}
	}
}

func (t *subnet) addImpasses() {
	var lifted []petri.Condition
	going, stalled := []petri.Condition{t.going}, []petri.Condition{t.focus.stalled}
	for i, d := range t.Detects {
		if sense := t.focus.detectors[i].sense; d.Then == combs.Impasse {
			t.event("impasse", []petri.Condition{sense.present}, going, slices.Concat(stalled, t.recalls, t.turn()))
			lifted = append(lifted, sense.absent)
		}
	}
	if lifted != nil {
		t.event("go on", lifted, slices.Concat(stalled, t.turn()), slices.Concat(going, t.recalls))
	}
}

// The effect that Complete has on each of a tooth's modes.
func completion(mode int) effect { return effect{Kind: plan.CompleteMode, Index: mode} }
