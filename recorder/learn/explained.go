package learn

// How much of a take a comb explains is what it gets right beyond the best constant behaviour, with no help from the designer.
// It tosses its own coins and keeps its own beat, and a tap weighs as much as a second of any other action.

import (
	"cmp"
	"context"
	"slices"

	"understudy/condnet/combs"
	"understudy/recorder/learn/internal/kept"
	"understudy/recorder/learn/internal/model"
)

const tosses = 5 // plays of a comb with random choices

// explained takes a judge for each channel.
func (l *learner) explained(ctx context.Context, judges []*model.Judge) ([]float64, error) {
	plays := [][]kept.Solo{l.solos}
	for seed := int64(1); seed < tosses && kept.IsRandom(combs.Mode{Parts: kept.ModesOf(l.base)}); seed++ {
		solos, err := kept.SolosOf(ctx, l.Timeline, l.base, seed)
		if err != nil {
			return nil, err
		}
		plays = append(plays, solos)
	}
	takes := l.SamplesByTake()
	own, constant, shown := make([]float64, len(takes)), make([]float64, len(takes)), make([]float64, len(takes))
	for i, j := range judges {
		j.Unaided = true
		for _, solos := range plays {
			for take, faults := range j.FaultsOf(j.KeptGuess(l.base, solos, l.channels[i]), takes) {
				own[take] += faults / float64(len(plays))
			}
		}
		var byAction [][]float64
		for action := range j.Actions {
			byAction = append(byAction, j.FaultsOf(model.Guess{Otherwise: j.NewDefault(action)}, takes))
		}
		for take := range takes {
			constant[take] += slices.MinFunc(byAction, func(a, b []float64) int { return cmp.Compare(a[take], b[take]) })[take]
			shown[take] = max(shown[take], float64(j.Counted.Common(takes[take])))
		}
	}
	for take := range takes {
		if constant[take] == 0 { // the designer did one thing throughout, so that is all there is to explain
			constant[take] = max(1, shown[take])
		}
		own[take] = max(0, 1-own[take]/constant[take])
	}
	return own, nil
}
