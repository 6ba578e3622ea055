package conformance

import (
	"os"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"understudy/internal/project"
	"understudy/internal/project/exporting"
)

// readyGame exports a project of testdata/godot4/ready into a game of its own.
func readyGame(t *testing.T, name string) (*godot4Game, *project.Project) {
	p, err := project.Open(filepath.Join("testdata/godot4/ready", name))
	require.NoError(t, err)
	game := newGodot4Game(t, "testdata/godot4/ready/main.gd")
	require.NoError(t, os.Remove(filepath.Join(game.folder, "project.godot")))
	_, _, err = exporting.WriteAll(p, "godot", game.folder)
	require.NoError(t, err)
	return game, p
}

func TestInGodot4AProjectsLevelPlaysAtOnce(t *testing.T) {
	t.Parallel()
	game, p := readyGame(t, "yard")
	assert.Equal(t, []string{
		"the keys move the player: true",
		"the ogre comes round the wall and strikes: true",
		"the player's key strikes back: true",
		"the ogre heals at its own shrine: true",
		"the dog brings the ball to the child: true",
		"the cart has kept to its route: true",
	}, game.playCleanly("main.gd", "yard"))

	level := write(t, game.folder, "ready/yard_level.tscn", []byte("the designer's own"))
	_, _, err := exporting.WriteAll(p, "godot", game.folder)
	require.NoError(t, err)
	text, err := os.ReadFile(level)
	require.NoError(t, err)
	assert.Equal(t, "the designer's own", string(text))

	require.NoError(t, os.RemoveAll(filepath.Dir(level)))
	_, _, err = exporting.WriteAll(p, "godot", game.folder)
	require.NoError(t, err)
	assert.NoDirExists(t, filepath.Dir(level))
}

func TestInGodot4ASideOnLevelPlaysAtOnce(t *testing.T) {
	t.Parallel()
	game, _ := readyGame(t, "cliff")
	assert.Equal(t, []string{
		"the crawler paces its platform: true",
		"the player jumps: true",
	}, game.playCleanly("main.gd", "cliff"))
}
