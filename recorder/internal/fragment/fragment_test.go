package fragment_test

import (
	"fmt"
	"math/rand/v2"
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
			Vars: map[string]scene.Value{"mood": pick(rng, scene.Value{Word: "calm"}, scene.Value{Number: 20 * rng.Float64()})}}
		take.Frames[0].Bodies = append(take.Frames[0].Bodies, body)
		body.Position, body.Events = body.Position.Add(vector(2)).Sub(vector(2)), pick(rng, nil, []scene.Event{{Name: "ring"}})
		take.Frames[1].Bodies = append(take.Frames[1].Bodies, body)
	}
	return take
}

func randomClause(rng *rand.Rand) fragment.Clause {
	c := fragment.Clause{Kind: pick(rng, "cat", "stop sign"), Absent: rng.IntN(4) == 0, State: pick(rng, "", "", "red"),
		Event: pick(rng, "", "", "", "ring"), On: pick(rng, "", "", "", "cat"), Path: pick(rng, 0, 0, 1.5, 3),
		Traits: 1<<rng.IntN(14) | 1<<rng.IntN(16), Gauge: fragment.Gauge(rng.IntN(5))}
	c.Traits &= fragment.Sides | fragment.Motions
	if c.Gauge != fragment.NoGauge {
		c.Limit = float64(rng.IntN(15))
	}
	if c.Gauge >= fragment.ValueBelow {
		c.Variable = "mood"
	} else if rng.IntN(5) == 0 {
		c.Variable, c.Word = "mood", "calm"
	}
	return c
}

func TestAClauseHoldsExactlyWhenItsFormulaDoes(t *testing.T) {
	rng, held := rand.New(rand.NewPCG(1, 1)), 0
	for range 3000 {
		clause, view := randomClause(rng), randomTake(rng).Views()[1]
		found := false
		for _, body := range view.OfKind(clause.Kind) {
			sighting := fragment.Sight(view, view.Body("0"), body, 0.5)
			found = found || body.ID != "0" && clause.Reading(&sighting) <= clause.Bound()
		}
		formula, err := xstl.Parse(clause.Text(fragment.Names{Path: clause.Path == 1.5}))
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
