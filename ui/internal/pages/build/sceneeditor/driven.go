package sceneeditor

import (
	"fmt"

	"understudy/internal/project/schema"
	"understudy/scene"
	"understudy/ui/internal/widgets/form"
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

// offerDrivenPaths lists in the form the takes of this scene in which the trainee went somewhere.
func (b *body) offerDrivenPaths() error {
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
		path, length := drivenIn(take, id)
		if length >= shortestPath {
			path.label = fmt.Sprintf("Take %d: %.0f m in %.0f s", i+1, length, take.Duration().Seconds())
			paths = append(paths, path)
		}
	}
	if paths == nil {
		return form.Refuse("Record one on the Teach page and keep it, and then come back.",
			"the scene %q has no take in which the trainee moves", b.scene.Name)
	}
	b.chosen.paths = paths
	b.revision++
	return nil
}

func drivenIn(take *scene.Take, id string) (path drivenPath, length float64) {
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

func (b *body) drivenForm() form.Form {
	fields := []form.Field{form.Note("Choose a take. " + form.Quote(b.role.ID) +
		" will start where its trainee did, and follow the same path.")}
	for _, path := range b.chosen.paths {
		fields = append(fields, form.Button(path.label, func() error {
			b.stand()
			b.entry.At, b.entry.Heading = movedTo(b.entry.At, path.points[0]), schema.NumberOf(tidy(path.heading))
			return b.setRoute(pointsOf(path.points[1:]))
		}))
	}
	fields = append(fields, form.Switch("Cancel", func() { b.choose(bodies(b.role.ID)) }))
	return form.Form{Title: "Route from a take", Sections: []form.Section{form.Group("", fields...)}}
}
