package project

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"path"
	"path/filepath"
	"strings"

	"understudy/condnet/combs"
	"understudy/internal/base/diag"
	"understudy/internal/base/disk"
	"understudy/internal/project/yamledit"
	"understudy/scene"
	"understudy/scene/tracks"
)

// Fields are keys and values for a Draft to write in their order. Other values are Go's own: numbers, text, slices and maps.
type Fields = yamledit.Fields

// A Field is a key and its value.
type Field = yamledit.Field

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
// A path is made of keys (strings) and places in lists (ints). Any fault refuses the whole action,
// so a caller need not check each call.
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

// Get decodes a YAML value, and reports whether it is there.
func (d *Draft) Get(file string, into any, path ...any) (found bool) {
	_ = d.editYAML(file, func(text string) (_ string, err error) { // Apply reports the fault
		found, err = yamledit.Get(text, into, path...)
		return text, err
	})
	return found
}

// Set puts a value in a YAML file, and adds the keys on its path that are missing.
func (d *Draft) Set(file string, value any, path ...any) error {
	return d.editYAML(file, func(text string) (string, error) { return yamledit.Set(text, value, path...) })
}

// Delete removes a key, if it is there, or an item from a YAML file.
func (d *Draft) Delete(file string, path ...any) error {
	return d.editYAML(file, func(text string) (string, error) { return yamledit.Delete(text, path...) })
}

// Append adds an item to a list in a YAML file, and starts the list if there is none.
func (d *Draft) Append(file string, value any, path ...any) error {
	return d.editYAML(file, func(text string) (string, error) { return yamledit.Append(text, value, path...) })
}

func (d *Draft) editYAML(file string, edit func(text string) (string, error)) error {
	data, err := d.ReadFile(file)
	if err != nil {
		return d.fail(err)
	}
	text, err := disk.Decode(d.project.cite(file), data)
	if err = cmp.Or(err, CheckNotNewer(d.project.cite(file), data)); err != nil {
		return d.fail(err)
	}
	edited, err := edit(text)
	if fault, is := errors.AsType[*diag.Error](err); is {
		fault.File = d.project.cite(file)
		return d.fail(fault)
	} else if err != nil {
		return d.fail(&diag.Error{File: d.project.cite(file), Cause: "this file cannot be changed so: " + err.Error(),
			Remedy: "Make the change in a text editor."})
	}
	if edited == text {
		return nil
	}
	if saved, _ := disk.DecodeExactly(file, data); strings.Contains(saved, "\r\n") { // it has just been read
		edited = strings.ReplaceAll(edited, "\n", "\r\n")
	}
	return d.PutFile(file, disk.EncodeLike(data, edited))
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
