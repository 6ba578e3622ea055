package render

import (
	"fmt"
	"image"

	"github.com/golang/geo/r3"
)

// leastAltitude is the height in metres from which a body that can fly is in the air.
const leastAltitude = 0.3

// deepLine is a line of the world that nearer bodies hide. It comes after them.
func (r *Renderer) deepLine(from, to r3.Vector, width float64, colour rgb) {
	if a, b, ok := r.lens.deepSegment(from, to); ok {
		r.raster.deepLine(a, b, width*r.unit, colour)
	}
}

// drawPlumbLines ties each body in the air to the ground beneath it, as a picture alone cannot tell high from far.
func (r *Renderer) drawPlumbLines(overlay *Overlay) {
	for i := range r.figures {
		f := &r.figures[i]
		if !f.airborne || r.lens.plan || f.radius < 2 {
			continue
		}
		colour, ground := ink.mix(horizonColour, 110), lift(beneath(&f.box, 0, 0), 0)
		if f.id == overlay.Agent {
			colour = white
		}
		r.deepLine(f.foot(), ground, 1.3, colour)
		for _, arm := range [2]r3.Vector{lift(f.box.Forward, 0), lift(f.box.Forward.Ortho(), 0)} {
			r.deepLine(ground.Sub(arm.Mul(f.box.Half.X)), ground.Add(arm.Mul(f.box.Half.X)), 1.3, colour)
		}
	}
}

// drawAltitude writes how high a body in the air is, just below it.
func (r *Renderer) drawAltitude(dst *image.RGBA, f *figure) {
	at, ok := r.lens.pixel(f.foot())
	if !f.airborne || !f.visible || !ok {
		return
	}
	if r.lens.plan {
		at.Y += max(f.radius*float64(r.samples), spotRadius*r.unit) + 14*r.unit
	} else {
		at.Y += f.radius*float64(r.samples)/2 + 22*r.unit
	}
	r.drawTag(dst, tag{text: fmt.Sprintf("%.1f m up", f.foot().Z), at: at, size: ringTextSize, fill: white, ink: ink})
}

func buildDrone(m *mesh, fine bool) {
	m.loft(ownColour, slab(-0.36, 0.34, 0.16, 0.25), slab(-0.46, 0.52, 0.24, 0.55), slab(-0.3, 0.26, 0.15, 0.95))
	for _, x := range bothSides {
		for _, y := range bothSides {
			hub := func(radius, z float64) []r3.Vector {
				return oval(10, vec(0.6*x, 0.6*y, z), vec(radius, 0, 0), vec(0, radius, 0))
			}
			rotor := plain(0x3a4250)
			if x > 0 {
				rotor = plain(0xf4f6f8) // tells the front from the back
			}
			if !fine {
				m.block(rotor, vec(0.26*x, 0.26*y, 0.8), vec(0.94*x, 0.94*y, 0.9))
				continue
			}
			arm := func(at float64) []r3.Vector {
				return oval(4, vec(at*x, at*y, 0.55), vec(0.05*x, -0.05*y, 0), vec(0, 0, 0.12))
			}
			m.loft(ownColour, arm(0.12), arm(0.6))
			m.loft(rubber, hub(0.03, 0), hub(0.08, 0.45), hub(0.08, 1))
			m.loft(rotor, hub(0.4, 0.84), hub(0.4, 0.88))
		}
	}
	if fine {
		m.ball(glass, 8, vec(0.42, 0, 0.24), vec(0.12, 0.12, 0.22))
	}
}

func buildBalloon(m *mesh, fine bool) {
	sides := 8
	if fine {
		sides = 14
		m.loft(plain(white), hoop(sides, 1.01, 1.01, 0.58), hoop(sides, 1.01, 1.01, 0.66))
	}
	var rings [][]r3.Vector
	for _, ring := range [][2]float64{{0.16, 0.12}, {0.7, 0.33}, {0.92, 0.46}, {1, 0.62}, {0.92, 0.77}, {0.7, 0.9}, {0.3, 1}} {
		rings = append(rings, hoop(sides, ring[0], ring[0], ring[1]))
	}
	m.loft(ownColour, rings...)
	m.loft(plain(0x7d5a3c), hoop(4, 0.17, 0.17, 0), hoop(4, 0.2, 0.2, 0.12))
}
