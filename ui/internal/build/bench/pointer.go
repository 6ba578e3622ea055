package bench

import (
	"math"
	"slices"

	"github.com/golang/geo/r2"

	"understudy/internal/drawing/render"
)

// Distances on the screen, in pixels.
const (
	reach    = 8 // within which a click takes hold of something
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
func (b *Bench) Hover(p Pointer) { b.pointer, b.hovering = p, true }

// Leave is for when the pointer is no longer over the ground.
func (b *Bench) Leave() { b.hovering = false }

// Down begins a gesture.
func (b *Bench) Down(p Pointer) error {
	b.catchUp()
	b.Hover(p)
	b.drag = nil
	switch b.tool {
	case Select:
		b.drag = b.grab(p)
	case Place:
		b.drag = b.placeDrag(p)
	case Zone, Area:
		b.drag = b.zoneDrag(p)
	case Crossing:
		return b.addCrossing(p)
	default:
		return b.extendStroke(p)
	}
	b.drag.from = p
	return nil
}

// Drag goes on with it.
func (b *Bench) Drag(p Pointer) {
	b.Hover(p)
	if d := b.drag; d != nil && distance(p.At, d.from.At) > slightly*d.from.Scale {
		d.moved = true
	}
}

// Up ends it.
func (b *Bench) Up(p Pointer) error {
	b.catchUp()
	b.Drag(p)
	d := b.drag
	b.drag = nil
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
func (b *Bench) grab(p Pointer) *drag {
	if h := b.handleAt(p); h != nil && !p.Add {
		return h.grab(p)
	}
	if id := b.bodyAt(p); id != "" {
		return b.grabBody(id, p)
	}
	if d := b.grabRing(p); d != nil {
		return d
	}
	under := b.lineAt(p)
	if (under.road > 0 || under.route != "") && under.road == b.chosen.road && under.route == b.chosen.route {
		return b.grabLine(b.selectedLine(), p)
	}
	return b.marquee(p, under)
}

// bodyAt lets a body that is only a few pixels wide be taken from beside it, even if it stands on a larger one.
func (b *Bench) bodyAt(p Pointer) string {
	found, nearest := p.Body, reach*p.Scale
	for i := range b.scene.Cast {
		body := bodyOf(&b.scene.Cast[i])
		small := min(body.Size.X, body.Size.Y) < reach*p.Scale
		if gap := gapTo(body, p.At); gap < nearest && (small || p.Body == "") {
			found, nearest = body.ID, gap
		}
	}
	if b.scene.Role(found) == nil {
		return ""
	}
	return found
}

func (b *Bench) grabBody(id string, p Pointer) *drag {
	held, click := slices.Contains(b.chosen.bodies, id), func() {}
	switch {
	case held && p.Add:
		click = func() {
			b.chooseBodies(slices.DeleteFunc(b.chosen.bodies, func(other string) bool { return other == id })...)
		}
	case held:
		click = func() { b.chooseBodies(id) }
	case p.Add:
		b.chooseBodies(append(b.chosen.bodies, id)...)
	default:
		b.chooseBodies(id)
	}
	// Each axis snaps only once it has moved, so a car that is dragged along its lane stays in it.
	start := flat(b.scene.Role(id).Position)
	shift := func(to Pointer) point { return b.nudged(start, to.At.Sub(p.At), to).Sub(start) }
	return &drag{click: click,
		preview: func(to Pointer, s *sketch) { b.previewShift(shift(to), s) },
		release: func(to Pointer) error { return b.moveBy(shift(to)) }}
}

func (b *Bench) marquee(p Pointer, under selection) *drag {
	return &drag{
		click: func() {
			if !p.Add {
				b.choose(under)
			}
		},
		preview: func(to Pointer, s *sketch) {
			corners := r2.RectFromPoints(p.At, to.At).Vertices()
			s.line(corners[:], render.Line{Closed: true, Dashed: true})
		},
		release: func(to Pointer) error {
			var ids []string
			for _, role := range b.scene.Cast {
				if r2.RectFromPoints(p.At, to.At).ContainsPoint(flat(role.Position)) || p.Add && slices.Contains(b.chosen.bodies, role.ID) {
					ids = append(ids, role.ID)
				}
			}
			b.chooseBodies(ids...)
			return nil
		}}
}

func (b *Bench) snappedLength(x float64, p Pointer) float64 {
	if b.snap == 0 || p.Free {
		return tidy(x)
	}
	return tidy(math.Round(x/b.snap) * b.snap)
}

func (b *Bench) snapped(p Pointer) point {
	return point{X: b.snappedLength(p.At.X, p), Y: b.snappedLength(p.At.Y, p)}
}

// nudged moves a point, and snaps it on the axes along which it has moved by half a step.
func (b *Bench) nudged(start, by point, p Pointer) point {
	axis := func(start, by float64) float64 {
		if b.snappedLength(by, p) == 0 {
			return start
		}
		return b.snappedLength(start+by, p)
	}
	return point{X: axis(start.X, by.X), Y: axis(start.Y, by.Y)}
}

func (b *Bench) snappedHeading(direction point, p Pointer) float64 {
	if b.snap == 0 || p.Free {
		return math.Round(headingOf(direction)) + 0
	}
	return math.Round(headingOf(direction)/turnStep)*turnStep + 0
}
