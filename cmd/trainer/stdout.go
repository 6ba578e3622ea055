package main

import (
	"os"
	"sync/atomic"

	"understudy/internal/base/diag"
)

// A stdout is the standard output. It keeps its first fault, so that no command can succeed with its result lost on a full disk.
type stdout struct{ fault atomic.Pointer[diag.Error] }

func (o *stdout) Write(data []byte) (int, error) {
	count, err := os.Stdout.Write(data)
	if err != nil {
		o.fault.CompareAndSwap(nil, diag.FileError("the standard output", err))
	}
	return count, err
}
