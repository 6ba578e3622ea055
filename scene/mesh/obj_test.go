package mesh

import (
	"bytes"
	"image"
	"image/color"
	"image/png"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/golang/geo/r3"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

var red, blue = color.RGBA{R: 255, A: 255}, color.RGBA{B: 255, A: 255}

// redOverBlue is a PNG.
func redOverBlue() string {
	picture := image.NewRGBA(image.Rect(0, 0, 1, 2))
	picture.Set(0, 0, red)
	picture.Set(0, 1, blue)
	var file bytes.Buffer
	_ = png.Encode(&file, picture)
	return file.String()
}

// load reads the first of some files, each given by name and content.
func load(namesAndContents ...string) (*Model, error) {
	files := fstest.MapFS{}
	for i := 0; i < len(namesAndContents); i += 2 {
		files[namesAndContents[i]] = &fstest.MapFile{Data: []byte(namesAndContents[i+1])}
	}
	return Load(files, namesAndContents[0])
}

func mustLoad(t *testing.T, namesAndContents ...string) *Model {
	t.Helper()
	m, err := load(namesAndContents...)
	require.NoError(t, err)
	return m
}

func assertBounds(t *testing.T, m *Model, low, high r3.Vector) {
	t.Helper()
	from, to := m.Bounds()
	assert.InDelta(t, 0, from.Distance(low)+to.Distance(high), 1e-6, "from %v to %v", from, to)
}

func areas(m *Model) map[color.RGBA]float64 {
	sums := map[color.RGBA]float64{}
	for _, t := range m.Triangles {
		a, b, c := m.Corners[t.Corners[0]], m.Corners[t.Corners[1]], m.Corners[t.Corners[2]]
		sums[t.Colour] += b.Sub(a).Cross(c.Sub(a)).Norm() / 2
	}
	return sums
}

const (
	wedge  = "v 0 0 0\nv 1 2 0\nv 0 0 3\nf 1 2 3\n"
	square = "v 0 0 0\nv 2 0 0\nv 2 2 0\nv 0 2 0\nvt 0 0\nvt 1 0\nvt 1 1\nvt 0 1\nusemtl my paint\nf 1/1 2/2 3/3 4/4\n"
)

func TestAnOBJStandsUprightAndFacesForward(t *testing.T) {
	m := mustLoad(t, "a.OBJ", wedge)
	assertBounds(t, m, r3.Vector{}, r3.Vector{X: 3, Y: 1, Z: 2})
	assertBounds(t, m.Posed(false, 90), r3.Vector{X: -1}, r3.Vector{Y: 3, Z: 2})
	assertBounds(t, m.Posed(true, 0), r3.Vector{X: -2}, r3.Vector{Y: 1, Z: 3})

	signed := mustLoad(t, "a.obj", "# FreeCAD v0.21\n"+wedge)
	assertBounds(t, signed, r3.Vector{X: -2}, r3.Vector{Y: 1, Z: 3})
	assert.Equal(t, m.Corners, signed.Posed(false, 0).Corners)
}

func TestAnOBJReadsAlikeHoweverItIsSaved(t *testing.T) {
	for _, text := range []string{
		"\ufeff" + strings.ReplaceAll(wedge, "\n", "\r\n"),
		"v\t0 0 0 # origin\n  v 1,0 2e0 \\\n 0\nv 0 0 3 1\nv 9 9 9\nl 1 4\nf -4//1 -3//1 -2//1",
	} {
		assert.Equal(t, mustLoad(t, "a.obj", wedge), mustLoad(t, "a.obj", text))
	}
}

func TestAConcaveFaceKeepsItsArea(t *testing.T) {
	m := mustLoad(t, "a.obj", "v 3 0 0\nv 3 1 0\nv 1 1 0\nv 1 3 0\nv 0 3 0\nv 0 0 0\nf 1 2 3 4 5 6")
	assert.Equal(t, map[color.RGBA]float64{{}: 5}, areas(m))
}

func TestOBJColours(t *testing.T) {
	m := mustLoad(t, "m/a.obj", square+"mtllib My Paints.mtl", "m/my paints.mtl", "newmtl my paint\nKd 0 0 1")
	assert.Equal(t, map[color.RGBA]float64{blue: 4}, areas(m))

	m = mustLoad(t, "a.obj", "v 0 0 0 255 0 0\nv 1 0 0 1 0 0\nv 0 2 0 1 0 0\nf 1 2 3")
	assert.Equal(t, map[color.RGBA]float64{red: 1}, areas(m))

	m = mustLoad(t, "a.obj", "mtllib a.mtl\n"+square, "a.mtl", "newmtl my paint\nKd 0 0 0\nmap_Kd -s 1 1 1 C:\\art\\my map.png",
		"my map.png", redOverBlue())
	assert.Equal(t, []string{"a.obj", "a.mtl", "my map.png"}, m.Files)
	assert.Equal(t, map[color.RGBA]float64{red: 2, blue: 2}, areas(m))
	for _, triangle := range m.Triangles {
		assert.True(t, triangle.Colour == blue || m.Corners[triangle.Corners[0]].Z >= 1, "red is on top")
	}
}

func TestAFaultInAnOBJNamesItsLine(t *testing.T) {
	for text, message := range map[string]string{
		"v 0 0":                `a.obj:1: "v" needs 3 numbers`,
		"\nv 0 NaN 0":          `a.obj:2: "NaN" is not a number`,
		wedge + "f 1 2 4":      `a.obj:5: the face uses the corner "4", and 3 come before it`,
		wedge + "f 0 1 2":      `the corner "0"`,
		wedge + "f 1 2":        "three corners",
		"v 0 0 0\np 1":         "has no faces",
		"v 1e99 0 0\n" + wedge: "no finite place",
	} {
		_, err := load("a.obj", text)
		assert.ErrorContains(t, err, message)
	}
	_, err := load("a.fbx", "")
	assert.ErrorContains(t, err, "not a glTF, GLB or OBJ file")
}

func TestReferencesStayInTheModelsFolder(t *testing.T) {
	dir := t.TempDir()
	outside := filepath.Join(dir, "paints.mtl")
	require.NoError(t, os.Mkdir(filepath.Join(dir, "model"), 0o700))
	require.NoError(t, os.WriteFile(outside, []byte("newmtl my paint\nKd 0 0 1"), 0o600))
	references := map[string]string{"../paints.mtl": "outside", `x\..\..\paints.mtl`: "outside", outside: "outside", "none.mtl": "is missing"}
	if os.Symlink(outside, filepath.Join(dir, "model", "link.mtl")) == nil && os.Symlink(dir, filepath.Join(dir, "model", "up")) == nil {
		references["link.mtl"], references["up/paints.mtl"] = "is a link", "is a link"
	}
	for reference, warning := range references {
		require.NoError(t, os.WriteFile(filepath.Join(dir, "model", "a.obj"), []byte("mtllib "+reference+"\n"+square), 0o600))
		m, err := Load(os.DirFS(dir), "model/a.obj")
		require.NoError(t, err)
		assert.Equal(t, map[color.RGBA]float64{{}: 4}, areas(m), reference)
		assert.Equal(t, []string{"a.obj"}, m.Files)
		assert.Contains(t, strings.Join(m.Warnings, ""), warning)
	}
}
