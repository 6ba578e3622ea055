package learning_test

import (
	"math"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"understudy/condnet"
	"understudy/internal/project/learning"
	"understudy/recorder/learn"
	"understudy/scene"
)

func TestAChangeWithAdditionsIsNotBlamedForWhatItsTakeLeavesOut(t *testing.T) {
	comb, err := condnet.Parse("usher.comb", []byte(`agent usher
  channel lamp: blink
tooth bow
  when a bell is "ringing"
  do bow
otherwise stand`))
	require.NoError(t, err)
	take := &scene.Take{Name: "blink.csv", Notes: map[string]string{"trainee": "me"}}
	for now := scene.Time(0); now < 40*scene.Second; now += 50 * scene.Millisecond {
		me, bell := scene.Body{ID: "me", Kind: "usher", Action: "stand"}, scene.Body{ID: "bell", Kind: "bell"}
		bell.Position.X = 5
		beat := math.Mod(now.Seconds(), 10)
		if beat >= 4 && beat < 6 {
			bell.State = "ringing"
		}
		if beat >= 4.3 && beat < 6.3 {
			me.Action = "blink"
		}
		take.Frames = append(take.Frames, scene.Frame{Time: now, Bodies: []scene.Body{me, bell}})
	}
	result, err := learning.Learn(t.Context(), []*scene.Take{take}, learn.Options{Into: comb, Change: learn.Additions})
	require.NoError(t, err)
	assert.Contains(t, string(result.Comb.Format()), "do bow")
	assert.True(t, result.Rehearsal[0].Passed(), "%+v\n%s", result.Rehearsal[0], result.Comb.Format())
}
