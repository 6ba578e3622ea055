package render

import (
	"fmt"

	"github.com/golang/geo/r3"
)

// leastAltitude is the height in metres from which a body that can fly is in the air.
const leastAltitude = 0.3

// drawPlumbLines ties each body in the air to the ground beneath it, as a picture alone cannot tell high from far.
func (r *Renderer) drawPlumbLines(overlay *Overlay) {
	for i := range r.cast.figures {
		f := &r.cast.figures[i]
		if !f.airborne || r.port.lens.plan || f.radius < 2 {
			continue
		}
		colour, ground := ink.mix(horizonColour, 110), lift(beneath(&f.box, 0, 0), 0)
		if f.id == overlay.Agent {
			colour = white
		}
		r.port.deepLine(f.foot(), ground, 1.3, colour)
		for _, arm := range [2]r3.Vector{lift(f.box.Forward, 0), lift(f.box.Forward.Ortho(), 0)} {
			r.port.deepLine(ground.Sub(arm.Mul(f.box.Half.X)), ground.Add(arm.Mul(f.box.Half.X)), 1.3, colour)
		}
	}
}

// drawAltitude writes how high a body in the air is, just below it.
func (l *labeller) drawAltitude(f *figure) {
	at, ok := l.port.lens.pixel(f.foot())
	if !f.airborne || !f.visible || !ok {
		return
	}
	if l.port.lens.plan {
		at.Y += max(f.radius*float64(l.port.samples), spotRadius*l.port.unit) + 14*l.port.unit
	} else {
		at.Y += f.radius*float64(l.port.samples)/2 + 22*l.port.unit
	}
	l.drawTag(tag{text: fmt.Sprintf("%.1f m up", f.foot().Z), at: at, size: ringTextSize, fill: white, ink: ink})
}
