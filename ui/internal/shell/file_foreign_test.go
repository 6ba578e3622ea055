package shell

import (
	"os"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"understudy/internal/project/store"
)

func movedWithUnsavedWork(t *testing.T) string {
	dir, moved := bareFolder(t), filepath.Join(t.TempDir(), "moved")
	r := openShell(t, dir)
	r.name("Unsaved")
	r.vacate()
	require.NoError(t, os.CopyFS(moved, os.DirFS(dir)))
	return moved
}

func TestForeignWorkWaitsUntilItIsBroughtBack(t *testing.T) {
	dir := movedWithUnsavedWork(t)
	r := openShell(t, dir)
	assert.Contains(t, r.text(), "never saved: unsaved edits.")
	r.tap("Leave it for now")
	assert.NotEqual(t, "Unsaved", r.studio.session.Document.Project().Name)
	r.choose("Close project")
	r.open(dir, nil)
	r.frame()
	r.tap("Bring it back")
	assert.Equal(t, "Unsaved", r.studio.session.Document.Project().Name)
	r.tap("OK")
	assert.Nil(t, r.window.Canvas().Overlays().Top())
}

func TestForeignWorkIsDeleted(t *testing.T) {
	dir := movedWithUnsavedWork(t)
	r := openShell(t, dir)
	r.tap("Delete that work")
	assert.Empty(t, store.ForeignWorkIn(dir))
	assert.NotEqual(t, "Unsaved", r.studio.session.Document.Project().Name)
}

func TestAProjectThatReleaseOneLeftHalfSavedIsMendedFromTheWelcomePage(t *testing.T) {
	const frozen = "../../../testdata/frozen/1/"
	dir := t.TempDir()
	require.NoError(t, os.CopyFS(dir, os.DirFS(frozen+"project")))
	require.NoError(t, os.CopyFS(filepath.Join(dir, ".understudy"), os.DirFS(frozen+"journals")))
	require.NoError(t, os.WriteFile(filepath.Join(dir, "scenes", "streets.yml"), []byte("half saved"), 0o600))
	r := openShell(t, "")
	r.open(dir, nil)
	assert.Contains(t, r.text(), "does not open as it is")
	assert.Contains(t, r.text(), "a lesson, a save that was cut short, typed text and unsaved edits")
	r.tap("Bring it back")
	require.NotNil(t, r.studio)
	assert.Contains(t, r.text(), "are back. Save to keep them")
	assert.True(t, r.studio.session.Lessons.Unsettled(), "the lesson is back, however short its take")
	assert.Empty(t, store.ForeignWorkIn(dir))
}
