package project

import (
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"understudy/internal/base/diag"
	"understudy/internal/base/disk"
	"understudy/internal/base/filename"
	"understudy/internal/project/schema"
)

// An Export is a place to which a kind's behaviour is written at each save.
type Export struct {
	Kind, Target string
	Folder       string // with forward slashes, and from the project's folder unless it is absolute
}

// exports lets an unknown target pass, so that a project opens in a release that lacks it.
func (r reader) exports(k *schema.Kind) (exports []Export) {
	for _, e := range k.Exports {
		if strings.TrimSpace(e.Folder) == "" {
			r.At(e).Fail("the export has no folder", "Write it as in: {to: godot, folder: ../my-game/understudy}.")
		}
		exports = append(exports, exportOf(k, e))
	}
	return exports
}

func exportOf(k *schema.Kind, e *schema.Export) Export {
	return Export{k.Name, e.To, path.Clean(strings.ReplaceAll(e.Folder, `\`, "/"))}
}

// Exports lists those of all the kinds, each once.
func (p *Project) Exports() (exports []Export) {
	for _, kind := range p.Kinds {
		for _, e := range kind.exports {
			if !slices.Contains(exports, e) {
				exports = append(exports, e)
			}
		}
	}
	return exports
}

// NewExport reads a folder as a person typed it. It makes it relative if it can, so that a team can share it.
func (p *Project) NewExport(kind, target, folder string) (Export, error) {
	if p.Kind(kind) == nil {
		return Export{}, p.unknown("kind", kind, p.kindNames())
	}
	folder = strings.ReplaceAll(strings.Trim(folder, " \t\r\n\""), `\`, "/") // a copied path may come in quotes
	if folder == "" {
		return Export{}, &diag.Error{Cause: "no folder is named", Remedy: "Choose the folder that the files should go in."}
	}
	if home, err := os.UserHomeDir(); err == nil && (folder == "~" || strings.HasPrefix(folder, "~/")) {
		folder = filepath.Join(home, folder[1:])
	}
	e := Export{kind, target, folder}
	if relative, err := filepath.Rel(p.absolute(), p.FolderOf(e)); err == nil {
		folder = relative
	}
	e.Folder = path.Clean(filepath.ToSlash(folder))
	if e.isOnAnotherSystem() {
		return e, nil // writing it says so
	}
	return e, filename.CheckPath(p.FolderOf(e))
}

func (p *Project) absolute() string {
	if dir, err := filepath.Abs(p.Dir); err == nil {
		return dir
	}
	return p.Dir
}

// FolderOf gives the whole path of an export's folder, with its accents as the disk has them.
func (p *Project) FolderOf(e Export) string {
	folder := filepath.FromSlash(e.Folder)
	if !filepath.IsAbs(folder) {
		folder = filepath.Join(p.absolute(), folder)
	}
	return disk.StoredPath(folder)
}

// AddExport has the project remember an export, unless it does already.
func (d *Draft) AddExport(e Export) error {
	if slices.Contains(d.project.Exports(), e) {
		return nil
	}
	return d.EditKind(e.Kind, func(k *schema.Kind) { k.Exports = append(k.Exports, &schema.Export{To: e.Target, Folder: e.Folder}) })
}

// RemoveExport has the project forget an export. The exported files stay.
func (d *Draft) RemoveExport(e Export) error {
	if d.project.Kind(e.Kind) == nil {
		return nil
	}
	return d.EditKind(e.Kind, func(k *schema.Kind) {
		k.Exports = slices.DeleteFunc(k.Exports, func(listed *schema.Export) bool { return exportOf(k, listed) == e })
	})
}
