package project

import (
	"fmt"
	"slices"
	"strings"

	"understudy/condnet/combs"
	"understudy/internal/base/diag"
	"understudy/internal/base/prose"
	"understudy/internal/project/store"
	"understudy/playback"
	"understudy/scene"
	"understudy/xstl"
)

// A misfit is something in a comb that does not agree with the project.
type misfit struct {
	*diag.Error
	tooth string // the name of the one that it is in, if any
	word  string // that is at fault
}

// check compares a comb with what the project declares. Kinds, states and events are not declared
// for the real game, so they pass. A fault in a scene has its place already.
func (p *Project) check(kind *Kind, comb *combs.Comb) *misfit {
	known := p.inventory(kind, p.Scenes...)
	teeth := withOtherwise(comb)
	for _, rule := range comb.Rules {
		teeth = append(teeth, rule.AsTooth())
	}
	for _, tooth := range teeth {
		for _, action := range (combs.Mode{Parts: tooth.Do}).Actions() {
			if fault := kind.checkAction(action, tooth.Name, slices.Contains(comb.External, action)); fault != nil {
				return &misfit{fault, tooth.Name, action}
			}
		}
		for _, name := range tooth.Names() {
			fault := known.Check(name)
			if fault == nil || comb.Believes(name) || !name.IsVariable() && name.Sort != xstl.ActionName {
				continue
			}
			if !known.Has(name.Sort, name.Text) && !strings.HasSuffix(fault.Remedy, "?") {
				fault.Remedy = "Check its spelling, or declare it in " + store.ProjectFile + "."
			}
			return &misfit{fault, tooth.Name, name.Text}
		}
	}
	for _, parameter := range comb.Thresholds {
		if parameter.Parameter {
			if fault := p.checkParameter(kind, parameter); fault != nil {
				return &misfit{fault, "", parameter.Name}
			}
		}
	}
	return nil
}

// withOtherwise lists the teeth, and what the comb does otherwise as one more.
func withOtherwise(comb *combs.Comb) []combs.Tooth {
	always, _ := xstl.Parse("true") // it reads
	return append(slices.Clip(comb.Teeth), combs.Tooth{Name: "otherwise", When: always, Do: comb.Otherwise})
}

// Doubts tells of each kind that a comb speaks of and the project lacks: either the real game has it, or it is misspelt.
// It also tells what is passed over.
func (p *Project) Doubts() (doubts []string) {
	if err := p.Folder.ForeignSave(); err != nil {
		doubts = append(doubts, strings.ReplaceAll(err.Error(), "\n  ", ". "))
	}
	for _, kind := range p.Kinds {
		comb := p.Combs[kind.Name]
		if comb == nil {
			continue
		}
		for _, tooth := range withOtherwise(comb) {
			for _, name := range tooth.Names() {
				if other := scene.BareKind(name.Text); name.Sort == xstl.KindName && p.Kind(other) == nil {
					doubts = append(doubts, fmt.Sprintf(`The %s's tooth "%s" speaks of the kind "%s", which the project lacks. %s`,
						kind.Name, tooth.Name, other, prose.Suggest(other, p.kindNames(), "Add that kind to try the tooth.")))
				}
			}
		}
	}
	return slices.Concat(slices.Compact(doubts), p.PassedOver())
}

func (k *Kind) checkAction(name, tooth string, awaited bool) *diag.Error {
	switch action, err := k.Action(name); {
	case err != nil:
		return &diag.Error{Cause: fmt.Sprintf("%q does %q, which is not an action of the kind %q", tooth, name, k.Name),
			Remedy: prose.Suggest(name, sortedKeys(k.Channels()), "Add it to the kind's actions in "+store.ProjectFile+".")}
	case awaited && !action.External:
		return &diag.Error{Cause: fmt.Sprintf("the comb waits for the end of %q, and nothing in the project reports it", name),
			Remedy: `Give that action "external: true" in ` + store.ProjectFile + "."}
	}
	return nil
}

func (p *Project) checkParameter(kind *Kind, parameter xstl.Threshold) *diag.Error {
	name, needs, holds := parameter.Name, parameter.Unit, kind.holds[parameter.Name]
	if needs != HoldsBody && needs != HoldsRoute {
		needs = HoldsNumber
	}
	if holds == "" && needs == HoldsNumber {
		return nil // it has its default
	}
	if holds != needs && (holds != HoldsWord || needs == HoldsNumber) {
		return &diag.Error{Cause: fmt.Sprintf("the parameter %q is a %s, and the kind %q has no such variable to set it", name, needs, kind.Name),
			Remedy: fmt.Sprintf(`Declare it among the kind's variables in %s, as "%s: {holds: %s}".`, store.ProjectFile, name, needs)}
	}
	for _, s := range p.Scenes {
		for i, role := range s.Cast {
			if role.Kind != &kind.Kind || len(role.Pattern) > 0 || needs == HoldsNumber {
				continue
			}
			value, has := role.Vars[name]
			if !has {
				value, has = kind.Variables.Start[name]
			}
			fault := diag.Error{File: s.file, Line: s.lines[i],
				Remedy: fmt.Sprintf(`Give it one, as in "variables: {%s: NAME}", with the name of a %s.`, name, needs)}
			if !has {
				fault.Cause = fmt.Sprintf("%q has no value for %q, a parameter of its behaviour", role.ID, name)
			} else if !s.has(needs, value) {
				fault.Cause = fmt.Sprintf("the parameter %q of %q is %q, and the scene has no such %s", name, role.ID, value, needs)
			}
			if fault.Cause != "" {
				return &fault
			}
		}
	}
	return nil
}

func (s *Scene) has(sort string, name scene.Value) bool {
	if sort == HoldsRoute {
		return slices.ContainsFunc(s.Routes, func(route playback.Route) bool { return route.Name == name.Word })
	}
	role := s.Role(name.Word)
	return role != nil && !role.Kind.Scenery
}
