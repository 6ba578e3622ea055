package sceneeditor

import (
	"slices"

	"github.com/golang/geo/r2"

	"understudy/internal/drawing/render"
)

// Distances on the screen, in pixels.
const (
	reach    = render.Reach
	slightly = 4 // less movement is a click, and not a drag
)

// A Pointer is where the mouse is.
type Pointer struct {
	At    r2.Point // on the ground
	Body  string   // the id of the one under it, if any
	Scale float64  // metres a pixel
	Add   bool     // it adds to the selection, or keeps the tool
	Free  bool     // it does not snap
}

func (p Pointer) touches(at point) bool { return distance(p.At, at) <= reach*p.Scale }

// A drag is a gesture under way.
type drag struct {
	from    Pointer
	moved   bool
	preview func(Pointer, *sketch)
	release func(Pointer) error
	click   func() // if it never moves
}

// Hover follows a pointer whose button is up.
func (e *Editor) Hover(p Pointer) { e.pointer, e.hovering = p, true }

// Leave is for when the pointer is no longer over the ground.
func (e *Editor) Leave() { e.hovering = false }

// Down begins a gesture.
func (e *Editor) Down(p Pointer) error {
	e.catchUp()
	e.Hover(p)
	e.drag = nil
	switch e.tool {
	case Select:
		e.drag = e.grab(p)
	case Place:
		e.drag = e.pen.placeDrag(p)
	case Zone, Area, Platform:
		e.drag = e.pen.zoneDrag(p)
	case Crossing:
		return e.pen.lay(crossing, e.pen.crossingAt(p))
	default:
		return e.pen.extendStroke(p)
	}
	e.drag.from = p
	return nil
}

// Drag goes on with it.
func (e *Editor) Drag(p Pointer) {
	e.Hover(p)
	if d := e.drag; d != nil && distance(p.At, d.from.At) > slightly*d.from.Scale {
		d.moved = true
	}
}

// Up ends it.
func (e *Editor) Up(p Pointer) error {
	e.catchUp()
	e.Drag(p)
	d := e.drag
	e.drag = nil
	switch {
	case d == nil:
	case d.moved || d.click == nil:
		if !d.moved {
			p.At = d.from.At
		}
		return d.release(p)
	default:
		d.click()
	}
	return nil
}

// grab takes hold of the first of these: a handle, a body, a ring, a line, the ground.
func (e *Editor) grab(p Pointer) *drag {
	if h := e.handleAt(p); h != nil && !p.Add {
		return h.grab(p)
	}
	if id := e.bodyAt(p); id != "" {
		return e.grabBody(id, p)
	}
	if i := e.ringed().ringAt(p); i >= 0 {
		return e.ringed().ringDrag(i)
	}
	under := e.lineAt(p)
	if (under.road > 0 || under.route != "") && under.road == e.chosen.road && under.route == e.chosen.route {
		return e.selectedLine().grab(p)
	}
	return e.marquee(p, under)
}

// bodyAt lets a body that is only a few pixels wide be taken from beside it, even if it stands on a larger one.
func (e *Editor) bodyAt(p Pointer) string {
	found, nearest := p.Body, reach*p.Scale
	for i := range e.scene.Cast {
		body := bodyOf(&e.scene.Cast[i])
		small := min(body.Size.X, body.Size.Y) < reach*p.Scale
		if gap := e.gapTo(body, p.At); gap < nearest && (small || p.Body == "") {
			found, nearest = body.ID, gap
		}
	}
	if e.scene.Role(found) == nil {
		return ""
	}
	return found
}

func (e *Editor) grabBody(id string, p Pointer) *drag {
	held, click := slices.Contains(e.chosen.bodies, id), func() {}
	switch {
	case held && p.Add:
		click = func() { e.choose(bodies(without(e.chosen.bodies, id)...)) }
	case held:
		click = func() { e.choose(bodies(id)) }
	case p.Add:
		e.choose(bodies(append(e.chosen.bodies, id)...))
	default:
		e.choose(bodies(id))
	}
	// Each axis snaps only once it has moved, so a car that is dragged along its lane stays in it.
	start := flat(e.scene.Role(id).Position)
	kind := e.scene.Role(id).Kind
	shift := func(to Pointer) point { return e.footing(kind, e.grid.nudged(start, to.At.Sub(p.At), to)).Sub(start) }
	return &drag{click: click,
		preview: func(to Pointer, s *sketch) { s.previewShift(shift(to)) },
		release: func(to Pointer) error { return e.group().moveBy(shift(to)) }}
}

func (e *Editor) marquee(p Pointer, under selection) *drag {
	return &drag{
		click: func() {
			if !p.Add {
				e.choose(under)
			}
		},
		preview: func(to Pointer, s *sketch) {
			corners := r2.RectFromPoints(p.At, to.At).Vertices()
			s.line(corners[:], render.Line{Closed: true, Dashed: true})
		},
		release: func(to Pointer) error {
			var ids []string
			for _, role := range e.scene.Cast {
				if r2.RectFromPoints(p.At, to.At).ContainsPoint(flat(role.Position)) || p.Add && slices.Contains(e.chosen.bodies, role.ID) {
					ids = append(ids, role.ID)
				}
			}
			e.choose(bodies(ids...))
			return nil
		}}
}
