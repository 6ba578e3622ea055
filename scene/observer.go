package scene

import (
	"encoding/json"
	"errors"
	"slices"
	"sync/atomic"

	"understudy/runtime"
	"understudy/runtime/cache"
)

// An Observer turns successive frames into views. The zero value is ready to use.
// It can be saved and restored as JSON.
type Observer struct {
	view   View
	trails map[string]*trail
	order  []*trail // as the last frame had them, which spares looking them up
	spare  []*trail
	news   atomic.Bool // some body of this frame has any
}

type trail struct {
	runtime.Trail
	id, kind      string
	present       bool
	heading       float64           // as it last was, since most bodies keep theirs
	facing        runtime.Direction // which that gives; zero before the first frame
	skipped, step Time              // the first of the frames that it has been spared, and the time between them; 0 if there are none
}

// Observe takes in the next frame, which must not be earlier than the last.
// The view refers to the frame's bodies, and is valid until the next call.
func (o *Observer) Observe(frame *Frame) *View {
	o.observeInto(&o.view, frame)
	// Agents that are not stepped in this frame must hear of these later.
	if o.view.scene != nil && slices.ContainsFunc(o.view.Bodies, Seen.hasNews) {
		o.view.Scene()
	}
	return &o.view
}

// Revise is Observe for the moment of the last call, when bodies have come or gone. Agents have had the events of that moment,
// so they are told only the news of the body with the given id.
func (o *Observer) Revise(frame *Frame, id string) *View {
	v := &o.view
	o.observeInto(v, frame)
	v.listed.do(v.describe)
	if v.Body(id) != nil {
		v.scene.Post(v.listings[v.places().byID[id]].body)
	}
	return v
}

// observeInto reports whether the bodies are those of the last frame.
func (o *Observer) observeInto(view *View, frame *Frame) (same bool) {
	same = len(o.order) == len(frame.Bodies) && len(o.order) == len(o.trails)
	for i := 0; same && i < len(o.order); i++ {
		same = o.order[i].id == frame.Bodies[i].ID && o.order[i].kind == frame.Bodies[i].Kind
	}
	if !same {
		o.recast(frame)
	}
	view.Time, view.Vars = frame.Time, frame.Vars
	view.Bodies = slices.Grow(view.Bodies[:0], len(frame.Bodies))[:len(frame.Bodies)]
	for i := range o.order {
		o.order[i].follow(&view.Bodies[i], &frame.Bodies[i], frame.Time)
	}
	view.renew(!same)
	return same
}

func (t *trail) follow(seen *Seen, body *Body, now Time) {
	for ; t.step > 0 && t.skipped < now; t.skipped += t.step {
		t.Stay(float64(t.skipped))
	}
	t.step = 0
	if body.Heading != t.heading || t.facing == (runtime.Direction{}) {
		t.heading = body.Heading
		runtime.Turn(&t.facing, body.Heading)
	}
	if body.Arrival == Spawned {
		t.Restart()
	} else if body.Arrival != "" {
		t.Break()
	}
	seen.Body, seen.Waypoints = body, body.Path
	seen.Box = Box{Centre: body.Position, Half: body.Size.Mul(0.5), Forward: t.facing}
	t.Follow(&seen.Pose, float64(now), !body.NoHeading, body.Remembered())
}

// Advance is Observe for the frame of the last call, brought up to date in place, with the same bodies in the same order.
// Call Follow for each of those, and then Finish, before the view is read.
func (o *Observer) Advance(frame *Frame) *View {
	o.view.Scene()
	o.view.Time, o.view.Vars = frame.Time, frame.Vars
	o.view.beginAgain()
	return &o.view
}

// Follow takes in one body of that frame, whose variables may be known to be unchanged.
// Several goroutines may call it at once, each for bodies of its own.
func (o *Observer) Follow(body int, sameVars bool) {
	seen := &o.view.Bodies[body]
	o.order[body].follow(seen, seen.Body, o.view.Time)
	o.view.listings[body].update(o.view.scene, seen, sameVars)
	if seen.hasNews() {
		o.news.Store(true)
	}
}

// Rest stands in for Follow, for a body that is just as it was, unless it reports that the body still seems to move.
// Neither need be called again until it changes, provided that the frames are a step apart.
func (o *Observer) Rest(body int, step Time) bool {
	past := o.order[body]
	if !past.IsStill(&o.view.Bodies[body].Pose) {
		return false
	}
	past.skipped, past.step = o.view.Time, step
	return true
}

// Finish ends what Advance began.
func (o *Observer) Finish() {
	if o.news.Swap(false) {
		o.view.post()
	}
}

// Prefetch asks for what Follow will read.
func (o *Observer) Prefetch(body int) {
	cache.Fetch(o.order[body])
	cache.Fetch(&o.view.Bodies[body])
	o.view.listings[body].body.Prefetch()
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
	if past.id == body.ID && runtime.IsOtherKind(past.kind, body.Kind) {
		past.Restart()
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
