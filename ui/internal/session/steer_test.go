package session_test

import (
	"testing"

	"github.com/golang/geo/r2"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"understudy/internal/project/editing"
	"understudy/internal/project/schema"
	"understudy/scene"
	"understudy/ui/internal/devices"
	"understudy/ui/internal/session/stage"
	"understudy/ui/internal/session/steering"
	"understudy/ui/internal/session/teaching"
	"understudy/ui/internal/uitest"
)

// hold has some keys down for a time, and returns the watched body as it then is.
func (d *desk) hold(seconds float64, keys ...string) scene.Body {
	for _, key := range keys {
		d.Input.KeyDown(key)
	}
	d.pass(seconds)
	d.Input.ReleaseKeys()
	return d.Snapshot().Stage.Focus
}

func duelWith(t *testing.T, comb string) *desk {
	d := open(t, uitest.Duel(t))
	require.NoError(t, d.Document.Edit("Write it", func(draft *editing.Draft) error {
		parsed, err := d.Document.Project().ParseComb("enemy", []byte("comb 1\nagent enemy\n"+comb))
		require.NoError(t, err)
		return draft.PutComb(parsed)
	}))
	return d
}

func TestAnyBodyIsSteeredThoughItHasNoActions(t *testing.T) {
	d := open(t, uitest.Duel(t))
	assert.Equal(t, []string{"me", "hero"}, d.Inspector.Agents())
	require.NoError(t, d.Stage.Watch("hero"))
	require.NoError(t, d.Recorder.Record())
	assert.InDelta(t, 14-8, d.hold(2, "S").Position.X, 0.1)
	d.Stage.Stop()
	assert.True(t, d.Stage.Run().Take.IsMovedFreely())
	assert.True(t, d.Snapshot().Timeline.Buttonless)
	d.Lessons.CancelLearning()
}

func TestATakeInWhichOnlyButtonsWerePressedTeachesNoMovement(t *testing.T) {
	d := open(t, uitest.Duel(t))
	require.NoError(t, d.Recorder.Record())
	d.hold(2, "Space", "LeftShift")
	d.Stage.Stop()
	assert.False(t, d.Stage.Run().Take.IsMovedFreely())
	d.Lessons.CancelLearning()
}

func TestAKindWithKeysThatMoveItIsSteeredOnlyByChoice(t *testing.T) {
	d := open(t, uitest.Untaught(t))
	assert.Equal(t, stage.Steering{Offered: true, CanChoose: true}, d.Snapshot().Controls.Steering)
	assert.Len(t, d.Input.Keys(), 3)
	d.Stage.SetSteering(true)
	assert.Empty(t, d.Input.Keys())
	require.NoError(t, d.Recorder.Record())
	d.Stage.SetSteering(false)
	assert.True(t, d.Stage.Steers(), "not in the midst of a take")
	assert.Empty(t, d.hold(1, "W").Action)
}

func TestAWheeledKindHasThrottleAndSteeringWhateverTheCamera(t *testing.T) {
	d := open(t, uitest.Duel(t))
	require.NoError(t, d.Document.Edit("Wheels", func(draft *editing.Draft) error {
		return draft.EditKind("enemy", func(kind *schema.Kind) { kind.Wheeled = true })
	}))
	d.Input.Follow(steering.View{Heading: 90}, devices.Gamepad{})
	require.NoError(t, d.Recorder.Record())
	assert.Zero(t, d.hold(1, "A").Heading, "it cannot turn on the spot")
	assert.InDelta(t, 3.4, d.hold(1, "W").Position.X, 0.2)
	ahead := d.hold(1, "W", "A")
	assert.InDelta(t, 75, ahead.Heading, 2)
	coasting := d.hold(0.1, "A")
	assert.Greater(t, coasting.Heading, ahead.Heading+5)
	braking := d.hold(0.1, "S", "A")
	assert.Greater(t, braking.Heading, coasting.Heading+2)
	back := d.hold(1, "S", "A")
	assert.Less(t, back.Position.Y, braking.Position.Y-1)
	assert.Less(t, back.Heading, braking.Heading-30, "its tail goes left")
}

func TestAGamepadTakesOverAndAButtonAloneLetsTheMovementGoOn(t *testing.T) {
	d := duelWith(t, "otherwise go to the player at 2 m/s\n")
	require.NoError(t, d.Play())
	d.pass(1)
	assert.Equal(t, []string{"go to the player at 2 m/s"}, actions(d.Snapshot().Timeline.Moves))
	before := d.Snapshot().Stage.Focus
	d.Input.TakeOver()
	d.Input.Follow(steering.View{}, devices.Gamepad{Connected: true, Buttons: [6]bool{true}})
	attacking := d.hold(1)
	assert.Equal(t, "attack", attacking.Action)
	assert.InDelta(t, 2, attacking.Position.Distance(before.Position), 0.1)

	d.HandBack()
	d.Input.Follow(steering.View{}, devices.Gamepad{Connected: true, Left: r2.Point{Y: -1}})
	assert.Less(t, d.hold(2).Position.X, attacking.Position.X-5)
	d.Stage.Stop()
	assert.True(t, d.Snapshot().Proposal.Corrects)
	assert.True(t, d.Stage.Run().Take.IsMovedFreely())
	d.Lessons.CancelLearning()
}

func TestLeftAndRightStepThroughAPausedSceneAndSteerAMovingOne(t *testing.T) {
	d := duelWith(t, "otherwise stand still\n")
	require.NoError(t, d.Play())
	assert.True(t, d.Input.Uses("Left"))
	d.Stage.Pause()
	assert.False(t, d.Input.Uses("Left"))
	d.Input.TakeOver()
	d.tap("LeftShift")
	assert.Equal(t, stage.Playing, d.Stage.Run().Activity, "that alone takes no controls")
	d.tap("Left")
	assert.Equal(t, stage.Driving, d.Stage.Run().Activity)
}

func TestALessonWithNoActionsIsLearnedRehearsedAndCorrected(t *testing.T) {
	d := open(t, uitest.Duel(t))
	require.NoError(t, d.Document.Edit("No actions", func(draft *editing.Draft) error {
		return draft.EditKind("enemy", func(kind *schema.Kind) { kind.Actions = nil })
	}))
	require.NoError(t, d.Recorder.Record())
	d.chase(5)
	d.Stage.Stop()
	lesson := d.parted().Proposal
	assert.Equal(t, teaching.Able, lesson.Rehearsal.Sort, lesson.Rehearsal.Text)
	require.NoError(t, d.Lessons.Keep())
	gapAfter := func(seconds float64) float64 {
		me := d.hold(seconds)
		_, gap := uitest.ToPlayer(&me, d.Snapshot().Stage.Picture.Bodies)
		return gap
	}
	require.NoError(t, d.Play())
	assert.InDelta(t, 3, gapAfter(4.5), 1)

	gapAfter(1.5) // the player comes at it, and it should run
	d.Input.TakeOver()
	d.hold(1.5, "S")
	d.Stage.Stop()
	lesson = d.parted().Proposal
	require.True(t, lesson.Corrects)
	require.NoError(t, d.Play())
	assert.Greater(t, gapAfter(7.5), 4.0)
}

func TestACorrectionThatChangesNothingSaysSoAndClaimsNoSuccess(t *testing.T) {
	d := open(t, uitest.Duel(t))
	require.NoError(t, d.Recorder.Record())
	d.chase(5)
	d.Stage.Stop()
	d.parted()
	require.NoError(t, d.Lessons.Keep())
	require.NoError(t, d.Play())
	d.pass(1)
	d.Input.TakeOver()
	d.hold(0.6, "W") // much as it would have
	d.Stage.Stop()
	lesson := d.parted().Proposal
	require.True(t, lesson.Corrects && lesson.Ineffective, lesson.Lines)
	assert.Equal(t, teaching.Doubt, lesson.Rehearsal.Sort)
	assert.Regexp(t, "^Your correction changed nothing.*for longer, or show it again", lesson.Rehearsal.Text)
}
