package rehearse

import (
	"maps"
	"math"
	"slices"

	"github.com/golang/geo/r1"

	"understudy/condnet"
	"understudy/scene"
)

// fortunes are what changed the trainee's states and variables, and its events, apart from its own actions.
type fortunes struct {
	*footage
	own    []map[change]bool // by frame: what the designer's actions changed on the way to it
	ranges map[string]r1.Interval
}

func newFortunes(f *footage) *fortunes {
	own := make([]map[change]bool, len(f.frames))
	for _, p := range f.presses {
		for _, e := range p.effects {
			from, to := p.from, f.after(p.from, effectDelay)
			if e.sort == drives {
				from, to = p.from+1, min(p.to, f.last())
			}
			mark(own[from:to+1], e.change)
			if e.brief {
				mark(own[min(p.to, f.last()):f.after(p.to, effectDelay)+1], change{loses, e.owner, e.name})
			}
		}
	}
	ranges := map[string]r1.Interval{}
	for _, me := range f.me {
		for name, value := range me.Vars {
			known, has := ranges[name]
			if !has {
				known = r1.EmptyInterval()
			}
			ranges[name] = known.AddPoint(value.Number)
		}
	}
	for name, seen := range ranges { // the agent may let it fall further than the designer did
		ranges[name] = seen.AddPoint(0)
	}
	return &fortunes{f, own, ranges}
}

func mark(frames []map[change]bool, c change) {
	for i := range frames {
		if frames[i] == nil {
			frames[i] = map[change]bool{}
		}
		frames[i][c] = true
	}
}

// befall does to the agent what happened to the designer on the way to a frame. A variable that the agent drives only jumps.
func (f *fortunes) befall(me *scene.Body, frame int, driven []string) {
	before, now, own := f.me[frame-1], f.me[frame], f.own[frame]
	for _, event := range now.Events {
		if !own[change{emits, ofTrainee, event.Name}] {
			me.Events = append(me.Events, event)
		}
	}
	if now.State != before.State {
		for _, state := range scene.Split(scene.Join(before.State, now.State)) {
			had, has := scene.Has(before.State, state), scene.Has(now.State, state)
			if has && !had && !own[change{gains, ofTrainee, state}] || had && !has && !own[change{loses, ofTrainee, state}] {
				setState(me, state, has)
			}
		}
	}
	for name, value := range now.Vars {
		old, had := before.Vars[name]
		rise := value.Number - old.Number
		jumps := math.Abs(rise) > f.ranges[name].Length()/10
		switch {
		case !had || value.Word != "" || old.Word != "":
			me.Vars[name] = value
		case own[change{steps, ofTrainee, name}]:
		case jumps || !own[change{drives, ofTrainee, name}] && !slices.Contains(driven, name):
			f.add(me, name, rise)
		}
	}
}

func (f *fortunes) add(me *scene.Body, variable string, amount float64) {
	me.Vars[variable] = scene.Value{Number: f.ranges[variable].ClampPoint(me.Vars[variable].Number + amount)}
}

func setState(me *scene.Body, state string, has bool) {
	states := slices.DeleteFunc(scene.Split(me.State), func(other string) bool { return other == state })
	if has {
		states = append(states, state)
	}
	me.State = scene.Join(states...)
}

// A doer gives the agent's actions the effects that the designer's had.
type doer struct {
	*fortunes
	reaches map[string]reach
	runs    map[string]*run       // by action
	worked  map[string]scene.Time // when each action was last within its reach
}

// A run is one performance of an action by the agent.
type run struct {
	like   *press // the designer's that is nearest in time, as effects may wax and wane; nil if there is none
	number int
	since  scene.Time
	over   bool
}

// act carries out one step's acts, and returns the variables that they drive.
func (d *doer) act(me *scene.Body, acts []condnet.Act, frame *scene.Frame, seconds float64) (driven []string) {
	me.Events, me.Outcomes, me.Vars = nil, nil, maps.Clone(me.Vars)
	if me.Vars == nil {
		me.Vars = map[string]scene.Value{}
	}
	d.endRuns(me, acts)
	for _, act := range acts {
		r, begins := d.runs[act.Action], false
		if r == nil {
			r, begins = &run{like: d.pressLike(act.Action, frame.Time), number: act.Run, since: frame.Time}, true
			d.runs[act.Action] = r
		}
		if act.External && !r.over && frame.Time-r.since >= d.lasting(act.Action, frame.Time) {
			r.over = true
			me.Outcomes = append(me.Outcomes, scene.Outcome{Action: act.Action, Run: act.Run})
		}
		if r.like == nil {
			continue
		}
		within := d.reaches[act.Action].holds(frame, me)
		if within {
			d.worked[act.Action] = frame.Time
		}
		for _, e := range r.like.effects {
			switch {
			case e.owner != ofTrainee || !within && e.sort != emits:
			case e.sort == drives:
				d.add(me, e.name, e.amount*seconds)
				driven = append(driven, e.name)
			case !begins:
			case e.sort == emits:
				me.Events = append(me.Events, scene.Event{Name: e.name})
			case e.sort == steps:
				d.add(me, e.name, e.amount)
			default:
				setState(me, e.name, e.sort == gains)
			}
		}
	}
	return driven
}

func (d *doer) endRuns(me *scene.Body, acts []condnet.Act) {
	for action, r := range d.runs {
		if slices.ContainsFunc(acts, func(act condnet.Act) bool { return act.Action == action && act.Run == r.number }) {
			continue
		}
		delete(d.runs, action)
		if r.like == nil {
			continue
		}
		for _, e := range r.like.effects {
			if e.brief && e.owner == ofTrainee {
				setState(me, e.name, false)
			}
		}
	}
}

// pressLike prefers a press that had effects.
func (d *doer) pressLike(action string, now scene.Time) (like *press) {
	least := scene.Time(math.MaxInt64)
	for _, p := range d.presses {
		apart := max(d.time(p.from)-now, now-d.time(p.to))
		if len(p.effects) == 0 {
			apart += d.time(d.last()) - d.time(0)
		}
		if p.action == action && apart < least {
			like, least = p, apart
		}
	}
	return like
}

// lasting is how long the game took to report on an external action.
func (d *doer) lasting(action string, now scene.Time) scene.Time {
	if like := d.runs[action].like; like != nil {
		return d.length(like)
	}
	return now - d.runs[action].since
}
