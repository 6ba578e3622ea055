package playback

import (
	"testing"

	"github.com/golang/geo/r3"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"understudy/scene"
)

func fighter(name, foe string) *Kind {
	return &Kind{Name: name, Size: person.Size, Solid: true, TurnRate: 540,
		Variables: Variables{Start: map[string]scene.Value{scene.Health: {Number: 100}}},
		Actions: []Action{
			{Name: "attack", Channel: "hands", Target: foe, Effect: Effect{Verb: Attack, Blow: UsualBlow}},
			{Name: "back off", Channel: "motion", Target: foe, Effect: Effect{Verb: Flee, Amount: 2}},
			{Name: "jab", Channel: "signals", Target: foe, Changes: []Change{{How: Add,
				Variable: Operand{Of: OfTarget, Variable: scene.Health}, Value: Operand{Of: Literal, Value: scene.Value{Number: -10}}}}},
		}}
}

var orc, hero = fighter("orc", "hero"), fighter("hero", "orc")

func duel(x, y float64) []Role {
	return []Role{{ID: "me", Kind: orc}, {ID: "you", Kind: hero, Position: at(x, y), Heading: 180}}
}

func healthOf(w *World, id string) float64 { return w.Frame().Body(id).Vars[scene.Health].Number }

func mySetback(w *World) string {
	setback, _ := w.Setback("me")
	return setback.Why
}

func TestATapMakesOneWholeSwingThatOthersPerceive(t *testing.T) {
	w := start(t, duel(1.5, 0)...)
	drive(t, w, "attack", 0.02)
	drive(t, w, "", 0.26)
	assert.Equal(t, scene.WindingUp, w.View().Body("me").State)
	assert.Equal(t, 100.0, healthOf(w, "you"))
	run(t, w, 0.06)
	assert.Equal(t, scene.Striking, w.View().Body("me").State)
	assert.Equal(t, scene.Hit, w.View().Body("you").State)
	run(t, w, 2)
	assert.Equal(t, 90.0, healthOf(w, "you"))
	assert.Empty(t, w.View().Body("me").State+w.View().Body("you").State)
}

func TestHoldingSwingsOnceForEachWindUpAndRecovery(t *testing.T) {
	for seconds, left := range map[float64]float64{0.5: 90, 0.8: 90, 0.82: 80, 3: 60} {
		w := start(t, duel(1.5, 0)...)
		drive(t, w, "attack", seconds)
		drive(t, w, "", 2)
		assert.Equal(t, left, healthOf(w, "you"), "held for %g s", seconds)
	}
}

func TestATapWhileItRecoversMakesTheNextSwing(t *testing.T) {
	w := start(t, duel(1.5, 0)...)
	for range 2 {
		drive(t, w, "attack", 0.02)
		drive(t, w, "", 0.6)
	}
	run(t, w, 2)
	assert.Equal(t, 80.0, healthOf(w, "you"))
}

func TestACombsTapMakesOneSwing(t *testing.T) {
	w := moving(t, "tooth a\n  when a hero is within 2 m\n  do attack for 0.02 s\notherwise stand still\n", duel(0, 1.5)...)
	run(t, w, 3)
	assert.Equal(t, 90.0, healthOf(w, "you"), "it turned to its target as it wound up")
}

func TestASwingCanBeDodgedAndSaysWhyItMissed(t *testing.T) {
	for why, dodge := range map[string]r3.Vector{"you is outside its arc": {X: -5, Y: 4}, "m away, and its reach is 1.2 m": {X: 4}} {
		w := start(t, duel(1.2, 0.1)...)
		drive(t, w, "attack", 0.02)
		require.NoError(t, w.Steer("you", dodge, nil))
		drive(t, w, "", 1)
		assert.Equal(t, 100.0, healthOf(w, "you"))
		assert.Contains(t, mySetback(w), why)
	}
}

func TestASwingHitsAllOfItsTargetsKindInItsArcButNoneBehindAWall(t *testing.T) {
	w := start(t, append(duel(1.2, 0), Role{ID: "beside", Kind: hero, Position: at(1, 1)},
		Role{ID: "behind", Kind: hero, Position: at(-1.4, 0)},
		Role{ID: "friend", Kind: orc, Position: at(1, -0.8)})...)
	drive(t, w, "attack", 0.5)
	for id, left := range map[string]float64{"you": 90, "beside": 90, "behind": 100, "friend": 100} {
		assert.Equal(t, left, healthOf(w, id), id)
	}
	w = start(t, append(duel(1.5, 0), Role{ID: "wall", Kind: house, Position: at(0.75, 0), Size: r3.Vector{X: 0.2, Y: 4, Z: 3}})...)
	drive(t, w, "attack", 0.5)
	assert.Equal(t, 100.0, healthOf(w, "you"))
	assert.Equal(t, "you is behind a wall", mySetback(w))
}

func TestAScriptedPlayerDefeatsAnAgentWhichRisesWhenHealed(t *testing.T) {
	cast := duel(1.5, 0)
	cast[0].Vars = map[string]scene.Value{scene.Health: {Number: 15}}
	cast[1].Pattern, cast[1].Loop = []Move{{Until: Cue{Body: "me", Within: 1.2}, Do: "attack"}}, true
	w := moving(t, "otherwise attack\n", cast...)
	run(t, w, 5)
	assert.True(t, w.Frame().Body("me").IsDefeated())
	assert.Equal(t, 0.0, healthOf(w, "me"), "with no limit declared, it still stops at nothing")
	assert.Equal(t, 80.0, healthOf(w, "you"), "two who strike together both hit, and the defeated strike no more")
	assert.Empty(t, w.Frame().Body("me").Action)

	require.NoError(t, w.SetVariable("me", scene.Health, scene.Value{Number: 100}))
	run(t, w, 0.5)
	assert.False(t, scene.Has(w.Frame().Body("me").State, scene.Defeated))
	assert.Equal(t, 70.0, healthOf(w, "you"))
}

func TestOneBlowLandsOnceThoughItsTargetGoesOutOfSight(t *testing.T) {
	w := moving(t, "  channel signals: jab\n  senses sight 10 m, field 120 degrees, memory 5 s\n"+
		"tooth a\n  when a hero is ahead and within 2 m\n  do \"back off\"\n  do jab\n  hold for 1.4 s\notherwise stand still\n", duel(1.5, 0)...)
	run(t, w, 1)
	require.NotEmpty(t, w.Decision("me").Acts[0].Unseen)
	assert.Equal(t, 90.0, healthOf(w, "you"))
}

func TestOneBlowLandsOnceThoughTheControlsChangeHands(t *testing.T) {
	w := moving(t, "otherwise jab\n", duel(1.5, 0)...)
	run(t, w, 0.1)
	drive(t, w, "jab", 0.1)
	w.Release("me")
	run(t, w, 0.1)
	assert.Equal(t, 90.0, healthOf(w, "you"))
}

func TestAnActionThatFindsNoTargetSaysWhy(t *testing.T) {
	for _, action := range []string{"attack", "back off", "jab"} {
		w := start(t, Role{ID: "me", Kind: orc})
		drive(t, w, action, 0.4)
		assert.Equal(t, "there is no hero in the scene", mySetback(w), action)

		w = moving(t, "  senses sight 5 m\notherwise \""+action+"\"\n", duel(20, 0)...)
		run(t, w, 0.4)
		assert.Equal(t, "no hero is within its senses or its memory", mySetback(w), action)
	}
}

func TestATouchIsACollisionUnlessItIsHarmless(t *testing.T) {
	for touches, collides := range map[[2]Touch]bool{
		{UsualTouch, UsualTouch}: true, {UsualTouch, HarmlessTouch}: false,
		{HarmlessTouch, HarmlessTouch}: false, {HarmlessTouch, FaultyTouch}: true,
	} {
		one, other := *car, *house
		one.Touch, other.Touch = touches[0], touches[1]
		w := start(t, Role{ID: "me", Kind: &one}, Role{ID: "it", Kind: &other, Position: at(8, 0)})
		drive(t, w, "go", 2)
		assert.Equal(t, collides, len(w.Collisions()) > 0, "%v", touches)
	}
}
