package session_test

import (
	"math/rand/v2"
	"testing"

	"github.com/stretchr/testify/require"

	"understudy/recorder/learn"
	"understudy/scene"
)

func TestAnyCommandCanFollowAnyOther(t *testing.T) {
	d, random := taught(t), rand.New(rand.NewPCG(1, 1))
	moment := func() scene.Time { return scene.Time(random.IntN(12_000)-1000) * scene.Millisecond }
	sure := func(command func()) func() error {
		return func() error {
			command()
			return nil
		}
	}
	selected := func(command func() error) func() error {
		return func() error {
			from := max(0, moment())
			d.TakeEditor.Select(from, from+2*second)
			return command()
		}
	}
	commands := []func() error{
		d.Recorder.Record, d.Recorder.CountIn, d.Play, d.Play, d.Recorder.Retake, d.Lessons.Keep, d.Lessons.Discard,
		d.Undo, d.Redo, d.Takes.Remove, d.Lessons.ShowTake, d.Lessons.StageQuestion,
		sure(d.Stage.Stop), sure(d.Stage.Pause), sure(d.Stage.Resume), sure(d.HandBack), sure(d.Input.TakeOver),
		sure(d.Lessons.Relearn), sure(d.Lessons.CancelLearning),
		sure(d.Lessons.Undo), sure(d.Lessons.Redo), sure(d.Lessons.Separate), sure(d.Lessons.SkipQuestion), sure(d.Guide.Start),
		sure(func() { d.tap("Space") }), sure(func() { d.pass(2) }), sure(func() { d.pass(4) }), sure(func() { d.TakeEditor.Suspects() }),
		sure(func() { d.Lessons.Choose(learn.Change(random.IntN(3))) }),
		selected(d.TakeEditor.Exclude), selected(d.TakeEditor.NotHere), selected(func() error { return d.TakeEditor.Repaint("slow") }),
		func() error { return d.Stage.Seek(moment()) },
		func() error { return d.Takes.Review(random.IntN(4)) },
		func() error { return d.Stage.Watch([]string{"me", "blue", "walker"}[random.IntN(3)]) },
		func() error { return d.Stage.SelectScene([]string{"pedestrian", "town"}[random.IntN(2)]) },
	}
	for step := range 300 {
		chosen := random.IntN(len(commands))
		require.NoError(t, commands[chosen](), "command %d at step %d", chosen, step)
		require.NoError(t, d.Advance(), "after command %d at step %d", chosen, step)
		require.NotEmpty(t, d.Snapshot().Hint.Text)
		require.NotEmpty(t, d.Inspector.Played().Frames)
	}
	d.Stage.Stop()
	require.NoError(t, d.Lessons.Discard())
}
