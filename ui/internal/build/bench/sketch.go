package bench

import (
	"image/color"
	"slices"

	"github.com/golang/geo/r3"

	"understudy/internal/drawing/render"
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
	rings [3]float64
	note  string // beside the pointer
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
func (b *Bench) Decorate(picture *render.Snapshot) {
	b.catchUp()
	s := &sketch{Snapshot: picture}
	s.Bodies, s.Overlay = nil, render.Overlay{Labels: map[string]string{b.scene.Trainee: "trainee"}}
	for i := range b.scene.Cast {
		s.Bodies = append(s.Bodies, bodyOf(&b.scene.Cast[i]))
	}
	s.Roads = slices.Clone(b.scene.Roads)
	s.Marks = render.Marks{Grid: b.snap, Selected: slices.Clone(b.chosen.bodies)}
	b.dressFixtures(s)
	b.sketchLines(s)
	if role := b.ringed(); role != nil {
		s.Overlay.Agent, s.rings = role.ID, b.rings(role.Kind.Name)
	}
	switch {
	case b.drag != nil && b.drag.moved:
		b.drag.preview(b.pointer, s)
	case b.tool == Select:
		b.sketchHandles(s)
	default:
		b.sketchTool(s)
	}
	s.Overlay.Near, s.Overlay.Medium, s.Overlay.Far = s.rings[0], s.rings[1], s.rings[2]
	b.sketchSenses(s)
	if s.note != "" {
		s.Marks.Notes = append(s.Marks.Notes, render.Note{At: lifted(b.pointer.At), Text: s.note})
	}
}

// dressFixtures gives looks to the kinds that a tool is about to add.
func (b *Bench) dressFixtures(s *sketch) {
	looks := map[string]render.Look{}
	for _, f := range []fixture{wall, zone, area, crossing} {
		colour, _ := render.ParseColour(f.colour)
		looks[f.name] = render.Look{Shape: f.shape, Colour: colour}
	}
	for kind, look := range s.Looks {
		looks[kind] = look
	}
	s.Looks = looks
}

func (b *Bench) sketchLines(s *sketch) {
	width := func(chosen bool) float64 {
		if chosen {
			return 3
		}
		return 1.5
	}
	for _, route := range b.scene.Routes {
		chosen := route.Name == b.chosen.route || b.only() != nil && slices.Contains(b.only().Routes, route.Name)
		s.line(flatAll(route.Points), render.Line{Colour: sharedColour, Width: width(chosen), Arrows: true})
	}
	for i := range b.scene.Cast {
		role := &b.scene.Cast[i]
		course, style := journey(role)
		style.Width = width(slices.Contains(b.chosen.bodies, role.ID))
		s.line(course, style)
	}
	if b.chosen.road > 0 {
		s.line(b.selectedLine().course(), render.Line{Width: 3})
	}
}

// journey is a body's own route or pattern.
func journey(role *playback.Role) ([]point, render.Line) {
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

func (b *Bench) sketchHandles(s *sketch) {
	if b.pointer.Scale == 0 {
		return
	}
	var hot *handle
	if b.hovering {
		hot = b.handleAt(b.pointer)
	}
	for _, h := range b.handles(b.pointer.Scale) {
		if hot != nil && hot.at == h.at {
			h.look.Hot, s.note = true, h.help
		}
		h.look.At = lifted(h.at)
		s.Marks.Handles = append(s.Marks.Handles, h.look)
	}
	if !b.hovering || hot != nil {
		return
	}
	if id := b.bodyAt(b.pointer); id != "" && id != b.scene.Trainee && !slices.Contains(b.chosen.bodies, id) {
		s.Overlay.Labels[id] = id
	} else if i := b.ringAt(b.pointer); id == "" && i >= 0 {
		s.Marks.Handles = append(s.Marks.Handles, render.Handle{At: lifted(b.pointer.At), Hot: true})
		s.note = "Drag to change " + ringNames[i]
	}
}

func (b *Bench) sketchTool(s *sketch) {
	p, course := b.pointer, b.wholeStroke()
	if b.hovering {
		switch b.tool {
		case Place:
			s.add(ghost(b.placing, b.snapped(p), 0, b.project.Kind(b.placing).Size))
		case Crossing:
			s.add(b.crossingAt(p))
		default:
			if course = append(course, b.nextPoint(p)); len(course) > 1 {
				s.note = written(tidy(distance(course[len(course)-2], b.nextPoint(p)))) + " m"
			}
		}
	}
	style := render.Line{Width: 3, Arrows: b.tool != Road && b.tool != Wall}
	switch b.tool {
	case Road:
		if len(course) > 1 {
			s.Roads = append(s.Roads, render.Road{Points: course, Width: roadWidth})
		}
	case Wall:
		for _, body := range b.walls(course) {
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

func (b *Bench) previewShift(by point, s *sketch) {
	for _, id := range b.chosen.bodies {
		role := b.scene.Role(id)
		s.add(b.shiftedBody(role, by))
		course, style := journey(role)
		for i := range course {
			course[i] = course[i].Add(by)
		}
		s.line(course, style)
	}
}

func (b *Bench) previewLine(course []point, s *sketch) {
	if b.chosen.road > 0 {
		s.Roads[b.chosen.road-1].Points = course
	}
	s.line(course, render.Line{Width: 3, Dashed: true})
}
