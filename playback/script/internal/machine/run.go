package machine

import (
	"fmt"
	"slices"

	"understudy/condnet/petri"
	"understudy/playback"
	"understudy/playback/script/internal/expr"
	"understudy/playback/script/internal/source"
	"understudy/scene"
)

// A Tie says how a run hangs on the one that starts it.
type Tie struct {
	At      source.Spot
	Within  petri.Condition // the aslongas that it is in, or else the routine's own condition
	Joined  bool            // "join" waits for it
	Awaited bool            // the next instruction waits for it
}

// A Run is one instance of a routine. It has a single token of control, so one of each register serves all its instructions.
type Run struct {
	*expr.Frame
	Choice int        // the branch to take
	Due    scene.Time // the end of a wait

	// These are for a handler.
	Pending     [][]expr.Value // what it has heard, and not yet acted on
	Inside      expr.Value     // the actors in its area
	Confiscated bool           // it hears of confiscations

	direction      *Direction
	routine        *Routine
	net            *petri.Instance
	tie            Tie
	parent         *Run
	children       []*Run // never changed in place, as a visit may be going through them
	scenario       *playing
	errands        []errand
	timetable      *timetable
	finished, over bool
}

func (r *Run) visit() {
	r.fire()
	for _, child := range r.children {
		child.visit()
	}
}

// fire goes on until the run must wait.
func (r *Run) fire() {
	for !r.finished {
		if r.net.Finished() {
			r.finish()
			return
		}
		number, fired := r.net.Turn(r.sensed)
		if !fired {
			return
		}
		event := &r.routine.Events[number]
		r.direction.spend(1, event.At)
		if event.Effector != nil {
			event.Effector(r)
		}
	}
}

func (r *Run) sensed(number int) bool {
	sensor := r.routine.Events[number].Sensor
	return sensor == nil || sensor(r)
}

func (r *Run) finish() {
	if p := r.scenario; p != nil && p.run == r && p.scheduled {
		r.finished, r.direction.held = true, append(r.direction.held, p)
	} else {
		r.end()
	}
}

func (r *Run) end() {
	if r.over {
		return
	}
	r.finished, r.over = true, true
	r.halt()
	if p := r.scenario; p != nil && p.run == r {
		p.close()
	}
	r.direction.runs--
	if r.routine.Layout != nil {
		r.Close()
	}
	if r.parent != nil {
		r.parent.children = slices.DeleteFunc(slices.Clone(r.parent.children), func(child *Run) bool { return child == r })
	}
}

func (r *Run) halt() {
	for _, child := range r.children {
		child.end()
	}
	r.dropErrands()
}

func (r *Run) child(routine *Routine, tie Tie, outer *expr.Frame, values []expr.Value) *Run {
	d := r.direction
	d.runs++
	if d.runs > mostRuns {
		d.stop(tie.At, fmt.Sprintf("this starts more and more, and %d parts of the script are running at once", mostRuns),
			`Let what it starts come to an end, or give it an "until".`)
	}
	child := &Run{Frame: outer, direction: d, routine: routine, net: routine.Net.NewInstance(), tie: tie, parent: r, scenario: r.scenario}
	if routine.Layout != nil {
		child.Frame = r.Stage.Open(routine.Layout, outer, values)
	}
	r.children = append(r.children, child)
	return child
}

// Start runs a routine beside this one, with values for its first variables. It goes as far as it can at once.
func (r *Run) Start(routine *Routine, tie Tie, values ...expr.Value) {
	if !r.over && !r.finished {
		r.child(routine, tie, r.Frame, values).fire()
	}
}

// Unhindered reports whether all that the run awaits has ended.
func (r *Run) Unhindered() bool {
	return !slices.ContainsFunc(r.children, func(child *Run) bool { return child.tie.Awaited })
}

// Joined reports whether the loops that were started within a condition have ended.
func (r *Run) Joined(within petri.Condition) bool {
	return !slices.ContainsFunc(r.children, func(child *Run) bool { return child.tie.Joined && child.tie.Within == within })
}

// Leave ends what was started in the subnets that the run has just left, and the order that it was waiting for.
func (r *Run) Leave() {
	for _, child := range r.children {
		if !r.net.Marked(child.tie.Within) {
			child.end()
		}
	}
	r.dropErrands()
}

// Pause sets the run's timer.
func (r *Run) Pause(length scene.Time) { r.Due = r.Stage.Now() + length }

// Rest sets it to the next step: the paper's timegate.
func (r *Run) Rest() { r.Pause(playback.Tick) }

// Elapsed reports whether the timer has run out.
func (r *Run) Elapsed() bool { return r.Stage.Now() >= r.Due }

// Lap counts one more round of a loop, or with again false forgets them.
func (r *Run) Lap(loop source.Spot, again bool) {
	r.direction.laps[loop]++
	if !again {
		delete(r.direction.laps, loop)
	}
}

// EndScene ends every scenario, and the scene.
func (r *Run) EndScene() {
	r.Stage.World.End()
	r.direction.root.end()
}
