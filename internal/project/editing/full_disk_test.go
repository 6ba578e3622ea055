//go:build linux || darwin

package editing

import (
	"os"
	"path/filepath"
	"syscall"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"understudy/internal/project/store"
)

// withRoom runs work while no file can grow past a size, as on a disk that is nearly full.
func withRoom(t *testing.T, size int, work func()) {
	var usual syscall.Rlimit
	require.NoError(t, syscall.Getrlimit(syscall.RLIMIT_FSIZE, &usual))
	require.NoError(t, syscall.Setrlimit(syscall.RLIMIT_FSIZE, &syscall.Rlimit{Cur: uint64(size), Max: usual.Max}))
	defer func() { require.NoError(t, syscall.Setrlimit(syscall.RLIMIT_FSIZE, &usual)) }()
	work()
}

func TestASaveOnAFullDiskLosesNothing(t *testing.T) {
	const room = 4 << 20 // enough for what "go test" itself writes
	e, dir := bareEditor(t)
	claimed(t, e)
	before := onDisk(t, dir, store.ProjectFile)
	setName(t, e, "Edited")
	require.NoError(t, e.Protect())
	require.NoError(t, e.Apply("Import", func(d *Draft) error { return d.PutFile("models/large.bin", make([]byte, room+1)) }))
	withRoom(t, room, func() {
		assert.ErrorContains(t, e.Protect(), "will not outlive a crash")
		err := e.Save()
		assert.ErrorContains(t, err, "nothing was saved")
		assert.ErrorContains(t, err, "Make room on the disk")
	})
	assert.Equal(t, before, onDisk(t, dir, store.ProjectFile))
	assert.NoDirExists(t, filepath.Join(dir, "models"))
	assert.NoFileExists(t, filepath.Join(dir, store.OnDisk(dir).JournalPath(store.SaveLogFile)))
	assert.Contains(t, onDisk(t, dir, e.unsaved.file(unsavedIndex)), store.ProjectFile, "the earlier edit still outlives a crash")

	require.True(t, e.Dirty())
	require.NoError(t, e.Save())
	assert.Contains(t, onDisk(t, dir, store.ProjectFile), "Edited")
	info, err := os.Stat(filepath.Join(dir, "models/large.bin"))
	require.NoError(t, err)
	assert.EqualValues(t, room+1, info.Size())
}
