package project

import (
	"io/fs"
	"os"
	"path/filepath"
	"runtime"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func contentOf(t *testing.T, path ...string) string {
	t.Helper()
	data, err := os.ReadFile(filepath.Join(path...))
	require.NoError(t, err)
	return string(data)
}

func TestWriteFileRespectsPermissionsAndLinks(t *testing.T) {
	if runtime.GOOS == "windows" {
		t.Skip("Windows has other permissions")
	}
	dir := t.TempDir()
	require.NoError(t, os.Chmod(dir, 0o755))
	name, link := filepath.Join(dir, "car.comb"), filepath.Join(dir, "link")
	permissions := func() fs.FileMode {
		info, err := os.Stat(name)
		require.NoError(t, err)
		return info.Mode().Perm()
	}
	require.NoError(t, WriteFile(name, []byte("one")))
	assert.Equal(t, fs.FileMode(0o644), permissions())

	require.NoError(t, os.Chmod(name, 0o660))
	require.NoError(t, os.Symlink(name, link))
	require.NoError(t, WriteFile(link, []byte("two")))
	assert.Equal(t, fs.FileMode(0o660), permissions())

	require.NoError(t, os.Chmod(name, 0o444))
	assert.ErrorContains(t, WriteFile(name, []byte("three")), "Change its permissions")
	assert.Equal(t, "two", contentOf(t, name))
}

func TestWriteFileExplainsABadPath(t *testing.T) {
	dir := t.TempDir()
	assert.ErrorContains(t, WriteFile(filepath.Join(dir, "missing", "x"), nil), "Check the spelling")
	assert.ErrorContains(t, WriteFile(dir, nil), "where a folder is needed")
}

func TestCreateOverwritesNothing(t *testing.T) {
	dir := t.TempDir()
	require.NoError(t, os.Mkdir(filepath.Join(dir, "scenes"), 0o755))
	require.NoError(t, WriteFile(filepath.Join(dir, "scenes", "town.yaml"), []byte("mine")))
	_, err := Create(dir, "driving-school")
	assert.ErrorContains(t, err, "town.yaml: this file exists already")
	assert.Equal(t, "mine", contentOf(t, dir, "scenes", "town.yaml"))
	assert.NoFileExists(t, filepath.Join(dir, projectFile))

	_, err = Create(dir, "driving-scool")
	assert.ErrorContains(t, err, `Did you mean "driving-school"?`)
	_, err = Open(dir)
	assert.ErrorContains(t, err, "has no project.yaml")
}
