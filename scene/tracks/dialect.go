package tracks

import (
	"fmt"
	"maps"
	"math"
	"slices"
	"strconv"
	"strings"

	"understudy/internal/base/diag"
	"understudy/internal/base/disk"
	"understudy/internal/base/prose"
	"understudy/scene"
)

// A Dialect says what another program's recording leaves unsaid. Any field may be empty.
// The fields take the values of the flags of "trainer import" that have the same names.
type Dialect struct {
	Columns map[string]string // for one of our columns, the file's name or number for it; "" for none
	FPS     float64

	TimeUnit, LengthUnit, AngleUnit string
	Axes, Headings, Decimal, Origin string
	Encoding                        string

	Body string                  // the id of the only body of a file that has no ids
	Tell func(assumption string) // hears what was assumed or left out
}

// Parse reads a recording from memory. Errors cite name.
// Unlike the function Parse, it passes over incomplete and repeated rows, and tells of them.
func (d Dialect) Parse(name string, data []byte) (*scene.Take, error) {
	take, _, err := d.Read(name, data)
	return take, err
}

// Read is Parse, and also reports whether the file says that it is a take, as those do that Understudy and its recorders write.
func (d Dialect) Read(name string, data []byte) (take *scene.Take, own bool, err error) {
	if fault := d.validate(); fault != nil {
		return nil, false, fault
	}
	f := &file{Dialect: d, importing: true, foreign: true}
	take, err = read(f, name, data)
	return take, f.own, err
}

// A quantity is something that is measured. Its units are given in seconds, metres or degrees.
type quantity struct {
	flag, usual, examples string
	units                 map[string]float64
}

var (
	duration = quantityOf("--time-unit", "seconds", "s, ms, us, ns, min or days", map[string]float64{
		"s sec secs second seconds": 1, "ms msec millis millisecond milliseconds": 1e-3,
		"us µs μs usec micros microseconds": 1e-6, "ns nsec nanos nanoseconds": 1e-9, "min minutes": 60, "day days": 86400})
	distance = quantityOf("--length-unit", "metres", "m, cm, mm, km, ft, in, yd, or the metres in one unit, such as 0.05", map[string]float64{
		"m metre metres meter meters": 1, "cm centimetres centimeters": 0.01, "mm millimetres millimeters": 0.001,
		"km kilometres kilometers": 1000, "ft foot feet": 0.3048, "in inch inches": 0.0254, "yd yard yards": 0.9144})
	angle = quantityOf("--angle-unit", "degrees", "degrees or radians", map[string]float64{
		"deg degree degrees °": 1, "rad radian radians": radian})
)

const radian = 180 / math.Pi

func quantityOf(flag, usual, examples string, spellings map[string]float64) *quantity {
	q := &quantity{flag, usual, examples, map[string]float64{}}
	for names, size := range spellings {
		for name := range strings.FieldsSeq(names) {
			q.units[name] = size
		}
	}
	return q
}

// size returns the size of a unit that is given by name or as a number, or else 0.
func (q *quantity) size(unit string) float64 {
	if size, err := strconv.ParseFloat(unit, 64); err == nil && size > 0 && size < farthest {
		return size
	}
	return q.units[strings.ToLower(unit)]
}

func (d *Dialect) unitOf(q *quantity) string {
	return map[*quantity]string{duration: d.TimeUnit, distance: d.LengthUnit, angle: d.AngleUnit}[q]
}

func (d *Dialect) validate() *diag.Error {
	wrong := func(flag, value, choices string) *diag.Error {
		return &diag.Error{Cause: fmt.Sprintf("%s cannot be %q", flag, value), Remedy: "Use " + choices + "."}
	}
	for _, q := range []*quantity{duration, distance, angle} {
		if unit := d.unitOf(q); unit != "" && q.size(unit) == 0 {
			return wrong(q.flag, unit, q.examples)
		}
	}
	for _, name := range slices.Sorted(maps.Keys(d.Columns)) {
		if _, known := synonyms[name]; !known && variableColumn(name) != name || name == "" {
			ours := slices.Sorted(maps.Keys(synonyms))
			return &diag.Error{Cause: fmt.Sprintf("--column names %q, which is not a column of a take", name),
				Remedy: prose.Suggest(name, ours, "Write ours first, as in x=PosX. Ours are var.NAME, "+strings.Join(ours, ", ")+".")}
		}
	}
	_, knownAxes := axesByName[d.Axes]
	_, knownHeadings := bearings[d.Headings]
	_, knownOrigin := parseOrigin(d.Origin)
	_, knownEncoding := disk.EncodingNamed(d.Encoding)
	switch {
	case !knownEncoding && d.Encoding != "":
		return wrong("--encoding", d.Encoding, "a name such as "+encodingExamples)
	case !(d.FPS >= 0 && d.FPS <= 1e6):
		return wrong("--fps", fmt.Sprint(d.FPS), "the frames in a second, such as 25")
	case !knownAxes:
		return wrong("--axes", d.Axes, "z-up, y-up (Godot), y-up-left (Unity) or z-up-left (Unreal, and pictures)")
	case !knownHeadings && d.Headings != "":
		return wrong("--headings", d.Headings, "one of "+strings.Join(slices.Sorted(maps.Keys(bearings)), ", "))
	case d.Decimal != "" && d.Decimal != "point" && d.Decimal != "comma":
		return wrong("--decimal", d.Decimal, "point or comma")
	case !knownOrigin && d.Origin != "":
		return wrong("--origin", d.Origin, "a latitude and a longitude in degrees, such as 48.137,11.575")
	}
	return nil
}
