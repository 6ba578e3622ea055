package moves

import (
	"cmp"
	"math"

	"github.com/golang/geo/r3"

	"understudy/runtime"
)

// What a sample costs, from 0 to 1, where no law gives its velocity.
const (
	unexplained = 0.72
	aimless     = 0.4  // at the least, for wandering, which says only how fast
	bodiless    = 0.52 // at the least, for a movement whose body is not there, or that has arrived and stands
	straightOn  = 0.35 // at the least, for keeping on with no route, which the trainee's own heading all but gives away
	outrun      = 0.25 // more, for a movement that is much too slow: a hand may slacken by chance, but it hurries on purpose
	mislabelled = 4.0  // for a movement unlike the one that the designer says it is
)

// imprecision is the share of a distance by which people miss it.
const imprecision = 0.2

func (su *subject) costAt(at int) float64 {
	switch s := &su.samples[at]; {
	case s.ignored:
		return 0
	case s.label != nil && !isLike(s.label, &su.Movement):
		return mislabelled
	case s.halted && su.Verb != runtime.Stand:
		return max(bodiless, su.missAt(at))
	case su.Speed > 0 && s.velocity.Norm() > 1.4*su.Speed && verbs[su.Verb].steady:
		return su.missAt(at) + su.facingCost(at) + outrun
	}
	return su.missAt(at) + su.facingCost(at)
}

func (su *subject) costOf(samples []int) (cost float64) {
	for _, at := range samples {
		cost += su.costAt(at)
	}
	return cost
}

// missOf is from 0 to 1, and half where a velocity is off by the sample's tolerance.
func (s *sample) missOf(velocity r3.Vector) float64 {
	return missBy(velocity.Sub(s.velocity).Norm2(), s.tolerance)
}

func missBy(square, tolerance float64) float64 { return square / (square + tolerance) }

// atLeast puts a miss on the scale from a floor to 1.
func atLeast(floor, miss float64) float64 { return floor + (1-floor)*miss }

func (su *subject) missAt(at int) float64 {
	s := &su.samples[at]
	if su.Verb == runtime.Roam || su.Verb == runtime.Wander {
		const pausing, byChance = 0.45, 0.3 // the second is the share of its speed by which the best of many laws misses any leg
		off := s.velocity.Norm() - su.Speed
		floor := min(aimless, (aimless+missBy(byChance*byChance*su.Speed*su.Speed, s.tolerance))/2) // a rough track fits more laws
		return atLeast(floor, min(missBy(off*off, s.tolerance), pausing+s.missOf(r3.Vector{})))
	}
	wanted, possible := su.wanted(at)
	switch miss := s.missOf(wanted); {
	case !possible:
		return max(miss, bodiless)
	case su.Verb == runtime.GoTo:
		return su.goingMiss(at, wanted)
	case su.Verb == runtime.FollowRoute && len(s.me.Waypoints) == 0 && (s.straight || su.paces):
		return atLeast(straightOn, miss)
	case su.Verb == runtime.FollowRoute && len(s.me.Waypoints) == 0:
		return 1
	case su.Verb == runtime.LevelLengthwise && !su.keepsItsLine(at):
		return max(miss, unexplained)
	case su.Distance+su.Ahead+su.Left != 0:
		return min(miss, su.looseMiss(at, wanted))
	default:
		return miss
	}
}

// goingMiss allows for a solid body that holds the trainee at its side, however that pushes, and for a person who
// stops at arm's length from it. To rest at a place is to stand.
func (su *subject) goingMiss(at int, wanted r3.Vector) float64 {
	const resting = 0.2 // of its speed
	s, body := &su.samples[at], &su.body[at]
	miss := s.missOf(wanted)
	switch isBeside := body.Gap < max(s.me.Box.Half.X, su.pace/5); {
	case isBeside && su.isByMover:
		return min(miss, s.missOf(body.Pose.Velocity))
	case max(wanted.Norm(), s.velocity.Norm()) < resting*su.Speed:
		return max(miss, bodiless)
	}
	return miss
}

// looseMiss allows for a person who keeps a place or a distance only as well as people do.
func (su *subject) looseMiss(at int, wanted r3.Vector) float64 {
	const floor, saturated = 0.1, 0.95
	s, body := &su.samples[at], &su.body[at]
	if su.Verb == runtime.StayAt && math.Abs(body.Gap-su.Distance) < imprecision*su.Distance { // near enough to rest
		wanted = wanted.Mul(max(0, min(1, s.velocity.Dot(wanted)/(wanted.Norm2()+1e-12))))
	}
	// No imprecision excuses going the way that a one-sided law never does.
	backs := s.velocity.X*body.Way.X+s.velocity.Y*body.Way.Y < 0
	isAgainst := backs && (su.Verb == runtime.StayWithin || su.Verb == runtime.Follow) || !backs && su.Verb == runtime.StayBeyond
	if isAgainst || wanted.Norm() > saturated*su.Speed {
		return 1
	}
	slack := min(su.pace/3, imprecision*(su.Distance+math.Hypot(su.Ahead, su.Left))/cmp.Or(su.Closing, runtime.UsualClosing))
	return atLeast(floor, missBy(wanted.Sub(s.velocity).Norm2(), s.tolerance+slack*slack))
}

// keepsItsLine reports whether the trainee's axis lies as it did a while ago. Otherwise its heading gives its way away.
func (f *footage) keepsItsLine(at int) bool {
	const while, cosine = 2 * perSecond, 0.97
	earlier := &f.samples[max(0, at-while)]
	return math.Abs(earlier.me.Box.Forward.Dot(f.samples[at].me.Box.Forward)) > cosine
}
