package shell

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"understudy/ui/internal/session"
	"understudy/ui/internal/uitest"
)

func TestTheCastCanBeWatchedBeforeAnyLessonAndShowsTheStatesThatItTakes(t *testing.T) {
	r := open(t, uitest.Porch(t))
	r.tap("Play")
	assert.Contains(t, r.text(), "The others act out their patterns")
	r.await(func() bool { return r.session.Snapshot().Stage.Picture.Overlay.Labels["ann"] == "cross" })
	assert.Empty(t, r.session.Snapshot().Stage.Picture.Overlay.Labels["bob"], "he has been invited all along")
}

func TestInATakeAClickAimsAndASignalHasItsOwnColour(t *testing.T) {
	r := open(t, uitest.Porch(t))
	r.recordAWhile()
	require.NoError(t, r.studio.frame.ClickBody("bob"))
	r.session.Input.KeyDown("H")
	r.frame()
	r.session.Input.KeyDown("M")
	r.frame()
	now := r.session.Snapshot()
	assert.Equal(t, "bob", now.Stage.Focus.Target)
	require.Len(t, now.Timeline.Shown, 3)
	assert.Equal(t, "hail+stand", now.Timeline.Shown[1].Action)
	lanes := map[string]string{}
	for _, channel := range now.Timeline.Channels {
		for _, span := range channel.Shown {
			lanes[span.Action] = channel.Name
			if span.Action == "hail" {
				assert.Equal(t, now.Controls.Keys[2].Tint, span.Tint)
			}
		}
	}
	assert.Subset(t, lanes, map[string]string{"hail": "signals", "stand": "motion"})
}

func TestPlayStaysWhereItIsWhenATakeEnds(t *testing.T) {
	r := open(t, uitest.Porch(t))
	before, _ := uitest.Find(r.window.Canvas(), "Play")
	r.recordAWhile()
	r.tap("Stop")
	r.await(func() bool { return strings.Contains(r.text(), "Keep this lesson?") })
	r.studio.frame.Body.Refresh()
	after, _ := uitest.Find(r.window.Canvas(), "Play")
	assert.Equal(t, before, after)
}

func TestALongHintGetsTheRoomThatItNeeds(t *testing.T) {
	r := open(t, uitest.Porch(t))
	snapshot, short := r.session.Snapshot(), r.studio.frame.Top.Size().Height
	snapshot.Hint = session.Hint{Text: strings.Repeat("Something has happened. ", 8)}
	r.studio.frame.Show(snapshot)
	assert.Equal(t, short, r.studio.frame.Top.Size().Height, "two lines leave the scene where it is")
	snapshot.Hint = session.Hint{Text: strings.Repeat("Something has happened. ", 24)}
	r.studio.frame.Show(snapshot)
	assert.Greater(t, r.studio.frame.Top.Size().Height, short)
	assert.Equal(t, r.studio.frame.Top.MinSize().Height, r.studio.frame.Top.Size().Height)
}
