package project

import (
	"errors"
	"io/fs"
	"slices"
	"strings"

	"understudy/internal/base/diag"
	"understudy/internal/base/prose"
	"understudy/internal/project/store"
)

// RequirementsFile is where a project says what its behaviours must do, unless it has the other spelling.
const RequirementsFile = "requirements.yaml"

var requirementsSpellings = []string{RequirementsFile, "requirements.yml"}

// RequirementsFiles lists the spellings that a project's folder has. More than one is a fault.
func RequirementsFiles(files fs.FS) []string {
	return slices.DeleteFunc(slices.Clone(requirementsSpellings), func(file string) bool {
		_, err := fs.Stat(files, file)
		return errors.Is(err, fs.ErrNotExist)
	})
}

// RequirementsFile is the one that is there, or else the one to make.
func (p *Project) RequirementsFile() (file string, exists bool, err error) {
	switch files := RequirementsFiles(p.Folder.FS); len(files) {
	case 0:
		return RequirementsFile, false, p.refuseMisnamedRequirements()
	case 1:
		return files[0], true, nil
	default:
		return "", false, &diag.Error{File: p.Folder.Label, Cause: "the project has both " + prose.List(files, "and"),
			Remedy: "Move the requirements into one of them, and delete the other."}
	}
}

// refuseMisnamedRequirements finds a file that was meant to hold them. Without it, a project would pass on the built-in ones alone.
func (p *Project) refuseMisnamedRequirements() error {
	files, err := p.Folder.List(".", ".yaml", ".yml")
	for _, file := range files {
		if prose.Suggest(store.Stem(file), []string{store.Stem(RequirementsFile)}, "") != "" || strings.HasPrefix(file, RequirementsFile) {
			return &diag.Error{File: p.Folder.Cite(file), Cause: "requirements are not read from a file of this name",
				Remedy: "Rename it to " + RequirementsFile + ", or move it out of the project."}
		}
	}
	return err
}
