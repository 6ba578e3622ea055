package runtime

import (
	"math"
	"strconv"
)

// A word is text from the game. C copies it into a field of wordBytes, and points at any other string.
type word = string

// A capacity is a constant that a C program may define for itself.
type capacity = int

func sqrt(x float64) float64  { return math.Sqrt(x) }
func floor(x float64) float64 { return math.Floor(x) }
func abs(x float64) float64   { return math.Abs(x) }
func infinity() float64       { return math.Inf(1) }
func notANumber() float64     { return math.NaN() }

func numberText(x float64) string { return strconv.FormatFloat(x, 'f', -1, 64) }

// These count in UTF-8, whatever the language's own strings hold.
func byteCount(text string) int     { return len(text) }
func byteAt(text string, i int) int { return int(text[i]) }

// These are true only in C.
func full[T any]([]T) bool { return false }
func tooLong(string) bool  { return false }
