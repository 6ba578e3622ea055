package source

import (
	"errors"

	"understudy/internal/base/diag"
)

// A Spot is a place in a script.
type Spot struct {
	File         string
	Line, Column int
	Text         string // the whole line
}

// Fault is an error at the spot.
func (s Spot) Fault(cause, remedy string) *diag.Error {
	return &diag.Error{File: s.File, Line: s.Line, Column: s.Column, Excerpt: s.Text, Cause: cause, Remedy: remedy}
}

// Fail abandons the work, as far as the nearest Try.
func (s Spot) Fail(cause, remedy string) { panic(s.Fault(cause, remedy)) }

// Check fails if another reader found an error in the text that begins at the spot.
func (s Spot) Check(err error) {
	if fault := (*diag.Error)(nil); errors.As(err, &fault) {
		s.Column += max(0, fault.Column-1)
		s.Fail(fault.Cause, fault.Remedy)
	} else if err != nil {
		s.Fail(err.Error(), "Change this line.")
	}
}

// Try does some work, and returns the fault with which it failed, or nil.
func Try(work func()) (fault *diag.Error) {
	defer func() {
		switch caught := recover().(type) {
		case nil:
		case *diag.Error:
			fault = caught
		default:
			panic(caught)
		}
	}()
	work()
	return nil
}
