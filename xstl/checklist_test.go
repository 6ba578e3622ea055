package xstl_test

import (
	"fmt"
	"slices"
	"testing"

	"github.com/golang/geo/r3"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"understudy/scene"
	"understudy/xstl"
	"understudy/xstl/explain"
)

func TestClausesJoinToTheSameFormula(t *testing.T) {
	for source, want := range map[string]string{
		`a car is "red" and (left or right) and my fuel > 0`: `[{a car is ["red" left or right]} { [my fuel > 0]}]`,
		`I am still and no "stop sign" is near`:              `[{I am [still]} {no "stop sign" is [near]}]`,
		`a car is near or a bus is near`:                     `[{ [a car is near or a bus is near]}]`,
		`a car is near where near = 3 m`:                     `[]`,
	} {
		formula, err := xstl.Parse(source)
		require.NoError(t, err)
		assert.Equal(t, want, fmt.Sprint(formula.Clauses()))
	}
}

func TestAChecklistTellsWhichPhraseFailsAndByHowMuch(t *testing.T) {
	at := func(id, kind string, x float64) scene.Body {
		return scene.Body{ID: id, Kind: kind, Position: r3.Vector{X: x}, Size: r3.Vector{X: 2, Y: 2, Z: 2}}
	}
	take := scene.Take{}
	for second := range scene.Time(3) {
		take.Frames = append(take.Frames,
			scene.Frame{Time: second * scene.Second, Bodies: []scene.Body{at("me", "car", 0), at("back", "dog", -14), at("rex", "dog", 16)}})
	}
	for source, want := range map[string][]explain.Check{
		"a dog is ahead and near": {
			{Words: "the dog “rex” is", Body: "rex"},
			{Depth: 1, Words: "ahead", Holds: true, Found: "the centre of “rex” is 16 m ahead and 0 m to the left", Body: "rex"},
			{Depth: 1, Words: "near", Found: "the gap is 14 m, which is 4 m over “near” (10 m)", Body: "rex"}},
		"no dog is within 13 m": {{Words: "no dog is within 13 m",
			Found: "for “back”, the gap is 12 m, which is 1 m under 13 m", Body: "back"}},
		"a cat is near":               {{Words: "a cat is near", Found: "there is no cat in the scene"}},
		"I am still for at least 3 s": {{Words: "I am still for at least 3 s", Found: "it has been so for 2 s"}},
	} {
		formula, err := xstl.Parse(source)
		require.NoError(t, err)
		checks, err := formula.Checklist(t.Context(), take.Views(), "me", "", nil)
		require.NoError(t, err)
		assert.Equal(t, want, checks)
	}
}

func TestAChecklistAgreesWithItsFormula(t *testing.T) {
	takenApart := 0
	for seed := range 400 * *effort {
		d := newDrawer(seed, false)
		text, take := d.formula(4, false), d.take(8, false)
		formula := parse(t, text)
		checks, err := formula.Checklist(t.Context(), take.Views(), "me", "", nil)
		require.NoError(t, err)
		fails := slices.ContainsFunc(checks, func(c explain.Check) bool { return c.Depth == 0 && !c.Holds })
		require.Equal(t, take.Frames[7].Body("me") != nil && !judged(t, text, take)[7], fails, "seed %d: %s", seed, text)
		if formula.Clauses() != nil {
			takenApart++
		}
	}
	assert.Greater(t, takenApart, 380)
}
