package learn_test

import (
	"flag"
	"math/rand/v2"
	"testing"

	"github.com/stretchr/testify/require"

	"understudy/internal/base/diag"
	"understudy/recorder/learn"
	"understudy/scene"
)

var oddTakes = flag.Uint64("odd", 60, "how many senseless lessons to learn")

func pick[T any](r *rand.Rand, choices ...T) T { return choices[r.IntN(len(choices))] }

// oddTake has anything that a tracks file can: few frames, dropouts, marks, and names that are XSTL's own words.
func oddTake(r *rand.Rand) *scene.Take {
	take, now := &scene.Take{Name: "odd", Notes: map[string]string{"trainee": "me"}}, scene.Time(0)
	cast := []scene.Body{body("me", "robot", 0, 0), body("a", pick(r, "guest", "", "body", `a "b"`), 9, 0),
		body("b", pick(r, "cat", "is"), 0, 9)}
	for frames := pick(r, 1, 2, 5, 40,
		90); len(take.Frames) < frames; now += pick[scene.Time](r, 1, 50, 100, 100, 100, 300, 300, 6000) * scene.Millisecond {
		frame := scene.Frame{Time: now, Vars: pick(r, nil, map[string]scene.Value{"a b": {Number: float64(len(take.Frames))}})}
		for i := range cast {
			b := &cast[i]
			b.Position.X, b.Events = b.Position.X+r.NormFloat64(), nil
			if r.IntN(8) == 0 {
				b.State, b.Vars = pick(r, "", "not", "a+b"),
					map[string]scene.Value{"near": pick(r, scene.Value{Word: "x"}, scene.Value{Number: -20 * r.Float64()})}
				b.Events = pick(r, nil, []scene.Event{{Name: "ring", HasValue: true, Value: scene.Value{Number: r.Float64()}}})
			}
			if i == 0 && r.IntN(7) == 0 {
				b.Action, b.Phase, b.Why = pick(r, "", "serve", "idle", "then", "serve+halt"), pick(r, "", "", "in"), pick(r, "", "", "a", "nobody")
				b.Mark, b.Unattended = pick(r, "", "", "", "", scene.NotHere, scene.Ignore), r.IntN(6) == 0
			}
			if r.IntN(25) > 0 || len(take.Frames) == 0 {
				frame.Bodies = append(frame.Bodies, *b)
			}
		}
		take.Frames = append(take.Frames, frame)
	}
	return take
}

func TestSenselessTakesGiveACombOrAMessage(t *testing.T) {
	intos := []string{written, errands.teacher, beacon.teacher, juggler.teacher, fickle.teacher, shifts.teacher,
		horn.teacher, "otherwise halt"}
	for seed := range *oddTakes {
		r := rand.New(rand.NewPCG(seed, 9))
		takes, options := []*scene.Take{oddTake(r), oddTake(r)}[:1+r.IntN(2)], learn.Options{Change: learn.Change(r.IntN(4))}
		if r.IntN(3) > 0 {
			options.Into, options.Earlier = combOf(t, pick(r, intos...)), []*scene.Take{oddTake(r)}
		}
		require.NotPanics(t, func() {
			result, err := learn.Learn(t.Context(), takes, options)
			if err != nil {
				require.ErrorContains(t, err, "nothing to learn", "seed %d", seed)
				require.ErrorAs(t, err, new(*diag.Error))
				return
			}
			_, err = learn.Weigh(t.Context(), combOf(t, string(result.Comb.Format())), takes, learn.Options{})
			require.NoError(t, err, "seed %d", seed)
			_, err = result.Question(t.Context())
			require.NoError(t, err, "seed %d", seed)
		}, "seed %d", seed)
	}
}
