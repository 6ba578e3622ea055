package stored

import (
	"os"
	"path/filepath"
	"regexp"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"understudy/internal/project"
	"understudy/internal/project/editing"
	"understudy/internal/project/rename"
	"understudy/internal/project/schema"
	"understudy/xstl"
)

var versionLine = regexp.MustCompile(`(?m)^(format:|comb|script|# understudy tracks:) 1$`)

// later gives a file of the frozen project the next version, and a line that no parser of today's can read.
func later(t *testing.T, file string) []byte {
	return append(versionLine.ReplaceAll(read(t, frozen+"project/"+file), []byte("$1 2")), "}{ \"\n"...)
}

func put(t *testing.T, dir, file string, data []byte) {
	require.NoError(t, os.MkdirAll(filepath.Dir(filepath.Join(dir, file)), 0o700))
	require.NoError(t, os.WriteFile(filepath.Join(dir, file), data, 0o600))
}

func edit(t *testing.T, dir string) *editing.Editor {
	p, err := project.Open(dir)
	require.NoError(t, err)
	editor, err := editing.New(p)
	require.NoError(t, err)
	t.Cleanup(editor.Close)
	return editor
}

func TestAProjectThatNeedsALaterFileSaysSoAndIsLeftAlone(t *testing.T) {
	for _, file := range []string{"project.yaml", "scenes/yard.yaml", "behaviours/guard.comb", "behaviours/crew.comb",
		"scripts/visit.script", "procedures/opening.yaml"} {
		dir := thawed(t)
		editor := edit(t, dir)
		put(t, dir, file, later(t, file))
		before := filesIn(t, dir)
		_, err := project.Open(dir)
		assertRefused(t, err, "newer Understudy")
		assert.ErrorContains(t, err, filepath.FromSlash(file))

		// It has come, by git say, while the window was open.
		outside, err := editor.LookOutside()
		require.NoError(t, err)
		assertRefused(t, outside.Fault, "newer Understudy")
		assert.Equal(t, before, filesIn(t, dir))
		require.NoError(t, editor.Apply("Edit", func(d *editing.Draft) error {
			return d.PutFile(file, append(read(t, frozen+"project/"+file), "# edited\n"...))
		}))
		require.NoError(t, editor.KeepEdits(outside))
		assertRefused(t, editor.Save(), "newer Understudy")
		assert.Equal(t, before[file], filesIn(t, dir)[file])
	}
}

func TestALaterFileThatOpeningDoesNotReadIsNeverRewritten(t *testing.T) {
	for file, from := range map[string]string{requirementsFile: requirementsFile, "procedures/spare.yaml": "procedures/opening.yaml",
		"scripts/spare.script": "scripts/visit.script", "behaviours/spare.comb": "behaviours/thief.comb"} {
		dir := thawed(t)
		put(t, dir, file, later(t, from))
		editor := edit(t, dir)
		assertRefused(t, editor.Apply("Replace", func(d *editing.Draft) error { return d.PutFile(file, read(t, frozen+"project/"+from)) }),
			"newer Understudy")
		assertRefused(t, editor.Apply("Remove", func(d *editing.Draft) error { return d.RemoveFile(file) }), "newer Understudy")
		if plan, err := rename.Prepare(editor.Project(),
			project.Rename{Sort: xstl.KindName, From: "thief", To: "burglar"}); filepath.Ext(file) == ".yaml" {
			assertRefused(t, err, "newer Understudy")
			if file == requirementsFile {
				assertRefused(t, editor.Apply("Edit", func(d *editing.Draft) error { return d.RemoveRequirement("x") }), "newer Understudy")
			}
		} else {
			require.NoError(t, err)
			assert.Contains(t, plan.Notes[len(plan.Notes)-1], "has format 2")
			require.NoError(t, editor.Apply("Rename", plan.Apply))
		}
		require.NoError(t, editor.Save())
		assert.Equal(t, later(t, from), read(t, dir+"/"+file))
	}
}

func TestLaterRequirementsAndTakesSaySoWhenTheyAreNeeded(t *testing.T) {
	const take = "takes/yard-0123456789.csv"
	dir := thawed(t)
	put(t, dir, requirementsFile, later(t, requirementsFile))
	put(t, dir, take, later(t, take))
	p := edit(t, dir).Project()
	_, err := p.Requirements()
	assertRefused(t, err, "newer Understudy")
	_, err = p.Takes.Of("guard", nil)
	assertRefused(t, err, "newer Understudy")
}

func TestTheJournalsOfALaterReleaseAreLeftAlone(t *testing.T) {
	dir := thawed(t)
	for _, file := range []string{"take.journal", "typed.json", "unsaved/index.json"} {
		put(t, dir, ".understudy/"+file, []byte("of another format"))
	}
	put(t, dir, ".understudy/format", []byte("2\n"))
	before, editor := filesIn(t, dir), edit(t, dir)
	recovery, err := editor.Claim()
	require.NoError(t, err)
	assertRefused(t, recovery.Trouble, "newer Understudy")
	require.NoError(t, editor.Apply("Name", func(d *editing.Draft) error {
		return d.EditSettings(func(p *schema.Project) { p.Name = "Other" })
	}))
	require.NoError(t, editor.Protect())
	require.NoError(t, editor.ProtectTyped(nil))
	editor.Journal().Clear()
	assertRefused(t, editor.Save(), "newer Understudy")
	assert.Equal(t, before, filesIn(t, dir))
}
