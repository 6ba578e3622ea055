package playback

import (
	"cmp"

	"understudy/scene"
)

// An image is how an actor stands among the bodies that agents perceive.
type image struct {
	place    int    // among those
	sameVars bool   // as agents last perceived
	resting  bool   // it has not changed since, and the observer no longer follows it
	turn     string // as its variable has it
}

// show lets the agents perceive an actor. One that is solitary takes its step first. One at rest costs only a comparison.
func (w *World) show(a *actor) (err error) {
	if a.solitary {
		err = w.performer.act(a)
	}
	if a.image.place == unseen {
		return err
	}
	if w.network.junctions {
		a.showTurn()
	}
	shown := &w.perceived.Bodies[a.image.place]
	a.image.resting = a.speed == 0 && a.isAs(shown) && (a.image.resting || w.observer.Rest(a.image.place, Tick))
	if !a.image.resting {
		*shown = *a.body
		if shown.Arrival == scene.Spawned { // agents heard of that when it was added
			shown.Arrival = ""
		}
		w.observer.Follow(a.image.place, a.image.sameVars)
		a.image.sameVars, a.course.relaid = true, false
	}
	return err
}

// showTurn comes after all have moved, as others may read the variable.
func (a *actor) showTurn() {
	if turn := cmp.Or(a.course.turn, straight); turn != a.image.turn && a.course.joined != "" {
		a.image.turn, a.image.sameVars = turn, false
		put(&a.body.Vars, TurnVariable, scene.Value{Word: turn})
	}
}

// isAs reports whether its body is as it was last shown, and has no news.
func (a *actor) isAs(shown *scene.Body) bool {
	b := a.body
	samePath := len(b.Path) == len(shown.Path) && (len(b.Path) == 0 || a.course.isStill(b.Path) && a.course.isStill(shown.Path))
	return samePath && a.image.sameVars && b.Position == shown.Position && b.Heading == shown.Heading && shown.Arrival == "" &&
		b.State == shown.State && b.Action == shown.Action && b.Target == shown.Target && b.Phase == shown.Phase &&
		len(b.Events)+len(shown.Events)+len(b.Outcomes)+len(shown.Outcomes) == 0
}
