package tracks

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"strings"
	"sync"

	"github.com/golang/geo/r1"
	"golang.org/x/text/unicode/norm"

	"understudy/internal/base/diag"
	"understudy/scene"
)

// A file with our column names is taken at its word unless this many frames speak against it.
const ampleFrames = 20

// A doubter looks for signs that a file which reads well means something else. The flag that each fault names silences it.
type doubter struct {
	file      *file
	header    *header
	recording *recording
}

func (d *doubter) doubt(frames []scene.Frame) *diag.Error {
	if fault := d.doubtSpellings(); fault != nil || !d.file.foreign && len(frames) < ampleFrames {
		return fault
	}
	if fault := cmp.Or(d.doubtSeconds(), d.doubtMetres(), d.doubtUp(), d.doubtFrames()); fault != nil {
		return fault
	}
	return d.doubtHeadings()
}

func (d *doubter) doubtSeconds() *diag.Error {
	const shortestStep, longestStep = 900, 4 * scene.Second // a spreadsheet counts days, and 900 µs of those are over a minute
	f := d.header.field("t")
	if f == nil || f.unit != "" || d.header.clocked {
		return nil
	}
	remedy := withFlag("--time-unit ms, or us or s; or with --column frame=%s --fps N", f)
	example, usual := d.recording.usualStep(func(step scene.Time) bool { return step > longestStep })
	if !usual {
		remedy = withFlag("--time-unit days, if a spreadsheet has turned the dates into numbers, or with --time-unit s")
		example, usual = d.recording.usualStep(func(step scene.Time) bool { return step < shortestStep })
		if !usual {
			return nil
		}
	}
	return &diag.Error{Line: example.line, Remedy: remedy,
		Cause: fmt.Sprintf("%q goes up by %v from one frame to the next, so it may not be in seconds", f,
			example.time-d.recording.rows[example.previous].time)}
}

// usualStep reports whether over four in five of the steps from a body's row to its next are of some sort, and gives the first such row.
func (r *recording) usualStep(such func(scene.Time) bool) (example row, usual bool) {
	so, otherwise, first := 0, 0, 0
	for before, now := range r.steps {
		if such(r.rows[now].time - r.rows[before].time) {
			so++
			first = cmp.Or(first, now)
		} else {
			otherwise++
		}
	}
	return r.rows[first], so > 4*otherwise
}

func (d *doubter) doubtMetres() *diag.Error {
	f := d.header.field("x")
	if f == nil || f.unit != "" {
		return nil
	}
	x, y, _ := d.recording.extent()
	isDegrees := func(span r1.Interval) bool {
		return span.Length() > 0 && span.Length() < 0.1 && math.Abs(span.Center()) <= 180
	}
	if !isDegrees(x) || !isDegrees(y) || math.Hypot(x.Center(), y.Center()) < 5 {
		return nil
	}
	return &diag.Error{Line: d.recording.rows[0].line,
		Cause:  "everything happens within 0.1 of one point, so x and y may be longitude and latitude",
		Remedy: withFlag("--column longitude=%s,latitude=%s, or with --length-unit m", f, d.header.field(d.header.ground()[1]))}
}

// doubtUp notices bodies that travel along z and keep to one y.
func (d *doubter) doubtUp() *diag.Error {
	if d.file.Axes != "" || d.header.field("z") == nil || d.header.geographic() {
		return nil
	}
	var alongY, alongZ, turned float64
	for i, j := range d.recording.steps {
		before, now := &d.recording.bodies[i], &d.recording.bodies[j]
		alongY += math.Abs(now.Position.Y - before.Position.Y)
		alongZ += math.Abs(now.Position.Z - before.Position.Z)
		if turn := math.Abs(now.Heading - before.Heading); turn < 90 { // a side view turns about at once
			turned += turn
		}
	}
	_, y, z := d.recording.extent()
	if z.Length() < 3 || alongY > alongZ/5 || y.Length() > max(3, z.Length()/10) {
		return nil
	}
	// A climb seen from the side looks the same. But there y is 0, and nothing steers.
	if !d.file.foreign && (z.Length() < 10 || y.Lo <= 0 && turned < 1 || y.Lo < -0.5) {
		return nil
	}
	return &diag.Error{Line: d.recording.rows[0].line,
		Cause:  fmt.Sprintf("bodies range over %.3g m of z and hardly move in y, so y may be up", z.Length()),
		Remedy: withFlag("--axes y-up (Godot) or --axes y-up-left (Unity), or with --axes z-up if they do climb")}
}

// doubtFrames notices bodies that were each sampled at times of their own, and so would never be seen together.
func (d *doubter) doubtFrames() *diag.Error {
	skips, example := 0, 0
	for before, now := range d.recording.steps {
		if d.recording.rows[before].frame < d.recording.rows[now].frame-1 {
			skips++
			example = cmp.Or(example, now)
		}
	}
	if d.file.importing || skips < ampleFrames || skips*2 < len(d.recording.rows) {
		return nil
	}
	id := d.recording.bodies[example].ID
	return &diag.Error{Line: d.recording.rows[example].line, Remedy: "Put them on one clock with trainer import.",
		Cause: fmt.Sprintf("%q and the other bodies are recorded at different times, so they would keep vanishing", id)}
}

// doubtSpellings notices one name that is written in two ways.
func (d *doubter) doubtSpellings() *diag.Error {
	type name struct{ column, folded string }
	first, framesOf := map[name]int{}, sync.OnceValue(d.recording.framesByID)
	for i, row := range d.recording.rows {
		for column, word := range namesOf(&d.recording.bodies[i]) {
			if word == "" || row.previous >= 0 && word == namesOf(&d.recording.bodies[row.previous])[column] {
				continue
			}
			key := name{[]string{"id", "kind", "action"}[column],
				strings.ToLower(strings.TrimSuffix(strings.TrimSuffix(norm.NFKC.String(word), ".0"), "."))}
			earlier, seen := first[key]
			if !seen {
				first[key] = i
				continue
			}
			other := namesOf(&d.recording.bodies[earlier])[column]
			if key.column != "id" && strings.EqualFold(word, other) { // whoever uses the take makes one name of them
				continue
			}
			if other != word && (key.column != "id" || !meet(framesOf(), word, other)) {
				return &diag.Error{Line: row.line,
					Cause:  fmt.Sprintf("the %s is %q here, but %q on line %d", key.column, word, other, d.recording.rows[earlier].line),
					Remedy: "Spell them alike if they are the same, and further apart if they are not."}
			}
		}
	}
	return nil
}

func namesOf(b *scene.Body) [3]string { return [3]string{b.ID, b.Kind, b.Action} }

// meet reports whether two ids occur in one frame.
func meet(framesOf map[string][]int, one, other string) bool {
	return slices.ContainsFunc(framesOf[one], func(frame int) bool {
		_, found := slices.BinarySearch(framesOf[other], frame)
		return found
	})
}
