package machine

import (
	"fmt"

	"understudy/condnet/petri"
	"understudy/internal/base/diag"
	"understudy/playback"
	"understudy/playback/script/internal/expr"
	"understudy/playback/script/internal/source"
)

const (
	mostFirings = 100_000 // in one step
	mostRuns    = 2000    // at once
	deepestUse  = 100     // scenarios within each other
	mostCreated = 1000    // bodies at once
	heavy       = 20      // how many firings an order, or a change of the cast, counts for
)

// A Routine is a net with the sensor and the effector of each of its events.
type Routine struct {
	Net    *petri.Net
	Events []Event
	Layout *expr.Layout // nil if it has no variables of its own
}

// An Event is what goes with a net event. One with no sensor fires as soon as it is firable.
type Event struct {
	At       source.Spot
	Sensor   func(*Run) bool
	Effector func(*Run)
}

// A Direction is a script at work in one world.
type Direction struct {
	stage *expr.Stage
	root  *Run
	fault *diag.Error

	runs, firings int
	laps          map[source.Spot]int // of each loop that is going round in this step
	overdue       bool                // a schedule would end a scenario, unless that finishes in this step
	lastCall      bool                // nothing else can fire

	claims  map[string][]claim
	lanes   map[string]int // how many passages are open in each
	held    []*playing     // finished in this step, and waiting for their schedules
	created []string       // the ids of those that were there when it last looked
	births  map[string]int // by kind
}

// New readies a script, whose root routine sets its variables and uses its first scenario.
func New(world *playback.World, root *Routine) *Direction {
	d := &Direction{stage: expr.NewStage(world), laps: map[source.Spot]int{}, claims: map[string][]claim{}, lanes: map[string]int{},
		births: map[string]int{}}
	d.root = &Run{Frame: d.stage.Open(root.Layout, nil, nil), direction: d, routine: root, net: root.Net.NewInstance()}
	return d
}

// Step fires all that can fire now.
func (d *Direction) Step() error {
	if d.fault == nil && !d.root.over {
		d.fault = source.Try(d.superstep)
	}
	if d.fault != nil {
		return d.fault
	}
	return nil
}

func (d *Direction) superstep() {
	clear(d.laps)
	for d.firings = 0; ; {
		before := d.firings
		d.overdue = false
		d.root.visit()
		if d.firings > before {
			continue
		}
		d.lastCall = d.overdue && !d.lastCall
		if !d.lastCall {
			break
		}
	}
	for _, p := range d.held {
		p.showHeld()
	}
	d.held = nil
	d.stage.Remember()
}

// spend stops a script that does not let time pass, at the loop that has gone round most.
func (d *Direction) spend(firings int, at source.Spot) {
	d.firings, d.lastCall = d.firings+firings, false
	if d.firings <= mostFirings {
		return
	}
	most := 0
	for loop, laps := range d.laps {
		if laps > most || laps == most && loop.Line < at.Line {
			at, most = loop, laps
		}
	}
	what := "this loops"
	if most == 0 {
		what = "the script goes on and on here"
	}
	d.stop(at, what+" without letting time pass", `Put a "wait" or a "waitfor" in it that takes some time, or give it a way to end.`)
}

func (d *Direction) stop(at source.Spot, cause, remedy string) {
	at.Fail(fmt.Sprintf("%s, so the script was stopped at %v s", cause, d.stage.Now()), remedy)
}
