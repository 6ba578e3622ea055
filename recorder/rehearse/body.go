package rehearse

import (
	"maps"
	"math"
	"slices"

	"understudy/condnet"
	"understudy/scene"
)

// fortunes are what changed the trainee's states and events, and anybody's variables, apart from the trainee's own actions.
type fortunes struct {
	*footage
	own    []map[change]bool // by frame: the states and events that the designer's actions and touches changed on the way to it
	gauges map[variable]*gauge
}

func newFortunes(f *footage) *fortunes {
	own := make([]map[change]bool, len(f.frames))
	for _, p := range f.presses {
		for _, e := range p.effects {
			mark(own[p.from:f.after(p.from, effectDelay)+1], e.change)
			if e.brief {
				mark(own[min(p.to, f.last()):f.after(p.to, effectDelay)+1], change{loses, e.owner, e.name})
			}
		}
	}
	for _, touch := range f.touches {
		for _, e := range touch.effects {
			if e.sort == gains || e.sort == loses {
				mark(own[e.from:e.from+1], e.change)
			}
		}
	}
	return &fortunes{f, own, f.findGauges()}
}

func mark(frames []map[change]bool, c change) {
	for i := range frames {
		if frames[i] == nil {
			frames[i] = map[change]bool{}
		}
		frames[i][c] = true
	}
}

// befall does to the agent, and to the variables that it works on, what happened to the designer on the way to a frame.
func (d *doer) befall(me *scene.Body, frame int, driven []variable) {
	before, now, own := d.me[frame-1], d.me[frame], d.own[frame]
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
		if old, had := before.Vars[name]; !had || value.Word != "" || old.Word != "" {
			me.Vars[name] = value
		} else if v := (variable{d.trainee, name}); !own[change{steps, ofTrainee, name}] {
			d.add(me, v, d.gauges[v].rise(frame, slices.Contains(driven, v)))
		}
	}
	for v := range d.levels {
		d.add(me, v, d.gauges[v].rise(frame, slices.Contains(driven, v)))
	}
}

func (d *doer) add(me *scene.Body, v variable, amount float64) {
	limits := d.gauges[v].limits
	if v.body == d.trainee {
		me.Vars[v.name] = scene.Value{Number: limits.ClampPoint(me.Vars[v.name].Number + amount)}
		return
	}
	d.levels[v] = limits.ClampPoint(d.levels[v] + amount)
}

// showLevels puts the agent's work on others' variables into a frame, in place of the designer's.
func (d *doer) showLevels(frame *scene.Frame) {
	for v, level := range d.levels {
		if _, has := variablesOf(frame, v.body)[v.name]; !has {
			continue
		}
		if body := frame.Body(v.body); v.body != "" {
			body.Vars = withValue(body.Vars, v.name, scene.Value{Number: level})
		} else {
			frame.Vars = withValue(frame.Vars, v.name, scene.Value{Number: level})
		}
	}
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
	levels  map[variable]float64  // of the variables of others that the designer drove
}

func (r *replica) doerFrom(frame int) *doer {
	d := &doer{r.fortunes, r.reaches, map[string]*run{}, map[string]scene.Time{}, map[variable]float64{}}
	for v, g := range d.gauges {
		if v.body != r.trainee {
			d.levels[v] = g.values[frame]
		}
	}
	return d
}

// A run is one performance of an action by the agent.
type run struct {
	like   *press // the designer's that is nearest in time, as effects may wax and wane; nil if there is none
	number int
	since  scene.Time
	over   bool
}

// act carries out one step's acts, and returns the variables that they drive.
func (d *doer) act(me *scene.Body, acts []condnet.Act, frame *scene.Frame, seconds float64) (driven []variable) {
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
			case !within && e.sort != emits:
			case e.sort == drives:
				d.add(me, e.variable(), e.amount*seconds)
				driven = append(driven, e.variable())
			case !begins || e.owner != ofTrainee:
			case e.sort == emits:
				me.Events = append(me.Events, scene.Event{Name: e.name})
			case e.sort == steps:
				d.add(me, e.variable(), e.amount)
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
