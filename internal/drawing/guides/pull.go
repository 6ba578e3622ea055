package guides

import (
	"math"

	"github.com/golang/geo/r2"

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
	dials []dial
	solid *scene.Box // what is also taken hold of by its inside, or nil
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

// Miss tells by how many pixels a cursor misses the guide.
func (g *Guide) Miss(cursor render.Cursor) float64 {
	if place, ok := cursor.Level(g.Points[0].Z); ok && g.solid != nil && render.GapAt(g.solid, place) == 0 {
		return 0
	}
	return cursor.Miss(g.Path()...)
}

// Pull gives what a movement becomes when the guide is dragged between two places, with the metres that a pixel covers there.
func (g *Guide) Pull(m combs.Movement, from, to r2.Point, pixel float64) combs.Movement {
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
