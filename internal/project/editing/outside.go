package editing

import (
	"fmt"
	"io/fs"
	"maps"
	"path"
	"slices"

	"understudy/internal/project"
	"understudy/internal/project/store"
)

// An Outside is how other programs have changed the folder since it was last read or saved.
type Outside struct {
	Files   []string // none if nothing has changed
	Clashes []string // those of them that have unsaved edits too
	Fault   error    // why the folder does not open as it is now

	disk store.Contents
}

// Same reports whether two looks at the folder found the same.
func (o Outside) Same(other Outside) bool {
	return slices.Equal(o.Files, other.Files) && len(o.disk.Differences(other.disk)) == 0
}

// LookOutside reads the folder again, and changes nothing.
func (e *Editor) LookOutside() (Outside, error) {
	if err := e.folder.FinishSaves(); err != nil {
		return Outside{}, err
	}
	disk, err := e.folder.ReadDocuments(slices.Sorted(maps.Keys(e.saved)))
	if err != nil {
		return Outside{}, err
	}
	o := Outside{Files: disk.Differences(e.saved), disk: disk}
	for _, file := range o.Files {
		if !store.SameFile(e.present[file], e.saved[file]) && !store.SameFile(e.present[file], disk[file]) {
			o.Clashes = append(o.Clashes, file)
		}
	}
	if len(o.Files) > 0 {
		_, o.Fault = e.open(disk)
	}
	return o, nil
}

// Reload takes the folder as it was found, in place of any unsaved edits. It can be undone.
func (e *Editor) Reload(o Outside) error {
	if err := e.act("Load from disk", o.disk); err != nil {
		return err
	}
	e.saved = o.disk
	e.noteUnsaved()
	return nil
}

// KeepEdits takes the outside changes to files that have no unsaved edits, and lets the next save overwrite the others.
// If the project would not open so, it takes only those to takes.
func (e *Editor) KeepEdits(o Outside) error {
	const name = "Load from disk"
	theirs := slices.DeleteFunc(slices.Clone(o.Files), func(file string) bool { return slices.Contains(o.Clashes, file) })
	if e.act(name, e.present.With(o.disk.Only(theirs))) != nil {
		takes := slices.DeleteFunc(theirs, func(file string) bool { return path.Dir(file) != store.TakesFolder || o.disk[file] == nil })
		if err := e.act(name, e.present.With(o.disk.Only(takes))); err != nil {
			return err
		}
	}
	e.saved = o.disk
	e.noteUnsaved()
	return nil
}

// stampLooks notes the size and the time of the models and pictures that are read from disk. Those in memory are compared as documents are.
func (e *Editor) stampLooks(p *project.Project) map[string]string {
	stamps := map[string]string{}
	for _, file := range p.LookFiles {
		if _, held := e.saved[file]; held {
			continue
		}
		stamps[file] = ""
		if info, err := fs.Stat(e.folder.FS, file); err == nil {
			stamps[file] = fmt.Sprint(info.Size(), info.ModTime().UnixNano())
		}
	}
	return stamps
}

// ReloadLooks reads the models and pictures again if another program has changed any, and lists those.
// If the project does not open with them it stays as it was, and the fault is told once.
func (e *Editor) ReloadLooks() (changed []string, err error) {
	stamps := e.stampLooks(e.project)
	for _, file := range slices.Sorted(maps.Keys(stamps)) {
		if stamps[file] != e.lookStamps[file] {
			changed = append(changed, file)
		}
	}
	e.lookStamps = stamps
	if changed == nil {
		return nil, nil
	}
	return changed, e.become(e.present)
}
