package tracks

import (
	"fmt"
	"maps"
	"math"
	"slices"

	"github.com/golang/geo/r1"

	"understudy/internal/base/diag"
	"understudy/scene"
)

// A stride is a stretch of a body's way: where it went, and the heading that the file gives.
type stride struct {
	course, heading float64
	line            int
}

// strides samples the motion over distances that noise does not swamp.
func (r *recording) strides() (strides []stride) {
	const shortest, slowest = 0.5, 3 * scene.Second
	began := make([]int, len(r.rows))
	for i, row := range r.rows {
		began[i] = i
		if row.previous < 0 || r.bodies[i].NoHeading {
			continue
		}
		from := began[row.previous]
		moved := r.bodies[i].Position.Sub(r.bodies[from].Position)
		if moved.X*moved.X+moved.Y*moved.Y >= shortest*shortest {
			strides = append(strides, stride{math.Atan2(moved.Y, moved.X) * radian, r.bodies[i].Heading, row.line})
		} else if row.time-r.rows[from].time < slowest {
			began[i] = from
		}
	}
	return strides
}

// agreement is the share of strides that go the way the body faces, by one reading of the headings.
func agreement(strides []stride, way bearing, scale float64) float64 {
	agree := 0
	for _, s := range strides {
		if off := (way.heading(s.heading*scale) - s.course) / 360; math.Abs(off-math.Round(off)) < 25.0/360 {
			agree++
		}
	}
	return float64(agree) / float64(len(strides))
}

// doubtHeadings notices headings that may be radians, or that follow the motion only if they are measured another way.
func (d *doubter) doubtHeadings() *diag.Error {
	f := d.header.field("heading")
	if f == nil {
		return nil
	}
	span, line := r1.IntervalFromPoint(0), 0
	for i := range d.recording.bodies {
		span = span.AddPoint(d.recording.bodies[i].Heading)
		if line == 0 && span.Length() > 0 {
			line = d.recording.rows[i].line
		}
	}
	small := f.unit == "" && line > 0 && max(-span.Lo, span.Hi) < 2*math.Pi+0.01
	radians := &diag.Error{Line: line, Cause: fmt.Sprintf("%q stays within ±6.3, so it may be in radians", f),
		Remedy: withFlag("--angle-unit radians or --angle-unit degrees")}
	if small && (f.rank != ours || d.file.foreign) {
		return radians
	}
	const fewest, poor, good = 10, 0.6, 0.9
	strides, asRead := d.recording.strides(), bearings[d.header.headings()]
	if len(strides) < fewest || agreement(strides, asRead, 1) >= poor {
		return nil
	}
	if small && agreement(strides, asRead, radian) >= good {
		return radians
	}
	// A body that never turns may simply be moving sideways or backwards.
	turns := slices.ContainsFunc(strides, func(s stride) bool { return math.Abs(math.Remainder(s.heading-strides[0].heading, 180)) > 30 })
	if d.file.Headings != "" || !turns && !d.file.foreign {
		return nil
	}
	for _, name := range slices.Sorted(maps.Keys(bearings)) {
		if way := bearings[name]; agreement(strides, way, 1) >= good && (d.file.foreign || way.sense < 0 || name == "north") {
			return &diag.Error{Line: strides[0].line,
				Cause:  fmt.Sprintf("bodies do not face the way they move, unless %q is measured from another axis or the other way round", f),
				Remedy: withFlag("--headings %s, which fits the motion, or with --headings %s to keep it as it is", name, d.header.headings())}
		}
	}
	d.file.tell("%s seldom points the way that bodies move (--column heading= makes it follow the motion)", f)
	return nil
}
