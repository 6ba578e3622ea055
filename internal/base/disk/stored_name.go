package disk

// macOS may store the accents in a file's name apart from their letters, and other systems then tell the two forms apart.
// So that a name in a text finds its file, a Folder lists composed names, and opens a file by either form.

import (
	"cmp"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"
	"unicode/utf8"
)

// StoredPath gives a path as the disk spells its accents. Parts of it that are not there stay as they are.
func StoredPath(file string) string {
	if !hasForms(file) || exists(file) {
		return file
	}
	folder, base := filepath.Split(file)
	switch {
	case file == filepath.VolumeName(file):
		return file
	case base == "": // it ends in a separator
		return StoredPath(file[:len(file)-1]) + file[len(file)-1:]
	}
	folder = StoredPath(folder)
	entries, _ := os.ReadDir(cmp.Or(folder, ".")) // what cannot be listed is reported when it is opened
	return folder + storedAmong(entries, base)
}

// stored is StoredPath for one of the folder's names.
func (f Folder) stored(name string) string {
	if !hasForms(name) {
		return name
	}
	root, err := os.OpenRoot(cmp.Or(string(f), "."))
	if err != nil {
		return name
	}
	defer func() { _ = root.Close() }() // it was only read
	if _, err := root.Lstat(name); err == nil {
		return name
	}
	folder := f.stored(path.Dir(name))
	entries, _ := fs.ReadDir(root.FS(), folder) // as above
	return path.Join(folder, storedAmong(entries, path.Base(name)))
}

// hasForms is false of most names, which are ASCII and can be written in only one way.
func hasForms(name string) bool {
	return strings.ContainsFunc(name, func(r rune) bool { return r >= utf8.RuneSelf })
}

// storedAmong prefers the very spelling.
func storedAmong(entries []fs.DirEntry, name string) string {
	stored, composed := name, Composed(name)
	for _, entry := range entries {
		if entry.Name() == name {
			return name
		}
		if Composed(entry.Name()) == composed {
			stored = entry.Name()
		}
	}
	return stored
}

// ReadDir lists a folder by composed names. If it holds one name in both forms, each keeps its own, so that neither is hidden.
func (f Folder) ReadDir(name string) (entries []fs.DirEntry, err error) {
	entries, err = fs.ReadDir(struct{ fs.FS }{f}, name) // by Open, and not by this method
	listed := map[string]bool{}
	for _, entry := range entries {
		listed[entry.Name()] = true
	}
	for i, entry := range entries {
		if composed := Composed(entry.Name()); !listed[composed] {
			entries[i], listed[composed] = composedEntry{entry}, true
		}
	}
	slices.SortFunc(entries, func(a, b fs.DirEntry) int { return strings.Compare(a.Name(), b.Name()) })
	return entries, err
}

type composedEntry struct{ fs.DirEntry }

func (e composedEntry) Name() string { return Composed(e.DirEntry.Name()) }
