package teaching

import (
	"bytes"
	"crypto/sha256"
	"fmt"
	"path"
	"strings"

	"understudy/engines/export"
	"understudy/internal/base/diag"
	"understudy/internal/base/disk"
	"understudy/internal/project"
)

// basisFile tells what the proposal was learned from, so that Keep cannot undo an edit that came later.
const basisFile = proposedFolder + "/basis.txt"

func (f *Folder) basis() ([]byte, error) {
	takes, err := f.takesIn(newFolder)
	if err != nil {
		return nil, err
	}
	var comb []byte
	if f.has(f.combFile()) {
		if comb, err = f.dir.ReadFileUpTo(f.combFile(), mostBytes); err != nil {
			return nil, err
		}
	}
	return fmt.Appendf(nil, "%x\n%s\n", sha256.Sum256(comb), strings.Join(takes, "\n")), nil
}

// Keep makes one reading of the proposal the behaviour, and keeps the new takes. Readings count from 1.
// It returns the name of the resource, and notes for the user.
func (f *Folder) Keep(number int) (resource string, notes []string, err error) {
	if err := f.checkProposal(number); err != nil {
		return "", nil, err
	}
	comb, err := project.ReadCombFile(f.dir.Path(f.proposedComb(number)))
	if err != nil {
		return "", nil, err
	}
	source := export.Source{File: f.dir.Path(f.combFile())}
	files, err := export.FilesFor(string(f.dir), comb, source.File, resourceTarget)
	if err != nil {
		return "", nil, err
	}
	if err := f.keepFormerComb(); err != nil {
		return "", nil, err
	}
	// The resource goes first, as it alone may be refused.
	if notes, err = source.Write(string(f.dir), files); err != nil {
		return "", nil, err
	}
	if _, err := f.dir.WriteFile(f.combFile(), comb.Format(), disk.Writing{}); err != nil {
		return "", nil, err
	}
	if f.has(watchedTake) { // it is the former behaviour's
		if err := f.dir.Remove(watchedTake); err != nil {
			return "", nil, diag.FileError(f.dir.Path(watchedTake), err)
		}
	}
	_, err = f.settle(keptFolder)
	return files[0].Name, notes, err
}

func (f *Folder) checkProposal(number int) error {
	const remedy = `Learn again: press that button in the editor, or run "trainer teach learn".`
	if !f.has(basisFile) || !f.has(f.proposedComb(number)) {
		return &diag.Error{File: string(f.dir), Cause: fmt.Sprintf("no reading %d has been proposed", number), Remedy: remedy}
	}
	then, err := f.dir.ReadFileUpTo(basisFile, mostBytes)
	if err != nil {
		return err
	}
	now, err := f.basis()
	if err == nil && !bytes.Equal(now, then) {
		return &diag.Error{File: string(f.dir), Cause: "the comb or the new takes have changed since this was learned", Remedy: remedy}
	}
	return err
}

func (f *Folder) keepFormerComb() error {
	if !f.has(f.combFile()) {
		return nil
	}
	text, err := f.dir.ReadFileUpTo(f.combFile(), mostBytes)
	if err != nil {
		return err
	}
	return f.dir.WriteFiles(map[string][]byte{f.freeName(formerFolder, f.combFile()): text})
}

// Discard sets the new takes aside, and returns the names that they now have. The behaviour stays as it is.
func (f *Folder) Discard() ([]string, error) { return f.settle(discardedFolder) }

// settle moves the new takes to a folder, and ends the proposal.
func (f *Folder) settle(folder string) (moved []string, err error) {
	takes, err := f.takesIn(newFolder)
	if err != nil {
		return nil, err
	}
	for _, take := range takes {
		if err := f.dir.MakeFolder(folder); err != nil {
			return moved, diag.FileError(f.dir.Path(folder), err)
		}
		name := f.freeName(folder, path.Base(take))
		if err := f.dir.Rename(take, name); err != nil {
			return moved, diag.FileError(f.dir.Path(take), err)
		}
		moved = append(moved, name)
	}
	return moved, f.dropProposal()
}

func (f *Folder) dropProposal() error {
	if err := f.dir.RemoveAll(proposedFolder); err != nil {
		return diag.FileError(f.dir.Path(proposedFolder), err)
	}
	return nil
}

// freeName puts a number after a file's name if a folder has that already.
func (f *Folder) freeName(folder, file string) string {
	name, ending := path.Join(folder, file), path.Ext(file)
	for count := 2; f.has(name); count++ {
		name = path.Join(folder, fmt.Sprintf("%s-%d%s", strings.TrimSuffix(file, ending), count, ending))
	}
	return name
}
