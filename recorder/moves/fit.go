package moves

import (
	"math"
	"slices"

	"github.com/golang/geo/r3"

	"understudy/condnet/combs"
	"understudy/runtime"
)

// A subject is a movement with the bearings that it needs.
type subject struct {
	*footage
	combs.Movement
	body, other, faced []runtime.Bearing
	obstacles          [][]runtime.Bearing
	isByMover          bool // its first body is of a kind that moves
}

func (f *footage) subject(m combs.Movement) *subject {
	c := f.castOf(m.Body)
	return &subject{f, m, f.bearingsOf(m.Body), f.bearingsOf(m.Other), f.bearingsOf(m.Faces), f.obstaclesOf(m.Avoids), c == nil || c.moves}
}

// wanted gives the velocity that the movement asks for at a sample. It is false if a body of its is not there.
func (su *subject) wanted(at int) (r3.Vector, bool) {
	var body, other *runtime.Bearing
	if su.body != nil {
		body = &su.body[at]
	}
	if su.other != nil {
		other = &su.other[at]
	}
	if body != nil && body.Pose == nil || other != nil && other.Pose == nil {
		return r3.Vector{}, false
	}
	s := &su.steering
	s.Steer(&su.Law, &su.samples[at].me.Pose, body, other)
	if su.obstacles == nil {
		return s.Velocity, true
	}
	var worst *runtime.Bearing
	most := 0.0
	for i := range su.obstacles[at] {
		obstacle := &su.obstacles[at][i]
		if pressure := s.Pressure(&su.Law, obstacle, body); pressure > most {
			worst, most = obstacle, pressure
		}
	}
	if worst != nil {
		s.Avoid(worst, most)
	}
	return s.Velocity, true
}

// A dial is one number of a law.
type dial uint8

const (
	speed dial = iota
	distance
	closing
	headway
	ahead
	left
	up
	lead
	berth
)

// setting gives the place of a number, its range, and a small change of it.
func (su *subject) setting(d dial) (value *float64, least, most, nudge float64) {
	far := 30 * su.pace
	switch d {
	case speed:
		if su.Verb == runtime.Follow && su.rolls {
			return &su.Speed, su.top, 2 * su.top, su.pace / 50
		}
		return &su.Speed, su.pace / 4, 1.15 * su.top, su.pace / 50
	case distance:
		if su.Verb == runtime.Follow { // a take in which the leader never stops does not show that
			return &su.Distance, su.pace / 8, far, su.pace / 50
		}
		return &su.Distance, 0, far, su.pace / 50
	case closing:
		return &su.Closing, 0.25, 20, su.Closing / 30
	case headway:
		return &su.Headway, 0, 6, 0.03
	case ahead:
		return &su.Ahead, -far, far, su.pace / 50
	case left:
		return &su.Left, -far, far, su.pace / 50
	case up:
		return &su.Up, -far, far, su.pace / 50
	case lead:
		return &su.Lead, 0.05, 3, 0.03
	}
	return &su.Berth, su.pace / 10, su.widestBerth(), su.pace / 30
}

func (su *subject) dials() []dial {
	dials := append(make([]dial, 0, mostDials), verbs[su.Verb].dials...)
	if su.Flying && (su.Verb == runtime.KeepPlace || combs.VerbNamed(su.Verb).Short == "circle") {
		dials = append(dials, up)
	}
	if su.Lead > 0 && combs.VerbNamed(su.Verb).Leads {
		dials = append(dials, lead)
	}
	if su.Avoids != "" {
		dials = append(dials, berth)
	}
	return dials
}

// guess gives the numbers their first values, from where the trainee mostly was in some samples.
func (su *subject) guess(samples []int) {
	v := verbs[su.Verb]
	median := func(measure func(at int) float64) float64 { return quantileOf(samples, 0.5, measure) }
	if su.Verb != runtime.Stand {
		su.Speed = su.top
	}
	if v.steady {
		su.Speed = max(su.pace/4, quantileOf(samples, 0.5, func(at int) float64 { return su.samples[at].velocity.Norm() }))
	}
	place := func(at int) r3.Vector { // the trainee's, in the body's axes
		if su.body[at].Pose == nil {
			return r3.Vector{}
		}
		return su.body[at].Pose.Box.Local(su.samples[at].me.Position)
	}
	for _, d := range su.dials() {
		switch d {
		case distance:
			su.Distance = max(0, median(func(at int) float64 {
				b, going := &su.body[at], su.samples[at].velocity
				if su.Verb == runtime.Follow {
					return b.Gap - going.Norm()
				}
				return b.Gap - runtime.UsualClosing*(going.X*b.Way.X+going.Y*b.Way.Y)
			}))
		case closing:
			su.Closing = runtime.UsualClosing
			if su.rolls {
				su.Closing *= 4
			}
		case headway:
			su.Headway = 1
		case ahead:
			su.Ahead = median(func(at int) float64 { return place(at).X })
		case left:
			su.Left = median(func(at int) float64 { return place(at).Y })
		case up:
			su.Up = median(func(at int) float64 { return place(at).Z })
		}
	}
}

// fit turns the dials to where the velocities of some samples are missed least. Those that are far off hardly count.
func (su *subject) fit(samples []int, rounds int) {
	if su.Verb == runtime.Roam { // its pauses are no part of its speed
		su.guess(slices.DeleteFunc(slices.Clone(samples), func(at int) bool { return su.samples[at].velocity.Norm() < su.pace/8 }))
	}
	su.descend(len(samples)+1, rounds, func(misses []r3.Vector) {
		if verbs[su.Verb].steady && su.Closing > 0 { // a true circle fits any radius, if that is closed on slowly enough
			misses[len(samples)].X = (su.Closing/runtime.UsualClosing - 1) / 4
		}
		for i, at := range samples {
			s := &su.samples[at]
			wanted, _ := su.wanted(at)
			misses[i] = wanted.Sub(s.velocity).Mul(1 / math.Sqrt(s.tolerance))
		}
	})
}
