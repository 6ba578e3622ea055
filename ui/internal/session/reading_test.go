package session_test

import (
	"os"
	"path/filepath"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"understudy/internal/project"
	"understudy/internal/project/editing"
	"understudy/internal/project/learning"
	"understudy/internal/project/rename"
	"understudy/internal/report"
	"understudy/recorder/learn"
	"understudy/scene"
	"understudy/ui/internal/session"
	"understudy/ui/internal/uitest"
	"understudy/xstl"
)

// secondReading leaves a correction waiting, with its second reading chosen.
func secondReading(t *testing.T) *desk {
	d := taught(t).crash()
	d.repaintSlowing()
	require.NoError(t, d.awaitLearner())
	d.Lessons.NextReading()
	require.Equal(t, 2, d.Snapshot().Proposal.Reading)
	return d
}

func TestTheChosenReadingOutlivesCrashesAndAnUndo(t *testing.T) {
	d := secondReading(t)
	chosen, before := d.Lessons.Draft(), d.Snapshot().Proposal
	d = d.crash().crash() // the second comes before the learner has finished
	require.NoError(t, d.awaitLearner())
	assert.Equal(t, 2, d.Snapshot().Proposal.Reading)
	assert.Equal(t, before.Lines, d.Snapshot().Proposal.Lines)

	d.Lessons.RuleOut("zebra", true)
	require.NoError(t, d.Undo())
	d.Lessons.Choose(learn.Deletions)
	d = d.crash()
	d.Lessons.Choose(learn.NewTeeth)
	require.NoError(t, d.Lessons.Keep())
	require.NoError(t, d.awaitLearner())
	assert.Empty(t, report.Diff(chosen, d.keptComb()))
	takes, err := d.Document.Project().Takes.Of("car", nil)
	require.NoError(t, err)
	assert.True(t, slices.ContainsFunc(takes, func(take *scene.Take) bool { return take.Notes[learning.OverrulesNote] != "" }))
}

func TestAChosenReadingThatIsNoLongerOfferedComesBackAsAnEdit(t *testing.T) {
	d := secondReading(t)
	chosen := d.Lessons.Draft()
	require.NoError(t, os.RemoveAll(filepath.Join(d.Document.Project().Folder.Dir, "takes")))
	require.NoError(t, os.Remove(filepath.Join(d.Document.Project().Folder.Dir, "behaviours", "car.comb")))
	d = d.crash()
	require.NoError(t, d.awaitLearner())
	assert.Empty(t, report.Diff(chosen, d.Lessons.Draft()))
}

func TestAnAnswerOutlivesACrashAndARenameMeanwhile(t *testing.T) {
	d := open(t, uitest.Untaught(t)).crash()
	d.teach()
	d.await(func(now session.Snapshot) bool { return now.Proposal.Question.Text != "" })
	d.Lessons.Answer(d.Snapshot().Proposal.Question.Answers[0])
	outside, err := project.Open(d.Document.Project().Folder.Dir)
	require.NoError(t, err)
	require.NoError(t, editing.Change(outside, func(p *project.Project, draft *editing.Draft) error {
		plan, err := rename.Prepare(p, project.Rename{Sort: xstl.KindName, From: "car", To: "van"})
		require.NoError(t, err)
		return plan.Apply(draft)
	}))
	d = d.crash().crash()
	require.NoError(t, d.awaitLearner())
	require.NoError(t, d.Lessons.Keep())
	takes, err := d.Document.Project().Takes.Of("van", nil)
	require.NoError(t, err)
	assert.Len(t, takes, 2, "the take and the answer")
}
