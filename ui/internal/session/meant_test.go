package session_test

import (
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"understudy/internal/verify"
	"understudy/ui/internal/session/teaching"
)

func (d *desk) evidence() teaching.Evidence {
	for deadline := time.Now().Add(time.Minute); ; time.Sleep(time.Millisecond) {
		require.True(d.t, time.Now().Before(deadline), "it was never weighed")
		if evidence, changed := d.Scale.News(); changed && !evidence.Weighing {
			return evidence
		}
	}
}

func TestADepartureThatWasMeantLastsThroughVerifyAndRelearning(t *testing.T) {
	d := taught(t)
	brokenLessons := func() (details []string) {
		verified, err := verify.Project(t.Context(), d.Document.Project(), verify.Options{Runs: 1})
		require.NoError(t, err)
		for _, check := range verified.Checks {
			if check.Section == verify.Lessons {
				details = append(details, check.Details...)
			}
		}
		return details
	}
	text := d.CombEditor.Text().Text
	require.Contains(t, text, "do slow")
	require.NoError(t, d.CombEditor.WriteText(strings.Replace(text, "do slow", "do stop", 1)))
	require.NotEmpty(t, brokenLessons())

	evidence, teeth := d.evidence(), d.Snapshot().Comb.Teeth
	at := slices.IndexFunc(teeth, func(tooth teaching.Tooth) bool { return evidence.CanBeMeant(tooth.ID) })
	require.NotEmpty(t, teeth[at].ID)
	require.NoError(t, d.CombEditor.Change("", evidence.Meant(teeth[at].ID)))
	assert.Empty(t, d.evidence().Against[teeth[at].ID])
	assert.Empty(t, brokenLessons())

	d.Lessons.Relearn()
	require.NoError(t, d.awaitLearner())
	require.NoError(t, d.Lessons.Keep())
	assert.NotContains(t, d.CombEditor.Text().Text, "do slow")
	assert.Empty(t, brokenLessons())
}

func TestUndoPutsBackTheLineAtTheTop(t *testing.T) {
	d := taught(t)
	d.Guide.Start()
	before := d.Snapshot().Hint
	d.Lessons.Relearn()
	require.NoError(t, d.awaitLearner())
	require.NoError(t, d.CombEditor.WriteText(strings.Replace(d.CombEditor.Text().Text, "do slow", "do stop", 1)))
	require.NoError(t, d.Lessons.Keep())
	kept := d.Snapshot().Hint
	require.Contains(t, kept.Text, "The lesson is kept.")
	require.NoError(t, d.Undo())
	assert.Equal(t, before, d.Snapshot().Hint)
	require.NoError(t, d.Redo())
	assert.Equal(t, kept.Step, d.Snapshot().Hint.Step)
}
