package project

import (
	"errors"
	"path/filepath"
	"strings"

	"understudy/internal/base/diag"
	"understudy/internal/base/disk"
	"understudy/internal/project/store"
)

// FolderAround names the folder of the project that a file lies in, starting from the file's own path. It is "" if there is none.
func FolderAround(file string) string {
	_, name, found := disk.ProjectOf(file)
	if !found {
		return ""
	}
	return filepath.Join(file, strings.Repeat("../", strings.Count(name, "/")+1))
}

// OpenForTakes reads a project for its names and its takes, and changes no file.
// If a scene or a comb is faulty it has neither, so that the takes can still be used to mend the project.
func OpenForTakes(dir string) (*Project, error) {
	p := newProject(store.OnDisk(dir))
	if whole, err := OpenFS(p.Folder.FS, dir); err == nil {
		return whole, nil
	}
	_, err := (&loader{project: p}).readProjectFile()
	if fault, is := errors.AsType[*diag.Error](err); is {
		fault.Remedy = strings.TrimSpace(fault.Remedy + " This file gives the names with which the project's takes are read.")
	}
	return p, err
}
