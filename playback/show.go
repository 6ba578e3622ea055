package playback

import "understudy/scene"

// show lets the agents perceive an actor. One that is solitary takes its step first. One at rest costs only a comparison.
func (w *World) show(a *actor) (err error) {
	if a.solitary {
		err = w.performer.act(a)
	}
	if a.seenAt == unseen {
		return err
	}
	if w.network.junctions {
		a.showTurn()
	}
	shown := &w.perceived.Bodies[a.seenAt]
	a.resting = a.speed == 0 && a.isAs(shown) && (a.resting || w.observer.Rest(a.seenAt, Tick))
	if !a.resting {
		*shown = *a.body
		shown.Arrival = "" // agents heard of that when it was added
		w.observer.Follow(a.seenAt, a.sameVars)
		a.sameVars, a.course.relaid = true, false
	}
	return err
}

// isAs reports whether its body is as it was last shown, and has no news.
func (a *actor) isAs(shown *scene.Body) bool {
	b := a.body
	samePath := len(b.Path) == len(shown.Path) && (len(b.Path) == 0 || a.course.isStill(b.Path) && a.course.isStill(shown.Path))
	return samePath && a.sameVars && b.Position == shown.Position && b.Heading == shown.Heading &&
		b.State == shown.State && b.Action == shown.Action && b.Target == shown.Target && b.Phase == shown.Phase &&
		len(b.Events)+len(shown.Events)+len(b.Outcomes)+len(shown.Outcomes) == 0
}
