package yamlfile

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
	put := func(value string, path ...any) string { return must(t)(set(sample, path, nodeOf(t, value))) }
	remove := func(path ...any) string { return must(t)(set(sample, path, nil)) }
	for _, c := range []struct{ got, old, fresh string }{
		{put(`"a: b"`, "about"), `Café "été"`, `"a: b"`},
		{put(FormatNumber(0.1+0.2), "cast", 0, "at", 1), "1]", "0.3]"},
		{put("["+FormatNumber(math.Copysign(0, -1))+", 2]", "cast", 0, "at"), "[0,  1]", "[0, 2]"},
		{put(`"#fff"`, "cast", 0, "colour"), "1]}", `1], colour: "#fff"}`},
		{put("true", "cast", 1, "still"), "wait: 4\n", "wait: 4\n    still: true\n"},
		{put("1", "none", "a", "b"), "none:", "none:\n  a: {b: 1}"},
		{put("{to: [1, 2], speed: 2}", "cast", 1, "pattern", 1), "wait: 4\n", "wait: 4\n      - {to: [1, 2], speed: 2}\n"},
		{put("[{wait: 1}]", "cast", 0, "pattern"), "{id: é, at: [0,  1]}", "id: é\n    at: [0, 1]\n    pattern:\n      - {wait: 1}"},
		{put(`"null"`, "tail", 0), "[]", `["null"]`},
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

func nodeOf(t *testing.T, text string) *yaml.Node {
	n, _, err := parse(text)
	require.NoError(t, err)
	return n
}

func must(t *testing.T) func(string, error) string {
	return func(text string, err error) string {
		require.NoError(t, err)
		return text
	}
}

func TestAnAliasKeepsItsValue(t *testing.T) {
	text := must(t)(set("a: &size [1, 2] # kept\nb: *size\n", []any{"a", 0}, bare("5")))
	assert.Equal(t, "a: [5, 2] # kept\nb: [1, 2] # kept\n", text)
}

func TestAPathThatLeadsNowhereIsRefused(t *testing.T) {
	for _, path := range [][]any{{"cast", 7, "id"}, {"about", "x"}, {"cast", "id"}, {1.5}} {
		_, err := set(sample, path, bare("1"))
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
	nested := nodeOf(t, `{a: {b: "c, d"}}`)
	files := samples.Files("guard")
	for _, file := range []string{"project.yaml", "scenes/noise.yaml"} {
		data, err := fs.ReadFile(files, file)
		require.NoError(t, err)
		written, _, err := parse(string(data))
		require.NoError(t, err)
		for _, at := range paths(written, nil) {
			for _, fresh := range []*yaml.Node{word("new"), nested, nil} {
				wanted, err := with(written, at, fresh)
				require.NoError(t, err)
				text, ok := newSource(string(data)).splice(written, wanted, at)
				require.True(t, ok, "%s %v", file, at)
				reread, _, err := parse(text)
				require.NoError(t, err, text)
				require.True(t, same(reread, wanted), "%v\n%s", at, text)
			}
		}
	}
}
