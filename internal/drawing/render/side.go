package render

// A side-on scene has no ground of its own, so nothing is painted on that. What a plan shows about a body's footprint is shown about
// its profile.

import (
	"image"
	"math"

	"github.com/golang/geo/r2"
	"github.com/golang/geo/r3"

	"understudy/scene"
)

const (
	// SideMetres is the height that a side view usually shows.
	SideMetres = 13

	farHillColour, nearHillColour rgb = 0xb4d3ea, 0xa3c8d6
	rimColour                     rgb = 0x6fae55 // along the top of what can be stood on
)

// Side is an elevation with +X to the right, whose height covers the given metres.
func Side(centre r3.Vector, metres float64) Camera {
	return Camera{Eye: r3.Vector{X: centre.X, Y: -planAltitude, Z: centre.Z}, Heading: 90, Span: metres}
}

// SideOf shows a body at a place, and more above it than under its floor.
func SideOf(place r3.Vector) Camera {
	return Side(place.Add(r3.Vector{Z: SideMetres / 8.0}), SideMetres)
}

// IsSide reports whether the camera is one that Side gives.
func (c Camera) IsSide() bool { return c.FieldOfView <= 0 && c.Pitch == 0 && c.Heading == 90 }

func (l *lens) isSide() bool { return l.plan && l.up.Z > 0.5 }

// Suited gives the camera, unless the scene is side-on. It then gives one that looks at a place from the side.
func (s *Snapshot) Suited(camera Camera, place r3.Vector) Camera {
	if s.SideOn {
		return SideOf(place)
	}
	return camera
}

// Profile gives the X and the height that the cursor of a side view shows.
func (c Cursor) Profile() r2.Point {
	l := c.Camera.lens(c.Size)
	origin, _ := l.ray(c.Pixel)
	return r2.Point{X: origin.X, Y: origin.Z}
}

// ProfileOf is what a box covers of a side view, in X and height.
func ProfileOf(box *scene.Box) r2.Rect {
	half := box.Extent()
	return r2.RectFromCenterSize(r2.Point{X: box.Centre.X, Y: box.Centre.Z}, r2.Point{X: 2 * half.X, Y: 2 * half.Z})
}

func upright(p r2.Point) r3.Vector { return r3.Vector{X: p.X, Z: p.Y} }

// sideRing is the line at a gap from a box's profile.
func sideRing(box *scene.Box, gap float64) (points []r3.Vector) {
	area := ProfileOf(box)
	laid := scene.Box{Centre: lift(area.Center(), 0), Half: lift(area.Size().Mul(0.5), 0)}
	laid.Forward.X = 1
	for _, point := range ring(&laid, gap) {
		points = append(points, upright(point))
	}
	return points
}

// drawSide comes after the cast is filled.
func (r *Renderer) drawSide(dst *image.RGBA, snapshot *Snapshot) {
	r.port.drawSky()
	r.port.drawSideGrid(snapshot.Marks.Grid)
	r.drawSolids()
	for i := range r.cast.figures {
		switch f := &r.cast.figures[i]; {
		case !f.visible:
		case f.shape.fine == nil:
			r.port.drawPane(f)
		case f.shape == boxShape && f.wall:
			r.port.drawRim(f)
		}
	}
	agent, rings := r.cast.figure(snapshot.Overlay.Agent), snapshot.sideRings()
	for i := 0; agent != nil && i < len(rings); i++ {
		r.port.drawPolyline(&Line{Points: rings[i].about(agent), Colour: rings[i].colour.rgba(), Width: 1.6, Closed: true})
	}
	r.drawSideCauses(&snapshot.Overlay)
	r.drawSwings(snapshot)
	r.drawRemembered()
	r.drawMarks(&snapshot.Marks)
	r.port.resolve(dst)

	worded := *snapshot // without what is named on the ground
	worded.Without |= AreaNamesLayer | MovementsLayer
	overlay := &worded.Overlay
	overlay.Near, overlay.Medium, overlay.Far, overlay.Mind.Senses.Hearing, overlay.Guides = 0, 0, 0, 0, nil
	r.labels.drawText(dst, &r.port, &r.cast, &worded)
	for i := 0; agent != nil && i < len(rings); i++ {
		r.labels.nameSideRing(agent, rings[i])
	}
}

// A sideThreshold is a ring of a side view.
type sideThreshold struct {
	threshold
	onlyAhead bool
}

func (s *Snapshot) sideRings() (rings []sideThreshold) {
	for t := range s.Overlay.thresholds {
		rings = append(rings, sideThreshold{threshold: t})
	}
	senses := s.Overlay.Mind.Senses
	for _, t := range []sideThreshold{{threshold{"sight", senses.Sight, sightColour}, senses.Field > 0 && senses.Field < 360},
		{threshold{"hearing", senses.Hearing, hearingColour.mix(white, 170)}, false}} {
		if t.gap > 0 && finite(r3.Vector{X: t.gap}) && s.shows(SensesLayer) {
			rings = append(rings, t)
		}
	}
	return rings
}

func (t *sideThreshold) about(agent *figure) (points []r3.Vector) {
	for _, point := range sideRing(&agent.box, t.gap) {
		if t.onlyAhead && (point.X-agent.box.Centre.X)*agent.box.Forward.X < 0 {
			point.X = agent.box.Centre.X
		}
		points = append(points, point)
	}
	return points
}

// nameSideRing tags a ring at the first free place in view, from above and to the right.
func (l *labeller) nameSideRing(agent *figure, t sideThreshold) {
	points := t.about(agent)
	for i := range points {
		at, ok := l.port.lens.pixel(points[(i+arcSteps/2)%len(points)])
		if ok && l.isFree(at) && l.drawTag(tag{text: t.name, at: at, size: ringTextSize, fill: t.colour, ink: ink}) {
			return
		}
	}
}

func (r *Renderer) drawSideCauses(overlay *Overlay) {
	for _, cause := range overlay.Causes {
		if agent, body := r.cast.figure(cause.Agent), r.cast.believed(cause, overlay.Agent); agent != nil && body != nil {
			r.port.drawPolyline(&Line{Points: sideRing(&body.box, 0.2), Colour: causeColour.rgba(), Closed: true})
			from, to := ProfileOf(&agent.box), ProfileOf(&body.box).ExpandedByMargin(0.2)
			r.port.line(upright(from.ClampPoint(to.Center())), upright(to.ClampPoint(from.Center())), 2.4, causeColour)
		}
	}
}

// drawSky has hills that pass more slowly than the level, so that motion shows where there is nothing else.
func (v *viewport) drawSky() {
	width, height := v.raster.width, v.raster.height
	for y := range height {
		v.raster.rowHaze[y] = 0
		fill(v.raster.pixels[y*width:][:width], horizonColour.mix(zenithColour, shareOf(0.75-float64(y)/float64(height))))
	}
	for _, hills := range [2]struct {
		colour      rgb
		level, pace float64
	}{{farHillColour, 0.58, 0.12}, {nearHillColour, 0.72, 0.3}} {
		for x := range width {
			along := (float64(x) + hills.pace*v.lens.eye.X*v.lens.focal) / float64(height) / hills.level
			crest := hills.level + 0.06*math.Sin(2.3*along+9*hills.level) + 0.025*math.Sin(5.9*along)
			for y := firstFrom(crest*float64(height), height); y < height; y++ {
				v.raster.pixels[y*width+x] = hills.colour
			}
		}
	}
}

// paintProfile covers a part of a side view.
func (v *viewport) paintProfile(area r2.Rect, colour rgb, opacity share) {
	v.view = v.view[:0]
	for _, corner := range area.Vertices() {
		v.view = append(v.view, v.lens.view(upright(corner)))
	}
	v.raster.paint(v.outline(), colour, opacity)
}

// drawPane stands up a shape that would lie flat.
func (v *viewport) drawPane(f *figure) {
	area, outline := ProfileOf(&f.box), Line{Colour: f.colour.rgba(), Width: 1.2, Closed: true}
	v.paintProfile(area, f.colour, 70)
	for _, corner := range area.Vertices() {
		outline.Points = append(outline.Points, upright(corner))
	}
	v.drawPolyline(&outline)
}

func (v *viewport) drawRim(f *figure) {
	const thickness = 0.16 // metres
	area := ProfileOf(&f.box)
	area.Y.Lo = max(area.Y.Center(), area.Y.Hi-thickness)
	v.paintProfile(area, rimColour, whole)
}

// drawSideGrid rules the sky, with every fifth line stronger.
func (v *viewport) drawSideGrid(step float64) {
	centre, half := r2.Point{X: v.lens.eye.X, Y: v.lens.eye.Z}, v.lens.half.Mul(1/v.lens.focal)
	if !(step*v.lens.focal > 1e-9) || !finite(lift(centre, half.Norm())) {
		return
	}
	step = v.spaced(step, v.lens.focal)
	for _, across := range [2]r2.Point{{X: 1}, {Y: 1}} {
		reach, along := half.Dot(across), r2.Point{X: across.Y, Y: across.X}
		size := along.Mul(2 * half.Dot(along)).Add(across.Mul(float64(v.samples) / v.lens.focal))
		first := math.Ceil((centre.Dot(across) - reach) / step)
		for i := range int(2*reach/step) + 1 {
			index := first + float64(i)
			middle := along.Mul(centre.Dot(along)).Add(across.Mul(index * step))
			v.paintProfile(r2.RectFromCenterSize(middle, size), white, 2*gridStrength(index))
		}
	}
}
