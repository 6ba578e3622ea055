package moves

// A person who goes to meet a body does so early, late and in fits, and is exact only as it arrives. No law fits such velocities.
// Keeping to the body all the time fits worse still, and yet brings about what they did. Only a rehearsal can tell.

import (
	"math"
	"slices"

	"understudy/condnet/combs"
	"understudy/recorder/internal/stats"
	"understudy/runtime"
)

// Meetings lists, for each kind that came to the trainee again and again, the movement that would always meet it.
func (p *Parting) Meetings() (movements []*combs.Movement) {
	const often = 3
	for _, c := range p.kinds {
		bearings := p.bearingsOf(c.nearest())
		count := 0
		for range p.runs(func(at int) bool {
			b := &bearings[at]
			return b.Pose != nil && b.Gap < b.Pose.Velocity.Norm()*period.Seconds()
		}) {
			count++
		}
		if c.moves && count >= often {
			movements = append(movements, p.meeting(c))
		}
	}
	return movements
}

func (f *footage) meeting(c *cast) *combs.Movement {
	const mostly = 0.95
	var sideways, all float64
	var speeds, changes []float64
	for at := range f.samples {
		s := &f.samples[at]
		going := f.trails[s.take].velocity(s.time, period)
		sideways += math.Abs(going.Y*s.me.Box.Forward.X - going.X*s.me.Box.Forward.Y)
		all, speeds = all+going.Norm(), append(speeds, going.Norm())
		changes = append(changes, going.Distance(f.trails[s.take].velocity(s.time+period, period)))
	}
	m := combs.Movement{Law: runtime.Law{Verb: runtime.GoTo, Speed: stats.Quantile(speeds, 0.98), Lead: 1, Flying: f.flies}, Body: c.nearest()}
	if sideways > mostly*all {
		m.Verb, m.Paced, m.Lead = runtime.LevelSideways, true, 0
		m.Closing = period.Seconds() * max(1, m.Speed/slices.Max(changes)) // as keen as a body that is so nimble can be
	}
	return new(f.rounded(m))
}
