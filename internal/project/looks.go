package project

import (
	"errors"
	"fmt"
	"io/fs"
	"path"
	"strings"

	"github.com/golang/geo/r2"
	"github.com/golang/geo/r3"

	"understudy/internal/base/diag"
	"understudy/internal/drawing/render"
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

// localFile reads the name of a file in the project's folder.
func (n node) localFile() string {
	file := path.Clean(strings.ReplaceAll(n.text(), `\`, "/"))
	if !fs.ValidPath(file) || strings.Contains(file, ":") {
		n.fail(fmt.Sprintf("%.80q lies outside the project", n.text()), "Copy it into the project's folder, and name it from there.")
	}
	return file
}

// lookFile is localFile for one that must be there, as long as a key is.
func (p *Project) lookFile(n node, key string) string {
	file := n.localFile()
	if _, err := fs.Stat(p.files, file); isAbsent(err) {
		n.fail(fmt.Sprintf("%.200s is not in the project", file),
			fmt.Sprintf("Put the file back, correct its name, or remove %q to do without it.", key))
	}
	return file
}

func (p *Project) readModel(kind node) *Model {
	n := kind.get("model")
	if !n.present() {
		return nil
	}
	file, up, turn := p.lookFile(n, "model"), kind.get("model_up").oneOf("axis", []string{"y", "z"}), kind.get("model_turn").number()
	if n.doc.fault != nil {
		return nil
	}
	model, err := remembered(p.files, fmt.Sprint("model ", up, turn), file, func() (*Model, []string, error) {
		source, err := mesh.Load(p.files, file)
		if err != nil {
			return nil, nil, err
		}
		source = source.Posed(up == "z" || up == "" && source.ZUp, turn)
		model := describeModel(file, source)
		model.drawn, model.sources = render.NewModel(source), source.Files
		if len(source.Warnings) > 0 {
			return model, nil, nil // a file that it lacks may come
		}
		return model, source.Files, nil
	})
	if fault, is := errors.AsType[*diag.Error](err); is {
		n.fail((&diag.Error{File: fault.File, Line: fault.Line, Cause: fault.Cause}).Error(), fault.Remedy)
	} else if err != nil {
		n.fail(err.Error(), "Export the model again.")
	} else {
		for _, source := range model.sources {
			p.lookFiles = append(p.lookFiles, path.Join(path.Dir(file), source))
		}
	}
	return model
}

func describeModel(file string, source *mesh.Model) *Model {
	low, high := source.Bounds()
	return &Model{File: file, Size: high.Sub(low), Warnings: source.Warnings}
}

func (p *Project) readBackground(n node) render.Background {
	if !n.present() {
		return render.Background{}
	}
	n.only("image", "at", "width")
	image, at := n.need("image", "backgrounds/map.png"), n.get("at").point(0)
	file := p.lookFile(image, "background")
	background := render.Background{Centre: r2.Point{X: at.X, Y: at.Y}, Width: n.get("width").positive(usualBackgroundWidth)}
	if n.doc.fault != nil {
		return background
	}
	var err error
	p.lookFiles = append(p.lookFiles, file)
	background.Picture, err = remembered(p.files, "picture", file, func() (*render.Picture, []string, error) {
		data, err := p.read(file)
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
		image.fail(fmt.Sprintf("%.80q %v", file, err), "Check its name, or save it again as a PNG.")
	}
	return background
}
