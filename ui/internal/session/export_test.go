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
	"understudy/internal/project/rename"
	"understudy/ui/internal/session"
	"understudy/ui/internal/uitest"
	"understudy/xstl"
)

// settled waits for the exports, and tells how each stands.
func (d *desk) settled() (states []session.ExportState) {
	d.await(func(session.Snapshot) bool {
		states = nil
		for _, e := range d.Exports() {
			states = append(states, e.State)
		}
		return !slices.Contains(states, session.Exporting)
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
	d, before := open(t, p), textOf(t, p.Dir, project.KindsFile)
	require.NoError(t, d.AddExport("car", "lua", `"`+game+`" `))
	require.Equal(t, []session.ExportState{session.Exported}, d.settled())
	assert.Contains(t, textOf(t, game, "car.lua"), `"go"`)

	require.NoError(t, d.WriteComb("car", "comb 1\nagent car\notherwise slow\n"))
	assert.Equal(t, []session.ExportState{session.Outdated}, d.settled())
	require.NoError(t, d.Save())
	require.NoError(t, d.WriteComb("car", "comb 1\nagent car\notherwise stop\n"))
	require.NoError(t, d.Save())
	d.Close()
	assert.Contains(t, textOf(t, game, "car.lua"), `"stop"`, "the last save wins, though the window closed at once")
	saved := textOf(t, p.Dir, project.KindsFile)
	assert.Regexp(t, `to: lua, folder: "?\.\./\d+/my game`, saved)
	for line := range strings.Lines(before) {
		assert.Contains(t, saved, line)
	}

	again, err := project.Open(p.Dir)
	require.NoError(t, err)
	d = open(t, again)
	require.Equal(t, []session.ExportState{session.Unexported}, d.settled(), "the consent is remembered")
	require.NoError(t, d.RemoveExport(d.Exports()[0].Export))
	require.NoError(t, d.Save())
	assert.Equal(t, before, textOf(t, p.Dir, project.KindsFile))
	require.NoError(t, d.Undo())
	assert.Len(t, d.Exports(), 1)
}

func TestAFailedExportLeavesTheProjectSaved(t *testing.T) {
	uitest.NewUser(t)
	p := uitest.Reckless(t)
	d, own := open(t, p), filepath.Join(p.Dir, "car.lua")
	require.NoError(t, os.WriteFile(own, []byte("-- mine"), 0o600))
	require.NoError(t, d.AddExport("car", "lua", "."))
	require.NoError(t, d.AddExport("pedestrian", "js", "web"))
	require.NoError(t, d.Save())
	require.Equal(t, []session.ExportState{session.ExportFailed, session.Exported}, d.settled())
	assert.False(t, d.History().Dirty)
	assert.ErrorContains(t, d.Exports()[0].Fault, "not made by an export")
	assert.Contains(t, d.Snapshot().Hint.Text, "An export failed")
	assert.FileExists(t, filepath.Join(p.Dir, "web", "understudy-recorder.mjs"), "a kind with no behaviour gets the recorder")

	require.NoError(t, os.Remove(own))
	require.NoError(t, d.Save())
	assert.Equal(t, []session.ExportState{session.Exported, session.Exported}, d.settled())
	assert.NotContains(t, d.Snapshot().Hint.Text, "An export failed")
}

func TestSomeoneElsesProjectWritesOutsideItselfOnlyOnceAllowed(t *testing.T) {
	uitest.NewUser(t)
	p, outside := uitest.Reckless(t), t.TempDir()
	if err := os.Symlink(outside, filepath.Join(p.Dir, "link")); err != nil {
		t.Skip(err)
	}
	require.NoError(t, os.Mkdir(filepath.Join(p.Dir, "code"), 0o700))
	require.NoError(t, os.Symlink(outside, filepath.Join(p.Dir, "code", "car")))
	d := open(t, p)
	for _, e := range [][2]string{{"lua", "../" + filepath.Base(outside)}, {"lua", "link/new"}, {"lua", ".git"}, {"go", "code"},
		{"cobol", "old"}, {"lua", "D:/game"}} {
		require.NoError(t, d.Edit("Theirs", func(draft *project.Draft) error {
			return draft.AddExport(project.Export{Kind: "car", Target: e[0], Folder: e[1]})
		}))
	}
	require.NoError(t, d.Save())
	const waits, fails = session.Unallowed, session.ExportFailed
	onADrive := fails
	if runtime.GOOS == "windows" {
		onADrive = waits
	}
	require.Equal(t, []session.ExportState{waits, waits, waits, fails, fails, onADrive}, d.settled())
	written, err := os.ReadDir(outside)
	require.NoError(t, err)
	require.Empty(t, written)

	require.NoError(t, d.AllowExport(d.Exports()[0].Export))
	assert.Equal(t, []session.ExportState{session.Exported, waits}, d.settled()[:2])
	assert.FileExists(t, filepath.Join(outside, "car.lua"))
}

func TestSavingNeverExportsOverAnotherProjectsBehaviour(t *testing.T) {
	uitest.NewUser(t)
	game := t.TempDir()
	first, second := open(t, uitest.Reckless(t)), open(t, uitest.Reckless(t))
	require.NoError(t, second.WriteComb("car", "comb 1\nagent car\notherwise stop\n"))
	require.NoError(t, first.AddExport("car", "lua", game))
	require.Equal(t, []session.ExportState{session.Exported}, first.settled())
	before := textOf(t, game, "car.lua")

	require.NoError(t, second.AddExport("car", "lua", game))
	require.NoError(t, second.Save())
	require.Equal(t, []session.ExportState{session.ExportFailed}, second.settled())
	assert.ErrorContains(t, second.Exports()[0].Fault, "Rename one of the two")
	assert.Equal(t, before, textOf(t, game, "car.lua"))

	require.NoError(t, first.Edit("Rename", func(d *project.Draft) error {
		plan, err := rename.Prepare(first.Project(), project.Rename{Sort: xstl.KindName, From: "car", To: "Car"})
		if err != nil {
			return err
		}
		return plan.Apply(d)
	}))
	first.ExportNow(first.Project().Exports()...)
	require.Equal(t, []session.ExportState{session.Exported}, first.settled(), "a kind keeps its files under its new name")
	assert.Contains(t, textOf(t, game, "car-names.lua"), `kind = "Car"`)
}
