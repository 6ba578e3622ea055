package project

import (
	"fmt"
	"maps"
	"strings"

	"golang.org/x/text/unicode/norm"

	"understudy/condnet/inventory"
	"understudy/playback/procedure"
	"understudy/scene"
	"understudy/xstl"
)

func (r *procedureReader) beginChecks() {
	r.bodies = map[string]*Kind{}
	for i := 0; r.scene != nil && i < len(r.scene.Cast); i++ {
		r.bodies[r.scene.Cast[i].ID] = r.project.Kind(r.scene.Cast[i].Kind.Name)
	}
}

func (r *procedureReader) later(check func()) { r.checks = append(r.checks, check) }

func (r *procedureReader) finishChecks(root node, p *procedure.Procedure) {
	if r.scene == nil {
		return
	}
	for _, check := range r.checks {
		if check(); root.doc.fault != nil {
			return
		}
	}
	known := r.project.inventory(nil, r.scene)
	addProcedure(known, p)
	for _, sensor := range r.stimuli {
		for _, name := range sensor.formula.Names() {
			if fault := known.Check(name); fault != nil {
				sensor.fail(fault.Cause, fault.Remedy)
				return
			}
		}
	}
}

// addProcedure notes the states and the bodies that its steps bring about.
func addProcedure(v *inventory.Inventory, p *procedure.Procedure) {
	for step := range p.AllSteps() {
		for _, effect := range step.Effects {
			if v.Add(xstl.StateName, scene.Split(effect.State)...); effect.Create != nil {
				v.Add(xstl.BodyName, effect.Create.ID)
				v.Add(xstl.StateName, scene.Split(effect.Create.State)...)
			}
		}
	}
}

func (r *procedureReader) checkActor(id node) {
	if r.scene == nil {
		return
	}
	switch kind := r.bodies[id.text()]; {
	case id.doc.fault != nil:
	case kind == nil:
		r.failNoBody(id, sortedKeys(r.bodies))
	case len(kind.Actions) == 0 || kind.Scenery:
		id.fail(fmt.Sprintf("the actor %q is of the kind %q, which cannot act", id.text(), kind.Name),
			"Give the kind actions in "+projectFile+".")
	default:
		r.actors = append(r.actors, kind)
	}
}

func (r *procedureReader) failNoBody(n node, known []string) {
	n.failUnknown(fmt.Sprintf("body in the scene %q with the id", r.scene.Name), n.text(), known)
}

// body reads an id, or "doer".
func (r *procedureReader) body(n node) string {
	id := n.label()
	r.later(func() {
		if n.present() && r.bodies[id] == nil && id != string(procedure.Doer) {
			r.failNoBody(n, sortedKeys(r.bodies))
		}
	})
	return id
}

func (r *procedureReader) checkAction(action, target node) {
	r.later(func() {
		if r.actions == nil {
			r.listActionsAndTargets()
		}
		oneKeyOf(action, "actor's action", r.actions)
		oneKeyOf(target, "body or kind, other than scenery, called", r.targets)
	})
}

func (r *procedureReader) listActionsAndTargets() {
	r.actions, r.targets = map[string]string{}, map[string]bool{}
	for _, kind := range r.actors {
		maps.Copy(r.actions, kind.Channels())
	}
	for id, kind := range r.bodies {
		if !kind.Scenery {
			r.targets[id], r.targets[kind.Name] = true, true
		}
	}
}

// checkSpelling refuses a start or an end that differs from another place only as a slip would.
// Places are not declared, so nothing else would notice.
func checkSpelling(ends node, places []string) {
	plain := func(name string) string { return strings.ToLower(strings.Trim(norm.NFKC.String(name), " .")) }
	spellings := map[string][]string{}
	for _, place := range places {
		spellings[plain(place)] = append(spellings[plain(place)], place)
	}
	for _, end := range ends.oneOrMore() {
		if end.blank() {
			continue
		}
		if alike := spellings[plain(end.text())]; len(alike) > 1 {
			end.fail(fmt.Sprintf("%.80q and %.80q would be two places", alike[0], alike[1]), "Spell them the same, or give one another name.")
		}
	}
}
