package directing

import (
	"context"
	"errors"
	"strings"

	"understudy/condnet/check"
	"understudy/playback/procedure"
	"understudy/ui/internal/background"
	"understudy/ui/internal/session/stage"
	"understudy/ui/internal/session/status"
)

// checkMemory is the budget of a check that nobody asked for, in bytes.
const checkMemory = 256 << 20

// Findings are what the check of the scene's procedure has found.
type Findings struct {
	Checking bool
	TooLarge bool // it was explored only in part
	States   int
	Faults   []Finding
}

// A Finding is a fault, and the shortest way to it.
type Finding struct {
	Words string
	Trace []string // in words
	Steps []string // the same, by name
}

// A Checker checks the selected scene's procedure in the background, while the designer directs.
type Checker struct {
	status   *status.Status
	stage    *stage.Stage
	program  *procedure.Program
	job      *background.Job[Findings]
	findings Findings
}

// NewChecker makes the checker of a stage.
func NewChecker(status *status.Status, stage *stage.Stage) *Checker {
	return &Checker{status: status, stage: stage}
}

// Findings are of the procedure as it is now. It begins the check if need be, and never waits.
func (c *Checker) Findings() Findings {
	if program := c.stage.Scene().Procedure; program != c.program {
		c.Stop()
		if program != nil && c.stage.Directing() {
			c.start(program)
		}
	}
	if c.job.Done() {
		findings, err := c.job.Result()
		c.job, c.findings = nil, findings
		c.status.Failed(err)
		c.status.Touch()
	}
	return c.findings
}

// Stop abandons the check.
func (c *Checker) Stop() {
	c.job.Cancel()
	*c = Checker{status: c.status, stage: c.stage}
}

func (c *Checker) start(program *procedure.Program) {
	c.program, c.findings = program, Findings{Checking: true}
	c.job = background.Start("the check", func(ctx context.Context, _ func(float64)) (Findings, error) {
		result, err := program.Check(ctx, check.Options{Memory: checkMemory})
		found := Findings{TooLarge: errors.Is(err, check.ErrBudget), States: result.States}
		for _, fault := range result.Faults {
			found.Faults = append(found.Faults, Finding{fault.Words, fault.Trace, stepsIn(program.Procedure(), fault.Trace)})
		}
		return found, nil
	})
}

// stepsIn takes the actor off each line of a trace.
func stepsIn(p *procedure.Procedure, trace []string) (names []string) {
	acted := map[string]bool{}
	for step := range p.AllSteps() {
		acted[step.Name] = step.Action != ""
	}
	for _, line := range trace {
		if _, name, has := strings.Cut(line, ": "); has && acted[name] {
			line = name
		}
		names = append(names, line)
	}
	return names
}
