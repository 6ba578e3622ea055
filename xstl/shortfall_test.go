package xstl_test

import (
	"testing"

	"github.com/golang/geo/r3"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"understudy/scene"
	"understudy/xstl/explain"
)

func TestAShortfallTellsWhatWasSoAndWhatWasWanted(t *testing.T) {
	take := &scene.Take{}
	for second, x := range []float64{0, 8, 14, 17, 19} {
		take.Frames = append(take.Frames, scene.Frame{Time: scene.Time(second) * scene.Second, Bodies: []scene.Body{
			{ID: "me", Kind: "car", Position: r3.Vector{X: x}, Action: "go"},
			{ID: "far", Kind: "light", Position: r3.Vector{X: 90}, State: "red"},
			{ID: "l1", Kind: "light", Position: r3.Vector{X: 20}, State: "red"}}})
	}
	for source, want := range map[string]explain.Shortfall{
		`always no light is within 4 m`: {Wanted: "no light is within 4 m",
			Instead: "at 3 s, the light “l1” is within 4 m (the gap is 3 m)", Body: "l1", Frame: 3},
		`always (a light is "red" and near implies I am doing "stop")`: {Given: "at 2 s, the light “l1” is “red” and near (the gap is 6 m, " +
			"and “near” is 10 m)",
			Wanted: "I am doing “stop”", Instead: "the car “me” is doing “go”", Body: "l1", Frame: 2},
		`always (a light is within 7 m implies (eventually[soon] I am still or not eventually[soon, ...] true))`: {
			Given: "at 2 s, the light “l1” is within 7 m (the gap is 6 m)", Wanted: "I am still, within “soon” (2 s)", Body: "l1", Frame: 4,
			Instead: "that does not happen by 4 s; then the car “me” is not still (the speed is 2 m/s, and “still” is 0.5 m/s)"},
		`always every light is beyond 2 m`: {Wanted: "the light “l1” is beyond 2 m",
			Instead: "at 4 s, the light “l1” is not beyond 2 m (the gap is 1 m)", Body: "l1", Frame: 4},
		`always (I am doing "stop" or I am doing "slow")`: {Wanted: "I am doing “stop” or I am doing “slow”",
			Instead: "at 0 s, the car “me” is doing “go”"},
		`always not I am doing "go"`: {Wanted: "I am not doing “go”", Instead: "at 0 s, the car “me” is doing “go”"},
		`eventually a goal is touching`: {Wanted: "a goal is touching, at some time",
			Instead: "that does not happen by 4 s; then there is no goal in the scene", Frame: 4},
		`eventually[3 s] speed(me) > 9 m/s`: {Wanted: "my speed is above 9 m/s, within 3 s", Frame: 3,
			Instead: "that does not happen by 3 s; it comes closest at 1 s, when it is not so that my speed is above 9 m/s (the speed " +
				"is 8 m/s)"},
		`eventually a light is near`: {},
	} {
		evaluation, err := parse(t, source).Over(take, "me", nil)
		require.NoError(t, err)
		got, err := evaluation.Shortfall(t.Context(), 0)
		require.NoError(t, err)
		assert.Equal(t, want, got, source)
	}
}

func TestEveryFalseFormulaHasAShortfall(t *testing.T) {
	for seed := range 400 * *effort {
		d := newDrawer(seed, false)
		text, take := d.formula(4, false), d.take(8, false)
		evaluation, err := parse(t, text).Over(take, "me", nil)
		require.NoError(t, err)
		for frame, holds := range judged(t, text, take) {
			got, err := evaluation.Shortfall(t.Context(), frame)
			require.NoError(t, err)
			require.Equal(t, holds, got.Wanted == "" || got.Instead == "", "seed %d: %s: %+v", seed, text, got)
		}
	}
}
