package machine

import (
	"errors"
	"fmt"
	"slices"

	"understudy/internal/base/diag"
	"understudy/playback"
	"understudy/playback/script/internal/source"
)

// An errand is an order that a run waits for. It has none of the world's if it could not be given.
type errand struct {
	actor string
	given *playback.Errand
}

func (e errand) is(progress playback.Progress) bool {
	return e.given != nil && e.given.Progress() == progress
}

// Order has an actor carry out an order, if the scenario has reserved it.
func (r *Run) Order(at source.Spot, id string, order playback.Order, awaited bool) {
	r.direction.spend(heavy, at)
	e := errand{actor: id}
	if may, excused := r.scenario.commands(id); may {
		var err error
		e.given, err = r.Stage.World.Order(id, order)
		r.blame(at, err)
	} else if !excused {
		r.fault(at, fmt.Sprintf("“%s” gives an order to “%s”, which it has not reserved", r.scenario.call.Label, id))
	}
	if awaited {
		r.errands = append(r.errands, e)
	}
}

// Busy reports whether an order that the run waits for goes on.
func (r *Run) Busy() bool {
	return slices.ContainsFunc(r.errands, func(e errand) bool { return e.is(playback.Going) })
}

// Obeyed reports whether there were such orders, and all were done. It forgets them.
func (r *Run) Obeyed() bool {
	defer func() { r.errands = nil }()
	return r.errands != nil && !slices.ContainsFunc(r.errands, func(e errand) bool { return !e.is(playback.Done) })
}

func (r *Run) dropErrands() {
	for _, e := range r.errands {
		if e.is(playback.Going) {
			r.direction.stand(e.actor)
		}
	}
	r.errands = nil
}

func (r *Run) fault(at source.Spot, words string) {
	r.scenario.passage.Fault = true
	r.Stage.Fault(at, words)
}

// blame reports what the world refused to do, if anything.
func (r *Run) blame(at source.Spot, err error) {
	if refusal := (*diag.Error)(nil); errors.As(err, &refusal) {
		r.fault(at, fmt.Sprintf("In “%s”, %s", r.scenario.call.Label, refusal.Cause))
	} else {
		at.Check(err)
	}
}

// Create adds a body, and returns its id, or none if it could not. A role with no id is given one.
func (r *Run) Create(at source.Spot, role playback.Role) (ids []string) {
	d := r.direction
	d.spend(heavy, at)
	if len(d.created) >= mostCreated {
		d.created = slices.DeleteFunc(d.created, func(id string) bool { return r.Stage.Body(id) == nil })
	}
	if len(d.created) >= mostCreated {
		d.stop(at, fmt.Sprintf("this creates more and more bodies, and %d of them are in the scene", mostCreated),
			`Create fewer, or "remove" those that are done with.`)
	}
	if role.ID != "" && r.Stage.Body(role.ID) != nil {
		r.fault(at, fmt.Sprintf("“%s” cannot be created, as it is in the scene already", role.ID))
		return nil
	}
	for role.ID == "" || r.Stage.Body(role.ID) != nil {
		d.births[role.Kind.Name]++
		role.ID = fmt.Sprintf("new-%s-%d", role.Kind.Name, d.births[role.Kind.Name])
	}
	if err := r.Stage.World.Add(role); err != nil {
		r.blame(at, err)
		return nil
	}
	delete(d.claims, role.ID) // a procedure may have removed a body of that id
	d.created = append(d.created, role.ID)
	return []string{role.ID}
}

// Remove takes a body out of the scene, whoever has reserved it.
func (r *Run) Remove(at source.Spot, id string) {
	d := r.direction
	d.spend(heavy, at)
	if err := r.Stage.World.Remove(id); err != nil {
		r.blame(at, err)
		return
	}
	delete(d.claims, id)
	d.created = slices.DeleteFunc(d.created, func(other string) bool { return other == id })
}
