package procedure

import (
	"iter"
	"slices"

	"understudy/playback"
	"understudy/xstl"
)

// A Procedure is a net of steps, and who may take them.
type Procedure struct {
	Name, About string
	File        string // for messages
	Roles       []Role
	Actors      []Actor
	Reach       float64 // how many metres from its target an action counts; 0 for UsualReach
	Net
}

// UsualReach is in metres.
const UsualReach = 1.5

// A Role is a set of assignments. Wherever an actor is given or loses assignments, its name stands for them all.
type Role struct {
	Name        string
	Assignments []string
}

// An Actor is a body that takes steps.
type Actor struct {
	ID  string
	Has []string // roles and assignments, at the start
}

// A Net is places and the steps between them. A place is there once something names it, and its name is local to the net.
type Net struct {
	Start   []string // the places that hold a token as it begins
	End     []string // it has finished when these all hold one
	Steps   []Step
	Subnets []Subnet
}

// A Subnet is what a place holds. The place's token begins it, and can leave only when it has finished.
type Subnet struct {
	Place string
	Net
}

// A Step is a net event. With no Action and no When it is automatic, and fires as soon as its places hold tokens.
type Step struct {
	Name     string // that no other step of the procedure has
	Line     int    // for messages
	From, To []string

	Action string   // that an actor must perform
	Target string   // the id or the kind of the body that it must be aimed at
	By     []string // the actor needs one of these assignments; with none, any actor will do

	When   *xstl.Formula // must hold
	As     string        // the body that When calls "me"
	Margin float64       // metres by which its lengths must be passed before When stops holding

	// Skip makes it the way round steps that may be left out. It fires only when an actor goes on with what lies beyond, or nobody acts.
	Skip bool

	Next    Continuum
	Effects []Effect
}

// A Continuum says who may go on with the tokens that a step gives.
type Continuum string

// The continuums.
const (
	Same   Continuum = ""       // whoever could go on with any token that it takes
	Doer   Continuum = "doer"   // only the actor who takes the step
	Others Continuum = "others" // all but that actor
	Anyone Continuum = "anyone"
)

// An Effect is one thing that a step does as it fires. Set one of its groups of fields.
type Effect struct {
	// Body is an id, or Doer. For Grant and Withdraw it is an actor, Doer, Others or Anyone.
	Body string

	State  string          // that the body takes
	Order  *playback.Order // that it carries out, before it goes back to its behaviour
	Create *playback.Role
	Remove bool

	Grant, Withdraw []string // roles and assignments
	Having          string   // narrows those actors to the ones who had this assignment before the step
}

// Places lists the net's own places, in the order in which they are named.
func (n *Net) Places() []string {
	named := slices.Clone(n.Start)
	for _, step := range n.Steps {
		named = append(append(named, step.From...), step.To...)
	}
	named = append(named, n.End...)
	for _, subnet := range n.Subnets {
		named = append(named, subnet.Place)
	}
	return distinct(named)
}

// Subnet returns the net that a path of places leads to, or nil. An empty path gives n.
func (n *Net) Subnet(path ...string) *Net {
	if len(path) == 0 {
		return n
	}
	for i := range n.Subnets {
		if n.Subnets[i].Place == path[0] {
			return n.Subnets[i].Subnet(path[1:]...)
		}
	}
	return nil
}

// AllSteps goes through the net's steps and then those of its subnets, in the order in which their sensors take turns.
func (n *Net) AllSteps() iter.Seq[*Step] {
	return func(yield func(*Step) bool) {
		for i := range n.Steps {
			if !yield(&n.Steps[i]) {
				return
			}
		}
		for i := range n.Subnets {
			for step := range n.Subnets[i].AllSteps() {
				if !yield(step) {
					return
				}
			}
		}
	}
}

func distinct(words []string) []string {
	met := map[string]bool{}
	return slices.DeleteFunc(words, func(word string) bool {
		again := met[word]
		met[word] = true
		return again
	})
}
