package tracks

import (
	"cmp"
	"fmt"
	"reflect"
	"slices"

	"github.com/golang/geo/r1"

	"understudy/internal/base/diag"
	"understudy/scene"
)

// A recording is the rows that have been read.
type recording struct {
	file   *file
	header *header

	bodies   []scene.Body // one for each row
	rows     []row
	disputed map[string]int // by variable of the world, the first line that contradicts its frame
}

// A row is what goes with a body until it has its place in a frame.
type row struct {
	line  int
	time  scene.Time
	world map[string]scene.Value

	frame, previous int // the index of its frame, and of the same body's row before; -1 for none
}

// reserve makes room for so many rows.
func (r *recording) reserve(rows int) {
	r.bodies = make([]scene.Body, 0, rows)
	r.rows = make([]row, 0, rows)
}

// steps gives each row that follows another of the same body, after that one. Both are indices. It needs the rows grouped.
func (r *recording) steps(yield func(before, now int) bool) {
	for i := range r.rows {
		if before := r.rows[i].previous; before >= 0 && !yield(before, i) {
			return
		}
	}
}

// sort puts the rows in order of time, and otherwise as they came.
func (r *recording) sort() {
	if slices.IsSortedFunc(r.rows, func(a, b row) int { return cmp.Compare(a.time, b.time) }) {
		return
	}
	order := make([]int, len(r.rows))
	for i := range order {
		order[i] = i
	}
	slices.SortFunc(order, func(a, b int) int { return cmp.Or(cmp.Compare(r.rows[a].time, r.rows[b].time), a-b) })
	// Following each cycle of the order needs no second copy of the rows.
	for start := range order {
		to := start
		for from := order[to]; from != start; to, from = from, order[from] {
			r.bodies[to], r.bodies[from] = r.bodies[from], r.bodies[to]
			r.rows[to], r.rows[from] = r.rows[from], r.rows[to]
			order[to] = to
		}
		order[to] = to
	}
}

// group gathers the rows into frames, and notes for each row the body's row before it.
func (r *recording) group() ([]scene.Frame, *diag.Error) {
	r.sort()
	var frames []scene.Frame
	var world map[string]scene.Value
	latest := map[string]*int{}
	start, kept := 0, 0
	for i, row := range r.rows {
		body := &r.bodies[i]
		last := latest[body.ID]
		if last == nil {
			last = new(-1)
			latest[body.ID] = last
		}
		switch {
		case *last < start:
			row.previous, row.frame = *last, len(frames)
			r.rows[kept] = row
			*last = kept
			if kept != i {
				r.bodies[kept] = *body
			}
			kept++
		case !r.file.importing || !reflect.DeepEqual(body, &r.bodies[*last]):
			return nil, r.twice(row, *last)
		}
		if world == nil {
			world = row.world
		} else if row.world != nil {
			r.mergeWorld(world, row.world, row.line)
		}
		if i+1 == len(r.rows) || r.rows[i+1].time != row.time {
			frames = append(frames, scene.Frame{Time: row.time, Bodies: r.bodies[start:kept:kept], Vars: world})
			start, world = kept, nil
		}
	}
	if repeats := len(r.rows) - kept; repeats > 0 {
		r.file.tell("left out rows that repeat another: %d", repeats)
	}
	r.bodies, r.rows = r.bodies[:kept], r.rows[:kept]
	return frames, nil
}

func (r *recording) twice(second row, first int) *diag.Error {
	fault := &diag.Error{Line: second.line,
		Cause:  fmt.Sprintf("%.80q is already at t = %v on line %d", r.bodies[first].ID, second.time, r.rows[first].line),
		Remedy: "Remove one of the rows, or give each body an id of its own."}
	if r.header.field("id") == nil {
		fault.Remedy = "If the file holds several bodies, run trainer import with --column id=NAME. Otherwise remove one of the rows."
	}
	return fault
}

// mergeWorld adds one row's variables of the world to those of its frame.
func (r *recording) mergeWorld(frame, more map[string]scene.Value, line int) {
	for name, value := range more {
		if old, has := frame[name]; has && old != value && r.disputed[name] == 0 {
			r.disputed[name] = line
		}
		frame[name] = value
	}
}

func (r *recording) extent() (x, y, z r1.Interval) {
	x, y, z = r1.EmptyInterval(), r1.EmptyInterval(), r1.EmptyInterval()
	for i := range r.bodies {
		p := &r.bodies[i].Position
		x, y, z = x.AddPoint(p.X), y.AddPoint(p.Y), z.AddPoint(p.Z)
	}
	return x, y, z
}

func (r *recording) framesByID() map[string][]int {
	frames := map[string][]int{}
	for i, row := range r.rows {
		frames[r.bodies[i].ID] = append(frames[r.bodies[i].ID], row.frame)
	}
	return frames
}
