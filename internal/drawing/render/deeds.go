package render

// Swings, hits and health are drawn from the bodies' own states and variables, so a take shows them as the world did.

import (
	"image"
	"math"

	"github.com/golang/geo/r2"
	"github.com/golang/geo/r3"

	"understudy/scene"
)

const (
	windUpColour   rgb = 0xff9f1c
	strikeColour   rgb = 0xff3b30
	defeatedColour rgb = 0x8a8f98

	healthyColour rgb = 0x34c759
	hurtColour    rgb = 0xffcc00

	barWidth, barHeight = 32, 6 // pixels
	mostBars            = 200
)

// An Arc is the ground that one attack sweeps.
type Arc struct {
	Action         string
	Reach, Degrees float64 // the first is a gap from the body's sides
}

// vitals are how a figure fares in a fight.
type vitals struct {
	hasBar bool
	health float64 // a share of the full
	tint   rgb
	tinted share
}

// showVitals has a figure flash when it is hit, and slump when it is defeated.
func (f *figure) showVitals(body *scene.Body, look *Look) {
	if health, has := body.Health(); has && look.FullHealth > 0 {
		f.hasBar, f.health = true, float64(shareOf(health/look.FullHealth))/float64(whole)
	}
	if body.IsDefeated() {
		const slumped = 0.3
		f.box.Centre.Z -= (1 - slumped) * f.box.Half.Z
		f.box.Half.Z, f.half.Z = slumped*f.box.Half.Z, slumped*f.half.Z
		f.tint, f.tinted = defeatedColour, whole*3/4
	}
	if look.CanBeHit && scene.Has(body.State, scene.Hit) {
		f.tint, f.tinted = white, whole*4/5
	}
}

// drawSwings shows the arc of each attack that winds up or strikes, and a burst about each body that is hit.
func (r *Renderer) drawSwings(snapshot *Snapshot) {
	for i := range snapshot.Bodies {
		body := &snapshot.Bodies[i]
		if body.State == "" && !snapshot.Overlay.Arcs {
			continue
		}
		look, f := snapshot.Looks[body.Kind], r.cast.figure(body.ID)
		if f == nil {
			continue
		}
		switch {
		case len(look.Arcs) == 0:
		case scene.Has(body.State, scene.Striking):
			r.port.drawArc(f, look.arcOf(body), strikeColour, 170, 3)
		case scene.Has(body.State, scene.WindingUp):
			r.port.drawArc(f, look.arcOf(body), windUpColour, 80, 2)
		case snapshot.Overlay.Arcs:
			for _, arc := range look.Arcs {
				r.port.drawArc(f, arc, windUpColour, 30, 1.2)
			}
		}
		if look.CanBeHit && scene.Has(body.State, scene.Hit) {
			r.port.drawBurst(f)
		}
	}
}

// arcOf is that of the attack which a body's states name, or else the first.
func (l *Look) arcOf(body *scene.Body) Arc {
	for _, arc := range l.Arcs {
		if scene.Has(body.State, arc.Action) {
			return arc
		}
	}
	return l.Arcs[0]
}

func (v *viewport) drawArc(f *figure, arc Arc, colour rgb, opacity share, width float64) {
	if !(arc.Reach > 0) || !finite(vec(arc.Reach, arc.Degrees, 0)) {
		return
	}
	centre, edgeOn := f.foot(), v.lens.plan && math.Abs(v.lens.forward.Z) < 0.5
	if edgeOn {
		centre = f.box.Centre
	}
	var rim []r3.Vector
	for _, end := range fieldOfVision(&f.box, &Mind{Senses: scene.Senses{Sight: arc.Reach, Field: arc.Degrees}}) {
		at := lift(end, centre.Z)
		if edgeOn { // it is stood up, as it would otherwise be a line
			local := f.box.Local(at)
			at = f.box.World(r3.Vector{X: local.X, Z: max(-f.box.Half.Z, local.Y)})
		}
		rim = append(rim, at)
	}
	for i := 1; i < len(rim); i++ {
		v.view = append(v.view[:0], v.lens.view(centre), v.lens.view(rim[i-1]), v.lens.view(rim[i]))
		v.raster.paint(v.outline(), colour, opacity)
	}
	if arc.Degrees < 360 {
		rim = append(rim, centre, rim[0])
	}
	for i := 1; i < len(rim); i++ {
		v.deepLine(rim[i-1], rim[i], width, colour)
	}
}

// drawBurst puts rays about a figure, which show even when that is only a spot.
func (v *viewport) drawBurst(f *figure) {
	const rays = 10
	centre, ok := v.lens.pixel(f.box.Centre)
	inner := max(1.5*spotRadius*v.unit, 0.7*f.radius*float64(v.samples))
	for i := 0; ok && f.visible && i < rays; i++ {
		sin, cos := math.Sincos(2 * math.Pi * float64(i) / rays)
		way := r2.Point{X: cos, Y: sin}
		from, to := centre.Add(way.Mul(inner)), centre.Add(way.Mul(inner+9*v.unit))
		v.raster.line(from, to, 5*v.unit, strikeColour)
		v.raster.line(from, to, 2*v.unit, white)
	}
}

// drawHealthBars puts one over each figure that has health. Labels then keep clear of it.
func (l *labeller) drawHealthBars() {
	for i, drawn := 0, 0; i < len(l.cast.figures) && drawn < mostBars; i++ {
		f := &l.cast.figures[i]
		if !f.hasBar {
			continue
		}
		at, ok := l.above(f)
		if !ok {
			continue
		}
		size := image.Pt(l.pixels(barWidth), l.pixels(barHeight))
		bar := image.Rectangle{Max: size}.Add(l.pixelOf(at).Sub(image.Pt(size.X/2, size.Y+l.pixels(4))))
		drawPlate(l.dst, bar, 1.5, ink)
		left := bar.Inset(max(1, l.pixels(1)))
		left.Max.X = left.Min.X + int(math.Ceil(f.health*float64(left.Dx())))
		drawPlate(l.dst, left, 0, healthColour(f.health))
		l.characters, drawn = append(l.characters, bar.Inset(-l.pixels(2))), drawn+1
	}
}

func healthColour(left float64) rgb {
	switch {
	case left > 0.5:
		return healthyColour
	case left > 0.25:
		return hurtColour
	}
	return strikeColour
}
