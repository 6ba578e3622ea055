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
			d.Select(from, from+2*second)
			return command()
		}
	}
	commands := []func() error{
		d.Record, d.CountIn, d.Play, d.Play, d.Retake, d.Keep, d.Discard, d.Undo, d.Redo, d.RemoveTake, d.ShowLesson, d.StageQuestion,
		sure(d.Stop), sure(d.Pause), sure(d.Resume), sure(d.HandBack), sure(d.Relearn), sure(d.CancelLearning),
		sure(d.UndoRetouch), sure(d.RedoRetouch), sure(d.SeparateLesson), sure(d.SkipQuestion), sure(d.StartGuide),
		sure(func() { d.tap("Space") }), sure(func() { d.pass(2) }), sure(func() { d.pass(4) }), sure(func() { d.Suspects() }),
		sure(func() { d.Choose(learn.Change(random.IntN(3))) }),
		selected(d.Exclude), selected(d.NotHere), selected(func() error { return d.Repaint("slow") }),
		func() error { return d.Seek(moment()) },
		func() error { return d.Review(random.IntN(4)) },
		func() error { return d.Watch([]string{"me", "blue", "walker"}[random.IntN(3)]) },
		func() error { return d.SelectScene([]string{"pedestrian", "town"}[random.IntN(2)]) },
	}
	for step := range 300 {
		chosen := random.IntN(len(commands))
		require.NoError(t, commands[chosen](), "command %d at step %d", chosen, step)
		require.NoError(t, d.Advance(), "after command %d at step %d", chosen, step)
		require.NotEmpty(t, d.Snapshot().Hint.Text)
		require.NotEmpty(t, d.Played().Frames)
	}
	d.Stop()
	require.NoError(t, d.Discard())
}
