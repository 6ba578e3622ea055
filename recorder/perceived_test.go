package recorder

import (
	"testing"

	"github.com/golang/geo/r3"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"understudy/condnet"
	"understudy/playback"
	"understudy/scene"
)

func TestATakeRemembersABodyJustWhereTheTraineeDid(t *testing.T) {
	comb, err := condnet.Parse("a.comb", []byte("agent guard\n senses sight 5 m, memory 9 s\notherwise halt"))
	require.NoError(t, err)
	net, err := condnet.Compile(comb)
	require.NoError(t, err)
	world, err := playback.New(&playback.Scene{Trainee: "me", Duration: 2 * scene.Second, Cast: []playback.Role{
		{ID: "me", Kind: &playback.Kind{Name: "guard"}},
		{ID: "fox", Kind: &playback.Kind{Name: "intruder"}, Position: r3.Vector{X: 1},
			Pattern: []playback.Move{{To: &r3.Vector{X: 50}, Speed: 9}}},
	}}, map[string]*condnet.Net{"guard": net}, 0)
	require.NoError(t, err)
	recording, mind := New(world), scene.NewMind("me", comb.Senses, nil)
	var live scene.Body
	for ; !world.Done(); require.NoError(t, world.Step()) {
		recording.Capture()
		live = *mind.Perceive(world.View()).Body("fox").Body
	}
	take := recording.Take()
	senses, err := NotedSenses(take)
	require.NoError(t, err)
	assert.Equal(t, comb.Senses, senses)
	known, err := Perceived(take, "me", comb)
	require.NoError(t, err)
	recalled := known.Frames[len(known.Frames)-1].Body("fox")
	require.True(t, recalled.Remembered())
	assert.InDelta(t, live.Position.X, recalled.Position.X, 0.001)
	assert.Less(t, len(take.Frames), 25)
}
