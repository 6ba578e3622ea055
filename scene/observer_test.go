package scene_test

import (
	"encoding/json"
	"math"
	"testing"

	"github.com/golang/geo/r3"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"understudy/scene"
)

func walker(at scene.Time) *scene.Frame {
	return &scene.Frame{Time: at, Bodies: []scene.Body{
		{ID: "walker", Position: r3.Vector{Y: 2 * at.Seconds()}, NoHeading: true},
		{ID: "wall", Position: r3.Vector{Y: 10.5}, Size: r3.Vector{X: 100, Y: 1, Z: 2}},
	}}
}

func TestMotionIsTheSameAtAnyFrameRate(t *testing.T) {
	for _, period := range []scene.Time{1000, 20000, 250000, 1000000} {
		var observer scene.Observer
		var view *scene.View
		for at := scene.Time(0); at <= 2*scene.Second; at += period {
			view = observer.Observe(walker(at))
		}
		seen, wall := view.Body("walker"), view.Body("wall")
		assert.InDelta(t, 2, seen.Velocity.Y, 1e-9)
		assert.InDelta(t, 1, seen.Box.Forward.Y, 1e-9, "a missing heading follows the motion")
		assert.InDelta(t, 3, seen.TimeToContact(wall), 1e-9)
		assert.InDelta(t, 2, wall.Closing(seen), 1e-9)
		assert.Zero(t, wall.Approach(seen))
	}
}

func TestABodyThatComesBackStartsAfresh(t *testing.T) {
	var observer scene.Observer
	observer.Observe(walker(0))
	observer.Observe(&scene.Frame{Time: 1})
	view := observer.Observe(walker(scene.Second))
	assert.Zero(t, view.Body("walker").Velocity)
	assert.True(t, math.IsInf(view.Body("walker").TimeToContact(view.Body("wall")), 1))
}

func TestARestoredObserverKnowsTheVelocities(t *testing.T) {
	var first, second scene.Observer
	first.Observe(walker(0))
	saved, err := json.Marshal(&first)
	require.NoError(t, err)
	require.NoError(t, json.Unmarshal(saved, &second))
	assert.InDelta(t, 2, second.Observe(walker(100000)).Body("walker").Velocity.Y, 1e-9)
}

func TestTrainee(t *testing.T) {
	take := &scene.Take{Name: "a.csv", Frames: []scene.Frame{*walker(0)}}
	_, err := take.Trainee("")
	require.ErrorContains(t, err, "--agent: walker, wall")
	_, err = take.Trainee("walkr")
	require.ErrorContains(t, err, `Did you mean "walker"?`)
	take.Frames[0].Bodies[0].Action = "go"
	id, err := take.Trainee("")
	require.NoError(t, err)
	assert.Equal(t, "walker", id)
}

func TestJoinSortsAndHasMatchesWholeWords(t *testing.T) {
	joined := scene.Join("slow + blink", "", "slow")
	assert.Equal(t, "blink+slow", joined)
	assert.True(t, scene.Has(joined, "slow"))
	assert.False(t, scene.Has(joined, "link"))
}
