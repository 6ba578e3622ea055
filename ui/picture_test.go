//go:build cgo && linux

package ui

import (
	"flag"
	"os/exec"
	"testing"

	"fyne.io/fyne/v2"
	"github.com/stretchr/testify/require"

	"understudy/internal/project"
	"understudy/scene"
	"understudy/ui/internal/look"
	"understudy/ui/internal/uitest"
)

var update = flag.Bool("update", false, "take the picture of the studio that the docs show")

func TestPicture(t *testing.T) {
	if !*update {
		t.Skip("to take it again, run: go test ./ui -run TestPicture -update")
	}
	d := openDesktop(t, uitest.School(t))
	fyne.DoAndWait(func() { fyne.CurrentApp().Settings().SetTheme(look.Theme(look.Light)) })
	d.xdotool("key", "ctrl+p")
	now := d.awaitText("Playing")
	for now.Timeline.Now < 19*scene.Second {
		now = d.pass(stride)
	}
	require.Equal(t, "stop", now.Stage.Focus.Action)
	for range 30 { // edges are smoothed once the scene rests
		d.receive(d.frames, "a frame")
	}
	picture, err := exec.Command("sh", "-c", "xwd -root -silent | xwdtopnm | pnmtopng -compression 9").Output()
	require.NoError(t, err, "it needs xwd and netpbm")
	require.NoError(t, project.WriteFile("../docs/images/studio.png", picture))
	d.xdotool("key", "ctrl+q")
	d.receive(d.closed, "the window to close")
}
