package takefile

import (
	"fmt"

	"understudy/internal/base/diag"
)

// The largest take holds an hour of the busiest sample, and half as much again.
// Its text fits in a gigabyte twice, so a larger one can be counted and refused there.
const (
	MostBytes   = 384 << 20
	MostRows    = 4_000_000
	MostColumns = 1000
	LongestRow  = 1 << 20 // in bytes

	mostValues = 8_000_000
	mostPoints = 20_000_000
	mostNames  = 1000 // of kinds, and of actions; the time to learn grows with their square
)

const shorterRemedy = "Split it into shorter takes, or record fewer bodies or fewer frames a second."

// A Size counts what takes up room.
type Size struct {
	Bytes, Rows, Columns int
	LongestRow           int // in bytes
	Values               int // of variables, events and outcomes
	Points               int // of paths
	Kinds, Actions       int // that differ
}

// Check returns an error if a size is past a limit.
func (s Size) Check() *diag.Error {
	tooMany := func(limit int, what, remedy string) *diag.Error {
		return &diag.Error{Cause: fmt.Sprintf("the take has more than %d %s, which is the limit", limit, what), Remedy: remedy}
	}
	switch {
	case s.Columns > MostColumns:
		return tooMany(MostColumns, "columns", "Remove the columns, or the variables, that are not needed.")
	case s.LongestRow > LongestRow:
		return tooMany(LongestRow>>20, "MB in one row", "Check that this is a recording, with a short line for each body in each frame.")
	case s.Kinds > mostNames:
		return tooMany(mostNames, "different kinds", "Give like bodies one kind, as with trainer import --kind PATTERN=KIND.")
	case s.Actions > mostNames:
		return tooMany(mostNames, "different actions",
			"Check that the column holds names, and not ids or amounts. To skip it, run trainer import with --column action=.")
	case s.Bytes > MostBytes:
		return tooMany(MostBytes>>20, "MB of text", shorterRemedy)
	case s.Rows > MostRows:
		return tooMany(MostRows, "rows", shorterRemedy)
	case s.Values > mostValues:
		return tooMany(mostValues, "values of variables and events",
			"Leave out the variables that are not needed, or split it into shorter takes.")
	case s.Points > mostPoints:
		return tooMany(mostPoints, "points of paths", "Record less of each path, or split it into shorter takes.")
	}
	return nil
}
