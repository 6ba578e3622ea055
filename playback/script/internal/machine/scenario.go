package machine

import (
	"fmt"

	"understudy/playback"
	"understudy/playback/script/internal/expr"
)

// mostLanes is how many lanes of the timeline the instances of one scenario spread over.
const mostLanes = 4

// A Scenario is a routine that has a name, and can reserve actors.
type Scenario struct {
	Name       string
	Takes      []expr.Type
	Routine    *Routine
	Destructor *Routine // nil if it has none
}

// A Call is a scenario with values for its parameters.
type Call struct {
	Scenario *Scenario
	Label    string
	Args     []expr.Expr
	Tie      Tie
}

// playing is a scenario at work.
type playing struct {
	call      *Call
	run       *Run
	caller    *playing
	depth     int
	scheduled bool // when it has finished, it is held open until its schedule ends it
	passage   *playback.Passage
	denied    map[string]bool // the actors that it has lost, or could not have
}

// Use starts a scenario.
func (r *Run) Use(call *Call) { r.begin(call, false).run.fire() }

func (r *Run) begin(call *Call, scheduled bool) *playing {
	d, p := r.direction, &playing{call: call, caller: r.scenario, scheduled: scheduled, denied: map[string]bool{}}
	if p.caller != nil {
		p.depth = p.caller.depth + 1
	}
	if p.depth >= deepestUse {
		d.stop(call.Tie.At, fmt.Sprintf("%q is used within %d other scenarios that have not ended", call.Scenario.Name, deepestUse),
			`If a scenario uses itself, give it a way to end, or write it with "repeat".`)
	}
	values := make([]expr.Value, len(call.Args))
	for i, arg := range call.Args {
		values[i] = arg.Eval(r.Frame)
	}
	p.run = r.child(call.Scenario.Routine, call.Tie, d.root.Frame, values)
	lane := call.Scenario.Name
	for n := 2; d.lanes[lane] > 0 && n <= mostLanes; n++ {
		lane = fmt.Sprintf("%s (%d)", call.Scenario.Name, n)
	}
	d.lanes[lane]++
	p.run.scenario, p.passage = p, r.Stage.World.Begin(lane, call.Label)
	return p
}

func (p *playing) showHeld() {
	if r := p.run; !r.over {
		p.passage.End(r.Stage.Now())
		p.passage = r.Stage.World.Begin(p.passage.Lane, p.call.Label+" (held open)")
	}
}

// close comes however the scenario ends.
func (p *playing) close() {
	r := p.run
	if destructor := p.call.Scenario.Destructor; destructor != nil {
		r.child(destructor, p.call.Tie, r.Frame, nil).fire()
	}
	p.freeAll()
	p.passage.End(r.Stage.Now())
	r.direction.lanes[p.passage.Lane]--
}

// within reports whether p is the other scenario, or was started by it, directly or not.
func (p *playing) within(other *playing) bool {
	for ; p != nil; p = p.caller {
		if p == other {
			return true
		}
	}
	return false
}

// Stop finishes the scenario that the run is part of.
func (r *Run) Stop() {
	whole := r.scenario.run
	whole.halt()
	if !whole.finished {
		whole.finish()
	}
}

// Fail reports a fault of the scenario's own finding.
func (r *Run) Fail(words string) {
	r.scenario.passage.Fault = true
	r.Stage.World.Report(words, true)
}
