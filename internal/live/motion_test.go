package live

import (
	"context"
	"testing"
	"testing/fstest"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"understudy/internal/live/bus"
	"understudy/internal/project"
	"understudy/scene"
)

func TestAClientsMovementTakesItsBodyRoundAWallOnTheServer(t *testing.T) {
	p, err := project.OpenFS(fstest.MapFS{
		"project.yaml": {Data: []byte("format: 1\nkinds: {dog: {}, post: {}, wall: {size: [0.2, 3, 2], scenery: true}}")},
		"scenes/yard.yaml": {Data: []byte("format: 1\ntrainee: me\n" +
			"cast: [{id: me, kind: dog, at: [0, 0]}, {id: post, kind: post, at: [5, 0]}, {kind: wall, at: [2, 0]}]")},
		"behaviours/dog.comb": {Data: []byte("comb 1\nagent dog\notherwise go to the post at 12 m/s\n")},
	}, "yard")
	require.NoError(t, err)
	hub, err := bus.Listen(bus.Listening{Address: "127.0.0.1:0"})
	require.NoError(t, err)
	defer hub.Close()
	dial := func() *bus.Link {
		link, err := bus.Dial(bus.Dialling{URL: hub.URL()})
		require.NoError(t, err)
		t.Cleanup(link.Close)
		return link
	}
	server, err := NewServer(dial(), Serving{Project: p, Scene: p.Scenes[0], World: "yard", Remote: []string{"me"},
		Duration: 30 * scene.Second})
	require.NoError(t, err)
	ctx, stop := context.WithCancel(t.Context())
	defer stop()
	ended := make(chan error, 1)
	go func() { ended <- server.Run(ctx) }()

	client, err := Watch(ctx, dial(), "yard")
	require.NoError(t, err)
	_, err = client.Join(ctx, "me")
	require.NoError(t, err)
	tape, arrived := client.NewTape("me"), false
	require.NoError(t, client.Run(ctx, func() {
		tape.Capture(client)
		if client.view.Body("me").Box.Gap(&client.view.Body("post").Box) < 0.2 {
			arrived = true
			stop()
		}
	}))
	require.NoError(t, <-ended)
	assert.True(t, arrived)
	assert.Empty(t, server.world.Collisions())
	assert.True(t, tape.Take().IsMovedFreely())
}
