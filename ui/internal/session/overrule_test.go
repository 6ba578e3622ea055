package session_test

import (
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"understudy/internal/project"
	"understudy/internal/verify"
	"understudy/recorder/learn"
	"understudy/ui/internal/menus"
	"understudy/ui/internal/session"
	"understudy/ui/internal/session/stage"
	"understudy/ui/internal/session/teaching"
	"understudy/ui/internal/uitest"
)

func TestTheNewestCorrectionWinsAndGoesOnWinning(t *testing.T) {
	d := taught(t)
	require.NoError(t, d.Play())
	d.pass(26)
	learned := d.Snapshot().Timeline.Learned
	slow := learned[slices.IndexFunc(learned, func(span stage.Span) bool { return span.Action == "slow" })]
	during := slow.From + second/2
	correct := func(key string) string {
		require.NoError(t, d.Play())
		require.NoError(t, d.Stage.Seek(slow.From+second/4))
		d.Input.TakeOver()
		d.tap(key)
		d.pass(2)
		d.Stage.Stop()
		require.NoError(t, d.awaitLearner())
		doubts := strings.Join(d.lines(teaching.Doubt), "\n")
		require.NoError(t, d.Lessons.Keep())
		return doubts
	}
	does := func() string {
		require.NoError(t, d.Play())
		return d.actionAt(during)
	}
	assert.Contains(t, correct("Space"), "Your correction overrules “pedestrian 1”")
	assert.Equal(t, "stop", does())
	verified, err := verify.Project(t.Context(), d.Document.Project(), verify.Options{Runs: 1})
	require.NoError(t, err)
	lessons := slices.DeleteFunc(verified.Checks, func(c verify.Check) bool { return c.Section != verify.Lessons })
	require.Len(t, lessons, 4)
	for _, lesson := range lessons {
		assert.Empty(t, lesson.Details, "what is overruled breaks no lesson")
	}
	d.Lessons.Relearn()
	require.NoError(t, d.awaitLearner())
	require.NoError(t, d.Lessons.Keep())
	assert.Equal(t, "stop", does())

	require.NoError(t,
		d.Takes.Review(slices.IndexFunc(d.Snapshot().Library.Takes,
			func(take stage.Entry) bool { return take.Name == "pedestrian correction 1" })))
	d.TakeEditor.Select(0, second)
	require.NoError(t, d.TakeEditor.Exclude())
	require.NoError(t, d.awaitLearner())
	require.NoError(t, d.Lessons.Keep())
	assert.Equal(t, "stop", does(), "after the correction is retouched")

	assert.Contains(t, correct("W"), "“pedestrian correction 1”")
	assert.Equal(t, "go", does())
}

func TestTheTeethOfAWaitingLessonCanBeEdited(t *testing.T) {
	d := open(t, uitest.Untaught(t))
	d.teach()
	require.ErrorContains(t, d.CombEditor.WriteComb("car", "agent car\notherwise go\n"), "Wait for it")
	require.NoError(t, d.awaitLearner())
	teeth := func() int { return len(d.Snapshot().Comb.Source.Teeth) }
	require.Equal(t, 2, teeth(), "%s", d.Snapshot().Comb.Source.Format())
	require.NoError(t, d.CombEditor.Change("", menus.Delete(&d.Snapshot().Comb.Source.Teeth[0])))
	d.await(func(session.Snapshot) bool { return len(d.lines(teaching.Added)) == 1 })
	assert.Empty(t, d.Document.Project().Combs, "until it is kept")
	require.ErrorContains(t, d.CombEditor.WriteComb("car", "agent car\notherwise fly\n"), "not an action")

	require.NoError(t, d.Undo())
	assert.Equal(t, 2, teeth())
	require.NoError(t, d.Redo())
	d.Lessons.Rename("other")
	require.NoError(t, d.awaitLearner())
	assert.Equal(t, 2, teeth())
	assert.Contains(t, d.Snapshot().Hint.Text, "Undo brings them back")
	require.NoError(t, d.Undo())
	require.NoError(t, d.Lessons.Keep())
	assert.Len(t, d.Document.Project().Combs["car"].Teeth, 1)
}

// crash opens the project again with nothing kept, saved or discarded.
func (d *desk) crash() *desk {
	d.Lessons.CancelLearning()
	d.Close()
	p, err := project.Open(d.Document.Project().Folder.Dir)
	require.NoError(d.t, err)
	next := open(d.t, p)
	next.now = time.Time{}.Add(time.Hour)
	require.NoError(d.t, next.Claim())
	d.t.Cleanup(next.Close)
	return next
}

func TestACrashKeepsAnswersEditsAndWhatARetakeReplaces(t *testing.T) {
	d := open(t, uitest.Untaught(t)).crash()
	d.teach()
	d.await(func(now session.Snapshot) bool { return now.Proposal.Question.Text != "" })
	d.Lessons.Answer(d.Snapshot().Proposal.Question.Answers[0])
	require.NoError(t, d.awaitLearner())
	require.NoError(t, d.CombEditor.WriteComb("car", "agent car\notherwise slow\n"))
	d = d.crash()
	require.NoError(t, d.Lessons.Keep())
	assert.Empty(t, d.Document.Project().Combs["car"].Teeth)
	takes := d.Snapshot().Library.Takes
	require.Len(t, takes, 2, "the take and the answer")

	require.NoError(t,
		d.Takes.Review(slices.IndexFunc(takes, func(take stage.Entry) bool { return !strings.Contains(take.Detail, "answer") })))
	require.NoError(t, d.Recorder.Retake())
	d.pass(5.2)
	d = d.crash()
	d.Lessons.Choose(learn.Deletions)
	d = d.crash()
	assert.Equal(t, learn.Deletions, d.Snapshot().Proposal.Change)
	require.NoError(t, d.awaitLearner())
	require.NoError(t, d.Lessons.Keep())
	takes = d.Snapshot().Library.Takes
	require.Len(t, takes, 2)
	assert.Contains(t, []string{takes[0].Detail, takes[1].Detail}, "2 s")
}
