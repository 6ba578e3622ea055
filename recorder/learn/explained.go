package learn

// How much of a take a comb explains is what it gets right beyond the best constant behaviour, with no help from the designer.
// It tosses its own coins and keeps its own beat, and a tap weighs as much as a second of any other action.

import (
	"cmp"
	"context"
	"slices"

	"understudy/condnet/combs"
)

const (
	tapWeight = samplesPerSecond
	tosses    = 5 // plays of a comb with random choices
)

// explained takes a judge for each channel.
func (l *learner) explained(ctx context.Context, judges []*judge) ([]float64, error) {
	plays := [][]solo{l.solos}
	for seed := int64(1); seed < tosses && isRandom(combs.Mode{Parts: modesOf(l.base)}); seed++ {
		solos, err := l.solosOf(ctx, l.base, seed)
		if err != nil {
			return nil, err
		}
		plays = append(plays, solos)
	}
	takes := l.samplesByTake()
	own, constant, shown := make([]float64, len(takes)), make([]float64, len(takes)), make([]float64, len(takes))
	for i, j := range judges {
		j.unaided = true
		for _, solos := range plays {
			for take, faults := range j.faultsOf(l.baseGuess(j, solos, l.channels[i]), takes) {
				own[take] += faults / float64(len(plays))
			}
		}
		var byAction [][]float64
		for action := range j.actions {
			byAction = append(byAction, j.faultsOf(guess{otherwise: j.newDefault(action)}, takes))
		}
		for take := range takes {
			constant[take] += slices.MinFunc(byAction, func(a, b []float64) int { return cmp.Compare(a[take], b[take]) })[take]
			shown[take] = max(shown[take], float64(j.counted.common(takes[take])))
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

func (t *timeline) samplesByTake() []bits {
	takes := make([]bits, len(t.performances))
	for take := range takes {
		takes[take] = t.blank()
	}
	for i, sample := range t.samples {
		if sample.take >= 0 {
			takes[sample.take].set(i)
		}
	}
	return takes
}

// faultsOf weighs, for each take, the samples at which a guess is plainly wrong, and the taps that only it or the designer makes.
func (j *judge) faultsOf(g guess, takes []bits) []float64 {
	wrong, faults := j.plainlyWrong(g), make([]float64, len(takes))
	for take, samples := range takes {
		faults[take] = float64(wrong.common(samples))
		for action, does := range j.does {
			if j.tapLengths[action] > 0 {
				starts := slices.DeleteFunc(slices.Clone(j.starts[action]), func(start int) bool { return !samples.has(start) })
				onsets := does.onsets(j.inner.and(samples), j.acting)
				faults[take] += tapWeight * float64(onsets.count()+len(starts)-2*matched(onsets, starts))
			}
		}
	}
	return faults
}
