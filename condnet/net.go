package condnet

import (
	"slices"
	"sync"

	"understudy/condnet/plan"
	"understudy/runtime"
	"understudy/scene"
	"understudy/xstl"
)

// A Condition is one of a net's conditions, by number.
type Condition int

// A Role says who sets a condition and what it does.
type Role uint8

// The roles of conditions.
const (
	Inner  Role = iota // set and cleared by events
	Input              // set by perception; events read it and do not use it up
	Acting             // as Inner, and a mode is active while it is true
)

// A Place says where in a comb a condition or an event belongs. It is empty in other nets.
type Place struct {
	Tooth   string // the tooth's id; empty for "otherwise" and for what a whole channel shares
	Channel string // empty in a tooth's own subnet, which serves all its channels
	// Part is, for a condition, one of: idle, engaged, armed, spent, on, off, second on, second off,
	// timer, rested, finished, spine, acting, recall, phase, new tick,
	// within, not within, turn, detected, undetected, going, stalled.
	// For an event: engage, release, finish, leave, rearm, take, pass, give back, abort, complete, impasse, go on.
	Part string
}

// ConditionInfo describes a condition.
type ConditionInfo struct {
	Name string
	Role Role
	Place
	Marked bool // at the start
}

// EventInfo describes a net event. It is firable when all of Reads and Pre are true.
// Firing it clears Pre and then sets Post.
type EventInfo struct {
	Name string
	Place
	Reads, Pre, Post []Condition
	Resets           []Condition // cleared too, true or not: the rest of the subnets that it leaves
}

// A Structure is a net's conditions, by number, and its events, in the order in which they fire.
type Structure struct {
	Conditions []ConditionInfo
	Events     []EventInfo
}

// A Net is a condition-event net with its stimuli and modes. Any number
// of automata can share one, and it must not change once the first is made.
type Net struct {
	structure  Structure
	events     []event
	thresholds xstl.Thresholds
	stimuli    xstl.Stimuli
	senses     []sense
	focuses    []focus
	timers     []timer
	modes      []activity
	phases     []phase
	newTick    Condition // the one input that is used up, by the event that changes the phase
	composites []composite
	rules      []rule
	mindSenses scene.Senses
	beliefs    []scene.Belief
	nests      map[Condition]nest
	final      mask
	kind       string // of the bodies that it is for
	waits      bool   // for some external action

	compiled sync.Once
	program  *runtime.Program
}

type phase struct {
	name      string
	condition Condition
}

// An event is an EventInfo made ready to fire.
type event struct {
	needs, clears, sets mask
	effects             []effect
}

// An effect changes the data that an automaton keeps beside its marking.
type effect = plan.Effect

// none stands for a condition, a stimulus or a focus that is not there.
const none = -1

// A sense sets a condition and its complement from a stimulus.
type sense struct {
	stimulus        int
	present, absent Condition
	formula         *xstl.Formula // in a comb
}

// A timer sets its condition once the duration has passed since it was started.
type timer struct {
	duration scene.Time
	elapsed  Condition
}

// An activity is a mode in a net. It is active while all of its conditions are true.
type activity struct {
	routine    routine
	conditions mask
	finished   Condition
	resumes    bool
	tooth      string
	focus      int
}

// NewNet starts an empty net, whose stimuli use the given thresholds.
func NewNet(thresholds xstl.Thresholds) *Net {
	return &Net{thresholds: thresholds, newTick: none}
}

// Condition adds an inner condition.
func (n *Net) Condition(name string) Condition { return n.add(name, Inner, Place{}) }

// Mark makes conditions true at the start.
func (n *Net) Mark(conditions ...Condition) {
	for _, c := range n.opened(conditions, initialOf) {
		n.structure.Conditions[c].Marked = true
	}
}

// Stimulus adds two inputs: one is true while the formula is perceived, and the other while it is not.
func (n *Net) Stimulus(name string, formula *xstl.Formula) (present, absent Condition, err error) {
	stimulus, err := n.stimuli.Add(formula, n.thresholds)
	if err != nil {
		return none, none, err
	}
	present, absent = n.add(name, Input, Place{}), n.add("not "+name, Input, Place{})
	n.senses = append(n.senses, sense{stimulus: stimulus, present: present, absent: absent})
	return present, absent, nil
}

// Mode adds a condition that runs a mode while it is true.
func (n *Net) Mode(name string, mode Mode) (Condition, error) {
	if err := mode.check(); err != nil {
		return none, err
	}
	c := n.add(name, Acting, Place{})
	n.modes = append(n.modes, activity{routine: new(Comb).compileMode(mode), conditions: maskOf(c), finished: none, focus: none})
	return c, nil
}

func (n *Net) add(name string, role Role, place Place) Condition {
	n.structure.Conditions = append(n.structure.Conditions, ConditionInfo{Name: name, Role: role, Place: place})
	return Condition(len(n.structure.Conditions) - 1)
}

func (n *Net) addEvent(info EventInfo, effects ...effect) {
	n.structure.Events = append(n.structure.Events, info)
	n.events = append(n.events, event{
		needs: maskOf(slices.Concat(info.Reads, info.Pre)...), clears: maskOf(slices.Concat(info.Pre, info.Resets)...),
		sets: maskOf(info.Post...), effects: effects,
	})
}

// Structure describes the net. The caller must not change it.
func (n *Net) Structure() Structure { return n.structure }

func (n *Net) firstMarking() marking {
	first := make(marking, (len(n.structure.Conditions)+wordBits-1)/wordBits)
	for c, info := range n.structure.Conditions {
		first.put(Condition(c), info.Marked)
	}
	return first
}
