package project_test

import (
	"os"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"understudy/internal/project"
	"understudy/internal/project/store"
)

func contentOf(t *testing.T, path ...string) string {
	t.Helper()
	data, err := os.ReadFile(filepath.Join(path...))
	require.NoError(t, err)
	return string(data)
}

func TestCreateOverwritesNothing(t *testing.T) {
	dir := t.TempDir()
	require.NoError(t, os.Mkdir(filepath.Join(dir, "scenes"), 0o755))
	require.NoError(t, os.WriteFile(filepath.Join(dir, "scenes", "town.yaml"), []byte("mine"), 0o600))
	_, err := project.Create(dir, "driving-school")
	assert.ErrorContains(t, err, "town.yaml: this file exists already")
	assert.Equal(t, "mine", contentOf(t, dir, "scenes", "town.yaml"))
	assert.NoFileExists(t, filepath.Join(dir, store.ProjectFile))

	_, err = project.Create(dir, "driving-scool")
	assert.ErrorContains(t, err, `Did you mean "driving-school"?`)
	_, err = project.Open(dir)
	assert.ErrorContains(t, err, "has no project.yaml")
}
