package steering

import (
	"github.com/golang/geo/r2"
	"github.com/golang/geo/r3"

	"understudy/playback"
	"understudy/scene"
)

// runKeys are the sets of a body that is seen from the side. One that flies has the usual ones, and goes up for forward.
var runKeys = []keySet{{[]control{left, right}, []string{"A", "D"}}, {[]control{left, right}, []string{"Left", "Right"}}}

// SideOnSchemeOf is SchemeOf for a side-on scene.
func SideOnSchemeOf(kind *playback.Kind) *Scheme {
	ways := runKeys
	if kind.Flies {
		ways = moveKeys
	}
	s := newScheme(kind, ways, slowKeys)
	s.sideOn = true
	return s
}

// run reads a push in a side view, whose Y is up.
func (s *Scheme) run(hand *Hand, body *scene.Body, push r2.Point, speed float64) (wish Wish) {
	aimed := hand.View.Place.Sub(r2.Point{X: body.Position.X, Y: body.Position.Z})
	if !s.kind.Flies {
		push.Y, aimed.Y = 0, 0
	}
	way := push.Mul(speed / max(1, push.Norm()))
	if push == (r2.Point{}) && hand.View.Goes {
		way = s.towards(aimed, speed)
	}
	looks := hand.Gamepad.Right.X
	if looks == 0 && hand.View.Faces {
		looks = aimed.X
	}
	if looks != 0 {
		wish.Facing = new(headingOf(r2.Point{X: looks}))
	}
	wish.Velocity = r3.Vector{X: way.X, Z: way.Y}
	wish.Given = way != r2.Point{} || wish.Facing != nil
	return wish
}
