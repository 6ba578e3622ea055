package filename

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestANameMustSuitEverySystem(t *testing.T) {
	for why, names := range map[string][]string{
		"for a device":     {"con", "NUL.x", "Com1", "lpt².tar.gz", "aux .obj", "CONIN$"},
		"a dot or a space": {"car.", "car "},
		"Windows allows":   {"a<b", "a>b", "a:b", `a"b`, "a|b", "a?", "a*", `a\b`, "a\tb", "a\x00"},
		"too long":         {strings.Repeat("a", 201), strings.Repeat("猫", 70)},
		"in Unicode":       {"caf\xe9"},
		"its capitals":     {"Car", "КОШКА"},
		"its accents":      {"Ba\u0308r"},
	} {
		for _, name := range names {
			assert.ErrorContains(t, CheckBeside(name, []string{"car", "кошка", "B\u00e4r"}), why, name)
		}
	}
	for _, name := range []string{"car", "Bar", "console", "con-1", "com10", "a.con", "big car", "猫"} {
		assert.NoError(t, CheckBeside(name, []string{"car", "B\u00e4r"}))
	}
}

func TestOnlyTheNewPartsOfAPathAreChecked(t *testing.T) {
	old := filepath.Join(t.TempDir(), strings.Repeat("a", 210))
	require.NoError(t, os.Mkdir(old, 0o700))
	assert.NoError(t, CheckPath(filepath.Join(old, "games", "town")))
	assert.NoError(t, CheckPath("../.."))
	assert.ErrorContains(t, CheckPath(filepath.Join(old, "aux", "town")), "device")
}
