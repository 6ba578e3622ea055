//go:build cgo && linux

package ui

import (
	"fmt"
	"math"
	"testing"

	"github.com/stretchr/testify/assert"

	"understudy/scene"
	"understudy/ui/internal/session"
	"understudy/ui/internal/uitest"
)

func TestTheMouseLeadsABodyAndTurnsIt(t *testing.T) {
	if ranElsewhere(t) {
		return
	}
	d := openDesktop(t, uitest.Duel(t))
	d.click("Top-down")
	d.click("Record")
	d.awaitText("Hold the left button")
	holdUntil := func(button, x, y int, holds func(me *scene.Body) bool) scene.Body {
		d.xdotool("search", "--onlyvisible", "--name", "Understudy", "mousemove", "--window", "%1", fmt.Sprint(x), fmt.Sprint(y),
			"mousedown", fmt.Sprint(button))
		d.holdKeys("LeftShift") // once the window has seen this, it has seen the button
		d.holdKeys()
		defer d.xdotool("mouseup", fmt.Sprint(button))
		return d.passUntil(func(now session.Snapshot) bool { return holds(&now.Stage.Focus) }).Stage.Focus
	}
	me := holdUntil(1, 200, 340, func(me *scene.Body) bool { return me.Position.X < -20 })
	assert.Less(t, math.Abs(me.Position.Y), 5.0, "it goes left for as long as the pointer is held there")
	turned := holdUntil(3, 750, 340, func(me *scene.Body) bool { return math.Abs(me.Heading) < 20 })
	assert.Less(t, turned.Position.Distance(me.Position), 1.0, "it faces right, and stays")
}
