//go:build cgo && linux

package ui

import (
	"testing"

	"github.com/stretchr/testify/require"

	"understudy/internal/project"
	"understudy/scene"
	"understudy/ui/internal/session"
)

func TestACarOfTheCityIsPickedAndAskedWhy(t *testing.T) {
	if ranElsewhere(t) {
		return
	}
	p, err := project.Create(t.TempDir(), "city")
	require.NoError(t, err)
	d := openDesktop(t, p)
	d.click("Play")
	for now := d.awaitText("Playing"); now.Timeline.Now < 17*scene.Second; {
		now = d.pass()
	}
	d.clickAt(568, 288) // the oncoming car
	picked := d.await("another car to be watched", func(now session.Snapshot) bool { return now.Stage.Focus.ID != "me" }).Stage
	require.Contains(t, picked.Focus.ID, "@1,0")
	require.Equal(t, 17*scene.Second, picked.Time)
	d.click("Why")
	d.awaitText("“" + picked.Focus.Action + "”, because")
	d.awaitText("The tooth “car: follow” moves it")
	d.picture("city")
	d.xdotool("key", "ctrl+q")
	d.receive(d.closed, "the window to close")
}
