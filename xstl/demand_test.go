package xstl_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"understudy/scene"
	"understudy/xstl"
)

// Whatever a demand settles on the beginning of a take must be what the formula says of the whole.
func TestWhatADemandSettlesStaysSettled(t *testing.T) {
	const frames = 7
	for _, text := range []string{
		`eventually[2 s] I am "a"`, `always[1 s, 3 s] I am "a"`, `I am "a" until[1 s, 4 s] not I am "a"`, `I am "a" unless[3 s] false`,
		`eventually[2 s] always[2 s] I am "a"`, `always[2 s] (I am "a" implies eventually[1 s, 2 s] not I am "a")`,
	} {
		formula, err := xstl.Parse(text)
		require.NoError(t, err)
		demand, err := formula.Demand(nil)
		require.NoError(t, err)
		for pattern := range 1 << frames {
			take := &scene.Take{}
			for i := range frames {
				body := scene.Body{ID: "me", State: []string{"", "a"}[pattern>>i&1]}
				take.Frames = append(take.Frames, scene.Frame{Time: scene.Time(i) * scene.Second, Bodies: []scene.Body{body}})
			}
			whole, err := formula.Over(take, "me", nil)
			require.NoError(t, err)
			holds, err := whole.Holds(t.Context(), 0)
			require.NoError(t, err)
			for length := 1; length <= frames; length++ {
				outcome, err := demand.Judge(t.Context(), take.Views()[:length], "me")
				require.NoError(t, err)
				if outcome.Open == nil || length == frames {
					assert.Nil(t, outcome.Open, text)
					assert.Equal(t, holds, outcome.Broken < 0, "%s, on %d frames of %b", text, length, pattern)
				}
			}
		}
	}
}
