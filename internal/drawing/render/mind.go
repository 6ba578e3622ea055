package render

import (
	"github.com/golang/geo/r2"
	"github.com/golang/geo/r3"

	"understudy/scene"
)

const (
	unsensedColour      rgb   = 0x596270
	unsensedShare       share = 180
	rememberedColour    rgb   = 0x8a4fe0
	rememberedOpacity   share = 120
	mostRememberedNames       = 4
)

// A Mind is what the highlighted agent senses and believes.
type Mind struct {
	Senses     scene.Senses
	Screens    []scene.Box     // what it cannot see through
	Unsensed   map[string]bool // by body id; these are dimmed
	Remembered []scene.Body    // bodies as it remembers them, under their own ids and kinds, the most telling first
}

// Layers are parts of a picture that can be left out.
type Layers uint8

// The layers.
const (
	SensesLayer Layers = 1 << iota // with the dimming of what is not sensed
	RememberedLayer
	BalloonsLayer
	AreaNamesLayer
	MovementsLayer
)

func (s *Snapshot) shows(layer Layers) bool { return s.Without&layer == 0 }

// addMind dims the figures that are not sensed, and makes those of the remembered bodies.
func (c *cast) addMind(snapshot *Snapshot, port *viewport) {
	mind := &snapshot.Overlay.Mind
	for id, unsensed := range mind.Unsensed {
		if f := c.figure(id); f != nil {
			f.dimmed = unsensed && snapshot.shows(SensesLayer)
		}
	}
	c.remembered = c.remembered[:0]
	for i := 0; i < len(mind.Remembered) && snapshot.shows(RememberedLayer); i++ {
		if f := dress(&mind.Remembered[i], snapshot); port.place(&f) {
			f.remembered = true
			c.remembered = append(c.remembered, f)
		}
	}
}

func (f *figure) dim(colour rgb) rgb {
	if f.dimmed {
		return colour.mix(unsensedColour, unsensedShare)
	}
	return colour
}

// believed returns the body of a cause where the agent takes it to be, or nil.
func (c *cast) believed(cause Cause, watched string) *figure {
	body := c.figure(cause.Body)
	if !cause.Unseen {
		return body
	}
	for i := range c.remembered {
		if c.remembered[i].id == cause.Body && cause.Agent == watched {
			return &c.remembered[i]
		}
	}
	if !finite(cause.Place) {
		return nil
	}
	spot := figure{box: scene.Box{Forward: r2.Point{X: 1}, Half: vec(leastHalf, leastHalf, cause.Place.Z)}}
	if body != nil {
		spot.box = body.box
	}
	spot.box.Centre = cause.Place
	return &spot
}

// drawRemembered comes after the bodies. Each has a ring that shows through them, as it is mostly behind something.
func (r *Renderer) drawRemembered() {
	for i := range r.cast.remembered {
		f := &r.cast.remembered[i]
		if !f.visible {
			continue
		}
		if f.shape.fine != nil {
			r.port.drawSolid(f)
		}
		gap := max(0.2, spotRadius*r.port.unit/r.port.lens.scaleAt(f.depth))
		points := ring(&f.box, gap)
		for j := 0; j < len(points); j += 5 {
			r.port.line(lift(points[j], f.ringHeight()), lift(points[(j+5)%len(points)], f.ringHeight()), 2, rememberedColour)
		}
	}
}

func (l *labeller) nameRemembered(most int) {
	for i := range l.cast.remembered[:min(len(l.cast.remembered), most)] {
		if at, ok := l.above(&l.cast.remembered[i]); ok && !l.cast.remembered[i].named {
			name := tag{text: l.cast.remembered[i].id + ", last seen", at: at.Sub(r2.Point{Y: 16 * l.port.unit}), size: ringTextSize,
				fill: rememberedColour, ink: white}
			if foot, ok := l.port.lens.pixel(l.cast.remembered[i].foot()); !l.drawTag(name) && ok {
				name.at = foot.Add(r2.Point{Y: 22 * l.port.unit})
				l.drawTag(name)
			}
			l.keepClear(&l.cast.remembered[i])
			l.cast.remembered[i].named = true
		}
	}
}

// veil blends a face into the picture wherever nothing nearer is drawn, and hides nothing.
func (r *raster) veil(polygon []r3.Vector, colour rgb, opacity share) {
	var nearness float32
	for _, corner := range polygon {
		nearness = max(nearness, float32(corner.Z))
	}
	for y, bottom := r.scan(polygon); y < bottom; y++ {
		for i, end := r.span(y); i < end; i++ {
			if nearness > r.nearness[i] {
				r.pixels[i] = r.pixels[i].mix(colour, opacity)
			}
		}
	}
}
