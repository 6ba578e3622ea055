package runtime

// MostTracked is how many bodies one quantifier remembers: the nearest.
const MostTracked = 64

// What an agent's stimuli carry from one frame to the next.
type memory struct {
	cells    []recollection
	trackers []tracker // those beyond the program's are room for later
}

func (m *memory) begin(p *Program) {
	m.cells = fresh(m.cells, p.ownCells)
	for len(m.trackers) < len(p.Trackers) {
		m.trackers = append(m.trackers, tracker{})
	}
	for i := range len(m.trackers) {
		m.trackers[i].keepFirst(0)
	}
}

// Brings it up to this frame.
func (m *memory) update(e *evaluator) {
	p := e.program
	for i := range len(p.Trackers) {
		m.trackers[i].follow(e, e.cast.ofKind(p.Trackers[i]))
	}
	for i := range len(p.Cells) {
		cell := &p.Cells[i]
		if cell.Tracker == none {
			m.cells[cell.slot].update(e, cell)
		} else {
			for _, past := range m.trackers[cell.Tracker].histories {
				e.bound[0] = past.body
				e.pasts[cell.Tracker] = past
				past.cells[cell.slot].update(e, cell)
			}
		}
	}
}

// The state of one cell: the stretches of time in which it will be true, unless its hold fails first.
type recollection struct {
	windows []float64 // the beginning and the end of each, in order
	holds   bool
}

func (r *recollection) update(e *evaluator, cell *Cell) {
	now := e.now
	hold := e.holdsRow(cell.Hold)
	if !hold && !cell.Early {
		r.windows = r.windows[:0]
	}
	if e.holdsRow(cell.Start) {
		r.open(now+e.duration(cell.Least), now+e.duration(cell.Most))
	}
	over := 0
	for over < len(r.windows) && r.windows[over+1] < now {
		over += 2
	}
	if over > 0 {
		for i := over; i < len(r.windows); i++ {
			r.windows[i-over] = r.windows[i]
		}
		r.windows = r.windows[:len(r.windows)-over]
	}
	r.holds = len(r.windows) > 0 && r.windows[0] <= now
	if !hold && cell.Early {
		r.windows = r.windows[:0]
	}
}

func (e *evaluator) duration(row int) float64 {
	seconds := e.number(&e.program.Terms[row])
	if seconds == infinity() {
		return forever
	}
	return microseconds(seconds)
}

func (r *recollection) open(opens float64, closes float64) {
	last := len(r.windows) - 1
	if last > 0 && r.windows[last]+1 >= opens {
		r.windows[last] = closes
	} else {
		r.windows = append(r.windows, opens)
		r.windows = append(r.windows, closes)
	}
}

// One body's cells. It begins when the body appears, and ends when it goes.
type history struct {
	id    word
	body  *Body
	cells []recollection
}

// The bodies that one quantifier remembers.
type tracker struct {
	histories []*history
	spare     []*history
	nearest   bodyList
	squares   []float64 // of their distances, if there are more than it can remember
	reach     float64   // that of the last of those
}

// Matches the histories to the bodies of a new frame.
func (t *tracker) follow(e *evaluator, among *group) {
	t.nearest.keepFirst(0)
	if len(among.all.bodies) > MostTracked {
		t.pickNearest(e, among)
	} else {
		for _, body := range among.all.bodies {
			if body != e.me {
				t.nearest.add(body)
			}
		}
	}
	// Each body's history is swapped into its place, where it mostly is already. Those that are left over have gone.
	for i := range len(t.nearest.bodies) {
		body := t.nearest.bodies[i]
		at := i
		for at < len(t.histories) && t.histories[at].id != body.id {
			at++
		}
		if at == len(t.histories) {
			t.begin(e.program, body.id)
		}
		past := t.histories[at]
		t.histories[at] = t.histories[i]
		t.histories[i] = past
		past.body = body
	}
	t.keepFirst(len(t.nearest.bodies))
}

func (t *tracker) keepFirst(count int) {
	for i := count; i < len(t.histories); i++ {
		t.spare = append(t.spare, t.histories[i])
	}
	t.histories = t.histories[:count]
}

func (t *tracker) begin(p *Program, id string) *history {
	if len(t.spare) == 0 {
		t.spare = append(t.spare, new(history))
	}
	past := t.spare[len(t.spare)-1]
	t.spare = t.spare[:len(t.spare)-1]
	t.histories = append(t.histories, past)
	past.id = id
	past.body = nil
	for len(past.cells) < p.mostCells {
		past.cells = append(past.cells, recollection{})
	}
	for i := range p.mostCells {
		past.cells[i].windows = past.cells[i].windows[:0]
		past.cells[i].holds = false
	}
	return past
}

// Searches a little further than sufficed in the last frame, and further again until it has enough.
func (t *tracker) pickNearest(e *evaluator, among *group) {
	reach := larger(10, t.reach*1.1)
	enough := false
	for !enough {
		candidates := &among.all
		if e.me != nil {
			e.sought.around(e.me, reach)
			candidates = among.find(&e.sought, &e.nearby)
		}
		t.rank(candidates, e.me)
		t.reach = 0
		if len(t.squares) == MostTracked {
			t.reach = sqrt(t.squares[MostTracked-1])
		}
		enough = len(candidates.bodies) == len(among.all.bodies) || len(t.squares) == MostTracked && t.reach <= reach
		reach *= 2
	}
}

func (t *tracker) rank(candidates *bodyList, me *Body) {
	list := &t.nearest
	list.keepFirst(0)
	t.squares = t.squares[:0]
	for _, body := range candidates.bodies {
		if body != me {
			square := squareDistance(body, me)
			place := len(list.bodies)
			if place < MostTracked {
				list.add(body)
				t.squares = append(t.squares, square)
			}
			for place > 0 && comesFirst(square, body, t.squares[place-1], list.bodies[place-1]) {
				if place < MostTracked {
					list.bodies[place] = list.bodies[place-1]
					t.squares[place] = t.squares[place-1]
				}
				place--
				list.bodies[place] = body
				t.squares[place] = square
			}
		}
	}
}

func squareDistance(body *Body, me *Body) float64 {
	if me == nil {
		return 0
	}
	return squareBetween(&me.pose.Box.Centre, &body.pose.Box.Centre)
}
