package procedure

import (
	"cmp"
	"fmt"
	"math"
	"slices"

	"understudy/condnet/combs"
	"understudy/internal/base/diag"
	"understudy/internal/base/exact"
	"understudy/playback"
	"understudy/scene"
)

const (
	walkingPace = 1.4 // m/s, of a kind none of whose actions gives one
	gesture     = 500 * scene.Millisecond
	hesitation  = 2 * scene.Second // on average
	retryAfter  = scene.Second
)

// A player is how an actor comes to take its steps. Unless a person or its own behaviour has it, the run plays it.
type player struct {
	own, person bool

	errand     *playback.Errand // nil unless it is at work on the step that it means
	performing bool             // it has come to its target
	counted    bool             // its step has fired, and it only finishes the gesture
	passage    *playback.Passage
	rests      scene.Time // until then
}

// Leave has a person play an actor, or with false no longer. Taking its controls does the same.
func (r *Run) Leave(id string, toPerson bool) {
	if actor := r.f.actor(id); actor >= 0 && r.players[actor].person != toPerson {
		r.dismiss(actor)
		r.players[actor].person = toPerson
	}
}

// Attempt has an actor that a person plays go to a step's target and perform it, whether or not it is due.
func (r *Run) Attempt(id, step string) error {
	actor, at := r.f.actor(id), slices.IndexFunc(r.f.events, func(e event) bool { return e.Name == step && e.Action != "" })
	if actor < 0 || at < 0 {
		return &diag.Error{File: r.f.source.File, Cause: fmt.Sprintf("%q cannot attempt %q", id, step),
			Remedy: "Name an actor, and a step that has an action."}
	}
	if target, _ := r.targetOf(move{at, actor}); target == "" && r.f.events[at].Target != "" {
		return r.f.fault(r.f.events[at].Step, fmt.Sprintf("is aimed at %q, which is not in the scene now", r.f.events[at].Target),
			"Take another step.")
	}
	r.Leave(id, true)
	r.dismiss(actor)
	return r.setOut(move{at, actor})
}

func (r *Run) id(actor int) string { return r.f.source.Actors[actor].ID }

func (r *Run) byPerson(actor int) bool {
	return r.players[actor].person || r.players[actor].own || r.world.Controlled(r.id(actor))
}

func (r *Run) dismiss(actor int) {
	p := &r.players[actor]
	if p.errand != nil && r.world.Errand(r.id(actor)) == p.errand {
		r.world.Free(r.id(actor))
	}
	if p.passage != nil {
		p.passage.End(r.f.now)
	}
	p.errand, p.passage, p.performing, p.counted, r.f.meant[actor] = nil, nil, false, false, nobody
}

func (r *Run) directActors(last move, fired bool) error {
	if fired && last.actor != nobody && r.players[last.actor].errand != nil {
		r.players[last.actor].counted = true
	}
	for actor := range r.players {
		if err := r.goOn(actor); err != nil {
			return err
		}
	}
	for actor := range r.players {
		id := r.id(actor)
		if r.byPerson(actor) || r.world.Errand(id) != nil || r.world.View().Body(id) == nil ||
			r.f.now < r.players[actor].rests || r.awaited(actor) {
			continue
		}
		// With a seed, agents hesitate, so that runs differ in their order and in who takes a step that several may.
		if r.world.Seed() != 0 && r.random.Draw() >= float64(playback.Tick)/float64(hesitation) {
			continue
		}
		if m, found := r.choose(actor); found {
			if err := r.setOut(m); err != nil {
				return err
			}
		}
	}
	return nil
}

func (r *Run) awaited(actor int) bool {
	return slices.ContainsFunc(r.f.pending, func(d deed) bool { return d.actor == r.id(actor) })
}

// goOn takes an actor from walking to performing, and lets it go when it has finished or its step is no longer due.
func (r *Run) goOn(actor int) error {
	p, m := &r.players[actor], move{r.f.meant[actor], actor}
	if p.errand == nil {
		return nil
	}
	switch progress := p.errand.Progress(); {
	case r.world.Controlled(r.id(actor)), !p.person && !p.counted && !r.awaited(actor) && (!r.f.allows(m) || !r.f.sensors[m.event].on):
		r.dismiss(actor)
	case progress == playback.Done && !p.performing:
		return r.perform(m)
	case progress != playback.Going && !r.awaited(actor):
		if progress == playback.Failed {
			p.rests = r.f.now + retryAfter
		}
		r.dismiss(actor)
	}
	return nil
}

// choose prefers the steps that have been taken least, so that a loop does not hold an agent for ever.
func (r *Run) choose(actor int) (chosen move, found bool) {
	var best []move
	for m := range r.f.moves() {
		if m.actor != actor || !r.f.sensors[m.event].on || r.clashes(m) || r.leftToPerson(m.event) {
			continue
		}
		if len(best) > 0 && r.f.times[m.event] < r.f.times[best[0].event] {
			best = best[:0]
		}
		if len(best) == 0 || r.f.times[m.event] == r.f.times[best[0].event] {
			best = append(best, m)
		}
	}
	switch {
	case len(best) == 0:
		return chosen, false
	case r.world.Seed() == 0:
		return best[0], true
	}
	return best[int(exact.Mul(r.random.Draw(), float64(len(best))))], true
}

// clashes reports whether a move and one that another actor is at work on cannot both be made, in either order.
func (r *Run) clashes(m move) bool {
	for actor, event := range r.f.meant {
		other := move{event, actor}
		if event != nobody && !r.players[actor].counted && r.f.allows(other) && (!r.f.after(other).allows(m) || !r.f.after(m).allows(other)) {
			return true
		}
	}
	return false
}

func (r *Run) leftToPerson(event int) bool {
	for actor := range r.players {
		if r.byPerson(actor) && r.f.allows(move{event, actor}) {
			return r.f.now-r.since[event] < patience || scene.Has(r.f.witness.before[r.id(actor)].action, r.f.events[event].Action)
		}
	}
	return false
}

func (r *Run) setOut(m move) (err error) {
	p, id := &r.players[m.actor], r.id(m.actor)
	target, gap := r.targetOf(m)
	if target == "" && r.f.events[m.event].Target != "" { // it may yet be created
		return nil
	}
	r.f.meant[m.actor], p.passage = m.event, r.world.Begin(id, r.f.events[m.event].Name)
	if target == "" || gap <= cmp.Or(r.f.source.Reach, UsualReach)/2 {
		return r.perform(m)
	}
	p.errand, err = r.world.Order(id, playback.Order{Target: target, Speed: paceOf(r.world.Scene().Role(id).Kind)})
	return err
}

func (r *Run) perform(m move) error {
	p, e, id := &r.players[m.actor], &r.f.events[m.event], r.id(m.actor)
	action, err := r.world.Scene().Role(id).Kind.Action(e.Action)
	if err != nil {
		return r.f.fault(e.Step, fmt.Sprintf("cannot be taken by %q, whose kind has no action %q", id, e.Action),
			"Give the kind that action, or the step an assignment that this actor lacks.")
	}
	order := playback.Order{Do: combs.Mode{Action: e.Action}}
	order.Target, _ = r.targetOf(m)
	if !action.External {
		// The pause lets the same action begin anew.
		order.Do = combs.Mode{Form: combs.Sequence, Parts: []combs.Mode{{Action: e.Action, For: gesture}, {For: 2 * playback.Tick}}}
	}
	p.performing = true
	p.errand, err = r.world.Order(id, order)
	return err
}

// targetOf finds the body that a step names, or else the nearest of the kind that it names.
func (r *Run) targetOf(m move) (id string, gap float64) {
	view, wanted := r.world.View(), r.f.events[m.event].Target
	me, candidates := view.Body(r.id(m.actor)), view.OfKind(wanted)
	if me == nil || wanted == "" {
		return "", 0
	}
	if named := view.Body(wanted); named != nil {
		candidates = []*scene.Seen{named}
	}
	gap = math.Inf(1)
	for _, body := range candidates {
		if own := me.Box.Gap(&body.Box); body != me && own < gap {
			id, gap = body.ID, own
		}
	}
	return id, gap
}

func paceOf(kind *playback.Kind) float64 {
	for _, action := range kind.Actions {
		if effect := action.Effect; effect.Amount > 0 && effect.Verb.Info().Paced {
			return effect.Amount
		}
	}
	return walkingPace
}
