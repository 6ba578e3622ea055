package compiler

// A workframe is a tooth, and each of these parts is added to a tooth's subnet only if it is used.
//
//   - A composite activity has two inputs: the agent is within it, or is not. Its teeth engage only in the first case, and leave in the
//     second.
//   - Teeth of equal priority share one token, their turn, so that none interrupts another.
//   - A detectable has an input. For an impasse the tooth is also either going or stalled, and the spine passes one that is stalled.
//   - An activity that such a tooth performs is either going or held, and the spine passes its teeth while it is held.

import (
	"fmt"
	"slices"

	"understudy/condnet/combs"
	"understudy/condnet/petri"
	"understudy/internal/base/lists"
	"understudy/runtime"
	"understudy/xstl"
)

func (c *compiler) addActivities() {
	for _, name := range c.comb.Activities() {
		inside := c.AddCondition("within "+name, petri.Input, petri.Place{Part: "within"})
		outside := c.AddCondition("not within "+name, petri.Input, petri.Place{Part: "not within"})
		c.program.Activities = append(c.program.Activities, runtime.Activity{Name: name, Inside: int(inside), Outside: int(outside),
			Suspended: none, Proceeding: none})
		if c.canBeSuspended(name, nil) {
			c.addSuspension(&c.program.Activities[len(c.program.Activities)-1])
		}
	}
}

// canBeSuspended takes the activities within the one in question that have led to it.
func (c *compiler) canBeSuspended(activity string, inner []string) bool {
	return activity != "" && !slices.Contains(inner, activity) && slices.ContainsFunc(c.comb.Teeth, func(t combs.Tooth) bool {
		performs := slices.Contains(combs.Mode{Parts: t.Do}.Activities(), activity)
		return performs && (t.Reacts(combs.Impasse) || c.canBeSuspended(t.Within, append(inner, activity)))
	})
}

// A suspension is how the spines know that an activity's teeth must wait.
type suspension struct{ going, held petri.Condition }

// The parts of a suspension, which the nets of release 0.1 did not have.
const (
	suspendedPart  = "suspended"
	proceedingPart = "not suspended"
	goingPart      = "activity going"
	heldPart       = "activity held"
	suspendPart    = "suspend"
	proceedPart    = "proceed"
	waitPart       = "wait"
)

func isOfSuspension(place petri.Place) bool {
	return slices.Contains([]string{suspendedPart, proceedingPart, goingPart, heldPart, suspendPart, proceedPart, waitPart}, place.Part)
}

func (c *compiler) addSuspension(activity *runtime.Activity) {
	condition := func(part, words string, role petri.Role) petri.Condition {
		return c.AddCondition(activity.Name+words, role, petri.Place{Part: part})
	}
	suspended := condition(suspendedPart, " is at an impasse", petri.Input)
	proceeding := condition(proceedingPart, " is at no impasse", petri.Input)
	s := &suspension{going: condition(goingPart, ": going", petri.Inner), held: condition(heldPart, ": held", petri.Inner)}
	c.Mark(s.going)
	var recalls conditions
	for _, channel := range c.comb.AllChannels() {
		recalls = append(recalls, c.recall[channel])
	}
	event := func(part string, cause, from, to petri.Condition) {
		c.AddEvent(petri.EventInfo{Name: activity.Name + ": " + part, Place: petri.Place{Part: part},
			Reads: conditions{cause}, Pre: conditions{from}, Post: append(conditions{to}, recalls...)})
	}
	event(suspendPart, suspended, s.going, s.held)
	event(proceedPart, proceeding, s.held, s.going)
	activity.Suspended, activity.Proceeding, c.suspensions[activity.Name] = int(suspended), int(proceeding), s
}

// activity gives the row of a composite one, or none.
func (b *Builder) activity(name string) int { return slices.Index(b.comb.Activities(), name) }

// within returns nil for a tooth that is within no activity.
func (t *subnet) within() *runtime.Activity {
	if row := t.activity(t.Within); row != none {
		return &t.program.Activities[row]
	}
	return nil
}

// turn lists the token that the tooth shares with its equals, if it has any.
func (t *subnet) turn() conditions {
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
	return conditions{t.turns[name]}
}

func (t *subnet) addDetectables() error {
	t.going, t.stalled = t.engaged, none
	if t.Reacts(combs.Impasse) {
		t.going = t.state("going")
		t.stalled = t.AddCondition(t.Name+": at an impasse", petri.Inner, petri.Place{Tooth: t.ID, Part: "stalled"})
	}
	for _, d := range t.Detects {
		presentPart, absentPart := "detected", ""
		switch d.Then {
		case combs.Continue:
			presentPart = ""
		case combs.Impasse:
			absentPart = "undetected"
		}
		sensor, err := t.watching(d.When, presentPart, absentPart, xstl.Margin{})
		if err != nil {
			return err
		}
		t.row.Detects = append(t.row.Detects, sensor)
	}
	return nil
}

// working lists what a tooth holds while it is engaged and at no impasse.
func (t *subnet) working() conditions { return lists.Distinct(conditions{t.engaged, t.going}) }

// endings are the ways back to idle: first from work, and then from an impasse.
func (t *subnet) endings() []petri.EventInfo {
	idle := append(conditions{t.idle}, t.recalls...)
	endings := []petri.EventInfo{{Pre: t.working(), Post: slices.Concat(idle, t.turn())}}
	if t.stalled != none {
		endings = append(endings, petri.EventInfo{Pre: conditions{t.engaged, t.stalled}, Post: idle})
	}
	return endings
}

// addReactions adds the events by which detectables end the tooth.
func (t *subnet) addReactions(ending petri.EventInfo) {
	for i, d := range t.Detects {
		detected := reading(ending, present(t.row.Detects[i]))
		switch d.Then {
		case combs.Abort:
			t.event("abort", detected, t.onRelease)
		case combs.Complete:
			t.eventIn(t.lastsIn(), t.Afterwards, "complete", detected, slices.Concat(t.onComplete, t.onRelease))
		}
	}
}

func (t *subnet) addImpasses() {
	var lifted conditions
	going, stalled := conditions{t.going}, conditions{t.stalled}
	for i, d := range t.Detects {
		if d.Then == combs.Impasse {
			stall := petri.EventInfo{Pre: going, Post: slices.Concat(stalled, t.recalls, t.turn())}
			t.event("impasse", reading(stall, present(t.row.Detects[i])), nil)
			lifted = append(lifted, absent(t.row.Detects[i]))
		}
	}
	if lifted != nil {
		t.event("go on", petri.EventInfo{Reads: lifted, Pre: slices.Concat(stalled, t.turn()), Post: slices.Concat(going, t.recalls)}, nil)
	}
}
