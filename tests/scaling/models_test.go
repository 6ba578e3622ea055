package scaling

import (
	"encoding/binary"
	"fmt"
	"testing"
	"testing/fstest"

	"understudy/scene/mesh"
)

// ribbon gives the corners of a strip of so many triangles.
func ribbon(triangles int) (corners [][3]float32) {
	for i := range triangles + 2 {
		corners = append(corners, [3]float32{float32(i / 2), float32(i % 2), float32(i % 7)})
	}
	return corners
}

func BenchmarkModels(b *testing.B) {
	loading := func(name string, files fstest.MapFS) func() error {
		return func() error {
			_, err := mesh.Load(files, name)
			return err
		}
	}
	tenfold(b, "OBJ", 20_000, func(n int) func() error {
		var data []byte
		for i, corner := range ribbon(n) {
			data = fmt.Appendln(data, "v", corner[0], corner[1], corner[2])
			if i >= 2 {
				data = fmt.Appendln(data, "f", i-1, i, i+1)
			}
		}
		return loading("a.obj", fstest.MapFS{"a.obj": {Data: data}})
	})
	tenfold(b, "glTF", 20_000, func(n int) func() error {
		corners, _ := binary.Append(nil, binary.LittleEndian, ribbon(n))
		text := fmt.Appendf(nil,
			`{"asset": {"version": "2.0"}, "nodes": [{"mesh": 0}], "meshes": [{"primitives": [{"attributes": {"POSITION": 0}, "mode": 5}]}],
			"accessors": [{"bufferView": 0, "componentType": 5126, "count": %d, "type": "VEC3"}],
			"bufferViews": [{"buffer": 0, "byteLength": %d}], "buffers": [{"uri": "a.bin"}]}`, n+2, len(corners))
		return loading("a.gltf", fstest.MapFS{"a.gltf": {Data: text}, "a.bin": {Data: corners}})
	})
}
