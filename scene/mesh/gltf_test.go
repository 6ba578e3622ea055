package mesh

import (
	"encoding/base64"
	"encoding/binary"
	"image/color"
	"math"
	"strings"
	"testing"

	"github.com/golang/geo/r3"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"understudy/internal/base/diag"
)

func packed(values ...any) string {
	var data []byte
	for _, value := range values {
		data, _ = binary.Append(data, binary.LittleEndian, value)
	}
	return string(data)
}

// A wall, 1 wide and 2 high: four corners, each with its place on a texture, six indices, one more corner, and a joint's weights.
var wallData = packed([]float32{0, 0, 0, 0, 1, 1, 0, 0, 1, 1, 0, 2, 0, 0, 0, 1, 2, 0, 1, 0}, []uint16{0, 1, 2, 2, 1, 3},
	[]float32{0, 0, 5}, []uint8{255, 0, 0, 0, 255, 0, 0, 0, 255, 0, 0, 0, 255, 0, 0, 0})

const wall = `{"asset": {"version": "2.0"},
"scenes": [{"nodes": [0]}], "nodes": [{"mesh": 0}],
"meshes": [{"primitives": [{"attributes": {"POSITION": 0, "TEXCOORD_0": 1}, "indices": 2, "material": 0}]}],
"materials": [{"pbrMetallicRoughness": {"baseColorFactor": [1, 0.2158605, 0, 1]}}],
"textures": [{"source": 0}], "images": [{"uri": "maps/my%20map.png"}], "skins": [{"joints": [1]}],
"accessors": [{"bufferView": 0, "componentType": 5126, "count": 4, "type": "VEC3"},
 {"bufferView": 0, "byteOffset": 12, "componentType": 5126, "count": 4, "type": "VEC2"},
 {"bufferView": 1, "componentType": 5123, "count": 6, "type": "SCALAR"},
 {"componentType": 5121, "count": 4, "type": "VEC4"},
 {"bufferView": 2, "byteOffset": 12, "componentType": 5121, "normalized": true, "count": 4, "type": "VEC4"}],
"bufferViews": [{"buffer": 0, "byteLength": 80, "byteStride": 20}, {"buffer": 0, "byteOffset": 80, "byteLength": 12},
 {"buffer": 0, "byteOffset": 92, "byteLength": 28}],
"buffers": [{"uri": "wall.bin"}]}`

const paint, textured = `"baseColorFactor": [1, 0.2158605, 0, 1]`, `"baseColorTexture": {"index": 0}`

func loadWall(oldAndNew ...string) (*Model, error) {
	return load("m/wall.gltf", strings.NewReplacer(oldAndNew...).Replace(wall), "m/wall.bin", wallData,
		"m/maps/my map.png", redOverBlue(), "outside.bin", wallData)
}

func glb(text string) string {
	text = strings.Replace(text, `"uri": "wall.bin"`, "", 1)
	return "glTF" + packed([]uint32{2, 0, uint32(len(text))}) + "JSON" + text + packed(uint32(len(wallData))) + "BIN\x00" + wallData
}

func TestTheThreeFormsOfGLTFReadAlike(t *testing.T) {
	m, err := loadWall()
	require.NoError(t, err)
	assertBounds(t, m, r3.Vector{}, r3.Vector{Y: 1, Z: 2})
	assert.Equal(t, map[color.RGBA]float64{{R: 255, G: 128, A: 255}: 2}, areas(m))
	assert.Equal(t, []string{"wall.gltf", "wall.bin"}, m.Files)

	embedded := strings.Replace(wall, "wall.bin",
		"data:application/octet-stream;base64,"+base64.StdEncoding.EncodeToString([]byte(wallData)), 1)
	for _, other := range []*Model{mustLoad(t, "wall.glb", glb(wall)), mustLoad(t, "wall.gltf", "\ufeff"+embedded)} {
		assert.Equal(t, m.Corners, other.Corners)
		assert.Equal(t, m.Triangles, other.Triangles)
	}
}

func TestGLTFShapes(t *testing.T) {
	for name, test := range map[string]struct {
		changes   []string
		low, high r3.Vector
	}{
		"scaled, turned, moved": {[]string{`{"mesh": 0}`,
			`{"children": [1], "translation": [0, 10, 0], "rotation": [0, 0.70710678, 0, 0.70710678]},
			{"mesh": 0, "scale": [3, 1, 1]}`}, r3.Vector{X: -3, Z: 10}, r3.Vector{Z: 12}},
		"matrix": {[]string{`"mesh": 0`, `"mesh": 0, "matrix": [1,0,0,0, 0,0,1,0, 0,-1,0,0, 5,0,0,1]`}, r3.Vector{Y: 5}, r3.Vector{X: 2, Y: 6}},
		"sparse": {[]string{`"VEC3"`,
			`"VEC3", "sparse": {"count": 1, "indices": {"bufferView": 1, "componentType": 5123}, "values": {"bufferView": 2}}`},
			r3.Vector{}, r3.Vector{X: 5, Y: 1, Z: 2}},
		"skinned": {[]string{`{"mesh": 0}`, `{"mesh": 0, "skin": 0, "scale": [9, 9, 9]}, {"scale": [2, 2, 2]}`, `"nodes": [0]`, `"nodes": [0, 1]`,
			`"TEXCOORD_0": 1`, `"JOINTS_0": 3, "WEIGHTS_0": 4`}, r3.Vector{}, r3.Vector{Y: 2, Z: 4}},
		"strip":    {[]string{`"indices": 2`, `"mode": 5`}, r3.Vector{}, r3.Vector{Y: 1, Z: 2}},
		"no scene": {[]string{`"scenes": [{"nodes": [0]}],`, ""}, r3.Vector{}, r3.Vector{Y: 1, Z: 2}},
	} {
		t.Run(name, func(t *testing.T) {
			m, err := loadWall(test.changes...)
			require.NoError(t, err)
			assert.Len(t, m.Triangles, 2)
			assertBounds(t, m, test.low, test.high)
		})
	}
}

func TestGLTFTextures(t *testing.T) {
	m, err := loadWall(paint, textured)
	require.NoError(t, err)
	assert.Equal(t, map[color.RGBA]float64{red: 1, blue: 1}, areas(m))
	assert.Contains(t, m.Files, "maps/my map.png")

	m, err = loadWall(paint,
		`"baseColorTexture": {"index": 0, "extensions": {"KHR_texture_transform": {"offset": [0, 0.5], "scale": [1, 0.5]}}}`)
	require.NoError(t, err)
	assert.Equal(t, map[color.RGBA]float64{blue: 2}, areas(m))

	m, err = loadWall(paint, textured, "my%20map", "lost")
	require.NoError(t, err)
	assert.Equal(t, map[color.RGBA]float64{{}: 2}, areas(m))
	assert.Equal(t, []string{`The texture "maps/lost.png" is missing, so its colours are left out.`}, m.Warnings)
}

func TestAFaultInAGLTFIsNamed(t *testing.T) {
	for message, change := range map[string][]string{
		"compressed with Draco":           {`{"asset"`, `{"extensionsRequired": ["KHR_draco_mesh_compression"], "asset"`},
		"is glTF 1.0":                     {"2.0", "1.0"},
		"wall.gltf:2: the model is damag": {`"scenes":`, `"scenes"`},
		"lies outside the model's folder": {"wall.bin", "%2e%2e/outside.bin"},
		`"lost.bin", which is missing`:    {"wall.bin", "lost.bin"},
		"lies within itself":              {`"mesh": 0`, `"children": [0]`},
		"has no mesh 7":                   {`"mesh": 0`, `"mesh": 7`},
		"does not fit buffer view 1":      {`"count": 6`, `"count": 7`},
		"does not fit its buffer":         {`"byteLength": 80`, `"byteLength": 800`},
		"uses corner 3 of 3":              {`4, "type": "VEC3"`, `3, "type": "VEC3"`},
		"than 1000000 triangles":          {`"count": 6`, `"count": 6000000000000`},
	} {
		_, err := loadWall(change...)
		assert.ErrorContains(t, err, message)
	}
	_, err := load("wall.glb", glb(wall)[:200])
	assert.ErrorContains(t, err, "cut short")
}

// FuzzLoad reads each input as both formats, and as the file that a model refers to.
func FuzzLoad(f *testing.F) {
	for _, seed := range []string{wall, glb(strings.Replace(wall, paint, textured, 1)),
		"mtllib a.obj\nnewmtl my paint\nKd 1 0 0\nmap_Kd -o 1 a.png\n" + square,
		strings.NewReplacer(`"mesh": 0`, `"mesh": 0, "skin": 0, "rotation": [0, 1, 0, 0]`, `"TEXCOORD_0": 1`,
			`"JOINTS_0": 3, "WEIGHTS_0": 4, "COLOR_0": 4`,
			`"VEC3"`, `"VEC3", "sparse": {"count": 1, "indices": {"bufferView": 1, "componentType": 5123}, "values": {"bufferView": 2}}`).Replace(
			wall)} {
		f.Add(seed)
	}
	picture := redOverBlue()
	f.Fuzz(func(t *testing.T, content string) {
		for _, name := range []string{"a.glb", "a.obj"} {
			m, err := load(name, content, "wall.bin", wallData, "a.png", picture, "maps/my map.png", picture)
			if err != nil {
				var fault *diag.Error
				require.ErrorAs(t, err, &fault)
				require.NotEmpty(t, fault.Remedy)
				continue
			}
			low, high := m.Bounds()
			require.Less(t, low.Distance(high), math.MaxFloat64)
			require.NotEmpty(t, areas(m))
		}
	})
}
