package moves_test

import (
	"math"
	"math/rand/v2"
	"testing"

	"github.com/golang/geo/r3"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"understudy/condnet/combs"
	"understudy/recorder/moves"
	"understudy/scene"
)

const tick = 50 * scene.Millisecond

var gate, post = r3.Vector{X: 30, Y: 4}, r3.Vector{X: 30, Y: -3}

// walk is a take in which a scripted driver gives the trainee's velocity, with a shaky hand.
func walk(seconds float64, driver func(now float64, at r3.Vector) r3.Vector) *scene.Take {
	take := &scene.Take{Name: "walk.csv", Notes: map[string]string{"trainee": "me", scene.MovedNote: scene.MovedFreely}}
	random, at, size := rand.New(rand.NewPCG(1, 2)), r3.Vector{}, r3.Vector{X: 0.5, Y: 0.5, Z: 1}
	for now := scene.Time(0); now.Seconds() < seconds; now += tick {
		take.Frames = append(take.Frames, scene.Frame{Time: now, Bodies: []scene.Body{
			{ID: "me", Kind: "guard", Position: at, Size: size},
			{ID: "gate", Kind: "gate", Position: gate, Size: size},
			{ID: "post", Kind: "post", Position: post, Size: size},
		}})
		at = at.Add(driver(now.Seconds(), at).Mul(tick.Seconds() * (1 + 0.05*random.NormFloat64())))
	}
	return take
}

// errand goes to the gate until 9 s, circles the post until 25 s, and stands.
func errand() *scene.Take {
	return walk(35, func(now float64, at r3.Vector) r3.Vector {
		switch way := post.Sub(at); {
		case now < 9:
			return gate.Sub(at).Normalize().Mul(min(3.5, 8*now))
		case now < 25:
			return r3.Vector{X: -way.Y, Y: way.X}.Normalize().Mul(2).Add(way.Normalize().Mul(way.Norm() - 7))
		}
		return r3.Vector{}
	})
}

func movementOf(t *testing.T, text string) *combs.Movement {
	m, err := combs.ParseMovement(text)
	require.NoError(t, err)
	return m
}

func TestATakeIsPartedIntoItsMovementsWithTheirNumbers(t *testing.T) {
	stretches, err := moves.Stretches(t.Context(), errand(), "", nil)
	require.NoError(t, err)
	require.Len(t, stretches, 4, "the end of the take is idle")
	going, circling := stretches[0], stretches[1]
	assert.Equal(t, "go to the gate at 3.5 m/s", going.Movement.String())
	assert.Regexp(t, `^circle the post clockwise at .* m and 2 m/s`, circling.Movement.String())
	assert.InEpsilon(t, 6.4, circling.Movement.Distance, 0.1, "the gap, as the centres are 7 m apart")
	assert.Equal(t, "stand still", stretches[2].Movement.String())
	assert.InDelta(t, 9, circling.From.Seconds(), 0.4)
	assert.InDelta(t, 25, circling.To.Seconds(), 0.4)
	for i := range stretches[1:] {
		assert.Equal(t, stretches[i].To, stretches[i+1].From)
	}
}

func TestTheMovementsOfACombAreUsedAsTheyAre(t *testing.T) {
	own := movementOf(t, "circle the post clockwise at 6 m and 2.2 m/s")
	comb := &combs.Comb{Otherwise: []combs.Mode{{Move: own}}}
	stretches, err := moves.Stretches(t.Context(), errand(), "", comb)
	require.NoError(t, err)
	assert.Equal(t, own, stretches[1].Movement)
}

func TestTheReadingsOfAStretchBeginWithTheLikeliestAndOfferToStand(t *testing.T) {
	readings, err := moves.Readings(t.Context(), errand(), "", 11*scene.Second, 24*scene.Second)
	require.NoError(t, err)
	assert.Regexp(t, "^circle the post clockwise", readings[0].String())
	assert.Contains(t, readings, movementOf(t, "stand still"))
}

func TestARelabelledStretchKeepsItsVerbAndItsBody(t *testing.T) {
	take := errand()
	moves.Relabel(take, 0, 9*scene.Second, movementOf(t, "go to the post at 3 m/s"))
	stretches, err := moves.Stretches(t.Context(), take, "", nil)
	require.NoError(t, err)
	assert.True(t, stretches[0].Relabelled)
	assert.Regexp(t, "^go to the post", stretches[0].Movement.String())
	assert.InDelta(t, 9, stretches[0].To.Seconds(), 0.2)
}

func TestALabelTakesThePlaceOfWhatItCovers(t *testing.T) {
	take := errand()
	before := take.Notes
	moves.Relabel(take, 0, 9*scene.Second, movementOf(t, `go to the nearest "wide open" gate at 3 m/s`))
	moves.Relabel(take, 2*scene.Second, 4*scene.Second, movementOf(t, "stand still"))
	labels, err := moves.Labels(take)
	require.NoError(t, err)
	require.Len(t, labels, 3)
	assert.Equal(t, moves.Stretch{From: 4 * scene.Second, To: 9 * scene.Second, Movement: labels[0].Movement, Relabelled: true}, labels[2])
	assert.Equal(t, "wide open", labels[2].Movement.Body.State)
	assert.NotContains(t, before, scene.RelabelledNote, "a copy of the take may share its notes")

	moves.Relabel(take, 0, 9*scene.Second, nil)
	assert.Equal(t, before, take.Notes)
}

func TestANoteThatCannotBeReadIsRefusedWithItsFile(t *testing.T) {
	for _, note := range []string{
		"soon", "1 2", `1 2 "fly"`, `1 2 "stand still" 3`, `1 2 "go to it at 3 m/s"`,
		`NaN 2 "stand still"`, `3 2 "stand still"`, `1 Inf "stand still"`,
	} {
		take := errand()
		take.Notes[scene.RelabelledNote] = note
		_, err := moves.Stretches(t.Context(), take, "", nil)
		assert.ErrorContains(t, err, `walk.csv: its note "relabelled" cannot be read`, note)
	}
}

func TestOddTakesArePartedToo(t *testing.T) {
	still := func(float64, r3.Vector) r3.Vector { return r3.Vector{} }
	alone, interrupted, absentee := errand(), errand(), errand()
	for i := range alone.Frames {
		alone.Frames[i].Bodies = alone.Frames[i].Bodies[:1]
		if i%200 > 150 {
			interrupted.Frames[i].Bodies = interrupted.Frames[i].Bodies[1:]
		}
	}
	moves.Relabel(absentee, 0, 9*scene.Second, movementOf(t, "circle the dragon at 3 m and 3 m/s"))
	for name, take := range map[string]*scene.Take{
		"one frame": walk(0.01, still), "two frames": walk(0.1, still), "no move": walk(10, still),
		"alone": alone, "interrupted": interrupted, "a label of no body": absentee,
		"a rocket": walk(10, func(float64, r3.Vector) r3.Vector { return r3.Vector{Z: 1e6} }),
		"a tremor": walk(10, func(now float64, _ r3.Vector) r3.Vector { return r3.Vector{X: 1e-9 * math.Sin(now)} }),
	} {
		t.Run(name, func(t *testing.T) {
			stretches, err := moves.Stretches(t.Context(), take, "", nil)
			require.NoError(t, err)
			require.NotEmpty(t, stretches)
			readings, err := moves.Readings(t.Context(), take, "", 0, 60*scene.Second)
			require.NoError(t, err)
			for _, s := range stretches {
				readings = append(readings, s.Movement)
			}
			for _, m := range readings {
				if m != nil {
					assert.Equal(t, m.String(), movementOf(t, m.String()).String(), "it can be written in a comb")
				}
			}
		})
	}
}

func TestTheNoteIsReadInAnyLetterCase(t *testing.T) {
	assert.True(t, (&scene.Take{Notes: map[string]string{scene.MovedNote: "Freely"}}).IsMovedFreely())
	assert.False(t, new(scene.Take).IsMovedFreely())
}

func TestNoReadingKeepsADistanceOfNothing(t *testing.T) {
	for from := scene.Time(0); from < 24*scene.Second; from += 4 * scene.Second {
		readings, err := moves.Readings(t.Context(), errand(), "", from, from+4*scene.Second)
		require.NoError(t, err)
		for _, reading := range readings {
			assert.NotRegexp(t, `^(stay|circle|wander).* 0 m\b[^/]`, reading.Words())
		}
	}
}
