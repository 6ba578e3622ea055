package project

import (
	"errors"
	"fmt"
	"io/fs"
	"path"
	"strings"

	"github.com/golang/geo/r3"

	"understudy/internal/base/diag"
	"understudy/internal/drawing/render"
	"understudy/internal/project/schema"
	"understudy/internal/project/store"
	"understudy/internal/project/yamlfile"
	"understudy/scene/mesh"
)

const usualBackgroundWidth = 100 // metres

// A Model is the imported look of a kind.
type Model struct {
	File     string    // from the project's folder
	Size     r3.Vector // length, width and height as it stands, in the file's units
	Warnings []string  // what is left out of it

	drawn   *render.Model
	sources []string // from its folder
}

// lookFile reads the name of a file that must be in the project's folder for as long as a key is there.
func (r reader) lookFile(name *string, key yamlfile.Node) string {
	file := path.Clean(strings.ReplaceAll(*name, `\`, "/"))
	if !fs.ValidPath(file) || strings.Contains(file, ":") {
		r.At(name).Fail(fmt.Sprintf("%.80q lies outside the project", *name), "Copy it into the project's folder, and name it from there.")
	} else if _, err := fs.Stat(r.project.Folder.FS, file); store.IsAbsent(err) {
		r.At(name).Fail(fmt.Sprintf("%.200s is not in the project", file),
			fmt.Sprintf("Put the file back, correct its name, or remove %q to do without it.", key.Name()))
	}
	return file
}

func (r reader) model(k *schema.Kind) *Model {
	p, n := r.project, r.At(&k.Model)
	if !n.Present() {
		return nil
	}
	file, up, turn := r.lookFile(&k.Model, n), r.At(&k.ModelUp).OneOf("axis", []string{"y", "z"}), k.ModelTurn.Or(0)
	if n.Failed() {
		return nil
	}
	model, err := remembered(p.Folder.FS, fmt.Sprint("model ", up, turn), file, func() (*Model, []string, error) {
		source, err := mesh.Load(p.Folder.FS, file)
		if err != nil {
			return nil, nil, err
		}
		source = source.Posed(up == "z" || up == "" && source.ZUp, turn)
		model := DescribeModel(file, source)
		model.drawn, model.sources = render.NewModel(source), source.Files
		if len(source.Warnings) > 0 {
			return model, nil, nil // a file that it lacks may come
		}
		return model, source.Files, nil
	})
	if fault, is := errors.AsType[*diag.Error](err); is {
		n.Fail((&diag.Error{File: fault.File, Line: fault.Line, Cause: fault.Cause}).Error(), fault.Remedy)
	} else if err != nil {
		n.Fail(err.Error(), "Export the model again.")
	} else {
		for _, source := range model.sources {
			p.LookFiles = append(p.LookFiles, path.Join(path.Dir(file), source))
		}
	}
	return model
}

// DescribeModel gives a model's size and warnings, without preparing it to be drawn.
func DescribeModel(file string, source *mesh.Model) *Model {
	low, high := source.Bounds()
	return &Model{File: file, Size: high.Sub(low), Warnings: source.Warnings}
}

func (r reader) background(b *schema.Background) render.Background {
	if b == nil {
		return render.Background{}
	}
	p, file := r.project, r.lookFile(&b.Image, r.At(b))
	background := render.Background{Centre: b.At.Flat(), Width: b.Width.Or(usualBackgroundWidth)}
	if r.Fault != nil {
		return background
	}
	var err error
	p.LookFiles = append(p.LookFiles, file)
	background.Picture, err = remembered(p.Folder.FS, "picture", file, func() (*render.Picture, []string, error) {
		data, err := p.Folder.Read(file)
		if err != nil {
			return nil, nil, fmt.Errorf("cannot be read: %s", diag.FileError(file, err).Cause)
		}
		picture, err := mesh.DecodePicture(data)
		if err != nil {
			return nil, nil, err
		}
		return render.NewPicture(picture), []string{path.Base(file)}, nil
	})
	if err != nil {
		r.At(&b.Image).Fail(fmt.Sprintf("%.80q %v", file, err), "Check its name, or save it again as a PNG.")
	}
	return background
}
