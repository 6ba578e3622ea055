package editing

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"path"
	"path/filepath"
	"strings"

	"understudy/internal/base/diag"
	"understudy/internal/base/disk"
	"understudy/internal/project"
	"understudy/internal/project/schema"
	"understudy/internal/project/store"
	"understudy/scene/mesh"
)

// PictureExtensions lists the endings of the files that ImportBackground reads.
func PictureExtensions() []string { return []string{".png", ".jpg", ".jpeg", ".gif", ".bmp", ".webp"} }

// ImportModel copies a glTF, GLB or OBJ file from the disk, with the files that it refers to, into a folder
// of its own under models, and makes it a kind's model. The kind keeps its size, to which the model is
// stretched; the result has the model's own size, and warnings to show.
func (d *Draft) ImportModel(kind, source string) (*project.Model, error) {
	folder, name := filepath.Dir(source), filepath.Base(source)
	loaded, err := mesh.Load(disk.Folder(folder), name)
	if err != nil {
		if fault, is := errors.AsType[*diag.Error](err); is {
			fault.File = source
		}
		return nil, d.fail(err)
	}
	files := map[string][]byte{}
	for _, file := range loaded.Files {
		if files[file], err = disk.Folder(folder).ReadFileUpTo(file, store.LargestLook); err != nil {
			return nil, d.fail(err)
		}
	}
	file := d.place(files, func(number, file string) string { return path.Join(store.ModelsFolder, store.Stem(name)+number, file) }, name)
	err = d.EditKind(kind, func(k *schema.Kind) { k.Model, k.ModelUp, k.ModelTurn = file, "", "" })
	return project.DescribeModel(file, loaded), cmp.Or(d.fault, err)
}

// ImportBackground copies a picture from the disk into the project, and lays it on the ground of a scene.
func (d *Draft) ImportBackground(sceneName, source string) error {
	data, err := disk.ReadFile(source, store.LargestLook)
	if err != nil {
		return d.fail(err)
	}
	if _, err := mesh.DecodePicture(data); err != nil {
		return d.fail(&diag.Error{File: source, Cause: "this " + err.Error(), Remedy: "Save it as a PNG of up to 8192 pixels a side."})
	}
	name := filepath.Base(source)
	file := d.place(map[string][]byte{name: data}, func(number, file string) string {
		return path.Join(store.BackgroundsFolder, store.Stem(file)+number+strings.ToLower(path.Ext(file)))
	}, name)
	return d.EditScene(sceneName, func(s *schema.Scene) {
		s.Background = cmp.Or(s.Background, &schema.Background{})
		s.Background.Image = file
	})
}

// place puts files under the first names at which they replace nothing different, and returns that of the main one.
func (d *Draft) place(files map[string][]byte, name func(number, file string) string, main string) string {
	isFree := func(number string) bool {
		for file, data := range files {
			if old, err := d.ReadFile(name(number, file)); err == nil && !bytes.Equal(old, data) {
				return false
			}
		}
		return true
	}
	number := ""
	for count := 2; !isFree(number); count++ {
		number = fmt.Sprint("-", count)
	}
	for file, data := range files {
		_ = d.PutFile(name(number, file), data) // the draft keeps the fault
	}
	return name(number, main)
}
