package tracks

import (
	"cmp"
	"fmt"
	"reflect"
	"slices"

	"understudy/internal/base/diag"
	"understudy/scene"
)

// sort puts the rows in order of time, and otherwise as they came.
func (r *reader) sort() {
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
			r.rows[to], r.rows[from], order[to] = r.rows[from], r.rows[to], to
		}
		order[to] = to
	}
}

// group gathers the rows into frames, and notes for each row the body's row before it.
func (r *reader) group() ([]scene.Frame, *diag.Error) {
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
			if r.rows[kept], *last = row, kept; kept != i {
				r.bodies[kept] = *body
			}
			kept++
		case !r.importing || !reflect.DeepEqual(body, &r.bodies[*last]):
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
		r.tell("left out rows that repeat another: %d", repeats)
	}
	r.bodies, r.rows = r.bodies[:kept], r.rows[:kept]
	return frames, nil
}

func (r *reader) twice(second row, first int) *diag.Error {
	fault := &diag.Error{Line: second.line,
		Cause:  fmt.Sprintf("%.80q is already at t = %v on line %d", r.bodies[first].ID, second.time, r.rows[first].line),
		Remedy: "Remove one of the rows, or give each body an id of its own."}
	if r.field("id") == nil {
		fault.Remedy = "If the file holds several bodies, run trainer import with --column id=NAME. Otherwise remove one of the rows."
	}
	return fault
}
