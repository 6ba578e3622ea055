package tracks

import (
	"fmt"
	"slices"
)

// A file is what is known of a recording as a whole, from the flags and from the lines above its rows. It keeps the remarks on it.
type file struct {
	Dialect
	declared  func(variable string) bool // nil if an extra column may be any variable
	importing bool                       // a person sees what is assumed, and can answer with a flag
	own       bool                       // it names our format, so its units and axes are certain
	foreign   bool                       // it is being imported, or has names for columns that are not ours

	notes   map[string]string
	stated  struct{ fps, units string } // above the column names
	table   table                       // the rows that are still to be read
	remarks []string
}

// tell says what was assumed, if the file is being imported.
func (f *file) tell(format string, args ...any) {
	if f.Tell != nil {
		f.Tell(fmt.Sprintf(format, args...))
	}
}

// remark tells of something that was left out or guessed, which every user of the take must hear.
func (f *file) remark(format string, args ...any) {
	const mostRemarks = 20
	remark := fmt.Sprintf(format, args...)
	if f.importing {
		f.tell("%s", remark)
	} else if len(f.remarks) < mostRemarks && !slices.Contains(f.remarks, remark) {
		f.remarks = append(f.remarks, remark)
	}
}

// remedy chooses between changing the file and giving the import a flag.
func (f *file) remedy(inFile, byFlag string) string {
	if f.importing {
		return byFlag
	}
	return inFile
}

// withFlag words a remedy that lies in the flags of the import command.
func withFlag(format string, args ...any) string {
	return "Run trainer import with " + fmt.Sprintf(format, args...) + "."
}
