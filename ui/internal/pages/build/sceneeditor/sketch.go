package sceneeditor

import (
	"image/color"
	"maps"
	"slices"

	"github.com/golang/geo/r3"

	"understudy/internal/drawing/render"
	"understudy/internal/project/explain"
	"understudy/playback"
	"understudy/scene"
)

var (
	routeColour   = color.RGBA{R: 0x1f, G: 0x6b, B: 0xe0, A: 0xff}
	patternColour = color.RGBA{R: 0xe8, G: 0x76, B: 0x0c, A: 0xff}
	sharedColour  = color.RGBA{R: 0xb0, G: 0x6c, B: 0xf0, A: 0xff}
	turnColour    = color.RGBA{R: 0x1a, G: 0x9c, B: 0x50, A: 0xff}
	lesserColour  = color.RGBA{R: 0x87, G: 0x92, B: 0xa2, A: 0xff}
)

// A sketch is a picture of the scene as it would be if the gesture ended now.
type sketch struct {
	*render.Snapshot
	editor *Editor
	rings  [3]float64
	note   string // beside the pointer
}

func lifted(p point) r3.Vector { return r3.Vector{X: p.X, Y: p.Y} }

func (s *sketch) line(points []point, style render.Line) {
	for _, p := range points {
		style.Points = append(style.Points, lifted(p))
	}
	if len(points) > 1 {
		s.Marks.Lines = append(s.Marks.Lines, style)
	}
}

// add replaces the body with the same id. One with no id is new.
func (s *sketch) add(body scene.Body) {
	if i := slices.IndexFunc(s.Bodies, func(other scene.Body) bool { return other.ID == body.ID }); i >= 0 {
		s.Bodies[i] = body
		return
	}
	body.ID = "+" + written(float64(len(s.Bodies))) // which no file can have
	s.Bodies, s.Marks.Selected = append(s.Bodies, body), append(s.Marks.Selected, body.ID)
}

// Decorate makes a picture show the start of the scene, with its lines, the selection and the gesture under way.
func (e *Editor) Decorate(picture *render.Snapshot) {
	e.catchUp()
	s := &sketch{Snapshot: picture, editor: e}
	s.Bodies, s.Overlay = nil, render.Overlay{Arcs: true, Labels: map[string]string{e.scene.Trainee: "trainee"}}
	for i := range e.scene.Cast {
		s.Bodies = append(s.Bodies, bodyOf(&e.scene.Cast[i]))
	}
	s.Roads = slices.Clone(e.scene.Roads)
	s.Marks = render.Marks{Grid: float64(e.grid), Selected: slices.Clone(e.chosen.bodies)}
	s.dressFixtures()
	s.showPlayer()
	s.showLines()
	if ringed := e.ringed(); ringed != nil {
		s.Overlay.Agent, s.rings = ringed.role.ID, e.behaviour(ringed.entry.Kind).rings()
	}
	switch {
	case e.drag != nil && e.drag.moved:
		e.drag.preview(e.pointer, s)
	case e.tool == Select:
		s.showHandles()
	default:
		s.showTool()
	}
	s.Overlay.Near, s.Overlay.Medium, s.Overlay.Far = s.rings[0], s.rings[1], s.rings[2]
	s.showSenses()
	if s.note != "" {
		s.Marks.Notes = append(s.Marks.Notes, render.Note{At: lifted(e.pointer.At), Text: s.note})
	}
	if e.project.IsSideOn() {
		s.standUp()
	}
}

// dressFixtures gives looks to the kinds that a tool is about to add.
func (s *sketch) dressFixtures() {
	looks := map[string]render.Look{}
	for _, f := range []fixture{wall, zone, area, crossing, platform} {
		colour, _ := render.ParseColour(f.colour)
		looks[f.name] = render.Look{Shape: f.shape, Colour: colour}
	}
	maps.Copy(looks, s.Looks)
	s.Looks = looks
}

func (s *sketch) showLines() {
	e := s.editor
	width := func(chosen bool) float64 {
		if chosen {
			return 3
		}
		return 1.5
	}
	for _, route := range e.scene.Routes {
		chosen := route.Name == e.chosen.route || e.only() != nil && slices.Contains(e.only().role.Routes, route.Name)
		s.line(flatAll(route.Points), render.Line{Colour: sharedColour, Width: width(chosen), Arrows: true})
	}
	for i := range e.scene.Cast {
		role := &e.scene.Cast[i]
		course, style := journey(role)
		style.Width = width(slices.Contains(e.chosen.bodies, role.ID))
		s.line(course, style)
	}
	if e.chosen.road > 0 {
		s.line(e.selectedLine().course(), render.Line{Width: 3})
	}
}

// journey is a body's own route, its pattern or its ghost's run.
func journey(role *playback.Role) ([]point, render.Line) {
	if role.Ghost != nil {
		return trail(role), render.Line{Colour: patternColour}
	}
	course := append([]point{flat(role.Position)}, flatAll(role.Route)...)
	style := render.Line{Colour: routeColour, Arrows: true}
	for _, move := range role.Pattern {
		if move.To != nil {
			course, style.Colour, style.Dashed = append(course, flat(*move.To)), patternColour, true
		}
	}
	if role.Loop && len(course) > 2 {
		course = append(course, course[1])
	}
	return course, style
}

func (s *sketch) showHandles() {
	e := s.editor
	if e.pointer.Scale == 0 {
		return
	}
	var hot *handle
	if e.hovering {
		hot = e.handleAt(e.pointer)
	}
	for _, h := range e.handles(e.pointer.Scale) {
		if hot != nil && hot.at == h.at {
			h.look.Hot, s.note = true, h.help
		}
		h.look.At = lifted(h.at)
		s.Marks.Handles = append(s.Marks.Handles, h.look)
	}
	if !e.hovering || hot != nil {
		return
	}
	if id := e.bodyAt(e.pointer); id != "" && id != e.scene.Trainee && !slices.Contains(e.chosen.bodies, id) {
		s.Overlay.Labels[id] = id
	} else if i := e.ringed().ringAt(e.pointer); id == "" && i >= 0 {
		s.Marks.Handles = append(s.Marks.Handles, render.Handle{At: lifted(e.pointer.At), Hot: true})
		s.note = "Drag to change " + ringNames[i]
	}
}

func (s *sketch) showTool() {
	e := s.editor
	p, course := e.pointer, e.pen.wholeStroke()
	if e.hovering {
		switch e.tool {
		case Place:
			s.add(ghost(e.chosen.kind, e.pen.placeFor(p), 0, e.project.Kind(e.chosen.kind).Size))
		case Crossing:
			s.add(e.pen.crossingAt(p))
		default:
			course = append(course, e.pen.nextPoint(p))
			if len(course) > 1 {
				s.note = written(tidy(distance(course[len(course)-2], e.pen.nextPoint(p)))) + " m"
			}
		}
	}
	style := render.Line{Width: 3, Arrows: e.tool != Road && e.tool != Wall}
	switch e.tool {
	case Road:
		if len(course) > 1 {
			s.Roads = append(s.Roads, render.Road{Points: course, Width: roadWidth})
		}
	case Wall:
		for _, body := range e.pen.walls(course) {
			s.add(body)
		}
	case DrawPattern:
		style.Colour, style.Dashed = patternColour, true
	case SharedRoute:
		style.Colour = sharedColour
	}
	s.line(course, style)
	for _, at := range course {
		s.Marks.Handles = append(s.Marks.Handles, render.Handle{At: lifted(at), Colour: style.Colour})
	}
}

// showSenses shows those of the selected agent or, while a kind's are open, of the first of that kind.
func (s *sketch) showSenses() {
	e := s.editor
	agent := e.ringed()
	first := slices.IndexFunc(e.scene.Cast, func(role playback.Role) bool { return role.Kind.Name == e.chosen.kind })
	if first >= 0 && e.opened == sensesKey {
		agent = e.body(e.scene.Cast[first].ID)
	}
	if agent != nil {
		s.Overlay.Agent = agent.role.ID
		explain.Mind(e.project, s.Snapshot, e.behaviour(agent.entry.Kind).comb.Senses, nil)
	}
}

func (s *sketch) previewShift(by point) {
	for _, member := range s.editor.group().members {
		s.add(member.shifted(by))
		course, style := journey(member.role)
		s.line(shiftedAll(course, by), style)
	}
}

func (s *sketch) previewLine(course []point) {
	if road := s.editor.chosen.road; road > 0 {
		s.Roads[road-1].Points = course
	}
	s.line(course, render.Line{Width: 3, Dashed: true})
}
