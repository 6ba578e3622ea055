package sceneeditor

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

	"understudy/playback"
	"understudy/samples"
	"understudy/xstl"
)

func TestDefiningAKind(t *testing.T) {
	w := open(t, "")
	for _, starter := range starters {
		w.NewKind()
		w.press(starter.label)
	}
	w.PickKind("walker")
	w.press("Add variable")
	w.set("Name", "health")
	w.set("Starts at", "100")
	w.set("Most", "100")
	w.press("Add parameter")
	w.set("Name", "nerve")
	w.press("Add event")
	w.set("Event", "alarm")
	w.press("Add action")
	for _, verb := range append([]playback.Verb{0}, playback.Verbs()...) {
		if verb != playback.Jump { // that needs a side-on project
			w.set("Does", verb.Info().Label)
		}
	}
	w.set("Does", "Flee from a body")
	w.set("Name", "bolt")
	w.set("Key", "F")
	w.set("Also", "Adds to health each second")
	w.set("Adds to health each second", "-5")
	w.set("My game carries it out", "true")

	kind := w.Project().Kind("walker")
	bolt, err := kind.Action("bolt")
	require.NoError(t, err)
	assert.Equal(t, []any{"F", playback.Flee, true, -5.0},
		[]any{bolt.Key, bolt.Effect.Verb, bolt.External, bolt.Changes[0].Value.Value.Number})
	assert.Equal(t, 100.0, kind.Variables.Limits["health"].Hi)
	assert.True(t, w.behaviour("walker").hasParameter("nerve"))
	w.press("Delete kind")
	assert.Nil(t, w.Project().Kind("walker"))
	w.PickKind("crate")
	assert.ErrorContains(t, w.try("", "Delete kind"), `"crate" in the scene "first"`)
}

func TestRenamingReachesCombsAndUnsavedScenes(t *testing.T) {
	w := open(t, "driving-school")
	require.NoError(t, w.NewScene())
	w.PickKind("car")
	w.set("Name", "taxi")
	w.Unfold("action stop")
	w.set("Name", "brake")
	assert.Equal(t, "taxi", w.role("me").Kind.Name)
	assert.Contains(t, w.saved("behaviours/taxi.comb"), "do brake")
	assert.NoFileExists(t, filepath.Join(w.Project().Folder.Dir, "behaviours/car.comb"))
	takes, err := w.Project().Takes.Of("taxi", nil)
	require.NoError(t, err)
	assert.NotEmpty(t, takes)

	err = w.try("Name", "go")
	assert.ErrorContains(t, err, "is taken")
	assert.NotContains(t, err.Error(), "understudy-rename")
	require.NoError(t, w.editor.Undo())
	require.NoError(t, w.editor.Undo())
	assert.NotNil(t, w.Project().Combs["car"])
}

func TestTwoKindsShareNamesAndRenameThemAlone(t *testing.T) {
	w := open(t, "driving-school")
	has := func(sort xstl.Sort, name string) []bool {
		return []bool{w.Project().Has("car", sort, name), w.Project().Has("pedestrian", sort, name)}
	}
	for _, kind := range []string{"car", "pedestrian"} {
		w.PickKind(kind)
		require.NoError(t, w.try("", "Add variable"))
		require.NoError(t, w.renameField("Name", xstl.VariableName, kind, "amount").Set("health"))
	}
	assert.Equal(t, []bool{true, true}, has(xstl.VariableName, "health"))
	w.set("Name in every kind", "life")
	assert.Equal(t, []bool{true, true}, has(xstl.VariableName, "life"))
	assert.Contains(t, w.Hint(), "health bar")
	require.NoError(t, w.renameField("Name", xstl.VariableName, "car", "life").Set("fuel"))
	assert.Equal(t, []bool{false, true}, has(xstl.VariableName, "life"))
}

func TestRefusalsSpeakOfTheWindow(t *testing.T) {
	w := open(t, "driving-school")
	w.PickKind("car")
	w.Unfold("action stop")
	deleting := w.try("", "Delete action")
	w.Unfold("looks")
	for remedy, err := range map[string]error{
		"Change the tooth on the Teach page": deleting,
		"a code such as #2a9d8f":             w.try("Colour", "xqzzy"),
	} {
		require.ErrorContains(t, err, remedy)
		assert.NotContains(t, err.Error(), ".yaml")
	}
}

func TestScenes(t *testing.T) {
	w := open(t, "")
	assert.ErrorContains(t, w.DeleteScene(), "only one")
	require.NoError(t, w.DuplicateScene())
	w.set("The project opens here", "true")
	w.set("Name", "yard")
	w.set("What to do", "Mind: the # crate")
	w.set("Lasts, s", "12")
	assert.Equal(t, []string{"yard", "first"}, w.sceneNames())
	assert.Equal(t, "Mind: the # crate", w.Scene().About)
	assert.ErrorContains(t, w.try("Name", "First"), "only in its capitals")
	assert.ErrorContains(t, w.try("Name", "first"), "is taken")
	assert.ErrorContains(t, w.try("Name", "aux"), "Windows keeps it")
	w.set("Name", "Yard")
	w.set("Name", "yard")
	assert.ErrorContains(t, w.try("Name", "../x"), "cannot be a name")
	assert.ErrorContains(t, w.try("Lasts, s", "soon"), "not a number")
	assert.ErrorContains(t, w.try("Lasts, s", "-1"), "more than 0")
	require.NoError(t, w.DeleteScene())
	require.NoError(t, w.NewScene())
	assert.Equal(t, []string{"first", "scene"}, w.sceneNames())
}

func TestImports(t *testing.T) {
	w, folder := open(t, ""), t.TempDir()
	var picture bytes.Buffer
	require.NoError(t, png.Encode(&picture, image.NewGray(image.Rect(0, 0, 4, 2))))
	for name, data := range map[string]string{"a.obj": "v 0 0 0\nv 400 0 0\nv 0 200 400\nf 1 2 3\n",
		"map.png": picture.String(), "bad.glb": "no"} {
		require.NoError(t, os.WriteFile(filepath.Join(folder, name), []byte(data), 0o600))
	}
	choose := func(name string) (err *error) {
		err = new(error)
		w.AskFile = func(_ []string, then func(string) error) { *err = then(filepath.Join(folder, name)) }
		return err
	}
	err := choose("map.png")
	w.press("Import background…")
	require.NoError(t, *err)
	w.set("Its width, m", "40")
	assert.Equal(t, 40.0, w.Scene().Background.Width)

	w.PickKind("crate")
	err = choose("bad.glb")
	w.press("Import model…")
	assert.ErrorContains(t, *err, "bad.glb")
	err = choose("a.obj")
	w.press("Import model…")
	require.NoError(t, *err)
	w.set("Name", "ramp")
	assert.Equal(t, r3.Vector{X: 1.2, Y: 1.2, Z: 0.6}, w.Project().Kind("ramp").Size)
	assert.NotNil(t, w.Project().Kind("ramp").Model)
}

// Every sample's bodies have forms, and can be moved, copied and deleted.
func TestTheSamplesCanBeEdited(t *testing.T) {
	for _, sample := range samples.Names() {
		w := open(t, sample)
		w.Revision()
		for _, kind := range w.kindNames() {
			w.PickKind(kind)
			assert.Contains(t, w.Form().Title, kind)
		}
		for _, name := range w.sceneNames() {
			require.NoError(t, w.ShowScene(name))
			ids := w.bodyIDs()
			for _, id := range ids {
				w.set("Bodies", id)
				assert.Contains(t, w.Form().Title, id)
				w.picture()
				w.key("Escape")
			}
			w.choose(bodies(ids[:min(3, len(ids))]...))
			w.key("Right")
			require.NoError(t, w.Duplicate(), name)
			w.key("Delete")
			assert.Equal(t, ids, w.bodyIDs(), name)
		}
	}
}

func TestRepeatingASceneAsACity(t *testing.T) {
	w := open(t, "city")
	w.Form()
	w.Unfold("tiles")
	w.press("Do not repeat it")
	assert.Zero(t, w.Scene().Tiles)
	w.press("Repeat it in a grid")
	w.set("Rows", "4")
	assert.Equal(t, playback.Tiles{Columns: 3, Rows: 4, Size: r2.Point{X: 320, Y: 320}}, w.Scene().Tiles)
	assert.ErrorContains(t, w.try("Columns", "2.5"), "whole number")
	assert.ErrorContains(t, w.try("Columns", "9000"), "the most is")
}
