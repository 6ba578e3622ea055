package tracks

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	"understudy/internal/base/diag"
	"understudy/internal/base/prose"
	"understudy/scene/takefile"
)

// A field is one of a file's columns.
type field struct {
	meaning        // with no column if it is skipped
	label   string // as the file has it
	unit    string // as the file or a flag states it
	scale   float64
	extra

	numeric   bool        // as a variable, it has held a number
	unbounded *diag.Error // and where it first held a word such as "Inf", which is then no word
}

func (f *field) String() string { return cmp.Or(f.label, f.column) }

// A header is a file's columns: which of ours each stands for, and in what unit.
type header struct {
	file    *file
	columns []field
	clocked bool // times are written as on a clock, so their unit is certain
}

// field returns the file's column that stands for one of ours, or nil.
func (h *header) field(column string) *field {
	for i := range h.columns {
		if h.columns[i].column == column {
			return &h.columns[i]
		}
	}
	return nil
}

func (h *header) readLabels(labels []string) *diag.Error {
	if fault := (takefile.Size{Columns: len(labels)}).Check(); fault != nil {
		return fault
	}
	level := "y" // the axis, beside x, that lies on the ground
	if h.file.axes().yUp {
		level = "z"
	}
	for _, label := range labels {
		f := field{meaning: meaningOf(label), label: label, scale: 1}
		_, f.unit = cutUnit(label)
		// Only the turn about the upright axis is a heading.
		if name, _ := cutUnit(strings.ToLower(label)); f.column == "heading" && strings.HasPrefix(name, "rot") &&
			strings.HasSuffix(name, level) {
			f.meaning, f.unused = meaning{}, followsPoses
		}
		if _, overruled := h.file.Columns[f.column]; overruled {
			f.meaning, f.unused = meaning{}, byRequest
		}
		h.columns = append(h.columns, f)
	}
	for _, step := range []func() *diag.Error{h.applyChoices, h.dropRivals, h.demandColumns, h.settleUnits} {
		if fault := step(); fault != nil {
			return fault
		}
	}
	h.tellColumns()
	h.tryExtras()
	return nil
}

func (h *header) labels() (labels []string) {
	for _, f := range h.columns {
		if f.label != "" {
			labels = append(labels, f.label)
		}
	}
	return labels
}

func (h *header) applyChoices() *diag.Error {
	for _, column := range slices.Sorted(maps.Keys(h.file.Columns)) {
		theirs := h.file.Columns[column]
		if theirs == "" {
			continue
		}
		i := slices.IndexFunc(h.columns, func(f field) bool { return strings.EqualFold(f.label, theirs) })
		if number, err := strconv.Atoi(theirs); i < 0 && err == nil && number > 0 && number <= len(h.columns) {
			i = number - 1
		}
		if i < 0 {
			return &diag.Error{Cause: fmt.Sprintf("--column names %q, but there is no such column", theirs),
				Remedy: prose.Suggest(theirs, h.labels(),
					fmt.Sprintf("Use a number from 1 to %d, or a name: %.200s.", len(h.columns), strings.Join(h.labels(), ", ")))}
		} else if h.columns[i].rank == chosen {
			return &diag.Error{Cause: fmt.Sprintf("--column gives %q for both %s and %s", theirs, h.columns[i].column, column),
				Remedy: "Choose one."}
		}
		h.columns[i].meaning, h.columns[i].unused = meaning{column, chosen}, ""
	}
	return nil
}

// dropRivals leaves one column for each meaning, one clock and one kind of position.
func (h *header) dropRivals() *diag.Error {
	best := map[string]int{}
	for _, f := range h.columns {
		best[f.column] = max(best[f.column], f.rank)
	}
	planar := best["x"] > 0 && max(best["x"], ours) >= best["longitude"]
	byFrame := best["frame"] == chosen || best["t"] == 0 || best["t"] == possible && h.file.FPS > 0 && best["frame"] > 0
	unwanted := map[string]bool{"x": !planar && best["longitude"] > 0, "y": !planar && best["longitude"] > 0,
		"longitude": planar, "latitude": planar, "t": byFrame, "frame": !byFrame}
	kept := map[string]*field{}
	for i := range h.columns {
		f := &h.columns[i]
		switch first := kept[f.column]; {
		case f.column == "":
		case f.column == "frame" && !byFrame:
			f.meaning, f.unused = meaning{}, keepsBooks
		case unwanted[f.column] || f.rank < best[f.column]:
			f.meaning, f.unused = meaning{}, "another column stands for "+f.column
		case first == nil:
			kept[f.column], h.file.foreign = f, h.file.foreign || f.rank != ours
		case f.rank == ours:
			return &diag.Error{Cause: fmt.Sprintf("two columns are called %q", f.column), Remedy: "Rename or remove one of them."}
		default:
			return &diag.Error{Cause: fmt.Sprintf("both %q and %q could be the column %q", first.label, f.label, f.column),
				Remedy: withFlag("--column %q, or with the other", f.column+"="+first.label)}
		}
	}
	return nil
}

func (h *header) geographic() bool { return h.field("longitude") != nil }

// ground names the two columns that place a body on the ground.
func (h *header) ground() [2]string {
	switch {
	case h.geographic():
		return [2]string{"longitude", "latitude"}
	case h.file.axes().yUp:
		return [2]string{"x", "z"}
	}
	return [2]string{"x", "y"}
}

func (h *header) demandColumns() *diag.Error {
	for _, column := range []string{"t", h.ground()[0], h.ground()[1], "id"} {
		if h.field(column) != nil || column == "t" && h.field("frame") != nil || column == "id" && h.file.Body != "" {
			continue
		}
		fault := &diag.Error{Cause: fmt.Sprintf("there is no column %q", column),
			Remedy: fmt.Sprintf("%s If it has another name, run trainer import with --column %s=NAME.", headerRemedy, column)}
		switch {
		case h.labels() == nil:
			fault.Cause += ", as no line names the columns"
			fault.Remedy = "Add a first line such as t,id,x,y, or number them: trainer import --column t=1,id=2,x=3,y=4."
		case column == "y" && h.field("z") != nil:
			fault.Remedy = "If x and z span the ground, run trainer import with --axes y-up (Godot) or --axes y-up-left (Unity)."
		case column == "id":
			fault.Remedy = "If the file holds one body, convert it with trainer import. If the ids have another name, add --column id=NAME."
		}
		return fault
	}
	return nil
}

func (h *header) tellColumns() {
	var renamed []string
	for i, f := range h.columns {
		if f.column != "" && !strings.EqualFold(f.label, f.column) {
			renamed = append(renamed, cmp.Or(f.label, "column "+strconv.Itoa(i+1))+" as "+f.column)
		}
	}
	if renamed != nil {
		h.file.tell("read %s", strings.Join(renamed, ", "))
	}
}
