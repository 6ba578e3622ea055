package stage

import (
	"fmt"

	"understudy/playback"
	"understudy/scene"
)

// setbackShown is how long the picture says why an action came to nothing.
const setbackShown = 1500 * scene.Millisecond

// LastSetback is the latest action that came to nothing, of the watched agent or of a body that the designer plays.
func (r *Run) LastSetback() (last playback.Setback, found bool) {
	if r.World == nil {
		return last, false
	}
	for i := range r.Frame().Bodies {
		id := r.Frame().Bodies[i].ID
		if id != r.Agent && !r.World.Controlled(id) && r.crowded() {
			continue
		}
		// Others miss all the time in a fight. They are told of only if they have nothing to aim at.
		setback, has := r.World.Setback(id)
		if has && (id == r.Agent || r.World.Controlled(id) || !setback.Missed) && (!found || setback.Time > last.Time) {
			last, found = setback, true
		}
	}
	return last, found
}

// SetbackWords tell of one, with its time.
func SetbackWords(s playback.Setback) string {
	return fmt.Sprintf("At %.1f s, %s", s.Since.Seconds(), s.Words())
}

// EndingWords tell of a scene that has run its course with no collision.
func (r *Run) EndingWords() string {
	if r.project.MindsTouches() {
		return "The scene ended with no collision."
	}
	return "The scene has ended."
}
