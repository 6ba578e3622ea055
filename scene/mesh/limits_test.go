package mesh

import (
	"bytes"
	"fmt"
	"image"
	"image/jpeg"
	"math"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestAModelPastALimitIsRefused(t *testing.T) {
	var chain strings.Builder
	for i := range deepestNode {
		fmt.Fprintf(&chain, `{"children": [%d]}, `, i+1)
	}
	for want, file := range map[string][2]string{
		"a.obj:15: the model has more than 1000000 triangles": {"a.obj", wedge + strings.Repeat("f"+strings.Repeat(" 1 2 3", 33_000)+"\n", 11)},
		"a.obj:5: the model has more than 1 MB in one line":   {"a.obj", wedge + "f" + strings.Repeat(" 1", longestStatement)},
		"more than 2000000 values in its JSON":                {"a.gltf", `{"nodes": [` + strings.Repeat("{},", mostJSONValues+1) + "{}]}"},
		"more than 1000 levels of nodes":                      {"a.gltf", strings.Replace(wall, `{"mesh": 0}`, chain.String()+`{"mesh": 0}`, 1)},
	} {
		_, err := load(file[0], file[1])
		assert.ErrorContains(t, err, want)
	}

	dir := t.TempDir()
	require.NoError(t, os.WriteFile(filepath.Join(dir, "a.glb"), nil, 0o600))
	require.NoError(t, os.Truncate(filepath.Join(dir, "a.glb"), largestFile+1))
	_, err := Load(os.DirFS(dir), "a.glb")
	assert.ErrorContains(t, err, "a.glb: the file is larger than 128 MB")
}

func TestMaterialFilesPastTheLimitAreAWarning(t *testing.T) {
	text := wedge
	for i := range mostReferred + 1 {
		text += fmt.Sprintf("mtllib %d.mtl\n", i)
	}
	files := []string{"a.obj", text}
	for i := range mostReferred + 1 {
		files = append(files, fmt.Sprintf("%d.mtl", i), "newmtl a")
	}
	assert.Equal(t, []string{"The model names more than 256 material files, so the colours of the rest are left out."},
		mustLoad(t, files...).Warnings)
}

func TestAModelThatIsMissingNewerOrNotFiniteIsNamed(t *testing.T) {
	_, err := Load(os.DirFS(t.TempDir()), "lost.glb")
	assert.ErrorIs(t, err, os.ErrNotExist)
	assert.ErrorContains(t, err, "lost.glb: ")

	_, err = loadWall("2.0", "3.0")
	assert.ErrorContains(t, err, "is glTF 3.0")

	for _, number := range []float64{math.NaN(), math.Inf(1)} {
		_, err = load("wall.gltf", wall, "wall.bin", packed(float32(number))+wallData[4:])
		assert.ErrorContains(t, err, "a corner lies at no finite place")
	}
	_, err = loadWall(`"mesh": 0`, `"mesh": 0, "scale": [1e999, 1, 1]`)
	assert.ErrorContains(t, err, "wall.gltf:2: the model is damaged")
}

func TestAPictureThatNeedsTooMuchMemoryIsRefusedByItsHeader(t *testing.T) {
	var file bytes.Buffer
	require.NoError(t, jpeg.Encode(&file, image.NewGray(image.Rect(0, 0, 8, 8)), nil))
	assert.False(t, isProgressive(file.Bytes()))
	frame := bytes.Index(file.Bytes(), []byte{0xff, 0xc0})
	copy(file.Bytes()[frame:], []byte{0xff, 0xc2, 0, 11, 8, 0x20, 0, 0x20, 0}) // progressive, and 8192 pixels a side
	_, err := DecodePicture(file.Bytes())
	assert.ErrorContains(t, err, "more than 25 million pixels")
}
