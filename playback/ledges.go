package playback

// Agents perceive the shape of a side-on level as bodies, which the world places: one beyond each end of the ground from which a
// walker would fall, and one on each face that would stop it. So formulas, takes and the learner need no words of their own for it.

import (
	"math"
	"slices"

	"github.com/golang/geo/r3"

	"understudy/scene"
)

// SideOn gives a scene gravity, and keeps its bodies to the plane of X and Z.
type SideOn struct {
	Ledge, Wall *Kind // of the bodies that mark those; nil to place none
}

const walkerHeight = 2 // metres above a floor within which a face is a wall

// A mark keeps its place on the ground that it belongs to, which may move.
type mark struct {
	actor, ground *actor
	offset        r3.Vector
}

// A block is a role that is ground.
type block struct {
	extent
	role *Role
}

// Marks returns a role for each ledge and wall of a side-on scene. Each faces whoever walks up to it.
func (s *Scene) Marks() []Role {
	roles, _ := s.marks()
	return roles
}

// marks also gives the id of the ground that each belongs to.
func (s *Scene) marks() (roles []Role, grounds []string) {
	if s.SideOn == nil {
		return nil, nil
	}
	var all, fixed []block
	for i := range s.Cast {
		if role := &s.Cast[i]; role.Kind != nil && role.Kind.IsGround() {
			all = append(all, block{extentOf(&scene.Body{Position: Upright(role.Position), Size: role.size()}), role})
			if !role.travels() {
				fixed = append(fixed, all[len(all)-1])
			}
		}
	}
	for _, b := range all {
		others := fixed
		if b.role.travels() {
			others = nil
		}
		for _, side := range [2]float64{-1, 1} {
			for _, role := range s.SideOn.marksOf(b, side, others) {
				roles, grounds = append(roles, role), append(grounds, b.role.ID)
			}
		}
	}
	return roles, grounds
}

func (r *Role) travels() bool {
	return slices.ContainsFunc(r.Pattern, func(m Move) bool { return m.To != nil })
}

// marksOf marks the left side of a block, given -1, or the right.
func (s *SideOn) marksOf(b block, side float64, others []block) (roles []Role) {
	const beside = 0.01 // metres
	x, name, outwards := b.right, "right", 0.0
	if side < 0 {
		x, name, outwards = b.left, "left", 180
	}
	out, in := x+math.Copysign(beside, side), x-math.Copysign(beside, side)
	isGround := func(x, z float64) bool {
		return slices.ContainsFunc(others, func(other block) bool { return other.holds(x, z) })
	}
	goesOn, foot := isGround(in, b.high+beside), math.Inf(1)
	for _, other := range others {
		if other.left < out && out < other.right {
			goesOn = goesOn || other.high >= b.high-kerb && other.low < b.high+beside
			low := max(other.high, b.low)
			if other.high < b.high-kerb && other.high > b.low-walkerHeight && !isGround(out, low+beside) {
				foot = min(foot, low)
			}
		}
	}
	if kind := s.Ledge; kind != nil && !goesOn {
		at := advanced(r3.Vector{X: x, Z: b.high}, r3.Vector{X: math.Copysign(kind.Size.X, side), Z: kind.Size.Z}, 0.5)
		roles = append(roles, Role{ID: b.role.ID + "-" + name + "-ledge", Kind: kind, Position: at, Heading: 180 - outwards, Size: kind.Size})
	}
	if kind := s.Wall; kind != nil && foot < b.high {
		size := r3.Vector{X: min(kind.Size.X, b.right-b.left), Y: kind.Size.Y, Z: b.high - foot}
		at := advanced(r3.Vector{X: x, Z: foot}, r3.Vector{X: math.Copysign(size.X, -side), Z: size.Z}, 0.5)
		roles = append(roles, Role{ID: b.role.ID + "-" + name + "-wall", Kind: kind, Position: at, Heading: outwards, Size: size})
	}
	return roles
}

// marked returns the scene with its marks at the end of the cast, but for those that it has already.
func (s *Scene) marked() *Scene {
	if s.SideOn == nil {
		return s
	}
	taken := map[string]bool{}
	for i := range s.Cast {
		taken[s.Cast[i].ID] = true
	}
	whole := *s
	whole.Cast = slices.Concat(s.Cast, slices.DeleteFunc(s.Marks(), func(role Role) bool { return taken[role.ID] }))
	return &whole
}

// newLevel is nil unless the world's scene is side-on.
func newLevel(w *World) *level {
	if w.scene.SideOn == nil {
		return nil
	}
	l, lowest := &level{}, 0.0
	for _, a := range w.actors {
		lowest = min(lowest, extentOf(a.body).low)
	}
	l.bottom = lowest - abyss
	roles, grounds := w.scene.marks()
	for i, role := range roles {
		if a, ground := w.byID[role.ID], w.byID[grounds[i]]; a != nil && a.role.Kind == role.Kind {
			l.marks = append(l.marks, mark{a, ground, a.body.Position.Sub(ground.body.Position)})
		}
	}
	return l
}
