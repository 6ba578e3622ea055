package mesh

import (
	"image"
	"image/color"
	"math"

	"github.com/golang/geo/r2"
	"golang.org/x/image/draw"
)

const (
	mostSplits  = 10_000  // in a model; each adds three triangles
	textureSide = 512     // larger pictures are shrunk, as no triangle could follow them
	mostTexels  = 1 << 30 // in all of a model's pictures, which bounds the time
)

// A tint is red, green, blue and opacity from 0 to 1, as a screen shows them.
type tint [4]float64

var white = tint{1, 1, 1, 1}

// fromLinear converts amounts of light, in which glTF gives its colours.
func fromLinear(t tint) tint {
	for i, light := range t[:3] {
		t[i] = 12.92 * light
		if light > 0.0031308 {
			t[i] = 1.055*math.Pow(light, 1/2.4) - 0.055
		}
	}
	return t
}

type texture struct{ *image.NRGBA }

// texture decodes a picture once. One that cannot be had is nil, and gets a warning.
func (b *builder) texture(name string, read func() ([]byte, error)) *texture {
	if known, tried := b.pictures[name]; tried {
		return known
	}
	if len(b.pictures) >= mostReferred || b.texels > mostTexels {
		b.warn("The model has more than %d textures, or %d million pixels in them, so the colours of the rest are left out.",
			mostReferred, mostTexels>>20)
		return nil
	}
	var picture image.Image
	data, err := read()
	if err == nil {
		picture, err = DecodePicture(data)
	}
	b.pictures[name] = nil
	if err != nil {
		b.warn("The texture %.80q %v, so its colours are left out.", name, err)
		return nil
	}
	size := picture.Bounds().Size()
	b.texels += size.X * size.Y
	small := image.NewNRGBA(image.Rect(0, 0, min(size.X, textureSide), min(size.Y, textureSide)))
	draw.NearestNeighbor.Scale(small, small.Rect, picture, picture.Bounds(), draw.Src, nil)
	b.pictures[name] = &texture{small}
	return b.pictures[name]
}

// A material says how triangles get their colour.
type material struct {
	tint     tint
	coloured bool // the file gives a tint
	texture  *texture
	clamped  [2]bool // the texture does not repeat across, or down
	cutoff   float64 // what is less opaque is left out
}

// A vertex is a corner as one triangle uses it.
type vertex struct {
	corner int
	uv     r2.Point // from the top left of the texture
	tint   tint
}

func (m *material) at(v [3]vertex, weights [3]float64) (result tint) {
	var uv r2.Point
	for i, weight := range weights {
		uv = uv.Add(v[i].uv.Mul(weight))
		for c := range result {
			result[c] += weight * v[i].tint[c] * m.tint[c]
		}
	}
	if t := m.texture; t != nil {
		texel := t.NRGBAAt(wrap(uv.X, t.Rect.Dx(), m.clamped[0]), wrap(uv.Y, t.Rect.Dy(), m.clamped[1]))
		for c, value := range [4]uint8{texel.R, texel.G, texel.B, texel.A} {
			result[c] *= float64(value) / 255
		}
	}
	return result
}

func wrap(at float64, length int, clamped bool) int {
	if !clamped {
		at -= math.Floor(at)
	}
	if !(at > 0) {
		return 0
	}
	return min(length-1, int(min(at, 1)*float64(length)))
}

// probes are where a triangle's colour is looked at: its middle first.
var probes = [...][3]float64{{1. / 3, 1. / 3, 1. / 3}, {.8, .1, .1}, {.1, .8, .1}, {.1, .1, .8}, {.45, .45, .1},
	{.45, .1, .45}, {.1, .45, .45}}

// splitDepth shares the splits between a model's triangles.
func splitDepth(triangles int) (depth int) {
	for depth < 6 && triangles<<(2*depth) <= mostSplits {
		depth++
	}
	return depth
}

// add paints a triangle in its mean colour. Where the colour varies much, it is first split in four, up to a depth.
func (b *builder) add(m *material, v [3]vertex, depth int) {
	const noticeable = 0.2
	middle := m.at(v, probes[0])
	mean, spread := tint{}, 0.0
	for _, weights := range probes {
		for c, value := range m.at(v, weights) {
			mean[c], spread = mean[c]+value/float64(len(probes)), max(spread, math.Abs(value-middle[c]))
		}
	}
	if spread > noticeable && depth > 0 && b.splits < mostSplits {
		b.splits++
		p, q, r := b.between(v[0], v[1]), b.between(v[1], v[2]), b.between(v[2], v[0])
		for _, part := range [4][3]vertex{{v[0], p, r}, {p, v[1], q}, {r, q, v[2]}, {p, q, r}} {
			b.add(m, part, depth-1)
		}
		return
	}
	if mean[3] < m.cutoff {
		return
	}
	triangle := Triangle{Corners: [3]int{v[0].corner, v[1].corner, v[2].corner}}
	if m.coloured || m.texture != nil || v[0].tint != white || v[1].tint != white || v[2].tint != white {
		level := func(c int) uint8 { return uint8(wrap(mean[c], 256, true)) }
		triangle.Colour = color.RGBA{R: level(0), G: level(1), B: level(2), A: 255}
	}
	b.Triangles = append(b.Triangles, triangle)
}

func (b *builder) between(p, q vertex) vertex {
	middle := vertex{corner: len(b.Corners), uv: p.uv.Add(q.uv).Mul(0.5)}
	for c := range middle.tint {
		middle.tint[c] = (p.tint[c] + q.tint[c]) / 2
	}
	b.Corners = append(b.Corners, b.Corners[p.corner].Add(b.Corners[q.corner]).Mul(0.5))
	return middle
}
