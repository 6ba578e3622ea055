package live

import (
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"understudy/internal/project"
)

func TestUploadsHaveLimits(t *testing.T) {
	in, now := newIntake(), time.Now()
	code := func(piece takePiece) string {
		_, reply := in.add(piece, now)
		return reply.Code
	}
	assert.Empty(t, code(takePiece{ID: "gap"}))
	assert.Equal(t, unknown, code(takePiece{ID: "gap", Piece: 2}))
	assert.Empty(t, code(takePiece{ID: "large", Text: strings.Repeat("x", largestTake)}))
	assert.Equal(t, tooLarge, code(takePiece{ID: "large", Piece: 1, Text: "x"}))

	for i := range mostUploads {
		assert.Empty(t, code(takePiece{ID: strconv.Itoa(i)}))
	}
	assert.Equal(t, tooFast, code(takePiece{ID: "more"}))
	assert.Empty(t, code(takePiece{ID: "0", Piece: 1}), "those that have begun go on")
	now = now.Add(uploadKeptFor + 1)
	assert.Empty(t, code(takePiece{ID: "more"}))
	assert.Equal(t, unknown, code(takePiece{ID: "1", Piece: 1}))

	whole := takePiece{ID: "whole", Last: true}
	for range mostUploads {
		assert.Empty(t, code(whole))
	}
	assert.Equal(t, tooFast, code(whole))
	for range mostUploads {
		in.finish(storedTake{})
	}
	for range mostTakes {
		require.Empty(t, code(whole), "refused takes do not count")
		in.finish(storedTake{fresh: true})
	}
	assert.Equal(t, tooLarge, code(whole))
}

func TestATakeThatIsSentAgainNeverReplacesItsFile(t *testing.T) {
	dir := filepath.Join(t.TempDir(), "school")
	require.NoError(t, os.CopyFS(dir, os.DirFS("../../samples/driving-school")))
	require.NoError(t, os.RemoveAll(filepath.Join(dir, "takes")))
	p, err := project.Open(dir)
	require.NoError(t, err)
	const text = "# understudy tracks: 1\n# trainee: me\nt,id,kind,x,y,action\n0,me,car,0,0,go\n1,me,car,9,0,stop\n"
	first, fresh := storeTake(p, []byte(text))
	require.True(t, fresh, first.Refused)
	again, fresh := storeTake(p, []byte("\uFEFF"+strings.ReplaceAll(text, "\n", "\r\n")))
	assert.Equal(t, first, again)
	assert.False(t, fresh)
	takes, err := p.Takes.Of("car", nil)
	require.NoError(t, err)
	assert.Len(t, takes, 1)

	file := filepath.Join(dir, first.Kept)
	require.NoError(t, os.WriteFile(file, []byte("edited"), 0o600))
	beside, fresh := storeTake(p, []byte(text))
	assert.True(t, fresh, beside.Refused)
	assert.NotEqual(t, first.Kept, beside.Kept, "an edited take keeps its name")
	again, _ = storeTake(p, []byte(text))
	assert.Equal(t, beside, again)
	kept, err := os.ReadFile(file)
	require.NoError(t, err)
	assert.Equal(t, "edited", string(kept))

	again, _ = storeTake(p, []byte(text+strings.Repeat("\n", mostTakeRows)))
	assert.Equal(t, tooLarge, again.Code)
	entries, err := os.ReadDir(filepath.Dir(file))
	require.NoError(t, err)
	assert.Len(t, entries, 2)
}
