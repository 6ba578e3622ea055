package xstl_test

import (
	"testing"

	"github.com/golang/geo/r3"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"understudy/scene"
)

const (
	headway = "gap(me, it) <= 2 s * speed(me)"
	braking = "speed(me) * speed(me) >= 8 m/s / 1 s * gap(me, it)"
)

func TestComparisonsAreToldAsADesignerWouldSayThem(t *testing.T) {
	for source, want := range map[string]string{
		"a car is in front and " + headway:           "a car is in front and less than 2 s away at my speed",
		"a car is gap(me, it) > soon * speed(me)":    "a car is more than “soon” away at my speed",
		"no wall is " + braking:                      "no wall is within my braking distance at 4 m/s²",
		"a wall is not " + braking:                   "a wall is not within my braking distance at 4 m/s²",
		"rise(me) <= -3 m/s":                         "I am falling faster than 3 m/s",
		"rise(me) <= -3 m/s for at least 1 s":        "I am falling faster than 3 m/s for at least 1 s",
		`I am ("hurt" and rise(me) >= 1 m/s)`:        "I am “hurt” and rising faster than 1 m/s",
		"a rock is above and rise(it) <= -3 m/s":     "a rock is above and falling faster than 3 m/s",
		"a rock is (above and rise(me) <= -3 m/s)":   "a rock is above and such that I am falling faster than 3 m/s",
		"rise(me) <= 3 m/s":                          "my upward speed is at most 3 m/s",
		"a car is gap(me, it) <= 2 s * speed(it)":    "a car is such that the gap between me and it is at most 2 s times its speed",
		"a guard is near and its health > my health": "a guard is near and has health above mine",
		"a guard is my health >= its health":         "a guard has health no higher than mine",
		"a shop is its price <= my coins":            "a shop has price no higher than my coins",
		"a guard is its team = my team":              "a guard has team equal to mine",
		"a guard is its age < 9 and near and still":  "a guard is near and still, and has age below 9",
		"my fuel < my reserve":                       "my fuel is lower than my reserve",
	} {
		assert.Equal(t, want, parse(t, source).Words(), source)
	}
}

func TestAChecklistGivesWhatADesignerWouldCompare(t *testing.T) {
	take := scene.Take{}
	for second := range 3 {
		take.Frames = append(take.Frames, scene.Frame{Time: scene.Time(second) * scene.Second, Bodies: []scene.Body{
			{ID: "me", Kind: "car", Position: r3.Vector{X: 8 * float64(second), Z: -6 * float64(second)},
				Vars: map[string]scene.Value{"health": {Number: 30}}},
			{ID: "van", Kind: "car", Position: r3.Vector{X: 30, Z: -12}, Vars: map[string]scene.Value{"health": {Number: 50}}}}})
	}
	for source, want := range map[string]string{
		"a car is " + headway:             "less than 2 s away at my speed: the gap is 14 m, and at 10 m/s I cover 20 m in 2 s",
		"a car is " + braking:             "within my braking distance at 4 m/s²: the gap is 14 m, and at 10 m/s I need 12.5 m to stop",
		"rise(me) <= -3 m/s":              "I am falling faster than 3 m/s: the downward speed is 6 m/s",
		"a car is its health > my health": "its health is above mine: the health of “van” is 50, and my health is 30",
		"my health <= 40":                 "my health is at most 40: my health is 30, which is 10 under 40",
	} {
		checks, err := parse(t, source).Checklist(t.Context(), take.Views(), "me", "", nil)
		require.NoError(t, err)
		last := checks[len(checks)-1]
		assert.Equal(t, want, last.Words+": "+last.Found)
	}
}
