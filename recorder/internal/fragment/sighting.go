package fragment

import (
	"math"
	"slices"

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
	WhollyLeft
	WhollyRight
	Moving
	Still
	Approaching
	Leaving
	Closing
	Facing

	Sides   = Ahead | Behind | Left | Right | Above | Below | WhollyLeft | WhollyRight
	Motions = Moving | Still | Approaching | Leaving | Closing | Facing
)

var traitNames = []string{"ahead", "behind", "left", "right", "above", "below", "wholly left", "wholly right",
	"moving", "still", "approaching", "leaving", "closing", "facing me"}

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
	sideMargin   = 0.01
	stepHeight   = 0.5
	facingCosine = -0.7
)

// A Sighting is one body as the agent sees it in one frame.
type Sighting struct {
	Body, Me *scene.Body
	Events   []scene.Event // those that reach the agent
	Traits   Traits

	Gap               float64
	OffLine, OffPath  float64 // the least "path" for which it is in line, and on my path
	Contact, Crossing float64 // seconds
	Speed, Closing    float64
	Rise, MySpeed     float64

	On      []string // the kinds of the bodies that it is on
	Company []Neighbour
}

// A Neighbour is the gap from a body to the nearest other of a kind.
type Neighbour struct {
	Kind string
	Gap  float64
}

// Variable is scene.Body.Variable, for the sighting's own events.
func (s *Sighting) Variable(name string) (scene.Value, bool) {
	for _, event := range s.Events {
		if event.HasValue && event.Name == name {
			return event.Value, true
		}
	}
	value, has := s.Body.Vars[name]
	return value, has
}

func (s *Sighting) word(variable string) string {
	value, _ := s.Variable(variable)
	return value.Word
}

func numberIn(value scene.Value, has bool) float64 {
	if !has || value.Word != "" {
		return math.NaN()
	}
	return value.Number
}

func (s *Sighting) gapToCompany(kind string) float64 {
	for _, other := range s.Company {
		if other.Kind == kind {
			return other.Gap
		}
	}
	return math.NaN()
}

// Heard appends the events of a body that reach the agent.
func Heard(events []scene.Event, body *scene.Body, agent string) []scene.Event {
	for _, event := range body.Events {
		if event.Reaches(body.ID, agent) {
			events = append(events, event)
		}
	}
	return events
}

// Sight measures body from me. A speed up to still counts as none. It also measures the gaps of up to company metres to other bodies.
func Sight(view *scene.View, me, body *scene.Seen, still, company float64) Sighting {
	there := me.Box.Relative(&body.Box)
	extent, approach := there.Extent(), body.Approach(me)
	s := Sighting{
		Body: body.Body, Events: Heard(nil, body.Body, me.ID), Gap: me.Box.Gap(&body.Box), Speed: body.Velocity.Norm(), Closing: me.Closing(body),
		OffLine: max(0, math.Abs(there.Centre.Y)-extent.Y, math.Abs(there.Centre.Z)-extent.Z), Contact: math.Inf(1),
		Crossing: body.TimeToCross(me), Me: me.Body, MySpeed: me.Velocity.Norm(), Rise: body.Velocity.Z,
	}
	if s.Gap == 0 {
		s.Contact = 0
	} else if s.Closing > 0 {
		s.Contact = s.Gap / s.Closing
	}
	var along float64
	s.OffPath, along = body.OnPathOf(me)
	if along <= 0 {
		s.OffPath = math.Inf(1)
	}
	for i, holds := range [...]bool{
		there.Centre.X >= sideMargin, there.Centre.X <= -sideMargin,
		there.Centre.Y >= sideMargin, there.Centre.Y <= -sideMargin,
		there.Centre.Z >= sideMargin, there.Centre.Z <= -sideMargin,
		there.Centre.Y-extent.Y > me.Box.Half.Y, there.Centre.Y+extent.Y < -me.Box.Half.Y,
		s.Speed > still, s.Speed <= still, approach > still, approach < -still, s.Closing > still,
		there.Forward.X < facingCosine && body.Box.Local(me.Box.Centre).X >= 0,
	} {
		if holds {
			s.Traits |= 1 << i
		}
	}
	for _, other := range view.OfKind("") {
		reach := max(company, 2*stepHeight) + body.Box.Half.X + body.Box.Half.Y + other.Box.Half.X + other.Box.Half.Y
		apart := other.Box.Centre.Sub(body.Box.Centre)
		if math.Abs(apart.X) <= reach && math.Abs(apart.Y) <= reach && other != body && other != me && other.Kind != "" {
			s.relate(body, other, company)
		}
	}
	return s
}

func (s *Sighting) relate(body, other *scene.Seen, company float64) {
	gap := other.Box.Gap(&body.Box)
	if gap <= stepHeight+scene.Touch && isOn(body, other) {
		s.On = append(s.On, other.Kind)
	}
	if i := slices.IndexFunc(s.Company, func(n Neighbour) bool { return n.Kind == other.Kind }); i >= 0 {
		s.Company[i].Gap = min(s.Company[i].Gap, gap)
	} else if gap <= company {
		s.Company = append(s.Company, Neighbour{other.Kind, gap})
	}
}

func isOn(body, ground *scene.Seen) bool {
	around := func(x, down float64) r1.Interval { return r1.Interval{Lo: x - down - scene.Touch, Hi: x + scene.Touch} }
	p := body.Box.Centre
	return ground.Box.Meets([3]r1.Interval{around(p.X, 0), around(p.Y, 0), around(p.Z, body.Size.Z/2+stepHeight)})
}
