package editing

import (
	"os"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"golang.org/x/text/unicode/norm"

	"understudy/condnet"
	"understudy/internal/base/disk"
	"understudy/internal/project"
	"understudy/internal/project/exporting"
	"understudy/internal/project/store"
)

// cave writes a project, with the accents of its files' names in one form and those of their texts in another.
func cave(t *testing.T, names, texts norm.Form) string {
	dir := filepath.Join(t.TempDir(), names.String("Höhle"))
	files := map[string][]byte{}
	for name, text := range map[string]string{
		"project.yaml": "format: 1\nfirst_scene: Straße-ü\nkinds:\n  Bär:\n    model: models/Bär.obj\n" +
			"    actions: {zögern: {key: W, speed: 1}}\n",
		"scenes/Straße-ü.yaml": "format: 1 # größer\ntrainee: me\nscript: Übung\n" +
			"cast:\n  - {id: me, kind: \"Ba\\u0308r\", at: [0, 0]}\n",
		"scripts/Übung.script":     "script 1\nscenario main\n  waitfor a Bär is near\nend\n",
		"models/Bär.obj":           "v 0 0 0\nv 1 2 0\nv 0 0 3\nf 1 2 3\n",
		"behaviours/Bär.comb":      "agent Bär\ninclude \"für/müde.comb\"\notherwise zögern\n",
		"behaviours/für/müde.comb": "tooth müde\n  when a Bär is near\n  do \"zo\\u0308gern\"\notherwise halt\n",
	} {
		files[names.String(name)] = []byte(texts.String(text))
	}
	require.NoError(t, disk.Folder(dir).WriteFiles(files))
	return dir
}

func TestAccentsMayBeInEitherFormInNamesAndTexts(t *testing.T) {
	for _, names := range []norm.Form{norm.NFC, norm.NFD} {
		for _, texts := range []norm.Form{norm.NFC, norm.NFD} {
			dir, file := cave(t, names, texts), names.String("scenes/Straße-ü.yaml")
			e, before := editorOn(t, dir), onDisk(t, dir, file)
			p := e.Project()
			require.Equal(t, []string{"Straße-ü"}, p.SceneNames())
			assert.Equal(t, "Übung", p.Scenes[0].ScriptName())
			require.Contains(t, p.Combs, "Bär")
			assert.Equal(t, "müde", p.Combs["Bär"].Teeth[0].Name)
			_, err := condnet.ParseFile(filepath.Join(dir, names.String("behaviours/Bär.comb")))
			require.NoError(t, err)

			setAbout(t, e, "Straße-ü", "x")
			require.NoError(t, e.Save())
			assert.Equal(t, before+"about: x\n", onDisk(t, dir, file))
			scenes, _ := os.ReadDir(filepath.Join(dir, store.ScenesFolder))
			assert.Len(t, scenes, 1)
		}
	}
}

func TestAnExportGoesToItsFolderThoughTheDiskSpellsThatApart(t *testing.T) {
	dir := cave(t, norm.NFD, norm.NFD)
	p, err := project.Open(dir)
	require.NoError(t, err)
	assert.Equal(t, filepath.Join(dir, "new"), exporting.FolderOf(p, project.Export{Folder: "new"}))
	assert.DirExists(t, exporting.FolderOf(p, project.Export{Folder: "../Höhle/behaviours/für"}))
}

func TestALaterFormatIsKnownWhateverItsEncoding(t *testing.T) {
	require.ErrorContains(t, store.CheckNotNewer("a.comb", []byte("# caf\xe9\ncomb 2\n")), "format 2")
}
