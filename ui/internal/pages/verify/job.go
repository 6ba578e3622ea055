package verify

import (
	"context"
	"fmt"
	"sync/atomic"

	"understudy/internal/project"
	"understudy/internal/verify"
	"understudy/scene"
)

// A Job is a verification that runs in the background.
type Job struct {
	Project *project.Project
	OfTake  bool // it checks a take from elsewhere
	Cancel  context.CancelFunc
	// Report and Err may be read once Done is true.
	Report *verify.Report
	Err    error

	assumptions []string
	done        atomic.Bool
	progress    atomic.Pointer[float64]
}

// Start begins to verify a project.
func Start(p *project.Project, runs int) *Job {
	j := &Job{Project: p}
	return j.start(func(ctx context.Context) (*verify.Report, error) {
		return verify.Project(ctx, p, verify.Options{Runs: runs, Progress: func(done float64) { j.progress.Store(&done) }})
	})
}

// StartOnTake begins to check a project's requirements on a take. The assumptions are the importer's.
func StartOnTake(p *project.Project, take *scene.Take, agent string, assumptions []string) *Job {
	j := &Job{Project: p, OfTake: true, assumptions: assumptions}
	return j.start(func(ctx context.Context) (*verify.Report, error) { return verify.Take(ctx, p, take, agent) })
}

func (j *Job) start(work func(context.Context) (*verify.Report, error)) *Job {
	ctx, cancel := context.WithCancel(context.Background())
	j.Cancel = cancel
	j.progress.Store(new(float64))
	go func() {
		defer j.done.Store(true)
		defer func() {
			if fault := recover(); fault != nil {
				j.Err = fmt.Errorf("verification met a fault of its own: %v", fault)
			}
		}()
		j.Report, j.Err = work(ctx)
	}()
	return j
}

// Done reports whether it has ended.
func (j *Job) Done() bool { return j.done.Load() }

// Progress is the share of the runs that has been made.
func (j *Job) Progress() float64 { return *j.progress.Load() }
