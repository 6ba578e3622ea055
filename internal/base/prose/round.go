package prose

import (
	"math"
	"strconv"
)

// Round gives the nearest number that a person would type: tenths from 1 to 3, halves from there to 10, and so on at each power of ten.
func Round(x float64) float64 {
	if x == 0 {
		return 0
	}
	power := math.Pow(10, math.Floor(math.Log10(math.Abs(x))))
	step := power / 10
	if math.Abs(x) > 3*power {
		step = power / 2
	}
	rounded, _ := strconv.ParseFloat(strconv.FormatFloat(math.Round(x/step)*step, 'e', 1, 64), 64) // so that it prints short
	return rounded
}
