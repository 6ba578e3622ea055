package scene

import (
	"slices"
	"strings"

	"github.com/golang/geo/r3"
)

// A Body is an upright box in a scene.
type Body struct {
	ID, Kind  string
	Position  r3.Vector // of its centre
	Heading   float64   // degrees, counter-clockwise from +X
	NoHeading bool      // the heading is unknown, and follows the motion
	Size      r3.Vector // length along the heading, width, height; zero for a point
	State     string    // several are joined by "+"
	Action    string    // what it does in this frame; several are joined by "+"
	Events    []Event   // what it emits in this frame
	Vars      map[string]Value
}

// An Event is something that a body emits.
type Event struct {
	Name string
}

// A Value is what a variable holds: a word or a body's id, or else a number.
type Value struct {
	Word   string
	Number float64
}

// Join puts states or actions into the one form in which they are stored:
// each once, in alphabetical order, joined by "+".
func Join(words ...string) string {
	var all []string
	for _, word := range words {
		all = append(all, Split(word)...)
	}
	slices.Sort(all)
	return strings.Join(slices.Compact(all), "+")
}

// Split lists the words that are joined by "+".
func Split(joined string) []string {
	var words []string
	for word := range strings.SplitSeq(joined, "+") {
		if word = strings.TrimSpace(word); word != "" {
			words = append(words, word)
		}
	}
	return words
}

// Has reports whether word is one of those joined by "+".
func Has(joined, word string) bool {
	for joined != "" {
		var first string
		if first, joined, _ = strings.Cut(joined, "+"); first == word {
			return true
		}
	}
	return false
}
