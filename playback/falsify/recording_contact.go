package falsify

import (
	"cmp"
	"fmt"
	"math"
	"slices"

	"understudy/playback"
	"understudy/scene"
)

// hitsScenery finds the first collision with the scene's scenery, which takes leave out.
func (h *hearing) hitsScenery(t *track) *Breach {
	if h.Scene == nil || h.Kinds[t.kind] == nil {
		return nil
	}
	var scenery []scene.Body
	for _, role := range h.Scene.Cast {
		if role.Kind.Scenery && role.Kind.CollidesWith(h.Kinds[t.kind]) && len(role.Pattern) == 0 {
			scenery = append(scenery, scene.Body{ID: role.ID, Position: role.Position, Heading: role.Heading, Size: role.Size})
		}
	}
	for i := range h.run.take.Frames {
		frame := &h.run.take.Frames[i]
		me := frame.Body(t.id)
		for j := 0; me != nil && j < len(scenery); j++ {
			if touch(me, &scenery[j]) {
				return t.collided(frame.Time, scenery[j].ID)
			}
		}
	}
	return nil
}

func touch(a, b *scene.Body) bool { return clearance(a, b) <= 0 && new(a.Box()).Gap(new(b.Box())) == 0 }

// doubtfulContact tells why the agent may have collided, though no frame shows it touching a solid body.
func (h *hearing) doubtfulContact(t *track) *Gap {
	unknown := &playback.Kind{Solid: true}
	own := cmp.Or(h.Kinds[t.kind], unknown)
	if !own.Solid {
		return nil
	}
	mayCollide := func(kind string) bool { return own.CollidesWith(cmp.Or(h.Kinds[kind], unknown)) }
	harmless := func(other *track) bool { return other != t && !mayCollide(other.kind) }
	if gap := unsized(slices.DeleteFunc(slices.Clone(h.tracks), harmless)); gap != nil {
		return gap
	}
	frames := h.run.take.Frames
	for i := range frames {
		now, next := &frames[i], &frames[min(i+1, len(frames)-1)]
		me, later := now.Body(t.id), next.Body(t.id)
		for j := 0; me != nil && j < len(now.Bodies); j++ {
			other := &now.Bodies[j]
			switch {
			case other == me || !mayCollide(other.Kind):
			case !touch(me, other) && !meetOnTheWay(me, later, other, bodyNear(next, j, other.ID)):
			case h.run.isPassable(i, me) || h.run.isPassable(i, other):
			case !touch(me, other) && (isCarried(next, later) || isCarried(next, next.Body(other.ID))): // picking up is a jump
			case h.Kinds[me.Kind] == nil || h.Kinds[other.Kind] == nil:
				return h.ofUnknownKind(now.Time, me, other)
			default:
				cause := fmt.Sprintf("“%s” may have passed through “%s” between the frames at %s and %s",
					me.ID, other.ID, Seconds(now.Time), Seconds(next.Time))
				return &Gap{cause, "Record more frames a second."}
			}
		}
	}
	return nil
}

// bodyNear looks first where the body was in the frame before.
func bodyNear(frame *scene.Frame, index int, id string) *scene.Body {
	if index < len(frame.Bodies) && frame.Bodies[index].ID == id {
		return &frame.Bodies[index]
	}
	return frame.Body(id)
}

func (h *hearing) ofUnknownKind(at scene.Time, me, other *scene.Body) *Gap {
	stranger := other
	if h.Kinds[me.Kind] == nil {
		stranger = me
	}
	cause := fmt.Sprintf("“%s” meets “%s” at %s, and the project does not know whether “%s” is solid",
		me.ID, other.ID, Seconds(at), stranger.ID)
	return &Gap{cause, `Add its kind to project.yaml, or give it one of the project's with "trainer import --kind".`}
}

// meetOnTheWay reports whether two bodies touch if they go straight from one frame to the next.
func meetOnTheWay(a, laterA, b, laterB *scene.Body) bool {
	const (
		stride    = 0.05 // metres
		mostSteps = 2000
	)
	if laterA == nil || laterB == nil {
		return false
	}
	way := laterA.Position.Sub(a.Position).Sub(laterB.Position.Sub(b.Position))
	if clearance(a, b) > way.Norm() {
		return false
	}
	moved, steps := *a, min(mostSteps, math.Ceil(way.Norm()/stride))
	for step := 1.0; step < steps; step++ {
		moved.Position = a.Position.Add(way.Mul(step / steps))
		if touch(&moved, b) {
			return true
		}
	}
	return false
}
