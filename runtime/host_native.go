package runtime

import (
	"math"
	"sync"
	"sync/atomic"

	"github.com/golang/geo/r2"
	"github.com/golang/geo/r3"
)

// A Point is a place, or the way from one to another.
type Point = r3.Vector

// A Direction is a way seen from above.
type Direction = r2.Point

// A record is the greatest of some numbers, none of them below 0, which several threads may offer at once.
type record struct{ bits atomic.Uint64 }

func (r *record) offer(x float64) {
	offered := math.Float64bits(x) // which stand in the order of such numbers
	for held := r.bits.Load(); offered > held && !r.bits.CompareAndSwap(held, offered); {
		held = r.bits.Load()
	}
}

func (r *record) greatest() float64 { return math.Float64frombits(r.bits.Load()) }

func (r *record) reset() { r.bits.Store(0) }

// A latch lets the first of several threads do some work for all.
type latch struct {
	done atomic.Bool
	lock sync.Mutex
}

// begin is true for the thread that must do the work, and then call end. The others wait for it.
func (l *latch) begin() bool { return !l.done.Load() && l.wait() }

func (l *latch) wait() bool {
	l.lock.Lock()
	if l.done.Load() {
		l.lock.Unlock()
		return false
	}
	return true
}

func (l *latch) end() {
	l.done.Store(true)
	l.lock.Unlock()
}

func (l *latch) reset() {
	if l.done.Load() { // a store costs more than a load
		l.done.Store(false)
	}
}
