package rename

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"golang.org/x/text/unicode/norm"
)

func TestANameIsRenamedInEitherFormAndOtherLinesKeepTheirs(t *testing.T) {
	apart := norm.NFD.String
	dir := folder{
		"project.yaml":               apart("format: 1\nname: Café\nkinds:\n  Bär:\n    actions: {go: {key: W, speed: 1}}\n"),
		apart("scenes/Höhle.yaml"):   "format: 1\ntrainee: me\ncast:\n  - {id: me, kind: Bär, at: [0, 0]}\n",
		apart("behaviours/Bär.comb"): apart("agent Bär\n# müde\notherwise go\n"),
	}.save(t)
	got := apply(t, dir, "kind Bär Löwe")
	require.Len(t, got, 3)
	assert.Contains(t, got["project.yaml"], apart("name: Café")+"\nkinds:\n  Löwe:\n")
	assert.Contains(t, got[apart("scenes/Höhle.yaml")], "kind: Löwe")
	assert.Equal(t, "agent Löwe\n"+apart("# müde")+"\notherwise go\n", got["behaviours/Löwe.comb"])
}
