package sceneeditor

import (
	"math"
	"slices"

	"github.com/golang/geo/r2"
	"github.com/golang/geo/r3"

	"understudy/internal/project/schema"
	"understudy/scene"
	"understudy/ui/internal/widgets/form"
)

const (
	roadWidth    = 7   // metres
	walkingSpeed = 1.4 // m/s
)

// A fixture is what one of the tools lays. Its kind joins the project when it is first needed.
type fixture struct {
	name, shape, colour string
	size                r3.Vector
	scenery             bool
}

var (
	wall     = fixture{"wall", "box", "#9aa3ad", r3.Vector{X: 4, Y: 0.3, Z: 2.5}, false}
	zone     = fixture{"zone", "zone", "#6fb7d4", r3.Vector{X: 6, Y: 6}, false}
	area     = fixture{scene.AreaKind, "zone", "#5b8def", r3.Vector{X: 6, Y: 6}, false}
	crossing = fixture{"crossing", "zebra", "white", r3.Vector{X: 4, Y: roadWidth}, false}
	platform = fixture{"platform", "box", "#8a6a4f", r3.Vector{X: 5, Y: 2, Z: 0.5}, true}
)

// A pen adds things to the scene, with any tool but Select.
type pen struct {
	editor *Editor
	clicks []point // of a line that is being drawn
}

func (n *pen) fixtureSize(f fixture) r3.Vector {
	if kind := n.editor.project.Kind(f.name); kind != nil {
		return kind.Size
	}
	return f.size
}

func ghost(kind string, at point, heading float64, size r3.Vector) scene.Body {
	return scene.Body{Kind: kind, Position: r3.Vector{X: at.X, Y: at.Y, Z: size.Z / 2}, Heading: heading, Size: size}
}

// placeFor is where a body of the chosen kind would be put.
func (n *pen) placeFor(p Pointer) point {
	e := n.editor
	return e.footing(&e.project.Kind(e.chosen.kind).Kind, e.grid.point(p))
}

// facing is the nearest heading that the scene allows.
func (n *pen) facing(heading float64) float64 {
	if n.editor.project.IsSideOn() {
		return leftOrRight(heading)
	}
	return heading
}

// placeDrag puts a body where the button goes down, facing where it comes up.
func (n *pen) placeDrag(from Pointer) *drag {
	e := n.editor
	kind, at := e.chosen.kind, n.placeFor(from)
	heading := func(to Pointer) float64 { return n.facing(e.grid.heading(to.At.Sub(from.At), to)) }
	return &drag{
		preview: func(to Pointer, s *sketch) { s.add(ghost(kind, at, heading(to), e.project.Kind(kind).Size)) },
		release: func(to Pointer) error {
			id := form.Numbered(kind, e.bodyIDs())
			e.written.Cast = append(e.written.Cast,
				&schema.Body{ID: id, Kind: kind, At: pointOf(at), Heading: schema.UnlessZero(heading(to)), Variables: e.neededValues(kind, id)})
			if to.Add {
				return e.commit("Place " + id)
			}
			return e.commitAndChoose(bodies(id), "Place "+id)
		}}
}

// declare adds a fixture's kind if the project lacks it, and returns its name.
func (n *pen) declare(f fixture) string {
	if e := n.editor; e.project.Kind(f.name) == nil {
		kind := schema.Entry(&e.settings.Kinds, f.name)
		kind.Shape, kind.Colour, kind.Size, kind.Scenery = f.shape, f.colour, sizeOf(f.size), f.scenery
	}
	return f.name
}

func (n *pen) lay(f fixture, laid ...scene.Body) error {
	e := n.editor
	n.declare(f)
	var ids []string
	for _, body := range laid {
		id := form.Numbered(f.name, append(e.bodyIDs(), ids...))
		ids = append(ids, id)
		e.written.Cast = append(e.written.Cast,
			&schema.Body{ID: id, Kind: f.name, At: pointOf(flat(body.Position)), Heading: schema.UnlessZero(body.Heading), Size: sizeOf(body.Size)})
	}
	return e.commitAndChoose(bodies(ids...), "Add "+f.name)
}

// crossingAt lies across the road under the pointer, if there is one.
func (n *pen) crossingAt(p Pointer) scene.Body {
	body, nearest := ghost(crossing.name, n.editor.grid.point(p), 0, n.fixtureSize(crossing)), math.Inf(1)
	for _, road := range n.editor.scene.Roads {
		if on := footOn(road.Points, n.editor.grid.point(p)); on.away < min(nearest, road.Width) {
			body.Size.Y, nearest = road.Width, on.away
			body = ghost(crossing.name, on.at, headingOf(on.direction), body.Size)
		}
	}
	return body
}

// zoneDrag spans a rectangle. A click lays one of the usual size.
func (n *pen) zoneDrag(from Pointer) *drag {
	laid := map[Tool]fixture{Zone: zone, Area: area, Platform: platform}[n.editor.tool]
	spanned := func(to Pointer) scene.Body {
		corners, size := r2.RectFromPoints(n.editor.grid.point(from), n.editor.grid.point(to)), n.fixtureSize(laid)
		if n.editor.project.IsSideOn() {
			return spanProfile(ghost(laid.name, point{}, 0, size), corners)
		}
		if sides := corners.Size(); sides.X > 0 && sides.Y > 0 {
			size.X, size.Y = sides.X, sides.Y
		}
		return ghost(laid.name, corners.Center(), 0, size)
	}
	return &drag{
		preview: func(to Pointer, s *sketch) {
			s.add(spanned(to))
			s.note = n.editor.measures(spanned(to))
		},
		release: func(to Pointer) error { return n.lay(laid, spanned(to)) }}
}

func (n *pen) walls(course []point) (bodies []scene.Body) {
	for i := 1; i < len(course); i++ {
		size, leg := n.fixtureSize(wall), course[i].Sub(course[i-1])
		size.X = leg.Norm() + size.Y // to close the corners
		bodies = append(bodies, ghost(wall.name, midway(course[i-1], course[i]), headingOf(leg), size))
	}
	return bodies
}

// continued is the selected body's own line if the tool draws that sort, or else just its place.
func (n *pen) continued() []point {
	tool := n.editor.tool
	if tool != DrawRoute && tool != DrawPattern {
		return nil
	}
	l := n.editor.only().line()
	if l.isPattern() != (tool == DrawPattern) {
		return l.course()[:1]
	}
	return l.course()
}

// wholeStroke begins where the line that it continues ends.
func (n *pen) wholeStroke() []point {
	before := n.continued()
	return slices.Concat(before[max(0, len(before)-1):], n.clicks)
}

// nextPoint is level with the last one if it nearly is, so that a line which is meant to be straight is.
func (n *pen) nextPoint(p Pointer) point {
	course := n.wholeStroke()
	if len(course) == 0 {
		return n.editor.grid.point(p)
	}
	last := course[len(course)-1]
	next := n.editor.grid.nudged(last, p.At.Sub(last), p)
	if n.editor.tool == DrawPattern {
		return n.editor.footing(n.editor.only().role.Kind, next)
	}
	return next
}

// extendStroke ends the line at a second click on its last point, and so at a double click.
func (n *pen) extendStroke(p Pointer) error {
	if course := n.wholeStroke(); len(course) > 0 {
		if last := course[len(course)-1]; p.touches(last) || n.nextPoint(p) == last {
			if len(n.clicks) == 0 || len(course) < 2 {
				return nil
			}
			return n.finish()
		}
	}
	n.clicks = append(n.clicks, n.nextPoint(p))
	n.editor.revision++
	return nil
}

// finish adds the line that has been drawn, if it has a length.
func (n *pen) finish() error {
	e := n.editor
	if !n.canFinish() {
		return nil
	}
	switch e.tool {
	case Road:
		e.written.Roads = append(e.written.Roads, &schema.Road{Points: pointsOf(n.clicks), Width: schema.NumberOf(roadWidth)})
		return e.commitAndChoose(selection{road: len(e.written.Roads)}, "Add road")
	case Wall:
		return n.lay(wall, n.walls(n.clicks)...)
	case SharedRoute:
		name := form.Numbered("route", e.routeNames())
		schema.Entry(&e.written.Routes, name).Points = pointsOf(n.clicks)
		return e.commitAndChoose(selection{route: name}, "Add "+name)
	}
	b := e.only()
	b.stand()
	if len(n.continued()) == 1 { // it faces along the first leg that is drawn for it
		b.entry.Heading = schema.UnlessZero(n.facing(headingOf(n.clicks[0].Sub(flat(b.role.Position)))))
	}
	if e.tool == DrawRoute {
		return b.setRoute(slices.Concat(b.entry.Route, pointsOf(n.clicks)))
	}
	return b.extendPattern(n.clicks)
}

func (n *pen) canFinish() bool { return n.editor.tool.draws() && len(n.wholeStroke()) > 1 }
