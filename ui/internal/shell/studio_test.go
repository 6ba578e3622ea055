package shell

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"understudy/internal/project"
	"understudy/ui/internal/session"
	"understudy/ui/internal/session/teaching"
	"understudy/ui/internal/uitest"
)

type rig struct {
	*studio
	window fyne.Window
	t      *testing.T
	now    time.Time
	closed bool
}

func (r *rig) frame() {
	r.now = r.now.Add(time.Second)
	r.studio.frame.Tick(time.Now())
}

// unclaimed shows a session in a window that has no home.
func unclaimed(t *testing.T, work *session.Session) *studio {
	sh := &shell{app: uitest.App(t), theme: themeFile(filepath.Join(t.TempDir(), "new", "theme"))}
	sh.makeWindow()
	sh.moveIn(work)
	return sh.studio
}

// open gives the studio a clock that leaps at each frame.
func open(t *testing.T, p *project.Project) *rig {
	r := &rig{t: t}
	work, err := session.New(p, func() time.Time { return r.now })
	require.NoError(t, err)
	r.studio = unclaimed(t, work)
	r.window = r.shell.window
	r.window.SetOnClosed(func() { r.closed = true })
	return r
}

func (r *rig) text() string { return uitest.Text(r.window.Canvas()) }

func (r *rig) tap(text string) {
	uitest.Tap(r.t, r.window.Canvas(), text)
	r.frame()
}

func (r *rig) recordAWhile() {
	r.tap("Record")
	for range 20 { // through the countdown
		r.frame()
	}
}

func (r *rig) await(done func() bool) {
	for deadline := time.Now().Add(time.Minute); !done(); time.Sleep(time.Millisecond) {
		require.True(r.t, time.Now().Before(deadline), r.text())
		r.frame()
	}
}

func TestClosingAsksAboutAnUnkeptLesson(t *testing.T) {
	for answer, saved := range map[string]bool{"Keep": true, "Discard": false} {
		p := uitest.Untaught(t)
		r := open(t, p)
		r.recordAWhile()
		r.quit()
		r.tap("Cancel")
		require.False(t, r.closed)
		r.quit()
		r.tap(answer)
		r.await(func() bool { return r.closed })
		_, err := os.Stat(filepath.Join(p.Folder.Dir, "behaviours", "car.comb"))
		assert.Equal(t, saved, err == nil, answer)
	}
}

func TestAFailedSaveKeepsTheWindowOpenAndSaysWhy(t *testing.T) {
	p := uitest.Untaught(t)
	r := open(t, p)
	require.NoError(t, os.WriteFile(filepath.Join(p.Folder.Dir, "behaviours"), nil, 0o600))
	r.recordAWhile()
	r.quit()
	r.tap("Keep")
	r.await(func() bool { return strings.Contains(r.text(), "That did not work") })
	assert.Contains(t, r.text(), "car.comb")
	r.tap("OK")
	r.tap("Discard")
	assert.False(t, r.closed)
}

func TestRecordingAgainAsksFirst(t *testing.T) {
	r := open(t, uitest.Untaught(t))
	r.recordAWhile()
	r.tap("Stop")
	r.tap("Record")
	assert.Contains(t, r.text(), "before you record another")
	r.tap("Discard")
	assert.Contains(t, r.text(), "Recording")
	assert.Equal(t, r.studio.frame.Viewport.Keyboard(), r.window.Canvas().Focused())
}

func TestAPanicBecomesADialog(t *testing.T) {
	r := open(t, uitest.Untaught(t))
	r.run.Do(func() error { panic("out of range") })
	assert.Contains(t, r.text(), "out of range")
}

func TestItFitsASmallScreenAndChangesTheme(t *testing.T) {
	r := open(t, uitest.School(t))
	least := r.window.Content().MinSize()
	assert.LessOrEqual(t, least.Width, float32(1200))
	assert.LessOrEqual(t, least.Height, float32(600))
	reds := map[string]uint32{}
	view := r.window.MainMenu().Items[3].Items
	for _, item := range view[len(view)-3:] {
		item.Action()
		assert.Equal(t, item.Label, r.shell.theme.choice()+" theme", "it is remembered")
		reds[item.Label], _, _, _ = theme.Color(theme.ColorNameBackground).RGBA()
	}
	assert.Greater(t, reds["Light theme"], reds["Dark theme"])
}

func TestARetakeAsksBeforeItDropsEditedTeeth(t *testing.T) {
	r := open(t, uitest.Untaught(t))
	r.recordAWhile()
	r.tap("Stop")
	r.await(func() bool { return r.session.Snapshot().Comb.Verdict == teaching.Learned })
	require.NoError(t, r.session.CombEditor.WriteComb("car", "agent car\notherwise slow\n"))
	r.frame()
	r.tap("Retake")
	assert.Contains(t, r.text(), "your edits to its teeth")
	r.tap("Cancel")
	assert.Equal(t, "slow", r.session.Snapshot().Comb.Teeth[0].Then)
}
