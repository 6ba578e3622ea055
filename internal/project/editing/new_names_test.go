package editing

import (
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"understudy/internal/project"
	"understudy/internal/project/schema"
	"understudy/internal/project/store"
)

func addKind(name string) func(*Draft) error {
	return func(d *Draft) error {
		return d.EditKind(name, func(k *schema.Kind) { k.Shape = "box" })
	}
}

func addFiles(files ...string) func(*Draft) error {
	return func(d *Draft) error {
		for _, file := range files {
			_ = d.PutFile(file, []byte("# new\n")) // the draft keeps the fault
		}
		return nil
	}
}

func TestANewNameMustSuitEverySystem(t *testing.T) {
	e, _ := bareEditor(t)
	require.NoError(t, e.Apply("Add", addKind("B\u00e4r")))
	require.NoError(t, e.Apply("Add", addFiles("behaviours/Common.comb", "models/van/van.obj", "scripts/caf\u00e9.script")))
	for why, changes := range map[string][]func(*Draft) error{
		"for a device": {addKind("con"), addKind("COM1"), addFiles("scenes/nul.yaml"),
			addFiles("procedures/Aux.yaml"), addFiles("models/prn/a.obj")},
		"its capitals": {addKind("b\u00e4r"), addKind("common"), addFiles("scenes/First.yaml"), addFiles("models/Van/other.obj"),
			addFiles("models/bus/skin.png", "models/bus/Skin.png"), addFiles("Scripts/a.script")},
		"its accents":      {addFiles("scripts/cafe\u0301.script")},
		"a dot or a space": {addFiles("models/van./van..obj")},
		"Windows allows":   {addFiles("takes/12:30.csv"), addFiles("backgrounds/what?.png")},
		"too long":         {addKind(strings.Repeat("猫", 80))},
	} {
		for i, change := range changes {
			assert.ErrorContains(t, e.Apply("Add", change), why, i)
		}
	}
	require.NoError(t, e.Apply("Respell", func(d *Draft) error {
		_ = d.RemoveFile("scripts/caf\u00e9.script")
		return addFiles("scripts/Caf\u00e9.script")(d)
	}))
	assert.Equal(t, []string{"Caf\u00e9"}, e.Project().Scripts())
}

func TestAProjectKeepsTheNamesThatItHasAlready(t *testing.T) {
	if runtime.GOOS != "linux" {
		t.Skip("only Linux can hold this project")
	}
	dir := t.TempDir()
	const scene = "format: 1\ntrainee: me\ncast: [{id: me, kind: con, at: [0, 0]}]\n"
	require.NoError(t, os.Mkdir(filepath.Join(dir, store.ScenesFolder), 0o700))
	for file, text := range map[string]string{
		store.ProjectFile: "format: 1\nkinds:\n  con: {actions: {go: {key: W, speed: 1}}}\n  car: {shape: car}\n  Car: {shape: car}\n",
		"scenes/aux.yaml": scene, "scenes/Aux.yaml": scene,
	} {
		require.NoError(t, os.WriteFile(filepath.Join(dir, file), []byte(text), 0o600))
	}
	e := editorOn(t, dir)
	require.NoError(t, e.Apply("Add", addKind("bus")))
	teach := func(d *Draft) error { return d.PutFile(project.CombFile("con"), []byte("agent con\notherwise go\n")) }
	require.NoError(t, e.Apply("Teach", teach))
	setAbout(t, e, "Aux", "Go.")
	require.NoError(t, e.Save())
	assert.Contains(t, editorOn(t, dir).Project().Combs, "con")
}
