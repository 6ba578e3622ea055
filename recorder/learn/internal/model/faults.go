package model

import (
	"slices"

	"understudy/recorder/learn/internal/bitset"
	"understudy/recorder/learn/internal/measure"
	"understudy/recorder/learn/internal/stretches"
)

const tapWeight = measure.SamplesPerSecond

// shortestMoment is the least disagreement, in samples, that is more than a person's timing.
const shortestMoment = 5

// PlainlyWrong plays a guess, and returns the stretches in which it differs by more than the designer's timing or judgement.
func (j *Judge) PlainlyWrong(g Guess) bitset.Bits {
	j.Priced(g)
	wrong := j.MissedTaps()
	for from, to := range j.Counted.Without(j.Agreed[measure.AsIs]).Runs {
		stretch := j.Blank()
		stretch.Fill(from, to)
		plainly := stretch.And(j.Sharp).Without(j.Agreed[measure.Tight]).Without(j.Agreed[measure.Loose])
		if plainly.Count() >= shortestMoment-measure.BlurReach || stretch.Common(j.Firm) > 0 {
			wrong.Include(stretch)
		}
	}
	return wrong
}

// FaultsOf weighs, for each take, the samples at which a guess is plainly wrong, and the taps that only it or the designer makes.
func (j *Judge) FaultsOf(g Guess, takes []bitset.Bits) []float64 {
	wrong, faults := j.PlainlyWrong(g), make([]float64, len(takes))
	for take, samples := range takes {
		faults[take] = float64(wrong.Common(samples))
		for action, does := range j.Does {
			if j.TapLengths[action] > 0 {
				starts := slices.DeleteFunc(slices.Clone(j.Starts[action]), func(start int) bool { return !samples.Has(start) })
				onsets := does.Onsets(j.Inner.And(samples), j.Acting)
				faults[take] += tapWeight * float64(onsets.Count()+len(starts)-2*stretches.Matched(onsets, starts))
			}
		}
	}
	return faults
}
