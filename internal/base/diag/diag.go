package diag

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"runtime"
	"strings"
	"syscall"
)

// An Error is a fault in something that a person wrote or recorded.
type Error struct {
	File         string
	Line, Column int    // counted from 1; 0 if unknown
	Cause        string // what is wrong
	Remedy       string // what to do about it
	Excerpt      string // the offending line, shown with a mark under Column
	from         error  // what the system reported, if the fault is a file's
}

// Unwrap lets errors.Is tell a missing file, for one, from other faults.
func (e *Error) Unwrap() error { return e.from }

func (e *Error) Error() string {
	text := e.Cause
	if where := e.where(); where != "" {
		text = where + ": " + text
	}
	if excerpt, column := e.window(); excerpt != "" {
		text += "\n    " + excerpt + "\n    " + strings.Repeat(" ", column-1) + "^"
	}
	if e.Remedy != "" {
		text += "\n  " + e.Remedy
	}
	return text
}

func (e *Error) where() string {
	switch {
	case e.Line > 0 && e.Column > 0:
		return strings.TrimPrefix(fmt.Sprintf("%s:%d:%d", e.File, e.Line, e.Column), ":")
	case e.Line > 0:
		return strings.TrimPrefix(fmt.Sprintf("%s:%d", e.File, e.Line), ":")
	case e.Column > 0:
		return strings.TrimPrefix(fmt.Sprintf("%s, column %d", e.File, e.Column), ", ")
	}
	return e.File
}

// window cuts a long excerpt down to the part around the column.
func (e *Error) window() (excerpt string, column int) {
	const reach = 60
	runes := []rune(strings.ReplaceAll(e.Excerpt, "\t", " "))
	if e.Column < 1 || e.Column > len(runes)+1 {
		return "", 0
	}
	from := max(0, e.Column-reach)
	return string(runes[from:min(len(runes), e.Column+reach)]), e.Column - from
}

const sharingViolation = syscall.Errno(32) // on Windows

// FileError explains why the file at path could not be read or written.
func FileError(path string, err error) *Error {
	if explained, is := errors.AsType[*Error](err); is {
		return explained
	}
	cause := err
	if pathErr, is := errors.AsType[*fs.PathError](err); is {
		cause = pathErr.Err
	} else if linkErr, is := errors.AsType[*os.LinkError](err); is {
		cause = linkErr.Err
	}
	remedy := "Check that no file stands where a folder is needed, or the reverse, and that the disk has room."
	switch {
	case errors.Is(err, syscall.ENOSPC), errors.Is(err, syscall.EDQUOT), errors.Is(err, syscall.EFBIG):
		remedy = "Make room on the disk, or use another, and try again."
	case errors.Is(err, syscall.EISDIR):
		return &Error{File: path, Cause: "this is a folder, where a file is needed", Remedy: "Name a file within it.", from: err}
	case errors.Is(err, fs.ErrNotExist):
		remedy = "Check the spelling of the name and of its folder."
	case runtime.GOOS == "windows" && (errors.Is(err, fs.ErrPermission) || errors.Is(err, sharingViolation)):
		remedy = "Close any program that has it open, such as a spreadsheet. If none has, change its permissions, or use another folder."
	case errors.Is(err, fs.ErrPermission):
		remedy = "Change its permissions, or use another folder."
	}
	return &Error{File: path, Cause: cause.Error(), Remedy: remedy, from: err}
}
