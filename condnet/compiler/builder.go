package compiler

import (
	"sync"

	"understudy/condnet/combs"
	"understudy/condnet/petri"
	"understudy/runtime"
	"understudy/scene"
	"understudy/xstl"
)

// none stands for a condition or a row that is not there, and for the place after a mode's last step.
const none = -1

type conditions = []petri.Condition

// A Net is a compiled behaviour. Any number of agents can share one, and nothing in it may be changed.
type Net struct {
	Thresholds xstl.Thresholds
	Senses     scene.Senses
	Waits      bool    // for some external action
	Remembers  bool    // its phases are learned ones
	Teeth      []Tooth // as in the program

	structure  petri.Structure
	program    func() *runtime.Program
	firstSteps []int           // the first row of each mode's steps, and then the number of all
	singles    []combs.Mode    // what each step was made from
	layout     *stateLayout    // of the states that release 0.1 saved from exported code
	apartV1    func() []uint32 // the other fingerprints of those that it saved from Go
}

// A Tooth is what it takes to explain one, beyond what it takes to run it.
type Tooth struct {
	Within  string
	Stalled petri.Condition   // true at an impasse, or -1
	Ready   []petri.Condition // all true when it could engage, but for its turn
}

// Structure lists the net's conditions and events.
func (n *Net) Structure() petri.Structure { return n.structure }

// Program gives the data that the runtime runs, in Go and in every export. It has a problem only if it is too large.
// It is completed at the first call, since most combs are compiled only to be checked.
func (n *Net) Program() *runtime.Program { return n.program() }

// StepsOf gives the steps of one of the program's modes.
func (n *Net) StepsOf(mode int) []runtime.Step {
	steps := n.Program().Steps
	return steps[n.firstSteps[mode]:n.firstSteps[mode+1]]
}

// Single gives the part of a mode that one of the program's steps was made from.
func (n *Net) Single(step int) combs.Mode {
	n.Program()
	return n.singles[step]
}

// A Builder fills a net and its program side by side. Until Finish, a sensor's term is the number of its stimulus.
type Builder struct {
	*petri.Net
	comb    *combs.Comb
	program *runtime.Program
	stimuli xstl.Stimuli
	effects map[int][]runtime.Effect // by event
	modes   []combs.Mode             // as in the program
	goals   map[goal]int             // each one's stimulus, and in the end its term
	teeth   []Tooth
	layout  *stateLayout
}

// NewBuilder starts an empty net, whose stimuli and modes use a comb's thresholds and channels.
func NewBuilder(comb *combs.Comb) *Builder {
	return &Builder{Net: petri.New(), comb: comb, program: runtime.NewEmptyProgram(), effects: map[int][]runtime.Effect{},
		goals: map[goal]int{}}
}

// Stimulus adds two inputs: one is true while the formula is perceived, and the other while it is not.
func (b *Builder) Stimulus(name string, formula *xstl.Formula) (present, absent petri.Condition, err error) {
	stimulus, err := b.stimuli.Add(formula, b.comb.Thresholds)
	if err != nil {
		return none, none, err
	}
	present = b.AddCondition(name, petri.Input, petri.Place{})
	absent = b.AddCondition("not "+name, petri.Input, petri.Place{})
	b.program.Sensors = append(b.program.Sensors, runtime.Sensor{Term: stimulus, Present: int(present), Absent: int(absent)})
	return present, absent, nil
}

// Mode adds a condition that runs a mode while it is true. The mode must be one that combs.ParseMode can give.
func (b *Builder) Mode(name string, mode combs.Mode) petri.Condition {
	acting := b.AddCondition(name, petri.Acting, petri.Place{})
	b.addMode(mode, runtime.Mode{Tooth: none, Conditions: []int{int(acting)}, Finishes: none})
	return acting
}

func (b *Builder) addMode(mode combs.Mode, row runtime.Mode) {
	b.modes = append(b.modes, mode)
	b.program.Modes = append(b.program.Modes, row)
}

// Finish returns the net. Nothing may be added afterwards.
func (b *Builder) Finish() *Net {
	b.comb = b.comb.Clone() // its owner may change it before the program is asked for
	net := &Net{Thresholds: b.comb.Thresholds, Senses: b.comb.Senses, Waits: len(b.comb.External) > 0, Teeth: b.teeth,
		Remembers: b.comb.HasLearnedPhases(), structure: b.Structure()}
	net.program = sync.OnceValue(func() *runtime.Program {
		net.firstSteps, net.singles = b.completeProgram()
		net.layout = b.layout
		return b.program
	})
	net.apartV1 = sync.OnceValue(fingerprinter(net.fingerprintV1).apart)
	return net
}
