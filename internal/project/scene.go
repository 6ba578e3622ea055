package project

import (
	"fmt"
	"image/color"
	"slices"

	"github.com/golang/geo/r2"

	"understudy/internal/drawing/render"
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

func (p *Project) readScene(name string, n node) *Scene {
	n.only("format", "about", "duration", "trainee", "starts_with", "variables", "roads", "routes", "cast", "background",
		"vary", "tiles", "script", "procedure")
	s := &Scene{About: n.get("about").text(), Colours: map[string]color.RGBA{}, file: n.doc.file}
	s.Name, s.Duration = name, max(playback.Tick, scene.Seconds(n.get("duration").positive(usualDuration)))
	s.Variables, s.worldHolds = readVariables(n.get("variables"), p.variables, p.worldHolds)
	s.Background = p.readBackground(n.get("background"))
	for _, road := range n.get("roads").atMost(mostRoutes, "roads").items() {
		s.Roads = append(s.Roads, readRoad(road))
	}
	cast := n.need("cast", "[{id: me, kind: car, at: [0, 0]}]").atMost(mostBodies, "bodies").items()
	c := &casting{bodies: map[string]*Kind{}, lanes: map[string]*lane{}, world: s.worldHolds}
	ids := c.readIDs(p, cast)
	c.readRoutes(n.get("routes").atMost(mostRoutes, "routes"), s)
	for i, item := range cast {
		kind := p.Kind(item.get("kind").text())
		if n.doc.fault != nil {
			return s
		}
		s.Cast, s.lines = append(s.Cast, c.readRole(item, ids[i], kind, s)), append(s.lines, item.line())
		if colour := item.get("colour"); colour.present() {
			s.Colours[ids[i]] = colour.colour()
		}
	}
	c.checkStimuli(p, s)
	readTrainee(n, s, c.ids)
	s.Dials = readDials(n.get("vary"), s)
	p.readTiles(n.get("tiles"), s)
	p.readScript(n.get("script"), s)
	p.readProcedure(n.get("procedure"), s)
	return s
}

// readIDs gives a body without an id its kind's name and a number.
func (c *casting) readIDs(p *Project, cast []node) (ids []string) {
	taken := map[string]bool{}
	for _, item := range cast {
		item.only(roleKeys...)
		id := item.get("id").word()
		if id != "" && taken[id] {
			item.get("id").fail(fmt.Sprintf("two bodies have the id %q", id), "Give each an id of its own.")
		}
		ids, taken[id] = append(ids, id), true
	}
	count := map[string]int{}
	for i, item := range cast {
		kind := p.kindName(item.need("kind", "car"))
		for ids[i] == "" {
			count[kind]++
			if id := fmt.Sprintf("%s-%d", kind, count[kind]); !taken[id] {
				ids[i], taken[id] = id, true
			}
		}
		if known := p.Kind(kind); known != nil && !known.Scenery {
			c.ids, c.bodies[ids[i]] = append(c.ids, ids[i]), known
		}
	}
	return ids
}

func readTrainee(n node, s *Scene, ids []string) {
	trainee := n.need("trainee", "me")
	s.Trainee = trainee.oneOf("body", ids)
	role := s.Role(s.Trainee)
	switch {
	case role == nil:
		return
	case len(role.Kind.Actions) == 0:
		trainee.fail(fmt.Sprintf("the trainee is of the kind %q, which has no actions", role.Kind.Name),
			"Give the kind actions in "+projectFile+", or choose another trainee.")
	case len(role.Pattern) > 0:
		trainee.fail("the trainee has a pattern, so its behaviour would never run", "Give it a route in place of the pattern.")
	}
	var latching []string
	for _, action := range role.Kind.Actions {
		if action.Latch {
			latching = append(latching, action.Name)
		}
	}
	first := n.get("starts_with")
	s.StartsWith = scene.Join(first.text())
	for _, action := range scene.Split(s.StartsWith) {
		if !slices.Contains(latching, action) {
			first.failUnknown("latching action", action, latching)
		}
	}
}

func readRoad(n node) render.Road {
	n.only("points", "width")
	road := render.Road{Width: n.get("width").positive(usualRoadWidth)}
	for _, item := range n.need("points", "[[0, 0], [100, 0]]").items() {
		point := item.point(0)
		road.Points = append(road.Points, r2.Point{X: point.X, Y: point.Y})
	}
	if len(road.Points) < 2 {
		n.fail("a road needs at least two points", "Write them as [[0, 0], [100, 0]].")
	}
	return road
}
