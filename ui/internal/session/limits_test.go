package session_test

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"understudy/internal/commands/film"
	"understudy/internal/project"
	"understudy/internal/project/output"
	"understudy/ui/internal/session/stage"
	"understudy/ui/internal/uitest"
)

// overflowing is a project in whose first scene, after 3 s, bodies come that have more variables than a take has columns.
func overflowing(t *testing.T) *project.Project {
	dir := uitest.Untaught(t).Folder.Dir
	edit := func(file, old, replacement string) {
		text, err := os.ReadFile(filepath.Join(dir, file))
		require.NoError(t, err)
		require.NoError(t, os.WriteFile(filepath.Join(dir, file), []byte(strings.Replace(string(text), old, replacement, 1)), 0o600))
	}
	kind := "\nkinds:\n"
	for i := range 1000 {
		if i%500 == 0 {
			kind += fmt.Sprintf("  ledger%d:\n    variables:\n", i)
		}
		kind += fmt.Sprintf("      v%d: 0\n", i)
	}
	edit("project.yaml", "\nkinds:\n", kind)
	edit("scenes/pedestrian.yaml", "\ntrainee:", "\nscript: late\ntrainee:")
	require.NoError(t, os.MkdirAll(filepath.Join(dir, "scripts"), 0o700))
	require.NoError(t, os.WriteFile(filepath.Join(dir, "scripts", "late.script"),
		[]byte("script 1\nscenario late\n  wait 3 s\n  create ledger0 at [0, 50]\n  create ledger500 at [0, 60]\nend\n"), 0o600))
	p, err := project.Open(dir)
	require.NoError(t, err)
	return p
}

func TestATakeThatReachesALimitEndsThereAndOpensAgain(t *testing.T) {
	p := overflowing(t)
	d := open(t, p)
	require.NoError(t, d.Recorder.Record())
	d.pass(10)
	assert.False(t, d.Snapshot().Stage.Moving)
	require.NoError(t, d.awaitLearner())
	assert.Contains(t, d.Snapshot().Hint.Text, "as large as a take can be")
	require.NoError(t, d.Lessons.Keep())
	reopened, err := project.Open(p.Folder.Dir)
	require.NoError(t, err)
	assert.Equal(t, []stage.Entry{{Name: "pedestrian 1", Detail: "3 s"}}, open(t, reopened).Snapshot().Library.Takes)

	staged, err := p.Scene("pedestrian")
	require.NoError(t, err)
	file := filepath.Join(t.TempDir(), "take.csv")
	assert.ErrorContains(t, film.Shoot{Project: p, Scene: staged}.Save(t.Context(), output.File{Path: file}),
		"s, the take has more than 1000 columns")
	assert.NoFileExists(t, file)
}
