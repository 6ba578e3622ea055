package moves

import (
	"slices"

	"github.com/golang/geo/r3"

	"understudy/internal/base/exact"
	"understudy/runtime"
)

// facingWeight is what a sample costs if the trainee faces quite otherwise, beside the 1 for moving quite otherwise.
const facingWeight = 0.4

// observeFacing notes how far the trainee's heading was from the usual one: its way, or at rest the way that it last went.
func (f *footage) observeFacing() {
	var usual r3.Vector
	for at := range f.samples {
		s := &f.samples[at]
		way := &f.trails[s.take]
		sin, cos := exact.SinCos(way.bodies[way.after(s.time+s.lag())].Heading)
		s.facing = r3.Vector{X: cos, Y: sin}
		going := way.velocity(s.time+s.lag(), 2*period)
		switch {
		case s.first, s.facing.Angle(going).Degrees() < 45 && going.Norm() > f.pace/8:
			usual = s.facing
		case s.velocity.Norm() > f.pace/8:
			usual = s.velocity
		case f.samples[at-1].turnedAside < 0.5 && f.samples[max(0, at-3)].velocity.Norm() > f.pace/8: // it is still coming to rest
			usual = s.facing
		}
		s.turnedAside = s.facingMiss(usual)
	}
	f.turns = slices.ContainsFunc(f.samples, func(s sample) bool { return !s.me.NoHeading && s.facing != f.samples[0].facing })
}

func (s *sample) facingMiss(way r3.Vector) float64 {
	const cosine = 0.965 // of the angle that counts half
	off := 1 - (s.facing.X*way.X+s.facing.Y*way.Y)/max(1e-9, r3.Vector{X: way.X, Y: way.Y}.Norm())
	return off / (off + 1 - cosine)
}

// facingCost is less than nothing where facing a body explains the trainee's heading better than its way does.
func (su *subject) facingCost(at int) float64 {
	var way runtime.Direction
	if su.faced == nil || su.faced[at].Pose == nil || !su.steering.Face(&way, &su.Law, nil, &su.faced[at]) {
		return 0
	}
	s := &su.samples[at]
	return facingWeight * (s.facingMiss(r3.Vector{X: way.X, Y: way.Y}) - s.turnedAside)
}
