package sceneeditor

import (
	"cmp"
	"slices"

	"understudy/condnet/combs"
	"understudy/internal/project"
	"understudy/internal/project/editing"
	"understudy/internal/project/schema"
	"understudy/scene"
)

// A workingCopy is the project, with project.yaml and the selected scene's file as values to change.
// The project has the meaning of its files. Editing needs their wording too.
type workingCopy struct {
	project  *project.Project
	source   *project.Scene
	scene    *project.Scene // the same or, if that is side-on, a copy that is laid down
	settings *schema.Project
	written  *schema.Scene
	puts     []step // that write the changes to those two
}

// A step is part of an edit.
type step func(*editing.Draft) error

func newWorkingCopy(p *project.Project, s *project.Scene) workingCopy {
	settings, _ := editing.OpenSettings(p) // the project has opened, so its files can be read
	written, _ := editing.OpenScene(p, s.Name)
	w := workingCopy{p, s, s, settings.Value, written.Value, []step{settings.Put, written.Put}}
	if p.IsSideOn() {
		w.scene = laidDown(s, w.written)
	}
	return w
}

func (w *workingCopy) kindNames() []string { return schema.Names(w.settings.Kinds) }

func (w *workingCopy) routeNames() []string { return schema.Names(w.written.Routes) }

func (w *workingCopy) sceneNames() (names []string) {
	for _, s := range w.project.Scenes {
		names = append(names, s.Name)
	}
	return names
}

func (w *workingCopy) bodyIDs() (ids []string) {
	for _, role := range w.scene.Cast {
		ids = append(ids, role.ID)
	}
	return ids
}

// perceivedIDs leaves out scenery, which nothing can name.
func (w *workingCopy) perceivedIDs() []string {
	return slices.DeleteFunc(w.bodyIDs(), func(id string) bool { return w.scene.Role(id).Kind.Scenery })
}

func (w *workingCopy) routePoints(name string) []point {
	for _, route := range w.scene.Routes {
		if route.Name == name {
			return flatAll(route.Points)
		}
	}
	return nil
}

// pinIDs writes out the ids that some kinds' bodies have only by their order in the file, before that order changes.
func (w *workingCopy) pinIDs(kinds ...string) {
	for i, role := range w.scene.Cast {
		if !role.Kind.Scenery && slices.Contains(kinds, role.Kind.Name) {
			w.written.Cast[i].ID = role.ID
		}
	}
}

// neededValues gives a new body something for each parameter that its behaviour cannot do without.
func (w *workingCopy) neededValues(kind, id string) (values []*schema.Value) {
	for _, parameter := range cmp.Or(w.project.Combs[kind], &combs.Comb{}).Thresholds {
		switch {
		case parameter.Unit == "body":
			schema.Entry(&values, parameter.Name).Start = schema.Literal(id)
		case parameter.Unit == "route" && len(w.scene.Routes) > 0:
			schema.Entry(&values, parameter.Name).Start = schema.Literal(w.scene.Routes[0].Name)
		}
	}
	return values
}

// replaceValues changes the starting values that name a "body" or a "route".
func (w *workingCopy) replaceValues(sort, from, to string) {
	for _, b := range w.written.Cast {
		for _, value := range b.Variables {
			if slices.Contains(w.project.Kind(b.Kind).VariablesHolding(sort), value.Name) && string(value.Start) == from {
				value.Start = schema.Literal(to)
			}
		}
	}
}

func replace(from, to string, mentions ...*string) {
	for _, mention := range mentions {
		if *mention == from {
			*mention = to
		}
	}
}

func without[T comparable](list []T, item T) []T {
	return slices.DeleteFunc(slices.Clone(list), func(other T) bool { return other == item })
}

func (w *workingCopy) takesOfScene() (found []*scene.Take, err error) {
	for _, kind := range w.project.Kinds {
		if !kind.IsAgent() {
			continue
		}
		takes, err := w.project.Takes.Of(kind.Name, nil)
		if err != nil {
			return nil, err
		}
		found = append(found, slices.DeleteFunc(takes, func(take *scene.Take) bool { return take.Notes["scene"] != w.scene.Name })...)
	}
	return found, nil
}
