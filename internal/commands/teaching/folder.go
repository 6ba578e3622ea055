package teaching

import (
	"path"
	"path/filepath"
	"strings"

	"understudy/condnet/combs"
	"understudy/internal/base/diag"
	"understudy/internal/base/disk"
	"understudy/internal/project"
	"understudy/scene"
)

const (
	keptFolder      = "takes"
	newFolder       = "takes/new"
	proposedFolder  = "takes/new/proposed"
	discardedFolder = "takes/discarded"
	formerFolder    = "takes/former"
	watchedTake     = "takes/watched.csv"
	mostBytes       = 16 << 20 // of a file that is not a take
)

// A Folder holds the behaviour of one kind, with its takes and its requirements.
type Folder struct {
	dir  disk.Folder
	name string
}

// Open takes the kind's name from the folder's.
func Open(dir string) (*Folder, error) {
	whole, err := filepath.Abs(dir)
	if err != nil {
		return nil, diag.FileError(dir, err)
	}
	f := &Folder{dir: disk.Folder(dir), name: filepath.Base(whole)}
	if info, err := f.dir.Stat(keptFolder); err != nil || !info.IsDir() {
		return nil, &diag.Error{File: dir, Cause: `this is not a folder with "takes" in it`,
			Remedy: "Name the folder of a character that you have taught in the game, such as behaviours/enemy."}
	}
	return f, nil
}

func (f *Folder) combFile() string { return f.name + ".comb" }

func (f *Folder) has(name string) bool {
	_, err := f.dir.Lstat(name)
	return err == nil
}

// comb is the folder's own, or else that in another file, or else nil.
func (f *Folder) comb(otherwise string) (*combs.Comb, error) {
	switch {
	case f.has(f.combFile()):
		return project.ReadCombFile(f.dir.Path(f.combFile()))
	case otherwise != "":
		return project.ReadCombFile(otherwise)
	}
	return nil, nil //nolint:nilnil // nothing has been taught yet
}

// takesIn lists the names of the takes in one of its folders, in order.
func (f *Folder) takesIn(folder string) (names []string, err error) {
	if !f.has(folder) {
		return nil, nil
	}
	entries, err := f.dir.ReadDir(folder)
	if err != nil {
		return nil, diag.FileError(f.dir.Path(folder), err)
	}
	for _, entry := range entries {
		name := path.Join(folder, entry.Name())
		if strings.EqualFold(path.Ext(name), ".csv") && !entry.IsDir() && !project.IsAside(entry.Name()) && name != watchedTake {
			names = append(names, name)
		}
	}
	return names, nil
}

func (f *Folder) paths(names []string) (paths []string) {
	for _, name := range names {
		paths = append(paths, f.dir.Path(name))
	}
	return paths
}

// labelled names takes without their folders, which a narrow dock has no room for.
func labelled(takes []*scene.Take) (short []*scene.Take) {
	for _, take := range takes {
		renamed := *take
		renamed.Name = filepath.Base(take.Name)
		short = append(short, &renamed)
	}
	return short
}
