package conformance

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"understudy/engines/export"
)

const (
	editorData = "testdata/godot4/editor"

	editorEnemy = `agent enemy
near 2.5 m
medium 7.6 m
tooth "player: flee"
when a player is within medium and my health <= 62
do flee
tooth "player: shoot"
when a player is ahead and near and not moving for at least 1 s and a runner is faster than 3 m/s
do shoot
tooth "player: chase"
when a player is within medium
do chase
otherwise hover
`
	editorGuard = `agent guard
near 6 m
far 30 m
parameter post body
parameter beat route
senses sight 12 m, field 160 degrees, hearing 30 m
tooth join
when a guard is emitting "alert" and within far
do join at post
tooth chase
when an intruder is near
do chase
otherwise patrol with route beat
`
)

// newEditedGame has the addon, and has never been imported.
func newEditedGame(t *testing.T) *godot4Game {
	t.Helper()
	game := newGodot4Game(t, editorData)
	_, err := export.InstallAddon(game.folder)
	require.NoError(t, err)
	game.export(parse(t, editorEnemy), "enemy")
	return game
}

// workEditor has the editor run NAME.gd, which must say the lines of NAME.txt. It returns the errors and warnings that were logged.
func workEditor(t *testing.T, game *godot4Game, name string) []string {
	t.Helper()
	printed := game.godot("--editor", "--", "res://"+name+".gd")
	want, err := os.ReadFile(filepath.Join(editorData, name+".txt"))
	require.NoError(t, err)
	assert.Equal(t, string(want), strings.Join(beatsIn(printed), "\n")+"\n")
	return complaint.FindAllString(printed, -1)
}

func TestGodot4EditorWarnsListsAndBinds(t *testing.T) {
	t.Parallel()
	game := newEditedGame(t)
	game.export(parse(t, editorGuard), "guard")
	assert.Empty(t, workEditor(t, game, "editing"))
}

func TestGodot4DockFollowsTheRunningGame(t *testing.T) {
	t.Parallel()
	game := newEditedGame(t)
	folder := filepath.Join(game.folder, "understudy")
	files, err := export.FilesFor(folder, parse(t, strings.Replace(editorEnemy, "<= 62", "<= 92", 1)), "enemy.comb", "godot-resource")
	require.NoError(t, err)
	for _, file := range files {
		if file.Name == "enemy.tres" {
			write(t, game.folder, "later.txt", file.Data)
		}
	}
	logged := workEditor(t, game, "running")
	require.Len(t, logged, 2, "each mistake is logged once")
	assert.Contains(t, logged[0], "Remote/health")
	assert.Contains(t, logged[1], "Stubborn")
}
