package session

import (
	"fmt"
	"os"
	"path/filepath"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"understudy/internal/project"
	"understudy/internal/project/editing"
	"understudy/internal/project/journal"
	"understudy/internal/project/rename"
	"understudy/scene"
	"understudy/ui/internal/session/teaching"
	"understudy/xstl"
)

// A clocked session has a clock that the test moves.
type clocked struct {
	*Session
	t   *testing.T
	now time.Time
}

func claimClocked(t *testing.T, dir string) *clocked {
	c := &clocked{t: t}
	c.Session = claimFolder(t, dir, func() time.Time { return c.now })
	return c
}

func untaught(t *testing.T) (dir string) {
	p, err := project.CreateUntaught(t.TempDir(), "driving-school")
	require.NoError(t, err)
	return p.Folder.Dir
}

func performing(t *testing.T) (dir string) {
	p, err := project.Create(t.TempDir(), "mould-change")
	require.NoError(t, err)
	return p.Folder.Dir
}

func (c *clocked) pass(span time.Duration) {
	for end := c.now.Add(span); c.now.Before(end); {
		c.now = c.now.Add(50 * time.Millisecond)
		require.NoError(c.t, c.Advance())
	}
}

func (c *clocked) awaitLearner() {
	for deadline := time.Now().Add(time.Minute); c.Lessons.Verdict() == teaching.Learning; time.Sleep(time.Millisecond) {
		require.NoError(c.t, c.Advance())
		require.True(c.t, time.Now().Before(deadline))
	}
}

func TestAKillLosesNoPerformanceAndNotTheLessonBesideThem(t *testing.T) {
	if dir := os.Getenv(victimFolder); dir != "" {
		c := claimClocked(t, dir)
		require.NoError(t, c.Recorder.Record())
		c.pass(2 * time.Second)
		require.NoError(t, c.Director.Direct(true))
		c.Lessons.CancelLearning()
		for _, actor := range []string{"rigger", "setter"} {
			require.NoError(t, c.Director.PlayFreely(true))
			require.NoError(t, c.Input.PlayAs(actor))
			require.NoError(t, c.Input.Attempt("press panel"))
			c.pass(10 * time.Second)
		}
		for {
			c.pass(50 * time.Millisecond)
			fmt.Println(int64(c.Stage.Run().Frame().Time))
			time.Sleep(5 * time.Millisecond) // so that the kill comes before the scene ends
		}
	}
	dir := performing(t)
	reached := scene.Time(killWhen(t, dir, func(now int64) bool { return scene.Time(now) > 12*scene.Second }))

	c := claimClocked(t, dir)
	assert.True(t, c.Lessons.Unsettled(), "the lesson is back")
	require.Len(t, c.Performances.Unkept(), 2)
	require.NoError(t, c.Performances.KeepAll())
	kept := c.Performances.Takes()
	require.Len(t, kept, 2)
	assert.Contains(t, kept[0].Notes["played by"], "rigger")
	assert.Less(t, reached-kept[1].Duration(), scene.Second/2)
	learned, err := c.Performances.LearnProcedure("again")
	require.NoError(t, err)
	assert.Equal(t, "press", learned.Steps[0].Action)
	c.Close()

	c = claimClocked(t, dir)
	assert.Empty(t, c.Performances.Unkept(), "once kept, they are unsaved edits")
	assert.Len(t, c.Performances.Takes(), 2)
}

func TestAKillKeepsAnEditToWhatWasLearnedAgain(t *testing.T) {
	if dir := os.Getenv(victimFolder); dir != "" {
		c := claimClocked(t, dir)
		require.NoError(t, c.Recorder.Record())
		c.pass(2 * time.Second)
		c.Stage.Stop()
		c.awaitLearner()
		require.NoError(t, c.Lessons.Keep())
		c.Lessons.Relearn()
		c.awaitLearner()
		require.NoError(t, c.CombEditor.WriteComb("car", "agent car\ntooth mine\n  when a car is near\n  do stop\notherwise slow\n"))
		fmt.Println(1)
		time.Sleep(time.Hour)
	}
	dir := untaught(t)
	killWhen(t, dir, func(int64) bool { return true })
	for range 2 { // it outlasts its own recovery too
		c := claimClocked(t, dir)
		require.True(t, c.Lessons.Unsettled())
		assert.Equal(t, "mine", c.Snapshot().Comb.Teeth[0].Name)
		assert.Empty(t, c.Document.Project().Combs["car"].Teeth, "it is not kept unasked")
		c.Close()
	}
	c := claimClocked(t, dir)
	require.NoError(t, c.Lessons.Keep())
	c.Close()
	c = claimClocked(t, dir)
	assert.Zero(t, c.Recovered)
	assert.Equal(t, "mine", c.Document.Project().Combs["car"].Teeth[0].Name)
}

func recordedAndLeft(t *testing.T) (dir string) {
	c := claimClocked(t, untaught(t))
	require.NoError(t, c.Recorder.Record())
	c.pass(3 * time.Second)
	c.Close()
	return c.Document.Project().Folder.Dir
}

func amongJournals(t *testing.T, dir, pattern string) []string {
	files, err := filepath.Glob(filepath.Join(dir, ".understudy", "*", pattern))
	require.NoError(t, err)
	return files
}

func TestADamagedJournalIsToldOfAndNeverReplaced(t *testing.T) {
	for share, wantsTake := range map[float64]bool{0.95: true, 0.01: false} {
		dir := recordedAndLeft(t)
		file := amongJournals(t, dir, "*.journal")[0]
		data, err := os.ReadFile(file)
		require.NoError(t, err)
		data = append(data[:int(share*float64(len(data)))], 0xff)
		require.NoError(t, os.WriteFile(file, data, 0o600))
		require.NoError(t, os.WriteFile(filepath.Join(filepath.Dir(file), "typed.json"), []byte(`{"a.comb": "half`), 0o600))

		c := claimClocked(t, dir)
		assert.Equal(t, wantsTake, c.Lessons.Unsettled())
		require.Len(t, c.Recovered.Losses, 2)
		assert.Contains(t, c.Recovered.Losses[0], filepath.Base(file)+".damaged")
		require.NoError(t, c.Lessons.Discard())
		require.NoError(t, c.Recorder.Record())
		c.pass(2 * time.Second)
		c.Document.HoldTyped("a.comb", "other")
		aside, err := os.ReadFile(file + ".damaged")
		require.NoError(t, err)
		assert.Equal(t, data, aside)
		assert.Len(t, amongJournals(t, dir, "typed.json.damaged"), 1)
	}
}

func TestATakeThatFitsNoLongerBecomesAFile(t *testing.T) {
	c := claimClocked(t, untaught(t))
	stray := &scene.Take{Notes: map[string]string{"trainee": "gone"}}
	for _, at := range []scene.Time{0, 2 * scene.Second} {
		stray.Frames = append(stray.Frames, scene.Frame{Time: at, Bodies: []scene.Body{{ID: "other", Kind: "car"}}})
	}
	require.NoError(t, c.Document.LessonJournal().Write(stray, journal.Annex{Comb: "agent car\n"}))
	c.Close()

	c = claimClocked(t, c.Document.Project().Folder.Dir)
	files := amongJournals(t, c.Document.Project().Folder.Dir, "*.csv")
	require.Len(t, files, 1)
	require.Len(t, c.Recovered.Losses, 1)
	assert.Contains(t, c.Recovered.Losses[0], files[0])
	assert.Len(t, amongJournals(t, c.Document.Project().Folder.Dir, "*.comb"), 1)
}

func TestARetakeThatIsGivenUpLeavesTheTake(t *testing.T) {
	c := claimClocked(t, recordedAndLeft(t))
	length := c.Stage.Run().Take.Duration()
	require.NoError(t, c.Recorder.Retake())
	c.pass(3500 * time.Millisecond) // half a second past the countdown
	c.Stage.Stop()
	require.True(t, c.Lessons.Unsettled())
	require.True(t, c.Snapshot().Proposal.OnStage)
	assert.Equal(t, length, c.Stage.Run().Take.Duration())

	require.NoError(t, c.Recorder.Retake())
	c.pass(3500 * time.Millisecond)
	c.Close()
	assert.Equal(t, length, claimClocked(t, c.Document.Project().Folder.Dir).Recovered.Take.Duration())
}

func TestALessonThatWaitsIsNotLeftWithFormerNames(t *testing.T) {
	renameCar := func(p *project.Project, d *editing.Draft) error {
		plan, err := rename.Prepare(p, project.Rename{Sort: xstl.KindName, From: "car", To: "van"})
		if err != nil {
			return err
		}
		return plan.Apply(d)
	}
	for _, crashed := range []bool{false, true} {
		dir := recordedAndLeft(t)
		c := claimClocked(t, dir)
		assert.ErrorContains(t, c.Document.Edit("Rename", func(d *editing.Draft) error { return renameCar(c.Document.Project(), d) }),
			"the lesson that waits")
		outside, err := project.Open(dir)
		require.NoError(t, err)
		require.NoError(t, editing.Change(outside, renameCar))
		if crashed {
			c.Close()
			c = claimClocked(t, dir)
		}
		_, err = c.Document.CheckOutside()
		require.NoError(t, err)
		c.awaitLearner()
		require.NoError(t, c.Lessons.Keep())
		takes, err := c.Document.Project().Takes.Of("van", nil)
		require.NoError(t, err)
		assert.Len(t, takes, 1)
		assert.NotNil(t, c.Document.Project().Combs["van"])
	}
}
