package project

import (
	"fmt"
	"image/color"
	"path"
	"slices"

	"understudy/internal/drawing/render"
	"understudy/internal/project/schema"
	"understudy/internal/project/store"
	"understudy/playback"
	"understudy/playback/falsify"
	"understudy/playback/procedure"
	"understudy/scene"
)

const (
	usualDuration  = 30 // seconds
	usualRoadWidth = 7  // metres
)

// A Scene is a playable scene, with what only a person sees of it.
type Scene struct {
	playback.Scene
	About      string // tells the designer what to do here
	Player     string // id of the body that the designer plays against the agents; empty if the scene names none
	StartsWith string // the trainee's actions that are latched when a person takes the keys
	Background render.Background
	Roads      []render.Road
	StopLines  []render.StopLine
	Colours    map[string]color.RGBA // by id, for the bodies that do not have their kind's
	Dials      []falsify.Dial        // what may vary in verification, beside what usually does
	Procedure  *procedure.Program    // nil if it has none; it is among the directors too

	dressing   *dressing // nil if it has no tiles
	worldHolds declared
	file       string
	lines      []int // where each role stands in the file
}

// A sceneReader reads one scene, and knows what its bodies can name.
type sceneReader struct {
	formulaReader
	scene  *Scene
	ids    []string         // but for scenery
	bodies map[string]*Kind // by those ids
	lanes  map[string]*lane
}

func (l *loader) readScene(file string) error {
	var written schema.Scene
	opened, err := l.open(file, &written)
	if err != nil {
		return err
	}
	s := &Scene{About: written.About, Colours: map[string]color.RGBA{}, file: opened.File}
	s.Name = store.Stem(file)
	r := &sceneReader{formulaReader: formulaReader{reader: opened}, scene: s, bodies: map[string]*Kind{}, lanes: map[string]*lane{}}
	r.read(&written)
	l.project.Scenes = append(l.project.Scenes, s)
	if fault := l.carry(r.File, r.Values); fault != nil {
		return fault
	}
	return r.Err()
}

func (r *sceneReader) read(written *schema.Scene) {
	p, s := r.project, r.scene
	s.Duration = max(playback.Tick, scene.Seconds(written.Duration.Or(usualDuration)))
	s.Variables, s.worldHolds = r.variables(written.Variables, p.variables, p.worldHolds)
	s.Background = r.background(written.Background)
	for _, road := range written.Roads {
		if len(road.Points) < 2 {
			r.At(road).Fail("a road needs at least two points", "Write them as [[0, 0], [100, 0]].")
		}
		s.Roads = append(s.Roads, render.Road{Points: fromAbove(lineOf(road.Points, 0)...), Width: road.Width.Or(usualRoadWidth)})
	}
	ids := r.castIDs(written.Cast)
	if kind := r.bodies[written.Trainee]; kind != nil { // it can be steered
		kind.Mobile = true
	}
	r.routes(written.Routes)
	for i, body := range written.Cast {
		if r.Fault != nil {
			return
		}
		s.Cast = append(s.Cast, r.role(body, ids[i], p.Kind(body.Kind)))
		s.lines = append(s.lines, body.Line)
		if r.At(&body.Colour).Present() {
			s.Colours[ids[i]] = r.colour(&body.Colour)
		}
	}
	r.sideOnScene(written)
	if len(r.stimuli) > 0 {
		r.checkStimuli(p.inventory(nil, s))
	}
	r.trainee(written)
	r.player(written)
	s.Dials = r.dials(written.Vary)
	r.tiles(written.Tiles)
	r.script(r.At(&written.Script))
	r.procedure(r.At(&written.Procedure))
}

// castIDs gives a body without an id its kind's name and a number.
func (r *sceneReader) castIDs(cast []*schema.Body) (ids []string) {
	taken := map[string]bool{}
	for _, body := range cast {
		if body.ID != "" && taken[body.ID] {
			r.At(&body.ID).Fail(fmt.Sprintf("two bodies have the id %q", body.ID), "Give each an id of its own.")
		}
		ids = append(ids, body.ID)
		taken[body.ID] = true
	}
	count := map[string]int{}
	for i, body := range cast {
		kind := r.kindName(&body.Kind)
		for ids[i] == "" {
			count[kind]++
			if id := fmt.Sprintf("%s-%d", kind, count[kind]); !taken[id] {
				ids[i], taken[id] = id, true
			}
		}
		if known := r.project.Kind(kind); known != nil && !known.Scenery {
			r.ids = append(r.ids, ids[i])
			r.bodies[ids[i]] = known
		}
	}
	return ids
}

func (r *sceneReader) trainee(written *schema.Scene) {
	s, trainee := r.scene, r.At(&written.Trainee)
	s.Trainee = trainee.OneOf("body", r.ids)
	role := s.Role(s.Trainee)
	switch {
	case role == nil:
		return
	case role.Ghost != nil:
		trainee.Fail("the trainee has a ghost, so its behaviour would never run", "Make another body the trainee, or remove the ghost.")
	case len(role.Pattern) > 0:
		trainee.Fail("the trainee has a pattern, so its behaviour would never run", "Give it a route in place of the pattern.")
	}
	s.StartsWith = scene.Join(written.StartsWith)
	for _, action := range scene.Split(s.StartsWith) {
		if latching := Latching(role.Kind); !slices.Contains(latching, action) {
			r.At(&written.StartsWith).FailUnknown("latching action", action, latching)
		}
	}
}

func (r *sceneReader) player(written *schema.Scene) {
	r.scene.Player = r.At(&written.Player).OneOf("body", r.ids)
	if kind := r.bodies[r.scene.Player]; kind != nil { // it can be steered
		kind.Mobile = true
	}
}

// Latching lists the actions of a kind that a trainee can start with.
func Latching(kind *playback.Kind) (names []string) {
	for _, action := range kind.Actions {
		if action.Latch {
			names = append(names, action.Name)
		}
	}
	return names
}

// WouldOpenAt reports whether a new scene would come before the first, unless the project names that as its first.
func (p *Project) WouldOpenAt(added string) bool {
	return p.SceneFile(added) < p.SceneFile(p.Scenes[0].Name)
}

// SceneFile is the file of a scene, or the one that a new scene of that name would have.
func (p *Project) SceneFile(name string) string {
	files, _ := p.Folder.List(store.ScenesFolder, ".yaml", ".yml") // the project has opened
	for _, file := range files {
		if store.Stem(file) == name {
			return file
		}
	}
	return path.Join(store.ScenesFolder, name+".yaml")
}
