package learning_test

import (
	"testing"

	"github.com/golang/geo/r3"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"understudy/condnet"
	"understudy/internal/project/learning"
	"understudy/recorder/learn"
	"understudy/scene"
)

// The comb follows its owner whatever happens. The designer takes over twice, to back away from a stove that is lit.
func TestACorrectionBySteeringAddsAMovementAndKeepsTheRest(t *testing.T) {
	const tick = 50 * scene.Millisecond
	comb, err := condnet.Parse("cat.comb", []byte("agent cat\notherwise go to the owner at 1 m/s"))
	require.NoError(t, err)
	take := &scene.Take{Name: "stove.csv", Notes: map[string]string{"trainee": "me", scene.MovedNote: scene.MovedFreely}}
	me := scene.Body{ID: "me", Kind: "cat"}
	owner := scene.Body{ID: "owner", Kind: "owner", Position: r3.Vector{X: 60}}
	isLit := func(now float64) bool { return now > 8 && now < 12 || now > 23 && now < 26 }
	for now := scene.Time(0); now < 36*scene.Second; now += tick {
		stove := scene.Body{ID: "stove", Kind: "stove", Position: r3.Vector{X: 12, Y: 5}}
		if isLit(now.Seconds()) {
			stove.State = "lit"
		}
		me.Unattended = !isLit(now.Seconds() - 0.3)
		take.Frames = append(take.Frames, scene.Frame{Time: now, Bodies: []scene.Body{me, owner, stove}})
		velocity := owner.Position.Sub(me.Position).Normalize()
		if !me.Unattended {
			velocity = me.Position.Sub(stove.Position).Normalize().Mul(2)
		}
		me.Position = me.Position.Add(velocity.Mul(tick.Seconds()))
	}
	readings, err := learning.Readings(t.Context(), []*scene.Take{take}, learn.Options{Into: comb})
	require.NoError(t, err)
	corrected := readings[0].Comb
	assert.Equal(t, comb.Otherwise, corrected.Otherwise)
	require.Len(t, corrected.Teeth, 1, "%s", corrected.Format())
	assert.Contains(t, string(corrected.Format()), "when a stove is \"lit\"\n  do move away from it at 2 m/s\n")
}
