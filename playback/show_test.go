package playback

import (
	"math/rand/v2"
	"testing"

	"github.com/stretchr/testify/require"

	"understudy/scene"
)

func TestABodyThatHasRestedIsPerceivedAsIfItHadBeenFollowed(t *testing.T) {
	w := start(t, Role{ID: "me", Kind: car}, Role{ID: "other", Kind: person, Position: at(0, 9)})
	random := rand.New(rand.NewPCG(1, 2))
	var observer scene.Observer
	observer.Observe(&w.perceived)
	rests := 0
	for range 60 {
		require.NoError(t, w.Control("me", []string{"stop", "stop", "go", "left", "blink", "honk", "rise"}[random.IntN(7)]))
		for range 1 + random.IntN(90) {
			require.NoError(t, w.Step())
			for _, want := range observer.Observe(w.Frame()).Bodies {
				got := w.View().Body(want.ID)
				require.Equal(t, want.Pose, got.Pose)
				require.Equal(t, *want.Body, *got.Body)
			}
			if w.byID["me"].image.resting {
				rests++
			}
		}
	}
	require.Greater(t, rests, 100)
}
