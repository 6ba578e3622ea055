package export

// This is the rule of what an export may replace. A file in its way is one of these:
//
//   - As a record says that it was written. It is replaced if it is this behaviour's, or one that all behaviours share.
//   - In a record, but different. The user has edited it, and it is never replaced.
//   - In no record, but with an export's heading, as release 0.1.0 left it. Nothing tells whether it was edited,
//     so it is copied and then replaced, unless it names another behaviour.
//   - Anything else, which is the user's.

import (
	"errors"
	"fmt"
	"io/fs"
	"path"
	"slices"

	"understudy/internal/base/diag"
	"understudy/internal/base/disk"
	"understudy/internal/base/filename"
	"understudy/internal/base/prose"
)

// largestFile is the most that is read of a file that lies in an export's way.
const largestFile = 256 << 20

// A plan is what writing an export will do to a folder.
type plan struct {
	source  Source
	folder  disk.Folder
	files   []File
	records []record

	due    map[string][]byte
	swept  []string          // the files to remove
	left   map[string]string // the digests that edited files had, which stay in the record though they are no longer written
	notes  []string
	copied bool // some old file is kept among the copies
}

func planWrite(s Source, folder disk.Folder, files []File) (*plan, error) {
	p := &plan{source: s, folder: folder, files: files, records: readRecords(s, folder),
		due: map[string][]byte{}, left: map[string]string{}}
	for _, file := range files {
		p.notes = append(p.notes, file.notes...)
		if err := p.add(file); err != nil {
			return nil, err
		}
	}
	if err := p.sweep(); err != nil {
		return nil, err
	}
	if p.copied {
		p.notes = append(p.notes, "Nothing showed that the files which this export replaced were its own and unedited, so copies are in "+
			folder.Path(copiesFolder)+".")
	}
	p.noteOutdatedNodes()
	return p, p.lookAtNeighbours()
}

func (p *plan) add(file File) error {
	old, err := p.folder.ReadFileUpTo(file.Name, largestFile)
	switch claims := p.claims(file.Name); {
	case errors.Is(err, fs.ErrNotExist):
		p.due[file.Name] = file.Data
		return p.checkSpelling(file.Name)
	case err != nil:
		return err
	case file.starter:
		return nil
	case digest(old) == digest(file.Data):
		return nil
	case len(claims) == 0:
		return p.replaceUnrecorded(file, old)
	default:
		return p.replaceRecorded(file, old, claims)
	}
}

// checkSpelling refuses a new file that Windows or macOS would take for one that is there.
func (p *plan) checkSpelling(name string) error {
	entries, _ := fs.ReadDir(p.folder, path.Dir(name)) // the folder may be new
	for _, entry := range entries {
		if filename.Same(entry.Name(), path.Base(name)) {
			return &diag.Error{File: p.folder.Path(path.Join(path.Dir(name), entry.Name())),
				Cause:  fmt.Sprintf("Windows and macOS would take this file for the export's %s, so nothing was written", name),
				Remedy: "Rename the behaviour or that file, or export to another folder."}
		}
	}
	return nil
}

func (p *plan) replaceRecorded(file File, old []byte, claims []record) error {
	owner := claims[0]
	if !file.shared && owner.kinship == stranger {
		return p.collision(file.Name, pathFrom(p.folder, owner.From))
	}
	wasWritten := func(data []byte) bool {
		written := digest(data)
		return slices.ContainsFunc(claims, func(r record) bool { return r.Files[file.Name] == written })
	}
	switch {
	case wasWritten(old):
		p.due[file.Name] = withUIDOf(old, file.Data)
		if !file.shared && owner.kinship == moved {
			p.keepCopy(file.Name, old)
		}
	case isBehaviourResource(old): // Godot saves one in its own way, as when its script moves
		p.due[file.Name] = withUIDOf(old, file.Data)
		p.keepCopy(file.Name, old)
	case wasWritten(file.Data): // the export has nothing new for it
		p.notes = append(p.notes,
			p.folder.Path(file.Name)+" has been edited, and is left as it is. Delete it to get the exported one back.")
	default:
		return &diag.Error{File: p.folder.Path(file.Name), Cause: "this file has been edited since Understudy wrote it, so nothing was written",
			Remedy: "Move it away to keep your changes, or delete it, and try again."}
	}
	return nil
}

func (p *plan) replaceUnrecorded(file File, old []byte) error {
	if !hasHeading(old) && !file.installed {
		return &diag.Error{File: p.folder.Path(file.Name), Cause: "this file was not made by an export, so it is not replaced",
			Remedy: "Export to a folder of its own, or move the file away."}
	}
	if title := titleIn(file.Name, old); title != "" && title != titleIn(file.Name, file.Data) && !p.source.wasCalled(title) {
		return p.collision(file.Name, fmt.Sprintf("%.80q", title))
	}
	p.due[file.Name] = file.Data
	p.keepCopy(file.Name, old)
	return nil
}

func (p *plan) keepCopy(name string, old []byte) {
	p.due[copyName(name, old)] = old
	p.copied = true
}

func (p *plan) collision(name, owner string) error {
	var inTheWay []string
	for _, file := range p.files {
		if _, err := p.folder.Stat(file.Name); err == nil && file.isOwn() {
			inTheWay = append(inTheWay, file.Name)
		}
	}
	return &diag.Error{File: p.folder.Path(name),
		Cause: fmt.Sprintf("this file was exported from %s, and %q would replace it, so nothing was written", owner, p.source.name()),
		Remedy: "Rename one of the two, or export to another folder. To put this one in the other's place, first delete " +
			prose.List(inTheWay, "and") + "."}
}
