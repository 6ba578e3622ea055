package scene

import (
	"math"
	"strconv"

	"understudy/internal/base/exact"
)

// Time is a moment or a duration in whole microseconds.
type Time int64

// Units of Time.
const (
	Millisecond Time = 1000
	Second      Time = 1000 * Millisecond
)

// MaxSeconds is the greatest time whose microseconds a double holds exactly.
const MaxSeconds = 9e9

// Seconds rounds s to the nearest microsecond, within ±MaxSeconds.
func Seconds(s float64) Time {
	return Time(math.Floor(exact.Mul(max(-MaxSeconds, min(MaxSeconds, s)), 1e6) + 0.5))
}

// Seconds returns t in seconds.
func (t Time) Seconds() float64 { return float64(t) / 1e6 }

// String gives t in seconds, with no unit and no trailing zeros.
func (t Time) String() string { return strconv.FormatFloat(t.Seconds(), 'f', -1, 64) }
