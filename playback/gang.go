package playback

import (
	"runtime"
	"sync/atomic"
)

// A gang shares a job out among goroutines, and allocates nothing once it has that many.
//
// Each worker begins with the same share of the items every time, so they stay in the cache of its core. Then it helps with the others'.
type gang struct {
	job func(from, to int)

	shares  []share
	workers []func() // made once, as starting a goroutine with arguments would allocate
	busy    atomic.Int64
}

type share struct {
	next atomic.Int64
	end  int
	_    [112]byte // keeps it off the cache lines of the others
}

// workersFor takes 0 for one on each core.
func workersFor(wanted int) int {
	if wanted > 0 {
		return wanted
	}
	return runtime.GOMAXPROCS(0)
}

// do returns when the job has been done for so many items.
func (g *gang) do(count, workers int) {
	for len(g.workers) < workers {
		worker := len(g.workers)
		g.workers, g.shares = append(g.workers, func() { g.work(worker) }), make([]share, worker+1)
	}
	g.shares = g.shares[:workers]
	for i := range g.shares {
		g.shares[i].next.Store(int64(count * i / workers))
		g.shares[i].end = count * (i + 1) / workers
	}
	g.busy.Store(int64(workers))
	for _, work := range g.workers[1:workers] {
		go work()
	}
	g.work(0)
	// The others have at most a batch left, which takes less time than falling asleep and being woken.
	for g.busy.Load() > 0 {
		runtime.Gosched()
	}
}

func (g *gang) work(worker int) {
	const batch = 128
	defer g.busy.Add(-1)
	for i := range g.shares {
		s := &g.shares[(worker+i)%len(g.shares)]
		for from := int(s.next.Add(batch)) - batch; from < s.end; from = int(s.next.Add(batch)) - batch {
			g.job(from, min(from+batch, s.end))
		}
	}
}
