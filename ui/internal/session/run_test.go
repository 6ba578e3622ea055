package session_test

import (
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"understudy/internal/drawing/render"
	"understudy/scene"
	"understudy/ui/internal/session/stage"
	"understudy/ui/internal/uitest"
)

func TestPlayingShowsTheToothAndTheBodyThatCausedIt(t *testing.T) {
	d := open(t, uitest.School(t))
	assert.Empty(t, d.acting())
	require.NoError(t, d.Play())
	d.pass(1)
	assert.Equal(t, []string{"otherwise"}, d.acting())
	d.pass(7)
	assert.Equal(t, []string{"pedestrian: stop"}, d.acting())
	overlay := d.Snapshot().Stage.Picture.Overlay
	assert.Contains(t, overlay.Causes, render.Cause{Agent: "me", Body: "from-right"})
	assert.Contains(t, overlay.Caption, "stop, because a pedestrian")
	assert.Equal(t, []string{"go", "slow", "stop"}, actions(d.Snapshot().Timeline.Learned))
}

func TestAKeyTakesTheControlsAmongTrainedCars(t *testing.T) {
	d := open(t, uitest.School(t))
	require.NoError(t, d.Stage.SelectScene("town"))
	require.NoError(t, d.Play())
	d.Input.TakeOver()
	d.tap("X")
	assert.Equal(t, stage.Playing, d.Snapshot().Stage.Activity)
	d.tap("W")
	d.pass(4)
	now := d.Snapshot()
	assert.Equal(t, stage.Driving, now.Stage.Activity)
	assert.Equal(t, []string{"go"}, actions(now.Timeline.Shown))
	assert.Contains(t, now.Stage.Picture.Overlay.Causes, render.Cause{Agent: "blue", Body: "me"})
	d.Stage.Stop()
	assert.Equal(t, "town correction", d.Snapshot().Proposal.Name)
	require.NoError(t, d.Lessons.Discard())
}

func TestACollisionIsShown(t *testing.T) {
	d := open(t, uitest.Untaught(t))
	require.NoError(t, d.Recorder.Record())
	for d.Snapshot().Stage.Moving && !d.Snapshot().Stage.Colliding {
		d.pass(0.1)
	}
	now := d.Snapshot()
	assert.True(t, now.Hint.Warning)
	assert.Contains(t, now.Hint.Text, "“from-right” and “me”")
	assert.Len(t, now.Timeline.Collisions, 1)
}

func TestKeysAreLitWhileHeld(t *testing.T) {
	d := open(t, uitest.Untaught(t))
	d.Input.KeyDown("S")
	require.NoError(t, d.Recorder.Record())
	d.pass(0.1)
	assert.Equal(t, stage.Key{Name: "S", Action: "slow", Tint: stage.Slower, Held: true, Acting: true}, d.Snapshot().Controls.Keys[1])
	d.Input.ReleaseKeys()
	assert.False(t, d.Snapshot().Controls.Keys[1].Held)
}

func TestAStallDoesNotMakeTheSceneLeapAndASnapshotStays(t *testing.T) {
	d := open(t, uitest.School(t))
	require.NoError(t, d.Play())
	before := d.Snapshot()
	d.now = d.now.Add(time.Hour)
	require.NoError(t, d.Advance())
	assert.Equal(t, 240*scene.Millisecond, d.Snapshot().Timeline.Now)
	assert.Zero(t, before.Stage.Picture.Bodies[0].Position.X)
}

func TestAKeptTakeIsShownAgainInItsScene(t *testing.T) {
	d := open(t, uitest.School(t))
	require.NoError(t, d.Takes.Review(0))
	start := d.Snapshot()
	assert.Equal(t, "bend", start.Stage.Scene)
	assert.True(t, start.Library.Takes[0].Selected)
	assert.Equal(t, actions(start.Timeline.Shown), actions(start.Timeline.Learned))

	d.now = d.now.Add(40 * time.Millisecond)
	require.NoError(t, d.Advance())
	assert.InDelta(t, 9*0.04, d.Snapshot().Stage.Focus.Position.Distance(start.Stage.Focus.Position), 0.01, "between two frames")
	d.pass(30)
	assert.False(t, d.Snapshot().Stage.Moving)
}
