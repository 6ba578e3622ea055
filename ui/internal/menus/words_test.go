package menus

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/golang/geo/r3"
	"github.com/stretchr/testify/require"

	"understudy/scene"
	"understudy/xstl"
)

// awkward has what may fill each blank, with names that could be taken for our own words.
var awkward = map[string][]string{
	"state": {`"red"`, `"near"`, `"with a ticket"`, `"a ” b"`}, "action": {`"run"`, `"back off"`}, "event": {`"ring"`},
	"length": {"3 m", "near"}, "time": {"2 s", "soon"}, "speed": {"1.5 m/s", "fast"}, "braking": {"8 m/s", "0.3 m/s"},
	"body":       {`a "zebra"`, `an "iron gate"`, `#"door-1"`, `#"7"`, "post"},
	"its number": {"health", `"hit points"`, "speed", "has"}, "my number": {"health", "height", "is"}, "world number": {"noise"},
	"its word": {"mood"}, "my word": {"mood"}, "world word": {`"time of day"`},
	"comparison": {"<", "<=", "=", "!=", ">=", ">"}, "equality": {"=", "!="},
	"number": {"1", "-2.5", "nerve", "my health", "world's noise"}, "word": {`"calm"`, `"near"`, "my mood"},
}

func pick[T any](rng *rand.Rand, choices []T) T { return choices[rng.IntN(len(choices))] }

func randomPhrase(rng *rand.Rand, patterns []pattern) string {
	fill := func(p pattern) filled {
		made := filled{pattern: p}
		_, blanks := p.pieces()
		for _, blank := range blanks {
			made.values = append(made.values, pick(rng, awkward[blank]))
		}
		return made
	}
	p := phrase{not: rng.IntN(4) == 0, core: fill(pick(rng, patterns))}
	if rng.IntN(4) == 0 {
		p.span = fill(pick(rng, spans))
	}
	if rng.IntN(6) == 0 {
		return p.String() + or + randomPhrase(rng, patterns)
	}
	return p.String()
}

func randomSituation(t *testing.T, rng *rand.Rand) *xstl.Formula {
	subjects := []string{"", "", "a cat is", `an "old dog" is`, "no cat is", "every cat is", "a body is", `a "last seen cat" is`,
		`no "known cat" is`, `#"door-1" is`, "post is", "I am", notMe}
	var clauses []xstl.Clause
	for range 1 + rng.IntN(3) {
		clause := xstl.Clause{Subject: pick(rng, subjects), Phrases: []string{randomPhrase(rng, facts)}}
		if clause.Subject != "" {
			clause.Phrases = nil
			for range 1 + rng.IntN(3) {
				clause.Phrases = append(clause.Phrases, randomPhrase(rng, pick(rng, groups).patterns))
			}
		}
		clauses = append(clauses, clause)
	}
	formula, err := xstl.Vocabulary{}.Join(clauses)
	require.NoError(t, err)
	return formula
}

func TestThePlainWordsOfAnyStimulusOfTheMenusAreReadBackWithItsMeaning(t *testing.T) {
	rng := rand.New(rand.NewPCG(3, 3))
	thresholds := xstl.Thresholds{{Name: "nerve", Value: 30}, {Name: "post", Unit: "body", Parameter: true}}
	views, telling := randomViews(rng), 0
	for range 1500 {
		formula := randomSituation(t, rng)
		if rng.IntN(4) == 0 {
			formula = formula.Or(randomSituation(t, rng))
		}
		words := formula.Words()
		require.False(t, strings.ContainsAny(words, "<>=*"), words)
		read, err := xstl.Parse(words)
		require.NoError(t, err, formula.String())
		if read.String() == formula.String() {
			continue
		}
		var stimuli xstl.Stimuli
		meant, err := stimuli.Add(formula, thresholds)
		require.NoError(t, err)
		found, err := stimuli.Add(read, thresholds)
		require.NoError(t, err)
		monitor, outcomes := stimuli.NewMonitor("me"), map[bool]bool{}
		for _, view := range views {
			monitor.Update(view)
			require.Equal(t, monitor.Holds(meant), monitor.Holds(found), "%s\n%s\n%s", formula, words, read)
			outcomes[monitor.Holds(meant)] = true
		}
		telling += len(outcomes) - 1
	}
	require.Greater(t, telling, 100, "the test must meet stimuli that come and go")
}

// randomViews shows bodies of all those names, which wander and change.
func randomViews(rng *rand.Rand) []*scene.View {
	cast := []scene.Body{{ID: "me"}, {ID: "door-1", Kind: "iron gate"}, {ID: "7", Kind: "cat"}, {ID: "tom", Kind: "cat"},
		{ID: "rex", Kind: "old dog"}, {ID: "z", Kind: "zebra"}}
	number := func() scene.Value { return scene.Value{Number: pick(rng, []float64{-2.5, 1, 30, 50})} }
	word := func() scene.Value { return scene.Value{Word: pick(rng, []string{"calm", "near"})} }
	var take scene.Take
	for i := range 60 {
		for j := range cast {
			body := &cast[j]
			body.Position, body.Size = r3.Vector{X: 9 * rng.Float64(), Y: 9 * rng.Float64(), Z: 3 * rng.Float64()}, r3.Vector{X: 2, Y: 2, Z: 2}
			body.State, body.Action = pick(rng, []string{"", "red", "near", "with a ticket"}), pick(rng, []string{"run", "back off"})
			body.Vars = map[string]scene.Value{"mood": word(), "post": {Word: "tom"}}
			for _, name := range []string{"health", "hit points", "speed", "has", "height", "is"} {
				body.Vars[name] = number()
			}
		}
		take.Frames = append(take.Frames, scene.Frame{Time: scene.Time(i) * scene.Second, Bodies: slices.Clone(cast),
			Vars: map[string]scene.Value{"noise": number(), "time of day": word()}})
	}
	return take.Views()
}
