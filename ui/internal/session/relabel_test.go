package session_test

import (
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"understudy/condnet/combs"
	"understudy/internal/project"
	"understudy/recorder/moves"
	"understudy/scene"
	"understudy/ui/internal/session"
	"understudy/ui/internal/session/stage"
	"understudy/ui/internal/session/teaching"
	"understudy/ui/internal/uitest"
)

// parted waits until the lesson is learned and the take is parted.
func (d *desk) parted() session.Snapshot {
	require.NoError(d.t, d.Advance())
	d.await(func(now session.Snapshot) bool {
		return now.Proposal.Verdict != teaching.Learning && !now.Timeline.Finding
	})
	return d.Snapshot()
}

// chase has the scripted driver steer the enemy of a duel.
func (d *desk) chase(seconds int) {
	for range 5 * seconds {
		now := d.Snapshot().Stage
		d.hold(0.2, uitest.DuelKeys(&now.Focus, now.Picture.Bodies)...)
	}
}

// approach records a take in which the enemy makes for the player for 3 s, and then stands.
func approach(t *testing.T) *desk {
	d := open(t, uitest.Duel(t))
	require.NoError(t, d.Recorder.Record())
	d.chase(3)
	d.hold(2)
	d.Stage.Stop()
	return d
}

func TestARelabelledStretchIsLearnedFromUndoneAndSaved(t *testing.T) {
	d := approach(t)
	found := d.parted().Timeline.Moved
	require.NotEmpty(t, found)
	d.TakeEditor.Select(found[0].From, found[0].To)
	assert.Contains(t, d.Snapshot().Hint.Text, found[0].Action)
	d.await(func(now session.Snapshot) bool { return now.Timeline.Readings != nil })
	readings := d.Snapshot().Timeline.Readings
	for i, reading := range readings {
		assert.False(t, slices.ContainsFunc(readings[:i], func(m *combs.Movement) bool { return m.Words() == reading.Words() }), reading)
	}
	other := readings[slices.IndexFunc(readings, func(m *combs.Movement) bool { return stage.TintOfVerb(m.Verb) != found[0].Tint })]

	require.NoError(t, d.TakeEditor.Relabel(other))
	assert.Equal(t, stage.TintOfVerb(other.Verb), d.parted().Timeline.Moved[0].Tint)
	assert.True(t, slices.ContainsFunc(d.Lessons.Draft().Movements(), func(m *combs.Movement) bool { return m.Verb == other.Verb }))
	assert.Equal(t, "Relabel the stretch", d.History().Undo)
	require.NoError(t, d.Undo())
	assert.Equal(t, found, d.parted().Timeline.Moved)
	require.NoError(t, d.Redo())
	d.parted()
	require.NoError(t, d.Lessons.Keep())

	p, err := project.Open(d.Document.Project().Folder.Dir)
	require.NoError(t, err)
	d = open(t, p)
	require.NoError(t, d.Takes.Review(0))
	d.Stage.Pause()
	assert.Equal(t, []stage.Span{{Action: stage.Relabelled, From: found[0].From, To: found[0].To}}, d.parted().Timeline.Marks)
	d.TakeEditor.Select(0, 5*scene.Second)
	require.NoError(t, d.TakeEditor.Relabel(nil))
	assert.Empty(t, d.parted().Timeline.Marks)
	require.NoError(t, d.Undo())
	assert.Len(t, d.parted().Timeline.Marks, 1)
}

func TestLabelsStayOnTheirFramesAsATakeIsEditedAndTrimmed(t *testing.T) {
	const s = scene.Second
	d := approach(t)
	stand, err := combs.ParseMovement("stand still")
	require.NoError(t, err)
	for _, from := range []scene.Time{0, 3 * s / 2, 7 * s / 2} {
		d.TakeEditor.Select(from, from+s)
		require.NoError(t, d.TakeEditor.Relabel(stand))
	}
	d.TakeEditor.Select(0, 3*s)
	require.NoError(t, d.TakeEditor.Repaint("attack"))
	d.TakeEditor.Select(2*s, 4*s)
	require.NoError(t, d.TakeEditor.Trim())
	labels, err := moves.Labels(d.Stage.Run().Take)
	require.NoError(t, err)
	assert.Equal(t, []moves.Stretch{{To: s / 2, Movement: stand, Relabelled: true},
		{From: 3 * s / 2, To: 2 * s, Movement: stand, Relabelled: true}}, labels)
	d.parted()
}
