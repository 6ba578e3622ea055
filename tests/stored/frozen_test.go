package stored

import (
	"crypto/sha256"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"understudy/internal/live/bus"
	"understudy/internal/project"
	"understudy/internal/project/editing"
	"understudy/internal/project/exporting"
	"understudy/internal/project/store"
	"understudy/playback"
)

const (
	frozen       = "../../testdata/frozen/1/"
	frozenSecond = "../../testdata/frozen/2/" // only what has had a second format
)

func frozenProject(t *testing.T) *project.Project {
	t.Helper()
	p, err := project.OpenFS(os.DirFS(frozen+"project"), "keep")
	require.NoError(t, err)
	return p
}

// thawed is a folder with a copy of the frozen project.
func thawed(t *testing.T) string {
	dir := t.TempDir()
	require.NoError(t, os.CopyFS(dir, os.DirFS(frozen+"project")))
	return dir
}

func filesIn(t *testing.T, dir string) folder {
	files := folder{}
	require.NoError(t, fs.WalkDir(os.DirFS(dir), ".", func(name string, entry fs.DirEntry, err error) error {
		if err == nil && !entry.IsDir() {
			files[name] = string(read(t, dir+"/"+name))
		}
		return err
	}))
	return files
}

func play(t *testing.T, p *project.Project, name string, each func(*playback.World)) *playback.World {
	s, err := p.Scene(name)
	require.NoError(t, err)
	world, err := p.World(s, nil, 0)
	require.NoError(t, err)
	for each(world); !world.Done(); each(world) {
		require.NoError(t, world.Step())
	}
	return world
}

func TestTheFrozenFilesHaveNotChanged(t *testing.T) {
	for dir, want := range map[string]string{frozen: "31993c4be2e707a5", frozenSecond: "d7e0be333705760c"} {
		sum := sha256.Sum256(fmt.Append(nil, filesIn(t, dir)))
		assert.Equal(t, want, fmt.Sprintf("%x", sum[:8]), "restore %s: users have files like these", dir)
	}
}

func TestTheFrozenProjectOpensWhole(t *testing.T) {
	p := frozenProject(t)
	requirements, err := p.Requirements()
	require.NoError(t, err)
	takes, err := p.Takes.Of("guard", nil)
	require.NoError(t, err)
	hall, err := p.Scene("hall")
	require.NoError(t, err)
	performances, err := p.Takes.Performances(hall)
	require.NoError(t, err)
	assertAsRecorded(t, "project", describe(map[string]any{"project": p, "exports": p.Exports(), "requirements": requirements,
		"takes": takes, "performances": performances, "procedure": hall.Procedure.Procedure()}))

	guard := p.Combs["guard"]
	assert.Equal(t, string(read(t, frozen+"project/behaviours/guard.comb")), string(guard.Format()))
	assert.False(t, guard.Edited(guard.Tooth("thief: chase")), "a learned tooth keeps its seal")
}

// A script compiles to code, so only playing shows what was read.
func TestTheFrozenScenesPlayAsTheyDid(t *testing.T) {
	var told strings.Builder
	for _, s := range frozenProject(t).Scenes {
		fmt.Fprintln(&told, s.Name)
		doing := map[string]string{}
		world := play(t, frozenProject(t), s.Name, func(w *playback.World) {
			for _, body := range w.Frame().Bodies {
				if now := fmt.Sprintf("state %q, action %q", body.State, body.Action); doing[body.ID] != now {
					doing[body.ID] = now
					fmt.Fprintf(&told, "  %v s: %s has %s\n", w.Frame().Time, body.ID, now)
				}
			}
		})
		told.WriteString(describe(map[string]any{"remarks": world.Remarks(), "passages": world.Passages(), "variables": world.Frame().Vars}))
	}
	assertAsRecorded(t, "played", told.String())
}

func TestTheFrozenJournalsBringBackAllUnsavedWork(t *testing.T) {
	dir := thawed(t)
	require.NoError(t, os.CopyFS(filepath.Join(dir, ".understudy"), os.DirFS(frozen+"journals")))
	const halfSaved = "scenes/streets.yml"
	require.NoError(t, os.WriteFile(filepath.Join(dir, halfSaved), []byte("half saved"), 0o600))
	_, err := project.Open(dir)
	require.ErrorContains(t, err, "trainer recover", "nothing shows that they are this user's")
	require.NoError(t, store.AdoptForeignWork(dir))
	p, err := project.Open(dir)
	require.NoError(t, err)
	assert.Equal(t, read(t, frozen+"project/"+halfSaved), read(t, dir+"/"+halfSaved))

	editor, err := editing.New(p)
	require.NoError(t, err)
	defer editor.Close()
	recovery, err := editor.Claim()
	require.NoError(t, err)
	assertAsRecorded(t, "recovered", describe(recovery))
	assert.Equal(t, "wave", editor.Project().Combs["thief"].Otherwise[0].Action)
	performances, err := editor.Project().Takes.Performances(editor.Project().Scenes[1])
	require.NoError(t, err)
	assert.Empty(t, performances)
}

func TestTheFrozenKeyIssuesTheFrozenCredentials(t *testing.T) {
	key, err := bus.LoadKey(frozen+"settings/world.key", false)
	require.NoError(t, err)
	issued := key.Issue(bus.AgentUser("blue"))
	assert.JSONEq(t, string(read(t, frozen+"settings/blue.json")), fmt.Sprintf(`{"user": %q, "password": %q}`, issued.User, issued.Password))
}

func TestTheFrozenConsentStillCoversItsFolder(t *testing.T) {
	if filepath.Separator != '/' {
		t.Skip("its folders are not those of Windows")
	}
	p, consents := frozenProject(t), exporting.Consents(frozen+"settings/export-folders")
	p.Folder.Dir = "/games/keep"
	assert.True(t, consents.Cover(p, p.Exports()[0]))
	assert.False(t, consents.Cover(p, project.Export{Folder: "../other"}))
}
