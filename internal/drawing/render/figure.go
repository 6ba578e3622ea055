package render

import (
	"cmp"

	"github.com/golang/geo/r3"

	"understudy/scene"
)

const (
	shadowColour   rgb   = 0x101c38
	shadowStrength share = 66

	markerHalf = 0.3  // metres; half the size at which a point is drawn
	leastHalf  = 0.01 // gives a body with no thickness two sides
	wallHeight = 2    // metres, in a flat scene
	fineRadius = 16   // pixels from which a body is drawn in full detail
)

// sun points at the sun.
var sun = vec(-0.38, -0.46, 0.8).Normalize()

// A figure is a body made ready to draw.
type figure struct {
	id       string
	box      scene.Box
	half     r3.Vector // of its model, which stands in the middle of the box's floor
	shape    *shape
	colour   rgb
	lit      lamps
	depth    float64
	radius   float64 // in pixels
	visible  bool
	airborne bool
	vitals

	character, wall   bool // a wall is what a chase camera must not be behind
	area, dimmed      bool
	replayed          bool
	remembered, named bool // a remembered body is named once
}

// A cast is the figures of one picture.
type cast struct {
	figures    []figure
	remembered []figure
	byID       map[string]int
	zebras     []scene.Box
}

// fill turns the bodies into figures.
func (c *cast) fill(snapshot *Snapshot, port *viewport) {
	if c.byID == nil {
		c.byID = map[string]int{}
	}
	clear(c.byID)
	c.figures, c.zebras = c.figures[:0], c.zebras[:0]
	for i := range snapshot.Bodies {
		f := dress(&snapshot.Bodies[i], snapshot)
		if !port.place(&f) {
			continue
		}
		if f.shape == zebraShape {
			c.zebras = append(c.zebras, f.box)
		}
		c.byID[f.id], c.figures = len(c.figures), append(c.figures, f)
	}
}

// place puts a figure before the lens. It fails for one whose numbers are not finite.
func (v *viewport) place(f *figure) bool {
	centre, radius := v.lens.view(f.box.Centre), max(f.box.Half.Norm(), f.half.Norm())
	f.depth, f.visible = centre.Z, v.lens.sees(centre, radius)
	f.radius = radius * v.lens.scaleAt(centre.Z) / float64(v.samples)
	return finite(f.box.Centre) && finite(f.box.Half) && finite(lift(f.box.Forward, 0))
}

func (l *Look) shape() *shape {
	if l.Model != nil {
		return &l.Model.shape
	}
	return cmp.Or(shapes[l.Shape], boxShape)
}

func dress(body *scene.Body, snapshot *Snapshot) figure {
	look := snapshot.Looks[body.Kind]
	f := figure{id: body.ID, box: body.Box(), shape: look.shape(), lit: headLamp, area: body.Kind == scene.AreaKind}
	if own := snapshot.Colours[body.ID]; own.A != 0 {
		look.Colour = own
	}
	f.colour = toRGB(look.ColourFor(body.Kind))
	f.replayed = snapshot.Overlay.Replayed[body.ID]
	if snapshot.brakes(body, &look) {
		f.lit |= brakeLamp
	}
	if f.shape == barrelShape && scene.Has(body.State, "broken") {
		f.shape = wreckShape
	}
	if f.shape == lightShape {
		for _, signal := range signals {
			if scene.Has(body.State, signal.state) {
				f.lit |= signal.lamp
			}
		}
	}
	f.measure(&look)
	if snapshot.SideOn && f.shape.fine == nil { // it is stood up
		f.box = body.Box()
	}
	f.airborne = look.Flies && !snapshot.SideOn && f.box.Centre.Z-f.box.Half.Z > leastAltitude
	f.showVitals(body, &look)
	return f
}

// measure gives a figure the box and the size of model that it is drawn with. The body's own box stays as it is.
func (f *figure) measure(look *Look) {
	half := f.box.Half.Abs()
	f.box.Half = vec(max(half.X, leastHalf), max(half.Y, leastHalf), max(half.Z, leastHalf))
	switch {
	case half == r3.Vector{}:
		f.shape, f.box.Half = markerShape, vec(markerHalf, markerHalf, markerHalf)
	case f.shape.fine == nil:
		f.box.Centre.Z, f.box.Half.Z = 0, 0
	case half.Z == 0:
		if standing := f.standingHalf(half, look); standing > 0 {
			f.box.Half.Z = standing
			f.box.Centre.Z += standing
		}
	}
	f.half, f.character = f.box.Half, f.shape.fine != nil && (look.Character || f.shape.character)
	f.wall = look.Solid && !f.character && (f.shape == boxShape || f.shape == houseShape || look.Model != nil)
	if own := f.shape.proportions; f.character && own.Z > 0 {
		// It is as tall as its box, unless a low model would then spread far beyond that.
		const widest = 3
		f.half = own.Mul(min(f.half.Z/own.Z, widest*max(f.half.X, f.half.Y)/max(own.X, own.Y)))
	}
}

// standingHalf is half the height at which a body that has none is drawn. A long, thin box is a wall, and any other is a block.
func (f *figure) standingHalf(half r3.Vector, look *Look) float64 {
	const slender = 3
	thin, long := min(half.X, half.Y), max(half.X, half.Y)
	switch {
	case f.shape != boxShape:
		return f.shape.tallness * half.Y
	case !look.Solid && !look.Character:
		return 0
	case long >= slender*thin && !look.Character:
		return wallHeight / 2
	}
	return min(thin, wallHeight/2)
}

// figure finds a body by its id, or returns nil.
func (c *cast) figure(id string) *figure {
	if i, found := c.byID[id]; found && id != "" {
		return &c.figures[i]
	}
	return nil
}

// signalColour is the colour of the first signal that a figure shows, or else its own.
func (f *figure) signalColour() rgb {
	for _, signal := range signals {
		if f.lit&signal.lamp != 0 {
			return signal.colour
		}
	}
	return f.colour.mix(f.tint, f.tinted)
}

// local scales a corner of a mesh to the figure's size.
func (f *figure) local(corner r3.Vector) r3.Vector {
	half := f.half
	z := (2*corner.Z - 1) * half.Z
	if f.shape.headHeight > 0 {
		head := min(2*half.Y*f.shape.headHeight, 1.4*half.Z)
		z = half.Z - head*2*(1-corner.Z)
		if corner.Z < 0.5 {
			z = (2*half.Z-head)*2*corner.Z - half.Z
		}
	}
	return vec(corner.X*half.X, corner.Y*half.Y, z+half.Z-f.box.Half.Z)
}

// normal is the direction in which a face looks once it is scaled, in the figure's axes.
func (f *figure) normal(face *face) r3.Vector {
	half := f.half
	return vec(face.normal.X*half.Y*half.Z*2, face.normal.Y*half.X*half.Z*2, face.normal.Z*half.X*half.Y)
}

func (f *figure) colourOf(face *face, sunward float64) rgb {
	colour := face.colour.mix(f.colour, face.own).mix(f.tint, f.tinted)
	switch {
	case face.lamp&f.lit != 0:
		return colour
	case face.lamp != 0:
		return colour.mix(0x201418, 175)
	}
	// Light wraps round from the sun, so that the sides in shade still differ from each other.
	return colour.mix(shadowColour, shareOf(0.25*(0.92-sunward)))
}
