package menus

import (
	"testing"

	"github.com/stretchr/testify/assert"
)

func TestWhatTheLearnerWritesHasMenus(t *testing.T) {
	l, _ := lexiconOf(t, "driving-school", "car")
	const headway, braking = "a car is gap(me, it) <= 2 s * speed(me)", "a car is speed(me) * speed(me) >= 8 m/s / 1 s * gap(me, it)"
	for _, c := range []struct{ when, choice, want string }{
		{headway, "2 = 1.5", "a car is gap(me, it) <= 1.5 s * speed(me)"},
		{headway, "less than > Distance > within my braking distance at …", braking},
		{headway, "less than > Not so", "a car is not gap(me, it) <= 2 s * speed(me)"},
		{headway, "less than > For how long > for a while", "a car is gap(me, it) <= 2 s * speed(me) for a while"},
		{braking, "4 = 3", "a car is speed(me) * speed(me) >= 6 m/s / 1 s * gap(me, it)"},
		{"rise(me) <= -3 m/s", "3 = 4", "rise(me) <= -4 m/s"},
		{"rise(me) <= -3 m/s", "I am falling faster than > I am rising faster than …", "rise(me) >= 2 m/s"},
		{"a car is rise(it) >= 3 m/s", "rising faster than > Speed > falling faster than …", "a car is rise(it) <= -2 m/s"},
		{`a car is near and not I am "red"`, "red > State > green", `a car is near and not I am "green"`},
		{`not I am "red"`, "I am not > I myself", `I am "red"`},
		{`not I am "red"`, "+ and > Speed > still", `not I am "red" and still`},
	} {
		comb := choose(t, l, mustParse(t, "agent car\ntooth a\nwhen "+c.when+"\ndo stop\notherwise go"), "a", c.choice)
		assert.Equal(t, c.want, comb.Teeth[0].When.String())
		for _, cell := range cellsOf(l.Form(comb, "a")) {
			assert.NotEqual(t, "formula", cell.Text, c.want)
		}
	}
}

func TestAParameterCanBeTheOtherBodyOfAnyPhrase(t *testing.T) {
	l, _ := lexiconOf(t, "driving-school", "car")
	for _, relation := range []string{"near", "touching", "behind", "approaching", "leaving"} {
		comb := mustParse(t, "agent car\nparameter post body\ntooth a\nwhen a car is "+relation+" a light\ndo stop\notherwise go")
		comb = choose(t, l, comb, "a", "a light > post")
		assert.Equal(t, "a car is "+relation+" the post", comb.Teeth[0].When.Words())
		comb = choose(t, l, comb, "a", "post > a light")
		assert.Equal(t, "a car is "+relation+" a light", comb.Teeth[0].When.Words())
	}
}
