package mesh

import (
	"fmt"

	"understudy/internal/base/diag"
)

// Within these, a model or a picture is read in a gigabyte.
const (
	largestFile   = 128 << 20 // and all the buffers of a glTF together
	mostTriangles = 1_000_000
	mostCorners   = 3 * mostTriangles
	furthest      = 1e9 // from the origin
	mostReferred  = 256 // textures, and again material files

	longestStatement = 1 << 20 // of OBJ or MTL
	mostMaterials    = 100_000 // of OBJ
	mostJSONValues   = 2_000_000
	mostBuffers      = 1000
	deepestNode      = 1000

	longestSide = 8192
	// A progressive JPEG, or a PNG with 16 bits a channel, needs several times as much memory for each pixel.
	mostCostlyPixels = 5000 * 5000
)

const simplerRemedy = "Simplify it, as with Blender's Decimate, and export it again."

func (b *builder) tooMany(limit int, what string) *diag.Error {
	return b.fault(fmt.Sprintf("the model has more than %d %s, which is the limit", limit, what), simplerRemedy)
}

func (b *builder) tooLarge() *diag.Error { return b.tooMany(mostTriangles, "triangles") }
