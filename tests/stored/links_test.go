//go:build unix

package stored

import (
	"fmt"
	"go/ast"
	"go/parser"
	"go/token"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"
	"syscall"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"understudy/condnet"
	"understudy/internal/project"
	"understudy/internal/project/editing"
	"understudy/internal/project/journal"
	"understudy/internal/project/rename"
	"understudy/internal/project/schema"
	"understudy/internal/project/store"
	"understudy/scene/tracks"
	"understudy/xstl"
)

// workOn does all that a designer and a server do with a project's files, and goes on past each refusal.
// It returns all that it was given to read, and the project's files as they were with every journal written.
func workOn(t *testing.T, dir string) (given string, names []string) {
	var seen strings.Builder
	note := func(value any, err error) {
		if err != nil {
			seen.WriteString(err.Error())
		} else {
			fmt.Fprintf(&seen, "%+v", value)
		}
	}
	note(condnet.ParseFile(dir + "/behaviours/guard.comb"))
	note(tracks.Load(dir + "/takes/yard-0123456789.csv"))
	note(project.LoadProcedure(dir + "/procedures/opening.yaml"))
	p, err := project.Open(dir)
	note(nil, err)
	if err != nil {
		return seen.String(), nil
	}
	note(p.Requirements())
	note(p.Takes.Of("guard", nil))
	note(p.Takes.Performances(p.Scenes[1]))
	served, _ := p.Playable()
	for _, file := range served {
		seen.Write(file.Data)
	}
	takes, err := frozenProject(t).Takes.Of("guard", nil)
	require.NoError(t, err)
	_, _, _ = p.Takes.Add(takes[0])
	if editor, err := editing.New(p); err == nil {
		note(editor.Claim())
		_ = editor.Journal().Write(takes[0], journal.Annex{})
		_ = editor.ProtectTyped(map[string]string{"behaviours/lamp.comb": "tooth"})
		_ = editor.Apply("Teach", func(d *editing.Draft) error {
			return d.PutFile("behaviours/thief.comb", []byte("agent thief\notherwise wave\n"))
		})
		_ = editor.Protect()
		_ = editor.Save()
		_ = editor.Apply("Name", func(d *editing.Draft) error {
			return d.EditSettings(func(p *schema.Project) { p.Name = "Other" })
		})
		_ = editor.Protect()
		names = namesIn(t, dir)
		editor.Close()
	}
	_, _ = rename.Save(p, project.Rename{Sort: xstl.KindName, From: "thief", To: "burglar"})
	return seen.String(), names
}

func namesIn(t *testing.T, dir string) (names []string) {
	require.NoError(t, fs.WalkDir(os.DirFS(dir), ".", func(name string, _ fs.DirEntry, err error) error {
		names = append(names, name)
		return err
	}))
	return names[1:]
}

// thaw puts the frozen project in dir afresh. The folder stays the same, and so does that of its journals.
func thaw(t *testing.T, dir string) {
	require.NoError(t, os.RemoveAll(dir))
	require.NoError(t, os.CopyFS(dir, os.DirFS(frozen+"project")))
}

func linkInPlaceOf(t *testing.T, file, target string) {
	require.NoError(t, os.MkdirAll(filepath.Dir(file), 0o700))
	require.NoError(t, os.RemoveAll(file))
	require.NoError(t, os.Symlink(target, file))
}

func TestNoLinkInAProjectLeadsToWhatIsNotItsOwn(t *testing.T) {
	const secret = "SECRET"
	dir := filepath.Join(t.TempDir(), "p")
	thaw(t, dir)
	_, names := workOn(t, dir)
	require.Subset(t, names, []string{"behaviours/thief.comb.bak", ".understudy/window.lock", "models/wedge.obj"})
	journal := names[slices.IndexFunc(names, func(name string) bool { return strings.HasSuffix(name, ".journal") })]
	names = append(names, filepath.Dir(journal)+"/saving.json", "behaviours/burglar.comb")

	for _, name := range names {
		homes := []string{dir + "/../outside"}
		if path.Ext(name) == ".comb" {
			homes = append(homes, dir+"/.git") // within the project's folder, and yet not the project's
		}
		for _, home := range homes {
			thaw(t, dir)
			require.NoError(t, os.RemoveAll(home))
			require.NoError(t, os.CopyFS(home, os.DirFS(frozen+"project")))
			target := filepath.Join(home, name)
			if filepath.Ext(name) == "" || name == ".understudy" {
				require.NoError(t, os.MkdirAll(target, 0o700))
			} else {
				put(t, home, name, nil)
			}
			for file := range filesIn(t, home) {
				put(t, home, file, []byte(secret+" of another\n"))
			}
			before := filesIn(t, home)
			linkInPlaceOf(t, filepath.Join(dir, name), target)

			given, _ := workOn(t, dir)
			assert.NotContains(t, given, secret, "through %s", name)
			assert.Equal(t, before, filesIn(t, home), "through %s", name)
		}
		thaw(t, dir)
		linkInPlaceOf(t, filepath.Join(dir, name), dir+"/../new")
		workOn(t, dir)
		assert.Equal(t, []string{"outside", "p"}, entriesOf(t, dir+"/.."), "through %s", name)
	}
}

func entriesOf(t *testing.T, dir string) (names []string) {
	entries, err := os.ReadDir(dir)
	require.NoError(t, err)
	for _, entry := range entries {
		names = append(names, entry.Name())
	}
	return names
}

func TestALinkToALikeFileOfTheProjectIsFollowed(t *testing.T) {
	dir := thawed(t)
	require.NoError(t, os.Rename(dir+"/scripts", dir+"/cues"))
	require.NoError(t, os.Symlink(dir+"/cues", dir+"/scripts"))
	require.NoError(t, os.Rename(dir+"/behaviours/thief.comb", dir+"/models/old.comb"))
	require.NoError(t, os.Symlink("../models/old.comb", dir+"/behaviours/thief.comb"))

	workOn(t, dir)
	assert.Equal(t, "agent thief\notherwise wave\n", string(read(t, dir+"/models/old.comb")))
}

func TestAPipeInAProjectIsRefusedAndNotWaitedFor(t *testing.T) {
	dir := thawed(t)
	require.NoError(t, syscall.Mkfifo(dir+"/scenes/pipe.yaml", 0o600))
	_, err := project.Open(dir)
	assert.ErrorContains(t, err, "pipe.yaml: this is a pipe or a device")
}

func TestAProjectsCombIncludesNothingFromOutsideWhenItIsLoadedAlone(t *testing.T) {
	dir := filepath.Join(t.TempDir(), "p")
	thaw(t, dir)
	put(t, dir, "../other.comb", []byte("otherwise halt\n"))
	put(t, dir, "behaviours/a.comb", []byte("include \"../../other.comb\"\notherwise halt\n"))
	_, err := condnet.ParseFile(dir + "/behaviours/a.comb")
	assert.ErrorContains(t, err, "lies outside")
}

func TestJournalsAreNotReplayedInACopyOrForAnotherUser(t *testing.T) {
	crashed := thawed(t)
	editor := edit(t, crashed)
	_, err := editor.Claim()
	require.NoError(t, err)
	require.NoError(t, editor.Apply("Name", func(d *editing.Draft) error {
		return d.EditSettings(func(p *schema.Project) { p.Name = "Unsaved" })
	}))
	require.NoError(t, editor.Protect())
	editor.Close()
	recovered := func(dir string) bool {
		editor := edit(t, dir)
		defer editor.Close()
		_, err := editor.Claim()
		require.NoError(t, err)
		assert.Equal(t, editor.Project().Name != "Unsaved", editor.Project().Folder.HasForeignWork())
		return editor.Project().Name == "Unsaved"
	}
	assert.True(t, recovered(crashed))

	clone := t.TempDir()
	require.NoError(t, os.CopyFS(clone, os.DirFS(crashed)))
	assert.False(t, recovered(clone))
	require.NoError(t, store.AdoptForeignWork(clone))
	assert.True(t, recovered(clone))

	t.Setenv("HOME", t.TempDir())
	t.Setenv("XDG_CONFIG_HOME", "")
	settings, err := os.UserConfigDir()
	require.NoError(t, err)
	put(t, settings, "understudy/journal-key", []byte("another user's"))
	assert.False(t, recovered(crashed))
}

// A new way to a file would escape the tests above, so only these may have one.
func TestFilesAreOpenedOnlyByPackageDisk(t *testing.T) {
	allowed := []string{
		"internal/base/disk/", "internal/project/output/output.go", "ui/internal/uitest/",
		"internal/live/bus/hub.go", // a temporary folder
		"engines/internal/replay/", // printed into exports
	}
	opening := []string{"Open", "OpenFile", "OpenRoot", "ReadFile", "WriteFile", "Create", "CreateTemp", "DirFS", "CopyFS",
		"Rename", "Remove", "RemoveAll", "Truncate", "Chmod", "Symlink", "Link"}
	require.NoError(t, fs.WalkDir(os.DirFS("../.."), ".", func(name string, _ fs.DirEntry, err error) error {
		isAllowed := slices.ContainsFunc(allowed, func(prefix string) bool { return strings.HasPrefix(name, prefix) })
		if name == "bin" || path.Base(name) == "testdata" {
			return fs.SkipDir
		} else if err != nil || isAllowed || filepath.Ext(name) != ".go" || strings.HasSuffix(name, "_test.go") {
			return err
		}
		file, err := parser.ParseFile(token.NewFileSet(), "../../"+name, nil, parser.SkipObjectResolution)
		require.NoError(t, err)
		for node := range ast.Preorder(file) {
			if call, is := node.(*ast.SelectorExpr); is && slices.Contains(opening, call.Sel.Name) {
				if from, is := call.X.(*ast.Ident); is && from.Name == "os" {
					t.Errorf("%s calls os.%s", name, call.Sel.Name)
				}
			}
		}
		return nil
	}))
}
