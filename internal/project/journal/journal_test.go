package journal

import (
	"os"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"understudy/internal/base/disk"
	"understudy/scene"
)

func walkOf(frames int) *scene.Take {
	take := &scene.Take{Notes: map[string]string{"trainee": "me", "scene": "first"}}
	for i := range frames {
		take.Frames = append(take.Frames,
			scene.Frame{Time: scene.Time(i) * scene.Second, Bodies: []scene.Body{{ID: "me", Kind: "agent", Action: "walk"}}})
	}
	return take
}

func TestAJournalCutAnywhereGivesWhatWasWrittenWhole(t *testing.T) {
	j := &Journal{folder: disk.Folder(t.TempDir()), stem: "take"}
	written := []int{3, 6, 4} // the last is trimmed
	for _, frames := range written {
		require.NoError(t, j.Write(walkOf(frames), Annex{}))
	}
	j.Close()
	info, err := j.folder.Stat(j.name)
	require.NoError(t, err)
	seen := map[int]bool{}
	for size := info.Size(); size >= 0; size -= 5 {
		require.NoError(t, os.Truncate(j.folder.Path(j.name), size))
		unkept, _ := j.read()
		if take := unkept.Take; take != nil {
			require.Equal(t, walkOf(len(take.Frames)).Frames, take.Frames)
			seen[len(take.Frames)] = true
		}
	}
	assert.Equal(t, map[int]bool{3: true, 6: true, 4: true}, seen)
}
