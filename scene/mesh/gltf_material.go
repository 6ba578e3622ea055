package mesh

import (
	"cmp"
	"errors"
	"fmt"
	"math"
	"strings"

	"github.com/golang/geo/r2"
)

type gltfMaterial struct {
	PbrMetallicRoughness struct {
		BaseColorFactor  *tint
		BaseColorTexture *textureUse
	}
	AlphaMode   string
	AlphaCutoff *float64
	Extensions  struct {
		Older struct {
			DiffuseFactor  *tint
			DiffuseTexture *textureUse
		} `json:"KHR_materials_pbrSpecularGlossiness"`
	}
}

type gltfTexture struct {
	Sampler, Source *int
	Extensions      struct {
		WebP struct{ Source *int } `json:"EXT_texture_webp"`
	}
}

// A textureUse is a texture, and how it lies on a primitive.
type textureUse struct {
	Index, TexCoord int
	Extensions      struct {
		Transform struct {
			Offset   [2]float64
			Rotation float64
			Scale    *[2]float64
			TexCoord *int
		} `json:"KHR_texture_transform"`
	}
}

func (u *textureUse) attribute() string {
	return fmt.Sprint("TEXCOORD_", *cmp.Or(u.Extensions.Transform.TexCoord, &u.TexCoord))
}

func (u *textureUse) move(uv r2.Point) r2.Point {
	t := &u.Extensions.Transform
	if t.Scale != nil {
		uv = r2.Point{X: uv.X * t.Scale[0], Y: uv.Y * t.Scale[1]}
	}
	sin, cos := math.Sincos(t.Rotation)
	return r2.Point{X: t.Offset[0] + cos*uv.X + sin*uv.Y, Y: t.Offset[1] - sin*uv.X + cos*uv.Y}
}

func (g *gltfReader) material(index *int) (m material, use *textureUse, err error) {
	m.tint = white
	if index == nil {
		return m, nil, nil
	}
	given, err := item(g, g.Materials, *index, "material")
	if err != nil {
		return m, nil, err
	}
	base, older := given.PbrMetallicRoughness, given.Extensions.Older
	m.tint, m.coloured = fromLinear(*cmp.Or(base.BaseColorFactor, older.DiffuseFactor, &white)), true
	switch given.AlphaMode {
	case "MASK":
		m.cutoff = *cmp.Or(given.AlphaCutoff, new(0.5))
	case "BLEND":
		m.cutoff = 0.1 // glass is drawn solid, unless it is all but clear
	}
	use = cmp.Or(base.BaseColorTexture, older.DiffuseTexture)
	if use != nil {
		err = g.readTexture(use.Index, &m)
		m.coloured = m.tint != fromLinear(white)
	}
	return m, use, err
}

func (g *gltfReader) readTexture(index int, m *material) error {
	const clampToEdge = 33071
	given, err := item(g, g.Textures, index, "texture")
	if err != nil {
		return err
	}
	if given.Sampler != nil {
		sampler, err := item(g, g.Samplers, *given.Sampler, "sampler")
		if err != nil {
			return err
		}
		m.clamped = [2]bool{sampler.WrapS == clampToEdge, sampler.WrapT == clampToEdge}
	}
	source := cmp.Or(given.Source, given.Extensions.WebP.Source)
	if source == nil {
		g.warn("A texture is in a form that is not supported, such as KTX2, so its colours are left out.")
		return nil
	}
	picture, err := item(g, g.Images, *source, "image")
	if err != nil {
		return err
	}
	name := picture.URI
	if name == "" || strings.HasPrefix(name, "data:") {
		name = fmt.Sprint("image ", *source)
	}
	m.texture = g.texture(name, func() ([]byte, error) {
		if picture.BufferView == nil {
			return g.fetch(picture.URI)
		}
		data, _, err := g.view(*picture.BufferView)
		if err != nil {
			return nil, errors.New("is damaged")
		}
		return data, nil
	})
	return nil
}
