package runtime

// An Act is one basic action that an agent performs. It is valid until the agent's next step.
type Act struct {
	Action   word
	Channel  word
	Tooth    word // the name of the tooth that acts; empty for "otherwise"
	Target   word // the id of the body that it is aimed at or that caused it, if there is one
	Unseen   word // that id, in place of target, if the agent does not sense the body now; go by the place
	HasPlace bool // x, y and z say where that body was last seen
	X        float64
	Y        float64
	Z        float64
	External bool // the agent waits for a report on it
	Run      int  // numbers each time that the agent begins an action, from 1
	Begins   bool // in this step; otherwise it goes on

	program *Program
	values  variables
	all     *words
	mode    int
}

// Has tells whether the action is performed with a value of that name.
func (act *Act) Has(name string) bool { return act.find(name) != nil }

func (act *Act) find(name string) *value { return act.values.find(act.program.meant(name)) }

// ValueCount tells how many values the action is performed with.
func (act *Act) ValueCount() int { return act.values.count }

// ValueName names one of those values, from 0 on, in alphabetical order.
func (act *Act) ValueName(index int) string {
	if index < 0 || index >= act.values.count {
		return ""
	}
	return act.values.items[index].name
}

// Number returns the number that the action is performed with under that name, if there is one.
func (act *Act) Number(name string, otherwise float64) float64 {
	return numberOr(act.find(name), otherwise)
}

// Word returns the word that the action is performed with under that name. It is empty if there is none.
func (act *Act) Word(name string) string { return wordIn(act.find(name)) }

// TargetCount tells how many bodies the act is for, if its tooth binds all that qualify. It is 0 for any other, and once it is cancelled.
func (act *Act) TargetCount() int {
	if act.all == nil {
		return 0
	}
	return len(act.all.items)
}

// TargetAt gives the id of one of those bodies, from 0 on, the nearest first.
func (act *Act) TargetAt(index int) string {
	if index < 0 || index >= act.TargetCount() {
		return ""
	}
	return act.all.items[index]
}

func (act *Act) name(p *Program) {
	act.program = p
	act.Tooth = ""
	if p.Modes[act.mode].Tooth != none {
		act.Tooth = p.Teeth[p.Modes[act.mode].Tooth].Name
	}
}

func (act *Act) follow(from *aim) {
	act.Target = from.target
	act.Unseen = from.unseen
	act.all = from.all
	act.HasPlace = from.place != nil
	if act.HasPlace {
		act.X = from.place.X
		act.Y = from.place.Y
		act.Z = from.place.Z
	}
}

func (act *Act) give(e *evaluator, step *Step, tooth int) {
	act.values.count = 0
	for i := range len(step.With) {
		given := e.refer(&step.With[i].Value, tooth)
		if given != nil {
			act.values.at(step.With[i].Name).take(given)
		}
	}
}

// The value of a reference in a mode of some tooth, or nil.
func (e *evaluator) refer(reference *Reference, tooth int) *value {
	switch reference.From {
	case FromLiteral:
		e.left.put(reference.Text, reference.Number)
		return &e.left
	case FromThreshold:
		e.left.put("", e.tuning.values[reference.Row])
		return &e.left
	case FromMine:
		return e.me.variables.find(reference.Text)
	case FromIts:
		if tooth != none {
			return e.agent.teeth[tooth].noted.find(reference.Text)
		}
	}
	return nil
}

// What the actions of a step are aimed at.
type aim struct {
	target word
	unseen word
	place  *Point
	all    *words
}

func (a *aim) find(e *evaluator, at *Reference, tooth int) {
	a.target = ""
	a.unseen = ""
	a.place = nil
	a.all = nil
	switch {
	case at.From != "" && at.From != FromThere && at.From != FromIt:
		a.atNamed(e, e.refer(at, tooth))
	case tooth == none:
	case at.From == FromThere:
		if e.agent.teeth[tooth].id != "" {
			a.place = &e.agent.teeth[tooth].firstSeen
		}
	default:
		a.atBound(e, &e.agent.teeth[tooth])
	}
}

func (a *aim) atNamed(e *evaluator, name *value) {
	if name == nil {
		return
	}
	a.target = name.text
	if name.text == "" {
		a.target = numberText(name.number + 0)
	}
	body := e.cast.byID[a.target]
	if body != nil {
		a.place = &body.pose.Box.Centre
		if body.remembered {
			a.veil()
		}
	}
}

func (a *aim) atBound(e *evaluator, bound *focus) {
	a.target = bound.id
	a.all = &bound.all
	if bound.id != "" {
		a.place = &bound.lastSeen
	}
	if bound.gone {
		a.veil()
	} else if e.program.Senses != none {
		body := e.cast.byID[bound.id]
		if body == nil || body.remembered {
			a.veil()
		}
	}
}

// The id of its body, whether or not that is sensed.
func (a *aim) identity() string {
	if a.target == "" {
		return a.unseen
	}
	return a.target
}

// A game that was given the id of a body that is not sensed would find it wherever it hides, or strike one that has gone.
func (a *aim) veil() {
	a.unseen = a.target
	a.target = ""
}
