package render

import (
	"cmp"
	"maps"
	"slices"

	"github.com/golang/geo/r3"
)

// A palette reduces the colours of a frame to those that a GIF can hold. It keeps splitting the
// group of colours with the greatest squared error, so large flat areas end up exact.
type palette struct {
	counts  map[rgb]int
	indices map[rgb]byte
	run     swatch // not yet in counts; most pixels repeat the one before
}

type swatch struct {
	colour rgb
	pixels int
}

type swatchGroup struct {
	swatches     []swatch
	mean, spread r3.Vector // of red, green and blue; the spread is the sum of squared errors
}

func (c rgb) vector() r3.Vector { return vec(float64(c>>16), float64(c>>8&0xff), float64(c&0xff)) }

func (p *palette) reset() {
	if p.counts == nil {
		p.counts, p.indices = map[rgb]int{}, map[rgb]byte{}
	}
	clear(p.counts)
	clear(p.indices)
	p.run = swatch{}
}

func (p *palette) count(colour rgb) {
	if colour != p.run.colour {
		p.endRun()
	}
	p.run.colour = colour
	p.run.pixels++
}

func (p *palette) endRun() {
	if p.run.pixels > 0 {
		p.counts[p.run.colour] += p.run.pixels
	}
	p.run.pixels = 0
}

// choose settles the palette, once at least one colour is counted.
func (p *palette) choose() (colours [transparent + 1]rgb) {
	p.endRun()
	all := make([]swatch, 0, len(p.counts))
	for _, colour := range slices.Sorted(maps.Keys(p.counts)) {
		all = append(all, swatch{colour, p.counts[colour]})
	}
	groups := []swatchGroup{newSwatchGroup(all)}
	for len(groups) < min(transparent, len(all)) {
		worst := &groups[0]
		for i := range groups {
			if groups[i].loss() > worst.loss() {
				worst = &groups[i]
			}
		}
		var upper swatchGroup
		*worst, upper = worst.split()
		groups = append(groups, upper)
	}
	for i, group := range groups {
		colours[i] = rgb(group.mean.X+0.5)<<16 | rgb(group.mean.Y+0.5)<<8 | rgb(group.mean.Z+0.5)
		for _, s := range group.swatches {
			p.indices[s.colour] = byte(i)
		}
	}
	return colours
}

// index finds a counted colour in the chosen palette.
func (p *palette) index(colour rgb) byte { return p.indices[colour] }

func newSwatchGroup(swatches []swatch) swatchGroup {
	group, pixels := swatchGroup{swatches: swatches}, 0
	for _, s := range swatches {
		group.mean, pixels = group.mean.Add(s.colour.vector().Mul(float64(s.pixels))), pixels+s.pixels
	}
	group.mean = group.mean.Mul(1 / float64(pixels))
	for _, s := range swatches {
		off := s.colour.vector().Sub(group.mean)
		group.spread = group.spread.Add(vec(off.X*off.X, off.Y*off.Y, off.Z*off.Z).Mul(float64(s.pixels)))
	}
	return group
}

func (g *swatchGroup) loss() float64 {
	if len(g.swatches) == 1 {
		return -1
	}
	return g.spread.X + g.spread.Y + g.spread.Z
}

// split cuts a group at its mean, across the channel that varies most.
func (g *swatchGroup) split() (lower, upper swatchGroup) {
	axis := [3]r3.Vector{{X: 1}, {Y: 1}, {Z: 1}}[g.spread.LargestComponent()]
	level := func(s swatch) float64 { return s.colour.vector().Dot(axis) }
	slices.SortFunc(g.swatches, func(a, b swatch) int { return cmp.Compare(level(a), level(b)) })
	cut := max(1, slices.IndexFunc(g.swatches, func(s swatch) bool { return level(s) > g.mean.Dot(axis) }))
	return newSwatchGroup(g.swatches[:cut]), newSwatchGroup(g.swatches[cut:])
}
