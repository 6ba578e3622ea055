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

// A draft is a row that is being read.
type draft struct {
	row
	body                *scene.Body
	addressees, carried string // of its events
}

func (r *reader) readRows() *diag.Error {
	room, fault := r.header.countRows()
	if fault != nil && r.recording.dismissAll("the take would be too large") {
		room, fault = r.header.countRows()
	}
	r.file.table.comment = r.file.remarkOnLostNote
	if fault != nil {
		return fault
	}
	r.numbers.start = r.file.table
	r.numbers.plain = r.file.Decimal == "point" || r.file.Decimal == "" && r.numbers.writesPoints()
	r.recording.reserve(room)
	var ground [2]int
	for i, column := range r.header.ground() {
		ground[i] = slices.IndexFunc(r.header.columns, func(f field) bool { return f.column == column })
	}
	unplaced, firstUnplaced := 0, 0
	cells, fault := r.file.table.next(nil)
	for ; cells != nil; cells, fault = r.file.table.next(cells) {
		if cells, fault = r.header.complete(cells); fault == nil {
			switch one, other := cells[ground[0]], cells[ground[1]]; {
			case one == r.header.columns[ground[0]].label && other == r.header.columns[ground[1]].label: // files joined end to end
			case r.header.isDropout(one, other) && !r.header.emits(cells):
				unplaced, firstUnplaced = unplaced+1, cmp.Or(firstUnplaced, r.file.table.line)
			default:
				fault = r.readRow(cells)
			}
		}
		if fault != nil {
			fault.Line = cmp.Or(fault.Line, r.file.table.line)
			break
		}
	}
	if unplaced > 0 {
		r.file.remark("left out rows with no position: %d, the first on line %d. The body counts as not seen there.", unplaced, firstUnplaced)
	}
	return fault
}

// complete gives a row one cell for each column, if what it lacks or has over is certainly empty.
func (h *header) complete(cells []string) ([]string, *diag.Error) {
	width, given := len(h.columns), len(cells)
	for len(cells) > width && cells[len(cells)-1] == "" {
		cells = cells[:len(cells)-1]
	}
	// Spaces cannot show that a last word is missing, but a number before it does.
	if h.file.table.separator == ' ' && given == width-1 && quantityIn(h.columns[given].column) == nil &&
		quantityIn(h.columns[given-1].column) != nil {
		cells = append(cells, "")
	}
	for len(cells) < width && h.columns[len(cells)].label == "" && h.columns[len(cells)].column == "" {
		cells = append(cells, "")
	}
	if len(cells) != width {
		return nil, &diag.Error{Cause: fmt.Sprintf("the row has %d cells, but there are %d columns", given, width),
			Remedy: "Give it one cell for each column. If the recording was cut off here, remove the row."}
	}
	return cells, nil
}

// isDropout reports whether two coordinates say that the tracker had lost the body.
func (h *header) isDropout(one, other string) bool {
	if isMissing(one) || isMissing(other) {
		return h.file.importing || isMissing(one) && isMissing(other)
	}
	isZero := func(cell string) bool { return strings.Trim(cell, "0.,") == "" }
	return isZero(one) && isZero(other) && h.geographic() // a receiver with no fix
}

// emits reports whether a row holds something that happens only once, and so cannot be spared.
func (h *header) emits(cells []string) bool {
	for i, f := range h.columns {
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
	r.recording.bodies = append(r.recording.bodies, scene.Body{ID: r.file.Body, NoHeading: true})
	d := draft{row: row{line: r.file.table.line}, body: &r.recording.bodies[len(r.recording.bodies)-1]}
	for i, cell := range cells {
		f := &r.header.columns[i]
		f.filled = f.filled || cell != ""
		if cell == "" {
			if r.header.isRequired(f.column) {
				return &diag.Error{Cause: fmt.Sprintf("the cell for %q is empty", f), Remedy: "Fill it in, or remove the row."}
			}
		} else if fault := r.readCell(f, cell, &d); fault != nil &&
			(!isMissing(cell) || fault == f.unbounded || r.header.isRequired(f.column) || f.column == "z") {
			return fault
		}
	}
	if kinds, actions := r.names.Add(d.body); !r.file.importing { // an import may yet rename them
		if fault := (takefile.Size{Kinds: kinds, Actions: actions}).Check(); fault != nil {
			return fault
		}
	}
	r.keepWorld(&d)
	r.recording.rows = append(r.recording.rows, d.row)
	return r.completeEvents(&d)
}

// keepWorld gives a row the world's variables that it named. Each row of a frame may repeat them.
func (r *reader) keepWorld(d *draft) {
	if len(r.world) == 0 {
		return
	}
	if last := len(r.recording.rows) - 1; last >= 0 && r.recording.rows[last].time == d.time && r.recording.rows[last].world != nil {
		d.world = r.recording.rows[last].world
	} else {
		d.world = make(map[string]scene.Value, len(r.world))
	}
	r.recording.mergeWorld(d.world, r.world, d.line)
	clear(r.world)
}

func (h *header) isRequired(column string) bool {
	switch column {
	case "t", "frame", "id", "x", "longitude", "latitude":
		return true
	case "y", "z":
		return column == h.ground()[1]
	}
	return false
}
