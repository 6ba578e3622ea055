//go:build cgo && linux

package ui

import (
	"testing"

	"fyne.io/fyne/v2"
	"github.com/stretchr/testify/require"

	"understudy/scene"
	"understudy/ui/internal/session"
	"understudy/ui/internal/uitest"
)

func TestTheTimelineOfWorkWindsTheHabitatToAnInterruption(t *testing.T) {
	if ranElsewhere(t) {
		return
	}
	d := openDesktop(t, uitest.Habitat(t))
	d.click("Top-down")
	d.click("Mind")
	d.click("Timeline")
	d.awaitText("Point at anything")
	const perSecond, start, row = 11.42, 112, 484 // pixels: of the chart's time, and of the engineer's outermost work
	for _, seconds := range []float64{90, 30} {
		d.clickAt(int(start+perSecond*seconds), row)
		d.await("the seek", func(now session.Snapshot) bool {
			return max(now.Stage.Time.Seconds()-seconds, seconds-now.Stage.Time.Seconds()) < 1
		})
	}
	d.awaitText("busy = 1")
	fyne.DoAndWait(func() { require.Greater(t, d.work.Inspector.Chronicle().Now(), 80*scene.Second) })
	d.xdotool("mousemove_relative", "--", "-40", "0")
	d.awaitText("engineer works on “offer help")
	d.picture("minds")
	d.click("Teeth")
	d.awaitText("do my own work\ninterrupted")
	d.xdotool("key", "ctrl+q")
	d.receive(d.closed, "the window to close")
}
