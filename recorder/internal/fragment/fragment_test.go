package fragment_test

import (
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/golang/geo/r3"
	"github.com/stretchr/testify/require"

	"understudy/recorder/internal/fragment"
	"understudy/scene"
	"understudy/xstl"
)

func pick[T any](rng *rand.Rand, choices ...T) T { return choices[rng.IntN(len(choices))] }

func randomTake(rng *rand.Rand) *scene.Take {
	vector := func(scale float64) r3.Vector {
		return r3.Vector{X: scale * rng.Float64(), Y: scale * rng.Float64(), Z: scale * rng.Float64() / 4}
	}
	take := &scene.Take{Frames: []scene.Frame{{}, {Time: scene.Second}}}
	for i := range 6 {
		body := scene.Body{ID: fmt.Sprint(i), Kind: pick(rng, "cat", "stop sign"), State: pick(rng, "", "red", "lit+red"),
			Position: vector(12), Size: vector(8), Heading: 360 * rng.Float64(),
			Vars: map[string]scene.Value{"mood": pick(rng, scene.Value{Word: "calm"}, scene.Value{Number: float64(4 * rng.IntN(4))})}}
		take.Frames[0].Bodies = append(take.Frames[0].Bodies, body)
		body.Position, body.Events = body.Position.Add(vector(2)).Sub(vector(2)),
			pick(rng, nil, []scene.Event{{Name: "ring", To: pick(rng, "", "0", "3")}})
		body.Path = pick(rng, nil, []r3.Vector{vector(12), vector(20)})
		take.Frames[1].Bodies = append(take.Frames[1].Bodies, body)
	}
	return take
}

func randomClause(rng *rand.Rand) fragment.Clause {
	c := fragment.Clause{Kind: pick(rng, "cat", "stop sign"), Absent: rng.IntN(4) == 0, State: pick(rng, "", "", "red"),
		Event: pick(rng, "", "", "", "ring"), On: pick(rng, "", "", "", "cat"), Path: pick(rng, 0, 0, 1.5, 3),
		Traits: fragment.Traits((uint32(1)<<rng.IntN(17) | 1<<rng.IntN(18)) & 0xffff), Bends: rng.IntN(3) == 0,
		Variable: "mood", Mine: "mood", Company: "cat"}
	c.Traits &= fragment.Sides | fragment.Motions
	for _, test := range []*fragment.Test{&c.Test, &c.Second} {
		if rng.IntN(2) == 0 {
			*test = fragment.Test{Gauge: 1 + fragment.Gauge(rng.IntN(int(fragment.OpeningAbove))), Limit: pick(rng, 0.5, 1, 2, 5, 10)}
		}
		if test.Gauge.IsComparison() {
			test.Limit = pick(rng, 0, fragment.Strictly)
		}
	}
	if rng.IntN(8) == 0 {
		c.Word = "calm"
	}
	return c
}

// named calls a limit by the default threshold that has its value.
func named(test fragment.Test) string {
	if test.Gauge.IsComparison() {
		return ""
	}
	for _, threshold := range xstl.DefaultThresholds() {
		if threshold.Value == test.Limit && (threshold.Unit == test.Gauge.Unit() || test.Gauge == fragment.NoGauge && threshold.Name == "path") {
			return threshold.Name
		}
	}
	return ""
}

func TestAClauseHoldsExactlyWhenItsFormulaDoes(t *testing.T) {
	rng, held := rand.New(rand.NewPCG(1, 1)), 0
	for range 4000 {
		clause, view := randomClause(rng), randomTake(rng).Views()[1]
		found := false
		for _, body := range view.OfKind(clause.Kind) {
			sighting := fragment.Sight(view, view.Body("0"), body, 0.5, 15)
			found = found || body.ID != "0" && clause.Reading(&sighting) <= clause.Bound()
		}
		formula, err := xstl.Parse(clause.Text(named, 0))
		require.NoError(t, err)
		var stimuli xstl.Stimuli
		number, err := stimuli.Add(formula, nil)
		require.NoError(t, err)
		monitor := stimuli.NewMonitor("0")
		monitor.Update(view)
		require.Equal(t, monitor.Holds(number), found != clause.Absent, formula.String())
		if found {
			held++
		}
	}
	require.Greater(t, held, 300, "the test must meet clauses that hold")
}

func TestThePlainWordsOfAnyLearnedStimulusAreReadBackWithItsMeaning(t *testing.T) {
	rng, held := rand.New(rand.NewPCG(2, 2)), 0
	for range 700 {
		var texts []string
		for range 1 + rng.IntN(3) {
			c := randomClause(rng)
			c.Kind, c.Variable = pick(rng, "cat", "stop sign", "last seen owl", ""), pick(rng, "mood", "speed", "hit points")
			c.State = pick(rng, "", "", "red", "near", "with a ticket")
			switch rng.IntN(6) {
			case 0:
				c = fragment.Clause{Owner: fragment.Self, State: "hurt", Absent: c.Absent}
			case 1:
				c = fragment.Clause{Owner: pick(rng, fragment.Self, fragment.World), Variable: c.Variable, Word: "calm"}
			}
			texts = append(texts, c.Text(named, pick(rng, 0, 0, 0.1)))
		}
		formula, err := xstl.Parse(strings.Join(texts, " and "))
		require.NoError(t, err)
		read, err := xstl.Parse(formula.Words())
		require.NoError(t, err, formula.String())
		if read.String() == formula.String() {
			continue
		}
		var stimuli xstl.Stimuli
		meant, err := stimuli.Add(formula, nil)
		require.NoError(t, err)
		found, err := stimuli.Add(read, nil)
		require.NoError(t, err)
		for range 3 {
			monitor := stimuli.NewMonitor("0")
			for _, view := range randomTake(rng).Views() {
				monitor.Update(view)
				require.Equal(t, monitor.Holds(meant), monitor.Holds(found), "%s\n%s\n%s", formula, formula.Words(), read)
				if monitor.Holds(meant) {
					held++
				}
			}
		}
	}
	require.Greater(t, held, 20, "the test must meet stimuli that hold")
}
