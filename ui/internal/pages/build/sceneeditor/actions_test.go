package sceneeditor

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"understudy/playback"
)

func TestAnActionThatChangesABodysState(t *testing.T) {
	w := open(t, "barrel")
	w.PickKind("resident")
	w.Unfold("action shrug")
	w.set("Does", "Change a body's state")
	w.set("From the state", "broken")
	w.set("To the state", "whole")
	assert.Error(t, w.try("To the state", ""))
	mend, err := w.Project().Kind("resident").Action("shrug")
	require.NoError(t, err)
	assert.Equal(t, playback.Effect{Verb: playback.Alter, From: "broken", Word: "whole"}, mend.Effect)
	assert.Equal(t, "barrel", mend.Target)
}

func TestAnAttackIsSetByItsFormAndGivesItsVictimHealth(t *testing.T) {
	w := open(t, "arena")
	w.PickKind("player")
	w.press("Add attack")
	w.set("Hits", "archer")
	w.set("Arc, °", "90")
	w.set("Damage", "25")
	assert.Error(t, w.try("Arc, °", "400"))
	attack, err := w.Project().Kind("player").Action("attack")
	require.NoError(t, err)
	blow := playback.UsualBlow
	blow.Arc, blow.Damage = 90, 25
	assert.Equal(t, playback.Effect{Verb: playback.Attack, Blow: blow}, attack.Effect)
	assert.Equal(t, "archer", attack.Target)
	assert.Equal(t, 100.0, w.Project().Kind("archer").Variables.Start["health"].Number)
}

func TestTheFormSaysWhetherATouchIsAFault(t *testing.T) {
	w := open(t, "arena")
	w.PickKind("brawler")
	w.Unfold("looks")
	for label, collides := range map[string]bool{"Is harmless": false, "Is a fault": true} {
		w.set("Touching", label)
		assert.Equal(t, collides, w.Project().Kind("brawler").CollidesWith(&w.Project().Kind("wall").Kind), label)
	}
}
