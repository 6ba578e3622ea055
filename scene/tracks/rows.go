package tracks

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"understudy/internal/base/diag"
	"understudy/scene"
	"understudy/scene/takefile"
)

// A row is what goes with a body until it has its place in a frame.
type row struct {
	line  int
	time  scene.Time
	world map[string]scene.Value

	frame, previous int // the index of its frame, and of the same body's row before; -1 for none
}

// A draft is a row that is being read.
type draft struct {
	row
	body                *scene.Body
	addressees, carried string // of its events
}

func (r *reader) readRows() *diag.Error {
	room, fault := r.countRows()
	if fault != nil && r.dismissAll("the take would be too large") {
		room, fault = r.countRows()
	}
	r.table.comment = r.remarkOnLostNote
	if fault != nil {
		return fault
	}
	r.numbers.start = r.table
	r.numbers.plain = r.Decimal == "point" || r.Decimal == "" && r.writesPoints()
	r.bodies, r.rows = make([]scene.Body, 0, room), make([]row, 0, room)
	var ground [2]int
	for i, column := range r.ground() {
		ground[i] = slices.IndexFunc(r.columns, func(f field) bool { return f.column == column })
	}
	unplaced, firstUnplaced := 0, 0
	cells, fault := r.table.next(nil)
	for ; cells != nil; cells, fault = r.table.next(cells) {
		if cells, fault = r.complete(cells); fault == nil {
			switch one, other := cells[ground[0]], cells[ground[1]]; {
			case one == r.columns[ground[0]].label && other == r.columns[ground[1]].label: // files joined end to end
			case r.isDropout(one, other) && !r.emits(cells):
				unplaced, firstUnplaced = unplaced+1, cmp.Or(firstUnplaced, r.table.line)
			default:
				fault = r.readRow(cells)
			}
		}
		if fault != nil {
			fault.Line = cmp.Or(fault.Line, r.table.line)
			break
		}
	}
	if unplaced > 0 {
		r.remark("left out rows with no position: %d, the first on line %d. The body counts as not seen there.", unplaced, firstUnplaced)
	}
	return fault
}

// complete gives a row one cell for each column, if what it lacks or has over is certainly empty.
func (r *reader) complete(cells []string) ([]string, *diag.Error) {
	width, given := len(r.columns), len(cells)
	for len(cells) > width && cells[len(cells)-1] == "" {
		cells = cells[:len(cells)-1]
	}
	// Spaces cannot show that a last word is missing, but a number before it does.
	if r.table.separator == ' ' && given == width-1 && quantityIn(r.columns[given].column) == nil &&
		quantityIn(r.columns[given-1].column) != nil {
		cells = append(cells, "")
	}
	for len(cells) < width && r.columns[len(cells)].label == "" && r.columns[len(cells)].column == "" {
		cells = append(cells, "")
	}
	if len(cells) != width {
		return nil, &diag.Error{Cause: fmt.Sprintf("the row has %d cells, but there are %d columns", given, width),
			Remedy: "Give it one cell for each column. If the recording was cut off here, remove the row."}
	}
	return cells, nil
}

// isDropout reports whether two coordinates say that the tracker had lost the body.
func (r *reader) isDropout(one, other string) bool {
	if isMissing(one) || isMissing(other) {
		return r.importing || isMissing(one) && isMissing(other)
	}
	isZero := func(cell string) bool { return strings.Trim(cell, "0.,") == "" }
	return isZero(one) && isZero(other) && r.geographic() // a receiver with no fix
}

// emits reports whether a row holds something that happens only once, and so cannot be spared.
func (r *reader) emits(cells []string) bool {
	for i, f := range r.columns {
		if cells[i] != "" && (f.column == "events" || f.column == "done" || f.column == "failed") {
			return true
		}
	}
	return false
}

func isMissing(cell string) bool {
	if cell == "" || cell[len(cell)-1] <= '9' {
		return cell == "" || cell == "-"
	}
	return slices.ContainsFunc([]string{"nan", "-nan", "na", "n/a", "#n/a", "null", "none"},
		func(word string) bool { return strings.EqualFold(cell, word) })
}

func (r *reader) readRow(cells []string) *diag.Error {
	r.bodies = append(r.bodies, scene.Body{ID: r.Body, NoHeading: true})
	d := draft{row: row{line: r.table.line}, body: &r.bodies[len(r.bodies)-1]}
	for i, cell := range cells {
		f := &r.columns[i]
		f.filled = f.filled || cell != ""
		if cell == "" {
			if r.isRequired(f.column) {
				return &diag.Error{Cause: fmt.Sprintf("the cell for %q is empty", f), Remedy: "Fill it in, or remove the row."}
			}
		} else if fault := r.readCell(f, cell, &d); fault != nil &&
			(!isMissing(cell) || fault == f.unbounded || r.isRequired(f.column) || f.column == "z") {
			return fault
		}
	}
	if kinds, actions := r.names.Add(d.body); !r.importing { // an import may yet rename them
		if fault := (takefile.Size{Kinds: kinds, Actions: actions}).Check(); fault != nil {
			return fault
		}
	}
	r.keepWorld(&d)
	r.rows = append(r.rows, d.row)
	return r.completeEvents(&d)
}

// keepWorld gives a row the world's variables that it named. Each row of a frame may repeat them.
func (r *reader) keepWorld(d *draft) {
	if len(r.world) == 0 {
		return
	}
	if last := len(r.rows) - 1; last >= 0 && r.rows[last].time == d.time && r.rows[last].world != nil {
		d.world = r.rows[last].world
	} else {
		d.world = make(map[string]scene.Value, len(r.world))
	}
	r.mergeWorld(d.world, r.world, d.line)
	clear(r.world)
}

func (r *reader) isRequired(column string) bool {
	switch column {
	case "t", "frame", "id", "x", "longitude", "latitude":
		return true
	case "y", "z":
		return column == r.ground()[1]
	}
	return false
}
