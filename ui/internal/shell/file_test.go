package shell

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/test"
	"fyne.io/fyne/v2/widget"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"understudy/internal/base/disk"
	"understudy/internal/project"
	"understudy/internal/project/editing"
	"understudy/internal/project/schema"
	"understudy/internal/project/store"
	"understudy/ui/internal/pages/page"
	"understudy/ui/internal/pages/welcome"
	"understudy/ui/internal/session"
	"understudy/ui/internal/uitest"
)

type shellRig struct {
	*shell
	t *testing.T
}

func openShell(t *testing.T, dir string) shellRig {
	return startShell(t, welcome.Home{Projects: t.TempDir(), RecentFile: disk.Setting(t.TempDir() + "/recent")}, dir)
}

func startShell(t *testing.T, home welcome.Home, dir string) shellRig {
	r := shellRig{&shell{app: uitest.App(t), home: home, opener: func(dir string) (*session.Session, error) {
		p, err := project.Open(dir)
		if err != nil {
			return nil, err
		}
		return session.New(p, time.Now)
	}}, t}
	var work *session.Session
	if dir != "" {
		var err error
		work, err = r.opener(dir)
		require.NoError(t, err)
	}
	r.start(work)
	r.frame()
	t.Cleanup(r.vacate)
	return r
}

func bareFolder(t *testing.T) string {
	p, err := project.CreateBare(t.TempDir())
	require.NoError(t, err)
	return p.Folder.Dir
}

func (r shellRig) text() string { return uitest.Text(r.window.Canvas()) }

func (r shellRig) tap(text string) {
	uitest.Tap(r.t, r.window.Canvas(), text)
	r.frame()
}

func (r shellRig) choose(label string) {
	for _, menu := range r.window.MainMenu().Items {
		for _, item := range menu.Items {
			if item.Label == label {
				item.Action()
				r.frame()
				return
			}
		}
	}
	r.t.Fatalf("no menu has %q", label)
}

func (r shellRig) await(done func() bool) {
	for deadline := time.Now().Add(time.Minute); !done(); time.Sleep(10 * time.Millisecond) {
		require.True(r.t, time.Now().Before(deadline), r.text())
		r.frame()
	}
}

func (r shellRig) name(name string) {
	require.NoError(r.t,
		r.studio.session.Document.Edit("Name the project", func(d *editing.Draft) error {
			return d.EditSettings(func(p *schema.Project) { p.Name = name })
		}))
	r.frame()
}

func nameOutside(t *testing.T, dir, name string) {
	file := filepath.Join(dir, store.ProjectFile)
	data, err := os.ReadFile(file)
	require.NoError(t, err)
	text, _, _ := strings.Cut(string(data), "name:")
	require.NoError(t, os.WriteFile(file, []byte(text+"name: "+name+"\n"), 0o600))
}

func TestANewProjectIsMadeClosedAndFoundAgain(t *testing.T) {
	r := openShell(t, "")
	r.tap("New empty project…")
	name := r.window.Canvas().Focused()
	test.Type(name, "Maze?")
	r.tap("Create")
	require.Contains(t, r.text(), "Windows allows no")
	name.TypedKey(&fyne.KeyEvent{Name: fyne.KeyBackspace})
	r.tap("Create")
	assert.Equal(t, page.Build, r.studio.frame.Current())
	assert.Empty(t, r.studio.session.Document.Project().Combs)

	for _, c := range []struct{ answer, title string }{{"Don’t save", "Maze"}, {"Save", "Other"}} {
		r.name("Other")
		r.choose("Close project")
		r.tap("Cancel")
		assert.Equal(t, "Other (not saved) – Understudy", r.window.Title())
		r.choose("Close project")
		r.tap(c.answer)
		r.tap("Maze")
		assert.Equal(t, c.title+" – Understudy", r.window.Title())
	}
}

func TestUndoNamesItsActionAndYieldsToAnEntry(t *testing.T) {
	r := openShell(t, bareFolder(t))
	r.name("Other")
	r.choose("Undo name the project")
	assert.NotContains(t, r.window.Title(), "Other")
	r.choose("Redo name the project")

	entry := widget.NewEntry()
	r.window.SetContent(entry)
	r.window.Canvas().Focus(entry)
	test.Type(entry, "typed")
	r.studio.undoItem.Action()
	assert.Empty(t, entry.Text)
	assert.Equal(t, "Other", r.studio.session.Document.Project().Name)
}

func TestOutsideChangesAreLoadedOrAskedAbout(t *testing.T) {
	dir := bareFolder(t)
	r := openShell(t, dir)
	nameOutside(t, dir, "Theirs")
	r.await(func() bool { return r.window.Title() == "Theirs – Understudy" })

	r.name("Mine")
	nameOutside(t, dir, "Theirs again")
	r.await(func() bool { return r.dialogs.Asking() })
	r.tap("Load from disk")
	assert.Equal(t, "Theirs again", r.studio.session.Document.Project().Name)
	r.choose("Undo load from disk")

	nameOutside(t, dir, "[broken")
	r.await(func() bool { return r.dialogs.Asking() })
	r.tap("Wait")
	r.choose("Save")
	r.tap("Keep my version")
	p, err := project.Open(dir)
	require.NoError(t, err)
	assert.Equal(t, "Mine", p.Name)
}

func TestASecondWindowIsRefusedUntilTheFirstHasGone(t *testing.T) {
	dir := bareFolder(t)
	first := openShell(t, dir)
	first.name("Unsaved")
	second := openShell(t, dir)
	assert.Contains(t, second.text(), "open in another Understudy window")
	second.tap("OK")
	first.vacate()
	second.open(dir, nil)
	assert.Contains(t, second.text(), "Your unsaved edits to project.yaml are back")
	assert.Equal(t, "Unsaved", second.studio.session.Document.Project().Name)
}

func TestTheFirstLessonAlwaysStartsWithAnUntaughtCar(t *testing.T) {
	r := openShell(t, "")
	for _, folder := range []string{"First lesson", "First lesson 2"} {
		r.tap("Start the first lesson")
		work := r.studio.session
		assert.Equal(t, filepath.Join(r.home.Projects, folder), work.Document.Project().Folder.Dir)
		assert.Empty(t, work.Document.Project().Combs)
		assert.Contains(t, r.text(), "by playing its part")
		require.NoError(t, work.Document.Edit("Teach", func(d *editing.Draft) error {
			return d.PutFile("behaviours/car.comb", []byte("comb 1\nagent car\notherwise go\n"))
		}))
		r.choose("Save")
		r.choose("Close project")
	}
	r.tap("Driving school")
	assert.NotEmpty(t, r.studio.session.Document.Project().Combs)
}
