package session_test

import (
	"os"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"understudy/internal/project"
	"understudy/samples"
)

func TestTheLibraryListsATakeInAnotherCaseAndNamesWhatIsPassedOver(t *testing.T) {
	dir := t.TempDir()
	require.NoError(t, os.CopyFS(dir, samples.Files("driving-school")))
	opened := func() *desk {
		p, err := project.Open(dir)
		require.NoError(t, err)
		return open(t, p)
	}
	before := opened().Snapshot().Library
	assert.Empty(t, before.PassedOver)

	for _, name := range []string{"game.csv", "raw.tsv"} {
		require.NoError(t, os.WriteFile(filepath.Join(dir, "takes", name), []byte("t,id,kind,x,y,action\n0,me,Car,0,0,Stop\n"), 0o644))
	}
	after := opened().Snapshot().Library
	assert.Len(t, after.Takes, len(before.Takes)+1)
	require.Len(t, after.PassedOver, 2)
	assert.Contains(t, after.PassedOver[0], "Not read: takes/raw.tsv")
	assert.Contains(t, after.PassedOver[1], `takes/game.csv: read the action "Stop" as "stop", the kind "Car" as "car"`)
}
