package playback

// A crowded world takes its step on all cores, in two passes over the actors. In the first each moves, if it is solitary, and shows
// itself. In the second each decides. An actor writes only to itself in both, so the result does not depend on how they are shared out.
// The others, which are entangled, move before that, one after another. Those that claim targets decide last, in the same way.

import (
	"slices"
	"sync"
)

const (
	crowded = 256 // bodies
	unseen  = -1  // the place of scenery among the bodies that agents perceive
)

// keepsToItself reports whether nothing that the role does reads another body, or changes anything but its own.
func (r *Role) keepsToItself() bool {
	reachesOut := func(a Action) bool {
		return len(a.Changes) > 0 || !slices.Contains([]Verb{0, Reach, Turn, Climb, Follow, SetState}, a.Effect.Verb)
	}
	involvesOthers := func(m Move) bool {
		return len(m.Changes) > 0 || m.Emit != "" || m.Do != "" || m.Until != Cue{Time: m.Until.Time}
	}
	return !r.Kind.AvoidsObstacles && !slices.ContainsFunc(r.Kind.Actions, reachesOut) && !slices.ContainsFunc(r.Pattern, involvesOthers)
}

// entangle is for an actor that has been given an order, or picked up.
func (p *performer) entangle(a *actor) {
	if a.solitary {
		a.solitary = false
		p.entangled = append(p.entangled, a)
	}
}

// listCast is for when an actor has come, gone or been taught.
func (w *World) listCast() {
	w.performer.entangled, w.claimants = w.performer.entangled[:0], w.claimants[:0]
	seen := 0
	for _, a := range w.actors {
		a.image.place = unseen
		if !a.kind.Scenery {
			a.image.place = seen
			seen++
		}
		if !a.solitary {
			w.performer.entangled = append(w.performer.entangled, a)
		}
		if a.brain.claims {
			w.claimants = append(w.claimants, a)
		}
	}
	w.contacts.list(w.actors)
}

// A pass does something for each actor, and keeps the fault of the first in the cast that has one.
type pass struct {
	gang
	beside func() // is done once, meanwhile; may be nil
	lock   sync.Mutex
	fault  error
	faulty int
}

// begin takes a prefetch that has some stages, and does each for an actor that lies further ahead the earlier the stage is.
func (p *pass) begin(w *World, stages int, prefetch func(a *actor, stage int), each func(*actor) error) {
	p.job = func(from, to int) {
		if from == 0 && p.beside != nil {
			p.beside()
		}
		lead := 0
		if len(w.actors) >= crowded {
			lead = stages
		}
		for i := from - lead; i < to; i++ {
			for ahead := max(i+1, from); ahead <= i+lead && ahead < to; ahead++ {
				prefetch(w.actors[ahead], i+lead-ahead)
			}
			if i < from {
				continue
			}
			if err := each(w.actors[i]); err != nil {
				p.fail(i, err)
			}
		}
	}
}

func (p *pass) fail(actor int, err error) {
	p.lock.Lock()
	defer p.lock.Unlock()
	if p.fault == nil || actor < p.faulty {
		p.fault, p.faulty = err, actor
	}
}

func (w *World) forAll(p *pass) error {
	p.fault = nil
	if len(w.actors) < crowded {
		p.job(0, len(w.actors))
	} else {
		p.do(len(w.actors), workersFor(w.Workers))
	}
	if p.fault != nil {
		return w.failure(w.actors[p.faulty], p.fault)
	}
	return nil
}
