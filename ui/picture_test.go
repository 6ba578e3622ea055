//go:build cgo && linux

package ui

import (
	"errors"
	"flag"
	"os"
	"os/exec"
	"testing"
	"time"

	"fyne.io/fyne/v2"
	"github.com/stretchr/testify/require"

	"understudy/scene"
	"understudy/ui/internal/session"
	"understudy/ui/internal/uitest"
	"understudy/ui/internal/widgets/look"
)

var update = flag.Bool("update", false, "take the pictures of the studio that the docs show")

// picture keeps what the window shows as one of the docs' images.
func (d *desktop) picture(name string) {
	if !*update {
		return
	}
	fyne.DoAndWait(func() { fyne.CurrentApp().Settings().SetTheme(look.Theme(look.Light)) })
	for range 30 { // edges are smoothed once the scene rests
		if d.work == nil { // no clock tells of the frames
			time.Sleep(30 * time.Millisecond)
		} else {
			d.receive(d.frames, "a frame")
		}
	}
	picture, err := exec.Command("sh", "-c", "xwd -root -silent | xwdtopnm | pnmtopng -compression 9").Output()
	require.NoError(d.t, err, "it needs xwd and netpbm")
	require.NoError(d.t, os.WriteFile("../docs/images/"+name+".png", picture, 0o600))
}

func TestPicture(t *testing.T) {
	if !*update {
		t.Skip("to take the docs' pictures again, run: go test ./ui -update")
	}
	if ranElsewhere(t) {
		return
	}
	d := openDesktop(t, uitest.School(t))
	d.click("Play")
	now := d.awaitText("Playing")
	for now.Timeline.Now < 19*scene.Second {
		now = d.pass()
	}
	require.Equal(t, "stop", now.Stage.Focus.Action)
	d.picture("studio")
	d.xdotool("key", "ctrl+q")
	d.receive(d.closed, "the window to close")
}

func TestPictureOfAFailure(t *testing.T) {
	if !*update || ranElsewhere(t) {
		t.SkipNow()
	}
	d := openDesktop(t, uitest.Reckless(t))
	d.click("Verify")
	d.click("Quick check")
	d.click("Show me")
	d.await("the collision", func(now session.Snapshot) bool { return len(now.Timeline.Collisions) > 0 })
	d.picture("verify")
}

func TestPictureOfExports(t *testing.T) {
	if !*update || ranElsewhere(t) {
		t.SkipNow()
	}
	d := openDesktop(t, uitest.School(t))
	fyne.DoAndWait(func() { d.now = time.Date(2000, 1, 1, 14, 5, 9, 0, time.UTC) })
	d.click("Export")
	for _, target := range []string{"three.js", "Godot"} {
		d.click(target)
		d.click("Export now")
		d.awaitText("car for " + target)
	}
	d.xdotool("key", "ctrl+s", "mousemove", "1270", "710")
	d.awaitText("Everything is exported")
	d.picture("export")
}

func TestPictureOfARetouchedTake(t *testing.T) {
	if !*update || ranElsewhere(t) {
		t.SkipNow()
	}
	d := openDesktop(t, uitest.Untaught(t))
	d.click("Record")
	d.drive(func(session.Snapshot) {})
	d.awaitText("Keep this lesson?")
	var err error
	fyne.DoAndWait(func() {
		d.work.TakeEditor.Select(10*scene.Second, 12*scene.Second)
		err = errors.Join(d.work.TakeEditor.Exclude(), d.work.Stage.Seek(7700*scene.Millisecond))
	})
	require.NoError(t, err)
	d.await("the lesson", func(now session.Snapshot) bool { return now.Proposal.Rehearsal.Text != "" })
	fyne.DoAndWait(func() { d.work.TakeEditor.Select(16*scene.Second, 19*scene.Second) })
	d.picture("teaching")
}

func TestPicturesOfWhyAndOfAToothsMenus(t *testing.T) {
	if !*update || ranElsewhere(t) {
		t.SkipNow()
	}
	d := openDesktop(t, uitest.Untaught(t))
	var err error
	fyne.DoAndWait(func() {
		err = d.work.CombEditor.WriteComb("car", `agent car
tooth "pedestrian: stop"
  when a pedestrian is on my path and (near or touching)
  do stop
tooth "pedestrian: slow"
  when a pedestrian is on my path and within medium
  do slow
otherwise go
`)
	})
	require.NoError(t, err)
	d.click("Edit") // the first card's
	d.awaitText("Delete tooth")
	d.picture("understanding-edit")
	d.click("Done")
	d.click("Play")
	for now := d.awaitText("Playing"); now.Stage.Focus.Action != "slow"; {
		now = d.pass()
	}
	d.click("Why")
	d.click("pedestrian: slow")
	d.picture("understanding-why")
}

func TestPictureOfAMovement(t *testing.T) {
	if !*update || ranElsewhere(t) {
		t.SkipNow()
	}
	d := openDesktop(t, uitest.Court(t))
	var err error
	fyne.DoAndWait(func() { err = d.work.Stage.Seek(2 * scene.Second) })
	require.NoError(t, err)
	d.click("Why")
	d.awaitText("It steers by")
	d.picture("understanding-movement")
}

func TestPictureOfTheWelcomePage(t *testing.T) {
	if !*update || ranElsewhere(t) {
		t.SkipNow()
	}
	d := openDesktop(t, nil)
	d.awaitText("Start the first lesson")
	d.xdotool("mousemove", "1270", "710")
	d.picture("welcome")
}

func TestPictureOfTheBuildPage(t *testing.T) {
	if !*update || ranElsewhere(t) {
		t.SkipNow()
	}
	d := openDesktop(t, uitest.School(t))
	d.click("Build")
	d.awaitText("New scene")
	d.clickAt(505, 426) // the pedestrian at the first crossing
	d.awaitText("Draw pattern")
	d.xdotool("mousemove", "450", "418", "click", "--repeat", "9", "4") // the wheel zooms in
	d.picture("building")
}
