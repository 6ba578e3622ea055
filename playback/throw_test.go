package playback

import (
	"testing"

	"github.com/golang/geo/r3"
	"github.com/stretchr/testify/assert"

	"understudy/scene"
)

var (
	stick   = &Kind{Name: "stick", Size: r3.Vector{X: 0.2, Y: 0.6, Z: 0.2}, Solid: true}
	fetcher = &Kind{Name: "dog", Size: r3.Vector{X: 1, Y: 0.4, Z: 0.7}, Solid: true, Actions: []Action{
		{Name: "grab", Target: "stick", Effect: Effect{Verb: Get}},
		{Name: "drop", Target: "stick", Effect: Effect{Verb: Put}},
	}}
	thrower = &Kind{Name: "owner", Size: person.Size, Solid: true,
		Actions: []Action{{Name: "throw", Target: "stick", Effect: Effect{Verb: Throw, Amount: 8}}}}
)

func stickAt(x, y float64) Role {
	return Role{ID: "stick", Kind: stick, Position: r3.Vector{X: x, Y: y, Z: 0.1}}
}

func TestATapJustShortOfAThingPicksItUpAsItComesInReach(t *testing.T) {
	for x, state := range map[float64]string{3: Carried, 6: ""} {
		w := start(t, Role{ID: "me", Kind: fetcher}, stickAt(x, 0.8))
		steer(t, w, at(4, 0), nil, 0.02)
		drive(t, w, "grab", 0.02)
		drive(t, w, "", 2)
		assert.Equal(t, state, w.Frame().Body("stick").State)
		assert.Equal(t, state == "", mySetback(w) != "", "only a tap that came to nothing says why")
	}
}

func TestAThrownThingLandsAtItsDistanceOrBeforeAWall(t *testing.T) {
	me := Role{ID: "me", Kind: thrower, Position: r3.Vector{Z: 0.9}}
	for lands, cast := range map[float64][]Role{
		8.4: {me, stickAt(1, 0)},
		3.8: {me, stickAt(1, 0), {ID: "wall", Kind: house, Position: r3.Vector{X: 7, Z: 3}}},
	} {
		w := start(t, cast...)
		drive(t, w, "throw", 0.02)
		drive(t, w, "", 3)
		landed := w.Frame().Body("stick")
		assert.InDelta(t, lands, landed.Position.X, 0.2)
		assert.InDelta(t, 0.1, landed.Position.Z, 1e-9)
		assert.Equal(t, Thrown, landed.State)
	}
}

func TestADogFetchesWhatAScriptedOwnerThrowsAgainAndAgain(t *testing.T) {
	owner := Role{ID: "owner", Kind: thrower, Position: r3.Vector{Z: 0.9}, Loop: true,
		Pattern: []Move{{Until: Cue{Body: "stick", Within: 1.5}, Wait: scene.Second, Do: "throw"}, {Until: Cue{Body: "stick", Beyond: 3}}}}
	w := moving(t, `tooth fetch
  when a stick is "thrown"
  do go to it at 6 m/s until a stick is within 0.5 m then stand still + grab for 0.3 s`+
		` then go to the owner at 6 m/s until I am within 1 m of there then stand still + drop for 0.3 s
  hold until done
otherwise stand still
`, Role{ID: "me", Kind: fetcher, Position: r3.Vector{Y: 2, Z: 0.35}}, owner, stickAt(1, 0))
	fetches, last := 0, ""
	for range 1000 {
		run(t, w, 0.02)
		if state := w.Frame().Body("me").State; state != last {
			fetches, last = fetches+len(scene.Split(state)), state
		}
	}
	assert.GreaterOrEqual(t, fetches, 3)
}

func TestADogThatGrabsBecauseOfItsOwnerPicksUpTheStick(t *testing.T) {
	w := moving(t, "tooth a\n  when an owner is within 2 m\n  do grab\notherwise stand still\n",
		Role{ID: "me", Kind: fetcher}, Role{ID: "owner", Kind: thrower, Position: at(0, 1)}, stickAt(1.5, 0))
	run(t, w, 0.1)
	assert.Equal(t, Carried, w.Frame().Body("stick").State)
	assert.Empty(t, w.Frame().Body("owner").State)
}
