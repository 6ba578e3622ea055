package yamledit

import (
	"io/fs"
	"math"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"go.yaml.in/yaml/v3"

	"understudy/samples"
)

const sample = `# About it
about: Café "été"   # kept
none:
cast:
  - {id: é, at: [0,  1]}   # first

  # The walker
  - id: walker
    pattern:
      - wait: 4
tail: []
`

func TestOnlyTheEditedPlaceChanges(t *testing.T) {
	set := func(value any, path ...any) string { return must(t)(Set(sample, value, path...)) }
	add := func(value any, path ...any) string { return must(t)(Append(sample, value, path...)) }
	remove := func(path ...any) string { return must(t)(Delete(sample, path...)) }
	for _, c := range []struct{ got, old, fresh string }{
		{set("a: b", "about"), `Café "été"`, `"a: b"`},
		{set(0.1+0.2, "cast", 0, "at", 1), "1]", "0.3]"},
		{set([]float64{math.Copysign(0, -1), 2}, "cast", 0, "at"), "[0,  1]", "[0, 2]"},
		{set("#fff", "cast", 0, "colour"), "1]}", `1], colour: "#fff"}`},
		{set(true, "cast", 1, "still"), "wait: 4\n", "wait: 4\n    still: true\n"},
		{set(1, "none", "a", "b"), "none:", "none:\n  a: {b: 1}"},
		{add(Fields{{"to", []int{1, 2}}, {"speed", 2}}, "cast", 1, "pattern"), "wait: 4\n", "wait: 4\n      - {to: [1, 2], speed: 2}\n"},
		{add(map[string]int{"wait": 1}, "cast", 0, "pattern"), "{id: é, at: [0,  1]}", "id: é\n    at: [0, 1]\n    pattern:\n      - {wait: 1}"},
		{add("null", "tail"), "[]", `["null"]`},
		{remove("cast", 0), "  - {id: é, at: [0,  1]}   # first\n", ""},
		{remove("cast", 0, "id"), "id: é, ", ""},
		{remove("cast", 0, "at"), ", at: [0,  1]", ""},
		{remove("cast", 1, "id"), "id: walker\n    ", ""},
		{remove("cast", 1, "pattern", 0), "pattern:\n      - wait: 4", "pattern: []"},
		{remove("absent", "deeper"), "", ""},
	} {
		assert.Equal(t, strings.Replace(sample, c.old, c.fresh, 1), c.got)
	}
}

func must(t *testing.T) func(string, error) string {
	return func(text string, err error) string {
		require.NoError(t, err)
		return text
	}
}

func TestAnAliasKeepsItsValue(t *testing.T) {
	text := must(t)(Set("a: &size [1, 2] # kept\nb: *size\n", 5, "a", 0))
	assert.Equal(t, "a: [5, 2] # kept\nb: [1, 2] # kept\n", text)
}

func TestAPathThatLeadsNowhereIsRefused(t *testing.T) {
	for _, path := range [][]any{{"cast", 7, "id"}, {"about", "x"}, {"cast", "id"}, {1.5}} {
		_, err := Set(sample, 1, path...)
		assert.Error(t, err, path)
	}
}

func paths(n *yaml.Node, above []any) (all [][]any) {
	for i, child := range n.Content {
		var step any = i
		if n.Kind == yaml.MappingNode {
			if i%2 == 0 {
				continue
			}
			step = n.Content[i-1].Value
		}
		here := append(slices.Clip(above), step)
		all = append(append(all, here), paths(child, here)...)
	}
	return all
}

func TestEveryValueOfASampleCanBeSpliced(t *testing.T) {
	nested, err := nodeOf(Fields{{"a", Fields{{"b", "c, d"}}}})
	require.NoError(t, err)
	files := samples.Files("guard")
	for _, file := range []string{"project.yaml", "scenes/noise.yaml"} {
		data, err := fs.ReadFile(files, file)
		require.NoError(t, err)
		written, _, err := Parse(string(data))
		require.NoError(t, err)
		for _, at := range paths(written, nil) {
			for _, fresh := range []*yaml.Node{word("new"), nested, nil} {
				wanted, err := with(written, at, fresh)
				require.NoError(t, err)
				text, ok := newSource(string(data)).splice(written, wanted, at)
				require.True(t, ok, "%s %v", file, at)
				reread, _, err := Parse(text)
				require.NoError(t, err, text)
				require.True(t, same(reread, wanted), "%v\n%s", at, text)
			}
		}
	}
}
