package verify

import (
	"bytes"
	"context"
	"errors"
	"slices"
	"sync/atomic"
	"testing"
	"testing/fstest"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"understudy/internal/project"
)

func asJSON(t *testing.T, r *Report) string {
	var text bytes.Buffer
	require.NoError(t, r.WriteJSON(&text))
	return text.String()
}

// The samples have scripts, procedures, minds and models between them.
func TestAcopyOfAProjectPlaysItsRunsAlike(t *testing.T) {
	for _, sample := range []string{"barrel", "guard", "mould-change", "museum"} {
		p := edited(t, sample, func(fstest.MapFS) {})
		files, err := p.Playable()
		require.NoError(t, err)
		sent, err := project.OpenFS(files, "elsewhere")
		require.NoError(t, err)
		pl, err := planOf(p, nil)
		require.NoError(t, err)
		pl.trials = pl.trials[:min(2, len(pl.trials))]
		var answered atomic.Int32
		here, there := newReport(p, 0), newReport(p, 0)
		require.NoError(t, here.runTrials(t.Context(), pl, Options{Runs: 6}))
		require.NoError(t, there.runTrials(t.Context(), pl,
			Options{Runs: 6, Elsewhere: func(ctx context.Context, scene string, orders [][]byte) (answers [][]byte, err error) {
				play, err := Player(sent, scene)
				for i := 0; err == nil && i < len(orders); i++ {
					answers = append(answers, nil)
					answers[i], err = play(ctx, orders[i])
					answered.Add(1)
				}
				return answers, err
			}}))
		assert.Equal(t, asJSON(t, here), asJSON(t, there), sample)
		assert.Positive(t, answered.Load(), sample)
	}
}

func answering(text string) func(context.Context, string, [][]byte) ([][]byte, error) {
	return func(_ context.Context, _ string, orders [][]byte) ([][]byte, error) {
		return slices.Repeat([][]byte{[]byte(text)}, len(orders)), nil
	}
}

func TestARunWithNoFittingAnswerIsPlayedHere(t *testing.T) {
	p := school(t, careful, "")
	want := asJSON(t, verifyAll(t, p, Options{Runs: 4}))
	for _, text := range []string{"", "null", "{", `{"findings":[{"margin":"1"}]}`, `{"findings":[{},{},{}],"fired":[["dragon","a"]]}`,
		`{"findings":[{"unmet":[0]},{},{}]}`} {
		assert.Equal(t, want, asJSON(t, verifyAll(t, p, Options{Runs: 4, Elsewhere: answering(text)})), text)
	}
}

func TestAFailureThatDoesNotRecurHereIsAnError(t *testing.T) {
	_, err := Project(t.Context(), school(t, careful, ""), Options{Runs: 1, Elsewhere: answering(`{"findings":[{"failed":true},{},{}]}`)})
	assert.ErrorContains(t, err, `run 1 broke "no collision" on another machine but not on this one`)
}

func TestAnOrderMustFitItsScene(t *testing.T) {
	play, err := Player(school(t, careful, ""), "street")
	require.NoError(t, err)
	for _, text := range []string{"", `{"settings":["0"]}`, `{"settings":["0","+Inf"]}`, `{"settings":["0","x"]}`} {
		_, err := play(t.Context(), []byte(text))
		assert.ErrorContains(t, err, "the order for a run", text)
	}
}

func TestTheFirstScenesErrorIsToldThoughAnotherComesSooner(t *testing.T) {
	pl, err := planOf(edited(t, "driving-school", func(fstest.MapFS) {}), nil)
	require.NoError(t, err)
	trials := pl.trials
	secondFails := make(chan struct{})
	_, err = runAll(t.Context(), trials[:2], Options{Elsewhere: func(ctx context.Context, scene string, _ [][]byte) ([][]byte, error) {
		switch scene {
		case trials[0].scene.Name:
			<-secondFails
		case trials[1].scene.Name:
			secondFails <- struct{}{}
		}
		return nil, errors.Join(ctx.Err(), errors.New(scene))
	}})
	assert.EqualError(t, err, trials[0].scene.Name)
}
