package live

import (
	"fmt"
	"math"

	"github.com/golang/geo/r3"

	"understudy/condnet"
	"understudy/condnet/combs"
	"understudy/playback"
)

// A motion is how an agent wants to move. With its movement, the server also knows which way round a wall leads to its goal.
type motion struct {
	Velocity [3]float64  `json:"velocity"`
	Facing   *float64    `json:"facing,omitempty"`
	Movement string      `json:"movement,omitempty"`
	Body     string      `json:"body,omitempty"`
	Place    *[3]float64 `json:"place,omitempty"`
}

const longestMovement = 1024 // bytes

// motionOf rounds to thousandths, so that a wish that hardly changes is not sent again.
func motionOf(m *condnet.Motion) *motion {
	if m == nil {
		return nil
	}
	round := func(x float64) float64 { return math.Round(x*1000)/1000 + 0 }
	triple := func(v r3.Vector) [3]float64 { return [3]float64{round(v.X), round(v.Y), round(v.Z)} }
	sent := &motion{Velocity: triple(m.Velocity), Movement: m.Movement.String(), Body: m.Body, Place: new(triple(m.Place))}
	if m.Faces {
		sent.Facing = new(round(m.Facing))
	}
	return sent
}

func (m *motion) words() string {
	switch {
	case m == nil:
		return ""
	case m.Body == "":
		return m.Movement
	}
	return m.Movement + " (" + m.Body + ")"
}

func vector(v [3]float64) r3.Vector { return r3.Vector{X: v[0], Y: v[1], Z: v[2]} }

// meant is nil for no motion, and says what is wrong with one that is unsound.
func (m *motion) meant() (*condnet.Motion, string) {
	if m == nil {
		return nil, ""
	}
	// Its tooth is that of no act, so a latching action that the client lists has its effect.
	meant := &condnet.Motion{Velocity: vector(m.Velocity), Faces: m.Facing != nil, Body: m.Body, Tooth: "remote"}
	if meant.Faces {
		meant.Facing = *m.Facing
	}
	if m.Place != nil {
		meant.Place = vector(*m.Place)
	}
	switch {
	case playback.CheckMotion(meant) != nil || math.Abs(meant.Facing) > largestValue || meant.Place.Norm() > largestValue:
		return nil, fmt.Sprintf("the motion needs a velocity of at most %d m/s, and numbers within the limits", playback.MostSpeed)
	case len(m.Body) > longestWord || len(m.Movement) > longestMovement:
		return nil, fmt.Sprintf("the motion's body may have %d bytes, and its movement %d", longestWord, longestMovement)
	case m.Movement == "":
		return meant, ""
	case m.Place == nil:
		return nil, "a motion with a movement needs a place, which is the agent's own if it makes for none"
	}
	var err error
	if meant.Movement, err = combs.ParseMovement(m.Movement); err != nil {
		return nil, "the motion's movement does not read: " + err.Error()
	}
	return meant, ""
}
