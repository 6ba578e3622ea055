package mesh

import (
	"bytes"
	"encoding/base64"
	"encoding/binary"
	"encoding/json"
	"errors"
	"fmt"
	"net/url"
	"strings"

	"understudy/internal/base/disk"
)

// A gltfFile is the part of glTF 2.0 that gives shape and colour. JSON's keys match the fields but for case.
type gltfFile struct {
	Asset              struct{ Version string }
	ExtensionsRequired []string
	Scene              int
	Scenes             []struct{ Nodes []int }
	Nodes              []gltfNode
	Meshes             []struct{ Primitives []primitive }
	Skins              []gltfSkin
	Accessors          []accessor
	BufferViews        []struct{ Buffer, ByteOffset, ByteLength, ByteStride int }
	Buffers            []struct{ URI string }
	Materials          []gltfMaterial
	Textures           []gltfTexture
	Samplers           []struct{ WrapS, WrapT int }
	Images             []struct {
		URI        string
		BufferView *int
	}
}

type gltfReader struct {
	*builder
	gltfFile
	chunk    []byte // a GLB's own buffer
	buffers  map[int][]byte
	buffered int               // bytes in them
	placed   map[int]placement // the scene's nodes
	numbers  int               // read from accessors so far
	depth    int               // to which triangles are split
}

// unsupported are the extensions without which the shape cannot be read.
var unsupported = map[string]string{
	"KHR_draco_mesh_compression": "Draco",
	"EXT_meshopt_compression":    "meshopt",
	"KHR_meshopt_compression":    "meshopt",
}

func (b *builder) readGLTF(data []byte) error {
	g := &gltfReader{builder: b, buffers: map[int][]byte{}, placed: map[int]placement{}}
	data, err := g.unpack(data)
	if err != nil {
		return err
	}
	if err := g.parse(data); err != nil {
		return err
	}
	for _, extension := range g.ExtensionsRequired {
		if name := unsupported[extension]; name != "" {
			return b.fault(fmt.Sprintf("the model is compressed with %s (%s), which is not supported", name, extension),
				"Export it again with compression turned off.")
		}
	}
	return g.readScene()
}

func (g *gltfReader) otherVersion(version any) error {
	return g.fault(fmt.Sprintf("the model is glTF %.20v, which is not supported", version), "Export it as glTF 2.0.")
}

// unpack takes the text out of a GLB, and leaves any other file as it is.
func (g *gltfReader) unpack(data []byte) (text []byte, err error) {
	const header, chunkHeader = 12, 8
	if !bytes.HasPrefix(data, []byte("glTF")) || len(data) < header {
		return data, nil
	}
	if version := binary.LittleEndian.Uint32(data[4:]); version != 2 {
		return nil, g.otherVersion(fmt.Sprint(version))
	}
	for rest := data[header:]; len(rest) >= chunkHeader && g.chunk == nil; {
		length, kind := binary.LittleEndian.Uint32(rest), string(rest[4:chunkHeader])
		rest = rest[chunkHeader:]
		if uint64(length) > uint64(len(rest)) {
			return nil, g.damaged("the file is cut short")
		}
		switch kind {
		case "JSON":
			text = bytes.TrimRight(rest[:length], "\x00")
		case "BIN\x00":
			g.chunk = rest[:length]
		}
		rest = rest[length:]
	}
	return text, nil
}

func (g *gltfReader) parse(data []byte) error {
	if bytes.HasPrefix(data, []byte("version https://git-lfs")) {
		return g.fault("this file only stands in for one that Git LFS keeps", `Run "git lfs pull" in its folder.`)
	}
	text, err := disk.DecodeLoosely(g.name, data)
	if err != nil {
		return g.damaged("it does not begin as glTF or GLB does")
	}
	if strings.Count(text, ",") > mostJSONValues {
		return g.tooMany(mostJSONValues, "values in its JSON")
	}
	err = json.Unmarshal([]byte(text), &g.gltfFile)
	if version := g.Asset.Version; version != "" && !strings.HasPrefix(version, "2") {
		return g.otherVersion(version)
	}
	lineAt := func(offset int64) int { return 1 + strings.Count(text[:min(int(offset), len(text))], "\n") }
	if syntax, is := errors.AsType[*json.SyntaxError](err); is {
		fault := g.damaged("%v", syntax)
		fault.Line = lineAt(syntax.Offset)
		return fault
	}
	if mistyped, is := errors.AsType[*json.UnmarshalTypeError](err); is {
		fault := g.damaged("%q cannot be a JSON %.40s", mistyped.Field, mistyped.Value)
		fault.Line = lineAt(mistyped.Offset)
		return fault
	}
	return err
}

// item looks up one of the file's numbered things.
func item[T any](g *gltfReader, list []T, index int, what string) (*T, error) {
	if index < 0 || index >= len(list) {
		return nil, g.damaged("it has no %s %d", what, index)
	}
	return &list[index], nil
}

// fetch reads what a URI holds or names. The error completes a sentence that begins with the name.
func (g *gltfReader) fetch(uri string) ([]byte, error) {
	if strings.HasPrefix(uri, "data:") {
		_, encoded, _ := strings.Cut(uri, ",")
		data, err := base64.RawStdEncoding.DecodeString(strings.TrimRight(encoded, "="))
		if err != nil {
			return nil, errors.New("is damaged")
		}
		return data, nil
	}
	if plain, err := url.PathUnescape(uri); err == nil {
		uri = plain
	}
	return g.refer(uri)
}

func (g *gltfReader) buffer(index int) ([]byte, error) {
	if data, known := g.buffers[index]; known {
		return data, nil
	}
	buffer, err := item(g, g.Buffers, index, "buffer")
	if err != nil || buffer.URI == "" {
		return g.chunk, err
	}
	if g.buffers[index], err = g.fetch(buffer.URI); err != nil {
		return nil, g.fault(fmt.Sprintf("the model's shape is in %.80q, which %v", buffer.URI, err),
			"Put that file beside the model, or export the model as one .glb file.")
	}
	g.buffered += len(g.buffers[index])
	if g.buffered > largestFile {
		return nil, g.tooMany(largestFile>>20, "MB of buffers")
	} else if len(g.buffers) > mostBuffers {
		return nil, g.tooMany(mostBuffers, "buffers")
	}
	return g.buffers[index], nil
}

func (g *gltfReader) view(index int) (data []byte, stride int, err error) {
	view, err := item(g, g.BufferViews, index, "buffer view")
	if err != nil {
		return nil, 0, err
	}
	if data, err = g.buffer(view.Buffer); err != nil {
		return nil, 0, err
	}
	if min(view.ByteOffset, view.ByteLength, view.ByteStride) < 0 || view.ByteLength > len(data)-view.ByteOffset || view.ByteStride > 252 {
		return nil, 0, g.damaged("buffer view %d does not fit its buffer", index)
	}
	return data[view.ByteOffset:][:view.ByteLength], view.ByteStride, nil
}
