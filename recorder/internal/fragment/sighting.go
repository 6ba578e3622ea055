// Package fragment is the restricted part of XSTL in which takes are described and stimuli are learned.
//
// A Sighting measures one body from the agent, and a Clause is a test on sightings.
// Each clause prints as XSTL, and holds exactly when that formula does.
package fragment

import (
	"math"

	"github.com/golang/geo/r1"

	"understudy/scene"
)

// Traits are phrases of the vocabulary that need no fitted number.
type Traits uint16

// The traits. The sides come first.
const (
	Ahead Traits = 1 << iota
	Behind
	Left
	Right
	Above
	Below
	Moving
	Still
	Approaching
	Leaving
	Closing

	Sides   = Ahead | Behind | Left | Right | Above | Below
	Motions = Moving | Still | Approaching | Leaving | Closing
)

var traitNames = []string{"ahead", "behind", "left", "right", "above", "below", "moving", "still", "approaching", "leaving", "closing"}

// Phrases lists the traits as the vocabulary has them.
func (t Traits) Phrases() []string {
	var phrases []string
	for i, name := range traitNames {
		if t&(1<<i) != 0 {
			phrases = append(phrases, name)
		}
	}
	return phrases
}

// These repeat the numbers in the vocabulary's definitions, and a property test keeps them equal.
const (
	sideMargin = 0.01
	stepHeight = 0.5
)

// A Sighting is one body as the agent sees it in one frame.
type Sighting struct {
	Body    *scene.Body
	Traits  Traits
	Gap     float64
	OffLine float64  // the least "path" for which it is in line
	Contact float64  // seconds
	On      []string // the kinds of the bodies that it is on
	Events  []scene.Event
}

// Sight measures body from me. A speed up to still counts as none.
func Sight(view *scene.View, me, body *scene.Seen, still float64) Sighting {
	there := me.Box.Relative(&body.Box)
	extent, speed, approach := there.Extent(), body.Velocity.Norm(), body.Approach(me)
	s := Sighting{
		Body: body.Body, Events: body.Events, Gap: me.Box.Gap(&body.Box), Contact: me.TimeToContact(body),
		OffLine: max(0, math.Abs(there.Centre.Y)-extent.Y, math.Abs(there.Centre.Z)-extent.Z),
	}
	for i, holds := range [...]bool{
		there.Centre.X >= sideMargin, there.Centre.X <= -sideMargin,
		there.Centre.Y >= sideMargin, there.Centre.Y <= -sideMargin,
		there.Centre.Z >= sideMargin, there.Centre.Z <= -sideMargin,
		speed > still, speed <= still, approach > still, approach < -still, me.Closing(body) > still,
	} {
		if holds {
			s.Traits |= 1 << i
		}
	}
	for _, other := range view.OfKind("") {
		if other != body && other != me && other.Kind != "" && isOn(body, other) {
			s.On = append(s.On, other.Kind)
		}
	}
	return s
}

func isOn(body, ground *scene.Seen) bool {
	around := func(x, down float64) r1.Interval { return r1.Interval{Lo: x - down - scene.Touch, Hi: x + scene.Touch} }
	p := body.Box.Centre
	return ground.Box.Meets([3]r1.Interval{around(p.X, 0), around(p.Y, 0), around(p.Z, body.Size.Z/2+stepHeight)})
}
