package gdextension

import (
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"understudy/internal/base/disk"
)

// withCompiler names one that runs a script, and gives the file in which each of its runs leaves a line.
func withCompiler(t *testing.T, script string) (runs string) {
	if runtime.GOOS == "windows" {
		t.Skip("the stand-in for a compiler is a shell script")
	}
	home := t.TempDir()
	t.Setenv("HOME", home)
	t.Setenv("XDG_CACHE_HOME", home)
	t.Setenv("CC", filepath.Join(home, "cc"))
	runs = filepath.Join(home, "runs")
	require.NoError(t, os.WriteFile(os.Getenv("CC"), []byte("#!/bin/sh\necho run >>'"+runs+"'\n"+script), 0o700))
	return runs
}

func TestALibraryIsBuiltOnceAndNeverWrittenAgain(t *testing.T) {
	runs := withCompiler(t, "test -s extension.c && echo built >library.out")
	name, err := Here.FileName()
	require.NoError(t, err)
	other, err := Platform{"windows", "amd64"}.FileName()
	require.NoError(t, err)
	game := disk.Folder(t.TempDir())
	require.NoError(t, game.WriteFiles(map[string][]byte{
		"native/understudy-0123456789-linux-x86_64.so": {1}, "native/" + other: {1}, "native/notes.txt": {1}}))

	require.NoError(t, Install(game, "native"))
	assert.ElementsMatch(t, []string{name, other}, librariesIn(game, "native"), "only that of another release goes")
	assert.FileExists(t, game.Path("native/notes.txt"))
	first, err := game.Stat("native/" + name)
	require.NoError(t, err)

	require.NoError(t, Install(game, "native"))
	second, err := game.Stat("native/" + name)
	require.NoError(t, err)
	assert.True(t, os.SameFile(first, second) && first.ModTime().Equal(second.ModTime()))

	next := disk.Folder(t.TempDir())
	require.NoError(t, Install(next, "native"))
	assert.Equal(t, []string{name}, librariesIn(next, "native"))
	noted, err := os.ReadFile(runs)
	require.NoError(t, err)
	assert.Equal(t, 1, strings.Count(string(noted), "run"))
}

func TestAGameGoesWithoutALibraryThatCannotBeBuilt(t *testing.T) {
	withCompiler(t, "echo half >library.out; exit 1")
	for _, compiler := range []string{os.Getenv("CC"), "none"} {
		t.Setenv("CC", compiler)
		game := disk.Folder(t.TempDir())
		require.NoError(t, Install(game, "native"))
		assert.NoDirExists(t, game.Path("native"))
	}
}
