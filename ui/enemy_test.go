//go:build cgo && linux

package ui

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"understudy/scene"
	"understudy/ui/internal/session"
	"understudy/ui/internal/uitest"
)

func TestAnEnemySteeredWithWASDChasesKeepsItsDistanceAndAttacksInAnotherScene(t *testing.T) {
	if ranElsewhere(t) {
		return
	}
	d := openDesktop(t, uitest.Duel(t))
	d.useLayout("ru", "ц")
	d.awaitText("W\nA\nS\nD\nmove")

	d.click("Record")
	for now := d.awaitText("Starting in 3"); now.Stage.Moving; now = d.pass() {
		d.holdKeys(uitest.DuelKeys(&now.Stage.Focus, now.Stage.Picture.Bodies)...)
		if now.Timeline.Now == 7*scene.Second {
			d.picture("steering")
		}
	}
	d.holdKeys()
	d.awaitText("Keep this lesson?")
	learned := d.await("the movements", func(now session.Snapshot) bool { return len(now.Timeline.Moved) > 0 && !now.Timeline.Finding })
	comb := string(learned.Comb.Source.Format())
	if *update {
		d.click("go to…")
		d.awaitText("This stretch reads")
		d.await("the readings", func(now session.Snapshot) bool { return now.Timeline.Readings != nil })
		d.click("Relabel")
		d.awaitText("You meant it to")
		d.picture("movements")
		d.clickAt(600, 50)
	}

	d.click("Scenes")
	d.click("field")
	d.await("the field", func(now session.Snapshot) bool { return now.Stage.Scene == "field" })
	d.click("Play")
	gaps, attacks := map[scene.Time]float64{}, map[scene.Time]bool{}
	for now := d.awaitText("Playing"); now.Stage.Moving; now = d.pass() {
		_, gap := uitest.ToPlayer(&now.Stage.Focus, now.Stage.Picture.Bodies)
		gaps[now.Timeline.Now], attacks[now.Timeline.Now] = gap, now.Stage.Focus.Action == "attack"
		require.Greater(t, gap, 1.5, "it keeps its distance at %v s, by\n%s", now.Timeline.Now, comb)
		require.False(t, gap > 7 && attacks[now.Timeline.Now], "it attacks from %.1f m, by\n%s", gap, comb)
	}
	assert.Greater(t, gaps[0], 15.0)
	assert.Greater(t, gaps[16*scene.Second], 7.0, "the player has run off")
	for at, doing := range map[scene.Time]string{6: "has chased the player", 10: "gives way", 12: "still gives way", 21: "has caught up"} {
		assert.InDelta(t, 3, gaps[at*scene.Second], 1.2, "it %s, by\n%s", doing, comb)
		assert.True(t, attacks[at*scene.Second], "it attacks when it %s, by\n%s", doing, comb)
	}
}
