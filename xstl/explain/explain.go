// Package explain has the forms in which XSTL tells a person why a formula has its value.
package explain

import (
	"fmt"
	"strings"
)

// A Check is one line of a checklist: a body, or a phrase with what was found.
type Check struct {
	Depth int // how many lines above it is a part of
	Words string
	Holds bool
	Found string // the measurement that decided it, and how far that is from its limit
	Body  string // the id of the body that it is about, if it is about one
}

// A Shortfall tells in plain words how a formula fails, with the times, the bodies and what was measured.
type Shortfall struct {
	// Given is what was so of its premises, and is empty if it has none.
	// Wanted is the demand that is not met, and Instead what was so of that.
	Given, Wanted, Instead string
	Body                   string // the id of the body that it concerns, if there is one
	Frame                  int    // the index of the frame by which it has failed
}

// A Reason is a subformula with its value, or a body, a time or a measurement that decided the reason above it.
type Reason struct {
	Text    string
	Formula bool // Text is a subformula, and Holds its value
	Holds   bool
	Body    string // the id of the body that Text is about, if it is about one
	Because []Reason
}

// String prints the reason as an outline, with a line for each part.
func (r Reason) String() string {
	text := r.Text
	if r.Formula {
		text = fmt.Sprintf("%t: %s", r.Holds, text)
	}
	for _, ground := range r.Because {
		text += strings.ReplaceAll("\n"+ground.String(), "\n", "\n  ")
	}
	return text
}
