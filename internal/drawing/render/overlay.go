package render

import (
	"math"

	"github.com/golang/geo/r2"
	"github.com/golang/geo/r3"

	"understudy/scene"
)

const (
	causeColour = rgb(0xff3d8b)
	spotRadius  = 7 // pixels
	arcSteps    = 24
)

func (r *Renderer) drawOverlay(snapshot *Snapshot) {
	r.drawPath(snapshot)
	r.drawRings(&snapshot.Overlay)
	r.drawCauses(&snapshot.Overlay)
	r.drawGuides(snapshot, false)
}

// ring traces the ground at a gap from a box's sides, counter-clockwise from the front left.
func ring(box *scene.Box, gap float64) (points [4 * (arcSteps + 1)]r2.Point) {
	outward := box.Forward
	for quarter, corner := range footprint(box) {
		for step := range arcSteps + 1 {
			sin, cos := math.Sincos(math.Pi / 2 * float64(step) / arcSteps)
			points[quarter*(arcSteps+1)+step] = corner.Add(outward.Mul(gap * cos)).Add(outward.Ortho().Mul(gap * sin))
		}
		outward = outward.Ortho()
	}
	return points
}

// Ring is the line at a gap from a box's sides, at a height. It runs counter-clockwise from the front left.
func Ring(box *scene.Box, gap, height float64) (points []r3.Vector) {
	for _, point := range ring(box, gap) {
		points = append(points, lift(point, height))
	}
	return points
}

// GapAt is that of the ring which passes through a place.
func GapAt(box *scene.Box, place r2.Point) float64 {
	local := box.Local(lift(place, 0)).Abs()
	return math.Hypot(max(0, local.X-box.Half.X), max(0, local.Y-box.Half.Y))
}

func (v *viewport) drawRing(f *figure, gap, width float64, colour rgb, tint share) {
	points, z := ring(&f.box, gap), f.ringHeight()
	if tint > 0 && z == 0 {
		v.paint(colour, tint, points[:]...)
	}
	for i, point := range points {
		v.deepLine(lift(point, z), lift(points[(i+1)%len(points)], z), width, colour)
	}
}

// ringHeight lifts the rings of a body in the air, as its thresholds are measured from there.
func (f *figure) ringHeight() float64 {
	if f.airborne {
		return f.foot().Z
	}
	return 0
}

// A threshold is one of an agent's rings.
type threshold struct {
	name   string
	gap    float64
	colour rgb
}

func (o *Overlay) thresholds(yield func(threshold) bool) {
	for _, t := range [3]threshold{{"near", o.Near, 0xffa08a}, {"medium", o.Medium, 0xffe07a}, {"far", o.Far, 0xbfe6ff}} {
		if t.gap > 0 && finite(r3.Vector{X: t.gap}) && !yield(t) {
			return
		}
	}
}

func (r *Renderer) drawRings(overlay *Overlay) {
	agent := r.cast.figure(overlay.Agent)
	if agent == nil {
		return
	}
	for t := range overlay.thresholds {
		r.port.drawRing(agent, t.gap, 1.8, t.colour, 0)
	}
	if agent.visible {
		r.port.drawRing(agent, 0.35, 2, white, 40)
	}
}

// drawSpots makes small bodies easy to find in a plan, without drawing them larger than they are.
func (r *Renderer) drawSpots() {
	if !r.port.lens.plan {
		return
	}
	for i := range r.cast.figures {
		f := &r.cast.figures[i]
		if at, ok := r.port.lens.pixel(f.box.Centre); ok && (f.shape.spotted || f.radius < 3) {
			width := max(2*spotRadius*r.port.unit, 3*math.Hypot(f.box.Half.X, f.box.Half.Y)*r.port.lens.focal)
			if width < 6*spotRadius*r.port.unit || f.shape == lightShape {
				r.port.raster.line(at, at, width+3*r.port.unit, f.dim(white))
				r.port.raster.line(at, at, width, f.dim(f.signalColour()))
			}
		}
	}
}

// drawCauses draws lines that the bodies hide, so that each leaves the outline of one and meets the other's.
func (r *Renderer) drawCauses(overlay *Overlay) {
	for _, cause := range overlay.Causes {
		if len(overlay.Balloons) > mostBalloons && cause.Agent != overlay.Agent { // so many would be a tangle
			continue
		}
		if agent, body := r.cast.figure(cause.Agent), r.cast.believed(cause, overlay.Agent); agent != nil && body != nil {
			r.port.drawRing(body, 0.5, 2.4, causeColour, 0)
			from, to := agent.foot(), body.foot()
			if agent.airborne { // level with the agent, where the body is tall enough
				to.Z = max(to.Z, min(from.Z, to.Z+2*body.box.Half.Z))
			} else if run := to.Sub(from); run.Norm() > 0 {
				to = to.Sub(run.Normalize().Mul(body.reach(run) + 0.5))
			}
			r.port.deepLine(from, to, 2.4, causeColour)
		}
	}
}

// foot is the middle of a figure's underside.
func (f *figure) foot() r3.Vector { return f.box.World(r3.Vector{Z: -f.box.Half.Z}) }

// reach is the distance from a figure's upright axis to its side, in a direction.
func (f *figure) reach(direction r3.Vector) float64 {
	local := f.box.Along(direction.Normalize()).Abs()
	return min(f.box.Half.X/local.X, f.box.Half.Y/local.Y, direction.Norm())
}
