package project

import (
	"fmt"
	"image/color"
	"math"

	"github.com/golang/geo/r2"

	"understudy/internal/drawing/render"
	"understudy/internal/project/schema"
	"understudy/playback"
)

// mostTiled is how many bodies the tiles of a scene may come to.
const mostTiled = 50_000

// A dressing is what only a person sees of a scene, over all its tiles.
type dressing struct {
	roads     []render.Road
	stopLines []render.StopLine
	colours   map[string]color.RGBA
}

func (r *sceneReader) tiles(t *schema.Tiles) {
	if t == nil {
		return
	}
	count := func(written *schema.Number) float64 {
		number := written.Or(1)
		if at := r.At(written); number != math.Floor(number) {
			at.Fail(fmt.Sprintf("there cannot be %g %s", number, at.Name()), "Write a whole number.")
		}
		return number
	}
	s, columns, rows, size := r.scene, count(&t.Columns), count(&t.Rows), t.Size.Flat()
	if size.X < 1 || size.Y < 1 {
		r.At(&t.Size).Fail("a tile must be at least 1 m each way", "Write its size in metres, as in [200, 200].")
	} else if total := columns * rows * float64(len(s.Cast)+len(s.Routes)+len(s.Roads)); total > mostTiled {
		cause := fmt.Sprintf("the tiles come to %.0f bodies, routes and roads, and the most is %d", total, mostTiled)
		r.At(t).Fail(cause, "Use fewer columns or rows.")
	}
	if r.Fault == nil {
		r.Fault = r.carry(r.File, int(columns*rows)*s.points()/pointsInValue)
	}
	if r.Fault == nil {
		s.Tiles = playback.Tiles{Columns: int(columns), Rows: int(rows), Size: size}
		s.dressTiles()
	}
}

// points counts what each tile has a copy of.
func (s *Scene) points() (count int) {
	for _, road := range s.Roads {
		count += len(road.Points)
	}
	for _, route := range s.Routes {
		count += len(route.Points) + len(route.Branches)
	}
	for _, role := range s.Cast {
		count += 1 + len(role.Route) + len(role.Pattern)
	}
	return count
}

func (s *Scene) dressTiles() {
	s.dressing = &dressing{colours: map[string]color.RGBA{}}
	for _, tile := range s.Tiles.All() {
		offset := r2.Point{X: tile.Offset.X, Y: tile.Offset.Y}
		for _, road := range s.Roads {
			written := road.Points
			road.Points = nil
			for _, point := range written {
				road.Points = append(road.Points, point.Add(offset))
			}
			s.dressing.roads = append(s.dressing.roads, road)
		}
		for _, line := range s.StopLines {
			s.dressing.stopLines = append(s.dressing.stopLines,
				render.StopLine{Light: line.Light + tile.Suffix, From: line.From.Add(offset), To: line.To.Add(offset)})
		}
		for id, colour := range s.Colours {
			s.dressing.colours[id+tile.Suffix] = colour
		}
	}
}
