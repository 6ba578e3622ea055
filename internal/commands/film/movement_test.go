package film

import (
	"strings"
	"testing"
	"testing/fstest"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"understudy/internal/project"
	"understudy/playback"
	"understudy/playback/chronicle"
)

func TestTheLogAndTheChronicleSayWhatMovesAnAgent(t *testing.T) {
	p, err := project.OpenFS(fstest.MapFS{
		"project.yaml": {Data: []byte("format: 1\nkinds: {dog: {}, post: {}}")},
		"scenes/yard.yaml": {Data: []byte("format: 1\ntrainee: me\nduration: 5\n" +
			"cast: [{id: me, kind: dog, at: [0, 0]}, {id: post, kind: post, at: [9, 0]}]")},
		"behaviours/dog.comb": {
			Data: []byte("comb 1\nagent dog\ntooth come\n when a post is beyond 2 m\n do go to it at 3 m/s\notherwise halt\n")},
	}, "yard")
	require.NoError(t, err)
	shoot := Shoot{Project: p, Scene: p.Scenes[0]}
	var log strings.Builder
	require.NoError(t, shoot.Tell(t.Context(), &log))
	assert.Regexp(t, `0\.0 s  me: go to it at 3 m/s, because a post is beyond 2 m\n +2\.0 s  me: do nothing\n.*no collision`, log.String())

	var noted chronicle.Chronicle
	_, err = shoot.play(t.Context(), func(world *playback.World) error {
		noted.Note(world)
		return nil
	})
	require.NoError(t, err)
	events := noted.OWorld("yard", func(_, _ string) *playback.Action { return nil })
	assert.Regexp(t, `activity\|move\|0\|2[.0-9]*\|projects.yard.me\|go to it at 3 m/s\|\|\|projects.yard.post`, string(events))
}
