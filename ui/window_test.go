//go:build cgo && linux

package ui

import (
	"path/filepath"
	"slices"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"understudy/scene"
	"understudy/ui/internal/session"
	"understudy/ui/internal/session/stage"
	"understudy/ui/internal/uitest"
)

const stride = 200 * time.Millisecond

// drive acts out a take that is about to begin, as the scripted driver would, and shows each stride to a function.
func (d *desktop) drive(each func(session.Snapshot)) {
	for now, pressed := d.awaitText("Starting in 3"), "W"; now.Stage.Moving; {
		key := uitest.KeyFor(&now.Stage.Focus, now.Stage.Picture.Bodies)
		now = d.pass()
		if key != pressed { // a stride late, as a person is
			d.press(key)
			pressed = key
		}
		each(now)
	}
}

func TestACarTaughtInTheWindowStopsForPedestriansInAnotherStreet(t *testing.T) {
	if ranElsewhere(t) {
		return
	}
	p := uitest.Untaught(t)
	d := openDesktop(t, p)
	d.awaitText("has learned nothing yet")

	d.click("Record")
	d.drive(func(now session.Snapshot) {
		if now.Timeline.Now == 8*scene.Second {
			d.picture("lesson-record")
		}
	})
	learned := d.awaitText("Keep this lesson?")
	require.Empty(t, learned.Timeline.Collisions, "in the take")
	d.awaitText("When a pedestrian is")
	d.picture("lesson-learned")

	d.click("Scenes")
	d.click("high-street")
	d.awaitText("another street")
	d.click("Play")
	var stoppedFor []string
	now := d.awaitText("Playing")
	for now.Stage.Moving {
		before := now.Stage.Focus.Position
		now = d.pass()
		if now.Stage.Focus.Position == before && now.Stage.Focus.Action == "stop" {
			stoppedFor = append(stoppedFor, now.Stage.Picture.Overlay.Causes[0].Body)
			d.awaitText("pedestrian: stop\nacting")
		}
	}
	assert.Equal(t, []string{"from-left", "from-right"}, slices.Compact(stoppedFor))
	assert.Empty(t, now.Timeline.Collisions)
	assert.Greater(t, now.Stage.Focus.Position.Y, 104.0, "it drives on past the second")
	assert.Equal(t, stage.Playing, now.Stage.Activity)
	d.awaitText("ended with no collision")

	d.xdotool("key", "ctrl+q")
	d.awaitText("before the window closes")
	d.click("Keep")
	d.receive(d.closed, "the window to close")
	assert.FileExists(t, filepath.Join(p.Folder.Dir, "behaviours", "car.comb"))
}
