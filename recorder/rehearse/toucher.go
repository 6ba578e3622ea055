package rehearse

import (
	"maps"
	"math"
	"slices"

	"understudy/scene"
)

// A toucher gives the agent's arrivals the effects that the designer's had, and holds those of the designer's back.
type toucher struct {
	*doer
	reaches map[string]float64 // by kind
	stays   map[string]*stay   // by the body that the agent is at
	states  map[bodyState]bool // that differ from the recording
	taken   map[string]bool    // bodies that the agent has picked up, and the recording still has
	left    []scene.Body       // that only the designer has
}

type stay struct {
	since scene.Time
	spent bool // it has had the effects that come once
}

type bodyState struct{ body, state string }

func (d *doer) toucherFrom(frame int) *toucher {
	t := &toucher{doer: d, reaches: map[string]float64{}, stays: map[string]*stay{}, states: map[bodyState]bool{}, taken: map[string]bool{}}
	for _, touch := range d.touches {
		t.reaches[touch.kind] = touch.reach
		if touch.from <= frame && frame <= touch.to {
			t.stays[touch.body] = &stay{since: d.time(touch.from), spent: touch.effects[0].from <= frame}
		}
	}
	return t
}

// holdBack notes what the designer's touches changed in others on the way to a frame, unless the agent has done the same.
func (t *toucher) holdBack(frame int) {
	for _, touch := range t.touches {
		for _, e := range touch.effects {
			key := bodyState{e.body, e.name}
			switch _, differs := t.states[key]; {
			case e.from != frame || e.owner != ofOther:
			case e.sort == removes && !t.taken[e.body]:
				body := *t.frames[frame-1].Body(e.body)
				body.Events, body.Arrival = nil, ""
				t.left = append(t.left, body)
			case e.sort != removes && !differs:
				t.states[key] = e.sort == loses
			}
		}
	}
}

// show puts the agent's work on other bodies into a frame, in place of the designer's.
func (t *toucher) show(frame *scene.Frame) {
	maps.DeleteFunc(t.taken, func(id string, _ bool) bool { return frame.Body(id) == nil })
	t.left = slices.DeleteFunc(t.left, func(body scene.Body) bool { return frame.Body(body.ID) != nil })
	if len(t.taken) > 0 {
		frame.Bodies = slices.DeleteFunc(frame.Bodies, func(body scene.Body) bool { return t.taken[body.ID] })
	}
	frame.Bodies = append(frame.Bodies, t.left...)
	for key, has := range t.states {
		if body := frame.Body(key.body); body == nil || scene.Has(body.State, key.state) == has {
			delete(t.states, key)
		} else {
			setState(body, key.state, has)
		}
	}
}

// touch carries out one step's touches, and returns the variables that they drive.
func (t *toucher) touch(me *scene.Body, frame *scene.Frame, seconds float64) (driven []variable) {
	for i := range frame.Bodies {
		body := &frame.Bodies[i]
		reach, matters := t.reaches[body.Kind]
		if !matters || body.ID == me.ID {
			continue
		}
		if !isWithin(me, body, reach) {
			delete(t.stays, body.ID)
			continue
		}
		if t.stays[body.ID] == nil {
			t.stays[body.ID] = &stay{since: frame.Time}
		}
		s, like := t.stays[body.ID], t.touchLike(me, body, frame.Time)
		if like == nil || frame.Time-s.since < like.delay {
			continue
		}
		for _, e := range like.effects {
			if e.sort == drives {
				t.add(me, e.variable(), e.amount*seconds)
				driven = append(driven, e.variable())
			} else if !s.spent {
				t.apply(me, body, e.effect)
			}
		}
		s.spent = true
	}
	return driven
}

func (t *toucher) apply(me, body *scene.Body, e effect) {
	switch {
	case e.sort == steps:
		t.add(me, e.variable(), e.amount)
	case e.sort == removes:
		t.taken[body.ID] = true
		t.left = slices.DeleteFunc(t.left, func(other scene.Body) bool { return other.ID == body.ID })
	case e.owner == ofOther:
		t.states[bodyState{body.ID, e.name}] = e.sort == gains
	default:
		setState(me, e.name, e.sort == gains)
	}
}

// touchLike returns the designer's touch of that kind which is nearest in time, among those whose changes of state are still to come.
// So an agent that is laden picks up no more.
func (t *toucher) touchLike(me, body *scene.Body, now scene.Time) (like *touch) {
	isDone := func(e timedEffect) bool {
		whose := me
		if e.owner == ofOther {
			whose = body
		}
		return (e.sort == gains || e.sort == loses) && scene.Has(whose.State, e.name) == (e.sort == gains)
	}
	least := scene.Time(math.MaxInt64)
	for _, touch := range t.touches {
		apart := max(t.time(touch.from)-now, now-t.time(touch.to))
		if touch.kind == body.Kind && apart < least && !slices.ContainsFunc(touch.effects, isDone) {
			like, least = touch, apart
		}
	}
	return like
}
