package rehearse

import (
	"math"
	"slices"

	"github.com/golang/geo/r3"
)

// momentum is the dynamics of a trainee that never settles to a speed, as one that falls or glides.
type momentum struct {
	pushes    []push
	low, high r3.Vector // the bounds of its velocity
}

// A push is a run of frames with the same actions, over which the velocity changed steadily.
type push struct {
	actions      string
	from, to     int
	acceleration r3.Vector
}

// fitMomentum returns nil unless pushes make up nearly all of the take.
func (m *motion) fitMomentum(strides []stride) *momentum {
	const beyond = 1.25 // the agent may let it go faster than the designer did
	fit := &momentum{}
	pushed, all := 0, 0
	for len(strides) > 0 {
		actions := m.me[strides[0].frame].Action
		count := slices.IndexFunc(strides, func(s stride) bool { return m.me[s.frame].Action != actions })
		if count < 0 {
			count = len(strides)
		}
		run := strides[:count]
		strides = strides[count:]
		for _, s := range run {
			v := s.velocity.Mul(beyond)
			fit.low = r3.Vector{X: min(fit.low.X, v.X), Y: min(fit.low.Y, v.Y), Z: min(fit.low.Z, v.Z)}
			fit.high = r3.Vector{X: max(fit.high.X, v.X), Y: max(fit.high.Y, v.Y), Z: max(fit.high.Z, v.Z)}
		}
		all += count
		if acceleration, steady := m.accelerationOver(run); steady {
			fit.pushes = append(fit.pushes, push{actions, run[0].frame, run[count-1].frame, acceleration})
			pushed += count
		}
	}
	if 5*pushed <= 4*all {
		return nil
	}
	return fit
}

// accelerationOver is steady if the trainee does not turn, and its velocity changes alike in both halves of the strides.
func (m *motion) accelerationOver(run []stride) (acceleration r3.Vector, steady bool) {
	if len(run) < 3 || slices.ContainsFunc(run, func(s stride) bool { return math.Abs(s.turn) > slightTurn }) {
		return r3.Vector{}, false
	}
	between := func(a, b stride) r3.Vector {
		return b.velocity.Sub(a.velocity).Mul(1 / ((m.time(b.frame) - m.time(a.frame)).Seconds() + (b.seconds-a.seconds)/2))
	}
	first, middle, last := run[0], run[len(run)/2], run[len(run)-1]
	acceleration = between(first, last)
	changes := last.velocity.Distance(first.velocity) > max(m.topSpeed/10, 3*m.jitter)
	return acceleration, changes && between(first, middle).Distance(between(middle, last)) < acceleration.Norm()/2
}

// after returns the velocity after a step. It goes by the push of the same actions that is nearest to the cue, as their strength may vary.
func (m *momentum) after(velocity r3.Vector, actions string, cue int, seconds float64) r3.Vector {
	if !slices.ContainsFunc(m.pushes, func(p push) bool { return p.actions == actions }) {
		actions = ""
	}
	var acceleration r3.Vector
	least := math.MaxInt
	for _, p := range m.pushes {
		if apart := max(p.from-cue, cue-p.to); p.actions == actions && apart < least {
			acceleration, least = p.acceleration, apart
		}
	}
	v := velocity.Add(acceleration.Mul(seconds))
	return r3.Vector{X: max(m.low.X, min(m.high.X, v.X)), Y: max(m.low.Y, min(m.high.Y, v.Y)), Z: max(m.low.Z, min(m.high.Z, v.Z))}
}
