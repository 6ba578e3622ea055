package xstl_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"understudy/xstl"
)

func TestPlainWordsAreReadAsTheirFormula(t *testing.T) {
	for words, want := range map[string]string{
		"my health is at least 99":                               "my health >= 99",
		"my health is at least 99.":                              "my health >= 99",
		"my ammo is 0 or my ammo is not 3":                       "my ammo = 0 or my ammo != 3",
		"my health is below nerve for at least 2 s":              "my health < nerve for at least 2 s",
		"my fuel is lower than my reserve":                       "my fuel < my reserve",
		`my mood is equal to "calm"`:                             `my mood = "calm"`,
		"the world's alarm is above -1":                          "world's alarm > -1",
		"a “red” light is ahead, moving and near":                `a light is "red" and ahead and moving and near`,
		"a guest “with a ticket” is near":                        `a guest is "with a ticket" and near`,
		"a last seen “armed” thief is to the left":               `a last seen thief is "armed" and left`,
		"I remember where an owl was":                            "a last seen owl is present",
		"a guard is near and has health above mine":              "a guard is near and its health > my health",
		"a guard is either near or with health below 30":         "a guard is (near or its health < 30)",
		"no wall is within my braking distance at 4 m/s2":        "no wall is " + braking,
		"a car is less than 2 s away at my speed":                "a car is " + headway,
		"it is not so that I am still, and my speed is 3 m/s":    "not I am still and speed(me) = 3 m/s",
		"if a car is near, then within the next 2 s, I am still": "a car is near implies eventually[2 s] I am still",
		"always (my health is at most 5 implies my speed > 2)":   "always (my health <= 5 implies my speed > 2)",
	} {
		assert.Equal(t, parse(t, want).Tree(), parse(t, words).Tree(), words)
	}
}

func TestPlainWordsLeaveFormulasTheirMeaning(t *testing.T) {
	assert.Equal(t, "my friend is below of my leader", parse(t, "my friend is below my leader").String())
	for _, source := range []string{`my friend is "calm"`, "a car is near or far", "my speed > 3",
		"a has is near", "my friend is not near", "with > 3 and the < mine"} {
		assert.Equal(t, source, parse(t, source).String())
	}
}

func TestPlainWordsThatAreWrongAreRefusedWhereTheyGoWrong(t *testing.T) {
	for words, want := range map[string]string{
		"my health is at most 3 plus":                "expected a value",
		"my health is at least 9 and a car is aheda": `Did you mean "ahead"?`,
		"a stop sign is near":                        "A kind of several words goes in quotes",
		"a guard has health":                         "expected a comparison",
		"a car is within my braking distance at 4 m": "this is not a rate of braking",
		"the phase is alert, and my health is at 3":  "a formula cannot speak of the phase",
		"every “red” light is near":                  "every",
	} {
		_, err := xstl.Parse(words)
		assert.ErrorContains(t, err, want, words)
	}
}

func TestTheWordsOfAnyFormulaAreReadBackWithItsMeaning(t *testing.T) {
	telling := 0
	for seed := range 600 * *effort {
		d := newDrawer(seed, seed%4 == 0)
		formula := parse(t, d.formula(4, false))
		read, err := xstl.Parse(formula.Words())
		require.NoError(t, err, "seed %d: %s", seed, formula)
		if read.String() == formula.String() {
			continue
		}
		take := d.take(12, true)
		want := judged(t, formula.String(), take)
		require.Equal(t, want, judged(t, read.String(), take), "seed %d:\n%s\n%s\n%s", seed, formula, formula.Words(), read)
		telling += varied(want)
	}
	require.Greater(t, telling, 5)
}
