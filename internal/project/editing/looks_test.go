package editing

import (
	"bytes"
	"image"
	"image/png"
	"os"
	"path/filepath"
	"testing"

	"github.com/golang/geo/r2"
	"github.com/golang/geo/r3"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"understudy/internal/project"
	"understudy/internal/project/schema"
)

const wedgeModel = "mtllib paint/wedge.mtl\nv 0 0 0\nv 1 2 0\nv 0 0 3\nusemtl red\nf 1 2 3\n"

func looksEditor(t *testing.T) (editor *Editor, put func(name, content string) string) {
	t.Helper()
	p, err := project.Create(t.TempDir(), "drone")
	require.NoError(t, err)
	editor, err = New(p)
	require.NoError(t, err)
	t.Cleanup(editor.Close)
	downloads := t.TempDir()
	return editor, func(name, content string) string {
		file := filepath.Join(downloads, name)
		require.NoError(t, os.MkdirAll(filepath.Dir(file), 0o700))
		require.NoError(t, os.WriteFile(file, []byte(content), 0o600))
		return file
	}
}

func TestAModelIsImportedWithItsFilesAndReplacesNoOther(t *testing.T) {
	editor, put := looksEditor(t)
	source := put("wedge.obj", wedgeModel)
	adopt := func(kind string) *project.Model {
		require.NoError(t, editor.Apply("Import", func(d *Draft) error {
			_, err := d.ImportModel(kind, source)
			return err
		}))
		return editor.Project().Kind(kind).Model
	}
	put("paint/wedge.mtl", "newmtl red\nKd 1 0 0")
	first := adopt("drone")
	assert.Equal(t, r3.Vector{X: 3, Y: 1, Z: 2}, first.Size)
	assert.Same(t, first, adopt("tree"), "the same files are neither copied nor prepared again")
	put("paint/wedge.mtl", "newmtl red\nKd 0.5 0 0")
	assert.Equal(t, "models/wedge-2/wedge.obj", adopt("house").File)

	require.NoError(t, editor.Save())
	p, err := project.Open(editor.Project().Folder.Dir)
	require.NoError(t, err)
	assert.Equal(t, "newmtl red\nKd 1 0 0", onDisk(t, p.Folder.Dir, "models/wedge/paint/wedge.mtl"))
	assert.Empty(t, p.Kind("house").Model.Warnings)
	assert.Equal(t, r3.Vector{X: 1.6, Y: 1.6, Z: 0.45}, p.Kind("drone").Size)
}

func TestAKindTakesItsSizeFromItsModelAsThatStandsAndChanges(t *testing.T) {
	editor, _ := looksEditor(t)
	for text, size := range map[string]r3.Vector{wedgeModel: {X: 1, Y: 2, Z: 3}, "v 0 0 0\nv 4 5 0\nv 0 0 6\nf 1 2 3": {X: 4, Y: 5, Z: 6}} {
		require.NoError(t, editor.Apply("Add", func(d *Draft) error {
			require.NoError(t, d.PutFile("models/a.obj", []byte(text)))
			return d.EditKind("rock", func(k *schema.Kind) { k.Model, k.ModelUp, k.ModelTurn = "models/a.obj", "z", "90" })
		}))
		assert.InDelta(t, 0, editor.Project().Kind("rock").Size.Distance(size), 1e-9)
	}
}

func TestABadModelOrBackgroundIsRefusedWithItsCause(t *testing.T) {
	editor, put := looksEditor(t)
	for message, change := range map[string]func(*Draft) error{
		"bad.obj:1: \"v\" needs 3": func(d *Draft) error { _, err := d.ImportModel("tree", put("bad.obj", "v 1")); return err },
		"is not a PNG":             func(d *Draft) error { return d.ImportBackground("balloons", put("map.png", "text")) },
		"lies outside the project": func(d *Draft) error {
			return d.EditKind("tree", func(k *schema.Kind) { k.Model = "../a.obj" })
		},
		"models/none.glb": func(d *Draft) error {
			return d.EditKind("tree", func(k *schema.Kind) { k.Model = "models/none.glb" })
		},
		`a.png is not in the project`: func(d *Draft) error {
			return d.EditScene("balloons", func(s *schema.Scene) { s.Background = &schema.Background{Image: "a.png"} })
		},
	} {
		require.ErrorContains(t, editor.Apply("Import", change), message)
	}
	assert.False(t, editor.Dirty())
}

func TestABackgroundIsImported(t *testing.T) {
	editor, put := looksEditor(t)
	var file bytes.Buffer
	require.NoError(t, png.Encode(&file, image.NewGray(image.Rect(0, 0, 40, 10))))
	require.NoError(t,
		editor.Apply("Import", func(d *Draft) error { return d.ImportBackground("balloons", put("My map.PNG", file.String())) }))
	assert.Equal(t, r2.Point{X: 100, Y: 25}, editor.Project().Scenes[0].Background.Area().Size())
}
