package playback

import (
	"math"
	"testing"

	"github.com/golang/geo/r3"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"understudy/condnet"
	"understudy/scene"
)

func TestSpeedChangesAtTheKindsRates(t *testing.T) {
	w := start(t, Role{ID: "me", Kind: car})
	assert.InDelta(t, 8, drive(t, w, "go", 2).Position.X, 0.1)
	assert.InDelta(t, 16, drive(t, w, "go", 1).Position.X, 0.1)
	rested := drive(t, w, "", 1.1).Position
	assert.InDelta(t, 20, rested.X, 0.1)
	assert.Equal(t, rested, drive(t, w, "", 1).Position)
	assert.InDelta(t, 16.5, drive(t, w, "back", 2).Position.X, 0.1)
}

func TestTurningAndClimbingLastAsLongAsTheirActions(t *testing.T) {
	w := start(t, Role{ID: "me", Kind: car, Position: r3.Vector{Z: 0.75}})
	drive(t, w, "left+rise", 2)
	me := drive(t, w, "", 1)
	assert.InDelta(t, 90, me.Heading, 1e-9)
	assert.InDelta(t, 4.75, me.Position.Z, 1e-9)
	assert.InDelta(t, 0.75, drive(t, w, "sink", 5).Position.Z, 1e-9, "the ground stops it")
}

func TestTheTargetIsTheNearestOfItsKind(t *testing.T) {
	cast := []Role{{ID: "me", Kind: car}, {ID: "far", Kind: person, Position: at(50, 0)},
		{ID: "near", Kind: person, Position: at(0, 30)}, {ID: "other", Kind: car, Position: at(0, -6)}}
	assert.InDelta(t, 45, drive(t, start(t, cast...), "watch", 0.5).Heading, 1e-9)
	assert.InDelta(t, 90, drive(t, start(t, cast...), "watch", 3).Heading, 1e-9)
	assert.Less(t, drive(t, start(t, cast...), "flee", 3).Position.Y, -10.0)

	w := start(t, cast...)
	drive(t, w, "chase", 10)
	assert.InDelta(t, arrivalGap, w.View().Body("me").Box.Gap(&w.View().Body("near").Box), 0.05)
	assert.Empty(t, w.Collisions())
}

func TestABehavioursTargetIsTheBodyThatCausedTheAction(t *testing.T) {
	comb, err := condnet.Parse("car.comb", []byte("comb 1\nagent car\n  medium 25 m\n"+
		"tooth \"look\"\n  when a zone is within medium\n  do watch\notherwise halt\n"))
	require.NoError(t, err)
	net, err := condnet.Compile(comb)
	require.NoError(t, err)
	w, err := New(&Scene{Cast: []Role{{ID: "me", Kind: car}, {ID: "near", Kind: person, Position: at(0, 5)},
		{ID: "paint", Kind: zone, Position: at(0, -15)}}}, map[string]*condnet.Net{"car": net}, 0)
	require.NoError(t, err)
	run(t, w, 2)
	assert.Equal(t, "paint", w.Frame().Body("me").Target)
	assert.InDelta(t, -90, w.Frame().Body("me").Heading, 1e-9)
}

func TestAStateLastsAndAnEventHappensOnce(t *testing.T) {
	w := start(t, Role{ID: "me", Kind: car, State: "taxi"})
	me := drive(t, w, "blink+honk", 0.02)
	assert.Equal(t, "blinking+taxi", me.State)
	assert.Equal(t, []scene.Event{{Name: "honk"}}, me.Events)
	assert.Empty(t, drive(t, w, "honk", 0.02).Events)
	assert.Equal(t, "taxi", drive(t, w, "", 0.02).State)
	assert.Len(t, drive(t, w, "honk", 0.02).Events, 1)
}

func TestABodyKeepsToItsRouteAndRestsAtItsEnd(t *testing.T) {
	for name, route := range map[string][]r3.Vector{
		"corner":  {at(30, 0), at(30, 40)},
		"hairpin": {at(30, 0), at(-20, 0)},
		"stutter": {at(0, 0), at(10, 0), at(10, 0), at(10.5, 0), at(11, 0.5), at(40, 20)},
		"climb":   {{X: 20, Z: 10}, {X: 60, Z: 10}},
	} {
		me := drive(t, start(t, Role{ID: "me", Kind: car, Route: route}), "go", 20)
		assert.InDelta(t, 0, me.Position.Distance(route[len(route)-1]), 0.1, name)
	}
}

func TestABodyFindsItsRouteAgainAfterSteering(t *testing.T) {
	w := start(t, Role{ID: "me", Kind: car, Speed: 8, Route: []r3.Vector{at(500, 0)}})
	assert.Greater(t, drive(t, w, "go+left", 1).Position.Y, 2.0)
	assert.InDelta(t, 0, drive(t, w, "go", 6).Position.Y, 0.01)
}

func TestFreeSteeringFollowsTheRouteOnlyWhenTold(t *testing.T) {
	free := *car
	free.FreeSteering = true
	me := Role{ID: "me", Kind: &free, Route: []r3.Vector{at(0, 50)}}
	assert.Zero(t, drive(t, start(t, me), "go", 4).Position.Y)
	assert.Greater(t, drive(t, start(t, me), "patrol", 4).Position.Y, 20.0)
}

func TestALoopingRouteNeverEnds(t *testing.T) {
	for _, route := range [][]r3.Vector{{at(30, 0), at(30, 30), at(0, 30), at(0, 0)}, {at(30, 0)}} {
		w := start(t, Role{ID: "me", Kind: car, Route: route, Loop: true})
		visits, away := 0, true
		for range 120 {
			there := drive(t, w, "go", 0.5).Position.Distance(route[0]) < 6
			if there && away {
				visits++
			}
			away = !there
		}
		assert.GreaterOrEqual(t, visits, 4)
	}
}

func TestBearingAgreesWithAtan2(t *testing.T) {
	for degrees := -179.5; degrees <= 180; degrees += 0.5 {
		sin, cos := math.Sincos(degrees * math.Pi / 180)
		assert.InDelta(t, degrees, bearing(at(7*cos, 7*sin), 0), 1e-11)
	}
}
