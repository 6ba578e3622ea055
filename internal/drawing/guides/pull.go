package guides

import (
	"math"

	"github.com/golang/geo/r2"
	"github.com/golang/geo/r3"

	"understudy/condnet/combs"
	"understudy/internal/base/prose"
	"understudy/internal/drawing/render"
	"understudy/scene"
)

const (
	slightest = 3    // pixels; a number that has moved by less stays as it is, and one that is less is zero
	largest   = 1000 // near the horizon, a pixel is any distance
)

// A Guide is a line, and the numbers that it stands for.
type Guide struct {
	render.Guide
	dials   []dial
	solid   *scene.Box // what is also taken hold of by its inside, or nil
	upright bool       // it is pulled up and down, and any other along the ground
}

// A dial ties a number of a movement to a place in the scene.
type dial struct {
	number func(*combs.Movement) *float64
	metres func(r2.Point) float64 // grows with the number
	scale  float64                // metres for each unit of the number
	bound  bound
}

type bound uint8

const (
	anySign bound = iota
	notNegative
	aboveZero
)

// CanPull reports whether the guide stands for any number.
func (g *Guide) CanPull() bool { return len(g.dials) > 0 }

// placeAt finds the cursor in the plane that the guide is pulled in. For an upright guide, Y is the height.
func (g *Guide) placeAt(cursor render.Cursor) (place r2.Point, ok bool) {
	if !g.upright {
		return cursor.Level(g.Points[0].Z)
	}
	place.Y, ok = cursor.Height(flat(g.Points[0]))
	return place, ok
}

// Miss tells by how many pixels a cursor misses the guide. It is infinite where the guide cannot be pulled from, as a height from above.
func (g *Guide) Miss(cursor render.Cursor) float64 {
	place, ok := g.placeAt(cursor)
	if !ok {
		return math.Inf(1)
	} else if g.solid != nil && render.GapAt(g.solid, place) == 0 {
		return 0
	}
	return cursor.Miss(g.Path()...)
}

// Pull gives what a movement becomes when the guide is dragged between two cursors. It fails if one looks away from the guide's plane.
func (g *Guide) Pull(m combs.Movement, grip, cursor render.Cursor) (pulled combs.Movement, ok bool) {
	from, wasOn := g.placeAt(grip)
	to, isOn := g.placeAt(cursor)
	if !wasOn || !isOn {
		return m, false
	}
	held := r3.Vector{X: from.X, Y: from.Y, Z: g.Points[0].Z}
	if g.upright {
		held = g.Points[len(g.Points)-1]
	}
	return g.turnDials(m, from, to, grip.Camera.MetresPerPixel(held, grip.Size)), true
}

// turnDials is given the metres that a pixel covers.
func (g *Guide) turnDials(m combs.Movement, from, to r2.Point, pixel float64) combs.Movement {
	for _, d := range g.dials {
		number, by, slight := d.number(&m), (d.metres(to)-d.metres(from))/d.scale, slightest*pixel/d.scale
		if math.Abs(by) < slight {
			continue
		}
		limit := max(largest, 10*math.Abs(*number))
		switch pulled := max(-limit, min(limit, *number+by)); {
		case d.bound == aboveZero:
			*number = prose.Round(max(pulled, min(slight, *number)))
		case math.Abs(pulled) < slight, d.bound == notNegative && pulled < 0:
			*number = 0
		default:
			*number = prose.Round(pulled)
		}
	}
	return m
}

func distance(m *combs.Movement) *float64 { return &m.Distance }
