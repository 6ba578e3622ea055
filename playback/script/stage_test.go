package script_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/golang/geo/r3"
	"github.com/stretchr/testify/require"

	"understudy/condnet"
	"understudy/playback"
	"understudy/playback/script"
	"understudy/scene"
)

var (
	person = r3.Vector{X: 0.5, Y: 0.5, Z: 2}
	walker = &playback.Kind{Name: "walker", Size: person,
		Actions: []playback.Action{{Name: "walk", Effect: playback.Effect{Verb: playback.Reach, Amount: 1}}}}
	guard = &playback.Kind{Name: "guard", Size: person, Solid: true,
		Variables: playback.Variables{Start: map[string]scene.Value{"health": {Number: 100}}},
		Actions: []playback.Action{
			{Name: "patrol", Effect: playback.Effect{Verb: playback.Reach, Amount: 1}},
			{Name: "go", External: true, Effect: playback.Effect{Verb: playback.GoTo, Amount: 2}},
			{Name: "bow", External: true, Lasts: scene.Second},
			{Name: "fumble", External: true, Fails: true},
		}}
	zone  = &playback.Kind{Name: "zone", Size: r3.Vector{X: 1.98, Y: 4}}
	kinds = []*playback.Kind{walker, guard, zone}
)

// stage has the trainee walk east from the origin at 1 m/s, and through the hall from 4 s to 6 s. Three guards walk north.
func stage(director playback.Director) *playback.Scene {
	cast := []playback.Role{{ID: "me", Kind: walker, Position: r3.Vector{Z: 1}}, {ID: "hall", Kind: zone, Position: r3.Vector{X: 4.98}}}
	for i, id := range []string{"ann", "bob", "cat"} {
		cast = append(cast, playback.Role{ID: id, Kind: guard, Position: r3.Vector{X: 20 + 10*float64(i), Z: 1}, Heading: 90})
	}
	return &playback.Scene{Name: "yard", Trainee: "me", Duration: 10 * scene.Second, Cast: cast, Directors: []playback.Director{director},
		Variables: playback.Variables{Start: map[string]scene.Value{"alarm": {}}}}
}

func behaviours(t testing.TB) map[string]*condnet.Net {
	nets := map[string]*condnet.Net{}
	for kind, action := range map[string]string{"walker": "walk", "guard": "patrol"} {
		comb, err := condnet.Parse(kind, []byte("agent "+kind+"\notherwise "+action))
		require.NoError(t, err)
		nets[kind], err = condnet.Compile(comb)
		require.NoError(t, err)
	}
	return nets
}

func perform(t *testing.T, text string, seed int64) (*playback.World, error) {
	read, err := script.Parse("test.script", []byte(text), kinds)
	if err != nil {
		return nil, err
	}
	world, err := playback.New(stage(read), behaviours(t), seed)
	for err == nil && !world.Done() {
		err = world.Step()
	}
	return world, err
}

func play(t *testing.T, text string) *playback.World {
	t.Helper()
	world, err := perform(t, "script 1\n"+text, 0)
	require.NoError(t, err)
	return world
}

func remarks(world *playback.World) (told []string) {
	for _, remark := range world.Remarks() {
		told = append(told, fmt.Sprintf("%v%s %s", remark.Time, map[bool]string{true: " FAULT"}[remark.Fault], remark.Words))
	}
	return told
}

func passages(world *playback.World) string {
	var told []string
	for _, p := range world.Passages()[1:] {
		told = append(told, fmt.Sprintf("%s %v-%v%s", p.Label, p.From, p.To, map[bool]string{true: " FAULT"}[p.Fault]))
	}
	return strings.Join(told, ", ")
}
