package runtime

// A crowd is larger than the processor's caches, and one agent's step waits for a dozen reads, each after the last.
// So a world asks for each agent's memory while it steps those before it. It does so in stages, as each finds the next one's pointers.

import (
	"unsafe"

	"understudy/runtime/cache"
)

// PrefetchStages is how many an agent has.
const PrefetchStages = 4

// Prefetch asks for what the agent's step at a time, in microseconds, will read.
func (a *Agent) Prefetch(stage int, now float64) {
	switch {
	case stage == 0:
		cache.FetchFirst(a, unsafe.Offsetof(a.modes)+unsafe.Offsetof(a.modes.cursors))
	case !a.clock.isDue(now - a.clock.paused):
		cache.FetchFirst(a.body, unsafe.Offsetof(a.body.frame))
	case stage == 1:
		cache.FetchItems(a.net.marked)
		cache.FetchItems(a.wakes)
		cache.FetchItems(a.neighbours)
		cache.FetchFirst(a.body, unsafe.Offsetof(a.body.events))
		if a.program.hasMovements || !a.modes.rested || a.modes.shifted {
			cache.Fetch(&a.modes)
		}
		if a.program.hasMovements {
			cache.Fetch(&a.motion)
		}
	case stage == 2:
		a.prefetchLists()
	default:
		a.prefetchModes()
	}
}

func (a *Agent) prefetchModes() {
	m := &a.modes
	if a.program.hasMovements || !m.rested {
		for _, row := range m.active {
			cache.Fetch(&m.cursors[row])
		}
	}
	if m.shifted || !m.rested {
		for _, act := range m.running {
			cache.Fetch(act)
		}
	}
}

func (a *Agent) prefetchLists() {
	if a.body != nil {
		cache.FetchItems(a.body.pose.Waypoints)
	}
	for i := range a.neighbours {
		cache.FetchItems(a.neighbours[i].kept.bodies)
	}
	for i := range a.teeth {
		if a.net.marked[a.program.Teeth[i].Engaged] {
			cache.FetchFirst(&a.teeth[i], unsafe.Offsetof(a.teeth[i].firstSeen))
		}
	}
	if a.program.hasMovements || !a.modes.rested {
		cache.FetchItems(a.modes.active)
	}
	if !a.modes.rested || a.modes.shifted {
		cache.FetchItems(a.modes.running)
		cache.FetchItems(a.Acts)
	}
}

// Prefetch asks for what reposing the body will read.
func (b *Body) Prefetch() { cache.FetchFirst(b, unsafe.Offsetof(b.events)) }
