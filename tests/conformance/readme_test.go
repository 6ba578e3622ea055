package conformance

import (
	"os"
	"path/filepath"
	"regexp"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func readmeIn(t *testing.T, folder string) string {
	text, err := os.ReadFile(filepath.Join(folder, "README.md"))
	require.NoError(t, err)
	return string(text)
}

var fenced = regexp.MustCompile("(?ms)^```\\w+\n(.*?)^```$")

func TestTheFirstStepsOfEachReadmeRun(t *testing.T) {
	for _, way := range []struct{ target, program, file, command, tuning, code string }{
		{"c", "cc", "main.c", "cc main.c guard.c -lm && ./a.out", "near_metres", "guard.h"},
		{"js", "node", "main.mjs", "node main.mjs", "nearMetres", "guard.d.mts"},
		{"lua", "lua5.4", "first.lua", "lua5.4 first.lua", "near_metres", "guard.lua"},
		{"go", "go", "main.go", "go mod init mygame && GOWORK=off GOFLAGS= go run -trimpath .", "NearMetres", "guard/guard.go"},
	} {
		t.Run(way.target, func(t *testing.T) {
			t.Parallel()
			need(t, way.program)
			folder := exported(t, plainGuard(t), "guard", way.target)
			if way.target == "js" {
				folder = withThree(t, plainGuard(t), "guard")
			}
			readme := readmeIn(t, folder)
			snippets := fenced.FindAllStringSubmatch(readme, -1)
			require.NotEmpty(t, snippets)
			for _, snippet := range snippets {
				write(t, folder, way.file, []byte(snippet[1]))
				assert.Equal(t, "It does: patrol\n", run(t, folder, nil, "sh", "-c", way.command))
			}
			assert.Contains(t, readmeIn(t, exported(t, combIn(t, "testdata/drill.comb"), "drill", way.target)), "| Say what is hidden | ")
			assert.Contains(t, readme, "| `"+way.tuning+"` | near | 6 m |")
			code, err := os.ReadFile(filepath.Join(folder, way.code))
			require.NoError(t, err)
			assert.Contains(t, string(code), way.tuning)

			prose := fenced.ReplaceAllString(readmeIn(t, exported(t, awkwardTrial(t).comb, "x", way.target)), "")
			assert.Contains(t, prose, `\</summary\>\</script\>\&`)
			assert.NotRegexp(t, `[^\\]</|\]\(|\nEND_OF_REPLAY`, prose, "a name became markup, or there is a link")
		})
	}
}
