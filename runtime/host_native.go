package runtime

import (
	"sync"
	"sync/atomic"

	"github.com/golang/geo/r2"
	"github.com/golang/geo/r3"
)

// A Point is a place, or the way from one to another.
type Point = r3.Vector

// A Direction is a way seen from above.
type Direction = r2.Point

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
