package plan

import (
	"understudy/runtime"
	"understudy/scene"
	"understudy/xstl"
)

// Of returns the plan of a *condnet.Net. Package condnet sets it.
var Of func(net any) Plan

// None stands for a condition, a stimulus or a tooth that is not there, and for the place after a mode's last step.
const None = -1

// A Plan refers to conditions and stimuli by number.
type Plan struct {
	Stimuli    *xstl.Stimuli
	Teeth      []Tooth
	Timers     []Timer
	Modes      []Mode
	Effects    [][]Effect // by event
	Phases     []int
	Composites []Composite
	Rules      []Rule
	NewTick    int
	Served     int // how many bodies a tooth that acts once for each remembers
}

// A Tooth is how one perceives and binds a body.
type Tooth struct {
	When, Lingers, Second                 int           // stimuli
	Engaged, On, Off, SecondOn, SecondOff int           // conditions
	WhenFormula, SecondFormula            *xstl.Formula // the second is nil if its hold has none
	SameBody, Rebinds, First, OnceEach    bool
	Variables                             []string

	Forgets, All bool
	Ranking      string // the variable of which it prefers the least
	Most         bool   // or the most
	Detectors    []Detector
}

// A Detector sets its conditions from a stimulus, while its tooth is engaged.
type Detector struct {
	Stimulus, Present, Absent int
	Formula                   *xstl.Formula
	SameBody                  bool
	Concludes                 []any // each a condnet.Conclusion
}

// A Composite is an activity that teeth are within.
type Composite struct {
	Name            string
	Inside, Outside int
	Engaged         []int // of those teeth
}

// A Rule is a thoughtframe, and what makes it due.
type Rule struct {
	Name         string
	When, Member int // stimuli; the second says that the agent is of its group
	Activity     int
	Concludes    []any // each a condnet.Conclusion

	Beliefs  []int // when one of these changes
	OfBodies bool  // when a body comes to be known, goes out of sight or is forgotten
	OfFacts  bool  // in every tick
}

// ThinkingRounds is how often so many rules may each be examined in one tick. Those that still conclude by then go in a circle.
func ThinkingRounds(rules int) int { return 2*rules + 2*runtime.MostRemembered }

// A Timer sets its condition once the duration has passed.
type Timer struct {
	Duration  scene.Time
	Condition int
}

// A Mode is active while all its conditions are true.
type Mode struct {
	Conditions             []int
	Tooth, Finishes, First int
	Resumes                bool
	Steps                  []Step
}

// A Step is a place in a mode.
type Step struct {
	Fork              bool // it takes no time, and only picks a way
	Single            any  // the condnet.Mode that it performs
	Actions, Channels []string
	Ways              []Way // none if it lasts for ever
	Failure           int
	Composite         int   // the activity that it performs
	Conclusions       []int // the steps whose conclusions are drawn if the tooth is completed here
}

// A Way is taken if the random number is below Below and no earlier way was taken.
type Way struct {
	To    int
	Below float64
}

// An Effect changes the data beside the marking.
type Effect struct {
	Kind  EffectKind
	Index int
}

// An EffectKind says what an Effect's index counts: timers, modes or teeth.
type EffectKind uint8

// The kinds of effects.
const (
	StartTimer EffectKind = iota
	RestartMode
	BindSubject
	CompleteMode
)
