package moves

// With numbers to spare, nearly any law fits a few seconds of any way. So a movement must also have done what its words say.

import (
	"math"
	"slices"

	"github.com/golang/geo/r3"

	"understudy/condnet/combs"
	"understudy/runtime"
	"understudy/scene"
)

// makesSense reports whether a movement does so in its own samples. One that the designer has named always does.
func (su *subject) makesSense(samples []int) bool {
	isScenery := !su.isByMover
	switch {
	case slices.ContainsFunc(samples, func(at int) bool { return su.samples[at].label != nil }):
		return true
	case !su.lasts(samples), verbs[su.Verb].steady && su.Speed <= su.pace/4: // so slow a speed is a drift
		return false
	case su.Verb == runtime.Roam: // any scramble has some speed
		return slices.ContainsFunc(stretchesOf(samples), func(own []int) bool { return len(own) > 3*perSecond })
	case su.Verb == runtime.GoTo:
		return !isScenery || su.arrives(samples)
	case len(verbs[su.Verb].dials) < 2:
		return true
	case (su.Verb == runtime.StayWithin || su.Verb == runtime.StayAt) && su.keepsNoDistance(&su.Movement):
		return false
	case verbs[su.Verb].steady && !su.rolls && su.Closing > 3*runtime.UsualClosing: // such a circle keeps no radius
		return false
	case verbs[su.Verb].steady && (isScenery && !su.goesRound(samples) || !su.bends(samples)):
		return false
	}
	return su.settles(samples)
}

// keepsNoDistance reports whether a movement's words speak of a distance that is as good as none. That is to go to the body.
func (f *footage) keepsNoDistance(m *combs.Movement) bool {
	switch m.Verb {
	case runtime.StayWithin, runtime.StayAt:
		return m.Distance < f.pace/6
	case runtime.StayBeyond, runtime.StayBetween, runtime.StayBehind, runtime.Roam,
		runtime.Circle, runtime.CircleClockwise, runtime.CircleAnticlockwise:
		return m.Distance <= 0
	}
	return false
}

// stretchesOf parts samples where one does not follow another.
func stretchesOf(samples []int) (stretches [][]int) {
	for i, at := range samples {
		if i == 0 || samples[i-1] != at-1 {
			stretches = append(stretches, nil)
		}
		stretches[len(stretches)-1] = append(stretches[len(stretches)-1], at)
	}
	return stretches
}

// lasts reports whether some stretch is longer than the change from one movement to another, or is one that the designer took over for.
func (su *subject) lasts(samples []int) bool {
	return slices.ContainsFunc(stretchesOf(samples), func(own []int) bool {
		return len(own) > 6+int(su.window/period)/2 || len(own) > 6 && su.samples[own[len(own)/2]].weight > 1
	})
}

// arrives reports whether a good part of the stretches bring the trainee within a second of the body, and few take it past.
// One that paces passes all that is on its line, so it must stop there too.
func (su *subject) arrives(samples []int) bool {
	stretches, count, passes := stretchesOf(samples), 0, 0
	isThere := func(at int) bool {
		s := &su.samples[at]
		stops := !su.paces || su.trails[s.take].velocity(s.time+scene.Second, 2*period).Norm() < su.pace/8
		return su.body[at].Pose != nil && su.body[at].Gap < su.Speed && stops
	}
	stopsThere := func(last int) bool { // a person lets go well before that
		at := min(last+perSecond/2, len(su.samples)-1)
		return su.samples[at].take == su.samples[last].take && su.samples[at].velocity.Norm() < su.pace/8 && isThere(at)
	}
	for _, own := range stretches {
		if near := slices.IndexFunc(own, isThere); near >= 0 && su.passesBy(own[near]) {
			passes++
		} else if near >= 0 || stopsThere(own[len(own)-1]) {
			count++
		}
	}
	return 3*count >= len(stretches) && count > passes
}

// passesBy reports whether the trainee, which is near the body, goes on past it towards one that moves. Then it only lay on the way.
func (su *subject) passesBy(near int) bool {
	const longest, cosine = 3 * perSecond, 0.7
	place := su.body[near].Pose.Box.Centre
	for at := near; at < min(len(su.samples), near+longest) && su.samples[at].take == su.samples[near].take; at++ {
		body, velocity := &su.body[at], su.samples[at].velocity
		if body.Pose == nil || body.Pose.Box.Centre != place {
			return false
		}
		along := func(way runtime.Direction) float64 { return (way.X*velocity.X + way.Y*velocity.Y) / velocity.Norm() }
		if along(body.Way) < 0 {
			return velocity.Norm() > su.Speed/2 && along(su.body[near].Way) > cosine && slices.ContainsFunc(su.kinds, func(c *cast) bool {
				mover := &su.bearingsOf(c.nearest())[at]
				return c.moves && mover.Pose != nil && along(mover.Way) > cosine
			})
		}
	}
	return false
}

// goesRound reports whether the trainee ever went a third of the way round at a stretch.
func (su *subject) goesRound(samples []int) bool {
	const cosine = -0.5
	return slices.ContainsFunc(stretchesOf(samples), func(own []int) bool {
		return slices.ContainsFunc(own, func(at int) bool { return su.body[at].Way.Dot(su.body[own[0]].Way) < cosine })
	})
}

// bends reports whether some stretch is long enough for its circle to differ from a straight line.
func (su *subject) bends(samples []int) bool {
	const radians = 0.6
	return slices.ContainsFunc(stretchesOf(samples), func(own []int) bool {
		return su.Speed*float64(len(own))/perSecond > radians*su.Distance
	})
}

// isLegOf reports whether going to a body may be only a leg of one of some movements, which wanders as fast. It then leads nowhere.
func (su *subject) isLegOf(movements []*candidate, samples []int) bool {
	return su.Verb == runtime.GoTo && !su.arrives(samples) && slices.ContainsFunc(movements, func(c *candidate) bool {
		return c.Verb == runtime.Roam && su.isAbout(r3.Vector{X: c.Speed}, r3.Vector{X: su.Speed})
	})
}

// settles reports whether the trainee both comes to what a law keeps, and is at times moved by it.
// Otherwise any far place would stand for a direction, and any wide berth for standing.
func (su *subject) settles(samples []int) bool {
	const enough = 0.12
	settled, moved := 0, 0
	for i, at := range samples {
		s := &su.samples[at]
		wanted, possible := su.wanted(at)
		if !possible || wanted.Sub(s.velocity).Norm2() > s.tolerance {
			continue
		}
		if su.isSettled(at, wanted) && (verbs[su.Verb].steady || !isLeaving(samples[i:])) {
			settled++
		}
		if min(wanted.Norm(), s.velocity.Norm()) > su.pace/8 {
			moved++
		}
	}
	return float64(min(settled, moved)) >= enough*float64(len(samples))
}

// isLeaving reports whether the first of some samples lies in the last second of its stretch. There the trainee slows down to turn.
func isLeaving(samples []int) bool {
	return len(samples) > perSecond && samples[1] == samples[0]+1 && samples[perSecond] != samples[0]+perSecond
}

// isSettled takes what wanted has just given for the sample.
func (su *subject) isSettled(at int, wanted r3.Vector) bool {
	switch {
	case verbs[su.Verb].steady:
		return math.Abs(su.body[at].Gap-su.Distance) < min(su.Distance/2, su.Speed*su.Closing)
	case su.Verb == runtime.Follow:
		return wanted.Norm() < 0.97*su.Speed
	}
	return wanted.Norm() < 0.7*su.Speed && su.steering.Place.Norm() < su.pace
}
