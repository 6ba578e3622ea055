//go:build cgo && linux

package ui

import (
	"image"
	"math"
	"testing"

	"github.com/stretchr/testify/require"

	"understudy/internal/drawing/render"
	"understudy/internal/project"
	"understudy/scene"
	"understudy/ui/internal/session"
	"understudy/ui/internal/session/stage"
)

// oncomingCar finds the nearest one in the window, as the chase view shows it while the scene moves.
func oncomingCar(shown stage.Picture) (x, y int) {
	picture, nearest := image.Rect(4, 97, 942, 597), math.Inf(1)
	for _, body := range shown.Picture.Bodies {
		at, inFront := render.Chase(&shown.Focus).Project(body.Position, picture.Size())
		pixel, away := image.Pt(int(at.X), int(at.Y)).Add(picture.Min), body.Position.Distance(shown.Focus.Position)
		oncoming := body.Kind == shown.Focus.Kind && math.Abs(math.Remainder(body.Heading-shown.Focus.Heading, 360)) > 150
		if oncoming && inFront && pixel.In(picture) && away < nearest {
			x, y, nearest = pixel.X, pixel.Y, away
		}
	}
	return x, y
}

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
	d.clickAt(oncomingCar(d.awaitText("Playing").Stage))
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
