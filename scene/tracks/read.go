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
	return read(new(file), name, data)
}

// ParseDeclared is Parse for a take of a project: an extra column becomes a variable only if that is declared.
func ParseDeclared(name string, data []byte, declared func(variable string) bool) (*scene.Take, error) {
	return read(&file{declared: declared}, name, data)
}

// A reader turns the rows of one file into a recording.
type reader struct {
	file      *file
	header    *header
	numbers   *numbers
	recording *recording

	names takefile.Names
	world map[string]scene.Value // the variables in the row that is being read
}

func read(f *file, name string, data []byte) (*scene.Take, error) {
	text, err := f.decode(name, data)
	if err != nil {
		return nil, err
	}
	f.notes = map[string]string{}
	h := &header{file: f}
	r := &reader{file: f, header: h, numbers: &numbers{file: f, header: h}, world: map[string]scene.Value{},
		recording: &recording{file: f, header: h, disputed: map[string]int{}}}
	frames, fault := r.frames(text)
	if fault != nil {
		fault.File = name
		return nil, fault
	}
	return &scene.Take{Name: name, Notes: f.notes, Frames: frames, Remarks: f.remarks}, nil
}

func (r *reader) frames(text string) ([]scene.Frame, *diag.Error) {
	readRows := r.readTable
	if strings.HasPrefix(strings.TrimSpace(text), "<") {
		readRows = r.readFCD
	}
	if fault := readRows(text); fault != nil {
		return nil, fault
	}
	if fault := r.recording.place(); fault != nil {
		return nil, fault
	}
	frames, fault := r.recording.group()
	if fault != nil {
		return nil, fault
	}
	r.recording.settleExtras()
	r.file.remarkOnNotes()
	r.recording.remarkOnWorld()
	r.recording.remarkOnStrangers()
	if !r.file.own {
		fault = (&doubter{r.file, r.header, r.recording}).doubt(frames)
	}
	r.recording.turnHeadings()
	return frames, fault
}

func (r *reader) readTable(text string) *diag.Error {
	names, line, fault := r.file.readPreamble(text)
	if fault != nil {
		return fault
	}
	if fault := r.header.readLabels(names); fault != nil {
		fault.Line = max(fault.Line, line)
		return fault
	}
	if fault := r.readRows(); fault != nil {
		return fault
	}
	if len(r.recording.rows) == 0 {
		return &diag.Error{Line: line, Cause: "no rows follow the column names, or none has a position",
			Remedy: "Add one row for each body in each frame."}
	}
	return nil
}
