package playback

import (
	"math"

	"understudy/scene"
)

func (w *World) raiseScreens() {
	w.screens.Raise(&w.frame, func(body int) bool { return w.actors[body].solid() })
	if w.view.Blocked == nil {
		w.view.Blocked = w.screens.Blocked
	}
}

// Senses returns those of a body's behaviour. They also limit what its actions are aimed at under manual control.
func (w *World) Senses(id string) scene.Senses {
	if a := w.byID[id]; a != nil {
		return a.brain.senses
	}
	return scene.Senses{}
}

// nearest gives the id of the body of a kind that is nearest, of those that the actor knows of.
func (a *actor) nearest(all *scene.View, kind string) string { return a.nearestBut(all, kind, nil) }

// nearestBut passes over the bodies of which unfit is true, unless that is nil.
func (a *actor) nearestBut(all *scene.View, kind string, unfit func(*scene.Seen) bool) (id string) {
	own, least := a.box(), math.Inf(1)
	consider := func(other string, box *scene.Box) {
		if other == a.body.ID || unfit != nil && all.Body(other) != nil && unfit(all.Body(other)) {
			return
		}
		if gap := own.Gap(box); gap < least || gap == least && other < id {
			id, least = other, gap
		}
	}
	if a.brain.senses.Limited() {
		a.brain.automaton.EachKnown(kind, consider)
		return id
	}
	for _, other := range all.OfKind(kind) {
		consider(other.ID, &other.Box)
	}
	return id
}
