package project

import (
	"bytes"
	"errors"
	"fmt"
	"io/fs"
	"path"
	"path/filepath"
	"strings"

	"understudy/condnet/combs"
	"understudy/internal/base/diag"
	"understudy/scene"
	"understudy/scene/tracks"
)

// KindsFile is the file that declares the kinds and the world's variables.
const KindsFile = projectFile

// SceneFile is the file of a scene, or the one that a new scene of that name would have.
func (p *Project) SceneFile(name string) string {
	files, _ := p.list(scenesFolder, ".yaml", ".yml") // the project has opened
	for _, file := range files {
		if stem(file) == name {
			return file
		}
	}
	return path.Join(scenesFolder, name+".yaml")
}

// A Draft gathers the changes of one action. Files are named from the project's folder, as in "scenes/first.yaml".
// Any fault refuses the whole action, so a caller need not check each call.
type Draft struct {
	project *Project // as it was before the action
	changes contents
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
		return d.project.read(file)
	}
	if data == nil {
		return nil, diag.FileError(d.project.cite(file), fs.ErrNotExist)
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
	if !isEditable(file) {
		return d.fail(&diag.Error{Cause: fmt.Sprintf("%.80q cannot be a file of the project", file),
			Remedy: "Choose a name of letters and digits, with spaces, - or _ between them."})
	}
	if err := d.project.checkSize(file, data); err != nil {
		return d.fail(err)
	}
	if err := d.checkNewNames(file, data); err != nil {
		return d.fail(err)
	}
	if versionLines[path.Ext(file)] != nil { // it may be a file that nothing has had to read
		old, _ := d.project.read(file)
		if err := CheckNotNewer(d.project.cite(file), old); err != nil {
			return d.fail(err)
		}
	}
	d.changes[file] = data
	return nil
}

func isEditable(file string) bool {
	return fs.ValidPath(file) && filepath.IsLocal(file) && !isHidden(file) && !strings.Contains(file, "/.") && !strings.Contains(file, `\`)
}

// PutComb makes a comb its kind's behaviour.
func (d *Draft) PutComb(comb *combs.Comb) error {
	if _, declaring := d.changes[projectFile]; !declaring {
		if err := d.project.admit(comb); err != nil {
			return d.fail(err)
		}
	}
	return d.PutFile(CombFile(comb.Kind), comb.Format())
}

// PutTake adds a take. Once applied, the project lists it under the name that is returned.
func (d *Draft) PutTake(take *scene.Take) (name string, err error) {
	if _, err := kindTaught(take); err != nil {
		return "", d.fail(err)
	}
	data := tracks.Format(d.project.Stamped(take))
	file := takeFile(take, data)
	return d.project.cite(file), d.PutFile(file, data)
}

// RemoveTake removes a take that the project listed.
func (d *Draft) RemoveTake(take *scene.Take) error {
	file := path.Join(takesFolder, filepath.Base(take.Name))
	if _, err := d.ReadFile(file); err != nil {
		return d.fail(errors.New("that take is not in the project"))
	}
	return d.RemoveFile(file)
}
