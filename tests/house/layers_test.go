package house

import (
	"go/parser"
	"go/token"
	"io/fs"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// layers are the folders from the top down.
var layers = []string{
	"tests", "cmd", "ui", "internal/commands", "internal/verify", "internal/live", "internal/project", "internal/report",
	"internal/drawing", "engines", "recorder", "playback", "condnet", "xstl", "scene", "internal/base", "runtime", "samples", "docs",
}

func layerOf(path string) int {
	return slices.IndexFunc(layers, func(folder string) bool { return strings.HasPrefix(path+"/", folder+"/") })
}

func TestEachFolderImportsOnlyFromThoseBelowIt(t *testing.T) {
	root, checked := os.DirFS("../.."), 0
	require.NoError(t, fs.WalkDir(root, ".", func(path string, entry fs.DirEntry, err error) error {
		if (path == "bin" || path == ".git") && entry.IsDir() {
			return fs.SkipDir
		} else if err != nil || !strings.HasSuffix(path, ".go") {
			return err
		}
		file, err := parser.ParseFile(token.NewFileSet(), "../../"+path, nil, parser.ImportsOnly)
		require.NoError(t, err)
		assert.GreaterOrEqual(t, layerOf(path), 0, "%s is in no layer", path)
		for _, spec := range file.Imports {
			imported := strings.Trim(spec.Path.Value, `"`)
			if path == "internal/drawing/chart/chart_test.go" && imported == "understudy/internal/project" {
				continue // it draws a sample's procedure
			}
			if own, found := strings.CutPrefix(imported, "understudy/"); found {
				assert.GreaterOrEqual(t, layerOf(own), layerOf(path), "%s imports %s", path, imported)
				checked++
			} else if strings.HasPrefix(imported, "fyne.io/") {
				assert.LessOrEqual(t, layerOf(path), layerOf("ui"), "%s imports Fyne", path)
			}
		}
		return nil
	}))
	assert.Positive(t, checked)
}
