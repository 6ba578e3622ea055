package playback

import (
	"fmt"
	"testing"

	"github.com/golang/geo/r3"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"understudy/scene"
)

func TestBodiesPlayAlikeInACrowdAndAlone(t *testing.T) {
	kind := &Kind{Name: "cart", Size: r3.Vector{X: 1, Y: 1, Z: 1}, Solid: true, Acceleration: 2,
		Actions: []Action{{Name: "go", Effect: Effect{Verb: Reach, Amount: 3}}}}
	cast := []Role{
		{ID: "cued", Kind: kind, Pattern: []Move{{Until: Cue{Time: scene.Second}, State: "off", To: &r3.Vector{X: 30}, Speed: 9}}},
		{ID: "driven", Kind: kind, Position: r3.Vector{X: 20}, Heading: 180},
		{ID: "ordered", Kind: kind, Position: r3.Vector{Y: 9}},
	}
	play := func(cast []Role) (frames []string) {
		w, err := New(&Scene{Cast: cast}, nil, 1)
		require.NoError(t, err)
		require.NoError(t, w.Control("driven", "go"))
		_, err = w.Order("ordered", Order{Target: "driven", Speed: 2})
		require.NoError(t, err)
		for w.Frame().Time < 6*scene.Second {
			require.NoError(t, w.Step())
			frames = append(frames, fmt.Sprint(w.Frame().Bodies[:2], w.View().Body("cued").Velocity, w.Collisions()))
		}
		require.NotEmpty(t, w.Collisions())
		assert.Greater(t, w.Frame().Bodies[2].Position.X, 5.0)
		return frames
	}
	alone := play(cast)
	for i := range crowded {
		cast = append(cast, Role{ID: fmt.Sprint(i), Kind: kind, Position: r3.Vector{X: float64(3 * i), Y: 100}})
	}
	assert.Equal(t, alone, play(cast))
}
