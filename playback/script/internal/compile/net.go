package compile

import (
	"fmt"
	"slices"

	"understudy/condnet/petri"
	"understudy/playback/script/internal/expr"
	"understudy/playback/script/internal/machine"
	"understudy/playback/script/internal/source"
)

type (
	sensor   = func(*machine.Run) bool
	effector = func(*machine.Run)
)

// A net is a routine that is being built.
type net struct {
	built  *machine.Routine
	within petri.Condition   // holds the subnet that is being built; at the top, one that is always true
	inner  []petri.Condition // of that subnet
	guards []expr.Expr       // of each aslongas around it
}

func newNet(layout *expr.Layout) *net {
	n := &net{built: &machine.Routine{Net: petri.New(), Layout: layout}}
	n.within = n.marked("running")
	return n
}

func (n *net) condition(name string) petri.Condition {
	n.inner = append(n.inner, n.built.Net.Condition(name))
	return n.inner[len(n.inner)-1]
}

func (n *net) marked(name string) petri.Condition {
	c := n.condition(name)
	n.built.Net.Mark(c)
	return c
}

func lineOf(at source.Spot) string { return fmt.Sprint("line ", at.Line) }

func (n *net) after(at source.Spot) petri.Condition { return n.condition("after " + lineOf(at)) }

func conditions(all ...petri.Condition) []petri.Condition { return all }

func (n *net) event(at source.Spot, pre, post []petri.Condition, sensed sensor, effect effector) {
	n.built.Net.Event(lineOf(at), pre, post)
	n.attach(at, sensed, effect)
}

// attach gives the last event its sensor and effector. It cannot fire while an aslongas is about to end it.
func (n *net) attach(at source.Spot, sensed sensor, effect effector) {
	if guards, own := slices.Clone(n.guards), sensed; len(guards) > 0 {
		sensed = func(r *machine.Run) bool {
			return (own == nil || own(r)) && !slices.ContainsFunc(guards, func(guard expr.Expr) bool { return !guard.Holds(r.Frame) })
		}
	}
	n.built.Events = append(n.built.Events, machine.Event{At: at, Sensor: sensed, Effector: effect})
}

// link passes the token on.
func (n *net) link(at source.Spot, from, to petri.Condition, sensed sensor, effect effector) {
	n.event(at, conditions(from), conditions(to), sensed, effect)
}

// do adds something that happens at once.
func (n *net) do(at source.Spot, from petri.Condition, effect effector) petri.Condition {
	to := n.after(at)
	n.link(at, from, to, nil, effect)
	return to
}

// when adds a wait.
func (n *net) when(at source.Spot, from petri.Condition, sensed sensor) petri.Condition {
	to := n.after(at)
	n.link(at, from, to, sensed, nil)
	return to
}

// chosen senses a branch. A choice is made once, by the event before, as a condition may draw random numbers.
func chosen(branch int) sensor { return func(r *machine.Run) bool { return r.Choice == branch } }

func holds(condition expr.Expr) sensor {
	return func(r *machine.Run) bool { return condition.Holds(r.Frame) }
}

func fails(condition expr.Expr) sensor {
	return func(r *machine.Run) bool { return !condition.Holds(r.Frame) }
}

func (n *net) tie(at source.Spot) machine.Tie { return machine.Tie{At: at, Within: n.within} }

// routine builds a net of its own, with its own variables. All the parts of the compiler share c.net, so it is changed in place.
func (c *compiler) routine(build func(from petri.Condition) petri.Condition) (built *machine.Routine) {
	outer := *c.net
	c.scope.Routine(func(layout *expr.Layout) {
		*c.net = *newNet(layout)
		built = c.net.built
		built.Net.Final(build(c.net.marked("start")))
	})
	*c.net = outer
	return built
}

// startAndWait adds an event that starts other runs, and one that waits for their end.
func (n *net) startAndWait(at source.Spot, from petri.Condition, start effector) petri.Condition {
	return n.when(at, n.do(at, from, start), (*machine.Run).Unhindered)
}

func (n *net) awaitedTie(at source.Spot) machine.Tie {
	return machine.Tie{At: at, Within: n.within, Awaited: true}
}
