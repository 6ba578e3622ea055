package shell

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"understudy/internal/project/editing"
	"understudy/internal/project/schema"
	"understudy/internal/project/setting"
	"understudy/scene"
	"understudy/ui/internal/session/stage"
	"understudy/ui/internal/session/teaching"
)

func TestThreeClicksLeadFromTheWelcomePageToATakeOfAnEnemy(t *testing.T) {
	r := openShell(t, "")
	r.tap("Top-down action")
	assert.Contains(t, r.text(), "Add an enemy, a companion or an animal")
	r.tap("Add an enemy")
	assert.Contains(t, r.text(), "The enemy has learned nothing yet. Press Record")
	r.tap("Record")
	run := r.studio.session.Stage.Run()
	assert.Equal(t, stage.Recording, run.Activity)
	assert.Equal(t, "enemy", run.Agent)
	assert.True(t, r.studio.session.Stage.Steers())
}

func TestACharacterIsOneStepOfUndoAndASecondGetsItsOwnScene(t *testing.T) {
	r := openShell(t, "")
	r.tap("Stealth")
	r.tap("Build")
	r.tap("Add an enemy")
	r.tap("Add an animal")
	assert.Equal(t, "dog", r.studio.session.Stage.Scene().Name)
	r.tap("Teach")
	assert.Contains(t, r.text(), "The dog has learned nothing yet. Press Record", "its senses are no lesson")
	r.choose("Undo add an animal")
	r.choose("Undo add an enemy")
	assert.False(t, r.studio.session.History().Dirty)
	assert.Equal(t, "player", r.studio.session.Stage.Run().Agent)
}

func TestASettingOffersOnlyItsOwnToolsAndViewsUntilItIsChanged(t *testing.T) {
	r := openShell(t, "")
	r.tap("Top-down action")
	r.tap("Build")
	forRoads := []string{"Road", "Crossing", "Repeat as a city", "Driver's view"}
	for _, label := range forRoads {
		assert.NotContains(t, r.text(), label)
	}
	inMenu := len(r.studio.views.Items)
	require.NoError(t, r.studio.session.Document.Edit("Change the setting", func(d *editing.Draft) error {
		return d.EditSettings(func(p *schema.Project) { p.Setting = string(setting.Driving) })
	}))
	r.frame()
	for _, label := range forRoads {
		assert.Contains(t, r.text(), label)
	}
	assert.NotContains(t, r.text(), "Add an enemy")
	assert.Len(t, r.studio.views.Items, inMenu+1)
}

func TestTheSecondLessonLeadsFromAnEmptyRoomToACorrectionInAFight(t *testing.T) {
	r := openShell(t, "")
	step := func(number, words string) {
		t.Helper()
		hint := r.studio.session.Snapshot().Hint
		assert.Equal(t, "Step "+number+" of 7", hint.Step)
		assert.Contains(t, hint.Text, words)
	}
	until := func(moment scene.Time) {
		r.await(func() bool { return r.studio.session.Stage.Run().Frame().Time >= moment })
	}
	r.tap("Start the second lesson")
	step("1", "Add an enemy")
	r.tap("Add an enemy")
	step("2", "press Record")
	r.tap("Record")
	step("3", "Space is “attack”")
	r.studio.frame.KeyDown("S")
	until(2 * scene.Second)
	r.studio.session.Input.KeyUp("S")
	r.tap("Stop")
	r.await(func() bool { return r.studio.session.Lessons.Verdict() == teaching.Learned })
	r.tap("Keep")
	step("6", "Play as player")
	r.tap("Play as player")
	step("6", "You are the player")
	until(2 * scene.Second)
	r.tap("Stop")
	step("7", "Take over")
}
