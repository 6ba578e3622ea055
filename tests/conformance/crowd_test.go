package conformance

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"understudy/condnet"
	"understudy/internal/commands/city"
	"understudy/playback"
	"understudy/recorder"
	"understudy/scene"
	"understudy/scene/tracks"
)

func TestAnExportedCrowdActsAsAutomataDo(t *testing.T) {
	const from, until = 21 * scene.Second, 21*scene.Second + 500*scene.Millisecond
	c, err := city.Sized(60)
	require.NoError(t, err)
	net, err := condnet.Compile(c.Comb)
	require.NoError(t, err)
	world, err := playback.New(&c.Scene, map[string]*condnet.Net{"car": net}, 0)
	require.NoError(t, err)
	recording := recorder.New(world)
	for world.Frame().Time < until {
		require.NoError(t, world.Step())
		if world.Frame().Time >= from && world.Frame().Time%(100*scene.Millisecond) == 0 {
			recording.Capture()
		}
	}
	file := tracks.Format(recording.Take())
	take, err := tracks.Parse("take.csv", file)
	require.NoError(t, err)

	var want strings.Builder
	automata := map[string]*condnet.Automaton{}
	for _, view := range take.Views() {
		for _, car := range view.OfKind("car") {
			if automata[car.ID] == nil {
				automata[car.ID] = net.NewAutomaton(car.ID, 0)
			}
			decision, err := automata[car.ID].Step(view)
			require.NoError(t, err)
			want.WriteString(row(view.Time.String(), car.ID, decision.Action()))
		}
	}
	for _, action := range []string{",go\n", ",slow\n", ",stop\n"} {
		require.Contains(t, want.String(), action)
	}
	inEachEngine(t, func(t *testing.T, e engine) {
		folder := exported(t, c.Comb, "car", e.target)
		requireSameLines(t, want.String(), run(t, folder, e.environment, "./replay", write(t, folder, "take.csv", file), "--all"), "the city")
	})
}
