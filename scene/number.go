package scene

import (
	"maps"
	"strconv"
)

// NumberNote holds a take's number in its lesson.
const NumberNote = "take number"

// Number is the take's in its lesson, or 0 if it has none.
func (t *Take) Number() int {
	if number, err := strconv.ParseInt(t.Notes[NumberNote], 10, 32); err == nil && number > 0 {
		return int(number)
	}
	return 0
}

// Numbered copies the take with another number or, for 0, with none. The copy shares its frames.
func (t *Take) Numbered(number int) *Take {
	copied := *t
	copied.Notes = map[string]string{}
	maps.Copy(copied.Notes, t.Notes)
	delete(copied.Notes, NumberNote)
	if number > 0 {
		copied.Notes[NumberNote] = strconv.Itoa(number)
	}
	return &copied
}
