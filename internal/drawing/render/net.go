package render

import (
	"image"
	"math"
	"slices"

	"github.com/golang/geo/r2"

	"understudy/condnet/combs"
	"understudy/condnet/drawing"
	"understudy/condnet/layout"
	"understudy/condnet/petri"
)

// A NetPicture shows the net that a comb compiles to, in the notation of Del Bimbo, Vicario and Zingoni.
type NetPicture struct {
	layout *layout.Layout
	blank  *image.RGBA // without tokens
	scale  float64
}

// NewNetPicture lays out a comb's net. At scale 1 a comb with one channel is about 1000 pixels
// wide; 2 suits dense screens. A very large comb is drawn at a smaller scale than asked.
func NewNetPicture(comb *combs.Comb, scale float64) (*NetPicture, error) {
	return newNetPicture(comb, false, func(float64) float64 { return scale })
}

// NewNarrowNetPicture leaves out the teeth's words, for a panel. It asks for the scale, and tells the width at scale 1.
func NewNarrowNetPicture(comb *combs.Comb, scaleFor func(width float64) float64) (*NetPicture, error) {
	return newNetPicture(comb, true, scaleFor)
}

func newNetPicture(comb *combs.Comb, narrow bool, scaleFor func(width float64) float64) (*NetPicture, error) {
	net, err := layout.OfComb(comb, narrow)
	if err != nil {
		return nil, err
	}
	blank, scale := NetImage(&net.Net, scaleFor(net.Size.X))
	return &NetPicture{layout: net, blank: blank, scale: scale}, nil
}

// NetImage draws any net, and tells its scale, which is smaller than asked for a very large one.
func NetImage(net *drawing.Net, scale float64) (*image.RGBA, float64) {
	s := &sheet{scale: 1}
	if scale > 0 {
		s.scale = max(0.25, min(8, scale))
	}
	const mostPixels = 32 << 20
	s.scale = min(s.scale, math.Sqrt(mostPixels/(net.Size.X*net.Size.Y)))
	s.RGBA = image.NewRGBA(image.Rectangle{Max: s.pixel(net.Size)})
	net.Draw(s)
	return s.RGBA, s.scale
}

// Draw returns a new image with a token in each marked condition. Give it the Marked method
// of an automaton that runs the same comb, or nil for the marking at the start.
func (p *NetPicture) Draw(marked func(petri.Condition) bool) *image.RGBA {
	s := &sheet{RGBA: &image.RGBA{Pix: slices.Clone(p.blank.Pix), Stride: p.blank.Stride, Rect: p.blank.Rect}, scale: p.scale}
	for i, info := range p.layout.Structure.Conditions {
		if c := petri.Condition(i); marked == nil && info.Marked || marked != nil && marked(c) {
			p.layout.Token(c).Draw(s)
		}
	}
	return s.RGBA
}

// Blank returns the picture with no tokens, for those who move tokens over it. Do not change it.
func (p *NetPicture) Blank() *image.RGBA { return p.blank }

// Scale is the scale that the picture was drawn at.
func (p *NetPicture) Scale() float64 { return p.scale }

// Conditions describes the net's conditions, by number.
func (p *NetPicture) Conditions() []petri.ConditionInfo { return p.layout.Structure.Conditions }

// Way is [layout.Layout.Way] in pixels.
func (p *NetPicture) Way(to petri.Condition, left func(petri.Condition) bool) []r2.Point {
	way := p.layout.Way(to, left)
	for i := range way {
		way[i] = way[i].Mul(p.scale)
	}
	return way
}
