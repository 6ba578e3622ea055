//go:build cgo && linux

package ui

import (
	"os"
	"path/filepath"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"understudy/scene"
	"understudy/ui/internal/session"
)

func (d *desktop) enter(text string) {
	d.typeText(text)
	d.xdotool("key", "Return")
}

func (d *desktop) defineAndPlace(kind, starter string, x, y int) {
	d.click("New kind")
	d.click("such as bus or guard")
	d.enter(kind)
	d.awaitText("\n" + kind + "\n")
	d.click(starter)
	d.awaitText("Click in the scene")
	d.clickAt(x, y)
	d.awaitText(kind + "-1")
}

func gapTo(now session.Snapshot, id string) float64 {
	bodies := now.Stage.Picture.Bodies
	own, other := now.Stage.Focus.Box(), bodies[slices.IndexFunc(bodies, func(b scene.Body) bool { return b.ID == id })].Box()
	return own.Gap(&other)
}

func (d *desktop) passUntil(holds func(session.Snapshot) bool) session.Snapshot {
	for {
		now := d.pass()
		if holds(now) {
			return now
		}
		require.True(d.t, now.Stage.Moving, "the scene ended first, with %s at %v", now.Stage.Focus.ID, now.Stage.Focus.Position)
	}
}

func (d *desktop) passFor(duration scene.Time) {
	end := d.pass().Timeline.Now + duration
	d.passUntil(func(now session.Snapshot) bool { return now.Timeline.Now >= end })
}

// awaitTeeth waits for the robot's kept behaviour to have so many teeth, and returns its text.
func (d *desktop) awaitTeeth(count int) (text string) {
	d.await("the teeth to be kept", func(session.Snapshot) bool {
		comb := d.work.Document.Project().Combs["robot"]
		if comb != nil {
			text = string(comb.Format())
		}
		return comb != nil && len(comb.Teeth) == count
	})
	return text
}

func TestFromAnEmptyProjectToACorrectedBehaviourByMouseAndKeys(t *testing.T) {
	if ranElsewhere(t) {
		return
	}
	d := openDesktop(t, nil)
	d.click("New empty project…")
	d.awaitText("Create")
	d.enter("Yard")

	d.defineAndPlace("robot", "Walker", 230, 560)
	d.click("Make trainee")
	d.choose("Starts with", "walk")
	d.defineAndPlace("barrel", "Prop", 600, 560)

	d.click("Teach")
	d.click("Record")
	d.awaitText("Starting in 3")
	d.passUntil(func(now session.Snapshot) bool { return now.Timeline.Now > 0 && gapTo(now, "barrel-1") < 3 })
	d.press("Space")
	d.passFor(3 * scene.Second)
	d.click("Stop")
	d.awaitText("Keep this lesson?")
	d.click("Keep")
	taught := d.awaitTeeth(1)
	require.Contains(t, taught, "a barrel is")

	d.click("Build")
	d.defineAndPlace("flag", "Prop", 360, 585)
	d.click("Teach")
	// It would walk past the flag, where it should run.
	d.click("Play")
	d.awaitText("Playing")
	d.passUntil(func(now session.Snapshot) bool { return gapTo(now, "flag-1") < 3 })
	d.click("Take over")
	d.press("R")
	d.passUntil(func(now session.Snapshot) bool { return gapTo(now, "flag-1") > 3 })
	d.press("W")
	d.passFor(scene.Second)
	d.click("Stop")
	d.awaitText("Keep this lesson?")
	d.click("Keep")
	corrected := d.awaitTeeth(2)
	require.Contains(t, corrected, "a flag is")

	d.xdotool("key", "ctrl+z")
	assert.Equal(t, taught, d.awaitTeeth(1))
	d.xdotool("key", "ctrl+y")
	assert.Equal(t, corrected, d.awaitTeeth(2))
	d.xdotool("key", "ctrl+z", "ctrl+s")
	d.await("the undoing to be saved", func(session.Snapshot) bool { h := d.work.History(); return h.Redo != "" && !h.Dirty })
	d.xdotool("key", "ctrl+y", "ctrl+s")
	d.await("the redoing to be saved", func(session.Snapshot) bool { h := d.work.History(); return h.Redo == "" && !h.Dirty })

	closed := d.work
	d.xdotool("key", "ctrl+w")
	d.click("Yard")
	d.await("the project to open again", func(session.Snapshot) bool { return d.work != closed })
	assert.Equal(t, corrected, d.awaitTeeth(2))

	d.click("Play")
	d.awaitText("Playing")
	var actions []string
	end := d.passUntil(func(now session.Snapshot) bool {
		actions = slices.Compact(append(actions, now.Stage.Focus.Action))
		return now.Stage.Focus.Action == "stop"
	})
	assert.Equal(t, []string{"walk", "run", "walk", "stop"}, actions)
	assert.InDelta(t, 3, gapTo(end, "barrel-1"), 1.5)
	assert.Empty(t, end.Timeline.Collisions)

	d.click("Export")
	d.click("three.js")
	d.click("Export now")
	d.awaitText("Exported at")
	module := filepath.Join(d.work.Document.Project().Folder.Dir, "exports", "robot-js", "robot.mjs")
	require.NoError(t, os.Remove(module))
	d.xdotool("key", "ctrl+s")
	d.awaitText("Everything is exported")
	assert.FileExists(t, module, "saving exports again")
}
