package moves

import (
	"math"

	"github.com/golang/geo/r3"

	"understudy/condnet/combs"
)

// withGapKept fits a follower's numbers again, to the gaps that it would keep if left to itself. A follower's speed is nearly
// its leader's at any gap, so velocities alone say little of that.
func (f *footage) withGapKept(m combs.Movement, samples []int) combs.Movement {
	// Unless the trainee was seen to let its leader go, it is not held to the speeds of these takes.
	const worthIt = 0.85
	free := m
	free.Speed = 2 * f.top
	m.Speed = f.top
	limited, unlimited := f.subject(m), f.subject(free)
	if limited.fitGaps(samples) < worthIt*unlimited.fitGaps(samples) {
		return limited.Movement
	}
	return unlimited.Movement
}

func (su *subject) fitGaps(samples []int) (cost float64) {
	f := su.footage
	tolerance := quantileOf(samples, 0.5, func(at int) float64 { return su.body[at].Gap })/2 + f.pace/10
	return su.descend(len(samples), 20, func(misses []r3.Vector) {
		lagging, going := 0.0, 0.0 // behind the trainee, and along its way
		for i, at := range samples {
			s, leader := &f.samples[at], su.body[at]
			own := f.trails[s.take].velocity(s.time, period)
			shown := own.X*leader.Way.X + own.Y*leader.Way.Y
			if i == 0 || samples[i-1] != at-1 || s.first || leader.Pose == nil {
				lagging, going, misses[i] = 0, shown, r3.Vector{}
				continue
			}
			leader.Gap += lagging
			f.steering.Steer(&su.Law, &s.me.Pose, &leader, nil)
			going += (f.steering.Velocity.Norm() - going) * period.Seconds() / usualLag.Seconds()
			lagging += (shown - going) * period.Seconds()
			misses[i] = r3.Vector{X: lagging / tolerance, Y: (going - shown) / math.Sqrt(s.tolerance)}
		}
	})
}
