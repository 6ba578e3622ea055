package procedure

import "slices"

// A graph is the states found so far, breadth first, each with the move by which it was first reached.
type graph struct {
	numbers map[string]int
	found   []arrival
	open    []*state // those whose moves have not been tried, which are the last found
}

type arrival struct {
	from int
	by   move
}

func newGraph(start *state) *graph {
	return &graph{numbers: map[string]int{start.key(): 0}, found: []arrival{{}}, open: []*state{start}}
}

// next takes the oldest open state.
func (g *graph) next() (number int, s *state) {
	number, s = len(g.found)-len(g.open), g.open[0]
	g.open[0], g.open = nil, g.open[1:]
	return number, s
}

// reach returns the number of the state that a move leads to.
func (g *graph) reach(from int, s *state, m move) int {
	next := s.after(m)
	key := next.key()
	number, known := g.numbers[key]
	if !known {
		number = len(g.found)
		g.numbers[key], g.found, g.open = number, append(g.found, arrival{from, m}), append(g.open, next)
	}
	return number
}

func (g *graph) wayTo(number int) (way []move) {
	for ; number != 0; number = g.found[number].from {
		way = append(way, g.found[number].by)
	}
	slices.Reverse(way)
	return way
}

// A run looks no further ahead than so many states, as it must keep pace with the world.
const foresight = 5000

// way finds the fewest moves that lead to a goal, by the steps that it may go through.
func (s *state) way(through func(*event) bool, goal func(*state) bool) (way []move, found bool) {
	for g := newGraph(s); len(g.open) > 0 && len(g.found) < foresight; {
		number, at := g.next()
		if goal(at) {
			return g.wayTo(number), true
		}
		for m := range at.moves() {
			if through(&s.events[m.event]) {
				g.reach(number, at, m)
			}
		}
	}
	return nil, false
}

func anyStep(*event) bool { return true }
func skips(e *event) bool { return e.Skip }

// reaches reports whether a move is allowed now, or once steps that may be left out are skipped.
func (s *state) reaches(m move) bool {
	_, found := s.way(skips, func(at *state) bool { return at.allows(m) })
	return found
}

// rest lists the steps that are still to be taken. Where the shortest way to the end is too hard to find, it lists those along any way.
func (s *state) rest() []move {
	if way, found := s.way(anyStep, func(at *state) bool { return at.marking.Finished() }); found {
		return way
	}
	var way []move
	for taken := map[int]bool{}; !s.marking.Finished(); {
		at := s
		for m := range s.moves() {
			if !taken[m.event] {
				s, way, taken[m.event] = s.after(m), append(way, m), true
				break
			}
		}
		if at == s {
			break
		}
	}
	return way
}
