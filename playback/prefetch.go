package playback

import (
	"unsafe"

	"understudy/runtime"
	"understudy/runtime/cache"
)

const moveStages, decisionStages = 4, 2 + runtime.PrefetchStages

func (w *World) prefetchMove(a *actor, stage int) {
	switch stage {
	case 0:
		cache.FetchFirst(a, unsafe.Offsetof(a.course)+unsafe.Offsetof(a.course.itinerary))
	case 1:
		cache.Fetch(a.body)
		cache.Fetch(a.brain.decision.Motion)
		cache.FetchItems(a.course.ahead)
		if a.image.place != unseen {
			cache.Fetch(&w.perceived.Bodies[a.image.place])
		}
		if !a.agenda.cruising {
			cache.Fetch(a)
			cache.Fetch(a.role)
		}
	case 2:
		if a.course.exists() {
			cache.Fetch(a.course.ahead[0].leg)
		}
		if a.image.place != unseen && !a.image.resting {
			cache.FetchItems(a.course.path)
			w.observer.Prefetch(a.image.place)
		}
	}
}

func (w *World) prefetchDecision(a *actor, stage int) {
	switch {
	case stage == 0:
		cache.FetchFirst(a, unsafe.Offsetof(a.brain)+unsafe.Offsetof(a.brain.senses))
	case a.brain.automaton == nil:
	case stage == 1:
		cache.Fetch(a.brain.automaton)
	default:
		a.brain.automaton.Prefetch(stage-2, w.frame.Time)
	}
}
