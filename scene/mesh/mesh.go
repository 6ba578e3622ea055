package mesh

import (
	"errors"
	"fmt"
	"image/color"
	"io/fs"
	"math"
	"path"
	"strings"

	"github.com/golang/geo/r3"

	"understudy/internal/base/diag"
)

// A Model is a set of coloured triangles in a body's axes: X forward, Y left and Z up.
type Model struct {
	Corners   []r3.Vector
	Triangles []Triangle // at least one
	ZUp       bool       // the file was taken to have Z up, and not Y
	Files     []string   // those that were read, from the model's folder, its own first
	Warnings  []string   // what was left out
}

// A Triangle has one colour, on both sides.
type Triangle struct {
	Corners [3]int
	Colour  color.RGBA // zero if the file gives none
}

// Extensions lists the endings of the files that Load reads.
func Extensions() []string { return []string{".glb", ".gltf", ".obj"} }

// Load reads a model, and the files that it refers to. An error is a [diag.Error].
func Load(files fs.FS, name string) (*Model, error) {
	b := &builder{files: files, name: name, pictures: map[string]*texture{}}
	read := map[string]func([]byte) error{".glb": b.readGLTF, ".gltf": b.readGLTF, ".obj": b.readOBJ}[strings.ToLower(path.Ext(name))]
	if read == nil {
		return nil, b.fault("this is not a glTF, GLB or OBJ file", "Export the model as .glb from the program that made it.")
	}
	data, err := readFile(files, name)
	if errors.Is(err, errTooLarge) {
		return nil, b.fault("the file "+err.Error(), simplerRemedy)
	} else if err != nil {
		return nil, diag.FileError(name, err)
	}
	if len(data) == 0 {
		return nil, b.damaged("the file is empty")
	}
	b.Files = []string{path.Base(name)}
	if err := read(data); err != nil {
		return nil, err
	}
	if len(b.Triangles) == 0 {
		return nil, b.fault("the model has no faces", "Export its surfaces. Points, lines and curves are not drawn.")
	}
	b.weld()
	for i, corner := range b.Corners {
		if !(math.Abs(corner.X)+math.Abs(corner.Y)+math.Abs(corner.Z) < furthest) {
			return nil, b.damaged("a corner lies at no finite place, or over %g from the origin", furthest)
		}
		b.Corners[i] = fromFile(corner, b.ZUp)
	}
	model := b.Model
	return &model, nil
}

// fromFile follows the two conventions: Y up with the front towards +Z, and Z up with the front towards -Y.
func fromFile(v r3.Vector, zUp bool) r3.Vector {
	if zUp {
		return r3.Vector{X: -v.Y, Y: v.X, Z: v.Z}
	}
	return r3.Vector{X: v.Z, Y: v.X, Z: v.Y}
}

// Bounds gives the opposite corners of the box around the model, in the file's units.
func (m *Model) Bounds() (low, high r3.Vector) {
	for i, c := range m.Corners {
		if i == 0 {
			low, high = c, c
		}
		low = r3.Vector{X: min(low.X, c.X), Y: min(low.Y, c.Y), Z: min(low.Z, c.Z)}
		high = r3.Vector{X: max(high.X, c.X), Y: max(high.Y, c.Y), Z: max(high.Z, c.Z)}
	}
	return low, high
}

// Posed returns the model as it stands if its file has Z up or Y up, turned counter-clockwise by some degrees.
func (m *Model) Posed(zUp bool, turn float64) *Model {
	posed := *m
	posed.ZUp, posed.Corners = zUp, make([]r3.Vector, len(m.Corners))
	sin, cos := math.Sincos(turn * math.Pi / 180)
	for i, c := range m.Corners {
		inFile := r3.Vector{X: c.Y, Y: c.Z, Z: c.X}
		if m.ZUp {
			inFile = r3.Vector{X: c.Y, Y: -c.X, Z: c.Z}
		}
		c = fromFile(inFile, zUp)
		posed.Corners[i] = r3.Vector{X: c.X*cos - c.Y*sin, Y: c.X*sin + c.Y*cos, Z: c.Z}
	}
	return &posed
}

// A builder gathers a model in the axes of its file.
type builder struct {
	Model
	files    fs.FS
	name     string
	pictures map[string]*texture // nil for one that could not be read
	splits   int                 // how many triangles were split to follow a texture
	texels   int                 // in all the pictures so far
}

func (b *builder) fault(cause, remedy string) *diag.Error {
	return &diag.Error{File: b.name, Cause: cause, Remedy: remedy}
}

func (b *builder) damaged(format string, values ...any) *diag.Error {
	return b.fault("the model is damaged: "+fmt.Sprintf(format, values...), "Export or download it again.")
}

// weld joins the corners that lie at one place, and drops those that no triangle uses.
func (b *builder) weld() {
	indices := map[r3.Vector]int32{}
	for i := range b.Triangles {
		for j, old := range b.Triangles[i].Corners {
			index, known := indices[b.Corners[old]]
			if !known {
				index = int32(len(indices))
				indices[b.Corners[old]] = index
			}
			b.Triangles[i].Corners[j] = int(index)
		}
	}
	b.Corners = make([]r3.Vector, len(indices))
	for corner, index := range indices {
		b.Corners[index] = corner
	}
}
