package scene_test

import (
	"math"
	"math/rand/v2"
	"testing"

	"github.com/golang/geo/r1"
	"github.com/golang/geo/r3"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"understudy/scene"
)

func box(x, y, z, heading, length, width, height float64) *scene.Box {
	b := (&scene.Body{Position: r3.Vector{X: x, Y: y, Z: z}, Heading: heading, Size: r3.Vector{X: length, Y: width, Z: height}}).Box()
	return &b
}

func TestGap(t *testing.T) {
	car := box(0, 0, 0, 0, 4, 2, 2)
	for name, c := range map[string]struct {
		other *scene.Box
		gap   float64
	}{
		"nose to tail":             {box(10, 0, 0, 0, 4, 2, 2), 6},
		"corner to corner":         {box(7, 6, 0, 0, 4, 2, 2), 5},
		"a corner towards a face":  {box(5, 0, 0, 45, 2, 2, 2), 3 - math.Sqrt2},
		"crossed, no corner in":    {box(0, 0, 0, 90, 10, 0.1, 1), 0},
		"a point inside":           {box(1, 0.5, 0, 0, 0, 0, 0), 0},
		"straight above":           {box(0, 0, 10, 30, 1, 1, 2), 8},
		"ahead and above":          {box(5, 0, 5, 0, 0, 0, 0), 5},
		"apart on its axes, alone": {box(3, 2, 0, -45, 10, 0, 0), math.Sqrt2},
	} {
		assert.InDelta(t, c.gap, car.Gap(c.other), 1e-12, name)
		assert.InDelta(t, c.gap, c.other.Gap(car), 1e-12, name)
	}
}

func randomBox(rng *rand.Rand) *scene.Box {
	n := func(scale float64) float64 { return scale * rng.Float64() }
	return box(n(8), n(8), n(4), n(720)-360, n(6), n(3), n(3))
}

func nearestIn(b *scene.Box, point r3.Vector) r3.Vector {
	p := b.Local(point)
	clamp := func(x, limit float64) float64 { return max(-limit, min(limit, x)) }
	return b.World(r3.Vector{X: clamp(p.X, b.Half.X), Y: clamp(p.Y, b.Half.Y), Z: clamp(p.Z, b.Half.Z)})
}

// Projecting back and forth between two convex shapes converges on their nearest points.
func TestGapAgreesWithRepeatedProjection(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 1))
	for range 300 {
		a, b := randomBox(rng), randomBox(rng)
		p, q := a.Centre, b.Centre
		for range 3000 {
			q = nearestIn(b, p)
			p = nearestIn(a, q)
		}
		require.InDelta(t, 0, q.Sub(p).Distance(a.Separation(b)), 0.02, "%v %v", a, b)
	}
}

func TestMeetsAgreesWithGap(t *testing.T) {
	rng := rand.New(rand.NewPCG(2, 2))
	corridor := box(1004, 4, 2, 0, 2000, 2, 2)
	region := [3]r1.Interval{{Lo: 4, Hi: math.Inf(1)}, {Lo: 3, Hi: 5}, {Lo: 1, Hi: 3}}
	for range 1000 {
		b := randomBox(rng)
		require.Equal(t, b.Gap(corridor) == 0, b.Meets(region), "%v", b)
	}
}
