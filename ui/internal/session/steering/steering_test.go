package steering

import (
	"math"
	"strings"
	"testing"

	"github.com/golang/geo/r2"
	"github.com/golang/geo/r3"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"understudy/playback"
	"understudy/scene"
	"understudy/ui/internal/devices"
)

func held(keys string) map[string]bool {
	all := map[string]bool{}
	for key := range strings.FieldsSeq(keys) {
		all[key] = true
	}
	return all
}

func TestDirectionsFollowTheCamera(t *testing.T) {
	plan, west, diagonal := View{Heading: 90}, View{Heading: 180}, 5/math.Sqrt2
	far := View{Heading: 90, Place: r2.Point{X: -30}, Goes: true}
	for name, c := range map[string]struct {
		hand   Hand
		want   r3.Vector
		facing *float64
	}{
		"up a plan":          {Hand{View: plan, Held: held("W")}, r3.Vector{Y: 5}, nil},
		"an arrow":           {Hand{View: west, Held: held("Right")}, r3.Vector{Y: 5}, nil},
		"a diagonal":         {Hand{View: plan, Held: held("S D Down")}, r3.Vector{X: diagonal, Y: -diagonal}, nil},
		"opposite keys":      {Hand{View: plan, Held: held("A D")}, r3.Vector{}, nil},
		"slowly":             {Hand{View: west, Held: held("W RightShift")}, r3.Vector{X: -2}, nil},
		"a tap":              {Hand{View: plan, Tapped: []string{"A"}}, r3.Vector{X: -5}, nil},
		"rising":             {Hand{View: plan, Held: held("E")}, r3.Vector{Z: 3}, nil},
		"a trigger":          {Hand{Gamepad: devices.Gamepad{Triggers: -0.5}}, r3.Vector{Z: -1.5}, nil},
		"the pointer":        {Hand{View: far}, r3.Vector{X: -5}, nil},
		"a key over that":    {Hand{View: far, Held: held("W")}, r3.Vector{Y: 5}, nil},
		"having arrived":     {Hand{View: View{Place: r2.Point{X: 0.1}, Goes: true}}, r3.Vector{}, nil},
		"facing the pointer": {Hand{View: View{Place: r2.Point{Y: -4}, Faces: true}, Held: held("W")}, r3.Vector{X: 5}, new(-90.0)},
		"two sticks": {Hand{View: plan, Gamepad: devices.Gamepad{Left: r2.Point{X: 0.5}, Right: r2.Point{Y: 1}}},
			r3.Vector{X: 2.5}, new(90.0)},
		"backing, from inside": {Hand{View: View{Inside: true}, Held: held("S A")}, r3.Vector{X: -5}, new(3.0)},
	} {
		wish := SchemeOf(&playback.Kind{Speed: 5}, true).Wish(&c.hand, &scene.Body{}, r3.Vector{})
		assert.InDelta(t, 0, wish.Velocity.Distance(c.want), 1e-6, "%s: %v", name, wish.Velocity)
		require.Equal(t, c.facing == nil, wish.Facing == nil, name)
		if c.facing != nil {
			assert.InDelta(t, *c.facing, *wish.Facing, 1e-6, name)
		}
	}
}

func TestAnActionKeepsItsKeyUnlessItOnlyMoves(t *testing.T) {
	walk := playback.Action{Name: "walk", Key: "W", Effect: playback.Effect{Verb: playback.Reach, Amount: 1}}
	shout, wave := playback.Action{Name: "shout", Key: "S"}, playback.Action{Name: "wave", Key: "Space"}
	assert.True(t, Suits(&playback.Kind{}))
	assert.True(t, Suits(&playback.Kind{Actions: []playback.Action{wave}}))
	assert.False(t, Suits(&playback.Kind{Actions: []playback.Action{shout}}))
	assert.False(t, Suits(&playback.Kind{Actions: []playback.Action{{Key: "Up", Effect: walk.Effect}}}))

	scheme := SchemeOf(&playback.Kind{Actions: []playback.Action{walk, wave}}, false)
	assert.Equal(t, []playback.Action{wave}, scheme.Buttons)
	assert.True(t, scheme.Moves("W"))
	assert.False(t, scheme.Uses("E"), "it does not fly")

	scheme = SchemeOf(&playback.Kind{Actions: []playback.Action{walk, shout}}, false)
	assert.False(t, scheme.Uses("W"))
	arrows := Group{[]string{"Up", "Left", "Down", "Right"}, []bool{false, true, false, false}, "move"}
	assert.Equal(t, arrows, scheme.Groups(held("Left S"))[0])
}
