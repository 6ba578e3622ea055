package playback

import (
	"testing"

	"github.com/golang/geo/r2"
	"github.com/golang/geo/r3"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"understudy/scene"
)

// shuttle is a tile with a street each way, and a place to turn at each end of it.
func shuttle(turns bool) *Scene {
	back := func(to string) (branches []Branch) {
		if turns {
			branches = []Branch{{To: to, Weight: 1}}
		}
		return branches
	}
	walker := &Kind{Name: "walker"}
	return &Scene{Name: "street", Trainee: "me", Tiles: Tiles{Columns: 3, Rows: 1, Size: r2.Point{X: 100, Y: 100}},
		Routes: []Route{
			{Name: "east", Points: []r3.Vector{{X: -50}, {X: 50}}, Branches: append(back("west"), Branch{To: "east", Weight: 1})},
			{Name: "west", Points: []r3.Vector{{X: 50, Y: 4}, {X: -50, Y: 4}}, Branches: append(back("east"), Branch{To: "west", Weight: 1})},
		},
		Cast: []Role{
			{ID: "me", Kind: car, Routes: []string{"east"}},
			{ID: "walker", Kind: walker, Vars: map[string]scene.Value{"friend": {Word: "me"}, "mood": {Word: "calm"}},
				Pattern: []Move{{Until: Cue{Body: "me", Within: 5}, To: &r3.Vector{Y: 9}, Speed: 1}}},
		}}
}

func TestACopyNamesWhatIsInItsOwnTile(t *testing.T) {
	written := shuttle(true)
	whole, err := written.laidOut()
	require.NoError(t, err)
	copied := whole.Role("walker@-1,0")
	assert.Equal(t, Move{Until: Cue{Body: "me@-1,0", Within: 5}, To: &r3.Vector{X: -100, Y: 9}, Speed: 1}, copied.Pattern[0])
	assert.Equal(t, map[string]scene.Value{"friend": {Word: "me@-1,0"}, "mood": {Word: "calm"}}, copied.Vars)
	assert.Equal(t, shuttle(true).Cast[1].Pattern, written.Cast[1].Pattern, "the scene as it is written does not change")

	next := map[string][]string{}
	for _, route := range whole.Routes {
		for _, branch := range route.Branches {
			next[route.Name] = append(next[route.Name], branch.To)
		}
	}
	assert.Equal(t, []string{"west", "east@1,0"}, next["east"])
	assert.Equal(t, []string{"west@1,0"}, next["east@1,0"])
}

func TestATraineeWhoCanOnlyDriveOffTheTilesIsRefused(t *testing.T) {
	_, err := New(shuttle(false), nil, 0)
	assert.ErrorContains(t, err, "leads off the tiles")
}
