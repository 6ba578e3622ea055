package recorder

import (
	"strings"
	"testing"

	"github.com/golang/geo/r3"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"understudy/playback"
	"understudy/scene"
	"understudy/scene/tracks"
)

func TestATakeHoldsWhatMattersAndSurvivesSaving(t *testing.T) {
	car := &playback.Kind{Name: "car", Actions: actions}
	world, err := playback.New(&playback.Scene{Name: "street", Trainee: "me", Duration: 380 * scene.Millisecond, Cast: []playback.Role{
		{ID: "home", Kind: &playback.Kind{Name: "house", Scenery: true}},
		{ID: "me", Kind: car},
		{ID: "other", Kind: car},
		{ID: "bell", Kind: &playback.Kind{Name: "bell"}, Pattern: []playback.Move{{Wait: 220 * scene.Millisecond, Emit: "ring"}}},
	}}, nil, 7)
	require.NoError(t, err)
	require.NoError(t, world.Control("other", "go"))
	recording, keys := New(world), NewKeyboard(actions, "go")
	for !world.Done() {
		if world.Frame().Time == 140*scene.Millisecond {
			keys.Down("Space")
		}
		recording.Capture() // a second capture of one step replaces the first
		require.NoError(t, world.Control("me", keys.Tick()))
		recording.Capture()
		require.NoError(t, world.Step())
	}
	take := recording.Take()

	var shown []string
	for _, frame := range take.Frames {
		shown = append(shown, frame.Time.String()+" "+frame.Body("me").Action)
		assert.Nil(t, frame.Body("home"))
		assert.Empty(t, frame.Body("other").Action)
	}
	require.Equal(t, []string{"0 go", "0.1 go", "0.14 stop", "0.2 stop", "0.24 stop", "0.3 stop", "0.36 stop"}, shown)
	assert.Equal(t, []scene.Event{{Name: "ring"}}, take.Frames[4].Body("bell").Events)
	assert.Equal(t, r3.Vector{X: 0.033}, take.Frames[1].Body("me").Position)
	assert.Equal(t, map[string]string{"trainee": "me", "scene": "street", "lesson": "street", "seed": "7"}, take.Notes)

	saved, err := tracks.Parse(take.Name, tracks.Format(take))
	require.NoError(t, err)
	assert.Equal(t, take, saved)
}

func TestARecorderStopsBeforeItsTakeIsTooLargeToRead(t *testing.T) {
	wordy := &playback.Kind{Name: strings.Repeat("x", 1_000_000)}
	world, err := playback.New(&playback.Scene{Trainee: "me", Cast: []playback.Role{{ID: "me", Kind: wordy}}}, nil, 7)
	require.NoError(t, err)
	recording := New(world)
	for recording.Capture(); recording.Overflow() == nil; recording.Capture() {
		require.NoError(t, world.Step())
	}
	assert.ErrorContains(t, recording.Overflow(), "more than 384 MB")
	assert.Len(t, recording.Take().Frames, 401)

	recording.Forget(world.Frame().Time - scene.Second)
	recording.Capture()
	assert.NoError(t, recording.Overflow(), "what is forgotten makes room")
	assert.Equal(t, world.Frame().Time, recording.Take().Frames[len(recording.Take().Frames)-1].Time)
}

func TestASteeredTakeSaysSoAndCanBeReenacted(t *testing.T) {
	walker := &playback.Kind{Name: "walker", Size: r3.Vector{X: 1, Y: 1, Z: 1}, Acceleration: 8, TurnRate: 200}
	begin := func() *playback.World {
		world, err := playback.New(&playback.Scene{Trainee: "me", Cast: []playback.Role{{ID: "me", Kind: walker}}}, nil, 0)
		require.NoError(t, err)
		return world
	}
	world := begin()
	recording := New(world)
	record := func(steps int) *scene.Take {
		for range steps {
			recording.Capture()
			require.NoError(t, world.Step())
		}
		return recording.Take()
	}
	assert.False(t, record(20).IsMovedFreely())
	for _, velocity := range []r3.Vector{{X: 3}, {Y: -3}, {X: -2, Y: 2}} {
		require.NoError(t, world.Steer("me", velocity, nil))
		record(50)
	}
	world.Release("me")
	take := record(50)
	require.True(t, take.IsMovedFreely())

	again := begin()
	for _, frame := range take.Frames {
		for again.Frame().Time < frame.Time {
			require.NoError(t, again.Reenact(take, "me"))
			require.NoError(t, again.Step())
		}
		require.InDelta(t, 0, again.Frame().Bodies[0].Position.Distance(frame.Bodies[0].Position), 1e-9)
		require.InDelta(t, frame.Bodies[0].Heading, again.Frame().Bodies[0].Heading, 1e-9)
	}
	recording.Forget(world.Frame().Time - scene.Second/2)
	assert.False(t, recording.Take().IsMovedFreely(), "it was not steered in what is left")
}
