package project_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

const castWithGhost = "format: 1\ntrainee: me\ncast:\n  - {id: me, kind: car, at: [0, 0]}\n  - {id: rival, kind: car, at: [0, 9], "

func TestAGhostSetsOutFromItsBody(t *testing.T) {
	p, err := openTexts(goodProject, castWithGhost+"ghost: [{time: 2, offset: [8, 0]}, {time: 3, heading: 90}]}\nplayer: rival\n")
	require.NoError(t, err)
	assert.Equal(t, "rival", p.Scenes[0].PlayerRole().ID)
	w, err := p.World(p.Scenes[0], nil, 0)
	require.NoError(t, err)
	for range 50 {
		require.NoError(t, w.Step())
	}
	assert.InDelta(t, 4, w.Frame().Body("rival").Position.X, 1e-9)
	assert.InDelta(t, 9, w.Frame().Body("rival").Position.Y, 1e-9)
}

func TestABadGhostIsRefused(t *testing.T) {
	for written, cause := range map[string]string{
		"ghost: [{time: 1}, {time: 1}]}":           "no later than the one before",
		"ghost: [{offset: [1, 1]}]}":               "time",
		"ghost: [{time: 0, offset: [1, 1]}]}":      "starts where its body stands",
		"ghost: [{time: 1, offset: [5000, 0]}]}":   "faster than",
		"ghost: [{time: 1, do: chas}]}":            `"chase"`,
		"ghost: [{time: 1, target: nobody}]}":      "nobody",
		"still: true, ghost: [{time: 1, do: go}]}": "be still",
		"}\nplayer: rivel":                         `"rival"`,
	} {
		_, err := openTexts(goodProject, castWithGhost+written+"\n")
		assert.ErrorContains(t, err, cause, written)
	}
}
