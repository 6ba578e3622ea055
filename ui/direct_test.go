//go:build cgo && linux

package ui

import (
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"

	"understudy/ui/internal/session"
	"understudy/ui/internal/session/stage"
	"understudy/ui/internal/uitest"
)

func TestPlayingTheSettersRoleInTheWindow(t *testing.T) {
	if ranElsewhere(t) {
		return
	}
	d := openDesktop(t, uitest.Sample(t, "mould-change"))
	reported := func(words string) stage.Remark {
		for {
			remarks := d.pass().Timeline.Remarks
			if at := slices.IndexFunc(remarks, func(r stage.Remark) bool { return strings.HasPrefix(r.Words, words) }); at >= 0 {
				return remarks[at]
			}
		}
	}
	d.click("nobody: agents do")
	d.await("the list of roles", func(session.Snapshot) bool { return screen().Overlays().Top() != nil }) // the timeline names the setter too
	d.click("setter")
	d.awaitText("Your role: setter")
	d.click("stop the press")
	d.awaitText("Playing")
	assert.False(t, reported("setter: stop the press").Fault)

	d.press("P") // the setter still stands at the panel
	assert.True(t, reported("setter did “start the press” too early").Fault)
	d.awaitText("So far one mistake")
	d.click("uncouple the hoses")
	reported("rigger: fetch the winch")
	d.picture("directing-play")

	d.click("Procedure")
	d.awaitText("it can always be finished")
	d.click("rigger") // what the rigger starts with
	d.await("its menu", func(session.Snapshot) bool { return screen().Overlays().Top() != nil })
	d.click("rigger")
	d.awaitText("“fetch the winch” needs the assignment “winch”, which nobody has")
	d.picture("directing-deadlock")
}
