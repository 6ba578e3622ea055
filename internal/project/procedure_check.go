package project

import (
	"fmt"
	"maps"
	"strings"

	"golang.org/x/text/unicode/norm"

	"understudy/condnet/inventory"
	"understudy/internal/project/store"
	"understudy/internal/project/yamlfile"
	"understudy/playback/procedure"
	"understudy/scene"
	"understudy/xstl"
)

func (r *procedureReader) later(check func()) { r.checks = append(r.checks, check) }

func (r *procedureReader) finishChecks(p *procedure.Procedure) {
	if r.scene == nil {
		return
	}
	for _, check := range r.checks {
		check()
		if r.Fault != nil {
			return
		}
	}
	known := r.project.inventory(nil, r.scene)
	addProcedure(known, p)
	r.checkStimuli(known)
}

// addProcedure notes the states and the bodies that its steps bring about.
func addProcedure(v *inventory.Inventory, p *procedure.Procedure) {
	for step := range p.AllSteps() {
		for _, effect := range step.Effects {
			v.Add(xstl.StateName, scene.Split(effect.State)...)
			if effect.Create != nil {
				v.Add(xstl.BodyName, effect.Create.ID)
				v.Add(xstl.StateName, scene.Split(effect.Create.State)...)
			}
		}
	}
}

func (r *procedureReader) checkActor(id yamlfile.Node) {
	if r.scene == nil {
		return
	}
	switch kind := r.bodies[id.Text()]; {
	case id.Failed():
	case kind == nil:
		r.failNoBody(id, sortedKeys(r.bodies))
	case !kind.IsAgent() || kind.Scenery:
		id.Fail(fmt.Sprintf("the actor %q is of the kind %q, which cannot act", id.Text(), kind.Name),
			"Give the kind actions or a speed in "+store.ProjectFile+".")
	default:
		r.actors = append(r.actors, kind)
	}
}

func (r *procedureReader) failNoBody(n yamlfile.Node, known []string) {
	n.FailUnknown(fmt.Sprintf("body in the scene %q with the id", r.scene.Name), n.Text(), known)
}

// body reads an id, or "doer".
func (r *procedureReader) body(n yamlfile.Node) string {
	id := n.Text()
	r.later(func() {
		if n.Present() && r.bodies[id] == nil && id != string(procedure.Doer) {
			r.failNoBody(n, sortedKeys(r.bodies))
		}
	})
	return id
}

func (r *procedureReader) checkAction(action, target yamlfile.Node) {
	r.later(func() {
		if r.actions == nil {
			r.listActionsAndTargets()
		}
		yamlfile.OneKeyOf(action, "actor's action", r.actions)
		yamlfile.OneKeyOf(target, "body or kind, other than scenery, called", r.targets)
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
func (r *procedureReader) checkSpelling(ends, places []string) {
	plain := func(name string) string { return strings.ToLower(strings.Trim(norm.NFKC.String(name), " .")) }
	spellings := map[string][]string{}
	for _, place := range places {
		spellings[plain(place)] = append(spellings[plain(place)], place)
	}
	for i, end := range ends {
		if alike := spellings[plain(end)]; len(alike) > 1 {
			r.At(&ends[i]).Fail(fmt.Sprintf("%.80q and %.80q would be two places", alike[0], alike[1]),
				"Spell them the same, or give one another name.")
		}
	}
}
