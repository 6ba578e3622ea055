package session_test

import (
	"os"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"understudy/internal/project"
	"understudy/ui/internal/session/stage"
	"understudy/ui/internal/session/teaching"
	"understudy/ui/internal/uitest"
)

func TestALessonPlaysBeforeItIsKeptAndIsSavedOnlyThen(t *testing.T) {
	p := uitest.Untaught(t)
	d := open(t, p)
	assert.True(t, d.Snapshot().Controls.CanPlay, "to see what the cast does")
	assert.Contains(t, d.Snapshot().Hint.Text, "Press Record")
	d.teach()
	assert.False(t, d.Snapshot().Controls.CanPlay, "while learning")
	require.NoError(t, d.awaitLearner())
	learned := d.Snapshot()
	assert.True(t, learned.Comb.Teeth[0].New)
	assert.Equal(t, actions(learned.Timeline.Shown), actions(learned.Timeline.Learned))

	require.NoError(t, d.Play())
	d.pass(26)
	assert.Contains(t, d.Snapshot().Hint.Text, "no collision")
	assert.NoDirExists(t, filepath.Join(p.Folder.Dir, "takes"))

	require.NoError(t, d.Lessons.Keep())
	assert.False(t, d.Lessons.Unsettled())
	reopened, err := project.Open(p.Folder.Dir)
	require.NoError(t, err)
	saved := open(t, reopened).Snapshot()
	assert.Equal(t, []stage.Entry{{Name: "pedestrian 1", Detail: "26 s"}}, saved.Library.Takes)
	assert.Equal(t, learned.Comb.Teeth[0].When, saved.Comb.Teeth[0].When)
}

func TestDiscardingBringsBackTheKeptBehaviour(t *testing.T) {
	d := open(t, uitest.School(t))
	before := d.Snapshot()
	require.NoError(t, d.Recorder.Record())
	d.pass(3)
	d.Stage.Stop()
	require.NoError(t, d.awaitLearner())
	require.NotEqual(t, before.Comb.Teeth, d.Snapshot().Comb.Teeth)
	assert.Contains(t, d.Snapshot().Hint.Text, "removes 2 teeth")
	require.NoError(t, d.Lessons.Discard())
	assert.Equal(t, before.Comb, d.Snapshot().Comb)
	assert.Equal(t, before.Library, d.Snapshot().Library)
}

func TestATakeOutlivesAChangeOfSceneAndAnotherRecord(t *testing.T) {
	p := uitest.Untaught(t)
	d := open(t, p)
	require.NoError(t, d.Recorder.Record())
	d.pass(2)
	require.NoError(t, d.Stage.SelectScene("town"))
	require.NoError(t, d.Recorder.Record())
	assert.False(t, d.Snapshot().Stage.Moving)
	require.NoError(t, d.Lessons.Keep(), "before the learner has finished")
	require.NoError(t, d.awaitLearner())
	assert.Equal(t, []stage.Entry{{Name: "pedestrian 1", Detail: "2 s"}}, d.Snapshot().Library.Takes)
	assert.FileExists(t, filepath.Join(p.Folder.Dir, "behaviours", "car.comb"))
}

func TestAVeryShortTakeLeavesNoLesson(t *testing.T) {
	d := open(t, uitest.Untaught(t))
	require.NoError(t, d.Recorder.Record())
	d.Stage.Stop()
	assert.False(t, d.Lessons.Unsettled())
	assert.Contains(t, d.Snapshot().Hint.Text, "too short")
}

func TestALessonThatCannotBeSavedStillWaits(t *testing.T) {
	p := uitest.Untaught(t)
	d := open(t, p)
	d.teach()
	require.NoError(t, d.awaitLearner())
	obstacle := filepath.Join(p.Folder.Dir, "behaviours")
	require.NoError(t, os.WriteFile(obstacle, nil, 0o600))
	require.ErrorContains(t, d.Lessons.Keep(), obstacle)
	require.True(t, d.Lessons.Unsettled())
	require.NoError(t, os.Remove(obstacle))
	require.NoError(t, d.Lessons.Keep())
	assert.Len(t, d.Snapshot().Library.Takes, 1)
}

func TestABrokenTakeIsReportedAndCostsNoNewOne(t *testing.T) {
	p := uitest.School(t)
	scripted, err := os.ReadDir(filepath.Join(p.Folder.Dir, "takes"))
	require.NoError(t, err)
	require.NoError(t, os.WriteFile(filepath.Join(p.Folder.Dir, "takes", "bad.csv"), []byte("t,id,x,y\n0,me,one,0\n"), 0o600))
	d := open(t, p)
	require.ErrorContains(t, d.Advance(), "bad.csv:2")
	d.teach()
	require.ErrorContains(t, d.awaitLearner(), "bad.csv:2")
	assert.Equal(t, teaching.Unlearned, d.Snapshot().Comb.Verdict)
	require.NoError(t, d.Lessons.Keep())
	files, err := os.ReadDir(filepath.Join(p.Folder.Dir, "takes"))
	require.NoError(t, err)
	assert.Len(t, files, len(scripted)+2)
}
