package sceneeditor

// A side-on scene is edited as a plan is, with heights for Y. Its files give places so too: how far along a body is, and the height
// of its foot. So the working copy has the scene laid on its back, and the sketch stands the picture up again.

import (
	"math"
	"slices"

	"github.com/golang/geo/r2"
	"github.com/golang/geo/r3"

	"understudy/internal/drawing/render"
	"understudy/internal/project"
	"understudy/internal/project/schema"
	"understudy/playback"
	"understudy/scene"
)

// laidDown copies a side-on scene, with the height of each foot for Y. It writes the file's places in that way too.
func laidDown(s *project.Scene, file *schema.Scene) *project.Scene {
	laid := *s
	laid.Cast = slices.Clone(s.Cast)
	for i := range laid.Cast {
		role, entry := &laid.Cast[i], file.Cast[i]
		lay := func(place r3.Vector, written *schema.Point) r3.Vector {
			place.Y, place.Z = place.Z-role.Size.Z/2, role.Size.Z/2
			if len(*written) == 2 && math.Abs((*written)[1]-place.Y) < scene.Touch {
				place.Y = (*written)[1] // with no error of rounding
			} else {
				*written = pointOf(flat(place))
			}
			return place
		}
		role.Position, role.Pattern = lay(role.Position, &entry.At), slices.Clone(role.Pattern)
		for j := range role.Pattern {
			if move := &role.Pattern[j]; move.To != nil {
				move.To = new(lay(*move.To, &entry.Pattern[j].To))
			}
		}
	}
	return &laid
}

// standUp is the last step of a side-on sketch. It adds the ledges and walls that the world would place.
func (s *sketch) standUp() {
	sketched := playback.Scene{SideOn: s.editor.scene.SideOn}
	for i := range s.Bodies {
		body := &s.Bodies[i]
		body.Position, body.Heading = playback.Upright(body.Position), leftOrRight(body.Heading)
		role := playback.Role{ID: body.ID, Position: body.Position, Size: body.Size}
		if kind := s.editor.project.Kind(body.Kind); kind != nil {
			role.Kind = &kind.Kind
		}
		if cast := s.editor.scene.Role(body.ID); cast != nil && role.Kind.IsGround() {
			role.Pattern = cast.Pattern
		}
		sketched.Cast = append(sketched.Cast, role)
	}
	for _, mark := range sketched.Marks() {
		s.Bodies = append(s.Bodies, bodyOf(&mark))
	}
	for _, line := range s.Marks.Lines {
		for i, at := range line.Points {
			line.Points[i] = playback.Upright(at)
		}
	}
	for i := range s.Marks.Handles {
		s.Marks.Handles[i].At = playback.Upright(s.Marks.Handles[i].At)
	}
	for i := range s.Marks.Notes {
		s.Marks.Notes[i].At = playback.Upright(s.Marks.Notes[i].At)
	}
}

func leftOrRight(heading float64) float64 {
	if towards(heading).X < -scene.Touch {
		return 180
	}
	return 0
}

// profile is what a body that is laid down covers of the side view.
func profile(body scene.Body) r2.Rect {
	foot := flat(body.Position)
	return r2.RectFromPoints(foot.Sub(point{X: body.Size.X / 2}), foot.Add(point{X: body.Size.X / 2, Y: body.Size.Z}))
}

// withProfile gives a body the place and the size of one. Its depth stays.
func withProfile(body scene.Body, area r2.Rect) scene.Body {
	body.Size.X, body.Size.Z = max(area.X.Length(), leastLength), max(area.Y.Length(), leastLength)
	body.Position = r3.Vector{X: area.X.Center(), Y: area.Y.Lo, Z: body.Size.Z / 2}
	return body
}

// gapTo is the distance from what a body covers of the picture.
func (w *workingCopy) gapTo(body scene.Body, p point) float64 {
	if w.project.IsSideOn() {
		return distance(profile(body).ClampPoint(p), p)
	}
	return render.GapAt(new(body.Box()), p)
}

// footing lets a body that would fall, or that is put inside the ground, stand where it would come to rest. Others stay in the air.
func (w *workingCopy) footing(kind *playback.Kind, at point) point {
	if !w.project.IsSideOn() || kind.IsGround() {
		return at
	}
	falls, rest := kind.IsAgent() && !kind.Flies, math.Inf(-1)
	for i := range w.scene.Cast {
		role := &w.scene.Cast[i]
		area := profile(bodyOf(role))
		if role.Kind.IsGround() && area.X.Contains(at.X) && area.Y.Lo <= at.Y && (falls || at.Y <= area.Y.Hi) {
			rest = max(rest, area.Y.Hi)
		}
	}
	if !math.IsInf(rest, -1) {
		at.Y = tidy(rest)
	}
	return at
}

// spanProfile gives a body the rectangle between two corners. With no height between them it keeps its own, and its top lies there.
func spanProfile(body scene.Body, corners r2.Rect) scene.Body {
	if corners.X.Length() == 0 {
		corners.X = corners.X.Expanded(body.Size.X / 2)
	}
	if corners.Y.Length() == 0 {
		corners.Y.Lo -= max(body.Size.Z, platform.size.Z)
	}
	return withProfile(body, corners)
}

// sideHandles turn a body round, and move each corner of its profile.
func (b *body) sideHandles(scale float64) (handles []handle) {
	area := profile(bodyOf(b.role))
	if !b.role.Kind.IsGround() {
		front := area.Center().Add(towards(leftOrRight(b.role.Heading)).Mul(area.X.Length()/2 + turnArm*scale))
		handles = append(handles, handle{front, render.Handle{Colour: turnColour}, "Click to turn it round", func(Pointer) *drag {
			return &drag{preview: func(Pointer, *sketch) {}, release: func(Pointer) error { return b.group().turnBy(180) }}
		}})
	}
	if max(area.X.Length(), area.Y.Length()) < reach*scale {
		return handles // corners would hide it
	}
	corners, outside := area.Vertices(), area.ExpandedByMargin(reach*scale).Vertices()
	for i, corner := range corners {
		handles = append(handles, handle{outside[i], render.Handle{Square: true}, "Drag to resize", func(from Pointer) *drag {
			return b.reshapeDrag(func(to Pointer) scene.Body {
				return withProfile(bodyOf(b.role), r2.RectFromPoints(corners[(i+2)%4], b.grid.nudged(corner, to.At.Sub(from.At), to)))
			})
		}})
	}
	return handles
}
