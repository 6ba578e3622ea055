package scene

import (
	"sync"
	"sync/atomic"

	"understudy/runtime"
)

// A View is a frame with what takes several frames to know, such as velocities.
// All the agents of a world share one, and several goroutines may read it at once.
type View struct {
	Time   Time
	Bodies []Seen           // in the frame's order
	Vars   map[string]Value // the world's

	// Blocked, if not nil, tells whether something stands in an agent's line of sight to a body. Several goroutines may call it at once.
	Blocked func(agent, body *Seen) bool

	indexed lazily // these last for as long as the same bodies come in the same order
	byID    map[string]int
	byKind  map[string][]*Seen

	listed lazily
	scene  *runtime.Scene
}

// Seen is a body in a View.
type Seen struct {
	runtime.Pose
	described
}

// described lies one level down, so that the pose's field Box hides the body's method of that name.
type described struct{ *Body }

// lazily is work that the first goroutine to need it does.
type lazily struct {
	done atomic.Bool
	lock sync.Mutex
}

func (l *lazily) do(work func()) {
	l.lock.Lock()
	defer l.lock.Unlock()
	if !l.done.Load() {
		work()
		l.done.Store(true)
	}
}

// Body returns the body with the given id, or nil.
func (v *View) Body(id string) *Seen {
	if !v.indexed.done.Load() {
		v.indexed.do(v.index)
	}
	if i, found := v.byID[id]; found {
		return &v.Bodies[i]
	}
	return nil
}

// OfKind lists the bodies of a kind. The empty kind stands for all that are not only remembered.
func (v *View) OfKind(kind string) []*Seen {
	if !v.indexed.done.Load() {
		v.indexed.do(v.index)
	}
	return v.byKind[kind]
}

func (v *View) index() {
	if v.byID == nil {
		v.byID, v.byKind = make(map[string]int, len(v.Bodies)), map[string][]*Seen{}
	}
	clear(v.byID)
	for kind, bodies := range v.byKind {
		v.byKind[kind] = bodies[:0]
	}
	for i := range v.Bodies {
		seen := &v.Bodies[i]
		v.byID[seen.ID] = i
		if !seen.Remembered() {
			v.byKind[""] = append(v.byKind[""], seen)
		}
		if seen.Kind != "" {
			v.byKind[seen.Kind] = append(v.byKind[seen.Kind], seen)
		}
	}
}

// renew is for when the bodies have been replaced. They are recast if any has come, gone, changed its kind or its place in the list.
func (v *View) renew(recast bool) {
	v.listed.done.Store(false)
	if recast {
		v.indexed.done.Store(false)
	}
}

// Scene gives the view to the runtime, in which agents may then take their steps at once.
func (v *View) Scene() *runtime.Scene {
	if !v.listed.done.Load() {
		v.listed.do(v.list)
	}
	return v.scene
}

func (v *View) list() {
	if v.scene == nil {
		v.scene = runtime.NewScene()
		v.scene.Blocked = v.hides
	}
	v.scene.BeginPosed(float64(v.Time))
	for name, value := range v.Vars {
		if value.Word != "" {
			v.scene.SetWord(name, value.Word)
		} else {
			v.scene.SetNumber(name, value.Number)
		}
	}
	for i := range v.Bodies {
		seen := &v.Bodies[i]
		if listed := v.scene.AddPosed(seen.ID, seen.Kind, &seen.Pose, seen.State, seen.Action); listed != nil {
			seen.describe(listed)
		}
	}
	v.scene.Complete()
}

// SetVariables replaces those of a body that is in the view. No other goroutine may be reading the view.
func (v *View) SetVariables(id string, variables map[string]Value) {
	v.Body(id).Vars = variables
	v.Scene().Listed(id).SetVariables(variables)
}

func (b *Body) describe(listed *runtime.Body) {
	listed.SetHeading(b.Heading, !b.NoHeading)
	listed.SetVariables(b.Vars)
	for _, event := range b.Events {
		switch {
		case !event.HasValue:
			listed.Emit(event.Name, event.To)
		case event.Value.Word != "":
			listed.EmitWord(event.Name, event.To, event.Value.Word)
		default:
			listed.EmitNumber(event.Name, event.To, event.Value.Number)
		}
	}
}

func (v *View) hides(agent, body string) bool {
	hidden := v.Body(body)
	return Has(hidden.HiddenFrom, agent) || v.Blocked != nil && v.Blocked(v.Body(agent), hidden)
}
