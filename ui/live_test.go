//go:build cgo && linux

package ui

import (
	"os"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"understudy/scene/tracks"
	"understudy/ui/internal/session"
	"understudy/ui/internal/uitest"
)

func TestBreakingTheBarrelInALiveWorld(t *testing.T) {
	if ranElsewhere(t) {
		return
	}
	server := uitest.Serve(t, uitest.Sample(t, "barrel"), nil, "blue", "red")
	server.Join("red")
	d := openDesktop(t, nil)
	d.click("Connect to a live world…")
	d.awaitText("Credentials")
	d.typeText(server.URL)
	d.await("the address", func(session.Snapshot) bool { // only then can it connect to no other
		_, typed := uitest.Find(screen(), server.URL)
		return typed
	})
	d.xdotool("key", "Return")
	d.awaitText("Waiting for blue to join")
	d.click("Take the controls")
	d.awaitText("You have the controls of “blue”")
	d.click("Record")
	d.awaitText("barrel is whole")
	d.useLayout("ru", "ц")
	d.xdotool("key", keycodes["G"])
	d.awaitText("move to barrel: done")
	d.xdotool("key", keycodes["B"])
	d.awaitText("copy to peers")
	d.click("Top-down")
	d.click("Whole scene")
	d.awaitText("Follow")
	d.picture("live")
	d.xdotool("key", "Return")
	d.awaitText("This window runs “blue”")
	d.click("red")
	d.awaitText("blue to copy")
	server.End()
	d.awaitText("The world is over")
	d.xdotool("key", "ctrl+"+keycodes["Q"])
	d.click("Keep")
	d.receive(d.closed, "the window to close")

	files, err := filepath.Glob(filepath.Join(os.Getenv("HOME"), "Understudy", "Live takes", "*.csv"))
	require.NoError(t, err)
	require.Len(t, files, 1)
	take, err := tracks.Load(files[0])
	require.NoError(t, err)
	assert.Equal(t, "broken", take.Frames[len(take.Frames)-1].Body("barrel").State)
}
