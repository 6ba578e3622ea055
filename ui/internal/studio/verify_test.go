package studio

import (
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"understudy/ui/internal/session"
	"understudy/ui/internal/uitest"
)

func TestAFailureOpensAtItsMomentAndCanBeTakenOver(t *testing.T) {
	r := open(t, uitest.Reckless(t))
	cast := len(r.session.Scene().Cast)
	r.tap("Verify")
	r.tap("Quick check")
	r.await(func() bool { return strings.Contains(r.text(), "checks failed") })
	require.Contains(t, r.text(), "pedestrian: no collision")

	r.tap("Show me")
	seen := r.session.Snapshot().Timeline
	require.NotEmpty(t, seen.Collisions)
	assert.Equal(t, seen.Now, seen.Collisions[0])
	assert.Less(t, len(r.session.Snapshot().Stage.Picture.Bodies), cast, "the scene is shrunk")
	assert.Len(t, r.session.Scene().Cast, cast, "but not the one that Build edits")

	r.tap("Save the report")
	assert.FileExists(t, filepath.Join(r.session.Project().Dir, "verification.html"))
	r.tap("OK")

	r.tap("Take over before it")
	assert.Empty(t, r.session.Snapshot().Timeline.Collisions)
	r.keyDown("Space")
	assert.Equal(t, session.Driving, r.session.Snapshot().Stage.Activity)
}

func TestARequirementIsAddedFromATemplateAndRemoved(t *testing.T) {
	r := open(t, uitest.Reckless(t))
	r.tap("Verify")
	r.tap("Add a requirement")
	r.tap("Add")
	require.Contains(t, r.text(), "never touches car\n")
	r.tap("Remove")
	assert.NotContains(t, r.text(), "never touches")
	require.NoError(t, r.session.Undo())
	r.tap("Add a requirement")
	r.tap("Add")
	assert.Contains(t, r.text(), "two requirements are called")
}
