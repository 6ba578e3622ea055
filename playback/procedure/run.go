package procedure

import (
	"fmt"
	"slices"

	"understudy/condnet/petri"
	"understudy/internal/base/exact"
	"understudy/playback"
	"understudy/scene"
)

// A Run is a procedure under way in a world.
type Run struct {
	f       *follower
	world   *playback.World
	players []player // by actor
	random  exact.Random
	since   []scene.Time // by event: when it last could not fire

	errands  []errand // that effects have begun
	passages map[petri.Condition]*playback.Passage
	over     bool
}

// Direct begins a run.
func (g *Program) Direct(world *playback.World) (playback.Direction, error) {
	external := func(kind, name string) bool {
		at := slices.IndexFunc(world.Scene().Cast, func(role playback.Role) bool { return role.Kind.Name == kind })
		if at < 0 {
			return false
		}
		action, err := world.Scene().Cast[at].Kind.Action(name)
		return err == nil && action.External
	}
	r := &Run{f: g.follow(&witness{external: external, before: map[string]doing{}}), world: world, players: make([]player, len(g.starting)),
		random: exact.NewRandom(world.Seed(), "procedure"), since: make([]scene.Time, len(g.events)),
		passages: map[petri.Condition]*playback.Passage{}}
	for i, actor := range g.source.Actors {
		automaton, _ := world.Behaviour(actor.ID)
		r.players[i].own = automaton != nil && actor.ID == world.Scene().Trainee
	}
	r.showSubnets()
	return r, nil
}

// In returns the run of a world's procedure, or nil if it has none.
func In(world *playback.World) *Run {
	for _, direction := range world.Directions() {
		if r, is := direction.(*Run); is {
			return r
		}
	}
	return nil
}

// Team lists the actors' ids. A recorder looks for this method, and keeps their actions too.
func (r *Run) Team() (ids []string) {
	for _, actor := range r.f.source.Actors {
		ids = append(ids, actor.ID)
	}
	return ids
}

// Step fires one step at most, and then finds work for the agents. The world calls it.
func (r *Run) Step() error {
	r.endErrands()
	if r.over {
		return nil
	}
	f := r.f
	f.perceive(r.world.View())
	if f.busy() || slices.ContainsFunc(f.meant, func(event int) bool { return event != nobody }) {
		f.lastActive = f.now
	}
	told := len(f.entries)
	m, fired := f.turn()
	for _, entry := range f.entries[min(told, len(f.entries)):] {
		r.show(entry)
	}
	if fired {
		if err := r.takeEffect(m); err != nil {
			return err
		}
		r.showSubnets()
	}
	for i := range r.since {
		if !f.marking.Firable(i) || fired && i == m.event {
			r.since[i] = f.now
		}
	}
	r.conclude(fired || f.now == 0)
	if r.over {
		return nil
	}
	return r.directActors(m, fired)
}

func (r *Run) conclude(changed bool) {
	f, name := r.f, r.f.source.Name
	switch {
	case f.marking.Finished():
		r.world.Report(fmt.Sprintf("The procedure “%s” is finished.", name), false)
		if len(r.world.Directions()) == 1 {
			r.world.End()
		}
	case changed && f.stuck():
		r.world.Report(fmt.Sprintf("The procedure “%s” is stuck. %s", name, f.whyStuck()), true)
	case r.world.Done():
		if report := f.report(); !report.Finished {
			r.world.Report(fmt.Sprintf("The procedure “%s” was not finished. Missed: %s.", name, quoted(report.Missed, "and")), true)
		}
	default:
		return
	}
	r.over = true
	for actor := range r.players {
		r.dismiss(actor)
	}
	for _, passage := range r.passages {
		passage.End(f.now)
	}
}

// show puts on the timeline what no agent's work has put there.
func (r *Run) show(entry Entry) {
	r.world.Report(entry.Words, entry.Mistake != "")
	if actor := r.f.actor(entry.Actor); actor >= 0 && r.players[actor].passage != nil {
		r.players[actor].passage.Fault = entry.Mistake != ""
		return
	}
	lane, label := entry.Actor, entry.Step
	if lane == "" {
		lane = r.f.source.Name
	}
	if label == "" {
		label = string(entry.Mistake)
	}
	passage := r.world.Begin(lane, label)
	passage.Fault = entry.Mistake != ""
	passage.End(r.f.now)
}

func (r *Run) showSubnets() {
	for i, info := range r.f.Structure().Conditions {
		c := petri.Condition(i)
		if passage, marked := r.passages[c], r.f.holders[c] && r.f.marking.Marked(c); marked && passage == nil {
			r.passages[c] = r.world.Begin(r.f.source.Name, info.Name)
		} else if !marked && passage != nil {
			passage.End(r.f.now)
			delete(r.passages, c)
		}
	}
}

// Program returns what is being run.
func (r *Run) Program() *Program { return r.f.Program }

// Report tells how it has gone so far.
func (r *Run) Report() Report { return r.f.report() }

// Token tells whether the place at the end of a path holds a token. It names those who may go on with it, unless all may.
func (r *Run) Token(path ...string) (held bool, actors []string) {
	c, known := r.f.places[pathOf(path[:len(path)-1], path[len(path)-1])]
	held = known && r.f.marking.Marked(c)
	if held && !r.f.holders[c] && r.f.tokens[c] != r.f.everyone {
		actors = r.f.ids(r.f.tokens[c])
	}
	return held, actors
}

// Assignments lists those that an actor has now, and the roles that they add up to.
func (r *Run) Assignments(id string) (assignments, roles []string) {
	actor := r.f.actor(id)
	if actor < 0 {
		return nil, nil
	}
	for _, role := range r.f.source.Roles {
		if all, _ := r.f.assigned(nil, role.Assignments); all != 0 && r.f.has[actor]&all == all { // they were numbered from the roles
			roles = append(roles, role.Name)
		}
	}
	return r.f.names(r.f.has[actor]), roles
}

// Next lists the steps that an actor may take now. With no id, it lists those that wait only for their condition.
func (r *Run) Next(id string) (steps []*Step) {
	actor := r.f.actor(id)
	for i := range r.f.events {
		switch e := &r.f.events[i]; {
		case r.over:
		case id == "" && !r.f.sensors[i].on && r.f.marking.Firable(i):
			steps = append(steps, e.Step)
		case actor >= 0 && e.Action != "" && r.f.sensors[i].on && r.f.reaches(move{i, actor}):
			steps = append(steps, e.Step)
		}
	}
	return steps
}
