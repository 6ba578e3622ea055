//go:build cgo && linux

package ui

import (
	"fmt"
	"os"
	"os/exec"
	"strings"
	"testing"
	"time"

	"fyne.io/fyne/v2"
	"github.com/stretchr/testify/require"

	"understudy/internal/project"
	"understudy/ui/internal/session"
	"understudy/ui/internal/session/stage"
	"understudy/ui/internal/uitest"
	"understudy/ui/internal/xvfb"
)

// patience only ends a test that hangs. No result depends on the machine's speed.
const patience = time.Minute

func TestMain(m *testing.M) { xvfb.Main(m) }

func startDisplay(t *testing.T) {
	for _, tool := range []string{"Xvfb", "xdotool", "setxkbmap"} {
		if _, err := exec.LookPath(tool); err != nil {
			require.Empty(t, os.Getenv("CI"), "%s is not installed", tool)
			t.Skipf("%s is not installed", tool)
		}
	}
	xvfb.Start(t)
	t.Setenv("FYNE_SCALE", "1")
	t.Setenv("HOME", t.TempDir())
	t.Setenv("XDG_CONFIG_HOME", t.TempDir())
	t.Setenv("MESA_SHADER_CACHE_DISABLE", "true")
}

// A desktop is the real window, worked with mouse and keys. Its clock moves only when the test says.
type desktop struct {
	t      *testing.T
	work   *session.Session
	now    time.Time
	closed chan struct{}
	frames chan struct{} // each frame reads the clock
}

const ownProcess = "UNDERSTUDY_WINDOW_TEST"

// ranElsewhere runs the test in a process of its own, as Fyne can run only once in each. There it returns false.
func ranElsewhere(t *testing.T) bool {
	if os.Getenv(ownProcess) != "" {
		return false
	}
	child := exec.Command(os.Args[0], "-test.v", "-test.run=^"+t.Name()+"$", fmt.Sprint("-update=", *update))
	child.Env = append(os.Environ(), ownProcess+"=1")
	output, err := child.CombinedOutput()
	require.NoError(t, err, "%s", output)
	if strings.Contains(string(output), "--- SKIP") {
		t.Skipf("%s", output)
	}
	return true
}

// openDesktop opens the window on a project or, if that is nil, on the welcome page.
func openDesktop(t *testing.T, p *project.Project) *desktop {
	startDisplay(t)
	require.NoError(t, CheckDisplay())
	d := &desktop{t: t, closed: make(chan struct{}), frames: make(chan struct{}, 1)}
	start := func(p *project.Project) (work *session.Session, err error) {
		d.work, err = session.New(p, func() time.Time {
			select {
			case d.frames <- struct{}{}:
			default:
			}
			return d.now
		})
		return d.work, err
	}
	openSession = func(dir string) (*session.Session, error) {
		p, err := project.Open(dir)
		if err != nil {
			return nil, err
		}
		return start(p)
	}
	if p != nil {
		_, err := start(p)
		require.NoError(t, err)
	}
	xvfb.OnMain(func() {
		showWindow(d.work, "")
		close(d.closed)
	})
	d.xdotool("search", "--sync", "--onlyvisible", "--name", "Understudy", "windowfocus", "--sync")
	// Until it quits, Fyne makes its settings folder again whenever that is removed.
	t.Cleanup(func() { fyne.DoAndWait(fyne.CurrentApp().Quit) })
	return d
}

func (d *desktop) receive(signal <-chan struct{}, what string) {
	select {
	case <-signal:
	case <-time.After(patience):
		d.t.Fatalf("gave up waiting for %s", what)
	}
}

func (d *desktop) xdotool(args ...string) {
	output, err := exec.Command("timeout", append([]string{fmt.Sprint(patience.Seconds()), "xdotool"}, args...)...).CombinedOutput()
	require.NoError(d.t, err, "xdotool %v: %s", args, output)
}

func screen() fyne.Canvas { return fyne.CurrentApp().Driver().AllWindows()[0].Canvas() }

// await returns the first snapshot that satisfies a condition, which runs on the window's goroutine.
func (d *desktop) await(what string, holds func(session.Snapshot) bool) (snapshot session.Snapshot) {
	for deadline := time.Now().Add(patience); ; time.Sleep(time.Millisecond) {
		var held bool
		var shown string
		fyne.DoAndWait(func() {
			if d.work != nil {
				snapshot = d.work.Snapshot()
			}
			held, shown = holds(snapshot), uitest.Text(screen())
		})
		if held {
			return snapshot
		}
		require.True(d.t, time.Now().Before(deadline), "gave up waiting for %s; the window shows:\n%s", what, shown)
	}
}

func (d *desktop) awaitText(text string) session.Snapshot {
	return d.await(text, func(session.Snapshot) bool { return strings.Contains(uitest.Text(screen()), text) })
}

func (d *desktop) click(text string) {
	var x, y int
	d.await(text, func(session.Snapshot) bool {
		at, found := uitest.Find(screen(), text)
		x, y = screen().PixelCoordinateForPosition(at)
		return found
	})
	d.clickAt(x, y)
}

func (d *desktop) clickAt(x, y int) {
	d.xdotool("search", "--onlyvisible", "--name", "Understudy", "mousemove", "--window", "%1", fmt.Sprint(x), fmt.Sprint(y), "click", "1")
}

// typeText first waits out the double click that Fyne expects after a click in an entry.
// When that wait ends, Fyne forgets which button is down, and so would lose the next click.
func (d *desktop) typeText(text string) {
	time.Sleep(fyne.CurrentApp().Driver().DoubleTapDelay())
	d.xdotool("type", text)
}

// press holds a key down until the window has seen it.
func (d *desktop) press(key string) {
	d.move("keydown", key)
	d.move("keyup", key)
}

func (d *desktop) move(motion, key string) {
	d.xdotool(motion, strings.ToLower(key))
	d.await(motion+" "+key, func(now session.Snapshot) bool {
		held := false
		for _, k := range now.Controls.Keys {
			held = held || k.Name == key && k.Held
		}
		return held == (motion == "keydown")
	})
}

// pass moves the clock on by a stride, and waits for the window to catch up.
func (d *desktop) pass() session.Snapshot {
	var before stage.Timeline
	fyne.DoAndWait(func() { before, d.now = d.work.Snapshot().Timeline, d.now.Add(stride) })
	return d.await("the scene to move", func(now session.Snapshot) bool { return now.Timeline.Now > before.Now })
}
