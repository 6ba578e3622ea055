package measure

import (
	"math"
	"slices"
	"strconv"
)

// Ladder holds the numbers that a learned distance or time may have: round ones, 2 to 5% apart.
var Ladder = func() []float64 {
	var rungs []float64
	for decade := 0.1; decade < 2000; decade *= 10 {
		for hundredths := 100; hundredths < 1000; {
			rungs = append(rungs, Rounded(decade*float64(hundredths)/100))
			switch {
			case hundredths < 200:
				hundredths += 5
			case hundredths < 400:
				hundredths += 10
			default:
				hundredths += 20
			}
		}
	}
	return rungs
}()

// StepLadder has the rungs that are whole samples, as the search cannot tell the others from those, and they would add up in a loop.
var StepLadder = slices.DeleteFunc(slices.Clone(Ladder), func(x float64) bool {
	return Rounded(x*SamplesPerSecond) != math.Round(x*SamplesPerSecond)
})

// Rounded drops the error of binary arithmetic, so that a number prints short.
func Rounded(x float64) float64 {
	x, _ = strconv.ParseFloat(strconv.FormatFloat(x, 'g', 12, 64), 64)
	return x
}

// RungOf returns the index of the rung nearest to x.
func RungOf(rungs []float64, x float64) int {
	i, _ := slices.BinarySearch(rungs, x)
	if i == len(rungs) || i > 0 && x-rungs[i-1] < rungs[i]-x {
		return i - 1
	}
	return i
}

// OnLadder rounds a time, or a distance at the usual scale.
func OnLadder(x float64) float64 { return Ladder[RungOf(Ladder, x)] }

// RoundOff is onLadder for a number above 0 of any size.
func RoundOff(x float64) float64 {
	decade := math.Pow(10, math.Floor(math.Log10(x)))
	return Rounded(decade * OnLadder(x/decade))
}

// RoundValues spans the range of a variable with 40 to 100 round numbers.
func RoundValues(least, most float64) []float64 {
	span := most - least
	if span < 1e-6*max(1, math.Abs(most)) || math.IsInf(span, 0) {
		return nil
	}
	step := math.Pow(10, math.Floor(math.Log10(span/100)))
	for _, factor := range []float64{2, 2.5, 2} {
		if span/step > 100 {
			step *= factor
		}
	}
	var values []float64
	for n := math.Ceil(least / step); n*step <= most; n++ {
		values = append(values, Rounded(n*step))
	}
	return values
}

// CoarseStride is the number of rungs from one first guess at a limit to the next.
const CoarseStride = 7

// Strided keeps every few rungs of a ladder, and the last.
func Strided(rungs []float64) (few []float64) {
	for i := 0; i < len(rungs)-1; i += CoarseStride {
		few = append(few, rungs[i])
	}
	return append(few, rungs[max(0, len(rungs)-1):]...)
}
