package mesh

import "github.com/golang/geo/r3"

type gltfSkin struct {
	Joints              []int
	InverseBindMatrices *int
}

// A placer says where a numbered corner of a primitive goes.
type placer func(index int, corner r3.Vector) r3.Vector

// skin hangs a primitive on its joints as they rest. A character's size and up are often in its skeleton alone.
func (g *gltfReader) skin(index int, p *primitive) (placer, error) {
	poses, err := g.jointPoses(index)
	if err != nil {
		return nil, err
	}
	joints, err := g.attribute(p, "JOINTS_0", 4)
	if err != nil {
		return nil, err
	}
	weights, err := g.attribute(p, "WEIGHTS_0", 4)
	return func(i int, corner r3.Vector) r3.Vector {
		var sum r3.Vector
		total := 0.0
		for j := 0; j < 4 && i < min(joints.rows(), weights.rows()); j++ {
			if joint, weight := float64(joints.row(i)[j]), float64(weights.row(i)[j]); joint >= 0 && joint < float64(len(poses)) {
				sum, total = sum.Add(poses[int(joint)].point(corner).Mul(weight)), total+weight
			}
		}
		if total <= 0 {
			return corner
		}
		return sum.Mul(1 / total)
	}, err
}

func (g *gltfReader) jointPoses(index int) (poses []placement, err error) {
	skin, err := item(g, g.Skins, index, "skin")
	if err != nil {
		return nil, err
	}
	var binds table
	if skin.InverseBindMatrices != nil {
		if binds, err = g.table(*skin.InverseBindMatrices, 16); err != nil {
			return nil, err
		}
	}
	g.numbers += 16 * len(skin.Joints)
	if g.numbers > mostNumbers {
		return nil, g.tooLarge()
	}
	for i, joint := range skin.Joints {
		pose, found := g.placed[joint]
		if !found {
			pose = unmoved
		}
		if i < binds.rows() {
			pose = (&gltfNode{Matrix: (*[16]float64)(binds.into(make([]float64, 16), i))}).placement(&pose)
		}
		poses = append(poses, pose)
	}
	return poses, nil
}
