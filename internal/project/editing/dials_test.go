package editing

import (
	"os"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"understudy/internal/project"
	"understudy/internal/project/schema"
	"understudy/playback/falsify"
)

func TestSettingDialsChangesOnlyTheirLines(t *testing.T) {
	const cast = `format: 1
trainee: me
variables: {hour: 9}
cast:
  - {id: me, kind: car, at: [0, 0]}
  - {id: 7, kind: pedestrian, at: [9, 0]}
`
	dir := t.TempDir()
	_, err := project.Create(dir, "driving-school")
	require.NoError(t, err)
	require.NoError(t, os.WriteFile(filepath.Join(dir, firstScene), []byte(cast+`# Keep it fair.
vary:
  - {body: 7, left: [-1, 1], pace: [0.5, 2]} # on the kerb
  - {body: me, forward: [0, 5]}
  - {body: 7, left: [0, 3]}
`), 0o600))
	e := editorOn(t, dir)
	set := func(dials ...falsify.Dial) string {
		require.NoError(t, e.Apply("Vary", func(d *Draft) error {
			return d.EditScene("first", func(s *schema.Scene) { s.SetDials(dials) })
		}))
		s, err := e.Project().Scene("first")
		require.NoError(t, err)
		require.ElementsMatch(t, dials, s.Dials)
		require.NoError(t, e.Save())
		return onDisk(t, dir, firstScene)
	}
	left := falsify.Dial{Aspect: falsify.Left, Body: "7", Least: -1, Most: 1}
	assert.Equal(t, cast+`# Keep it fair.
vary:
  - {body: 7, left: [-1, 1], present: 0.5} # on the kerb
  - {body: 7, left: [0, 4]}
  - variables: {hour: [6, 22]}
`, set(left, falsify.Dial{Aspect: falsify.Left, Body: "7", Most: 4},
		falsify.Dial{Aspect: falsify.Present, Body: "7", Least: -0.5, Most: 0.5},
		falsify.Dial{Aspect: falsify.Variable, Name: "hour", Least: 6, Most: 22}))
	assert.Equal(t, cast+"# Keep it fair.\nvary:\n  - {body: 7, left: [-1, 1]} # on the kerb\n", set(left))
	assert.NotContains(t, set(), "vary")
}
