package mesh

import (
	"slices"

	"github.com/golang/geo/r2"
)

// The ways in which a primitive's corners make triangles. Lower ones are points and lines.
const (
	triangleList = 4
	triangleFan  = 6
)

type primitive struct {
	Attributes              map[string]int
	Indices, Material, Mode *int
}

// attribute is empty if the primitive does not have it.
func (g *gltfReader) attribute(p *primitive, name string, leastWidth int) (table, error) {
	if index, has := p.Attributes[name]; has {
		return g.table(index, leastWidth)
	}
	return table{}, nil
}

func (g *gltfReader) readPrimitive(p *primitive, place placer) error {
	mode := triangleList
	if p.Mode != nil {
		mode = *p.Mode
	}
	if _, has := p.Attributes["POSITION"]; !has || mode < triangleList {
		return nil
	}
	m, mapping, err := g.material(p.Material)
	if err != nil {
		return err
	}
	vertices, err := g.vertices(p, place, &m, mapping)
	if err != nil {
		return err
	}
	order, err := g.order(p, len(vertices))
	if err != nil {
		return err
	}
	for i := 2; i < len(order); i++ {
		if mode == triangleFan {
			g.add(&m, [3]vertex{vertices[order[0]], vertices[order[i-1]], vertices[order[i]]}, g.depth)
		} else if mode != triangleList || i%3 == 2 {
			g.add(&m, [3]vertex{vertices[order[i-2]], vertices[order[i-1]], vertices[order[i]]}, g.depth)
		}
		if len(g.Triangles) > mostTriangles {
			return g.tooLarge()
		}
	}
	return nil
}

func (g *gltfReader) vertices(p *primitive, place placer, m *material, mapping *textureUse) ([]vertex, error) {
	positions, err := g.attribute(p, "POSITION", 3)
	if err != nil {
		return nil, err
	}
	if len(g.Corners)+positions.rows() > mostCorners {
		return nil, g.tooMany(mostCorners, "corners")
	}
	colours, err := g.attribute(p, "COLOR_0", 3)
	if err != nil {
		return nil, err
	}
	var uvs table
	if m.texture != nil {
		if uvs, err = g.attribute(p, mapping.attribute(), 2); err != nil {
			return nil, err
		}
	}
	vertices := make([]vertex, positions.rows())
	g.Corners = slices.Grow(g.Corners, len(vertices))
	for i := range vertices {
		v := vertex{corner: len(g.Corners), tint: white}
		if i < colours.rows() {
			colours.into(v.tint[:], i)
			v.tint = fromLinear(v.tint)
		}
		if i < uvs.rows() {
			v.uv = mapping.move(r2.Point{X: float64(uvs.row(i)[0]), Y: float64(uvs.row(i)[1])})
		}
		vertices[i], g.Corners = v, append(g.Corners, place(i, vector(positions.into(make([]float64, 3), i))))
	}
	return vertices, nil
}

// order lists a primitive's vertices as its triangles use them.
func (g *gltfReader) order(p *primitive, vertices int) ([]int32, error) {
	if p.Indices == nil {
		order := make([]int32, vertices)
		for i := range order {
			order[i] = int32(i)
		}
		return order, nil
	}
	indices, err := g.table(*p.Indices, 1)
	if err != nil {
		return nil, err
	}
	order := make([]int32, indices.rows())
	for i := range order {
		index := indices.row(i)[0]
		if !(index >= 0 && index < float32(vertices)) {
			return nil, g.damaged("a triangle uses corner %v of %d", index, vertices)
		}
		order[i] = int32(index)
	}
	return order, nil
}
