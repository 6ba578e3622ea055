package runtime

// Each language has its own form of what is in this file.

import (
	"math"
	"slices"
	"strconv"
)

// A word is text that must be copied to be kept. C points at any other string.
type word = string

func sqrt(x float64) float64  { return math.Sqrt(x) }
func floor(x float64) float64 { return math.Floor(x) }
func abs(x float64) float64   { return math.Abs(x) }
func infinity() float64       { return math.Inf(1) }
func notANumber() float64     { return math.NaN() }

func numberText(x float64) string { return strconv.FormatFloat(x, 'f', -1, 64) }

// These count in UTF-8, whatever the language's own strings hold.
func byteCount(text string) int     { return len(text) }
func byteAt(text string, i int) int { return int(text[i]) }

// These count in whatever the language's own strings hold. An ASCII character is one such unit.
func unitCount(text string) int            { return len(text) }
func unitAt(text string, i int) int        { return int(text[i]) }
func slice(text string, from, to int) word { return text[from:to] }
func character(codePoint int) word         { return string(rune(codePoint)) }

// fresh gives a list so many elements, each with its zero value.
func fresh[T any](list []T, count int) []T {
	list = slices.Grow(list[:0], count)[:count]
	clear(list)
	return list
}
