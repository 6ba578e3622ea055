package session_test

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"understudy/internal/project"
	"understudy/recorder/learn"
	"understudy/scene"
	"understudy/ui/internal/session"
	"understudy/ui/internal/session/stage"
	"understudy/ui/internal/session/teaching"
	"understudy/ui/internal/uitest"
)

const second = scene.Second

func (d *desk) lines(sort teaching.LineSort) (texts []string) {
	for _, line := range d.Snapshot().Proposal.Lines {
		if line.Sort == sort {
			texts = append(texts, line.Text)
		}
	}
	return texts
}

func (d *desk) actionAt(moment scene.Time) string {
	require.NoError(d.t, d.Stage.Seek(moment))
	return d.Inspector.Moment().Decision.Action()
}

// taught has learned the scene "pedestrian", and no other.
func taught(t *testing.T) *desk {
	p := uitest.School(t, "behaviours")
	takes, err := filepath.Glob(filepath.Join(p.Folder.Dir, "takes", "*"))
	require.NoError(t, err)
	for _, take := range takes {
		if !strings.HasPrefix(filepath.Base(take), "pedestrian") {
			require.NoError(t, os.Remove(take))
		}
	}
	d := open(t, p)
	d.Lessons.Relearn()
	require.NoError(t, d.awaitLearner())
	require.NoError(t, d.Lessons.Keep())
	return d
}

func TestTakingOverCorrectsItAndSetsNoScriptedTakeAside(t *testing.T) {
	d := taught(t)
	require.NoError(t, d.Stage.SelectScene("lights"))
	require.NoError(t, d.Play())
	var red scene.Time
	for red == 0 {
		d.pass(0.1)
		now := d.Snapshot()
		require.True(t, now.Stage.Moving, "it met no red light")
		for _, body := range now.Stage.Picture.Bodies {
			if at := now.Stage.Focus.Box(); body.State == "red" && at.Local(body.Position).X > 0 && at.Local(body.Position).Norm() < 14 {
				red = now.Timeline.Now
			}
		}
	}
	d.pass(2)
	require.NoError(t, d.Stage.Seek(red))
	d.Input.TakeOver()
	d.tap("Space")
	d.pass(3)
	d.HandBack()
	assert.Equal(t, stage.Playing, d.Snapshot().Stage.Activity)
	d.Stage.Stop()
	require.NoError(t, d.awaitLearner())
	assert.Equal(t, []string{"stop"}, actions(d.Snapshot().Timeline.Shown), "the rest was unattended")
	assert.Empty(t, d.lines(teaching.Removed))
	assert.NotEmpty(t, d.lines(teaching.Added))

	require.NoError(t, d.Lessons.Keep())
	assert.Len(t, d.Snapshot().Library.Takes, 4)
	require.NoError(t, d.Play())
	assert.Equal(t, "stop", d.actionAt(red+second))
	require.NoError(t, d.Undo())
	assert.Equal(t, red+second, d.Inspector.Moment().Time, "an edit replays to the same moment")
	assert.Equal(t, "go", d.Inspector.Moment().Decision.Action())
}

func TestAFirstShortTakeSaysWhatIsLostAndCanBeSeparated(t *testing.T) {
	d := taught(t)
	require.NoError(t, d.Recorder.Record())
	d.pass(2)
	d.Stage.Stop()
	require.NoError(t, d.awaitLearner())
	now := d.Snapshot()
	assert.Equal(t, "Your take replaces 3 scripted takes of the lesson “pedestrian”, and 2 teeth are lost.", now.Proposal.Lines[0].Text)
	assert.Len(t, d.lines(teaching.Removed), 2)
	assert.True(t, now.Hint.Warning)
	d.TakeEditor.Select(0, scene.Second)
	assert.False(t, d.Snapshot().Hint.Warning, "advice on a stretch is no warning")

	d.Lessons.Separate()
	require.NoError(t, d.awaitLearner())
	assert.False(t, d.Snapshot().Proposal.SetAside)
	assert.Empty(t, d.lines(teaching.Removed))
}

func TestEachChoiceHasItsOwnDifference(t *testing.T) {
	d := taught(t)
	require.NoError(t, d.Play())
	d.pass(26)
	learned := d.Snapshot().Timeline.Learned
	slow := learned[slices.IndexFunc(learned, func(span stage.Span) bool { return span.Action == "slow" })]
	d.TakeEditor.Select(slow.To, slow.From)
	require.NoError(t, d.TakeEditor.Repaint("stop"))
	d.Lessons.Choose(learn.Deletions)
	require.NoError(t, d.awaitLearner())
	assert.Empty(t, d.lines(teaching.Added))
	require.Len(t, d.lines(teaching.Changed), 2)
	assert.Contains(t, d.lines(teaching.Changed)[0], `"pedestrian: slow" is now called "pedestrian: stop`)
	assert.Contains(t, strings.Join(d.lines(teaching.Doubt), "\n"), "contradicts “pedestrian 1”")
	assert.Equal(t, "stop", d.actionAt((slow.From+slow.To)/2))

	replaced := d.Snapshot().Proposal.Lines
	d.Lessons.Choose(learn.NewTeeth)
	require.NoError(t, d.awaitLearner())
	assert.NotEqual(t, replaced, d.Snapshot().Proposal.Lines)
	d.Lessons.Choose(learn.Deletions)
	assert.Equal(t, replaced, d.Snapshot().Proposal.Lines, "at once")
}

func TestAKeptTakeIsRetouchedAndReplaced(t *testing.T) {
	d := taught(t)
	require.NoError(t, d.Takes.Review(0))
	edit := func(from, to scene.Time, change func() error) {
		d.TakeEditor.Select(from*second, to*second)
		require.NoError(t, change())
	}
	edit(1, 2, d.TakeEditor.Exclude)
	edit(3, 4, d.TakeEditor.NotHere)
	d.TakeEditor.Select(6*second, 7*second)
	cause := d.TakeEditor.Suspects()[0]
	require.NoError(t, d.TakeEditor.PointAt(cause))
	edit(0, 20, d.TakeEditor.Trim)
	edit(0, 20, d.TakeEditor.ClearMarks)
	assert.Empty(t, d.Snapshot().Timeline.Marks)
	require.NoError(t, d.Undo())
	d.TakeEditor.Select(0, second/2)
	require.ErrorContains(t, d.TakeEditor.Trim(), "at least a second")
	require.NoError(t, d.Lessons.Keep())
	require.NoError(t, d.awaitLearner())

	reopened, err := project.Open(d.Document.Project().Folder.Dir)
	require.NoError(t, err)
	d = open(t, reopened)
	takes := d.Snapshot().Library.Takes
	require.Len(t, takes, 3)
	require.NoError(t, d.Takes.Review(slices.IndexFunc(takes, func(take stage.Entry) bool { return take.Detail == "scripted, 20 s" })))
	assert.Equal(t, []string{"excluded", "not here", "because of " + cause}, actions(d.Snapshot().Timeline.Marks))

	require.NoError(t, d.Takes.Remove())
	assert.Len(t, d.Snapshot().Library.Takes, 2)
	assert.Equal(t, stage.Ready, d.Snapshot().Stage.Activity)
}

func TestAKindCanBeRuledOutAndLearningCancelled(t *testing.T) {
	d := open(t, uitest.Untaught(t))
	d.teach()
	d.Lessons.CancelLearning()
	assert.Equal(t, teaching.Unlearned, d.Snapshot().Proposal.Verdict)
	d.Lessons.RuleOut("pedestrian", true)
	require.NoError(t, d.awaitLearner())
	assert.NotContains(t, strings.Join(d.lines(teaching.Added), "\n"), "a pedestrian")
	d.Lessons.Undo()
	require.NoError(t, d.awaitLearner())
	assert.Contains(t, strings.Join(d.lines(teaching.Added), "\n"), "a pedestrian")
}

func TestAQuestionIsStagedAndItsAnswerKept(t *testing.T) {
	d := open(t, uitest.Untaught(t))
	d.teach()
	d.await(func(now session.Snapshot) bool { return now.Proposal.Question.Text != "" })
	require.NoError(t, d.Lessons.StageQuestion())
	d.pass(30)
	asked := d.Snapshot()
	require.True(t, asked.Proposal.Question.Staged)
	assert.Empty(t, asked.Timeline.Learned, "it gives no answer away")
	assert.Empty(t, d.acting())
	d.Lessons.Answer(asked.Proposal.Question.Answers[0])
	require.NoError(t, d.Lessons.Keep())
	require.NoError(t, d.awaitLearner())
	takes := d.Snapshot().Library.Takes
	require.Len(t, takes, 2)
	assert.Contains(t, takes[0].Detail+takes[1].Detail, "answer")
	assert.Equal(t, "pedestrian 2", takes[1].Name)
}

func TestATakeFromAGameIsShownAndLearnedInTheKindsOwnActions(t *testing.T) {
	takes, err := uitest.School(t).Takes.Of("car", nil)
	require.NoError(t, err)
	foreign := takes[len(takes)-1]
	foreign.Notes = nil
	for i := range foreign.Frames {
		foreign.Frames[i].Time += 1000 * second
		if me := foreign.Frames[i].Body("me"); me.Action == "stop" {
			me.Action = "brake"
		}
	}
	d := open(t, uitest.Untaught(t))
	require.NoError(t, d.Takes.Open(foreign, nil))
	assert.False(t, d.Lessons.Unsettled())
	assert.Contains(t, actions(d.Snapshot().Timeline.Shown), "brake")
	unknown, _ := d.Takes.ForeignActions()
	assert.Equal(t, []string{"brake"}, unknown)
	require.NoError(t, d.TakeEditor.LearnImported(map[string]string{"brake": "stop"}))
	require.NoError(t, d.awaitLearner())
	assert.Contains(t, actions(d.Snapshot().Timeline.Learned), "stop")
	require.NoError(t, d.Lessons.Keep())
	assert.Equal(t, "imported 1", d.Snapshot().Library.Takes[0].Name)
}
