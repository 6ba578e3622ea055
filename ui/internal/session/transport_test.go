package session_test

import (
	"runtime"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"understudy/internal/project/editing"
	"understudy/internal/project/schema"
	"understudy/scene"
	"understudy/ui/internal/session/stage"
	"understudy/ui/internal/session/teaching"
	"understudy/ui/internal/uitest"
)

func TestSeekingGivesTheSameMomentEitherWay(t *testing.T) {
	d := open(t, uitest.School(t))
	require.NoError(t, d.Play())
	d.pass(8)
	then := d.Snapshot()
	d.pass(10)
	known := d.Snapshot().Timeline.Learned
	require.NoError(t, d.Stage.Seek(8*second))
	assert.Equal(t, then.Stage.Picture.Bodies, d.Snapshot().Stage.Picture.Bodies)
	assert.Equal(t, known, d.Snapshot().Timeline.Learned, "what was played stays in sight")
	require.NoError(t, d.Stage.StepBy(-1))
	require.NoError(t, d.Stage.StepBy(1))
	assert.Equal(t, then.Stage.Focus, d.Snapshot().Stage.Focus)
	played := d.Inspector.Played().Frames
	assert.Equal(t, 8*second, played[len(played)-1].Time)
}

func TestItPausesEachTimeAToothFiresInASceneOrATake(t *testing.T) {
	d := open(t, uitest.School(t))
	require.NoError(t, d.Stage.Seek(8*second))
	tooth := d.Inspector.Moment().Decision.Acts[0].Tooth
	d.Stage.PauseWhenToothFires(tooth, true)
	for _, start := range []func() error{d.Play, func() error { return d.Takes.Review(len(d.Snapshot().Library.Takes) - 1) }} {
		require.NoError(t, start())
		var pauses []scene.Time
		for range 2 {
			d.pass(30)
			assert.Equal(t, tooth, d.Inspector.Moment().Decision.Acts[0].Tooth)
			assert.Contains(t, d.Snapshot().Hint.Text, "“pedestrian: stop” fired")
			pauses = append(pauses, d.Inspector.Moment().Time)
			d.Stage.Resume()
		}
		assert.Greater(t, pauses[1], pauses[0]+second)
	}
}

func TestAnotherAgentIsWatchedAndDriven(t *testing.T) {
	d := open(t, uitest.School(t))
	require.NoError(t, d.Stage.SelectScene("town"))
	require.NoError(t, d.Play())
	d.pass(2)
	require.NoError(t, d.Stage.Watch("blue"))
	assert.Equal(t, 2*second, d.Inspector.Moment().Time)
	d.Input.TakeOver()
	d.tap("Space")
	d.pass(2)
	assert.Equal(t, []string{"blue", "stop"}, []string{d.Snapshot().Stage.Focus.ID, d.Snapshot().Stage.Focus.Action})
	assert.Equal(t, "blue", d.Inspector.Played().Notes["trainee"])
	d.Stage.Stop()
	require.NoError(t, d.Lessons.Discard())
}

func TestACountdownAndSlowMotionLeaveTheTakesTimeAlone(t *testing.T) {
	d := open(t, uitest.Untaught(t))
	d.Stage.SlowDown(4)
	require.NoError(t, d.Recorder.CountIn())
	d.pass(1.5)
	assert.Equal(t, 2, d.Snapshot().Noticed.Countdown)
	d.pass(1.5 + 8)
	now := d.Snapshot()
	assert.Equal(t, 2*second, now.Timeline.Now)
	assert.Equal(t, "stroller", now.Noticed.Assertions[0].Body, "the nearest")

	require.NoError(t, d.Stage.Seek(0))
	d.Stage.Pause()
	assert.Equal(t, 2*second, d.Snapshot().Timeline.Now, "a recording cannot be wound back")
	assert.Equal(t, teaching.Settled, d.Snapshot().Proposal.Verdict, "and a pause does not end it")
}

func TestTheCastDiffersFromTakeToTake(t *testing.T) {
	d := open(t, uitest.Untaught(t))
	walked := func() float64 {
		require.NoError(t, d.Recorder.Record())
		d.pass(0.9)
		defer d.Stage.Stop()
		return d.Inspector.Moment().View.Body("walker").Position.X
	}
	asWritten := walked()
	assert.Len(t, slices.Compact([]float64{asWritten, walked(), walked()}), 3)
	d.Recorder.VaryCast(false)
	assert.InDelta(t, asWritten, walked(), 0)
}

func TestSlidersAndSignalsAreRecordedAndReplayed(t *testing.T) {
	d := open(t, uitest.School(t))
	require.NoError(t, d.Document.Edit("Add fuel and a wave", func(draft *editing.Draft) error {
		_ = draft.EditKind("car", func(k *schema.Kind) {
			fuel := schema.Entry(&k.Variables, "fuel")
			fuel.Start, fuel.Min, fuel.Max = "50", "0", "60"
		})
		return draft.EditKind("pedestrian", func(k *schema.Kind) { schema.Entry(&k.Actions, "wave").Emit = "wave" })
	}))
	require.NoError(t, d.Play())
	d.pass(1)
	controls := d.Snapshot().Controls
	require.Equal(t, []stage.Slider{{Body: "me", Variable: "fuel", Value: 50, Max: 60}}, controls.Sliders)
	d.Input.Slide(controls.Sliders[0], 99)
	d.Input.Signal(controls.Signals[0])
	d.pass(2)
	require.NoError(t, d.Stage.Seek(second/2))
	assert.InDelta(t, 50, d.Snapshot().Controls.Sliders[0].Value, 0)
	require.NoError(t, d.Stage.Seek(2*second))
	assert.InDelta(t, 60, d.Snapshot().Controls.Sliders[0].Value, 0, "within its limits")
	var events []scene.Event
	for _, frame := range d.Inspector.Played().Frames {
		events = append(events, frame.Body(controls.Signals[0].Body).Events...)
	}
	assert.Equal(t, []scene.Event{{Name: "wave"}}, events)
}

func TestTheGuideLeadsThroughAFirstLesson(t *testing.T) {
	d := open(t, uitest.Untaught(t))
	d.Guide.Start()
	step := func(number, words string) {
		t.Helper()
		assert.Equal(t, "Step "+number+" of 5", d.Snapshot().Hint.Step)
		assert.Contains(t, d.Snapshot().Hint.Text, words)
	}
	step("1", "press Record")
	require.NoError(t, d.Recorder.Record())
	step("2", "Space is “stop”")
	d.Stage.Stop()
	step("1", "too short")
	d.Recorder.VaryCast(false)
	d.teach()
	require.NoError(t, d.awaitLearner())
	step("3", "Press Play")
	require.NoError(t, d.Play())
	step("4", "press Keep")
	require.NoError(t, d.Lessons.Keep())
	step("5", "You have taught the car")
	require.NoError(t, d.Play())
	assert.Empty(t, d.Snapshot().Hint.Step)
}

// BenchmarkAnHourOfPlayback reports the live heap after an hour, as a multiple of that after ten minutes.
func BenchmarkAnHourOfPlayback(b *testing.B) {
	for b.Loop() {
		d := open(b, uitest.School(b))
		require.NoError(b, d.Document.Edit("Make it endless", func(draft *editing.Draft) error {
			return draft.PutFile("scenes/endless.yaml", []byte(endless))
		}))
		require.NoError(b, d.Stage.SelectScene("endless"))
		require.NoError(b, d.Play())
		heapAfter := func(minutes int) float64 {
			for range 60 * minutes {
				d.pass(1)
				d.Snapshot()
			}
			var stats runtime.MemStats
			runtime.GC()
			runtime.ReadMemStats(&stats)
			return float64(stats.HeapAlloc)
		}
		early := heapAfter(10)
		b.ReportMetric(heapAfter(50)/early, "heap-ratio")
		now := d.Snapshot().Timeline
		require.Equal(b, 3600*second, now.Now)
		b.ReportMetric(float64(len(now.Learned)), "spans")
		b.ReportMetric(float64(len(now.Collisions)), "collisions")
	}
}

// In this scene a car laps for ever, stops for a walker, and two other walkers keep colliding.
const endless = `format: 1
duration: 4000
trainee: me
cast:
  - {id: me, kind: car, at: [0, 0], route: [[60, 0], [60, 30], [0, 30], [0, 0]], loop: true}
  - {id: a, kind: pedestrian, at: [30, -6], loop: true, pattern: [{to: [30, 6], speed: 3}, {to: [30, -6], speed: 3}]}
  - {id: b, kind: pedestrian, at: [30, 6], loop: true, pattern: [{to: [30, -6], speed: 3}, {to: [30, 6], speed: 3}]}
`
