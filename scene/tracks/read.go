package tracks

import (
	"fmt"
	"strings"

	"understudy/internal/base/diag"
	"understudy/internal/base/disk"
	"understudy/scene"
	"understudy/scene/takefile"
)

const (
	formatVersion = 1
	versionNote   = "understudy tracks"
)

var versionLine = fmt.Sprintf("# %s: %d\n", versionNote, formatVersion)

// Load reads the tracks file at path.
func Load(path string) (*scene.Take, error) {
	data, err := disk.ReadFile(path, takefile.MostBytes)
	if err != nil {
		return nil, err
	}
	return Parse(path, data)
}

// Parse reads a tracks file from memory. Errors cite name.
func Parse(name string, data []byte) (*scene.Take, error) {
	return new(reader).read(name, data)
}

// A reader reads one file.
type reader struct {
	Dialect
	importing bool // a person sees what is assumed, and can answer with a flag
	own       bool // the file names our format, so its units and axes are certain
	foreign   bool // it is being imported, or has names for columns that are not ours

	notes   map[string]string
	stated  struct{ fps, units string } // above the column names
	table   table
	columns []field
	numbers numbers
	clocked bool // times are written as on a clock, so their unit is certain

	bodies []scene.Body // one for each row
	rows   []row
	names  takefile.Names
	world  map[string]scene.Value // the variables in the row that is being read

	declared func(variable string) bool // nil if an extra column may be any variable
	disputed map[string]int             // by variable of the world, the first line that contradicts its frame
	remarks  []string
}

func (r *reader) read(name string, data []byte) (*scene.Take, error) {
	text, err := r.decode(name, data)
	if err != nil {
		return nil, err
	}
	r.notes, r.world = map[string]string{}, map[string]scene.Value{}
	frames, fault := r.frames(text)
	if fault != nil {
		fault.File = name
		return nil, fault
	}
	return &scene.Take{Name: name, Notes: r.notes, Frames: frames, Remarks: r.remarks}, nil
}

func (r *reader) frames(text string) ([]scene.Frame, *diag.Error) {
	r.disputed = map[string]int{}
	readRows := r.readTable
	if strings.HasPrefix(strings.TrimSpace(text), "<") {
		readRows = r.readFCD
	}
	if fault := readRows(text); fault != nil {
		return nil, fault
	}
	if fault := r.place(); fault != nil {
		return nil, fault
	}
	frames, fault := r.group()
	if fault != nil {
		return nil, fault
	}
	r.settleExtras()
	r.remarkOnNotes()
	r.remarkOnWorld()
	r.remarkOnStrangers()
	if !r.own {
		fault = r.doubt(frames)
	}
	r.turnHeadings()
	return frames, fault
}

func (r *reader) readTable(text string) *diag.Error {
	names, line, fault := r.readPreamble(text)
	if fault != nil {
		return fault
	}
	if fault := r.readHeader(names); fault != nil {
		fault.Line = max(fault.Line, line)
		return fault
	}
	if fault := r.readRows(); fault != nil {
		return fault
	}
	if len(r.rows) == 0 {
		return &diag.Error{Line: line, Cause: "no rows follow the column names, or none has a position",
			Remedy: "Add one row for each body in each frame."}
	}
	return nil
}

func (r *reader) tell(format string, args ...any) {
	if r.Tell != nil {
		r.Tell(fmt.Sprintf(format, args...))
	}
}

// withFlag words a remedy that lies in the flags of the import command.
func withFlag(format string, args ...any) string {
	return "Run trainer import with " + fmt.Sprintf(format, args...) + "."
}
