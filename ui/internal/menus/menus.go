package menus

import (
	"errors"
	"fmt"
	"math"
	"strconv"
	"strings"

	"understudy/condnet/combs"
	"understudy/internal/base/diag"
	"understudy/internal/base/prose"
)

// A Change is one edit of a comb. Apply is given a clone.
type Change struct {
	Name  string
	Apply func(*combs.Comb) error
}

// A Row is one line of a form, or the heading of a section.
type Row struct {
	Heading string
	Indent  int
	Cells   []Cell
	File    string // the included comb that its changes are for; empty for the behaviour's own
}

// A Cell is plain words, unless it has a Menu, is a box to Type in, or is one to Tick.
type Cell struct {
	Text   string
	Menu   []Item
	Type   func(text string) Change
	Blank  string // what an empty box asks for
	Wide   bool   // the box takes the rest of its row
	Tick   *Change
	Ticked bool
}

// An Item is a choice, a submenu or, with no label, a line between others.
// A submenu has none of its own: at the window's edge that would open over the first menu, and could not be reached.
type Item struct {
	Label   string
	Checked bool
	Items   []Item
	Change  Change
}

func row(indent int, cells ...Cell) Row { return Row{Indent: indent, Cells: cells} }

func words(text string) Cell { return Cell{Text: text} }

// submenu is left out of its menu if it has no items.
func submenu(label string, items []Item) []Item {
	if len(items) == 0 {
		return nil
	}
	return []Item{{Label: label, Items: items}}
}

func refusal(cause, remedy string) Change {
	return Change{Apply: func(*combs.Comb) error { return &diag.Error{Cause: cause, Remedy: remedy} }}
}

var (
	belowZero    = refusal("this cannot be below zero", "Type a number such as 2.5.")
	notAboveZero = refusal("this must be more than zero", "Type a number such as 2.5.")
)

func numberText(x float64) string { return strconv.FormatFloat(x, 'f', -1, 64) }

// numberBox takes a decimal comma, and the unit if that is typed too.
func numberBox(value float64, unit string, set func(float64) Change) []Cell {
	box := Cell{Text: numberText(value), Type: func(text string) Change {
		x, err := strconv.ParseFloat(strings.ReplaceAll(strings.TrimSpace(strings.TrimSuffix(strings.TrimSpace(text), unit)), ",", "."), 64)
		if err != nil || math.IsNaN(x) || math.Abs(x) > 1e9 {
			return refusal(fmt.Sprintf("%q is not a number that can be used here", text), "Type one such as 2.5.")
		}
		if x < 0 && (unit == "s" || unit == "%") {
			return belowZero
		}
		return set(x)
	}}
	if unit == "" {
		return []Cell{box}
	}
	return []Cell{box, words(unit)}
}

// Complaint words an error for someone who sees no file and no formula.
func Complaint(err error) string {
	fault := &diag.Error{Cause: err.Error()}
	errors.As(err, &fault)
	if fault.Cause == "" {
		return fault.Remedy
	}
	return strings.TrimSpace(prose.Capital(fault.Cause) + ". " + fault.Remedy)
}
