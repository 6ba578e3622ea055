package mesh

import (
	"slices"

	"github.com/golang/geo/r3"
)

// These keep the cutting of polygons, whose worst case is cubic, quick.
const (
	mostSides  = 1000
	mostEffort = 100_000_000 // corners held against ears, in a whole model
)

// A polygonCorner has the indices of a corner and of its place in a texture.
type polygonCorner struct{ corner, uv int32 }

// triangulate cuts ears off a flat polygon, which may be concave, or have a hole that a slit joins to its outside.
func triangulate(corners []r3.Vector, polygon []polygonCorner, effort *int) (triangles [][3]polygonCorner) {
	at := func(i int) r3.Vector { return corners[polygon[i%len(polygon)].corner] }
	var normal r3.Vector
	for i := 2; i < len(polygon); i++ {
		normal = normal.Add(at(i - 1).Sub(at(0)).Cross(at(i).Sub(at(0))))
	}
	turn := func(a, b, c r3.Vector) float64 { return b.Sub(a).Cross(c.Sub(a)).Dot(normal) }
	isEar := func(i int) bool {
		a, b, c := at(i), at(i+1), at(i+2)
		return turn(a, b, c) >= 0 && !slices.ContainsFunc(polygon, func(v polygonCorner) bool {
			p := corners[v.corner]
			return p != a && p != b && p != c && turn(a, b, p) >= 0 && turn(b, c, p) >= 0 && turn(c, a, p) >= 0
		})
	}
	for i, misses := 0, 0; len(polygon) > 3 && len(polygon) <= mostSides && *effort <= mostEffort &&
		misses < len(polygon); i = (i + 1) % len(polygon) {
		*effort += len(polygon)
		misses++
		if isEar(i) {
			tip := (i + 1) % len(polygon)
			triangles = append(triangles, [3]polygonCorner{polygon[i], polygon[tip], polygon[(i+2)%len(polygon)]})
			polygon, misses = slices.Delete(polygon, tip, tip+1), 0
		}
	}
	for i := 2; i < len(polygon); i++ { // the last triangle, or a fan over what has no ear
		triangles = append(triangles, [3]polygonCorner{polygon[0], polygon[i-1], polygon[i]})
	}
	return triangles
}
