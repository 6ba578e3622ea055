package session

import (
	"context"
	"errors"
	"strings"

	"understudy/condnet/check"
	"understudy/playback/procedure"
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

type procedureCheck struct {
	program  *procedure.Program
	cancel   context.CancelFunc
	done     chan Findings
	findings Findings
}

// Findings are of the procedure as it is now. It is checked in the background while the designer directs.
func (s *Session) Findings() Findings {
	s.checkProcedure()
	return s.direct.check.findings
}

func (s *Session) checkProcedure() {
	c := &s.direct.check
	if program := s.scene.Procedure; program != c.program {
		if c.stop(); program != nil && s.direct.on {
			c.start(program)
		}
	}
	select {
	case c.findings = <-c.done:
		s.revision++
	default:
	}
}

func (c *procedureCheck) stop() {
	if c.cancel != nil {
		c.cancel()
	}
	*c = procedureCheck{}
}

func (c *procedureCheck) start(program *procedure.Program) {
	ctx, cancel := context.WithCancel(context.Background())
	done := make(chan Findings, 1)
	*c = procedureCheck{program, cancel, done, Findings{Checking: true}}
	go func() {
		result, err := program.Check(ctx, check.Options{Memory: checkMemory})
		found := Findings{TooLarge: errors.Is(err, check.ErrBudget), States: result.States}
		for _, fault := range result.Faults {
			found.Faults = append(found.Faults, Finding{fault.Words, fault.Trace, stepsIn(program.Procedure(), fault.Trace)})
		}
		done <- found
	}()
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
