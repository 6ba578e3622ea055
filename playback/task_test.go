package playback

import (
	"fmt"
	"math/rand/v2"
	"testing"

	"github.com/golang/geo/r3"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"understudy/condnet"
	"understudy/scene"
)

var sentry = &Kind{Name: "sentry", Size: r3.Vector{X: 0.6, Y: 0.6, Z: 1.8}, Solid: true, Braking: 10,
	FreeSteering: true, AvoidsObstacles: true,
	Actions: []Action{
		{Name: "walk", Channel: "legs", Effect: Effect{Verb: Follow, Amount: 2}},
		{Name: "march", Channel: "legs", External: true, Effect: Effect{Verb: Follow, Amount: 2}},
		{Name: "fetch", Channel: "legs", External: true, Target: "person", Effect: Effect{Verb: GoTo, Amount: 3}},
		{Name: "flee", Channel: "legs", Target: "person", Effect: Effect{Verb: Flee, Amount: 3}},
		{Name: "bow", Channel: "arms", External: true, Lasts: scene.Second, Effect: Effect{Verb: SetState, Word: "bowing"}},
		{Name: "fumble", Channel: "arms", External: true, Lasts: scene.Second, Fails: true},
		{Name: "call", Channel: "voice", Effect: Effect{Verb: Emit, Word: "call"}},
	}}

func wall(x, y, length, heading float64) Role {
	return Role{ID: fmt.Sprint("wall ", x, y), Kind: house, Position: at(x, y), Heading: heading, Size: r3.Vector{X: length, Y: 0.3, Z: 3}}
}

// outcome steps until an external action of "me" ends.
func outcome(t *testing.T, w *World) scene.Outcome {
	t.Helper()
	for range 60 * scene.Second / Tick {
		require.NoError(t, w.Step())
		if outcomes := w.Frame().Body("me").Outcomes; len(outcomes) > 0 {
			return outcomes[0]
		}
	}
	require.FailNow(t, "no outcome within a minute")
	return scene.Outcome{}
}

func fetch(t *testing.T, cast ...Role) (*World, scene.Outcome) {
	t.Helper()
	w := start(t, append(cast, Role{ID: "me", Kind: sentry})...)
	require.NoError(t, w.Control("me", "fetch"))
	return w, outcome(t, w)
}

func gapTo(w *World, id string) float64 { return w.View().Body("me").Box.Gap(&w.View().Body(id).Box) }

func TestGoToThreadsAnyThicketWithoutTouchingIt(t *testing.T) {
	random := rand.New(rand.NewPCG(4, 4))
	for range 40 {
		cast := []Role{{ID: "goal", Kind: person, Position: at(40, 0)}}
		for range 15 {
			cast = append(cast, wall(8+24*random.Float64(), 30*random.Float64()-15, 2+10*random.Float64(), 360*random.Float64()))
		}
		w, result := fetch(t, cast...)
		require.Equal(t, scene.Outcome{Action: "fetch"}, result)
		require.InDelta(t, arrivalGap, gapTo(w, "goal"), 0.05)
		require.Empty(t, w.Collisions())
	}
}

func TestGoToFailsUnlessTheDoorIsWideEnough(t *testing.T) {
	for door, fails := range map[float64]bool{0: true, 0.5: true, 1.3: false} {
		w, result := fetch(t, Role{ID: "goal", Kind: person, Position: at(15, 0)}, wall(10, 0, 10, 90), wall(15, 5, 10, 0), wall(15, -5, 10, 0),
			wall(20, 2.5+door/2, 5, 90), wall(20, -2.5-door/2, 5, 90))
		assert.Equal(t, fails, result.Failed, door)
		assert.Empty(t, w.Collisions())
	}
	_, result := fetch(t)
	assert.True(t, result.Failed, "there is no target")
}

func TestGoToFollowsATargetThatMoves(t *testing.T) {
	w, result := fetch(t, wall(10, 0, 20, 90),
		Role{ID: "goal", Kind: person, Position: at(14, 6), Pattern: []Move{{To: new(at(14, -30)), Speed: 2}}})
	assert.False(t, result.Failed)
	assert.Less(t, w.Frame().Body("me").Position.Y, -10.0)
	assert.Empty(t, w.Collisions())
}

func TestWhoAvoidsObstaclesFleesAndPatrolsRoundThem(t *testing.T) {
	w := start(t, Role{ID: "me", Kind: sentry}, Role{ID: "foe", Kind: person, Position: at(-3, 0)}, wall(4, 0, 8, 90))
	assert.Greater(t, drive(t, w, "flee", 8).Position.X, 6.0)
	assert.Empty(t, w.Collisions())

	w = start(t, Role{ID: "me", Kind: sentry, Route: []r3.Vector{at(20, 0)}}, wall(8, 0, 6, 90))
	assert.InDelta(t, 0, drive(t, w, "walk", 20).Position.Distance(at(20, 0)), 0.1)
	assert.Empty(t, w.Collisions())
}

func TestAKeyBeginsAnExternalActionOnce(t *testing.T) {
	w := start(t, Role{ID: "me", Kind: sentry})
	drive(t, w, "bow", 0.02)
	assert.Equal(t, "bowing", drive(t, w, "", 0.5).State, "it outlasts the key")
	assert.Equal(t, scene.Outcome{Action: "bow"}, outcome(t, w))
	assert.Equal(t, scene.Second, w.Frame().Time)
	assert.Empty(t, w.Frame().Body("me").Action)

	assert.Empty(t, drive(t, w, "bow", 1.5).Action, "a key that stays down does not begin it again")
	assert.Equal(t, "call", drive(t, w, "bow+call", 0.1).Action)
	drive(t, w, "", 0.02)
	drive(t, w, "bow", 0.5)
	drive(t, w, "fumble", 0.02)
	assert.Equal(t, scene.Outcome{Action: "fumble", Failed: true}, outcome(t, w), "it took the channel")
}

func TestTheDesignerCanAimAnAction(t *testing.T) {
	w := start(t, Role{ID: "me", Kind: sentry}, Role{ID: "near", Kind: person, Position: at(3, 0)},
		Role{ID: "far", Kind: zone, Position: at(0, 9)})
	assert.Equal(t, "near", drive(t, w, "fetch", 0.02).Target)
	outcome(t, w)
	drive(t, w, "", 0.02)
	require.ErrorContains(t, w.Aim("me", "fat"), `Did you mean "far"?`)
	require.NoError(t, w.Aim("me", "far"))
	drive(t, w, "fetch", 0.02)
	outcome(t, w)
	assert.InDelta(t, 0, w.Frame().Body("me").Position.Distance(at(0, 9)), 0.05)
}

func TestABehavioursValuesOverrideTheEffects(t *testing.T) {
	comb, err := condnet.Parse("sentry.comb", []byte("comb 1\nagent sentry\nexternal march, bow\n"+
		`otherwise march with route "east", speed 10 then bow with time 3 then call with to "you", value 7`))
	require.NoError(t, err)
	net, err := condnet.Compile(comb)
	require.NoError(t, err)
	w, err := New(&Scene{Routes: fork, Cast: []Role{{ID: "me", Kind: sentry, Position: at(40, 0)}}}, map[string]*condnet.Net{"sentry": net}, 0)
	require.NoError(t, err)
	assert.Equal(t, scene.Outcome{Action: "march", Run: 1}, outcome(t, w))
	arrived := w.Frame().Time
	assert.InDelta(t, 6.5, arrived.Seconds(), 0.2)
	assert.Equal(t, scene.Outcome{Action: "bow", Run: 2}, outcome(t, w))
	assert.Equal(t, arrived+3*scene.Second, w.Frame().Time)
	require.NoError(t, w.Step())
	assert.Equal(t, []scene.Event{{Name: "call", To: "you", Value: scene.Value{Number: 7}, HasValue: true}}, w.Frame().Body("me").Events)
}

func TestTheDesignersAimHoldsForTheKindOfAnActionAndDoesNotWaver(t *testing.T) {
	hound := &Kind{Name: "hound", Size: person.Size, Actions: []Action{
		{Name: "hunt", Channel: "motion", Effect: Effect{Verb: Approach, Amount: 1}, Target: person.Name},
		{Name: "rest", Channel: "motion", Effect: Effect{Verb: Approach, Amount: 1}, Target: zone.Name}}}
	w := start(t, Role{ID: "me", Kind: hound}, Role{ID: "den", Kind: zone, Position: at(-20, 0)},
		Role{ID: "ann", Kind: person, Position: at(9, 3)}, Role{ID: "bob", Kind: person, Position: at(9, -3.01)})
	for range 50 {
		require.Equal(t, "ann", drive(t, w, "hunt", 0.02).Target)
	}
	require.NoError(t, w.Aim("me", "bob"))
	assert.Equal(t, "bob", drive(t, w, "hunt", 0.02).Target)
	assert.Equal(t, "den", drive(t, w, "rest", 0.02).Target)
}
