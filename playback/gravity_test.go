package playback

import (
	"slices"
	"testing"

	"github.com/golang/geo/r3"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"understudy/condnet"
	"understudy/scene"
)

var (
	slab   = &Kind{Name: "platform", Solid: true, Scenery: true}
	leaper = &Kind{Name: "leaper", Size: r3.Vector{X: 0.5, Y: 0.5, Z: 2}, Solid: true, TurnRate: 90, Actions: []Action{
		{Name: "run", Channel: "motion", Effect: Effect{Verb: Reach, Amount: 5}},
		{Name: "jump", Channel: "height", Effect: Effect{Verb: Jump, Amount: 3}},
		{Name: "turn", Channel: "steering", Effect: Effect{Verb: Turn, Amount: 90}},
	}}
	marking = &SideOn{Ledge: &Kind{Name: "ledge", Size: r3.Vector{X: 0.4, Y: 1, Z: 1}},
		Wall: &Kind{Name: "wall", Size: r3.Vector{X: 0.2, Y: 1}}}
)

func platform(id string, left, right, low, high float64) Role {
	return Role{ID: id, Kind: slab, Position: r3.Vector{X: (left + right) / 2, Z: (low + high) / 2},
		Size: r3.Vector{X: right - left, Y: 2, Z: high - low}}
}

func standing(id string, x, height float64) Role {
	return Role{ID: id, Kind: leaper, Position: r3.Vector{X: x, Z: height + 1}}
}

func startSideOn(t *testing.T, behaviours map[string]*condnet.Net, cast ...Role) *World {
	t.Helper()
	w, err := New(&Scene{Name: "test", SideOn: marking, Cast: append(cast, platform("floor", -10, 10, -1, 0))}, behaviours, 0)
	require.NoError(t, err)
	return w
}

func assertStands(t *testing.T, body scene.Body, x, height float64) {
	t.Helper()
	assert.InDelta(t, 0, body.Position.Distance(r3.Vector{X: x, Z: height + 1}), 1e-6, "it is at %v", body.Position)
}

func highest(t *testing.T, w *World, seconds float64) (feet float64) {
	t.Helper()
	for range scene.Seconds(seconds) / Tick {
		require.NoError(t, w.Step())
		feet = max(feet, w.Frame().Body("me").Position.Z-1)
	}
	return feet
}

func TestAnAgentFallsOnToWhatIsBelowAndStandingIsNoCollision(t *testing.T) {
	w := startSideOn(t, nil, standing("me", 0, 40), standing("buried", 5, -1.5), platform("thin", -1, 1, 2.99, 3))
	assertStands(t, drive(t, w, "", 3), 0, 3)
	assertStands(t, *w.Frame().Body("buried"), 5, 0)
	assert.InDelta(t, 2.995, w.Frame().Body("thin").Position.Z, 1e-9)
	assert.Empty(t, w.Collisions())
}

func TestATapJumpsItsHeightOnceAndACeilingCutsThatShort(t *testing.T) {
	for ceiling, want := range map[float64]float64{9: 3, 3: 1} {
		w := startSideOn(t, nil, standing("me", 0, 0), platform("roof", -1, 1, ceiling, ceiling+1))
		drive(t, w, "", 0.1)
		drive(t, w, "jump", 0.02)
		drive(t, w, "", 0.06)
		drive(t, w, "jump", 0.02) // in the air
		require.NoError(t, w.Control("me", ""))
		assert.InDelta(t, want, highest(t, w, 0.9), 0.02)
		assert.Less(t, highest(t, w, 1), 1e-6)
	}
}

func TestAWallStopsARunnerAndAKerbDoesNot(t *testing.T) {
	w := startSideOn(t, nil, standing("me", 0, 0), platform("kerb", 2, 6, 0, 0.2), platform("wall", 6, 6.01, 0, 5))
	assertStands(t, drive(t, w, "run", 3), 5.75, 0.2)
	me := drive(t, w, "run+turn", 1)
	assertStands(t, me, 0.75, 0)
	assert.Equal(t, 180.0, me.Heading)
}

func TestASteeredBodyKeepsToThePlaneAndFacesLeftOrRight(t *testing.T) {
	w := startSideOn(t, nil, standing("me", 0, 0))
	require.NoError(t, w.Steer("me", r3.Vector{X: -2, Y: 3, Z: 4}, nil))
	run(t, w, 1)
	assertStands(t, *w.Frame().Body("me"), -2, 0)
	assert.Equal(t, 180.0, w.Frame().Body("me").Heading)
}

func TestABodyThatFallsOutComesBackAndSaysSo(t *testing.T) {
	w := startSideOn(t, nil, standing("me", 9, 0))
	drive(t, w, "run", 0.6)
	for me := w.Frame().Body("me"); me.Arrival == ""; require.NoError(t, w.Step()) {
		require.Less(t, w.Frame().Time, 3*scene.Second)
	}
	assertStands(t, *w.Frame().Body("me"), 9, 0)
	assert.Equal(t, []scene.Event{{Name: Fell}}, w.View().Body("me").Events)
	assert.Zero(t, w.View().Body("me").Velocity)
	assert.Empty(t, drive(t, w, "", 0.02).Arrival)
}

func TestAPlatformTakesItsRiderAndItsLedgesAlong(t *testing.T) {
	lift := platform("lift", -1, 1, 1, 2)
	lift.Pattern = []Move{{Wait: scene.Second / 2, To: &r3.Vector{X: 4, Z: 4.5}, Speed: 5}, {To: &r3.Vector{X: 6, Z: 2.5}, Speed: 5}}
	w := startSideOn(t, nil, standing("me", 0, 2), lift)
	assertStands(t, drive(t, w, "", 3), 6, 3)
	assert.InDelta(t, 7.2, w.Frame().Body("lift-right-ledge").Position.X, 1e-6)
}

func TestAPatternJumpsGapsAndWallsAndUpToItsPoint(t *testing.T) {
	me := standing("me", 0, 0)
	me.Pattern = []Move{{To: &r3.Vector{X: 16, Z: 1}, Speed: 5}, {To: &r3.Vector{X: 23, Z: 3.5}, Speed: 5}}
	w := startSideOn(t, nil, me, platform("crate", 2, 3, 0, 1), platform("bank", 13, 30, -1, 0), platform("shelf", 22, 26, 2.2, 2.5))
	run(t, w, 7)
	assertStands(t, *w.Frame().Body("me"), 23, 2.5)
}

func TestOnlyRealLedgesAndWallsAreMarked(t *testing.T) {
	w := startSideOn(t, nil, platform("more", 10, 20, -1, 0), platform("end", 20, 21, -1, 6), platform("high", 0, 4, 3, 3.5))
	marks := map[string]float64{}
	for _, seen := range w.View().Bodies {
		marks[seen.ID] = seen.Position.X
	}
	assert.InDeltaMapValues(t, map[string]float64{"floor-left-ledge": -10.2, "end-left-wall": 20.1, "end-left-ledge": 19.8,
		"end-right-ledge": 21.2, "high-left-ledge": -0.2, "high-right-ledge": 4.2}, marks, 1e-9)
	assert.Len(t, marks, 6)

	again, err := New(w.Scene(), nil, 0)
	require.NoError(t, err)
	assert.Len(t, again.Frame().Bodies, len(w.Frame().Bodies))
}

func TestMovementsPatrolBetweenAWallAndALedgeInAnyOrderOfTheCast(t *testing.T) {
	comb, err := condnet.Parse("leaper.comb", []byte(`comb 1
agent leaper
  near 1 m
  path 0.4 m

tooth "ledge"
  when a ledge is in front and near
  do move away from it at 3 m/s

tooth "wall"
  when a wall is in front and near
  do move away from it at 3 m/s

otherwise follow my route at 3 m/s
`))
	require.NoError(t, err)
	net, err := condnet.Compile(comb)
	require.NoError(t, err)
	cast := []Role{standing("me", 5, 0), standing("other", 6, 0), platform("wall", 0, 1, 0, 2)}
	w := startSideOn(t, map[string]*condnet.Net{"leaper": net}, slices.Clone(cast)...)
	slices.Reverse(cast)
	reversed := startSideOn(t, map[string]*condnet.Net{"leaper": net}, cast...)
	var xs []float64
	for range 500 {
		require.NoError(t, w.Step())
		require.NoError(t, reversed.Step())
		require.Equal(t, w.Frame().Body("me").Position, reversed.Frame().Body("me").Position)
		xs = append(xs, w.Frame().Body("me").Position.X)
	}
	assert.InDelta(t, 2.25, slices.Min(xs), 0.15)
	assert.InDelta(t, 8.75, slices.Max(xs), 0.15)
}
