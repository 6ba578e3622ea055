package bench

import (
	"fmt"
	"slices"

	"understudy/playback"
	"understudy/scene"
)

const (
	pathSlack    = 0.2 // metres by which a route may differ from the path that was driven
	shortestPath = 1   // metres
)

// A drivenPath is where the trainee of a take went.
type drivenPath struct {
	label   string
	points  []point
	heading float64
}

func (b *Bench) takesOfScene() (found []*scene.Take, err error) {
	for _, kind := range b.project.Kinds {
		if len(kind.Actions) == 0 {
			continue
		}
		takes, err := b.project.Takes(kind.Name, nil)
		if err != nil {
			return nil, err
		}
		found = append(found, slices.DeleteFunc(takes, func(take *scene.Take) bool { return take.Notes["scene"] != b.scene.Name })...)
	}
	return found, nil
}

// offerDrivenPaths lists in the form the takes of this scene in which the trainee went somewhere.
func (b *Bench) offerDrivenPaths() error {
	takes, err := b.takesOfScene()
	if err != nil {
		return err
	}
	var paths []drivenPath
	for i, take := range takes {
		id, err := take.Trainee("")
		if err != nil {
			return err
		}
		path, length := pathOf(take, id)
		if length >= shortestPath {
			path.label = fmt.Sprintf("Take %d: %.0f m in %.0f s", i+1, length, take.Duration().Seconds())
			paths = append(paths, path)
		}
	}
	if paths == nil {
		return Refuse("Record one on the Teach page and keep it, and then come back.",
			"the scene %q has no take in which the trainee moves", b.scene.Name)
	}
	b.chosen.paths = paths
	b.revision++
	return nil
}

func pathOf(take *scene.Take, id string) (path drivenPath, length float64) {
	for i := range take.Frames {
		body := take.Frames[i].Body(id)
		if body == nil {
			continue
		}
		if path.points == nil {
			path.heading = body.Heading
		} else {
			length += distance(path.points[len(path.points)-1], flat(body.Position))
		}
		path.points = append(path.points, flat(body.Position))
	}
	path.points = simplified(path.points, pathSlack)
	return path, length
}

func (b *Bench) drivenForm(role *playback.Role) Form {
	fields := []Field{note("Choose a take. " + cited(role.ID) + " will start where its trainee did, and follow the same path.")}
	entry := b.entry(role.ID)
	for _, path := range b.chosen.paths {
		fields = append(fields, buttons(button{path.label, func() error {
			return b.setRoute(role, pairs(path.points[1:]),
				all(entry.get("at").set(entry.get("at").movedTo(path.points[0])), entry.get("heading").set(tidy(path.heading))))
		}}))
	}
	return Form{Title: "Route from a take", Sections: []Section{{Fields: append(fields, buttons(button{"Cancel", func() error {
		b.chooseBodies(role.ID)
		return nil
	}}))}}}
}
