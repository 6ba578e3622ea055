package manual

import (
	"path/filepath"
	"regexp"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"understudy/internal/base/disk"
)

func TestTheManualHasAllThatItsPagesLeadTo(t *testing.T) {
	folder := filepath.Join(t.TempDir(), "manual")
	first, err := Write(disk.Setting(folder))
	require.NoError(t, err)
	assert.Contains(t, string(disk.Setting(first).Read()), "<table>")
	pages, _ := filepath.Glob(filepath.Join(folder, "*.html"))
	require.Greater(t, len(pages), 20)
	local := regexp.MustCompile(`(?:href|src)="([^"#:]+)[#"]`)
	for _, page := range pages {
		for _, link := range local.FindAllSubmatch(disk.Setting(page).Read(), -1) {
			require.FileExists(t, filepath.Join(folder, string(link[1])), page)
		}
	}
}

func TestEachPageAboutTheStudioGivesItsKeys(t *testing.T) {
	tables := Keys()
	require.Len(t, tables, 3)
	for _, table := range tables {
		assert.Greater(t, len(table.Rows), 3, table.Title)
	}
	assert.Contains(t, tables[0].Rows, [2]string{"Ctrl+S, Ctrl+Z, Ctrl+Y", "Save, undo, redo"})
}
