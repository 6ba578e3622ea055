package playback

import (
	"fmt"
	"math"
	"math/rand/v2"
	"testing"

	"github.com/golang/geo/r3"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"understudy/condnet"
	"understudy/condnet/combs"
	"understudy/scene"
)

var (
	runner = &Kind{Name: "runner", Size: r3.Vector{X: 0.5, Y: 0.6, Z: 1.8}, Solid: true, Acceleration: 10, Braking: 20, TurnRate: 360}
	cart   = &Kind{Name: "cart", Size: r3.Vector{X: 4, Y: 2, Z: 1.5}, Solid: true, Acceleration: 4, Braking: 8, Wheeled: true}
)

func barrier(id string, x, y, length, width float64) Role {
	return Role{ID: id, Kind: house, Position: at(x, y), Size: r3.Vector{X: length, Y: width, Z: 4}}
}

// moving starts a scene in which the first role's kind has a comb.
func moving(t testing.TB, teeth string, cast ...Role) *World {
	t.Helper()
	kind := cast[0].Kind.Name
	comb, err := condnet.Parse("a.comb", []byte("agent "+kind+"\n"+teeth))
	require.NoError(t, err)
	net, err := condnet.Compile(comb)
	require.NoError(t, err)
	w, err := New(&Scene{Name: "test", Cast: cast}, map[string]*condnet.Net{kind: net}, 0)
	require.NoError(t, err)
	return w
}

func steer(t testing.TB, w *World, velocity r3.Vector, facing *float64, seconds float64) scene.Body {
	t.Helper()
	require.NoError(t, w.Steer("me", velocity, facing))
	run(t, w, seconds)
	return *w.Frame().Body("me")
}

func gapOf(w *World, one, other string) float64 {
	a, b := w.Frame().Body(one).Box(), w.Frame().Body(other).Box()
	return a.Gap(&b)
}

func TestABodyOnFootIsSteeredAnyWayAtItsKindsRates(t *testing.T) {
	w := start(t, Role{ID: "me", Kind: runner})
	me := steer(t, w, at(0, 4), nil, 0.1)
	assert.InDelta(t, 36, me.Heading, 1e-6)
	assert.InDelta(t, 0, me.Position.X, 1e-9, "it goes sideways before it has turned")
	me = steer(t, w, at(0, 4), nil, 0.9)
	assert.InDelta(t, 4-0.8, me.Position.Y, 0.05, "it takes 0.4 s to reach its speed")
	assert.True(t, w.Controlled("me") && w.MovesFreely("me"))

	me = steer(t, w, at(0, -2), new(90.0), 3)
	assert.InDelta(t, 3.2+0.4-2*2.7, me.Position.Y, 0.1, "it brakes for 0.2 s, and then backs away")
	assert.InDelta(t, 90, me.Heading, 1e-6)

	w.Release("me")
	run(t, w, 1)
	assert.InDelta(t, me.Position.Y-0.1, w.Frame().Body("me").Position.Y, 0.03, "it comes to rest the way that it was going")
	assert.False(t, w.MovesFreely("me"))

	assert.ErrorContains(t, w.Steer("me", at(math.NaN(), 0), nil), "cannot move at NaN")
	assert.ErrorContains(t, w.Steer("me", at(1, 0), new(math.Inf(1))), "cannot face")
	assert.ErrorContains(t, w.Steer("you", at(1, 0), nil), "has no body")
}

func TestASteeredBodySlidesAlongAWallAndNeverPassesOne(t *testing.T) {
	w := start(t, Role{ID: "me", Kind: runner}, barrier("wall", 1, 0, 0.1, 100))
	me := steer(t, w, at(3, 3), nil, 5)
	assert.Less(t, me.Position.X, 0.7)
	assert.Greater(t, me.Position.Y, 14.0)

	random := rand.New(rand.NewPCG(1, 2))
	nimble := &Kind{Name: "dog", Size: r3.Vector{X: 1.2, Y: 0.4, Z: 0.6}, Solid: true}
	for _, kind := range []*Kind{runner, nimble} {
		slanted := barrier("slanted", 2, 2, 5, 0.1)
		slanted.Heading = 20
		w = start(t, Role{ID: "me", Kind: kind}, slanted,
			barrier("east", 3, 0, 0.1, 7), barrier("west", -3, 0, 0.1, 7), barrier("north", 0, 3, 7, 0.1), barrier("south", 0, -3, 7, 0.1))
		for range 300 {
			me = steer(t, w, at(random.Float64()*60-30, random.Float64()*60-30), new(random.Float64()*360), 0.2)
			require.Less(t, max(math.Abs(me.Position.X), math.Abs(me.Position.Y)), 3.0)
		}
		assert.Empty(t, w.Collisions())
	}
}

func TestASteeredBodySlidesRoundAnotherThatItMeetsHeadOn(t *testing.T) {
	for _, c := range []struct{ y, heading, speed, side float64 }{
		{0, 180, 0, -1}, {0, 180, 3, -1}, {0.2, 180, 0, -1}, {-0.2, 180, 0, 1}, {-0.2, 175, 0, 1},
	} {
		w := start(t, Role{ID: "me", Kind: runner}, Role{ID: "you", Kind: runner, Position: at(3, c.y), Heading: c.heading})
		require.NoError(t, w.Steer("you", at(-c.speed, 0), nil))
		me := steer(t, w, at(3, 0), nil, 3)
		assert.Greater(t, me.Position.X, 6.0, c)
		assert.InDelta(t, 0.5*c.side, me.Position.Y, 0.4, c)
		assert.Empty(t, w.Collisions())
	}

	w := start(t, Role{ID: "me", Kind: runner}, Role{ID: "you", Kind: runner, Position: at(3, 0)})
	require.NoError(t, w.Steer("you", at(0, 0), nil))
	require.NoError(t, w.Aim("me", "you"))
	assert.Less(t, steer(t, w, at(3, 0), nil, 3).Position.X, 3.0, "it stays with the body that it aims at")

	boxer := *runner
	boxer.Name, boxer.Actions = "boxer", []Action{{Name: "punch", Target: "runner"}}
	w = start(t, Role{ID: "me", Kind: &boxer}, Role{ID: "you", Kind: runner, Position: at(3, 0)})
	require.NoError(t, w.Steer("you", at(0, 0), nil))
	assert.Less(t, steer(t, w, at(3, 0), nil, 3).Position.X, 3.0, "and with one that its actions are for")
}

func TestASteeredBodyIsThwartedOnlyWhenItWalksSquarelyIntoScenery(t *testing.T) {
	perceived := *house
	perceived.Name, perceived.Scenery = "gate", false
	gate := barrier("gate", -3, 0, 1, 40)
	gate.Kind = &perceived
	w := start(t, Role{ID: "me", Kind: runner}, gate, barrier("wall", 12, 0, 1, 40))
	steer(t, w, at(-4, 0), nil, 2)
	assert.False(t, w.Thwarted("me"), "agents perceive the gate, so stopping at it can be learned")
	steer(t, w, at(4, 0), nil, 5)
	assert.True(t, w.Thwarted("me"))
	steer(t, w, at(3, 3), nil, 0.5)
	assert.False(t, w.Thwarted("me"), "it slides along")
}

func TestAMovementGoesRoundWallsAndStopsShortOfItsBody(t *testing.T) {
	for _, kind := range []*Kind{runner, cart} {
		for _, heading := range []float64{0, 100, 180} {
			w := moving(t, "otherwise go to the person at 5 m/s", Role{ID: "me", Kind: kind, Heading: heading},
				barrier("back", 12, 0, 1, 20), barrier("left", 9, 10, 7, 1), barrier("right", 9, -10, 7, 1),
				Role{ID: "goal", Kind: person, Position: at(25, 0)})
			run(t, w, 25)
			assert.Less(t, gapOf(w, "me", "goal"), 0.4, "%s from %v", kind.Name, heading)
			assert.Empty(t, w.Collisions(), "%s from %v", kind.Name, heading)
		}
	}
}

func TestAMovementTakesItsPlaceBeyondAWall(t *testing.T) {
	w := moving(t, "otherwise keep 2 m left of the person, at up to 4 m/s", Role{ID: "me", Kind: runner},
		barrier("wall", 5, 0, 1, 12), Role{ID: "leader", Kind: person, Position: at(10, 0)})
	run(t, w, 12)
	assert.InDelta(t, 0, w.Frame().Body("me").Position.Distance(at(10, 2)), 0.05)
}

func TestFleeingAndCirclingSlideAlongWalls(t *testing.T) {
	w := moving(t, "otherwise move away from the person at 3 m/s, facing the person", Role{ID: "me", Kind: runner},
		barrier("wall", 2, 0, 1, 100), Role{ID: "foe", Kind: person, Position: at(-3, 0)})
	run(t, w, 5)
	me := w.Frame().Body("me")
	assert.Greater(t, math.Abs(me.Position.Y), 12.0)
	assert.InDelta(t, bearing(at(-3, 0).Sub(me.Position), 0), me.Heading, 1)

	w = moving(t, "otherwise circle the person anticlockwise at 5 m and 3 m/s", Role{ID: "me", Kind: runner, Position: at(-5, 0)},
		barrier("wall", 4, 0, 1, 100), Role{ID: "foe", Kind: person})
	swept, last := 0.0, 180.0
	for range 300 {
		run(t, w, 0.1)
		now := bearing(w.Frame().Body("me").Position, 0)
		swept, last = swept+wrapped(now-last), now
	}
	assert.Greater(t, swept, 720.0)
	assert.Empty(t, w.Collisions())
}

func TestAFlyingMovementRisesOverALowWall(t *testing.T) {
	w := moving(t, "otherwise go to the zone at 3 m/s, flying", Role{ID: "me", Kind: runner, Position: r3.Vector{Z: 0.9}},
		barrier("wall", 8, 0, 1, 100), Role{ID: "pad", Kind: zone, Position: r3.Vector{X: 12, Z: 9}, Size: r3.Vector{X: 1, Y: 1, Z: 1}})
	run(t, w, 12)
	assert.Zero(t, gapOf(w, "me", "pad"))
	assert.Empty(t, w.Collisions())
	assert.InDelta(t, 0.9, steer(t, w, r3.Vector{Z: -5}, nil, 4).Position.Z, 1e-9, "the ground stops it")
}

// crossing has some agents on a circle, each of which goes to the other side.
func crossing(count int, centre r3.Vector) (cast []Role) {
	for i := range count {
		sin, cos := math.Sincos(2 * math.Pi * float64(i) / float64(count))
		id := fmt.Sprint(centre.Y, "-", i)
		cast = append(cast, Role{ID: id, Kind: runner, Position: centre.Add(at(8*cos, 8*sin)),
			Vars: map[string]scene.Value{"home": {Word: "z" + id}}},
			Role{ID: "z" + id, Kind: zone, Position: centre.Sub(at(8*cos, 8*sin)), Size: r3.Vector{X: 0.2, Y: 0.2, Z: 1}})
	}
	return cast
}

const goHome = "otherwise go to my home at 2 m/s"

func TestAgentsMakeWayForEachOther(t *testing.T) {
	for _, count := range []int{2, 3, 4, 12} {
		cast := crossing(count, r3.Vector{})
		w := moving(t, goHome, cast...)
		run(t, w, 13) // 8 s with the way clear
		for i := 0; i < len(cast); i += 2 {
			assert.Zero(t, gapOf(w, cast[i].ID, cast[i+1].ID), "%d of %d", i/2, count)
		}
		assert.Empty(t, w.Collisions())
	}
}

func TestAnAgentThatStandsInADoorwayLetsAnotherBy(t *testing.T) {
	for _, keeps := range []string{"stand still", "keep 10 m behind the zone, at up to 3 m/s"} {
		w := moving(t, "tooth keep\n when I am \"porter\"\n do "+keeps+"\notherwise go to the zone at 3 m/s",
			Role{ID: "me", Kind: runner, Position: at(-6, 2)}, Role{ID: "porter", Kind: runner, State: "porter"},
			barrier("north", 0, 50.7, 1, 100), barrier("south", 0, -50.7, 1, 100), Role{ID: "hall", Kind: zone, Position: at(10, 0)})
		run(t, w, 12)
		assert.Zero(t, gapOf(w, "me", "hall"), keeps)
		assert.Empty(t, w.Collisions(), keeps)
	}
}

func TestAgentsSurroundABodyThatWalksAmongThem(t *testing.T) {
	var cast []Role
	for i := range 3 {
		cast = append(cast, Role{ID: fmt.Sprint(i), Kind: runner, Position: at(10+float64(i), 0)})
	}
	foe := Role{ID: "foe", Kind: person, Pattern: []Move{{To: new(at(8, 0)), Speed: 1}}}
	w := moving(t, "otherwise go to the person at 4 m/s", append(cast, foe)...)
	run(t, w, 14)
	for _, role := range cast {
		assert.Less(t, gapOf(w, role.ID, "foe"), 0.4, role.ID)
	}
	assert.Empty(t, w.Collisions())
}

func TestAnAgentLeavesItsBodyRoomToTurn(t *testing.T) {
	w := moving(t, "otherwise go to the person at 4 m/s", Role{ID: "me", Kind: runner},
		Role{ID: "foe", Kind: person, Position: at(5, 0), Pattern: []Move{{Wait: 4 * scene.Second, To: new(at(6, 1)), Speed: 0.1}}})
	run(t, w, 5)
	assert.Less(t, gapOf(w, "me", "foe"), 0.3)
	assert.Empty(t, w.Collisions())
}

func TestMovementsPlayAlikeForAnyNumberOfWorkersAndAlone(t *testing.T) {
	play := func(rings, workers int) []scene.Body {
		var cast []Role
		for i := range rings {
			cast = append(cast, crossing(6, at(0, 40*float64(i)))...)
		}
		w := moving(t, goHome, cast...)
		w.Workers = workers
		run(t, w, 5)
		return w.Frame().Bodies
	}
	crowd := play(crowded/12+1, 1)
	assert.Equal(t, crowd, play(crowded/12+1, 3))
	assert.Equal(t, crowd[:12], play(1, 1))
}

func TestAWheeledBodyCannotTurnOnTheSpot(t *testing.T) {
	w := start(t, Role{ID: "me", Kind: cart})
	assert.Zero(t, steer(t, w, r3.Vector{}, new(90.0), 1).Heading)
	for range 200 {
		before := *w.Frame().Body("me")
		me := steer(t, w, at(-5, 0.1), nil, Tick.Seconds())
		box, step := before.Box(), me.Position.Sub(before.Position)
		require.InDelta(t, 0, box.Along(step).Y, 1e-9, "it never skids")
		require.LessOrEqual(t, math.Abs(wrapped(me.Heading-before.Heading))*math.Pi/180*cart.Size.X, step.Norm()+1e-9)
	}
	me := steer(t, w, at(-5, 0), nil, 6)
	assert.InDelta(t, 180, math.Abs(me.Heading), 1)
	assert.Greater(t, steer(t, w, at(2, 0), new(180.0), 5).Position.X, me.Position.X+5, "it reverses to keep its facing")
}

func TestAWheeledBodyThatHitsAWallCollidesAndCanBackAway(t *testing.T) {
	w := start(t, Role{ID: "me", Kind: cart}, barrier("wall", 12, 0, 1, 100))
	assert.Less(t, steer(t, w, at(6, 0), nil, 4).Position.X, 9.5)
	assert.Len(t, w.Collisions(), 1)
	assert.Less(t, steer(t, w, at(-4, 1), nil, 15).Position.X, -5.0)
}

func TestAWheeledBodyOnARouteTakesOnlyItsSpeed(t *testing.T) {
	road := []r3.Vector{at(60, 0), at(60, 300)}
	w := moving(t, "otherwise follow the car 5 m and 1 s behind, at up to 12 m/s", Role{ID: "me", Kind: cart, Route: road},
		Role{ID: "leader", Kind: car, Position: at(30, 0), Route: road, Pattern: []Move{{Speed: 6}}})
	run(t, w, 30)
	assert.InDelta(t, 60, w.Frame().Body("me").Position.X, 0.01)
	assert.InDelta(t, 11, gapOf(w, "me", "leader"), 0.2)

	paced := *cart
	paced.Actions = car.Actions
	for law, want := range map[string]float64{"5": 5, "12": 8} {
		w = moving(t, "tooth cruise\n when true\n do follow my route at "+law+" m/s\notherwise go", Role{ID: "me", Kind: &paced, Route: road})
		run(t, w, 4)
		assert.InDelta(t, want, w.View().Body("me").Velocity.Norm(), 0.01, "the slower of a movement and an action wins")
	}
}

func TestABodyOnFootFollowsItsRouteByAMovement(t *testing.T) {
	w := moving(t, "otherwise follow my route at 5 m/s", Role{ID: "me", Kind: runner, Route: []r3.Vector{at(10, 0), at(0, 1), at(0, 10)}},
		barrier("crate", 0, 5, 1, 1))
	furthest := 0.0
	for range 100 {
		run(t, w, 0.1)
		furthest = max(furthest, w.Frame().Body("me").Position.X)
	}
	assert.Greater(t, furthest, 8.0)
	assert.InDelta(t, 0, w.Frame().Body("me").Position.Distance(at(0, 10)), 0.1)
}

func TestActionsGoWithAMotion(t *testing.T) {
	kind := &Kind{Name: "athlete", Size: person.Size, Actions: []Action{
		{Name: "sprint", Effect: Effect{Verb: Reach, Amount: 6}}, {Name: "rest", Latch: true, Effect: Effect{Verb: Reach}},
		{Name: "spin", Effect: Effect{Verb: Turn, Amount: 45}}, {Name: "chase", Effect: Effect{Verb: Approach, Amount: 3}, Target: "person"}}}
	for actions, want := range map[string]pose{
		"": {at(0, 2), 90, false}, "rest": {at(0, 2), 90, false}, "sprint": {at(0, 6), 90, false},
		"spin": {at(0, 2), 45, false}, "chase": {at(3, 0), 0, false},
	} {
		w := start(t, Role{ID: "me", Kind: kind}, Role{ID: "foe", Kind: person, Position: at(50, 0)})
		require.NoError(t, w.Control("me", actions))
		me := steer(t, w, at(0, 2), nil, 1)
		assert.InDelta(t, 0, me.Position.Distance(want.position), 1e-6, actions)
		assert.InDelta(t, want.heading, me.Heading, 1e-6, actions)
	}
}

func TestASteeredBodyThatHoldsGetPicksUpOneThingAsItComesInReach(t *testing.T) {
	kind := &Kind{Name: "dog", Size: person.Size, Actions: []Action{{Name: "grab", Effect: Effect{Verb: Get}, Target: "person"}}}
	w := start(t, Role{ID: "me", Kind: kind},
		Role{ID: "near", Kind: person, Position: at(5, 1)}, Role{ID: "far", Kind: person, Position: at(9, 1)})
	require.NoError(t, w.Control("me", "grab"))
	steer(t, w, at(4, 0), nil, 3)
	assert.Equal(t, []string{Carrying, Carried, ""}, []string{w.Frame().Bodies[0].State, w.Frame().Bodies[1].State, w.Frame().Bodies[2].State})
}

func TestAMovementEndsAndBeginsThoughNoActionChanges(t *testing.T) {
	w := moving(t, "tooth chase\n when a person is within 5 m\n do go to it at 2 m/s\notherwise halt", Role{ID: "me", Kind: runner},
		Role{ID: "foe", Kind: person, Position: at(20, 3), Pattern: []Move{{Wait: scene.Second, To: new(at(-200, 3)), Speed: 10}}})
	run(t, w, 2)
	assert.Zero(t, w.Frame().Body("me").Position)
	run(t, w, 3)
	rested := w.Frame().Body("me").Position
	assert.Greater(t, rested.Y, 0.5)
	run(t, w, 3)
	assert.Equal(t, rested, w.Frame().Body("me").Position)
	assert.Nil(t, w.Decision("me").Motion)
}

func TestAnOrderMayBeAMovement(t *testing.T) {
	w := start(t, Role{ID: "me", Kind: runner}, Role{ID: "host", Kind: person, Position: at(10, 0)})
	movement, err := combs.ParseMovement("stay 3 m from #host, at up to 4 m/s")
	require.NoError(t, err)
	errand, err := w.Order("me", Order{Do: combs.Mode{Move: movement, For: 8 * scene.Second}})
	require.NoError(t, err)
	run(t, w, 9)
	assert.InDelta(t, 3, gapOf(w, "me", "host"), 0.05)
	assert.Equal(t, Done, errand.Progress())
}
