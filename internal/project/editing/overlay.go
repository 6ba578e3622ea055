package editing

import (
	"io/fs"
	"path"
	"slices"
	"strings"
	"testing/fstest"

	"understudy/internal/project/store"
)

// An overlay is a folder whose documents, and any other files that were edited, come from memory.
type overlay struct {
	held   store.Contents
	memory fstest.MapFS
	disk   fs.FS
}

func newOverlay(held store.Contents, disk fs.FS) overlay {
	o := overlay{held: held, memory: fstest.MapFS{}, disk: disk}
	for file, data := range held {
		if data != nil {
			o.memory[file] = &fstest.MapFile{Data: data, Mode: 0o644}
		}
	}
	return o
}

// holds is true of backups too, so that no edit meets one: only a save makes them.
func (o overlay) holds(file string) bool {
	_, held := o.held[file]
	return held || store.IsDocument(file) || strings.HasSuffix(file, store.BackupEnding)
}

func (o overlay) Open(name string) (fs.File, error) {
	if !o.holds(name) {
		if file, err := o.disk.Open(name); !store.IsAbsent(err) {
			return file, err
		}
	}
	return o.memory.Open(name)
}

func (o overlay) ReadDir(folder string) ([]fs.DirEntry, error) {
	entries, err := o.memory.ReadDir(folder)
	onDisk, diskErr := fs.ReadDir(o.disk, folder)
	if err != nil && diskErr != nil {
		return nil, err
	}
	for _, entry := range onDisk {
		if !o.holds(path.Join(folder, entry.Name())) {
			entries = append(entries, entry)
		}
	}
	slices.SortStableFunc(entries, func(a, b fs.DirEntry) int { return strings.Compare(a.Name(), b.Name()) })
	return slices.CompactFunc(entries, func(a, b fs.DirEntry) bool { return a.Name() == b.Name() }), nil
}
