package bench

import (
	"math"

	"github.com/golang/geo/r2"
)

// tilesSection repeats the scene in a grid.
func (b *Bench) tilesSection(s sheet) Section {
	at, tiles := b.script.get("tiles"), b.scene.Tiles
	fields := []Field{note(
		"Copies of this scene lie side by side when it plays, as the blocks of a city. A shared route runs on into the next block.")}
	if !at.present() {
		fields = append(fields, buttons(button{"Repeat it in a grid", func() error {
			size := b.blockSize()
			return s.put("Tiles", at.set(map[string]any{"columns": 3, "rows": 3, "size": []float64{size.X, size.Y}}))
		}}))
	} else {
		fields = append(fields, s.number("Columns", at.get("columns")), s.number("Rows", at.get("rows")))
		fields = append(fields, s.parts(at.get("size"), []float64{tiles.Size.X, tiles.Size.Y}, "Block's width, m", "Block's depth, m")...)
		fields = append(fields, buttons(button{"Do not repeat it", func() error { return s.put("Tiles", at.remove()) }}))
	}
	return Section{Title: "Repeat as a city", Key: "tiles", Fields: fields}
}

// blockSize is what the scene's bodies, roads and routes span, in whole metres.
func (b *Bench) blockSize() r2.Point {
	const least = 20
	span := r2.EmptyRect()
	for _, role := range b.scene.Cast {
		span = span.AddPoint(r2.Point{X: role.Position.X, Y: role.Position.Y})
	}
	for _, road := range b.scene.Roads {
		span = span.AddRect(r2.RectFromPoints(road.Points...))
	}
	for _, route := range b.scene.Routes {
		for _, point := range route.Points {
			span = span.AddPoint(r2.Point{X: point.X, Y: point.Y})
		}
	}
	return r2.Point{X: max(least, math.Ceil(span.Size().X)), Y: max(least, math.Ceil(span.Size().Y))}
}
