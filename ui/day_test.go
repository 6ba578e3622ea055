//go:build cgo && linux

package ui

import (
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"understudy/scene"
	"understudy/ui/internal/session"
)

func (d *desktop) drawPattern(places ...[2]int) {
	d.click("Draw pattern")
	d.awaitText("Click each place")
	d.edit(func() {
		for _, place := range places {
			d.clickAt(place[0], place[1])
		}
		d.click("Finish")
	})
}

// hold keeps a key down until something is so, and for a person's reaction time more.
func (d *desktop) hold(key string, until func(session.Snapshot) bool) {
	d.move("keydown", key)
	d.react(until)
	d.move("keyup", key)
}

func (d *desktop) react(to func(session.Snapshot) bool) {
	d.passUntil(to)
	d.passFor(200 * scene.Millisecond)
}

func (d *desktop) keep() {
	d.click("Stop")
	d.awaitText("Keep this lesson?")
	d.click("Keep")
	d.awaitText("The lesson is kept")
}

func labelled(id, label string) func(session.Snapshot) bool {
	return func(now session.Snapshot) bool { return now.Stage.Picture.Overlay.Labels[id] == label }
}

func within(id string, gap float64) func(session.Snapshot) bool {
	return func(now session.Snapshot) bool { return gapTo(now, id) < gap }
}

func (d *desktop) buildShop() {
	d.defineAndPlace("shopkeeper", "Walker", 478, 390)
	d.edit(func() { d.click("Make trainee") })
	d.defineAndPlace("counter", "Prop", 440, 390)
	d.defineAndPlace("customer", "Walker", 680, 430)
	d.drawPattern([2]int{525, 400}, [2]int{700, 480})

	d.click("customer")
	d.awaitText("Click in the scene")
	d.edit(func() { d.clickAt(840, 250) })
	d.drawPattern([2]int{610, 310}, [2]int{790, 200})
	d.clickInForm("2. go at 1.4 m/s")
	d.awaitText("Earlier")
	d.fill("Takes the state", "with goods")
	d.edit(func() { d.clickInForm("Add a wait") })
	d.fill("Takes the state", "caught")
	d.fill("Wait, s", "0")

	d.click("shopkeeper")
	for _, action := range [][3]string{{"chase", "3", "customer"}, {"return", "2.5", "counter"}} {
		d.edit(func() { d.clickInForm("Add action") })
		d.choose("Does", "Approach a body")
		d.fill("Speed, m/s", action[1])
		d.choose("Aimed at nearest", action[2])
		d.renameAction(action[0])
	}
	d.edit(func() { d.clickInForm("Add event") })
	d.renameAction("greet")
}

// renameAction finds the open action's name above its key, as the kind has a name too.
func (d *desktop) renameAction(name string) {
	const row = 37
	d.edit(func() {
		d.clickAt(1170, d.reveal("Key")-row)
		d.xdotool("key", "ctrl+a")
		d.enter(name)
	})
}

func TestAShopkeeperFromScriptedTakesDoesItsJobInGodot(t *testing.T) {
	if _, err := exec.LookPath("godot3-server"); err != nil {
		require.Empty(t, os.Getenv("CI"), "godot3-server is not installed")
		t.Skip("godot3-server is not installed")
	}
	if ranElsewhere(t) {
		return
	}
	d := openDesktop(t, nil)
	d.click("New empty project…")
	d.awaitText("Create")
	d.enter("Shop")
	d.buildShop()

	// The first take leaves out the greeting.
	d.click("Teach")
	d.click("Record")
	d.awaitText("Starting in 3")
	d.react(labelled("customer-2", "with goods"))
	d.click("Aim at the nearest")
	d.click("customer-2")
	d.awaitText("Aim at customer-2")
	d.hold("1", labelled("customer-2", "caught"))
	d.hold("2", within("counter-1", 1.8))
	d.passFor(3 * scene.Second)
	d.keep()

	d.click("Play")
	d.awaitText("Playing")
	d.react(within("customer-1", 4))
	d.click("Take over")
	d.press("3")
	d.passFor(4 * scene.Second)
	d.keep()

	d.click("Verify")
	d.click("Quick check")
	d.awaitText("2 of 2 takes are still followed")
	d.awaitText("distinct random runs passed")
	d.awaitText("Teeth: 2 of 2 acted")

	game := t.TempDir()
	require.NoError(t, os.CopyFS(game, os.DirFS("testdata/shop")))
	d.click("Export")
	d.click("exports/shopkeeper-godot")
	d.xdotool("key", "ctrl+a")
	d.typeText(filepath.Join(game, "understudy"))
	d.click("Export now")
	d.awaitText("Exported at")

	godot := exec.CommandContext(t.Context(), "timeout", "60", "godot3-server", "--language", "en", "--fixed-fps", "60", "--path", game)
	godot.Env = append(os.Environ(), "XDG_DATA_HOME="+game, "XDG_CACHE_HOME="+game)
	printed, err := godot.CombinedOutput()
	require.NoError(t, err, "%s", printed)
	assert.NotRegexp(t, "SCRIPT ERROR|Understudy:", string(printed))
	var deeds []string
	for _, line := range regexp.MustCompile("did: (.*)").FindAllStringSubmatch(string(printed), -1) {
		deeds = append(deeds, line[1])
	}
	assert.Equal(t, []string{"stop", "greet Buyer", "chase Thief", "catch Thief", "return", "stop", "end at the counter"}, deeds)
}
