package session

import (
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"understudy/internal/project"
	"understudy/internal/project/editing"
	"understudy/internal/project/setting"
)

func TestAnUnkeptRunOutlivesACrashAndAClose(t *testing.T) {
	p, err := project.CreateFor(t.TempDir(), setting.Driving)
	require.NoError(t, err)
	c := claimClocked(t, p.Folder.Dir)
	for _, span := range []time.Duration{7 * time.Second, 5 * time.Second} { // the second replaces the first
		require.NoError(t, c.Fights.Begin())
		c.Input.KeyDown("W")
		c.pass(span)
	}
	played := c.Fights.Latest("street").AsTake("")
	c.Document.Close() // as a crash lets go of the project, with no pause

	c = claimClocked(t, p.Folder.Dir)
	require.Equal(t, []string{"street"}, c.Runs.Unkept())
	back := c.Stage.Run().Ghost.AsTake("")
	assert.InDelta(t, played.Duration().Seconds(), back.Duration().Seconds(), 0.3)
	assert.Equal(t, played.Frames[:len(back.Frames)-1], back.Frames[:len(back.Frames)-1])
	c.Close()

	c = claimClocked(t, p.Folder.Dir)
	require.NoError(t, c.KeepRun("chase"))
	assert.Empty(t, c.Runs.Unkept())
	c.Close()
	c = claimClocked(t, p.Folder.Dir)
	assert.Empty(t, c.Runs.Unkept())
	assert.Contains(t, c.Document.Project().SceneNames(), "chase")
}

func TestAnUnkeptRunFollowsItsSceneThroughARename(t *testing.T) {
	p, err := project.CreateFor(t.TempDir(), setting.Driving)
	require.NoError(t, err)
	c := claimClocked(t, p.Folder.Dir)
	require.NoError(t, c.Fights.Begin())
	c.Input.KeyDown("W")
	c.pass(5 * time.Second)
	c.Stage.Stop()
	played := c.Fights.Latest("street")
	text, err := p.Text(p.SceneFile("street"))
	require.NoError(t, err)
	require.NoError(t, c.Document.Edit("Rename", func(d *editing.Draft) error {
		require.NoError(t, d.RemoveFile(p.SceneFile("street")))
		return d.PutFile(p.SceneFile("avenue"), []byte(text))
	}))
	assert.Equal(t, []string{"avenue"}, c.Runs.Unkept())
	assert.Same(t, played, c.Fights.Latest("avenue"))
	require.NoError(t, c.Undo())
	assert.Equal(t, []string{"street"}, c.Runs.Unkept())
	require.NoError(t, c.Redo())
	c.Document.Close() // as a crash does

	c = claimClocked(t, p.Folder.Dir)
	require.Equal(t, []string{"avenue"}, c.Runs.Unkept())
	require.NoError(t, c.Document.Abandon())
	c.Close()

	c = claimClocked(t, p.Folder.Dir)
	require.Equal(t, []string{"street"}, c.Runs.Unkept(), "the rename was never saved")
	assert.Equal(t, played.Duration(), c.Fights.Latest("street").Duration())
}
