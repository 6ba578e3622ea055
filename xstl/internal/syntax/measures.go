package syntax

import "slices"

// A Measure is a number that is taken from one body or two. The runtime calculates it, and knows it by its name.
type Measure struct {
	Name   string
	Bodies int
	Unit   string // "m", "s", "m/s", or none
	Reads  string // "size" or "heading", if it means nothing for a body that has none
	Cost   int    // how long it takes, where testing a state takes 1; the cheapest part of a formula is tried first

	Words string // with %s for each body
	Noun  string // for where the bodies go without saying
}

// Measures is the table by which formulas are read, checked, told in words and compiled.
var Measures = []Measure{
	{Name: "gap", Bodies: 2, Unit: "m", Reads: "size", Cost: 7, Words: "the gap between %s and %s", Noun: "the gap"},
	{Name: "speed", Bodies: 1, Unit: "m/s", Cost: 3, Words: "the speed of %s", Noun: "the speed"},
	{Name: "approach", Bodies: 2, Unit: "m/s", Cost: 3, Words: "the speed of %s toward %s", Noun: "the speed of approach"},
	{Name: "closing", Bodies: 2, Unit: "m/s", Cost: 9, Words: "the closing speed of %s and %s", Noun: "the closing speed"},
	{Name: "contact", Bodies: 2, Unit: "s", Reads: "size", Cost: 9, Words: "the time until %s meets %s", Noun: "the time to contact"},
	{Name: "advance", Bodies: 2, Unit: "m/s", Cost: 3, Words: "the forward speed of %s as seen by %s", Noun: "the forward speed"},
	{Name: "drift", Bodies: 2, Unit: "m/s", Cost: 3, Words: "the leftward speed of %s as seen by %s", Noun: "the leftward speed"},
	{Name: "rise", Bodies: 1, Unit: "m/s", Cost: 3, Words: "the upward speed of %s", Noun: "the upward speed"},
	{Name: "aside", Bodies: 2, Unit: "m", Reads: "size", Cost: 8,
		Words: "the distance of %s from the path of %s", Noun: "the distance from the path"},
	{Name: "along", Bodies: 2, Unit: "m", Cost: 9, Words: "how far %s is along the path of %s", Noun: "the distance along the path"},
	{Name: "crossing", Bodies: 2, Unit: "s", Cost: 12, Words: "the time until %s crosses the path of %s", Noun: "the time until it crosses"},
	{Name: "alignment", Bodies: 2, Reads: "heading", Cost: 3, Words: "the alignment of %s with %s", Noun: "the alignment"},
	{Name: "length", Bodies: 1, Unit: "m", Reads: "size", Cost: 3, Words: "the length of %s", Noun: "the length"},
	{Name: "width", Bodies: 1, Unit: "m", Reads: "size", Cost: 3, Words: "the width of %s", Noun: "the width"},
	{Name: "height", Bodies: 1, Unit: "m", Reads: "size", Cost: 3, Words: "the height of %s", Noun: "the height"},
}

// MeasureNamed returns nil if there is none.
func MeasureNamed(name string) *Measure {
	if at := slices.IndexFunc(Measures, func(m Measure) bool { return m.Name == name }); at >= 0 {
		return &Measures[at]
	}
	return nil
}

// otherFunctions are called as measures are, but take or give something else. They have their words here.
var otherFunctions = []Measure{
	{Name: "centre", Words: "the centre of %s"},
	{Name: "distance", Words: "the distance from %s to %s"},
	{Name: "abs", Words: "the size of %s"},
}

// Functions lists all that can be called, and callWords gives the words of each.
var Functions, callWords = func() (names []string, words map[string]string) {
	words = map[string]string{}
	for _, function := range slices.Concat(Measures, otherFunctions) {
		names = append(names, function.Name)
		words[function.Name] = function.Words
	}
	return names, words
}()
