package xstl_test

import (
	"testing"

	"github.com/golang/geo/r3"
	"github.com/stretchr/testify/require"

	"understudy/scene"
	"understudy/xstl"
)

// block is a body of its own kind, 1 m high.
func block(id string, x, y, length, width float64) scene.Body {
	return scene.Body{ID: id, Kind: id, Position: r3.Vector{X: x, Y: y}, Size: r3.Vector{X: length, Y: width, Z: 1}}
}

func dot(id string, x, y float64) scene.Body {
	return scene.Body{ID: id, Kind: id, Position: r3.Vector{X: x, Y: y}}
}

// film makes a take from a function of time in seconds.
func film(frames int, period scene.Time, bodies func(t float64) []scene.Body) *scene.Take {
	take := &scene.Take{}
	for i := range scene.Time(frames) {
		take.Frames = append(take.Frames, scene.Frame{Time: i * period, Bodies: bodies((i * period).Seconds())})
	}
	return take
}

func still(bodies ...scene.Body) *scene.Take {
	return &scene.Take{Frames: []scene.Frame{{Bodies: bodies}}}
}

func parse(t testing.TB, text string) *xstl.Formula {
	t.Helper()
	formula, err := xstl.Parse(text)
	require.NoError(t, err)
	return formula
}

func over(t testing.TB, text string, take *scene.Take) *xstl.Evaluation {
	t.Helper()
	agent := ""
	if take.Frames[0].Body("me") != nil {
		agent = "me"
	}
	evaluation, err := parse(t, text).Over(take, agent, nil)
	require.NoError(t, err)
	return evaluation
}

func valuesOf(t testing.TB, evaluation *xstl.Evaluation, take *scene.Take) (values []bool) {
	t.Helper()
	for i := range take.Frames {
		holds, err := evaluation.Holds(t.Context(), i)
		require.NoError(t, err)
		values = append(values, holds)
	}
	return values
}

func judged(t testing.TB, text string, take *scene.Take) []bool {
	t.Helper()
	return valuesOf(t, over(t, text, take), take)
}

func monitorOf(formula *xstl.Formula) (*xstl.Monitor, error) {
	var stimuli xstl.Stimuli
	_, err := stimuli.Add(formula, nil)
	return stimuli.NewMonitor("me"), err
}

func monitored(t testing.TB, text string, take *scene.Take) (values []bool) {
	t.Helper()
	monitor, err := monitorOf(parse(t, text))
	require.NoError(t, err)
	for _, view := range take.Views() {
		monitor.Update(view)
		values = append(values, monitor.Holds(0))
	}
	return values
}
