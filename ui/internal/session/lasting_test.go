package session_test

import (
	"fmt"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"understudy/condnet/combs"
	"understudy/internal/report"
	"understudy/internal/verify"
	"understudy/recorder/learn"
	"understudy/ui/internal/menus"
	"understudy/ui/internal/session"
	"understudy/ui/internal/session/stage"
	"understudy/ui/internal/session/teaching"
	"understudy/ui/internal/uitest"
)

// repaintSlowing plays the scene, and says that the car should have stopped where it first slowed.
func (d *desk) repaintSlowing() stage.Span {
	require.NoError(d.t, d.Play())
	d.pass(26)
	learned := d.Snapshot().Timeline.Learned
	slow := learned[slices.IndexFunc(learned, func(span stage.Span) bool { return span.Action == "slow" })]
	d.TakeEditor.Select(slow.From, slow.To)
	require.NoError(d.t, d.TakeEditor.Repaint("stop"))
	return slow
}

func (d *desk) keptComb() *combs.Comb { return d.Document.Project().Combs["car"] }

func TestAChangeWithDeletionsLastsThroughVerifyAndRelearning(t *testing.T) {
	d := taught(t)
	slow := d.repaintSlowing()
	d.Lessons.Choose(learn.Deletions)
	require.NoError(t, d.awaitLearner())
	require.NoError(t, d.Lessons.Keep())

	verified, err := verify.Project(t.Context(), d.Document.Project(), verify.Options{Runs: 1})
	require.NoError(t, err)
	for _, check := range verified.Checks {
		if check.Section == verify.Lessons {
			assert.Empty(t, check.Details, check.Name)
		}
	}
	d.Lessons.Relearn()
	require.NoError(t, d.awaitLearner())
	require.NoError(t, d.Lessons.Keep())
	require.NoError(t, d.Play())
	assert.Equal(t, "stop", d.actionAt((slow.From+slow.To)/2))
}

func TestEachReadingOfACorrectionMendsItAndLeavesTheRestAlone(t *testing.T) {
	d := taught(t)
	typed := d.keptComb().Clone()
	typed.Margin.Share = 0.07
	require.NoError(t, d.CombEditor.WriteComb("car", string(typed.Format())))
	slow := d.repaintSlowing()
	require.NoError(t, d.awaitLearner())
	readings := d.Snapshot().Proposal.Readings
	require.Greater(t, readings, 1)
	assert.Len(t, d.Lessons.Draft().Teeth, len(typed.Teeth), "the best leaves no tooth idle under a new one")
	d.await(func(session.Snapshot) bool {
		evidence, _ := d.Scale.News()
		for _, against := range evidence.Against {
			assert.Empty(t, against, "what the correction overrules counts against no tooth")
		}
		return evidence.Takes > 0
	})

	seen := map[string]bool{}
	for reading := 1; reading <= readings; reading++ {
		assert.Equal(t, reading, d.Snapshot().Proposal.Reading)
		assert.Equal(t, "stop", d.actionAt((slow.From+slow.To)/2))
		for _, change := range report.Diff(typed, d.Lessons.Draft()) {
			assert.NotEmpty(t, change.Tooth, "only teeth change: %s", change.Words)
		}
		for _, tooth := range d.Lessons.Draft().Teeth {
			assert.Contains(t, tooth.Name, tooth.When.Topic()+": "+tooth.Do[0].Actions()[0])
		}
		seen[fmt.Sprint(d.lines(teaching.Added), d.lines(teaching.Changed), d.lines(teaching.Removed))] = true
		d.Lessons.NextReading()
	}
	assert.Len(t, seen, readings)

	d.Lessons.NextReading()
	chosen := d.Lessons.Draft()
	require.NoError(t, d.Lessons.Keep())
	assert.Empty(t, report.Diff(chosen, d.keptComb()))
}

func TestALessonSaysWhetherTheAgentCanDoIt(t *testing.T) {
	d := taught(t)
	d.Lessons.Relearn()
	require.NoError(t, d.awaitLearner())
	assert.Equal(t, teaching.Line{Sort: teaching.Able, Text: "The agent can do this lesson by itself."}, d.Snapshot().Proposal.Rehearsal)

	require.NoError(t, d.CombEditor.WriteComb("car", "agent car\notherwise go\n"))
	d.await(func(now session.Snapshot) bool { return now.Proposal.Rehearsal.Text != "" })
	told := d.Snapshot().Proposal.Rehearsal
	assert.Equal(t, teaching.Unable, told.Sort)
	assert.Regexp(t, `In “pedestrian 1”, at [\d.]+ s you began "slow", but the agent did "go"`, told.Text)
	assert.Contains(t, told.Text, `You showed "slow" and "stop", which the agent never does.`)
}

func TestATakeIsNotBlamedForReactionsThatTheTeethLack(t *testing.T) {
	d := open(t, uitest.Untaught(t))
	d.teach()
	require.NoError(t, d.awaitLearner())
	require.NoError(t, d.CombEditor.WriteComb("car", "agent car\notherwise go\n"))
	d.await(func(now session.Snapshot) bool { return now.Proposal.Rehearsal.Text != "" })
	assert.Contains(t, d.Snapshot().Hint.Text, "It cannot do this lesson")
}

func TestVerifyRehearsesALessonInItsScene(t *testing.T) {
	d := open(t, uitest.Untaught(t))
	d.teach()
	require.NoError(t, d.awaitLearner())
	require.NoError(t, d.Lessons.Keep())
	lesson := func() verify.Check {
		verified, err := verify.Project(t.Context(), d.Document.Project(), verify.Options{Runs: 1})
		require.NoError(t, err)
		return verified.Checks[slices.IndexFunc(verified.Checks, func(c verify.Check) bool { return c.Section == verify.Lessons })]
	}
	assert.Equal(t, verify.Passed, lesson().Status)

	require.NoError(t, d.CombEditor.WriteComb("car", "agent car\notherwise go\n"))
	failed := lesson()
	assert.Equal(t, verify.Failed, failed.Status)
	assert.Regexp(t, `^it cannot do this by itself: at [\d.]+ s you began "slow"`, failed.Details[0])
}

func TestANameFollowsAnEditThereAndBack(t *testing.T) {
	d := taught(t)
	at := slices.IndexFunc(d.keptComb().Teeth, func(tooth combs.Tooth) bool { return tooth.Name == "pedestrian: slow" })
	for _, action := range []string{"go", "slow"} {
		require.NoError(t, d.CombEditor.Change("", menus.Change{Name: "Edit", Apply: func(comb *combs.Comb) error {
			comb.Teeth[at].Do = []combs.Mode{{Action: action}}
			return nil
		}}))
		assert.Equal(t, "pedestrian: "+action, d.keptComb().Teeth[at].Name)
	}
}
