package editing

import (
	"understudy/internal/base/diag"
	"understudy/internal/base/disk"
	"understudy/internal/project"
	"understudy/internal/project/schema"
	"understudy/internal/project/store"
	"understudy/internal/project/yamlfile"
)

// A Document is one of a project's YAML files as a typed value, which its holder may change. [Document.Put] writes the changes.
type Document[T any] struct {
	Value    *T
	File     string
	baseline yamlfile.Baseline
}

func openDocument[T any](p *project.Project, file string, read func(file string) ([]byte, error)) (*Document[T], error) {
	data, err := read(file)
	if err != nil {
		return nil, err
	}
	value := new(T)
	doc, err := project.Decode(p.Folder.Cite(file), data, value)
	if err != nil {
		return nil, err
	}
	return &Document[T]{value, file, yamlfile.Snapshot(value)}, doc.Err()
}

// OpenSettings reads project.yaml for editing.
func OpenSettings(p *project.Project) (*Document[schema.Project], error) {
	return openDocument[schema.Project](p, store.ProjectFile, p.Folder.Read)
}

// OpenScene reads a scene's file for editing.
func OpenScene(p *project.Project, name string) (*Document[schema.Scene], error) {
	return openDocument[schema.Scene](p, p.SceneFile(name), p.Folder.Read)
}

// Put writes to a draft the lines that the changes to the value have touched.
func (doc *Document[T]) Put(d *Draft) error { return d.amend(doc.File, doc.baseline, doc.Value) }

func editFile[T any](d *Draft, file string, change func(*T)) error {
	doc, err := openDocument[T](d.project, file, d.ReadFile)
	if err != nil {
		return d.fail(err)
	}
	change(doc.Value)
	return doc.Put(d)
}

// EditSettings changes project.yaml.
func (d *Draft) EditSettings(change func(*schema.Project)) error {
	return editFile(d, store.ProjectFile, change)
}

// EditKind changes a kind, and declares it if it is new.
func (d *Draft) EditKind(name string, change func(*schema.Kind)) error {
	return d.EditSettings(func(p *schema.Project) { change(schema.Entry(&p.Kinds, name)) })
}

// EditScene changes a scene's file.
func (d *Draft) EditScene(name string, change func(*schema.Scene)) error {
	return editFile(d, d.project.SceneFile(name), change)
}

// PutScene writes a scene's file anew.
func (d *Draft) PutScene(name string, s schema.Scene) error {
	s.Format = schema.Version
	return d.PutFile(d.project.SceneFile(name), yamlfile.Format(&s))
}

func (d *Draft) amend(file string, before yamlfile.Baseline, after any) error {
	data, err := d.ReadFile(file)
	if err != nil {
		return d.fail(err)
	}
	text, _ := disk.DecodeExactly(file, data) // it has been read before
	text = disk.Composed(text)
	edited, err := before.Amend(text, after)
	if err != nil {
		return d.fail(&diag.Error{File: d.project.Folder.Cite(file), Cause: "this file cannot be changed so: " + diag.FileError(file, err).Cause,
			Remedy: "Make the change in a text editor."})
	}
	if edited == text {
		return nil
	}
	return d.PutFile(file, disk.EncodeLike(data, edited))
}

// NewRename is the latest rename that the draft has added, or nil.
func (d *Draft) NewRename() *schema.Rename {
	doc, err := openDocument[schema.Project](d.project, store.ProjectFile, d.ReadFile)
	if err != nil || len(doc.Value.Renamed) <= len(d.project.Renames) {
		return nil
	}
	return doc.Value.Renamed[0]
}
