package disk

import (
	"io/fs"
	"os"
	"path/filepath"
	"runtime"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestAFileIsReadWrittenAndRemovedByEitherFormOfItsName(t *testing.T) {
	f := Folder(t.TempDir())
	require.NoError(t, f.WriteFiles(map[string][]byte{"o\u0308/Bär": []byte("bear"), "o\u0308/u\u0308": []byte("old")}))
	data, err := ReadFile(f.Path("ö/Ba\u0308r"), 10)
	require.NoError(t, err)
	assert.Equal(t, "bear", string(data))

	require.NoError(t, f.WriteFiles(map[string][]byte{"ö/ü": []byte("new"), "ö/c": nil}))
	data, err = os.ReadFile(f.Path("o\u0308/u\u0308"))
	require.NoError(t, err)
	assert.Equal(t, "new", string(data), "the file keeps its name, and gets no twin")

	require.NoError(t, f.Remove("ö/Ba\u0308r"))
	listed, err := fs.Glob(f, "*/*")
	require.NoError(t, err)
	assert.Equal(t, []string{"ö/c", "ö/ü"}, listed)
}

func TestTwinsAreBothListedAndALinkIsStillALink(t *testing.T) {
	if runtime.GOOS != "linux" {
		t.Skip("it needs links, and a disk that tells the forms apart")
	}
	f, outside := Folder(t.TempDir()), filepath.Join(t.TempDir(), "secret")
	for _, file := range []string{f.Path("é"), f.Path("e\u0301"), outside} {
		require.NoError(t, os.WriteFile(file, []byte(file), 0o600))
	}
	require.NoError(t, os.Symlink(outside, f.Path("u\u0308")))
	listed, err := fs.Glob(f, "*")
	require.NoError(t, err)
	assert.Equal(t, []string{"e\u0301", "é", "ü"}, listed)
	_, err = f.Open("ü")
	assert.ErrorContains(t, err, "leads out of the folder")
}
