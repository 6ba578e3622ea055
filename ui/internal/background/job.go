package background

import (
	"context"
	"fmt"
	"math"
	"sync/atomic"
)

// A Job is work on a goroutine of its own. A nil Job is never done, and can be cancelled.
type Job[T any] struct {
	cancel   context.CancelFunc
	done     chan struct{}
	progress atomic.Uint64 // the bits of a float
	value    T
	err      error
}

// Start begins work, which may report the share of it that is done. The name begins the error that a panic becomes.
func Start[T any](name string, work func(ctx context.Context, progress func(float64)) (T, error)) *Job[T] {
	ctx, cancel := context.WithCancel(context.Background())
	j := &Job[T]{cancel: cancel, done: make(chan struct{})}
	go func() {
		defer close(j.done)
		defer func() {
			if fault := recover(); fault != nil {
				j.err = fmt.Errorf("%s met a fault of its own: %v", name, fault)
			}
		}()
		j.value, j.err = work(ctx, func(share float64) { j.progress.Store(math.Float64bits(share)) })
	}()
	return j
}

// Done reports whether the work has ended. It never waits.
func (j *Job[T]) Done() bool {
	if j == nil {
		return false
	}
	select {
	case <-j.done:
		return true
	default:
		return false
	}
}

// Result waits for the work to end.
func (j *Job[T]) Result() (T, error) {
	<-j.done
	return j.value, j.err
}

// Progress is the share that was last reported.
func (j *Job[T]) Progress() float64 { return math.Float64frombits(j.progress.Load()) }

// Cancel asks the work to stop, and does not wait.
func (j *Job[T]) Cancel() {
	if j != nil {
		j.cancel()
	}
}
