package scene

import (
	"encoding/json"
	"errors"
	"slices"

	"understudy/runtime"
)

// An Observer turns successive frames into views. The zero value is ready to use.
// It can be saved and restored as JSON.
type Observer struct {
	view   View
	trails map[string]*trail
	order  []*trail // as the last frame had them, which spares looking them up
	spare  []*trail
}

type trail struct {
	runtime.Trail
	id, kind string
	present  bool
}

// Observe takes in the next frame, which must not be earlier than the last.
// The view refers to the frame's bodies, and is valid until the next call.
func (o *Observer) Observe(frame *Frame) *View {
	o.observeInto(&o.view, frame)
	return &o.view
}

func (o *Observer) observeInto(view *View, frame *Frame) {
	same := len(o.order) == len(frame.Bodies) && len(o.order) == len(o.trails)
	for i := 0; same && i < len(o.order); i++ {
		same = o.order[i].id == frame.Bodies[i].ID && o.order[i].kind == frame.Bodies[i].Kind
	}
	if !same {
		o.recast(frame)
	}
	view.Time, view.Vars = frame.Time, frame.Vars
	view.Bodies = slices.Grow(view.Bodies[:0], len(frame.Bodies))[:len(frame.Bodies)]
	for i, past := range o.order {
		seen, body := &view.Bodies[i], &frame.Bodies[i]
		seen.Body, seen.Box, seen.Waypoints = body, body.Box(), body.Path
		past.Follow(&seen.Pose, float64(frame.Time), !body.NoHeading, body.Remembered())
	}
	view.renew(!same)
}

// recast finds each body's trail, and forgets those of the bodies that have gone.
func (o *Observer) recast(frame *Frame) {
	o.order = o.order[:0]
	for i := range frame.Bodies {
		o.order = append(o.order, o.trailOf(&frame.Bodies[i]))
	}
	for id, past := range o.trails {
		if !past.present {
			delete(o.trails, id)
			o.spare = append(o.spare, past)
		}
		past.present = false
	}
}

func (o *Observer) trailOf(body *Body) *trail {
	past := o.trails[body.ID]
	if past == nil {
		if last := len(o.spare) - 1; last >= 0 {
			past, o.spare = o.spare[last], o.spare[:last]
		} else {
			past = new(trail)
		}
		past.Restart()
		if o.trails == nil {
			o.trails = map[string]*trail{}
		}
		o.trails[body.ID] = past
	}
	past.id, past.kind, past.present = body.ID, body.Kind, true
	return past
}

const observerVersion = 1

type savedObserver struct {
	Version int
	Trails  map[string]*trail
}

// MarshalJSON saves what the observer remembers.
func (o *Observer) MarshalJSON() ([]byte, error) {
	return json.Marshal(savedObserver{observerVersion, o.trails})
}

// UnmarshalJSON restores what MarshalJSON saved. On an error nothing changes.
func (o *Observer) UnmarshalJSON(data []byte) error {
	var saved savedObserver
	if _, err := StateVersion(data, observerVersion); err != nil {
		return err
	}
	if err := json.Unmarshal(data, &saved); err != nil {
		return err
	}
	for _, past := range saved.Trails {
		if past == nil {
			return errors.New("the saved observer has a body with no trail")
		}
	}
	o.trails, o.order = saved.Trails, nil
	return nil
}
