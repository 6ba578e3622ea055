package falsify

import (
	"cmp"
	"fmt"
	"slices"

	"understudy/condnet/combs"
	"understudy/scene"
	"understudy/xstl"
)

// A Requirement is something that must hold in every run.
type Requirement struct {
	Name string
	// Kind has it hold of each agent of that kind. Without one, it holds of the trainee.
	Kind string
	// Formula is judged at an agent's first frame. It is nil for one that is built in.
	Formula *xstl.Formula
}

// The names of the requirements that are built in.
const (
	NoCollision = "no collision"
	NotStuck    = "not stuck"
	NoFlicker   = "no flicker"
	AsDirected  = "goes as directed" // no script or procedure reports a fault
)

// BuiltIn lists the requirements that need no formula. AsDirected suits only a scene with directors.
func BuiltIn() []Requirement {
	return []Requirement{{Name: NoCollision}, {Name: NotStuck}, {Name: NoFlicker}, {Name: AsDirected}}
}

// demandOf gives the formula the thresholds of the agents that it is about. It is nil for a requirement that is built in.
func demandOf(r Requirement, combs map[string]*combs.Comb, traineeKind string) (*xstl.Demand, error) {
	if r.Formula == nil {
		return nil, nil
	}
	var thresholds xstl.Thresholds
	if comb := combs[cmp.Or(r.Kind, traineeKind)]; comb != nil {
		thresholds = comb.Thresholds
	}
	demand, err := r.Formula.Demand(thresholds)
	if err != nil {
		return nil, fmt.Errorf("requirement %q: %w", r.Name, err)
	}
	return demand, nil
}

// A Breach is when and how a requirement failed.
type Breach struct {
	Agent string // the id of the one that broke it
	Time  scene.Time
	Words string     // plain sentences, one to a line
	Until scene.Time // the end of a wait that began at Time and was in vain; otherwise zero
	Body  string     // the id of the other body that it concerns, if there is one
}

// A Gap is why something could not be checked.
type Gap struct {
	Cause  string // a clause, such as "the take has one frame"
	Remedy string // whole sentences
}

// A Finding is how a requirement fared in one run.
type Finding struct {
	Coverage
	Breach *Breach // nil if it did not fail
	Gap    *Gap    // what a recording lacks, to be judged by it
	margin float64 // how near it came to failing
	fault  string  // what a director reported
}

func held(margin float64) Finding { return Finding{Coverage: Coverage{Judged: true}, margin: margin} }

// Broken is the finding of a requirement that failed.
func Broken(breach Breach) Finding { return Finding{Coverage: Coverage{Judged: true}, Breach: &breach} }

// add takes in another agent's finding. The earliest breach is kept.
func (f *Finding) add(other Finding) {
	if !f.Judged || other.Judged && other.margin < f.margin {
		f.margin = other.margin
	}
	if other.Breach != nil && (f.Breach == nil || other.Breach.Time < f.Breach.Time) {
		f.Breach, f.fault = other.Breach, other.fault
	}
	f.Gap = cmp.Or(f.Gap, other.Gap)
	f.Add(other.Coverage)
}

// Coverage is how far a requirement was put to the test, by any number of agents and runs.
type Coverage struct {
	Judged bool      // some agent was there to judge
	Open   *Deadline // the first that lay past the end of its run

	unmet []int    // the premises that never arose
	lacks []string // by premise
}

// A Deadline is told by when its time began to run, and for whom.
type Deadline struct {
	Agent string     `json:"agent"`
	From  scene.Time `json:"from"`
	Left  bool       `json:"left,omitempty"` // the agent's stay ended before the run did
}

// Add takes in more of the same requirement.
func (c *Coverage) Add(other Coverage) {
	switch {
	case !other.Judged:
	case !c.Judged:
		*c = other
	default:
		c.Open = cmp.Or(c.Open, other.Open)
		c.unmet = slices.DeleteFunc(slices.Clone(c.unmet), func(premise int) bool { return !slices.Contains(other.unmet, premise) })
	}
}

// Lack tells of the first premise that never arose. It is empty if all did.
func (c *Coverage) Lack() string {
	if len(c.unmet) == 0 {
		return ""
	}
	return c.lacks[c.unmet[0]]
}

// Tried reports whether an agent was judged, and each premise arose.
func (c *Coverage) Tried() bool { return c.Judged && len(c.unmet) == 0 }
