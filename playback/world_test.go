package playback

import (
	"fmt"
	"hash/fnv"
	"testing"

	"github.com/golang/geo/r3"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"understudy/scene"
)

var (
	car = &Kind{Name: "car", Size: r3.Vector{X: 4, Y: 2, Z: 1.5}, Solid: true, Acceleration: 4, Braking: 8, TurnRate: 90,
		Actions: []Action{
			{Name: "go", Effect: Effect{Verb: Reach, Amount: 8}},
			{Name: "stop", Effect: Effect{Verb: Reach}},
			{Name: "back", Effect: Effect{Verb: Reach, Amount: -2}},
			{Name: "left", Effect: Effect{Verb: Turn, Amount: 45}},
			{Name: "rise", Effect: Effect{Verb: Climb, Amount: 2}},
			{Name: "sink", Effect: Effect{Verb: Climb, Amount: -2}},
			{Name: "patrol", Effect: Effect{Verb: Follow, Amount: 8}},
			{Name: "watch", Effect: Effect{Verb: Face}, Target: "person"},
			{Name: "chase", Effect: Effect{Verb: Approach, Amount: 8}, Target: "person"},
			{Name: "flee", Effect: Effect{Verb: Flee, Amount: 8}, Target: "person"},
			{Name: "blink", Effect: Effect{Verb: SetState, Word: "blinking"}},
			{Name: "honk", Effect: Effect{Verb: Emit, Word: "honk"}},
		}}
	person = &Kind{Name: "person", Size: r3.Vector{X: 0.5, Y: 0.5, Z: 1.8}, Solid: true}
	house  = &Kind{Name: "house", Size: r3.Vector{X: 6, Y: 6, Z: 6}, Solid: true, Scenery: true}
	zone   = &Kind{Name: "zone", Size: r3.Vector{X: 6, Y: 6}}
)

func at(x, y float64) r3.Vector { return r3.Vector{X: x, Y: y} }

func start(t testing.TB, cast ...Role) *World {
	t.Helper()
	w, err := New(&Scene{Name: "test", Cast: cast}, nil, 0)
	require.NoError(t, err)
	return w
}

func run(t testing.TB, w *World, seconds float64) {
	t.Helper()
	for range scene.Seconds(seconds) / Tick {
		require.NoError(t, w.Step())
	}
}

// drive has the body "me" do some actions for a time, and returns it.
func drive(t testing.TB, w *World, actions string, seconds float64) scene.Body {
	t.Helper()
	require.NoError(t, w.Control("me", actions))
	run(t, w, seconds)
	return *w.Frame().Body("me")
}

func TestEveryMachineReachesTheSameStates(t *testing.T) {
	w := start(t,
		Role{ID: "me", Kind: car, Heading: 17, Route: []r3.Vector{at(31, 3), at(40, 47), at(-9, 20)}, Loop: true},
		Role{ID: "walker", Kind: person, Position: at(20, -7), Loop: true, Pattern: []Move{
			{Until: Cue{Body: "me", Within: 60}, To: new(at(23, 9)), Speed: 1.3}, {Wait: scene.Second, To: new(at(20, -7)), Speed: 2.1}}})
	digest := fnv.New64a()
	for _, actions := range []string{"go", "go+left", "go+rise", "go", "chase", "flee", "back+watch", "patrol"} {
		for range 200 {
			drive(t, w, actions, Tick.Seconds())
			for _, body := range w.Frame().Bodies {
				fmt.Fprintf(digest, "%x %x %x %x;", body.Position.X, body.Position.Y, body.Position.Z, body.Heading)
			}
		}
	}
	assert.Equal(t, "a7c4cdb6c1f5a457", fmt.Sprintf("%016x", digest.Sum64()))
}

func TestTheOrderOfTheCastDoesNotMatter(t *testing.T) {
	me := Role{ID: "me", Kind: car}
	runner := Role{ID: "runner", Kind: person, Position: at(20, 5),
		Pattern: []Move{{Until: Cue{Body: "me", Within: 10}, To: new(at(20, 40)), Speed: 3}}}
	assert.Equal(t, drive(t, start(t, me, runner), "chase", 6), drive(t, start(t, runner, me), "chase", 6))
}

func TestSceneryIsInTheFrameButNotPerceived(t *testing.T) {
	w := start(t, Role{ID: "home", Kind: house, Position: at(0, 20)}, Role{ID: "me", Kind: car})
	assert.NotNil(t, w.Frame().Body("home"))
	assert.Nil(t, w.View().Body("home"))
	assert.NotNil(t, w.View().Body("me"))
}

func TestASceneEndsAfterItsDuration(t *testing.T) {
	w, err := New(&Scene{Duration: scene.Second}, nil, 0)
	require.NoError(t, err)
	run(t, w, 0.98)
	assert.False(t, w.Done())
	run(t, w, 0.02)
	assert.True(t, w.Done())
}

func TestUnknownNamesAreRefused(t *testing.T) {
	w := start(t, Role{ID: "me", Kind: car})
	assert.ErrorContains(t, w.Control("mee", "go"), `Did you mean "me"?`)
	assert.ErrorContains(t, w.Control("me", "go+blunk"), `Did you mean "blink"?`)
	assert.Empty(t, w.Decision("me").Acts)
	_, err := New(&Scene{Cast: []Role{{ID: "me", Kind: car}, {ID: "me", Kind: car}}}, nil, 0)
	assert.ErrorContains(t, err, "an id of its own")
}

func TestEachContactIsOneCollision(t *testing.T) {
	w := start(t,
		Role{ID: "me", Kind: car, Speed: 8},
		Role{ID: "barn", Kind: house, Position: at(21, 0)},
		Role{ID: "shed", Kind: house, Position: at(21, 5)},
		Role{ID: "paint", Kind: zone, Position: at(8, 0)},
		Role{ID: "beside", Kind: person, Position: at(8, 1.3)},
		Role{ID: "above", Kind: person, Position: r3.Vector{X: 8, Z: 2}})
	drive(t, w, "go", 4)
	require.Len(t, w.Collisions(), 1)
	assert.Equal(t, [2]string{"barn", "me"}, [2]string{w.Collisions()[0].A, w.Collisions()[0].B})
	assert.InDelta(t, 2, w.Collisions()[0].Time.Seconds(), 0.021)
	drive(t, w, "back", 8)
	assert.Len(t, w.Collisions(), 2)
}

func BenchmarkStep(b *testing.B) {
	var cast []Role
	for i := range 200 {
		from := at(float64(i%20*30), float64(i/20*30))
		cast = append(cast, Role{ID: fmt.Sprint(i), Kind: car, Position: from, Loop: true,
			Route: []r3.Vector{from, from.Add(at(20, 0)), from.Add(at(20, 20))}})
	}
	w := start(b, cast...)
	for _, role := range cast {
		require.NoError(b, w.Control(role.ID, "go"))
	}
	for b.Loop() {
		run(b, w, Tick.Seconds())
	}
}
