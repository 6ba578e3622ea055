package playback

import (
	"fmt"
	"testing"

	"github.com/golang/geo/r3"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"understudy/scene"
)

var fork = []Route{
	{Name: "in", Points: []r3.Vector{at(0, 0), at(40, 0)}, Branches: []Branch{
		{To: "north", Weight: 1, Via: []r3.Vector{at(46, 1), at(49, 4)}}, {To: "east", Weight: 3}, {To: "south"}}},
	{Name: "north", Points: []r3.Vector{at(50, 10), at(50, 60)}},
	{Name: "east", Points: []r3.Vector{at(40, 0), at(100, 0)}},
	{Name: "south", Points: []r3.Vector{at(45, -5), at(45, -60)}},
}

func onRoutes(t testing.TB, routes []Route, seed int64, cast ...Role) *World {
	t.Helper()
	w, err := New(&Scene{Routes: routes, Cast: cast}, nil, seed)
	require.NoError(t, err)
	return w
}

func TestBranchesAreTakenByWeightAndSeed(t *testing.T) {
	turnOf := func(seed int64) string {
		return onRoutes(t, fork, seed, Role{ID: "me", Kind: car, Routes: []string{"in"}}).Frame().Body("me").Vars["turn"].Word
	}
	turns := map[string]int{}
	for seed := range int64(800) {
		turns[turnOf(seed)]++
		require.Equal(t, turnOf(seed), turnOf(seed))
	}
	assert.InDelta(t, 200, turns["left"], 40)
	assert.Equal(t, 800, turns["left"]+turns["straight"], "a branch of weight 0 is not chosen")
}

func TestABodyGoesWhereItsPathAndTurnSay(t *testing.T) {
	for i, turn := range []string{"left", "straight", "right"} {
		exit := fork[i+1]
		end := exit.Points[1].Add(r3.Vector{Z: 0.75})
		w := onRoutes(t, fork, 0, Role{ID: "me", Kind: car, Position: r3.Vector{Z: 0.75}, Routes: []string{"in", exit.Name}})
		me := drive(t, w, "go", 5)
		assert.Equal(t, turn, me.Vars["turn"].Word)
		assert.Equal(t, end, me.Path[len(me.Path)-1])
		me = drive(t, w, "go", 15)
		assert.InDelta(t, 0, me.Position.Distance(end), 0.1, turn)
		assert.Equal(t, "straight", me.Vars["turn"].Word)
	}
}

func TestAListOfPointsGivesAPathUntilTheBodySteers(t *testing.T) {
	w := start(t, Role{ID: "me", Kind: car, Route: []r3.Vector{at(10, 0), at(10, 40)}})
	assert.Equal(t, []r3.Vector{at(10, 0), at(10, 40)}, w.Frame().Body("me").Path)
	assert.Equal(t, []r3.Vector{at(10, 40)}, drive(t, w, "go", 3).Path)
	assert.Empty(t, drive(t, w, "go+left", 0.1).Path)
}

func TestAPatternSetsThePaceAlongARoute(t *testing.T) {
	w := onRoutes(t, fork, 0, Role{ID: "walker", Kind: person, Routes: []string{"in"},
		Pattern: []Move{{Wait: scene.Second, Speed: 2}, {Wait: 3 * scene.Second}}})
	run(t, w, 6)
	assert.InDelta(t, 6, w.Frame().Body("walker").Position.X, 0.05)
}

func TestAnUnknownRouteIsRefused(t *testing.T) {
	_, err := New(&Scene{Routes: fork, Cast: []Role{{ID: "me", Kind: car, Routes: []string{"nort"}}}}, nil, 0)
	assert.ErrorContains(t, err, `Did you mean "north"?`)
	_, err = New(&Scene{Routes: fork[:2]}, nil, 0)
	assert.ErrorContains(t, err, `no route "east"`)
}

// traffic drives cars round a one-way grid of blocks, with a choice at each corner but the outer ones.
func traffic(t testing.TB, side, cars int) *World {
	const block = 60.0
	var routes []Route
	leaving := map[r3.Vector][]Branch{}
	for i := range side {
		for j := range side - 1 {
			line, near, far := block*float64(i), block*float64(j), block*float64(j+1)
			if i%2 == 1 {
				near, far = far, near
			}
			for _, ends := range [][]r3.Vector{{at(near, line), at(far, line)}, {at(line, far), at(line, near)}} {
				routes = append(routes, Route{Name: fmt.Sprint(len(routes)), Points: ends})
				leaving[ends[0]] = append(leaving[ends[0]], Branch{To: fmt.Sprint(len(routes) - 1), Weight: 1})
			}
		}
	}
	for i := range routes {
		routes[i].Branches = leaving[routes[i].Points[1]]
	}
	ghost, cast := *car, make([]Role, cars)
	ghost.Solid = false
	for i := range cast {
		route := routes[i%len(routes)]
		cast[i] = Role{ID: fmt.Sprint(i), Kind: &ghost, Routes: []string{route.Name}, Position: route.Points[0]}
	}
	w := onRoutes(t, routes, 1, cast...)
	for _, role := range cast {
		require.NoError(t, w.Control(role.ID, "go+blink"))
	}
	return w
}

func TestAStepOnAGraphAllocatesNothing(t *testing.T) {
	w := traffic(t, 4, 20)
	run(t, w, 10)
	before := w.Frame().Bodies[0].Position
	assert.Zero(t, testing.AllocsPerRun(10, func() { run(t, w, 4) }))
	assert.NotEqual(t, before, w.Frame().Bodies[0].Position)
}

func BenchmarkStepOnAGraph(b *testing.B) {
	for _, cars := range []int{1000, 10000} {
		b.Run(fmt.Sprint(cars), func(b *testing.B) {
			w := traffic(b, 50, cars)
			run(b, w, 1)
			b.ReportAllocs()
			for b.Loop() {
				run(b, w, Tick.Seconds())
			}
		})
	}
}
