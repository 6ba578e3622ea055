package report

import (
	"fmt"
	"io"

	"understudy/condnet/check"
)

// Check tells what a check of a net found.
func Check(w io.Writer, result *check.Result) error {
	verdict := func(value *bool) string {
		switch {
		case value == nil:
			return "no verdict"
		case *value:
			return "yes"
		}
		return "no"
	}
	lines := []string{
		fmt.Sprintf("%d markings, %d edges", result.States, result.Edges),
		"deadlock    " + verdict(result.Deadlock), "safe        " + verdict(result.Safe),
		"quasi-live  " + verdict(result.QuasiLive), "live        " + verdict(result.Live),
	}
	for _, fault := range result.Faults {
		lines = append(append(lines, ""), FaultLines(fault)...)
	}
	return Lines(w, lines)
}

// FaultLines tells a fault of a net, and the way to it.
func FaultLines(fault check.Fault) []string {
	lines := []string{fault.Words}
	for i, step := range fault.Trace {
		lines = append(lines, fmt.Sprintf("  %d. %s", i+1, step))
	}
	return lines
}

// CheckJSON tells it to programs.
func CheckJSON(w io.Writer, result *check.Result) error { return writeJSON(w, result) }
