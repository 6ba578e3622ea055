package menus

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"understudy/playback"
)

const nearCar = "agent car\ntooth a\nwhen a car is near\ndo stop\notherwise go"

func TestOrIsBuiltAndTakenApartByMenus(t *testing.T) {
	l, _ := lexiconOf(t, "driving-school", "car")
	comb := mustParse(t, nearCar)
	for _, step := range [][2]string{
		{"near > Or > far", "a car is (near or far)"},
		{"far > Motion > approaching", "a car is (near or approaching)"},
		{"+ or in another situation > a light", "a car is (near or approaching) or a light is near"},
		{"approaching > Not so", "a car is (near or not approaching) or a light is near"},
		{"+ and > Side > left", "a car is (near or not approaching) and left or a light is near"},
		{"near > Remove", "a car is not approaching and left or a light is near"},
		{"a light is > a pedestrian", "a car is not approaching and left or a pedestrian is near"},
		{"a car is > Remove", "a pedestrian is near"},
		{"+ or in another situation > I myself", "a pedestrian is near or I am moving"},
		{"or when > Remove this situation", "a pedestrian is near"},
	} {
		comb = choose(t, l, comb, "a", step[0])
		assert.Equal(t, step[1], comb.Teeth[0].When.String(), step[0])
	}
	assert.Equal(t, []string{`a "this or that" is (left or right)`, "x"}, splitAtOr(`a "this or that" is (left or right) or x`))
}

func TestParametersAreDeclaredByMenus(t *testing.T) {
	l, _ := lexiconOf(t, "driving-school", "car")
	comb := choose(t, l, mustParse(t, nearCar), "a", "near > A parameter: each draws from a range", "+ and > Distance > beyond …",
		"m > its own “reach”, a new parameter", "stop > For how long > its own “patience”, a new parameter",
		"stop > With > speed: its own “pace”, a new parameter")
	for _, line := range []string{"parameter near 10 m to 20 m", "parameter reach 10 m", "parameter patience 2 s", "parameter pace 1 m/s",
		"when a car is near and beyond reach", "do stop with speed pace for patience"} {
		assert.Contains(t, string(comb.Format()), line)
	}
}

func TestActionsOnTwoChannelsAreJoinedByMenus(t *testing.T) {
	l, _ := lexiconOf(t, "driving-school", "car")
	l.kind.Actions = append(l.kind.Actions, playback.Action{Name: "blink", Channel: "signals"},
		playback.Action{Name: "honk", Channel: "signals"})
	comb := choose(t, l, mustParse(t, nearCar), "a", "stop > Together with > blink")
	assert.Contains(t, string(comb.Format()), "channel signals: blink\n")
	assert.Equal(t, "blink+stop", comb.Teeth[0].Do[0].Action)
	comb = choose(t, l, comb, "a", "blink + stop > Together with > honk", "honk + stop > Together with > stop")
	assert.Equal(t, "honk", comb.Teeth[0].Do[0].Action)
}
