package editing

import (
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"understudy/condnet"
	"understudy/internal/project"
	"understudy/internal/project/journal"
	"understudy/internal/project/schema"
	"understudy/internal/project/store"
	"understudy/scene"
)

const firstScene = "scenes/first.yaml"

func editorOn(t *testing.T, dir string) *Editor {
	p, err := project.Open(dir)
	require.NoError(t, err)
	e, err := New(p)
	require.NoError(t, err)
	t.Cleanup(e.Close)
	return e
}

func bareEditor(t *testing.T) (*Editor, string) {
	dir := t.TempDir()
	_, err := project.CreateBare(dir)
	require.NoError(t, err)
	return editorOn(t, dir), dir
}

func applyAndProtect(t *testing.T, e *Editor, name string, change func(*Draft) error) {
	require.NoError(t, e.Apply(name, change))
	require.NoError(t, e.Protect())
}

func setName(t *testing.T, e *Editor, name string) {
	applyAndProtect(t, e, "Set name", func(d *Draft) error { return d.EditSettings(func(p *schema.Project) { p.Name = name }) })
}

func setAbout(t *testing.T, e *Editor, scene, text string) {
	applyAndProtect(t, e, "Set about", func(d *Draft) error { return d.EditScene(scene, func(s *schema.Scene) { s.About = text }) })
}

func setDuration(t *testing.T, e *Editor, seconds schema.Number) {
	applyAndProtect(t, e, "Set duration", func(d *Draft) error {
		return d.EditScene("first", func(s *schema.Scene) { s.Duration = seconds })
	})
}

func onDisk(t *testing.T, dir, file string) string {
	data, err := os.ReadFile(filepath.Join(dir, file))
	require.NoError(t, err)
	return string(data)
}

func addOutside(t *testing.T, dir, file, line string) {
	require.NoError(t, os.WriteFile(filepath.Join(dir, file), []byte(onDisk(t, dir, file)+line+"\n"), 0o600))
}

func claimed(t *testing.T, e *Editor) Recovery {
	recovery, err := e.Claim()
	require.NoError(t, err)
	return recovery
}

func walkOf(frames int) *scene.Take {
	take := &scene.Take{Notes: map[string]string{"trainee": "me", "scene": "first"}}
	for i := range frames {
		take.Frames = append(take.Frames,
			scene.Frame{Time: scene.Time(i) * scene.Second, Bodies: []scene.Body{{ID: "me", Kind: "agent", Action: "walk"}}})
	}
	return take
}

func TestEditsAreUndoneAndRedoneAcrossASave(t *testing.T) {
	e, dir := bareEditor(t)
	first, text := e.Project(), onDisk(t, dir, firstScene)
	comb, err := condnet.Parse("", []byte("comb 1\nagent agent\notherwise walk\n"))
	require.NoError(t, err)
	require.NoError(t, e.Apply("Do much", func(d *Draft) error {
		_ = d.EditScene("first", func(s *schema.Scene) { s.Cast = append(s.Cast, &schema.Body{Kind: "agent", At: schema.Point{3, 4}}) })
		_ = d.PutFile("models/a.txt", []byte("a"))
		_, _ = d.PutTake(walkOf(3))
		return d.PutComb(comb)
	}))
	assert.Len(t, first.Scenes[0].Cast, 1, "a snapshot stays as it was")
	assert.Len(t, e.Project().Scenes[0].Cast, 2)
	listed, err := fs.Glob(e.Project().Folder.FS, "*/*.*")
	require.NoError(t, err)
	assert.Len(t, listed, 4)
	assert.Equal(t, text, onDisk(t, dir, firstScene))

	require.NoError(t, e.Save())
	assert.False(t, e.Dirty())
	assert.Equal(t, text+"  - {kind: agent, at: [3, 4]}\n", onDisk(t, dir, firstScene))
	require.NoError(t, e.Undo())
	assert.Equal(t, []any{true, "", "Do much"}, []any{e.Dirty(), e.UndoName(), e.RedoName()})
	assert.Empty(t, e.Project().Combs)
	require.NoError(t, e.Save())
	assert.Equal(t, text, onDisk(t, dir, firstScene))
	assert.NoFileExists(t, filepath.Join(dir, "models", "a.txt"))

	require.NoError(t, e.Redo())
	takes, err := e.Project().Takes.Of("agent", nil)
	require.NoError(t, err)
	require.NoError(t, e.Apply("Remove", func(d *Draft) error { return d.RemoveTake(takes[0]) }))
	takes, err = e.Project().Takes.Of("agent", nil)
	require.NoError(t, err)
	assert.Empty(t, takes)
}

func TestTakesFollowARenameAndItsUndoing(t *testing.T) {
	e, _ := bareEditor(t)
	action := func() string {
		takes, err := e.Project().Takes.Of("agent", nil)
		require.NoError(t, err)
		return takes[0].Frames[0].Bodies[0].Action
	}
	require.NoError(t, e.Apply("Add", func(d *Draft) error {
		_, err := d.PutTake(walkOf(3))
		return err
	}))
	require.Equal(t, "walk", action())
	require.NoError(t, e.Apply("Rename", func(d *Draft) error {
		return d.EditSettings(func(p *schema.Project) { p.Renamed = []*schema.Rename{{Action: "walk", To: "stroll"}} })
	}))
	assert.Equal(t, "stroll", action())
	require.NoError(t, e.Undo())
	assert.Equal(t, "walk", action())
}

func TestABadEditChangesNothing(t *testing.T) {
	e, _ := bareEditor(t)
	before := e.Project()
	for says, change := range map[string]func(*Draft){
		`Did you mean "agent"?`:           func(d *Draft) { _ = d.EditScene("first", func(s *schema.Scene) { s.Cast[0].Kind = "agnet" }) },
		"none.yaml":                       func(d *Draft) { _ = d.EditScene("none", func(*schema.Scene) {}) },
		"cannot be a file of the project": func(d *Draft) { _ = d.PutFile("../beside", nil) },
		"has no scenes":                   func(d *Draft) { _ = d.RemoveFile(firstScene) },
	} {
		assert.ErrorContains(t, e.Apply("Spoil", func(d *Draft) error {
			_ = d.EditSettings(func(p *schema.Project) { p.Name = "Other" })
			change(d)
			return nil
		}), says)
	}
	assert.Same(t, before, e.Project())
	assert.False(t, e.Dirty())
}

func TestAnEditKeepsWindowsLineEnds(t *testing.T) {
	_, dir := bareEditor(t)
	text := "\ufeff" + strings.ReplaceAll(onDisk(t, dir, firstScene), "\n", "\r\n")
	require.NoError(t, os.WriteFile(filepath.Join(dir, firstScene), []byte(text), 0o600))
	e := editorOn(t, dir)
	setAbout(t, e, "first", "Say: \"été\" # now\nand \\ then")
	require.NoError(t, e.Save())
	assert.True(t, strings.HasPrefix(onDisk(t, dir, firstScene), text))
	assert.Equal(t, "Say: \"été\" # now\nand \\ then", e.Project().Scenes[0].About)
}

func TestASaveThatFailsMidwayIsTakenBack(t *testing.T) {
	e, dir := bareEditor(t)
	text := onDisk(t, dir, store.ProjectFile)
	setName(t, e, "Other")
	setDuration(t, e, "5")
	require.NoError(t, os.Chmod(filepath.Join(dir, firstScene), 0o400))
	require.ErrorContains(t, e.Save(), "first.yaml")
	assert.Equal(t, text, onDisk(t, dir, store.ProjectFile))
	require.NoError(t, os.Chmod(filepath.Join(dir, firstScene), 0o600))
	require.NoError(t, e.Save())
	assert.Contains(t, onDisk(t, dir, store.ProjectFile), "name: Other")
}

func TestASecondEditorCannotOverwriteTheFirst(t *testing.T) {
	first, dir := bareEditor(t)
	second := editorOn(t, dir)
	claimed(t, first)
	_, err := second.Claim()
	require.ErrorContains(t, err, "open in another Understudy window")
	setDuration(t, first, "5")
	setDuration(t, second, "6")
	require.NoError(t, first.Save())
	require.ErrorContains(t, second.Save(), "another program has changed this file")
	assert.Contains(t, onDisk(t, dir, firstScene), "duration: 5")
}

func TestUnsavedEditsAreRecoveredUnlessAbandoned(t *testing.T) {
	e, dir := bareEditor(t)
	claimed(t, e)
	setName(t, e, "Other")
	setDuration(t, e, "5")
	e.Close()
	addOutside(t, dir, firstScene, "duration: 6")

	e = editorOn(t, dir)
	assert.Equal(t, Recovery{Edited: []string{store.ProjectFile, firstScene}, Overtook: []string{firstScene}}, claimed(t, e))
	assert.Equal(t, 5*scene.Second, e.Project().Scenes[0].Duration)
	require.NoError(t, e.Abandon())
	e.Close()
	assert.Zero(t, claimed(t, editorOn(t, dir)))
}

func TestEditsThatNoLongerFitAreSetAside(t *testing.T) {
	e, dir := bareEditor(t)
	claimed(t, e)
	setDuration(t, e, "5")
	e.Close()
	for _, file := range []string{store.ProjectFile, firstScene} {
		require.NoError(t, os.WriteFile(filepath.Join(dir, file), []byte(strings.ReplaceAll(onDisk(t, dir, file), "agent", "robot")), 0o600))
	}
	require.ErrorContains(t, claimed(t, editorOn(t, dir)).Trouble, "no longer fit")
	copies, err := filepath.Glob(filepath.Join(dir, store.OnDisk(dir).JournalPath(store.UnsavedFolder)+"-*", "*first.yaml"))
	require.NoError(t, err)
	assert.Len(t, copies, 1)
}

func TestOutsideChangesAreMergedOrLoaded(t *testing.T) {
	e, dir := bareEditor(t)
	look := func() Outside {
		outside, err := e.LookOutside()
		require.NoError(t, err)
		return outside
	}
	setDuration(t, e, "5")
	addOutside(t, dir, firstScene, "duration: 6")
	addOutside(t, dir, store.ProjectFile, "name: Theirs")
	require.Equal(t, []string{firstScene}, look().Clashes)
	require.NoError(t, e.KeepEdits(look()))
	assert.Equal(t, []any{"Theirs", 5 * scene.Second}, []any{e.Project().Name, e.Project().Scenes[0].Duration})
	assert.Empty(t, look().Files)

	addOutside(t, dir, firstScene, "about: Theirs")
	require.NoError(t, e.Reload(look()))
	assert.Equal(t, []any{false, 6 * scene.Second}, []any{e.Dirty(), e.Project().Scenes[0].Duration})
	require.NoError(t, e.Undo())
	assert.Equal(t, 5*scene.Second, e.Project().Scenes[0].Duration)

	require.NoError(t, os.RemoveAll(dir))
	require.Error(t, look().Fault)
	require.NoError(t, e.KeepEdits(look()))
	require.NoError(t, e.Save())
	assert.Equal(t, "Theirs", editorOn(t, dir).Project().Name)
}

func TestAWatcherSeesIntoANewFolder(t *testing.T) {
	_, dir := bareEditor(t)
	w := Watch(dir)
	defer w.Close()
	require.True(t, w.Stirred())
	require.NoError(t, os.Mkdir(filepath.Join(dir, store.TakesFolder), 0o700))
	require.Eventually(t, w.Stirred, time.Minute, time.Millisecond)
	require.NoError(t, os.WriteFile(filepath.Join(dir, store.TakesFolder, "a.csv"), nil, 0o600))
	require.Eventually(t, w.Stirred, time.Minute, time.Millisecond)
}

func TestGitSeesNoJournalOrLock(t *testing.T) {
	if _, err := exec.LookPath("git"); err != nil {
		t.Skip("git is not installed")
	}
	e, dir := bareEditor(t)
	claimed(t, e)
	setDuration(t, e, "5")
	require.NoError(t, e.Journal().Write(walkOf(3), journal.Annex{}))
	require.NoError(t, exec.Command("git", "init", dir).Run())
	listed, err := exec.Command("git", "-C", dir, "ls-files", "--others", "--exclude-standard").Output()
	require.NoError(t, err)
	assert.Equal(t, []string{store.ProjectFile, firstScene}, strings.Fields(string(listed)))
}
