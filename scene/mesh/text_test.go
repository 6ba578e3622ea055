package mesh

import (
	"image/color"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestCommentsAndMaterialsMayBeInAnyEncoding(t *testing.T) {
	obj := "# \xec\xee\xe4\xe5\xeb\xfc\nmtllib a.mtl\n" + strings.Replace(square, "my paint", "\xea\xee\xf2", 1)
	m := mustLoad(t, "a.obj", obj, "a.mtl", "newmtl \xea\xee\xf2\nKd 0 0 1\nnewmtl \xef\xb8\xf1\nKd 1 0 0\n")
	assert.Equal(t, map[color.RGBA]float64{blue: 4}, areas(m))
	assert.Empty(t, m.Warnings)
}

func TestAFileIsReferredToWithItsAccentsInEitherForm(t *testing.T) {
	const paints = "newmtl my paint\nKd 0 0 1"
	for written, stored := range map[string]string{"Tür.mtl": "Tu\u0308r.mtl", "Tu\u0308r.mtl": "tür.mtl"} {
		assert.Equal(t, map[color.RGBA]float64{blue: 4}, areas(mustLoad(t, "a.obj", square+"mtllib "+written, stored, paints)))
	}
	m := mustLoad(t, "a.obj", square+"mtllib T\xfcr.mtl", "Tür.mtl", paints)
	require.Len(t, m.Warnings, 1)
	assert.Contains(t, m.Warnings[0], "saved again as UTF-8")
}
