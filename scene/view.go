package scene

import (
	"math"

	"github.com/golang/geo/r3"
)

// A View is a frame with what takes several frames to know, such as velocities.
// All the agents of a world share one.
type View struct {
	Time   Time
	Bodies []Seen           // in the frame's order
	Vars   map[string]Value // the world's

	byID   map[string]*Seen
	byKind map[string][]*Seen
	all    []*Seen
}

// Seen is a body in a View.
type Seen struct {
	*Body
	Box      Box
	Velocity r3.Vector // smoothed over the last 0.3 s; zero when the body first appears
	Arrived  Time      // when its unbroken stay in the scene began
}

// Body returns the body with the given id, or nil.
func (v *View) Body(id string) *Seen { return v.byID[id] }

// OfKind lists the bodies of a kind. The empty kind stands for all of them.
func (v *View) OfKind(kind string) []*Seen {
	if kind == "" {
		return v.all
	}
	return v.byKind[kind]
}

// index rebuilds the lookups, and reuses their memory.
func (v *View) index() {
	if v.byID == nil {
		v.byID, v.byKind = make(map[string]*Seen, len(v.Bodies)), map[string][]*Seen{}
	}
	clear(v.byID)
	for kind, bodies := range v.byKind {
		v.byKind[kind] = bodies[:0]
	}
	v.all = v.all[:0]
	for i := range v.Bodies {
		seen := &v.Bodies[i]
		v.byID[seen.ID] = seen
		v.byKind[seen.Kind] = append(v.byKind[seen.Kind], seen)
		v.all = append(v.all, seen)
	}
}

// Approach is the part of s's own speed that points at the centre of other.
func (s *Seen) Approach(other *Seen) float64 {
	return speedAlong(s.Velocity, other.Box.Centre.Sub(s.Box.Centre))
}

// Closing is the rate at which the motion of both bodies narrows the gap between them.
func (s *Seen) Closing(other *Seen) float64 {
	return speedAlong(s.Velocity.Sub(other.Velocity), s.Box.Separation(&other.Box))
}

// TimeToContact is how many seconds the gap lasts at the present closing speed. It may be infinite.
func (s *Seen) TimeToContact(other *Seen) float64 {
	separation := s.Box.Separation(&other.Box)
	gap, closing := separation.Norm(), speedAlong(s.Velocity.Sub(other.Velocity), separation)
	switch {
	case gap == 0:
		return 0
	case closing <= 0:
		return math.Inf(1)
	}
	return gap / closing
}

func speedAlong(velocity, direction r3.Vector) float64 {
	length := direction.Norm()
	if length == 0 {
		return 0
	}
	return velocity.Dot(direction) / length
}
