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
