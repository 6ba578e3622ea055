package scene

import (
	"slices"
	"strings"

	"github.com/golang/geo/r3"

	"understudy/runtime"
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
	Target    string    // the id of the body that its action is aimed at
	Outcomes  []Outcome // of its external actions that have just ended
	Events    []Event   // what it emits in this frame
	Vars      map[string]Value
	Path      []r3.Vector // where its centre will go from here, if that is known

	Arrival string // Teleported or Spawned, if it has not travelled here since the last frame

	HiddenFrom string // the ids of the agents whose line of sight to it is blocked, joined by "+"

	// These are for the trainee of a take.
	Phase      string // that its comb is in
	Tooth      string // the name of its most urgent acting tooth, where a game recorded that
	Unattended bool   // its behaviour had the controls, and not the designer
	Mark       string // NotHere, Ignore or empty
	Why        string // the id of the body that the designer points at as the cause of its action, or OwnCause and a variable
}

// OwnCause begins a Why that names one of the trainee's variables, as in "my health".
const OwnCause = "my "

// The ways in which a body can arrive.
const (
	Teleported = "teleported" // it has been put here
	Spawned    = "spawned"    // it is new, though another body has had its id
)

// The designer's marks.
const (
	NotHere = "not here" // the action in this frame is wrong
	Ignore  = "ignore"   // the frame teaches nothing
)

// Variable returns one of the body's variables as the body with the given id perceives it.
// While it emits an event with a value, that value stands for the variable of the same name.
func (b *Body) Variable(name, perceiver string) (Value, bool) {
	for i := range b.Events {
		if event := &b.Events[i]; event.HasValue && event.Name == name && event.Reaches(b.ID, perceiver) {
			return event.Value, true
		}
	}
	value, has := b.Vars[name]
	return value, has
}

// An Event is something that a body emits.
type Event struct {
	Name     string
	To       string // the id of the one body that perceives it; empty for all
	Value    Value
	HasValue bool
}

// Reaches reports whether a body perceives the event, given the ids of its sender and of that body.
func (e *Event) Reaches(sender, body string) bool {
	return e.To == "" || e.To == body || sender == body
}

// An Outcome is the game's report that an external action is done or has failed.
type Outcome struct {
	Action string
	Run    int // the number that the action was given as it began; 0 for whichever is running
	Failed bool
	Reason string // why, if that is known. A take does not keep it
}

// A Value is what a variable holds: a word or a body's id, or else a number.
type Value = runtime.Value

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
		word = strings.TrimSpace(word)
		if word != "" {
			words = append(words, word)
		}
	}
	return words
}

// Has reports whether word is one of those joined by "+".
func Has(joined, word string) bool {
	for joined != "" {
		var first string
		first, joined, _ = strings.Cut(joined, "+")
		if first == word {
			return true
		}
	}
	return false
}
