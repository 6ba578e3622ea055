package falsify

import (
	"slices"

	"understudy/playback"
	"understudy/scene"
)

// isPassable reports whether a body of a frame collides with nothing just then, whatever its kind.
func (r *run) isPassable(frame int, body *scene.Body) bool {
	return body.IsDefeated() || isCarried(&r.take.Frames[frame], body) || isInFlight(r.take.Frames, frame, body)
}

// isCarried believes the state "carried" only beside one who is carrying, or a take's own word for something else would hide a collision.
func isCarried(frame *scene.Frame, body *scene.Body) bool {
	const beside = 0.1 // metres
	return scene.Has(body.State, playback.Carried) && slices.ContainsFunc(frame.Bodies, func(other scene.Body) bool {
		return other.ID != body.ID && scene.Has(other.State, playback.Carrying) && new(body.Box()).Gap(new(other.Box())) <= beside
	})
}

// isInFlight reports whether a body rises until it has the state "thrown", or has that and has not landed.
func isInFlight(frames []scene.Frame, frame int, body *scene.Body) bool {
	for i := frame + 1; i < len(frames); i++ {
		next := frames[i].Body(body.ID)
		switch {
		case next == nil:
			return false
		case scene.Has(next.State, playback.Thrown):
			return next.Position.Z != body.Position.Z
		case next.Position.Z <= body.Position.Z:
			return false
		}
		body = next
	}
	return false
}
