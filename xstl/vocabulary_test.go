package xstl_test

import (
	"math"
	"os"
	"slices"
	"testing"

	"github.com/golang/geo/r3"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"understudy/scene"
	"understudy/xstl"
)

func TestCompositeMotions(t *testing.T) {
	motions := map[string]func(t float64) (x, y float64){
		"zigzagging":      func(t float64) (x, y float64) { return 5 + 2*t, 2 * math.Sin(2*t) },
		"back-and-forth":  func(t float64) (x, y float64) { return 8 + 3*math.Sin(2*t), 1 },
		"revolving left":  func(t float64) (x, y float64) { return 0.4 * math.Cos(t), 0.4 * math.Sin(t) },
		"revolving right": func(t float64) (x, y float64) { return 0.4 * math.Cos(t), -0.4 * math.Sin(t) },
		"leaving":         func(t float64) (x, y float64) { return 3 + t, t },
	}
	for name, motion := range motions {
		take := film(120, 100*scene.Millisecond, func(t float64) []scene.Body {
			x, y := motion(t)
			return []scene.Body{dot("me", 0, 0), dot("fly", x, y)}
		})
		for phrase := range motions {
			seen := monitored(t, "a fly is "+phrase, take)
			assert.Equal(t, judged(t, "a fly is "+phrase, take), seen)
			if phrase != "leaving" {
				assert.Equal(t, phrase == name, slices.Contains(seen, true), "%s, of a fly that is %s", phrase, name)
			}
		}
	}
}

func TestPhrasesOfPlace(t *testing.T) {
	me, zebra := block("me", 0, 0, 4, 2), block("zebra", 12, 0, 3, 8)
	me.Heading, zebra.Position.Z, zebra.Size.Z = 0, -0.5, 0
	scene := still(me, zebra, block("walker", 12, 1.3, 1, 1))
	for phrase, want := range map[string]bool{
		"ahead": true, "left": true, "right": false, "in front": true, "in line within 0.5 m": false,
		"partly left": true, "wholly left": false, "wholly ahead": true, "near": true, "medium": false, "touching": false,
		"on a zebra": true, "on me": false, "left of a zebra": true, "behind me": false, "above": false,
	} {
		assert.Equal(t, want, judged(t, "a walker is "+phrase, scene)[0], phrase)
	}
}

func TestUsersAddPhrasesAndThresholds(t *testing.T) {
	vocabulary, err := xstl.Vocabulary{}.Define("blocking = in front and still and within reach")
	require.NoError(t, err)
	formula, err := vocabulary.Parse(`a crate is blocking and "heavy"`)
	require.NoError(t, err)
	assert.Equal(t, []xstl.Name{{Sort: xstl.KindName, Text: "crate"}, {Sort: xstl.StateName, Text: "heavy"}}, formula.Names())

	crate := dot("crate", 4, 0)
	crate.State = "heavy"
	for reach, want := range map[float64]bool{3: false, 5: true} {
		filled, err := formula.Filled(xstl.Thresholds{{Name: "reach", Value: 1, Unit: "m"},
			{Name: "reach", Value: reach, Unit: "m", For: "crate"}})
		require.NoError(t, err)
		assert.Equal(t, want, judged(t, filled.String(), still(dot("me", 0, 0), crate))[0], filled.String())
	}
}

func TestABodysPastSpansItsStay(t *testing.T) {
	take := film(5, scene.Second, func(t float64) []scene.Body {
		cat := dot("cat", 1+20*t, 0)
		if t == 2 {
			cat.ID, cat.Kind = "dog", "dog"
		}
		return []scene.Body{dot("me", 0, 0), cat}
	})
	assert.Equal(t, []bool{true, true, false, false, false}, judged(t, "a cat is once near", take))
	assert.Equal(t, []bool{true, true, true, true, true}, judged(t, "once a cat is near", take))
}

func TestDurationsAreExactToTheMicrosecond(t *testing.T) {
	take := film(40, 100*scene.Millisecond, func(float64) []scene.Body { return []scene.Body{dot("me", 0, 0)} })
	assert.NotContains(t, judged(t, "let t = now in eventually now - t = 2 s", take)[:20], false)
}

func TestEveryPhraseIsInTheDocs(t *testing.T) {
	page, err := os.ReadFile("../docs/xstl.md")
	require.NoError(t, err)
	for _, phrase := range xstl.Phrases() {
		assert.Regexp(t, "`(F )?"+phrase+"[ `]", string(page))
	}
}

func TestPhrasesOfThePathAhead(t *testing.T) {
	turn := func(ped r3.Vector, path ...r3.Vector) *scene.Take {
		return film(2, scene.Second, func(t float64) []scene.Body {
			me, car, walker := block("me", 0, -2, 4, 2), block("car", 48-8*t, 2, 4, 2), block("walker", ped.X, ped.Y, 0.5, 0.5)
			me.Path, car.Heading = path, 180
			return []scene.Body{me, car, walker}
		})
	}
	left := []r3.Vector{{X: 8, Y: -2}, {X: 12, Y: 1}, {X: 12, Y: 30}}
	for _, c := range []struct {
		text        string
		walker      r3.Vector
		left, ahead bool
	}{
		{"a car is oncoming and facing me", r3.Vector{}, true, true},
		{"a car is about to cross my path", r3.Vector{}, true, false},
		{"a car is crossing my path within 3 s", r3.Vector{}, false, false},
		{"a walker is on my path", r3.Vector{X: 12.5, Y: 9}, true, false},
		{"a walker is on my path", r3.Vector{X: 20, Y: -2}, false, true},
		{"a walker is on my path", r3.Vector{X: -1, Y: -2}, false, false},
	} {
		assert.Equal(t, c.left, monitored(t, c.text, turn(c.walker, left...))[1], "turning: %v", c)
		assert.Equal(t, c.ahead, monitored(t, c.text, turn(c.walker))[1], "straight on: %v", c)
	}
}

func TestAnEventReachesItsAddresseeWithItsValue(t *testing.T) {
	for to, heard := range map[string]bool{"": true, "me": true, "other": false} {
		radio := dot("radio", 5, 0)
		radio.Events = []scene.Event{{Name: "alert", To: to, Value: scene.Value{Number: 3}, HasValue: true}}
		for _, text := range []string{`a radio is emitting "alert"`, "a radio is its alert > 2"} {
			assert.Equal(t, heard, monitored(t, text, still(dot("me", 0, 0), radio))[0], "%s, to %q", text, to)
		}
	}
}

func TestAnInstanceSetsItsParameters(t *testing.T) {
	const text = "a cat is near and post is within 3 m where parameter near = 4 m, parameter post = body"
	take := film(3, scene.Second, func(t float64) []scene.Body {
		me := dot("me", 0, 0)
		me.Vars = []map[string]scene.Value{{"post": {Word: "gate"}}, {"post": {Word: "gate"}, "near": {Number: 6}},
			{"post": {Word: "cat"}, "near": {Number: 6}}}[int(t)]
		return []scene.Body{me, dot("cat", 5, 0), dot("gate", 1, 0)}
	})
	assert.Equal(t, text, parse(t, text).String())
	assert.Equal(t, []bool{false, true, false}, judged(t, text, take))
	assert.Equal(t, []bool{false, true, false}, monitored(t, text, take))
}
