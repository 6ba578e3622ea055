package scene

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/golang/geo/r3"
	"github.com/stretchr/testify/require"
)

func TestScreensHideWhatTryingEveryBodyWould(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 4))
	about := func(metres float64) r3.Vector {
		return r3.Vector{X: metres * (random.Float64() - 0.5), Y: metres * (random.Float64() - 0.5)}
	}
	var frame Frame
	for i := range 40 {
		frame.Bodies = append(frame.Bodies, Body{ID: fmt.Sprint(i), Position: about(150), Heading: 360 * random.Float64(),
			Size: r3.Vector{X: 1 + 20*random.Float64(), Y: 1, Z: 2}})
	}
	var observer Observer
	var screens Screens
	answers := map[bool]int{}
	for ; frame.Time < 20*Second; frame.Time += Second / 10 {
		for i := range 20 {
			frame.Bodies[i].Position = frame.Bodies[i].Position.Add(about(1)).Add(r3.Vector{X: float64(i%3-1) / 2})
		}
		frame.Bodies[20].Heading += 5
		carried := int(frame.Time / (5 * Second))
		view := observer.Observe(&frame)
		screens.Raise(&frame, func(i int) bool { return i != carried })
		for i := range 40 {
			agent, body := &view.Bodies[i], &view.Bodies[random.IntN(40)]
			from, to := eye(agent), eye(body)
			want := slices.ContainsFunc(view.Bodies, func(s Seen) bool {
				return s.ID != agent.ID && s.ID != body.ID && s.ID != fmt.Sprint(carried) &&
					s.Box.Crosses(from, to) && !s.Box.Crosses(from, from) && !s.Box.Crosses(to, to)
			})
			require.Equal(t, want, screens.Blocked(agent, body))
			answers[want]++
		}
	}
	require.Greater(t, min(answers[true], answers[false]), 1000)
}
