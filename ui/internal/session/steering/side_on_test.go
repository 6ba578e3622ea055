package steering

import (
	"testing"

	"github.com/golang/geo/r2"
	"github.com/golang/geo/r3"
	"github.com/stretchr/testify/assert"

	"understudy/playback"
	"understudy/scene"
	"understudy/ui/internal/devices"
)

func TestSeenFromTheSideABodyRunsLeftAndRightAndKeepsItsJump(t *testing.T) {
	jump := playback.Action{Name: "jump", Key: "W", Effect: playback.Effect{Verb: playback.Jump, Amount: 2}}
	scheme := SideOnSchemeOf(&playback.Kind{Speed: 5, Actions: []playback.Action{jump}})
	assert.Equal(t, []playback.Action{jump}, scheme.Buttons)
	assert.Equal(t, Group{Keys: []string{"A", "D"}, Lit: []bool{false, true}, Does: "run"}, scheme.Groups(map[string]bool{"Right": true})[0])
	for want, hand := range map[float64]Hand{
		-5: {Held: map[string]bool{"A": true}},
		0:  {Held: map[string]bool{"Up": true, "S": true}},
		2:  {Held: map[string]bool{"Right": true, "LeftShift": true}},
		3:  {Gamepad: devices.Gamepad{Left: r2.Point{X: 0.6, Y: 0.8}}},
		5:  {View: View{Goes: true, Place: r2.Point{X: 4, Y: 9}}},
	} {
		assert.InDelta(t, 0, scheme.Wish(&hand, &scene.Body{}, r3.Vector{}).Velocity.Distance(r3.Vector{X: want}), 1e-9, want)
	}
	flying := SideOnSchemeOf(&playback.Kind{Speed: 5, Flies: true})
	assert.Equal(t, r3.Vector{Z: 5}, flying.Wish(&Hand{Held: map[string]bool{"W": true}}, &scene.Body{}, r3.Vector{}).Velocity)
}
