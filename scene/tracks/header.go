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

// field returns the file's column that stands for one of ours, or nil.
func (r *reader) field(column string) *field {
	for i := range r.columns {
		if r.columns[i].column == column {
			return &r.columns[i]
		}
	}
	return nil
}

func (r *reader) readHeader(labels []string) *diag.Error {
	if fault := (takefile.Size{Columns: len(labels)}).Check(); fault != nil {
		return fault
	}
	for _, label := range labels {
		f := field{meaning: meaningOf(label), label: label, scale: 1}
		_, f.unit = cutUnit(label)
		// Only the turn about the upright axis is a heading.
		if name, _ := cutUnit(strings.ToLower(label)); f.column == "heading" && strings.HasPrefix(name, "rot") &&
			strings.HasSuffix(name, map[bool]string{true: "z", false: "y"}[r.axes().yUp]) {
			f.meaning, f.unused = meaning{}, followsPoses
		}
		if _, overruled := r.Columns[f.column]; overruled {
			f.meaning, f.unused = meaning{}, byRequest
		}
		r.columns = append(r.columns, f)
	}
	for _, step := range []func() *diag.Error{r.applyChoices, r.dropRivals, r.demandColumns, r.settleUnits} {
		if fault := step(); fault != nil {
			return fault
		}
	}
	r.tellColumns()
	r.tryExtras()
	return nil
}

func (r *reader) labels() (labels []string) {
	for _, f := range r.columns {
		if f.label != "" {
			labels = append(labels, f.label)
		}
	}
	return labels
}

func (r *reader) applyChoices() *diag.Error {
	for _, column := range slices.Sorted(maps.Keys(r.Columns)) {
		theirs := r.Columns[column]
		if theirs == "" {
			continue
		}
		i := slices.IndexFunc(r.columns, func(f field) bool { return strings.EqualFold(f.label, theirs) })
		if number, err := strconv.Atoi(theirs); i < 0 && err == nil && number > 0 && number <= len(r.columns) {
			i = number - 1
		}
		if i < 0 {
			return &diag.Error{Cause: fmt.Sprintf("--column names %q, but there is no such column", theirs),
				Remedy: prose.Suggest(theirs, r.labels(),
					fmt.Sprintf("Use a number from 1 to %d, or a name: %.200s.", len(r.columns), strings.Join(r.labels(), ", ")))}
		} else if r.columns[i].rank == chosen {
			return &diag.Error{Cause: fmt.Sprintf("--column gives %q for both %s and %s", theirs, r.columns[i].column, column),
				Remedy: "Choose one."}
		}
		r.columns[i].meaning, r.columns[i].unused = meaning{column, chosen}, ""
	}
	return nil
}

// dropRivals leaves one column for each meaning, one clock and one kind of position.
func (r *reader) dropRivals() *diag.Error {
	best := map[string]int{}
	for _, f := range r.columns {
		best[f.column] = max(best[f.column], f.rank)
	}
	planar := best["x"] > 0 && max(best["x"], ours) >= best["longitude"]
	byFrame := best["frame"] == chosen || best["t"] == 0 || best["t"] == possible && r.FPS > 0 && best["frame"] > 0
	unwanted := map[string]bool{"x": !planar && best["longitude"] > 0, "y": !planar && best["longitude"] > 0,
		"longitude": planar, "latitude": planar, "t": byFrame, "frame": !byFrame}
	kept := map[string]*field{}
	for i := range r.columns {
		f := &r.columns[i]
		switch first := kept[f.column]; {
		case f.column == "":
		case f.column == "frame" && !byFrame:
			f.meaning, f.unused = meaning{}, keepsBooks
		case unwanted[f.column] || f.rank < best[f.column]:
			f.meaning, f.unused = meaning{}, "another column stands for "+f.column
		case first == nil:
			kept[f.column], r.foreign = f, r.foreign || f.rank != ours
		case f.rank == ours:
			return &diag.Error{Cause: fmt.Sprintf("two columns are called %q", f.column), Remedy: "Rename or remove one of them."}
		default:
			return &diag.Error{Cause: fmt.Sprintf("both %q and %q could be the column %q", first.label, f.label, f.column),
				Remedy: withFlag("--column %q, or with the other", f.column+"="+first.label)}
		}
	}
	return nil
}

func (r *reader) geographic() bool { return r.field("longitude") != nil }

// ground names the two columns that place a body on the ground.
func (r *reader) ground() [2]string {
	switch {
	case r.geographic():
		return [2]string{"longitude", "latitude"}
	case r.axes().yUp:
		return [2]string{"x", "z"}
	}
	return [2]string{"x", "y"}
}

func (r *reader) demandColumns() *diag.Error {
	for _, column := range []string{"t", r.ground()[0], r.ground()[1], "id"} {
		if r.field(column) != nil || column == "t" && r.field("frame") != nil || column == "id" && r.Body != "" {
			continue
		}
		fault := &diag.Error{Cause: fmt.Sprintf("there is no column %q", column),
			Remedy: fmt.Sprintf("%s If it has another name, run trainer import with --column %s=NAME.", headerRemedy, column)}
		switch {
		case r.labels() == nil:
			fault.Cause += ", as no line names the columns"
			fault.Remedy = "Add a first line such as t,id,x,y, or number them: trainer import --column t=1,id=2,x=3,y=4."
		case column == "y" && r.field("z") != nil:
			fault.Remedy = "If x and z span the ground, run trainer import with --axes y-up (Godot) or --axes y-up-left (Unity)."
		case column == "id":
			fault.Remedy = "If the file holds one body, convert it with trainer import. If the ids have another name, add --column id=NAME."
		}
		return fault
	}
	return nil
}

func (r *reader) tellColumns() {
	var renamed []string
	for i, f := range r.columns {
		if f.column != "" && !strings.EqualFold(f.label, f.column) {
			renamed = append(renamed, cmp.Or(f.label, "column "+strconv.Itoa(i+1))+" as "+f.column)
		}
	}
	if renamed != nil {
		r.tell("read %s", strings.Join(renamed, ", "))
	}
}
