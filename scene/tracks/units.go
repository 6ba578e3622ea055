package tracks

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"unicode"

	"understudy/internal/base/diag"
)

// settleUnits gives each column its scale: from its own label, or else a flag, or else the lines above the labels.
func (h *header) settleUnits() *diag.Error {
	h.readUnitsRow()
	var assumed []string
	for i := range h.columns {
		f := &h.columns[i]
		q := quantityIn(f.column)
		if q == nil || (f.column == "longitude" || f.column == "latitude") && q.units[f.unit] == 0 {
			continue
		}
		flagged := h.file.unitOf(q)
		switch {
		case q.units[f.unit] == 0 && flagged != "":
			f.unit = flagged
		case f.unit == "" || q == duration && slices.Contains([]string{"utc", "hh:mm:ss", "iso"}, f.unit):
			f.unit = h.statedUnit(q)
		case flagged != "" && q.size(flagged) != q.size(f.unit):
			h.file.tell("%s states its own unit, so %s does not apply to it", f, q.flag)
		}
		if f.unit == "" {
			if !slices.Contains(assumed, q.usual) && (q != duration || !h.clocked) {
				assumed = append(assumed, q.usual)
			}
		} else if f.scale = q.size(f.unit); f.scale == 0 {
			return &diag.Error{Cause: fmt.Sprintf("%q is in %q, and the size of that unit is unknown", f, f.unit),
				Remedy: withFlag("%s: %s", q.flag, q.examples)}
		} else if f.scale != 1 {
			h.file.tell("converted %s from %s to %s", f, f.unit, q.usual)
		}
	}
	if assumed != nil && !h.file.own {
		h.file.tell("assumed %s where no unit is stated", strings.Join(assumed, " and "))
	}
	return cmp.Or(h.doubtMixedUnits(), h.settleFrameRate())
}

// readUnitsRow takes in a row of units below the labels, if there is one.
func (h *header) readUnitsRow() {
	rest := h.file.table
	cells, _ := rest.next(nil)
	units, found := make([]string, len(h.columns)), false
	cells = cells[:min(len(cells), len(units))]
	for i, cell := range cells {
		h.clocked = h.clocked || h.columns[i].column == "t" && strings.Contains(cell, ":")
	}
	for i, cell := range cells {
		if column := h.columns[i].column; quantityIn(column) != nil || column == "frame" {
			if strings.ContainsFunc(cell, unicode.IsDigit) {
				return
			}
			units[i] = strings.ToLower(strings.Trim(cell, "()[]- "))
			found = found || isUnit(units[i])
		}
	}
	if found {
		h.file.table = rest
		for i, unit := range units {
			h.columns[i].unit = cmp.Or(unit, h.columns[i].unit)
		}
	}
}

// statedUnit finds the unit of a quantity in a line such as "units: feet, radians".
func (h *header) statedUnit(q *quantity) string {
	for word := range strings.FieldsFuncSeq(strings.ToLower(h.file.stated.units),
		func(c rune) bool { return strings.ContainsRune(" \t,;=:()[]", c) }) {
		if q.units[word] > 0 && word != "in" || q == distance && (word == "px" || word == "pixels") {
			return word
		}
	}
	return ""
}

func (h *header) doubtMixedUnits() *diag.Error {
	x := h.field("x")
	for i := range h.columns {
		if f := &h.columns[i]; x != nil && x.scale != 1 && quantityIn(f.column) == distance && f.unit == "" {
			return &diag.Error{Cause: fmt.Sprintf("%q is in %s, but %q states no unit", x, x.unit, f),
				Remedy: withFlag("--length-unit %s or --length-unit m", x.unit)}
		}
	}
	return nil
}

func (h *header) settleFrameRate() *diag.Error {
	frame := h.field("frame")
	if frame == nil {
		if h.file.FPS > 0 {
			h.file.tell("--fps is not used, as %s gives the time (--column frame=NAME counts frames instead)", h.field("t"))
		}
		return nil
	}
	if h.file.FPS == 0 {
		stated := strings.TrimRight(strings.ToLower(h.file.stated.fps), "fpshz ")
		h.file.FPS, _ = plainNumber(strings.Replace(stated, ",", ".", 1))
		if h.file.FPS <= 0 {
			return &diag.Error{Cause: fmt.Sprintf("%q counts frames, and the file does not say how many make a second", frame),
				Remedy: withFlag("--fps, as in --fps 25")}
		}
		h.file.tell("took %g frames a second from the top of the file", h.file.FPS)
	}
	frame.scale = 1 / h.file.FPS
	return nil
}
