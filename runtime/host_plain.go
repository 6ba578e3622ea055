//go:build ignore

package runtime

// A Point is a place, or the way from one to another.
type Point struct {
	X float64
	Y float64
	Z float64
}

// A Direction is a way seen from above.
type Direction struct {
	X float64
	Y float64
}

// Tells whether some work is still to do.
type latch struct {
	done bool
}

func (l *latch) begin() bool { return !l.done }

func (l *latch) end() { l.done = true }

func (l *latch) reset() { l.done = false }

// The greatest of some numbers, none of them below 0.
type record struct {
	held float64
}

func (r *record) offer(x float64) { r.held = larger(r.held, x) }

func (r *record) greatest() float64 { return r.held }

func (r *record) reset() { r.held = 0 }
