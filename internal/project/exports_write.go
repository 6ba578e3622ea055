package project

// A project may come from anyone, and it names the folders that saving writes to. So a folder outside it needs this
// user's consent, which is kept where no project can bring it along. Links are followed before any folder is judged.

import (
	"fmt"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"understudy/condnet"
	"understudy/engines/export"
	"understudy/internal/base/diag"
	"understudy/internal/base/disk"
	"understudy/xstl"
)

// Consents is the file that lists the outside folders to which a user lets each project export.
type Consents disk.Setting

// UsualConsents lies with the user's settings. It is empty if there is no place for those.
func UsualConsents() Consents { return Consents(disk.UserSetting("export-folders")) }

func consentLine(p *Project, folder string) string {
	return fmt.Sprintf("%q %q\n", disk.Resolve(p.absolute()), folder)
}

// Give lets a project export to the folder that an export names today.
func (c Consents) Give(p *Project, e Export) error {
	if c.Cover(p, e) {
		return nil
	}
	if c == "" {
		return &diag.Error{Cause: "there is no home folder in which to note that you allow this folder",
			Remedy: "Export to a folder inside the project."}
	}
	given, err := disk.ReadFile(string(c), largestSettings)
	if err != nil && !isAbsent(err) {
		return err
	}
	return disk.Setting(c).Write(append(given, consentLine(p, p.Destination(e))...))
}

// Cover reports whether an export may be written: its folder is a visible one of the project's, or the user has allowed it.
func (c Consents) Cover(p *Project, e Export) bool {
	folder := p.Destination(e)
	below, inside := within(disk.Resolve(p.absolute()), folder)
	if inside && (below == "." || !strings.Contains("/"+below, "/.")) {
		return true
	}
	given, _ := disk.ReadFile(string(c), largestSettings) // with no file, none was given
	return slices.Contains(slices.Collect(strings.Lines(string(given))), consentLine(p, folder))
}

// Destination is where an export's files really go, once links are followed.
func (p *Project) Destination(e Export) string { return disk.Resolve(p.FolderOf(e)) }

func within(folder, name string) (below string, inside bool) {
	below, err := filepath.Rel(folder, name)
	return filepath.ToSlash(below), err == nil && filepath.IsLocal(below)
}

var onADrive = regexp.MustCompile(`^[A-Za-z]:/`)

func (e Export) isOnAnotherSystem() bool {
	return onADrive.MatchString(e.Folder) && !filepath.IsAbs(filepath.FromSlash(e.Folder))
}

// WriteExport exports a kind's behaviour. One that has none yet gets a behaviour that does nothing, and so the recorder.
func (p *Project) WriteExport(e Export, consents Consents) (files []export.File, notes []string, err error) {
	if p.Dir == "" {
		return nil, nil, &diag.Error{File: p.label, Cause: "this project is built in, so it has no folder to export from",
			Remedy: "Make a copy of your own first."}
	}
	if e.isOnAnotherSystem() {
		return nil, nil, &diag.Error{File: e.Folder, Cause: "this is a folder on Windows",
			Remedy: "Remove this export, and choose a folder on this computer."}
	}
	folder := p.Destination(e)
	if !consents.Cover(p, e) {
		return nil, nil, &diag.Error{File: folder, Cause: "you have not allowed the project to write to this folder",
			Remedy: "Allow it on the Export page."}
	}
	comb := p.Combs[e.Kind]
	if comb == nil {
		if comb, err = condnet.Parse(CombFile(e.Kind), fmt.Appendf(nil, "agent %q\notherwise halt\n", e.Kind)); err != nil {
			return nil, nil, err
		}
	}
	if files, err = export.FilesFor(folder, comb, CombFile(e.Kind), e.Target); err != nil {
		return nil, nil, err
	}
	source := export.Source{File: disk.Folder(p.Dir).Path(CombFile(e.Kind)), Project: p.Dir, Formerly: p.formerNames(e.Kind)}
	notes, err = source.Write(folder, files)
	return files, notes, err
}

// formerNames lists the names that a kind has had, and that no kind has now.
func (p *Project) formerNames(kind string) (names []string) {
	for _, rename := range slices.Backward(p.Renames) {
		if rename.Sort != xstl.KindName || rename.To != kind {
			continue
		}
		kind = rename.From
		if p.Kind(kind) == nil {
			names = append(names, kind)
		}
	}
	return names
}
