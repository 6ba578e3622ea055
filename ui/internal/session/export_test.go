package session_test

import (
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"understudy/internal/project"
	"understudy/internal/project/editing"
	"understudy/internal/project/rename"
	"understudy/internal/project/store"
	"understudy/ui/internal/session"
	"understudy/ui/internal/session/exports"
	"understudy/ui/internal/uitest"
	"understudy/xstl"
)

// settled waits for the exports, and tells how each stands.
func (d *desk) settled() (states []exports.State) {
	d.await(func(session.Snapshot) bool {
		states = nil
		for _, e := range d.Exports.List() {
			states = append(states, e.State)
		}
		return !slices.Contains(states, exports.Exporting)
	})
	return states
}

func textOf(t *testing.T, path ...string) string {
	data, err := os.ReadFile(filepath.Join(path...))
	require.NoError(t, err)
	return string(data)
}

func TestAnExportIsRememberedAndWrittenAgainAtEachSave(t *testing.T) {
	uitest.NewUser(t)
	p, game := uitest.Reckless(t), filepath.Join(t.TempDir(), "my game")
	d, before := open(t, p), textOf(t, p.Folder.Dir, store.ProjectFile)
	require.NoError(t, d.Exports.Add("car", "lua", `"`+game+`" `))
	require.Equal(t, []exports.State{exports.Exported}, d.settled())
	assert.Contains(t, textOf(t, game, "car-program.lua"), `"go"`)

	require.NoError(t, d.CombEditor.WriteComb("car", "comb 1\nagent car\notherwise slow\n"))
	assert.Equal(t, []exports.State{exports.Outdated}, d.settled())
	require.NoError(t, d.Document.Save())
	require.NoError(t, d.CombEditor.WriteComb("car", "comb 1\nagent car\notherwise stop\n"))
	require.NoError(t, d.Document.Save())
	d.Close()
	assert.Contains(t, textOf(t, game, "car-program.lua"), `"stop"`, "the last save wins, though the window closed at once")
	saved := textOf(t, p.Folder.Dir, store.ProjectFile)
	assert.Regexp(t, `to: lua, folder: "?\.\./\d+/my game`, saved)
	for line := range strings.Lines(before) {
		assert.Contains(t, saved, line)
	}

	again, err := project.Open(p.Folder.Dir)
	require.NoError(t, err)
	d = open(t, again)
	require.Equal(t, []exports.State{exports.Unexported}, d.settled(), "the consent is remembered")
	require.NoError(t, d.Exports.Remove(d.Exports.List()[0].Export))
	require.NoError(t, d.Document.Save())
	assert.Equal(t, before, textOf(t, p.Folder.Dir, store.ProjectFile))
	require.NoError(t, d.Undo())
	assert.Len(t, d.Exports.List(), 1)
}

func TestAFailedExportLeavesTheProjectSaved(t *testing.T) {
	uitest.NewUser(t)
	p := uitest.Reckless(t)
	d, own := open(t, p), filepath.Join(p.Folder.Dir, "car.lua")
	require.NoError(t, os.WriteFile(own, []byte("-- mine"), 0o600))
	require.NoError(t, d.Exports.Add("car", "lua", "."))
	require.NoError(t, d.Exports.Add("pedestrian", "js", "web"))
	require.NoError(t, d.Document.Save())
	require.Equal(t, []exports.State{exports.Failed, exports.Exported}, d.settled())
	assert.False(t, d.History().Dirty)
	assert.ErrorContains(t, d.Exports.List()[0].Fault, "not made by an export")
	assert.Contains(t, d.Snapshot().Hint.Text, "An export failed")
	assert.FileExists(t, filepath.Join(p.Folder.Dir, "web", "understudy-recorder.mjs"), "a kind with no behaviour gets the recorder")

	require.NoError(t, os.Remove(own))
	require.NoError(t, d.Document.Save())
	assert.Equal(t, []exports.State{exports.Exported, exports.Exported}, d.settled())
	assert.NotContains(t, d.Snapshot().Hint.Text, "An export failed")
}

func TestSomeoneElsesProjectWritesOutsideItselfOnlyOnceAllowed(t *testing.T) {
	uitest.NewUser(t)
	p, outside := uitest.Reckless(t), t.TempDir()
	if err := os.Symlink(outside, filepath.Join(p.Folder.Dir, "link")); err != nil {
		t.Skip(err)
	}
	require.NoError(t, os.Mkdir(filepath.Join(p.Folder.Dir, "code"), 0o700))
	require.NoError(t, os.Symlink(outside, filepath.Join(p.Folder.Dir, "code", "car")))
	d := open(t, p)
	for _, e := range [][2]string{{"lua", "../" + filepath.Base(outside)}, {"lua", "link/new"}, {"lua", ".git"}, {"go", "code"},
		{"cobol", "old"}, {"lua", "D:/game"}} {
		require.NoError(t, d.Document.Edit("Theirs", func(draft *editing.Draft) error {
			return draft.AddExport(project.Export{Kind: "car", Target: e[0], Folder: e[1]})
		}))
	}
	require.NoError(t, d.Document.Save())
	const waits, fails = exports.Unallowed, exports.Failed
	onADrive := fails
	if runtime.GOOS == "windows" {
		onADrive = waits
	}
	require.Equal(t, []exports.State{waits, waits, waits, fails, fails, onADrive}, d.settled())
	written, err := os.ReadDir(outside)
	require.NoError(t, err)
	require.Empty(t, written)

	require.NoError(t, d.Exports.Allow(d.Exports.List()[0].Export))
	assert.Equal(t, []exports.State{exports.Exported, waits}, d.settled()[:2])
	assert.FileExists(t, filepath.Join(outside, "car.lua"))
}

func TestSavingNeverExportsOverAnotherProjectsBehaviour(t *testing.T) {
	uitest.NewUser(t)
	game := t.TempDir()
	first, second := open(t, uitest.Reckless(t)), open(t, uitest.Reckless(t))
	require.NoError(t, second.CombEditor.WriteComb("car", "comb 1\nagent car\notherwise stop\n"))
	require.NoError(t, first.Exports.Add("car", "lua", game))
	require.Equal(t, []exports.State{exports.Exported}, first.settled())
	before := textOf(t, game, "car-program.lua")

	require.NoError(t, second.Exports.Add("car", "lua", game))
	require.NoError(t, second.Document.Save())
	require.Equal(t, []exports.State{exports.Failed}, second.settled())
	assert.ErrorContains(t, second.Exports.List()[0].Fault, "Rename one of the two")
	assert.Equal(t, before, textOf(t, game, "car-program.lua"))

	require.NoError(t, first.Document.Edit("Rename", func(d *editing.Draft) error {
		plan, err := rename.Prepare(first.Document.Project(), project.Rename{Sort: xstl.KindName, From: "car", To: "Car"})
		if err != nil {
			return err
		}
		return plan.Apply(d)
	}))
	first.Exports.Write(first.Document.Project().Exports()...)
	require.Equal(t, []exports.State{exports.Exported}, first.settled(), "a kind keeps its files under its new name")
	assert.Contains(t, textOf(t, game, "car-names.lua"), `kind = "Car"`)
}
