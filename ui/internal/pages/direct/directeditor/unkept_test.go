package directeditor

import (
	"os"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"understudy/internal/project/editing"
	"understudy/internal/project/schema"
	"understudy/scene"
)

func performTwoSteps(t *testing.T) *desk {
	d := open(t, "mould-change", PlayLeaf)
	d.set("You play", "setter")
	d.attempt("stop the press")
	d.pass(1)
	d.attempt("uncouple the hoses")
	return d
}

func (d *desk) keptSteps() (actions []string) {
	require.NoError(d.t, d.work.Performances.Unkept()[0].Keep())
	takes, err := d.work.Document.Project().Takes.Performances(d.work.Document.Project().Scenes[0])
	require.NoError(d.t, err)
	require.Len(d.t, takes, 1)
	for _, frame := range takes[0].Frames {
		for _, outcome := range frame.Body("setter").Outcomes {
			actions = append(actions, outcome.Action)
		}
	}
	return actions
}

func TestNothingThatReplacesTheStageLosesAPerformance(t *testing.T) {
	whole := performTwoSteps(t)
	whole.work.Stage.Pause()
	want := whole.keptSteps()
	require.GreaterOrEqual(t, len(want), 2)

	for name, replace := range map[string]func(d *desk) error{
		"another page":  func(d *desk) error { return d.work.Director.Direct(false) },
		"the scene":     func(d *desk) error { return d.work.Stage.SelectScene(d.work.Stage.Scene().Name) },
		"playing again": func(d *desk) error { return d.work.Director.Perform() },
		"agents":        func(d *desk) error { return d.work.Director.PerformVaried() },
		"free play":     func(d *desk) error { return d.work.Director.PlayFreely(true) },
		"another way": func(d *desk) error {
			require.NoError(t, d.work.Stage.Seek(scene.Second))
			return d.work.Input.Attempt("sign the log")
		},
		"no procedure": func(d *desk) error { return d.attach("Detach", aProcedure, "") },
		"an outside change": func(d *desk) error {
			p := d.work.Document.Project()
			file := filepath.Join(p.Folder.Dir, p.SceneFile(d.work.Stage.Scene().Name))
			require.NoError(t, os.Rename(file, filepath.Join(filepath.Dir(file), "renamed.yaml")))
			_, err := d.work.Document.CheckOutside()
			return err
		},
	} {
		t.Run(name, func(t *testing.T) {
			d := performTwoSteps(t)
			require.NoError(t, replace(d))
			d.pass(2)
			assert.Equal(t, want, d.keptSteps())
		})
	}
}

func TestAPerformanceGoesOnAfterAnotherPageARewindAndAnEdit(t *testing.T) {
	d := performTwoSteps(t)
	at := d.work.Inspector.Moment().Time
	require.NoError(t, d.work.Director.Direct(false))
	assert.Contains(t, d.work.Snapshot().Hint.Text, "waits on the Direct page")
	require.NoError(t, d.work.Director.Direct(true))
	assert.Equal(t, at, d.work.Inspector.Moment().Time)
	assert.Equal(t, "setter", d.work.Director.Direction().Player)

	require.NoError(t, d.work.Stage.Seek(scene.Second))
	d.work.Stage.Resume()
	d.pass(int(at.Seconds()) + 1)
	require.NoError(t, d.work.Document.Edit("Name", func(draft *editing.Draft) error {
		return draft.EditSettings(func(p *schema.Project) { p.Name = "Other" })
	}))
	d.set("Attempt another step", "sign the log")
	d.pass(2)
	d.work.Stage.Pause()
	require.Len(t, d.work.Performances.Unkept(), 1)

	d.press("Keep this performance")
	d.work.Stage.Resume()
	d.pass(2)
	d.work.Stage.Pause()
	assert.Empty(t, d.work.Performances.Unkept(), "only the agents have acted since")
}

func TestKeepingTheStartOfAPerformanceLeavesTheRestWaiting(t *testing.T) {
	d := performTwoSteps(t)
	require.NoError(t, d.work.Stage.Seek(scene.Second))
	d.press("Keep this performance")
	require.Len(t, d.work.Performances.Unkept(), 1)
	d.press("Play it again")
	assert.Contains(t, d.words(), "1 earlier performance waits under Learn")
	require.NoError(t, d.work.Performances.DiscardAll())
	assert.NotContains(t, d.words(), "earlier performance")
}

func TestWatchingAgentsLeavesNothingToKeep(t *testing.T) {
	d := open(t, "mould-change", PlayLeaf)
	d.press("Play the scene")
	d.pass(3)
	require.NoError(t, d.work.Director.Direct(false))
	assert.Empty(t, d.work.Performances.Unkept())
}
