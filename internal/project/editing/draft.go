package editing

import (
	"bytes"
	"fmt"
	"io/fs"

	"understudy/condnet/combs"
	"understudy/internal/base/diag"
	"understudy/internal/project"
	"understudy/internal/project/store"
)

// A Draft gathers the changes of one action. Files are named from the project's folder, as in "scenes/first.yaml".
// Any fault refuses the whole action, so a caller need not check each call.
type Draft struct {
	project *project.Project // as it was before the action
	changes store.Contents
	numbers map[project.Series]int // the last that it has given to a take
	fault   error
}

func (d *Draft) fail(err error) error {
	if d.fault == nil {
		d.fault = err
	}
	return err
}

// ReadFile reads a file with the changes so far.
func (d *Draft) ReadFile(file string) ([]byte, error) {
	data, changed := d.changes[file]
	if !changed {
		return d.project.Folder.Read(file)
	}
	if data == nil {
		return nil, diag.FileError(d.project.Folder.Cite(file), fs.ErrNotExist)
	}
	return bytes.Clone(data), nil
}

// PutFile adds or replaces a file. The data must not change afterwards.
func (d *Draft) PutFile(file string, data []byte) error {
	if data == nil {
		data = []byte{}
	}
	return d.put(file, data)
}

// RemoveFile removes a file, if it is there.
func (d *Draft) RemoveFile(file string) error { return d.put(file, nil) }

func (d *Draft) put(file string, data []byte) error {
	if !store.IsEditable(file) {
		return d.fail(&diag.Error{Cause: fmt.Sprintf("%.80q cannot be a file of the project", file),
			Remedy: "Choose a name of letters and digits, with spaces, - or _ between them."})
	}
	if err := d.project.Folder.CheckSize(file, data); err != nil {
		return d.fail(err)
	}
	if err := d.checkNewNames(file, data); err != nil {
		return d.fail(err)
	}
	if store.HasVersion(file) { // it may be a file that nothing has had to read
		old, _ := d.project.Folder.Read(file)
		if err := store.CheckNotNewer(d.project.Folder.Cite(file), old); err != nil {
			return d.fail(err)
		}
	}
	d.changes[file] = data
	return nil
}

// PutComb makes a comb its kind's behaviour.
func (d *Draft) PutComb(comb *combs.Comb) error {
	if _, declaring := d.changes[store.ProjectFile]; !declaring {
		if err := d.project.Admit(comb); err != nil {
			return d.fail(err)
		}
	}
	return d.PutFile(project.CombFile(comb.Kind), comb.Format())
}
