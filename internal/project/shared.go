package project

import (
	"io/fs"
	"path"
	"slices"
	"strings"
	"testing/fstest"

	"understudy/internal/project/store"
)

// Playable copies into memory the files that it takes to play the project, for OpenFS on another machine.
// It has no takes, and nothing else that happens to lie in the folder, such as a key.
func (p *Project) Playable() (fstest.MapFS, error) {
	wanted := slices.Concat([]string{store.ProjectFile}, requirementsSpellings, p.LookFiles)
	for folder, extensions := range store.DocumentFolders {
		if !slices.Contains(extensions, ".csv") {
			listed, err := p.Folder.List(folder, extensions...)
			if err != nil {
				return nil, err
			}
			wanted = append(wanted, listed...)
		}
	}
	files, err := p.CombFiles()
	for i := 0; err == nil && i < len(wanted); i++ {
		var data []byte
		data, err = p.Folder.ReadIfThere(wanted[i])
		if data != nil {
			files[wanted[i]] = &fstest.MapFile{Data: data}
		}
	}
	return files, err
}

// CombFiles reads the combs as they are now, wherever in the project they lie.
func (p *Project) CombFiles() (fstest.MapFS, error) {
	files := fstest.MapFS{}
	err := fs.WalkDir(p.Folder.FS, ".", func(file string, entry fs.DirEntry, err error) error {
		switch {
		case err != nil, file == ".":
			return nil //nolint:nilerr // a folder that cannot be read has no comb that the project uses
		case entry.IsDir() && (store.IsHidden(entry.Name()) || file == store.TakesFolder):
			return fs.SkipDir
		case entry.IsDir() || store.IsHidden(entry.Name()) || !strings.EqualFold(path.Ext(file), ".comb"):
			return nil
		}
		data, err := p.Folder.Read(file)
		if err != nil && !store.IsAbsent(err) {
			return err
		} else if err == nil {
			files[file] = &fstest.MapFile{Data: data}
		}
		return nil
	})
	return files, err
}
