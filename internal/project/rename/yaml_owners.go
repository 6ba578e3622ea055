package rename

import (
	"path"
	"slices"
	"strings"

	"understudy/condnet/combs"
	"understudy/internal/project"
	"understudy/internal/project/schema"
	"understudy/internal/project/yamlfile"
	"understudy/xstl"
)

// viewpointOf tells whom a key or a value speaks of, by what it stands in.
func (plan *Plan) viewpointOf(written yamlfile.Name, f *file) viewpoint {
	v := viewpoint{scenes: plan.project.Scenes}
	if kind := yamlfile.Within[schema.Kind](written); kind != nil {
		v.me = []string{kind.Name}
		if action := yamlfile.Within[schema.Action](written); action != nil {
			v.it = plan.targetsOf(kind.Name, action.Name)
		}
	} else if r := yamlfile.Within[schema.Requirement](written); r != nil {
		v.scenes = plan.scenesWhere(func(s *project.Scene) bool {
			return (r.Scenes == nil || slices.Contains(r.Scenes, s.Name)) && !slices.Contains(r.Except, s.Name)
		})
		v.me = []string{r.Kind}
		if r.Kind == "" {
			v.me = traineesOf(v.scenes)
		}
	} else if step := yamlfile.Within[schema.Step](written); step != nil {
		v.scenes = plan.scenesWhere(func(s *project.Scene) bool { return hasProcedure(s, f) })
		v.me = kindsWithID(step.As, v.scenes)
		if xstl.Sort(written.Sort) == xstl.ActionName {
			v.me = doersOf(step, yamlfile.Within[schema.Procedure](written), v.scenes)
		}
	} else if yamlfile.Within[schema.Scene](written) != nil {
		v.scenes = plan.scenesWhere(func(s *project.Scene) bool { return s.Name == strings.TrimSuffix(path.Base(f.name), path.Ext(f.name)) })
		v.me, v.anyone = traineesOf(v.scenes), castOf(v.scenes)
		if body := yamlfile.Within[schema.Body](written); body != nil {
			v.me = []string{body.Kind}
		} else if varied := yamlfile.Within[schema.Variation](written); varied != nil {
			v.me = kindsWithID(varied.Body, v.scenes)
		}
	}
	return v
}

func (plan *Plan) scenesWhere(keep func(*project.Scene) bool) []*project.Scene {
	return slices.DeleteFunc(slices.Clone(plan.project.Scenes), func(s *project.Scene) bool { return !keep(s) })
}

func hasProcedure(s *project.Scene, f *file) bool {
	return s.Procedure != nil && project.ProcedureFile(s.Procedure.Procedure().Name) == f.name
}

// castOf lists the kinds in some scenes. It is nil if a director may add others.
func castOf(scenes []*project.Scene) (kinds []string) {
	for _, s := range scenes {
		if len(s.Directors) > 0 {
			return nil
		}
		for _, role := range s.Cast {
			if !slices.Contains(kinds, role.Kind.Name) {
				kinds = append(kinds, role.Kind.Name)
			}
		}
	}
	return kinds
}

// vocabularyOf gives a requirement the phrases of its kind's comb.
func (plan *Plan) vocabularyOf(written yamlfile.Name) (vocabulary xstl.Vocabulary) {
	if r := yamlfile.Within[schema.Requirement](written); r != nil && plan.project.Combs[r.Kind] != nil {
		return plan.project.Combs[r.Kind].Vocabulary
	}
	return vocabulary
}

// targetsOf lists the kind that an action names, and those that its comb aims it at. It is nil for any.
func (plan *Plan) targetsOf(kind, name string) []string {
	action, err := plan.project.Kind(kind).Action(name)
	if err != nil {
		return nil
	}
	kinds := []string{action.Target}
	var aim func(m combs.Mode, bound []string)
	aim = func(m combs.Mode, bound []string) {
		for _, part := range m.Parts {
			aim(part, bound)
		}
		switch {
		case m.Parts != nil || !slices.Contains(m.Actions(), name):
		case m.At.Source == combs.NoSource:
			kinds = append(kinds, bound...)
		case m.At.Source == combs.Literal:
			kinds = append(kinds, kindsWithID(m.At.Value.Word, plan.project.Scenes)...)
		case m.At.Source != combs.There:
			kinds = append(kinds, "")
		}
	}
	if comb := plan.project.Combs[kind]; comb != nil {
		aim(combs.Mode{Parts: comb.Otherwise}, nil)
		for _, tooth := range comb.Teeth {
			var bound []string
			if subject, has := tooth.Subject(); has {
				bound = []string{subject}
			}
			aim(combs.Mode{Parts: tooth.Do}, bound)
		}
	}
	if slices.Contains(kinds, "") {
		return nil
	}
	return kinds
}

// doersOf lists the kinds of the actors who have one of a step's assignments, or may be granted one.
func doersOf(step *schema.Step, procedure *schema.Procedure, scenes []*project.Scene) (kinds []string) {
	assignments := func(has []string) []string {
		all := slices.Clone(has)
		for _, role := range procedure.Roles {
			if slices.Contains(has, role.Name) {
				all = append(all, role.Has...)
			}
		}
		return all
	}
	granted := grantsIn(procedure.Net)
	for _, actor := range procedure.Actors {
		may := assignments(slices.Concat(actor.Has, granted))
		if len(step.By) == 0 || slices.ContainsFunc(assignments(step.By), func(by string) bool { return slices.Contains(may, by) }) {
			kinds = append(kinds, kindsWithID(actor.Name, scenes)...)
		}
	}
	return kinds
}

func grantsIn(net schema.Net) (granted []string) {
	for _, step := range net.Steps {
		for _, effect := range step.Effects {
			granted = append(granted, effect.Grant...)
		}
	}
	for _, subnet := range net.Subnets {
		granted = append(granted, grantsIn(subnet.Net)...)
	}
	return granted
}
