package project

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"understudy/condnet/inventory"
	"understudy/internal/base/diag"
	"understudy/playback/falsify"
	"understudy/scene"
	"understudy/xstl"
)

// Misnamed looks in a requirement for a name that neither the project nor the take, which may be nil, can have.
// A slip is an error. Any other state, event, word or body may be the real game's, and only keeps the requirement from being checked.
func (p *Project) Misnamed(r *Requirement, take *scene.Take) (*falsify.Gap, error) {
	c := nameCheck{p, r.Kind, take}
	var gap *falsify.Gap
	for _, part := range r.parts {
		for _, unknown := range c.unknownIn(part.formula) {
			undeclared := slices.Contains([]xstl.Sort{xstl.StateName, xstl.EventName, xstl.BodyName, xstl.WordName}, unknown.sort)
			if !undeclared || strings.HasSuffix(unknown.Remedy, "?") {
				return nil, part.at.Error(unknown.Cause, unknown.Remedy)
			}
			gap = cmp.Or(gap, &falsify.Gap{Cause: unknown.Cause, Remedy: "Check its spelling, or bring it into a scene or a take."})
		}
	}
	return gap, nil
}

// A nameCheck knows what the bodies that a requirement speaks of can have.
type nameCheck struct {
	project *Project
	kind    string      // that the requirement is about; empty for the trainee's
	take    *scene.Take // may be nil
}

type unknownName struct {
	*diag.Error
	sort xstl.Sort
}

func (c nameCheck) unknownIn(f *xstl.Formula) (unknown []unknownName) {
	known := c.namesOf(nil)
	for _, name := range f.Names() {
		if fault := known.Check(name); fault != nil && name.Sort != xstl.KindName {
			unknown = append(unknown, unknownName{c.ofBelief(name, fault), name.Sort})
		}
	}
	var thresholds xstl.Thresholds
	if comb := c.project.Combs[c.kind]; comb != nil {
		thresholds = comb.Thresholds
	}
	demand, err := f.Demand(thresholds)
	if err != nil { // reading has told of it
		return unknown
	}
	for _, need := range demand.Needs() {
		if fault := c.checkNeed(need, known); fault != nil {
			unknown = append(unknown, unknownName{fault, need.Sort})
		}
	}
	return unknown
}

const factsOnly = "A requirement sees the facts, and not an agent's mind. Speak of what is so, or of what the agent does."

func (c nameCheck) ofBelief(name xstl.Name, fault *diag.Error) *diag.Error {
	for _, comb := range c.project.Combs {
		if comb.Believes(name) {
			return &diag.Error{Cause: fmt.Sprintf("%q is a belief, which no take holds", name.Text), Remedy: factsOnly}
		}
	}
	return fault
}

// checkNeed finds a name that other bodies may have, but not the one of which it is said.
func (c nameCheck) checkNeed(need xstl.Need, known *inventory.Inventory) *diag.Error {
	name := xstl.Name{Sort: need.Sort, Text: need.Text}
	switch need.Sort {
	case xstl.Size, xstl.Heading:
		return nil
	case xstl.Memory:
		return &diag.Error{Cause: fmt.Sprintf("%q is a memory, which no take holds", scene.LastSeen+need.Text), Remedy: factsOnly}
	case xstl.WordName:
		return known.Check(name)
	}
	kinds := c.ownersOf(need)
	if kinds == nil || !known.Has(need.Sort, need.Text) {
		return nil
	}
	fault := c.namesOf(kinds).Check(name)
	if fault != nil {
		fault.Cause = fmt.Sprintf("no body of the kind %q has the %s %q", strings.Join(kinds, `" or "`), need.Sort, need.Text)
	}
	return fault
}

// ownersOf lists the kinds that a need may be of. It is nil for any.
func (c nameCheck) ownersOf(need xstl.Need) (kinds []string) {
	switch {
	case need.Kind != "":
		return []string{need.Kind}
	case need.Own && c.kind != "":
		return []string{c.kind}
	}
	for _, s := range c.project.Scenes {
		id := need.ID
		if need.Own {
			id = s.Trainee
		}
		if role := s.Role(id); role != nil && !slices.Contains(kinds, role.Kind.Name) {
			kinds = append(kinds, role.Kind.Name)
		}
	}
	return kinds
}
