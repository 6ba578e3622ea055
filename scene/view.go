package scene

import (
	"slices"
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

	// Blocked, if not nil, tells whether something stands in an agent's line of sight to a body.
	// Several goroutines may call it at once, each for agents of its own.
	Blocked func(agent, body *Seen) bool

	indexed lazily // these last for as long as the same bodies come in the same order
	index   *index
	grouped lazily
	byKind  map[string][]*Seen

	listed   lazily
	scene    *runtime.Scene
	listings []listing // by body; none if they have been recast since the scene had them
}

// Seen is a body in a View.
type Seen struct {
	runtime.Pose
	described
	lookout *runtime.Lookout // nil until it looks past screens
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

// An index gives the places of a view's bodies. The views of a take share one for as long as it has the same bodies.
type index struct {
	byID   map[string]int
	byKind map[string][]int
}

func (v *View) places() *index {
	if !v.indexed.done.Load() {
		v.indexed.do(v.makeIndex)
	}
	return v.index
}

func (v *View) makeIndex() {
	if v.index == nil {
		v.index = &index{byID: make(map[string]int, len(v.Bodies)), byKind: map[string][]int{}}
	}
	byID, byKind := v.index.byID, v.index.byKind
	clear(byID)
	for kind, places := range byKind {
		byKind[kind] = places[:0]
	}
	for i := range v.Bodies {
		seen := &v.Bodies[i]
		byID[seen.ID] = i
		if !seen.Remembered() {
			byKind[""] = append(byKind[""], i)
		}
		if seen.Kind != "" {
			byKind[seen.Kind] = append(byKind[seen.Kind], i)
		}
	}
}

// Body returns the body with the given id, or nil.
func (v *View) Body(id string) *Seen {
	if i, found := v.places().byID[id]; found {
		return &v.Bodies[i]
	}
	return nil
}

// OfKind lists the bodies of a kind. The empty kind stands for all that are not only remembered.
func (v *View) OfKind(kind string) []*Seen {
	if !v.grouped.done.Load() {
		v.grouped.do(v.group)
	}
	return v.byKind[kind]
}

func (v *View) group() {
	v.byKind = make(map[string][]*Seen, len(v.places().byKind))
	all := make([]*Seen, 0, 2*len(v.Bodies))
	for kind, places := range v.index.byKind {
		first := len(all)
		for _, i := range places {
			all = append(all, &v.Bodies[i])
		}
		v.byKind[kind] = slices.Clip(all[first:])
	}
}

// renew is for when the bodies have been replaced. They are recast if any has come, gone, changed its kind or its place in the list.
func (v *View) renew(recast bool) {
	v.listed.done.Store(false)
	if recast {
		v.indexed.done.Store(false)
		v.grouped.done.Store(false)
		v.listings = v.listings[:0]
	}
}
