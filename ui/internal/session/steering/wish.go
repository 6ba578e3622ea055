package steering

import (
	"math"
	"slices"

	"github.com/golang/geo/r2"
	"github.com/golang/geo/r3"

	"understudy/internal/base/exact"
	"understudy/playback"
	"understudy/scene"
)

const (
	slowPace   = 0.4 // of the top speed
	climbPace  = 0.6
	insideTurn = 150 // degrees a second, as the designer looks out of the body
	fullLock   = 75  // degrees a second; the world allows a slow wheeled body less
)

// A Wish is how the designer wants a body to move.
type Wish struct {
	Velocity r3.Vector
	Facing   *float64 // nil to face the way of travel
	Given    bool     // a control is in use; if not, the body is to come to rest
}

// Wish reads a hand, for a body that has some velocity.
// The keys and the stick win over the pointer, so that a click to aim does not turn the body aside.
func (s *Scheme) Wish(hand *Hand, body *scene.Body, velocity r3.Vector) Wish {
	down, pad := s.down(hand), hand.Gamepad
	push := r2.Point{X: down[right] - down[left], Y: down[forward] - down[back]}.Add(pad.Left)
	lift := down[rise] - down[sink]
	if s.flies {
		lift += pad.Triggers
	} else if s.kind.Wheeled {
		push.Y += pad.Triggers
	}
	speed := s.kind.Speed
	if down[slowly] > 0 {
		speed *= slowPace
	}
	if s.sideOn {
		return s.run(hand, body, push, speed)
	}

	var way r2.Point
	wish := Wish{Facing: facing(hand, body)}
	switch {
	case push == r2.Point{} && hand.View.Goes:
		way = s.towards(hand.View.Place.Sub(flat(body.Position)), speed)
	case push == r2.Point{}:
	case s.kind.Wheeled:
		way, wish.Facing = drive(push, body.Heading, flat(velocity).Dot(direction(body.Heading)))
		way = way.Mul(speed)
	case hand.View.Inside && wish.Facing == nil: // turning to face its way would turn the picture, and so the way, without end
		way, wish.Facing = direction(body.Heading).Mul(speed*limited(push.Y)), turned(body, push.X)
	default:
		way = onGround(push, hand.View.Heading).Mul(speed / max(1, push.Norm()))
	}
	wish.Velocity = r3.Vector{X: way.X, Y: way.Y, Z: climbPace * speed * limited(lift)}
	wish.Given = wish.Velocity != r3.Vector{} || wish.Facing != nil
	return wish
}

// down is 1 for each control whose key is down.
func (s *Scheme) down(hand *Hand) (down [slowly + 1]float64) {
	for _, set := range s.sets {
		for at, key := range set.keys {
			if hand.Held[key] || slices.Contains(hand.Tapped, key) {
				down[set.controls[at]] = 1
			}
		}
	}
	return down
}

// facing is nil unless the right stick or the pointer gives one.
func facing(hand *Hand, body *scene.Body) *float64 {
	view, stick := hand.View, hand.Gamepad.Right
	switch {
	case stick != r2.Point{} && view.Inside:
		return turned(body, stick.X)
	case stick != r2.Point{}:
		return new(headingOf(onGround(stick, view.Heading)))
	case view.Faces && view.Place != flat(body.Position):
		return new(headingOf(view.Place.Sub(flat(body.Position))))
	}
	return nil
}

// towards slows in time to stop at the end of a way.
func (s *Scheme) towards(way r2.Point, speed float64) r2.Point {
	const there, closing = 0.2, 0.2 // metres, and seconds
	distance := max(0, way.Norm()-there)
	speed = min(speed, distance/closing)
	if braking := s.kind.Braking; braking > 0 {
		speed = min(speed, math.Sqrt(braking*distance))
	}
	return way.Normalize().Mul(speed)
}

// drive reads a push as throttle and steering, whatever the camera does.
// Steering goes by the way that the body rolls, so it works in braking.
func drive(push r2.Point, heading, rolling float64) (way r2.Point, facing *float64) {
	const still, idling = 0.2, 0.001 // m/s, and a share of the top speed: the world turns it only towards some velocity
	throttle := limited(push.Y)
	if math.Abs(rolling) < still {
		rolling = throttle
	} else if throttle == 0 {
		throttle = math.Copysign(idling, rolling)
	}
	heading -= fullLock * playback.Tick.Seconds() * limited(push.X) * math.Copysign(1, rolling)
	return direction(heading).Mul(throttle), &heading
}

func turned(body *scene.Body, right float64) *float64 {
	return new(body.Heading - limited(right)*insideTurn*playback.Tick.Seconds())
}

// onGround turns a way in the picture, with Y up, into one in the scene.
func onGround(way r2.Point, heading float64) r2.Point {
	ahead := direction(heading)
	return ahead.Mul(way.Y).Sub(ahead.Ortho().Mul(way.X))
}

func direction(degrees float64) r2.Point {
	sin, cos := exact.SinCos(degrees)
	return r2.Point{X: cos, Y: sin}
}

func headingOf(way r2.Point) float64 { return math.Atan2(way.Y, way.X) * 180 / math.Pi }
func flat(place r3.Vector) r2.Point  { return r2.Point{X: place.X, Y: place.Y} }
func limited(push float64) float64   { return max(-1, min(1, push)) }
