package runtime

// What is here only looks at an agent, for Why, the chronicle and the learner. All of it is valid until the agent's next step.

import (
	"iter"
	"strings"
)

// A Value is what a variable holds: a word or a body's id, or else a number.
type Value struct {
	Word   string
	Number float64
}

func (v Value) String() string {
	if v.Word != "" {
		return v.Word
	}
	return numberText(v.Number + 0)
}

func (v *value) plain() Value { return Value{v.text, v.number} }

// An Inspector looks into an agent.
type Inspector struct{ agent *Agent }

// Inspect gives the agent's.
func (a *Agent) Inspect() Inspector { return Inspector{a} }

// Now is the time of the agent's last step, in microseconds.
func (i Inspector) Now() float64 { return i.agent.clock.now }

// Marking has the truth of each condition. The caller must not change it.
func (i Inspector) Marking() []bool { return i.agent.net.marked }

// Fired lists the events of the last step.
func (i Inspector) Fired() []int { return i.agent.net.fired }

// TimeLeft is how many microseconds a timer has yet to run.
func (i Inspector) TimeLeft(timer int) float64 {
	return max(0, i.agent.net.timers[timer]+i.agent.program.Timers[timer].Duration-i.agent.clock.now)
}

// Threshold is the agent's own value of one, before any variable overrides it.
func (i Inspector) Threshold(row int) float64 { return i.agent.tuning.defaults[row] }

// Bound gives the body that a tooth last bound, and those that it has served.
func (i Inspector) Bound(tooth int) (id string, served []string) {
	return i.agent.teeth[tooth].id, i.agent.teeth[tooth].served.items
}

// Progress tells whether a mode has begun and is active, and the composite activity that it performs, or -1.
func (i Inspector) Progress(mode int) (begun, active bool, activity int) {
	return i.agent.modes.cursors[mode].begun, i.agent.modes.cursors[mode].active, i.agent.modes.activityOf(i.agent, mode)
}

// Movement gives the rows of the mode and the step that move the agent, or -1 twice.
func (i Inspector) Movement() (mode, step int) {
	if mode = i.agent.modes.moving(i.agent.program); mode == none {
		return none, none
	}
	return mode, i.agent.modes.cursors[mode].at
}

// Landmarks gives the ids of that movement's two bodies, and the place that it makes for. With no such place, that is the agent's own.
func (i Inspector) Landmarks() (body, other string, place Point) {
	return i.agent.motion.body, i.agent.motion.other, i.agent.motion.place
}

// Mode is the row of the mode that performs the act. It is -1 for one that is cancelled because the program has changed.
func (act *Act) Mode() int { return act.mode }

// Targets lists the bodies of a tooth that binds all that qualify.
func (act *Act) Targets() []string {
	if act.TargetCount() == 0 {
		return nil
	}
	return act.all.items
}

// Value gives one of the values that the act is performed with, from 0 on.
func (act *Act) Value(index int) (string, Value) {
	return act.values.items[index].name, act.values.items[index].held.plain()
}

// A Thought is a conclusion that has changed a belief.
type Thought struct {
	By         string // the name of the rule or the tooth
	Body, Name string
	Value      Value
}

// Thoughts lists those of the last step.
func (i Inspector) Thoughts() (thoughts []Thought) {
	for n := 0; i.agent.mind != nil && n < len(i.agent.mind.thoughts); n++ {
		t := &i.agent.mind.thoughts[n]
		thoughts = append(thoughts, Thought{t.by, t.body, i.agent.program.Beliefs[t.belief].Name, t.value.plain()})
	}
	return thoughts
}

// Examinations counts how often its rules have been examined.
func (i Inspector) Examinations() int {
	if i.agent.mind == nil {
		return 0
	}
	return int(i.agent.mind.examinations)
}

// HasMind reports whether its program has senses or beliefs.
func (i Inspector) HasMind() bool { return i.agent.program.hasMind && i.agent.mind != nil }

// TakeNews reports whether a body has come to be known, gone out of sight or been forgotten, since it was last asked.
// It is for a program with no rules.
func (i Inspector) TakeNews() bool {
	recast := i.agent.mind.recast
	i.agent.mind.recast = false
	return recast
}

// A Known is one body as an agent with a mind knows it.
type Known struct{ *impression }

// Known lists the bodies that the agent senses or remembers, in the order in which it came to know them.
// There are none while it is not in the scene.
func (i Inspector) Known() iter.Seq[Known] {
	return func(yield func(Known) bool) {
		for _, known := range i.agent.mind.known[:min(len(i.agent.mind.known), len(i.agent.mind.cast.members.bodies))] {
			if !yield(Known{known}) {
				return
			}
		}
	}
}

// Knows gives the box of one of those, or nil, and whether it is only remembered.
func (i Inspector) Knows(id string) (box *Box, remembered bool) {
	if body := i.agent.mind.cast.byID[id]; body != nil {
		return &body.pose.Box, body.remembered
	}
	return nil, false
}

// EachKnown goes through those of a kind. The empty kind stands for all that are not only remembered.
func (i Inspector) EachKnown(kind string, each func(id string, box *Box)) {
	for _, body := range i.agent.mind.cast.ofKind(kind).all.bodies {
		each(body.id, &body.pose.Box)
	}
}

// Identity gives its id, and its kind, which says whether it is only remembered.
func (k Known) Identity() (id, kind string) { return k.body.id, k.body.kind }

// Sensed reports whether the agent senses it now.
func (k Known) Sensed() bool { return k.present }

// Pose is how the agent has seen it move.
func (k Known) Pose() *Pose { return &k.body.pose }

// Heading is the one that it had when it was last sensed.
func (k Known) Heading() (degrees float64, known bool) { return k.body.heading, k.body.headed }

// States joins those that it had then by "+".
func (k Known) States() string { return strings.Join(k.body.states.items, "+") }

// FillVariables puts its variables in a map, and the agent's beliefs about it in place of any of the same name.
func (k Known) FillVariables(into map[string]Value) {
	items := k.body.variables.items[:k.body.variables.count]
	for _, item := range items[len(k.held):] {
		into[item.name] = item.held.plain()
	}
	for i := range k.held {
		delete(into, items[i].name)
		if held := &k.held[i].value; held.has {
			into[items[i].name] = held.plain()
		}
	}
}

// Hears reports whether the agent caught one of its events.
func (k Known) Hears(name, to string) bool {
	for _, event := range k.body.events[:k.body.eventCount] {
		if event.name == name && event.to == to {
			return true
		}
	}
	return false
}
