package importer

import (
	"bytes"
	"fmt"

	"understudy/internal/base/diag"
	"understudy/internal/base/disk"
	"understudy/scene/takefile"
)

const mostFiles = 1000

// Read reads the recordings at some paths. Together they have the limits of one take.
func Read(paths []string) (files []File, err error) {
	if len(paths) > mostFiles {
		return nil, &diag.Error{Cause: fmt.Sprintf("there are %d recordings, and the limit is %d", len(paths), mostFiles), Remedy: fewerRemedy}
	}
	var size takefile.Size
	for _, path := range paths {
		data, err := disk.ReadFile(path, takefile.MostBytes)
		if err != nil {
			return nil, err
		}
		size.Bytes, size.Rows = size.Bytes+len(data), size.Rows+bytes.Count(data, []byte("\n"))
		if fault := size.Check(); fault != nil && len(files) > 0 { // of one file, the reader tells more
			return nil, withTheOthers(path, fault)
		}
		files = append(files, File{Name: path, Data: data})
	}
	return files, nil
}

const fewerRemedy = "Import fewer of them at once."

func withTheOthers(file string, fault *diag.Error) error {
	return &diag.Error{File: file, Cause: "with this recording, " + fault.Cause, Remedy: fewerRemedy}
}

// tooLarge is for a take that has outgrown its recordings.
func (j *job) tooLarge(fault *diag.Error) error {
	return &diag.Error{File: j.sources[0].Name, Cause: "once it is imported, " + fault.Cause,
		Remedy: fault.Remedy + " Frames are added by a high --rate or --bridge, or a wrong --time-unit."}
}

// checkRows keeps a mistaken rate or bridge from filling the memory.
func (j *job) checkRows(rows float64) error {
	if fault := (takefile.Size{Rows: int(min(rows, takefile.MostRows+1))}).Check(); fault != nil {
		return j.tooLarge(fault)
	}
	return nil
}
