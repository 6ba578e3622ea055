package world

import (
	"fmt"
	"slices"

	"understudy/condnet"
	"understudy/condnet/combs"
	"understudy/condnet/petri"
	"understudy/internal/base/lists"
	"understudy/runtime"
	"understudy/xstl"
)

// None stands for a condition that is not there.
const None = -1

// SpareRounds is how many rounds of firing a tick has, beside two for each event. A net that still fires in them never settles.
const SpareRounds = 8

// MostRounds is the limit for a net with so many events.
func MostRounds(events int) int { return 2*events + SpareRounds }

// An Input is one thing that the world decides.
type Input struct {
	On, Off int // conditions; one may be None
	Formula *xstl.Formula
	// Needs is a condition without which it cannot begin. It then lasts until an event clears it.
	// With None it is set afresh in each tick, and is false between ticks.
	Needs int
	// During, unless it is empty, lists conditions of which one must hold for it to be set.
	During       []int
	Begins, Ends string // in words
}

// Lasts reports whether the input keeps its value from one tick to the next.
func (in Input) Lasts() bool { return in.Needs != None }

// A World is the inputs of one net.
type World struct {
	Inputs  []Input
	NewTick int // the condition that is set at the start of each tick, or None

	thresholds xstl.Thresholds
	conditions []petri.ConditionInfo
	literals   map[int]Literal // by condition
}

// Of gives the world of the net that a comb compiles to.
func Of(comb *combs.Comb, net *condnet.Net) *World {
	comb = comb.Ranked()
	p := net.Program()
	w := &World{NewTick: p.NewTick, thresholds: comb.Thresholds, conditions: net.Structure().Conditions, literals: map[int]Literal{}}
	for i := range p.Teeth {
		w.addTooth(comb, &comb.Teeth[i], &p.Teeth[i])
		w.addEndings(&comb.Teeth[i], &p.Teeth[i], modesOf(p, i))
	}
	for _, activity := range p.Activities {
		w.addActivity(comb, p, activity)
	}
	return w
}

// addEndings lets a mode finish while it acts. A tooth with a cooldown also gives up its modes when they are interrupted or
// lose their target. The net does not show that they had begun, so those may end whenever the tooth is engaged.
func (w *World) addEndings(t *combs.Tooth, row *runtime.Tooth, modes []runtime.Mode) {
	givesUp := row.Rests && (row.Rebinds || slices.ContainsFunc(modes, func(m runtime.Mode) bool { return !m.Resumes }))
	for i, mode := range modes {
		if givesUp {
			w.addLasting(mode.Finishes, row.Engaged, fmt.Sprintf("%q finishes or gives up: %v", t.Name, t.Do[i]))
		} else {
			w.addLasting(mode.Finishes, mode.Conditions[0], fmt.Sprintf("%q finishes: %v", t.Name, t.Do[i]))
		}
	}
}

// The net does not show how far a mode has come. So the agent may be within an activity whenever a tooth that performs it is engaged,
// and the activity may be suspended whenever such a tooth is at an impasse, or is itself within one that is held.
func (w *World) addActivity(comb *combs.Comb, p *runtime.Program, activity runtime.Activity) {
	name := fmt.Sprintf("the activity %q", activity.Name)
	within := Input{On: activity.Inside, Off: activity.Outside, Needs: None, Begins: name + " begins", Ends: name + " ends"}
	suspended := Input{On: activity.Suspended, Off: activity.Proceeding, Needs: None, Begins: name + " is suspended", Ends: name + " goes on"}
	for i, t := range comb.Teeth {
		if !slices.Contains(combs.Mode{Parts: t.Do}.Activities(), activity.Name) {
			continue
		}
		row := &p.Teeth[i]
		within.During = append(within.During, row.Engaged)
		if row.Stalled != None {
			suspended.During = append(suspended.During, row.Stalled)
		}
		if row.Within != None && p.Activities[row.Within].Suspended != None {
			suspended.During = lists.AppendOnce(suspended.During, w.heldBy(p.Activities[row.Within].Suspended))
		}
	}
	w.add(within)
	w.add(suspended)
}

// heldBy finds the condition that an activity is held, from the input that suspends it.
func (w *World) heldBy(suspended int) int {
	return w.PartsOf("", "activity held")[slices.Index(w.PartsOf("", "suspended"), suspended)]
}

func modesOf(p *runtime.Program, tooth int) (modes []runtime.Mode) {
	for _, mode := range p.Modes {
		if mode.Tooth == tooth {
			modes = append(modes, mode)
		}
	}
	return modes
}

// Stimuli are the formulas that a tooth's sensors judge.
type Stimuli struct {
	When    *xstl.Formula
	Hold    *xstl.Formula // nil if its hold has none
	Detects []*xstl.Formula
}

// StimuliOf gives a tooth's formulas as they are compiled: with its group, and with "it" bound to its body.
func StimuliOf(comb *combs.Comb, t *combs.Tooth) Stimuli {
	s := Stimuli{When: comb.Stimulus(t)}
	kind, _ := t.When.Subject()
	switch t.Hold.Release {
	case combs.While, combs.Until:
		s.Hold = t.Hold.Stimulus.About(kind)
	case combs.Longer:
		s.Hold = s.When.Lately(t.Hold.Time.Seconds())
	}
	for _, d := range t.Detects {
		s.Detects = append(s.Detects, d.When.About(kind))
	}
	return s
}

func (w *World) addTooth(comb *combs.Comb, t *combs.Tooth, p *runtime.Tooth) {
	stimuli := StimuliOf(comb, t)
	if p.OnceEach {
		w.add(Input{On: p.When.Present, Off: None, Needs: None, Begins: fmt.Sprintf("a new body comes for %q", t.Name)})
		w.addLasting(p.When.Absent, p.Engaged, fmt.Sprintf("the body of %q no longer qualifies", t.Name))
	} else {
		w.addStimulus(p.When, stimuli.When)
	}
	if stimuli.Hold != nil {
		w.addStimulus(p.Hold, stimuli.Hold)
	}
	for i, sensor := range p.Detects {
		w.addStimulus(sensor, stimuli.Detects[i])
	}
	w.addLasting(w.PartOf(t.ID, "timer"), p.Engaged, fmt.Sprintf("%v s pass for %q", t.Hold.Time, t.Name))
	w.addLasting(w.PartOf(t.ID, "rested"), w.PartOf(t.ID, "spent"), fmt.Sprintf("%q has rested", t.Name))
}

// PartsOf lists the conditions of a tooth that play a part. With no tooth, it lists those of "otherwise" and those that teeth share.
func (w *World) PartsOf(tooth, part string) (conditions []int) {
	for c, info := range w.conditions {
		if info.Tooth == tooth && info.Part == part {
			conditions = append(conditions, c)
		}
	}
	return conditions
}

// PartOf is the first of them, or None.
func (w *World) PartOf(tooth, part string) int { return append(w.PartsOf(tooth, part), None)[0] }

func (w *World) addStimulus(s runtime.Sensor, f *xstl.Formula) {
	words := f.Words()
	w.add(Input{On: s.Present, Off: s.Absent, Formula: f, Needs: None, Begins: "it begins that " + words, Ends: "it ends that " + words})
}

func (w *World) addLasting(on, needs int, begins string) {
	w.add(Input{On: on, Off: None, Needs: needs, Begins: begins})
}

func (w *World) add(in Input) {
	if in.On == None && in.Off == None {
		return
	}
	w.literals[in.On] = LiteralOf(len(w.Inputs), true)
	w.literals[in.Off] = LiteralOf(len(w.Inputs), false)
	delete(w.literals, None)
	w.Inputs = append(w.Inputs, in)
}

// Meaning tells which value of which input a condition stands for, if it is an input.
func (w *World) Meaning(condition int) (l Literal, isInput bool) {
	l, isInput = w.literals[condition]
	return l, isInput
}

// ClearedBy lists the inputs that an event makes false, by restarting a timer or a mode or by binding a body.
// An input that nothing will read before that is cleared early, so that it does not double the markings.
func (w *World) ClearedBy(e petri.EventInfo) (conditions []petri.Condition) {
	var parts []string
	switch e.Part {
	case "engage":
		parts = []string{"on"}
	case "rearm":
		parts = []string{"rested"}
	case "release", "finish", "leave", "abort", "complete":
		parts = []string{"timer", "finished", "off"}
	}
	for _, in := range w.Inputs {
		if in.Formula == nil && w.conditions[in.On].Tooth == e.Tooth && slices.Contains(parts, w.conditions[in.On].Part) {
			conditions = append(conditions, petri.Condition(in.On))
		}
	}
	return conditions
}
