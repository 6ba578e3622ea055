package mesh

import (
	"github.com/golang/geo/r3"
)

type gltfNode struct {
	Children    []int
	Mesh, Skin  *int
	Matrix      *[16]float64
	Translation [3]float64
	Rotation    *[4]float64
	Scale       *[3]float64
}

// A placement is an affine map: where the three axes go, and then the origin.
type placement [4]r3.Vector

var unmoved = placement{{X: 1}, {Y: 1}, {Z: 1}}

func vector(n []float64) r3.Vector { return r3.Vector{X: n[0], Y: n[1], Z: n[2]} }

func (p *placement) direction(v r3.Vector) r3.Vector {
	return p[0].Mul(v.X).Add(p[1].Mul(v.Y)).Add(p[2].Mul(v.Z))
}

func (p *placement) point(v r3.Vector) r3.Vector { return p.direction(v).Add(p[3]) }

func (n *gltfNode) placement(parent *placement) placement {
	own := unmoved
	own[3] = vector(n.Translation[:])
	for i, axis := range own[:3] {
		if q := n.Rotation; q != nil {
			twice := vector(q[:]).Cross(axis).Mul(2)
			own[i] = axis.Add(twice.Mul(q[3])).Add(vector(q[:]).Cross(twice))
		}
		if n.Scale != nil {
			own[i] = own[i].Mul(n.Scale[i])
		}
	}
	if m := n.Matrix; m != nil {
		own = placement{vector(m[0:]), vector(m[4:]), vector(m[8:]), vector(m[12:])}
	}
	return placement{parent.direction(own[0]), parent.direction(own[1]), parent.direction(own[2]), parent.point(own[3])}
}

func (g *gltfReader) readScene() error {
	roots, err := g.roots()
	if err != nil {
		return err
	}
	g.depth = splitDepth(g.countTriangles())
	err = g.placeNodes(roots, unmoved, 1)
	for i := 0; i < len(g.Nodes) && err == nil; i++ {
		if placed, inScene := g.placed[i]; inScene && g.Nodes[i].Mesh != nil {
			err = g.readMesh(&g.Nodes[i], placed)
		}
	}
	return err
}

// roots lists the nodes of the file's scene. A file without one is a library, and all of it is shown.
func (g *gltfReader) roots() (roots []int, err error) {
	if len(g.Scenes) > 0 {
		chosen, err := item(g, g.Scenes, g.Scene, "scene")
		if err != nil {
			return nil, err
		}
		return chosen.Nodes, nil
	}
	if len(g.Nodes) == 0 {
		for i := range g.Meshes {
			g.Nodes = append(g.Nodes, gltfNode{Mesh: &i})
		}
	}
	isChild := map[int]bool{}
	for _, node := range g.Nodes {
		for _, child := range node.Children {
			isChild[child] = true
		}
	}
	for i := range g.Nodes {
		if !isChild[i] {
			roots = append(roots, i)
		}
	}
	return roots, nil
}

// countTriangles is an estimate, made before anything is checked.
func (g *gltfReader) countTriangles() (count int) {
	for _, mesh := range g.Meshes {
		for _, p := range mesh.Primitives {
			index := p.Attributes["POSITION"]
			if p.Indices != nil {
				index = *p.Indices
			}
			if index >= 0 && index < len(g.Accessors) {
				count += max(0, min(mostCorners, g.Accessors[index].Count)) / 3
			}
		}
	}
	return count
}

func (g *gltfReader) placeNodes(indices []int, parent placement, depth int) error {
	if depth > deepestNode && len(indices) > 0 {
		return g.tooMany(deepestNode, "levels of nodes")
	}
	for _, index := range indices {
		node, err := item(g, g.Nodes, index, "node")
		if err != nil {
			return err
		}
		if _, again := g.placed[index]; again {
			return g.damaged("node %d has two parents, or lies within itself", index)
		}
		g.placed[index] = node.placement(&parent)
		if err := g.placeNodes(node.Children, g.placed[index], depth+1); err != nil {
			return err
		}
	}
	return nil
}

func (g *gltfReader) readMesh(node *gltfNode, placed placement) error {
	mesh, err := item(g, g.Meshes, *node.Mesh, "mesh")
	if err != nil {
		return err
	}
	for i := range mesh.Primitives {
		g.numbers += primitiveCost
		if g.numbers > mostNumbers {
			return g.tooLarge()
		}
		place := func(_ int, corner r3.Vector) r3.Vector { return placed.point(corner) }
		if node.Skin != nil {
			if place, err = g.skin(*node.Skin, &mesh.Primitives[i]); err != nil {
				return err
			}
		}
		if err := g.readPrimitive(&mesh.Primitives[i], place); err != nil {
			return err
		}
	}
	return nil
}
