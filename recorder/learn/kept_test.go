package learn

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"understudy/condnet"
	"understudy/recorder/learn/internal/measure"
	"understudy/scene"
)

func TestAKeptToothActsAtEverySampleOfEveryTake(t *testing.T) {
	take := &scene.Take{}
	for i := range 20 {
		take.Frames = append(take.Frames,
			scene.Frame{Time: scene.Time(i) * measure.SamplePeriod, Bodies: []scene.Body{{ID: "me", Kind: "robot", Action: "idle"}}})
	}
	comb, err := condnet.Parse("idle.comb", []byte("comb 1\nagent robot\notherwise idle\n"))
	require.NoError(t, err)
	l, err := newLearner(t.Context(), []*scene.Take{take, take}, Options{Agent: "me", Into: comb})
	require.NoError(t, err)

	var acted []string
	for _, action := range l.solos[0].Actions[0] {
		if action != "" {
			acted = append(acted, action)
		}
	}
	assert.Len(t, acted, 2*len(take.Frames))
}
