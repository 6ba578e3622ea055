package shell

import (
	"cmp"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"fyne.io/fyne/v2/test"
	"fyne.io/fyne/v2/widget"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"understudy/internal/project"
	"understudy/playback/falsify"
	"understudy/scene"
	"understudy/ui/internal/session/stage"
	"understudy/ui/internal/uitest"
)

func TestAFailureOpensAtItsMomentAndCanBeTakenOver(t *testing.T) {
	r := open(t, uitest.Reckless(t))
	cast := len(r.session.Stage.Scene().Cast)
	r.tap("Verify")
	r.tap("Quick check")
	r.await(func() bool { return strings.Contains(r.text(), "checks failed") })
	require.Contains(t, r.text(), "“no collision” fails in the scene “pedestrian”")

	r.tap("Show me")
	seen := r.session.Snapshot().Timeline
	require.NotEmpty(t, seen.Collisions)
	assert.Equal(t, seen.Now, seen.Collisions[0])
	assert.Less(t, len(r.session.Snapshot().Stage.Picture.Bodies), cast, "the scene is shrunk")
	assert.Len(t, r.session.Stage.Scene().Cast, cast, "but not the one that Build edits")

	r.tap("Save the report")
	assert.FileExists(t, filepath.Join(r.session.Document.Project().Folder.Dir, "verification.html"))
	r.tap("OK")

	r.tap("Take over before it")
	assert.Empty(t, r.session.Snapshot().Timeline.Collisions)
	r.studio.frame.KeyDown("Space")
	assert.Equal(t, stage.Driving, r.session.Snapshot().Stage.Activity)
}

func TestARequirementIsAddedFromATemplateAndRemoved(t *testing.T) {
	r := open(t, uitest.Reckless(t))
	r.tap("Verify")
	r.tap("Add a requirement")
	r.tap("Add")
	require.Contains(t, r.text(), "never touches pedestrian\n")
	assert.Contains(t, r.text(), "It never touches any pedestrian\n")
	r.tap("Remove")
	assert.NotContains(t, r.text(), "never touches")
	require.NoError(t, r.session.Undo())
	r.tap("Add a requirement")
	r.tap("Add")
	assert.Contains(t, r.text(), "two requirements are called")
}

// fill types over the entry that shows a text, in the top dialog if there is one.
func (r *rig) fill(shown, text string) {
	for _, object := range test.LaidOutObjects(cmp.Or(r.window.Canvas().Overlays().Top(), r.window.Content())) {
		if entry, is := object.(*widget.Entry); is && entry.Text == shown {
			entry.SetText(text)
			return
		}
	}
	r.t.Fatalf("no entry shows %q:\n%s", shown, r.text())
}

func TestWhatMayVaryIsEditedOverItsDefaults(t *testing.T) {
	r := open(t, uitest.Reckless(t))
	r.tap("Verify")
	r.tap("What may vary…")
	require.Contains(t, r.text(), "from-right, speed\n0.85\nto\n1.15\ntimes\ndefault")
	r.tap("Apply")
	assert.Empty(t, r.session.History().Undo, "defaults stay unwritten")

	r.tap("What may vary…")
	r.fill("0.85", "fast")
	r.tap("Apply")
	require.Contains(t, r.text(), "from-right, speed: “fast” is not a number")
	r.fill("fast", "0,5")
	r.tap("Choose what varies")
	r.tap("moved forward")
	r.tap("Apply")
	assert.Equal(t, []falsify.Dial{{Aspect: falsify.Pace, Body: "from-right", Least: 0.5, Most: 1.15},
		{Aspect: falsify.Forward, Body: "me", Least: -2, Most: 2}},
		r.session.Stage.Scene().Dials)

	r.tap("What may vary…")
	r.tap("Reset")
	r.tap("Remove")
	r.tap("Apply")
	assert.Empty(t, r.session.Stage.Scene().Dials)
	require.NoError(t, r.session.Undo())
	assert.Len(t, r.session.Stage.Scene().Dials, 2)
}

func TestARecordingIsCheckedAndOpensAtItsFailure(t *testing.T) {
	path, rows := filepath.Join(t.TempDir(), "game.csv"), "t,id,kind,x,y,length,width,action\n"
	for frame := range 90 { // the game's clock neither starts at 0 nor keeps to our steps
		at := float64(frame) / 30
		rows += fmt.Sprintf("%.4f,me,car,%.3f,0,4,2,go\n%.4[1]f,ann,pedestrian,22.7,0,0.5,0.5,\n", 100+at, 10*at)
	}
	require.NoError(t, os.WriteFile(path, []byte(rows), 0o600))
	r := open(t, uitest.Reckless(t))
	r.tap("Verify")
	r.tap("Check a recording…")
	r.fill("", path)
	r.tap("Check")
	r.await(func() bool { return strings.Contains(r.text(), "1 of 3 checks failed") })
	require.Contains(t, r.text(), "At 2.07 s, “me” collides with “ann”.")
	assert.NotContains(t, r.text(), "Take over before it")

	r.tap("Show me")
	shown := r.session.Snapshot().Stage
	assert.Equal(t, stage.Reviewing, shown.Activity)
	assert.Equal(t, 2080*scene.Millisecond, shown.Time)
	assert.True(t, shown.Colliding)
	assert.InDelta(t, 20.8, shown.Focus.Position.X, 0.01)
}

// requiring opens the reckless project, with a second car behind the trainee and requirements in the file's other spelling.
func requiring(t *testing.T, requirements string) *rig {
	dir := uitest.Reckless(t).Folder.Dir
	const street = `format: 1
duration: 6
trainee: me
cast:
  - {id: me, kind: car, at: [0, 30], route: [[200, 30]]}
  - {id: other, kind: car, at: [0, 0], route: [[200, 0]]}
  - {id: ann, kind: pedestrian, at: [20, 0]}
`
	require.NoError(t, os.WriteFile(filepath.Join(dir, "scenes", "pedestrian.yaml"), []byte(street), 0o600))
	listed := "format: 1\nrequirements:\n  - " + requirements + "\n"
	require.NoError(t, os.WriteFile(filepath.Join(dir, "requirements.yml"), []byte(listed), 0o600))
	p, err := project.Open(dir)
	require.NoError(t, err)
	r := open(t, p)
	r.tap("Verify")
	return r
}

func TestWhatWasNotCheckedHasACardThatSaysWhatToDo(t *testing.T) {
	r := requiring(t, "{name: obeys, when: a light is near, then: I am still}")
	r.tap("Quick check")
	r.await(func() bool { return strings.Contains(r.text(), "1 of 5 could not be checked") })
	assert.Contains(t, r.text(), "Not checked: “obeys” (car)\nIts premise (a light is near) never arose.\nAdd a scene")
}

func TestAnotherAgentsFailureIsShownFromItsSide(t *testing.T) {
	r := requiring(t, "{name: spares, kind: car, never_touches: pedestrian}")
	r.tap("Quick check")
	r.await(func() bool { return strings.Contains(r.text(), "checks failed") })
	assert.NotContains(t, r.text(), "Take over before it")
	r.tap("Show me")
	assert.Equal(t, "other", r.session.Snapshot().Stage.Focus.ID)
}

func TestAMisspeltRequirementIsMarkedAndCanBeRemoved(t *testing.T) {
	r := requiring(t, `{name: brakes, never: I am doing "Go"}`)
	require.Contains(t, r.text(), `There is no action "Go". Did you mean "go"?`)
	r.tap("Remove")
	assert.NotContains(t, r.text(), "brakes")
	r.tap("Add a requirement")
	r.tap("Add")
	assert.Equal(t, []string{"requirements.yml"}, project.RequirementsFiles(r.session.Document.Project().Folder.FS))
}

func TestARequirementsTimeIsNotQuotedAsANameIs(t *testing.T) {
	r := openSmall(t, "guard")
	r.tap("Verify")
	assert.Contains(t, r.text(), `then I am doing "flee", within 0.5 s`)
}
