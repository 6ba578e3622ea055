package condnet

import (
	"sync"

	"understudy/condnet/combs"
	"understudy/condnet/petri"
	"understudy/condnet/plan"
	"understudy/runtime"
	"understudy/scene"
	"understudy/xstl"
)

// A Net is a condition-event net with its stimuli and modes. Any number
// of automata can share one, and it must not change once the first is made.
type Net struct {
	*petri.Net
	effects    map[int][]effect // by event
	thresholds xstl.Thresholds
	stimuli    xstl.Stimuli
	senses     []sense
	focuses    []focus
	timers     []timer
	modes      []activity
	phases     []phase
	newTick    petri.Condition // the one input that is used up, by the event that changes the phase
	composites []composite
	rules      []rule
	mindSenses scene.Senses
	beliefs    []scene.Belief
	kind       string // of the bodies that it is for
	waits      bool   // for some external action

	compiled sync.Once
	program  *runtime.Program
}

type phase struct {
	name      string
	condition petri.Condition
}

// An effect changes the data that an automaton keeps beside its marking.
type effect = plan.Effect

// none stands for a condition, a stimulus or a focus that is not there.
const none = -1

// A sense sets a condition and its complement from a stimulus.
type sense struct {
	stimulus        int
	present, absent petri.Condition
	formula         *xstl.Formula // in a comb
}

// A timer sets its condition once the duration has passed since it was started.
type timer struct {
	duration scene.Time
	elapsed  petri.Condition
}

// An activity is a mode in a net. It is active while all of its conditions are true.
type activity struct {
	routine    routine
	conditions mask
	finished   petri.Condition
	resumes    bool
	tooth      string
	focus      int
}

// NewNet starts an empty net, whose stimuli use the given thresholds.
func NewNet(thresholds xstl.Thresholds) *Net {
	return &Net{Net: petri.New(), effects: map[int][]effect{}, thresholds: thresholds, newTick: none}
}

// Stimulus adds two inputs: one is true while the formula is perceived, and the other while it is not.
func (n *Net) Stimulus(name string, formula *xstl.Formula) (present, absent petri.Condition, err error) {
	stimulus, err := n.stimuli.Add(formula, n.thresholds)
	if err != nil {
		return none, none, err
	}
	present, absent = n.AddCondition(name, petri.Input, petri.Place{}), n.AddCondition("not "+name, petri.Input, petri.Place{})
	n.senses = append(n.senses, sense{stimulus: stimulus, present: present, absent: absent})
	return present, absent, nil
}

// Mode adds a condition that runs a mode while it is true.
func (n *Net) Mode(name string, mode combs.Mode) (petri.Condition, error) {
	if _, err := combs.ParseMode(mode.String()); err != nil {
		return none, err
	}
	c := n.AddCondition(name, petri.Acting, petri.Place{})
	n.modes = append(n.modes, activity{routine: compileMode(new(combs.Comb), mode), conditions: maskOf(c), finished: none, focus: none})
	return c, nil
}

func (n *Net) addEvent(info petri.EventInfo, effects ...effect) {
	n.effects[n.AddEvent(info)] = effects
}
