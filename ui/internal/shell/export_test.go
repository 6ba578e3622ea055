package shell

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"fyne.io/fyne/v2/theme"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"understudy/condnet"
	"understudy/engines/export"
	"understudy/internal/project"
	"understudy/internal/project/editing"
	"understudy/playback"
	"understudy/scene"
	"understudy/scene/importer"
	"understudy/scene/tracks"
	"understudy/ui/internal/pages/teach/why"
	"understudy/ui/internal/uitest"
)

func (r *rig) awaitWords(words string) {
	r.await(func() bool { return strings.Contains(r.text(), words) })
}

func TestTheExportPageExportsAndSaysWhatToDoNext(t *testing.T) {
	uitest.NewUser(t)
	r := open(t, uitest.Reckless(t))
	r.tap("Export")
	require.Contains(t, r.text(), export.Targets()[0].About)
	r.tap("LÖVE, Lua")
	r.tap("Export now")
	r.awaitWords("Exported at")
	assert.Contains(t, r.text(), "Next: Drop the folder on LÖVE")
	assert.FileExists(t, filepath.Join(r.session.Document.Project().Folder.Dir, "exports", "car-lua", "main.lua"))

	r.tap("Remove")
	assert.Contains(t, r.text(), "Nothing is exported yet")
	r.fill("exports/car-lua", " ")
	r.tap("Export now")
	assert.Contains(t, r.text(), "No folder is named")
}

func TestTheExportPageInstallsTheGodotAddon(t *testing.T) {
	uitest.NewUser(t)
	r, game := open(t, uitest.Reckless(t)), t.TempDir()
	require.NoError(t, os.WriteFile(filepath.Join(game, "project.godot"), []byte("config_version=5\n"), 0o600))
	r.tap("Export")
	r.fill("exports/car-godot", filepath.Join(game, "ai"))
	r.tap("Install the addon…")
	r.tap("Install")
	r.awaitWords("press Teach")
	r.tap("OK")
	r.tap("Export now")
	r.awaitWords("Exported at")
	assert.FileExists(t, filepath.Join(game, "ai", "car.tres"))
	assert.FileExists(t, filepath.Join(game, "addons", "understudy", "godot4", "body.gd"))
	assert.NoFileExists(t, filepath.Join(game, "ai", "godot4", "body.gd"))
}

func TestAFolderThatTheProjectBroughtIsMarkedOnEveryPageUntilAllowed(t *testing.T) {
	uitest.NewUser(t)
	r, game := open(t, uitest.Reckless(t)), t.TempDir()
	require.NoError(t, r.session.Document.Edit("Theirs", func(d *editing.Draft) error {
		return d.AddExport(project.Export{Kind: "car", Target: "lua", Folder: filepath.ToSlash(game)})
	}))
	r.save(func() {})
	r.frame()
	assert.Equal(t, theme.WarningIcon(), r.studio.frame.Tabs[len(r.studio.frame.Tabs)-1].Icon)
	r.tap("Export")
	require.NoFileExists(t, filepath.Join(game, "car.lua"))
	r.tap("Allow this folder")
	r.awaitWords("Exported at")
	assert.FileExists(t, filepath.Join(game, "car.lua"))
}

func TestATakeOfAnExportedAgentIsExplainedWithItsSeed(t *testing.T) {
	const comb = "comb 1\nagent car\ntooth %s\nwhen a pedestrian is near\ndo repeat (either %s for 0.5 s or slow for 0.5 s)\notherwise go\n"
	dir := uitest.Reckless(t).Folder.Dir
	require.NoError(t, os.WriteFile(filepath.Join(dir, project.CombFile("car")), fmt.Appendf(nil, comb, "dither", "stop"), 0o600))
	p, err := project.Open(dir)
	require.NoError(t, err)
	take := &scene.Take{Notes: map[string]string{"trainee": "me", "driver": "behaviour", "seed": "7"}}
	for i := range 20 {
		take.Frames = append(take.Frames, scene.Frame{Time: scene.Time(i) * scene.Second / 2,
			Bodies: []scene.Body{{ID: "me", Kind: "car", Unattended: true, Tooth: "dither"}, {ID: "ann", Kind: "pedestrian"}}})
	}
	net, err := condnet.Compile(p.Combs["car"])
	require.NoError(t, err)
	actions, err := playback.Replay(net, take, "me", 7)
	require.NoError(t, err)
	unseeded, err := playback.Replay(net, take, "me", 0)
	require.NoError(t, err)
	require.NotEqual(t, actions, unseeded)
	for i, action := range actions {
		take.Frames[i].Bodies[0].Action = action
	}
	imported, err := importer.Import([]importer.File{{Name: "game.csv", Data: tracks.Format(take)}}, importer.Options{})
	require.NoError(t, err)

	r := open(t, p)
	require.NoError(t, r.session.Takes.Open(imported, nil))
	toldAt := func(frame int) string {
		require.NoError(t, r.session.Stage.Seek(take.Frames[frame].Time+scene.Second/10))
		return why.Explain(t.Context(), r.session.Inspector.Moment(), r.session.Inspector.Performed(), r.session.Inspector.Played).Summary
	}
	for i, action := range actions {
		require.Equal(t,
			"In the recording it did “"+action+"”, by the tooth “dither”. Today’s behaviour does the same, because a pedestrian is near.", toldAt(i))
	}
	timeline := r.session.Snapshot().Timeline
	assert.Equal(t, timeline.Learned, timeline.Shown)

	require.NoError(t,
		r.session.CombEditor.WriteComb("car", "comb 1\nagent car\ntooth hurry\nwhen a pedestrian is near\ndo go\notherwise go\n"))
	assert.Contains(t, toldAt(0), "“dither”. Today’s behaviour would act otherwise: it would do “go”, by the tooth “hurry”, because")
}

func TestAnEditedExportIsMarkedOnEveryPage(t *testing.T) {
	uitest.NewUser(t)
	r := open(t, uitest.Reckless(t))
	r.tap("Export")
	require.NoError(t, r.session.Exports.Add("car", "lua", "game"))
	r.awaitWords("README-car-lua.md")
	r.awaitWords("Exported at")
	require.NoError(t, os.WriteFile(filepath.Join(r.session.Document.Project().Folder.Dir, "game", "car.lua"), []byte("-- mine"), 0o600))
	r.tap("Export again")
	r.awaitWords("car.lua has been edited")
	assert.Equal(t, theme.WarningIcon(), r.studio.frame.Tabs[len(r.studio.frame.Tabs)-1].Icon)
}
