// Package proof is the studio's Verify page: the requirements, a verification in the background, and what it found.
package proof

import (
	"context"
	"fmt"
	"sync/atomic"

	"understudy/internal/project"
	"understudy/internal/verification"
)

// A Job is a verification that runs in the background.
type Job struct {
	Project *project.Project
	Cancel  context.CancelFunc
	// Report and Err may be read once Done is true.
	Report *verification.Report
	Err    error

	done     atomic.Bool
	progress atomic.Pointer[float64]
}

// Start begins a job.
func Start(p *project.Project, runs int) *Job {
	ctx, cancel := context.WithCancel(context.Background())
	j := &Job{Project: p, Cancel: cancel}
	j.progress.Store(new(float64))
	go func() {
		defer j.done.Store(true)
		defer func() {
			if fault := recover(); fault != nil {
				j.Err = fmt.Errorf("verification met a fault of its own: %v", fault)
			}
		}()
		j.Report, j.Err = verification.Project(ctx, p, verification.Options{Runs: runs, Progress: func(done float64) { j.progress.Store(&done) }})
	}()
	return j
}

// Done reports whether it has ended.
func (j *Job) Done() bool { return j.done.Load() }

// Progress is the share of the runs that has been made.
func (j *Job) Progress() float64 { return *j.progress.Load() }
