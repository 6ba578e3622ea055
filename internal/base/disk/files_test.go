package disk

import (
	"io/fs"
	"math/rand/v2"
	"os"
	"path/filepath"
	"runtime"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestReadingStopsAtTheLimit(t *testing.T) {
	path := filepath.Join(t.TempDir(), "a")
	_, err := ReadFile(path, 4)
	require.ErrorIs(t, err, fs.ErrNotExist)

	require.NoError(t, write(path, []byte("four")))
	data, err := ReadFile(path, 4)
	require.NoError(t, err)
	require.Equal(t, "four", string(data))
	_, err = ReadFile(path, 3)
	require.ErrorContains(t, err, "larger than")

	_, err = Read("endless", rand.NewChaCha8([32]byte{}), 1<<20)
	require.ErrorContains(t, err, "endless: this file is larger than 1 MB")
}

func TestFilesAreWrittenAllOrNone(t *testing.T) {
	dir := t.TempDir()
	old, fresh := filepath.Join(dir, "a"), filepath.Join(dir, "b", "c", "d")
	require.NoError(t, write(old, []byte("old")))
	require.NoError(t, write(filepath.Join(dir, "z"), nil))

	require.Error(t, Folder(dir).WriteFiles(map[string][]byte{"a": []byte("new"), "b/c/d": nil, "z/under a file": nil}))
	left, _ := os.ReadDir(dir)
	require.Len(t, left, 2)
	data, _ := os.ReadFile(old)
	require.Equal(t, "old", string(data))

	require.NoError(t, Folder(dir).WriteFiles(map[string][]byte{"a": []byte("new"), "b/c/d": nil}))
	data, _ = os.ReadFile(old)
	require.Equal(t, "new", string(data))
	require.FileExists(t, fresh)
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
	require.NoError(t, write(name, []byte("one")))
	assert.Equal(t, fs.FileMode(0o644), permissions())

	require.NoError(t, os.Chmod(name, 0o660))
	require.NoError(t, os.Symlink(name, link))
	require.NoError(t, Setting(link).Write([]byte("two")))
	assert.Equal(t, fs.FileMode(0o660), permissions())

	require.NoError(t, os.Chmod(name, 0o444))
	assert.ErrorContains(t, write(name, []byte("three")), "Change its permissions")
	data, _ := os.ReadFile(name)
	assert.Equal(t, "two", string(data))
}

func TestWriteFileOutlastsAReader(t *testing.T) {
	path := filepath.Join(t.TempDir(), "a")
	require.NoError(t, write(path, []byte("old")))
	reader, err := os.Open(path)
	require.NoError(t, err)
	time.AfterFunc(50*time.Millisecond, func() { _ = reader.Close() })

	require.NoError(t, write(path, []byte("new")))
	data, _ := os.ReadFile(path)
	assert.Equal(t, "new", string(data))
}

func TestWriteFileExplainsABadPath(t *testing.T) {
	dir := t.TempDir()
	assert.ErrorContains(t, write(filepath.Join(dir, "missing", "x"), nil), "Check the spelling")
	assert.ErrorContains(t, write(dir, nil), "this is a folder")
}

func write(file string, data []byte) error {
	folder, name := FolderOf(file)
	_, err := folder.WriteFile(name, data, Writing{})
	return err
}
