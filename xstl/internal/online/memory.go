package online

import (
	"cmp"
	"encoding/json"
	"errors"
	"slices"

	"understudy/scene"
)

// memory is all that a monitor carries from one frame to the next.
type memory struct {
	Own    []recollection
	Groups []tracked
}

// A recollection is the state of one cell: the stretches of time in which it
// will hold, unless its hold fails first. They are apart and in order.
type recollection struct {
	Windows []window
	Holds   bool
}

type window struct{ From, To scene.Time }

func (r *recollection) update(now, from, to scene.Time, hold, start, early bool) {
	if !hold && !early {
		r.Windows = r.Windows[:0]
	}
	if last := len(r.Windows) - 1; start && last >= 0 && r.Windows[last].To+1 >= now+from {
		r.Windows[last].To = now + to
	} else if start {
		r.Windows = append(r.Windows, window{now + from, now + to})
	}
	for len(r.Windows) > 0 && r.Windows[0].To < now {
		r.Windows = slices.Delete(r.Windows, 0, 1)
	}
	r.Holds = len(r.Windows) > 0 && r.Windows[0].From <= now
	if !hold && early {
		r.Windows = r.Windows[:0]
	}
}

// tracked is the bodies that one group remembers.
type tracked struct {
	Histories []*history
	bodies    []*scene.Seen // those of Histories, in the same order
	previous  []*history
	spare     []*history
}

// A history is one body's cells. It begins when the body appears, and ends when it goes.
type history struct {
	ID    string
	Cells []recollection
	body  *scene.Seen
}

// follow matches the histories to the bodies of a new frame.
func (t *tracked) follow(bodies []*scene.Seen, me *scene.Seen, cells int) {
	t.bodies = slices.DeleteFunc(append(t.bodies[:0], bodies...), func(body *scene.Seen) bool { return body == me })
	if len(t.bodies) > MaxTracked {
		slices.SortFunc(t.bodies, func(a, b *scene.Seen) int {
			return cmp.Or(cmp.Compare(squareDistance(me, a), squareDistance(me, b)), cmp.Compare(a.ID, b.ID))
		})
		t.bodies = t.bodies[:MaxTracked]
	}
	t.previous, t.Histories = t.Histories, t.previous[:0]
	for i, body := range t.bodies {
		h := t.claim(body.ID, i)
		if h == nil {
			h = t.fresh(body.ID, cells)
		}
		h.body = body
		t.Histories = append(t.Histories, h)
	}
	for _, gone := range t.previous {
		if gone != nil {
			t.spare = append(t.spare, gone)
		}
	}
}

func squareDistance(me, body *scene.Seen) float64 {
	if me == nil {
		return 0
	}
	return body.Position.Sub(me.Position).Norm2()
}

// claim takes a body's history from the previous frame's. It is usually in the same place.
func (t *tracked) claim(id string, likely int) *history {
	for offset := range t.previous {
		i := (likely + offset) % len(t.previous)
		if h := t.previous[i]; h != nil && h.ID == id {
			t.previous[i] = nil
			return h
		}
	}
	return nil
}

func (t *tracked) fresh(id string, cells int) *history {
	last := len(t.spare) - 1
	if last < 0 {
		return &history{ID: id, Cells: make([]recollection, cells)}
	}
	h := t.spare[last]
	t.spare, h.ID = t.spare[:last], id
	for i := range h.Cells {
		h.Cells[i].Windows = h.Cells[i].Windows[:0]
	}
	return h
}

// MarshalJSON saves what the monitor remembers.
func (m *Monitor) MarshalJSON() ([]byte, error) { return json.Marshal(m.memory) }

// UnmarshalJSON restores what a monitor of the same program saved.
func (m *Monitor) UnmarshalJSON(data []byte) error {
	var saved memory
	if err := json.Unmarshal(data, &saved); err != nil {
		return err
	}
	fits := len(saved.Own) == m.program.ownCells && len(saved.Groups) == len(m.program.groups)
	for i := 0; fits && i < len(saved.Groups); i++ {
		fits = !slices.ContainsFunc(saved.Groups[i].Histories, func(h *history) bool {
			return h == nil || len(h.Cells) != m.program.groups[i].cells
		})
	}
	if !fits {
		return errors.New("the saved memory belongs to other stimuli")
	}
	m.memory, m.view = saved, nil
	return nil
}
