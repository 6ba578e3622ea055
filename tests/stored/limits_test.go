package stored

import (
	"fmt"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"understudy/internal/base/diag"
)

// assertRefused demands a message with a file, a cause and a remedy, and of a length that a person would read.
func assertRefused(t *testing.T, err error, says string) {
	t.Helper()
	var fault *diag.Error
	require.ErrorAs(t, err, &fault)
	assert.Contains(t, fault.Error(), says)
	assert.NotEmpty(t, fault.File)
	assert.NotEmpty(t, fault.Remedy)
	assert.Less(t, len(fault.Error()), 1000)
}

func TestEachCountOpensAtItsLimitAndIsRefusedPastIt(t *testing.T) {
	for _, d := range dimensions {
		if d.most > 0 {
			t.Run(d.name, func(t *testing.T) {
				require.NoError(t, readAll(d.of(d.most).files()))
				assertRefused(t, readAll(d.of(d.most+1).files()), "more than")
			})
		}
	}
}

func TestWhatIsTooLargeTooDeepOrGrowsTooMuchIsRefused(t *testing.T) {
	var (
		comment  = "# " + strings.Repeat("x", 1<<20) + "\n"
		doubling = "define d0 = my fuel > 1\n" + times(40, "define d£ = d$ and d$\n")
		large    = strings.Repeat("(me lattice 9) |= eventually e1[1 m] at a car or ", 4) + "true"
		nested   = func(open, inner, closing string, depth int) string {
			return strings.Repeat(open, depth) + inner + strings.Repeat(closing, depth)
		}
		tiled = sceneHead + "tiles: {columns: 100, rows: 100, size: [9, 9]}\nroads: [{points: [" + times(300, "[$, 0], ") + "]}]\n"
	)
	for name, c := range map[string]struct {
		files folder
		says  string
	}{
		"project size":      {folder{projectFile: projectHead + comment}, "larger than 1 MB"},
		"scene size":        {firstScene(comment), "larger than 1 MB"},
		"requirements size": {requirements(comment), "larger than 1 MB"},
		"procedure size":    {procedure(comment), "larger than 1 MB"},
		"comb size":         {comb(comment), "larger than 1 MB"},
		"script size":       {script(comment[:300<<10] + "\n"), "larger than 256 kB"},
		"included size": {folder{combFile: "agent car\ninclude \"a\"\ninclude \"b\"\notherwise go",
			"behaviours/a": comment[:600<<10] + "\notherwise halt",
			"behaviours/b": comment[:600<<10] + "\notherwise halt"}, "larger than 1 MB"},

		"brackets":         {firstScene("about: " + nested("[", "", "]", 100)), "nested more than 64 deep"},
		"endless brackets": {firstScene("about: " + strings.Repeat("{a: [", 200_000)), "nested more than 64 deep"},
		"dashes":           {firstScene("about:\n" + strings.Repeat("- ", 400_000)), "nested more than 64 deep"},
		"aliases":          {firstScene("a0: &a0 [x, x]\n" + times(40, "a£: &a£ [*a$, *a$]\n")), "once its aliases are written out"},
		"aliases of text": {firstScene("about: &a " + comment[2:100_000] + "\nroads: [" + strings.Repeat("*a, ", 1000) + "]"),
			"once its aliases are written out"},
		"alias of itself": {firstScene("roads: &a [*a]"), "stands within what it names"},
		"tiles":           {firstScene("tiles: {columns: 9999, rows: 9999, size: [9, 9]}"), "the most is 50000"},
		"tiles in all":    {folder{"scenes/a.yaml": tiled, "scenes/b.yaml": tiled, "scenes/c.yaml": tiled}, "holds more than 1000000 values"},

		"line": {tooth(strings.Repeat("true and ", 20_000) + "true"), "longer than 100000 characters"},
		"formula length": {requirements("  - {name: r, always: " + strings.Repeat("true and ", 20_000) + "true}"),
			"longer than 100000 characters"},
		"formula depth": {tooth(nested("(", "true", ")", 40_000)), "nested more than 200 deep"},
		"phrases":       {comb(times(500, "define d$ = true\n")), "more than 500 phrases"},
		"doubling":      {comb(doubling + "tooth t\nwhen d40\ndo go\n"), "more than 20000 parts"},
		"large teeth":   {comb(doubling + times(900, "tooth t$\nwhen d11\ndo go\n")), "more than 500000 parts"},
		"large cues": {firstScene(times(900, "  - {kind: car, at: [0, 0], pattern: [{until: {when: '"+large+"'}}]}\n")),
			"more than 500000 parts"},
		"mode depth": {comb("tooth t\nwhen true\ndo " + strings.Repeat("repeat ", 10_000) + "go\n"), "nested more than 50 deep"},
		"net": {comb("phases first" + times(99, ", p$") + "\n" +
			times(900, "tooth t$\nwhen true\ndo go for 1 s\nenter p1\nafterwards p2\n")), "more than 100000 events"},

		"blocks":           {script(nested("repeat\n", "wait 1 s\n", "end\n", 10_000)), "nested more than 32 deep"},
		"script values":    {script("let x = " + nested("(", "1", ")", 900) + "\n"), "nested more than 50 deep"},
		"script condition": {script("waitfor " + nested("(", "a car is near", ")", 900) + "\n"), "nested more than 50 deep"},
		"large conditions": {folder{scriptFile: "script 1\n" + doubling + "scenario main\n" + times(9000, "waitfor d11\n") + "end\n"},
			"more than 500000 parts"},
		"subnets": {procedure(fmt.Sprintf("  s: {from: p0, to: p1}\nsubnets: %s", nested("{p0: {start: p0, end: p1, subnets: ", "{}", "}}", 20))),
			"nested more than 16 deep"},
	} {
		t.Run(name, func(t *testing.T) { assertRefused(t, readAll(c.files.files()), c.says) })
	}
}
