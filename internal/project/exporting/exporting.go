package exporting

// A project may come from anyone, and it names the folders that saving writes to. So a folder outside it needs this
// user's consent, which is kept where no project can bring it along. Links are followed before any folder is judged.

import (
	"fmt"
	"os"
	"path"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"understudy/condnet"
	"understudy/engines/export"
	"understudy/internal/base/diag"
	"understudy/internal/base/disk"
	"understudy/internal/base/filename"
	"understudy/internal/project"
	"understudy/internal/project/store"
	"understudy/xstl"
)

// Consents is the file that lists the outside folders to which a user lets each project export.
type Consents disk.Setting

// UsualConsents lies with the user's settings. It is empty if there is no place for those.
func UsualConsents() Consents { return Consents(disk.UserSetting("export-folders")) }

func consentLine(p *project.Project, folder string) string {
	return fmt.Sprintf("%q %q\n", disk.Resolve(absolute(p)), folder)
}

// Give lets a project export to the folder that an export names today.
func (c Consents) Give(p *project.Project, e project.Export) error {
	if c.Cover(p, e) {
		return nil
	}
	if c == "" {
		return &diag.Error{Cause: "there is no home folder in which to note that you allow this folder",
			Remedy: "Export to a folder inside the project."}
	}
	given, err := disk.ReadFile(string(c), store.LargestSettings)
	if err != nil && !store.IsAbsent(err) {
		return err
	}
	return disk.Setting(c).Write(append(given, consentLine(p, Destination(p, e))...))
}

// Cover reports whether an export may be written: its folder is a visible one of the project's, or the user has allowed it.
func (c Consents) Cover(p *project.Project, e project.Export) bool {
	folder := Destination(p, e)
	below, inside := within(disk.Resolve(absolute(p)), folder)
	if inside && (below == "." || !strings.Contains("/"+below, "/.")) {
		return true
	}
	given, _ := disk.ReadFile(string(c), store.LargestSettings) // with no file, none was given
	return slices.Contains(slices.Collect(strings.Lines(string(given))), consentLine(p, folder))
}

// Destination is where an export's files really go, once links are followed.
func Destination(p *project.Project, e project.Export) string { return disk.Resolve(FolderOf(p, e)) }

func within(folder, name string) (below string, inside bool) {
	below, err := filepath.Rel(folder, name)
	return filepath.ToSlash(below), err == nil && filepath.IsLocal(below)
}

var onADrive = regexp.MustCompile(`^[A-Za-z]:/`)

func isOnAnotherSystem(e project.Export) bool {
	return onADrive.MatchString(e.Folder) && !filepath.IsAbs(filepath.FromSlash(e.Folder))
}

// Write exports a kind's behaviour. One that has none yet gets a behaviour that does nothing, and so the recorder.
func Write(p *project.Project, e project.Export, consents Consents) (files []export.File, notes []string, err error) {
	if p.Folder.Dir == "" {
		return nil, nil, &diag.Error{File: p.Folder.Label, Cause: "this project is built in, so it has no folder to export from",
			Remedy: "Make a copy of your own first."}
	}
	if isOnAnotherSystem(e) {
		return nil, nil, &diag.Error{File: e.Folder, Cause: "this is a folder on Windows",
			Remedy: "Remove this export, and choose a folder on this computer."}
	}
	folder := Destination(p, e)
	if !consents.Cover(p, e) {
		return nil, nil, &diag.Error{File: folder, Cause: "you have not allowed the project to write to this folder",
			Remedy: "Allow it on the Export page."}
	}
	return writeKind(p, e.Kind, e.Target, folder)
}

// writeKind also gives Godot 4 the kind's level.
func writeKind(p *project.Project, kind, target, folder string) (files []export.File, notes []string, err error) {
	if files, err = filesOf(p, kind, target, folder); err != nil {
		return nil, nil, err
	}
	var level []export.File
	if target == godot {
		if level, notes, err = levelOf(p, kind, folder, files); err != nil {
			return nil, nil, err
		}
	}
	files = append(files, level...)
	more, err := sourceOf(p, kind).Write(folder, files)
	return files, append(notes, more...), err
}

func filesOf(p *project.Project, kind, target, folder string) (files []export.File, err error) {
	comb := p.Combs[kind]
	if comb == nil {
		if comb, err = condnet.Parse(project.CombFile(kind), fmt.Appendf(nil, "agent %q\notherwise halt\n", kind)); err != nil {
			return nil, err
		}
	}
	return export.FilesFor(folder, comb, sourceOf(p, kind).File, target)
}

func sourceOf(p *project.Project, kind string) export.Source {
	return export.Source{File: p.Folder.Root().Path(project.CombFile(kind)), Project: p.Folder.Dir, Formerly: formerNames(p, kind)}
}

// formerNames lists the names that a kind has had, and that no kind has now.
func formerNames(p *project.Project, kind string) (names []string) {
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

// New reads a folder as a person typed it. It makes it relative if it can, so that a team can share it.
func New(p *project.Project, kind, target, folder string) (project.Export, error) {
	if p.Kind(kind) == nil {
		return project.Export{}, p.UnknownKind(kind)
	}
	folder = strings.ReplaceAll(strings.Trim(folder, " \t\r\n\""), `\`, "/") // a copied path may come in quotes
	if folder == "" {
		return project.Export{}, &diag.Error{Cause: "no folder is named", Remedy: "Choose the folder that the files should go in."}
	}
	if home, err := os.UserHomeDir(); err == nil && (folder == "~" || strings.HasPrefix(folder, "~/")) {
		folder = filepath.Join(home, folder[1:])
	}
	e := project.Export{Kind: kind, Target: target, Folder: folder}
	if relative, err := filepath.Rel(absolute(p), FolderOf(p, e)); err == nil {
		folder = relative
	}
	e.Folder = path.Clean(filepath.ToSlash(folder))
	if isOnAnotherSystem(e) {
		return e, nil // writing it says so
	}
	return e, filename.CheckPath(FolderOf(p, e))
}

func absolute(p *project.Project) string {
	if dir, err := filepath.Abs(p.Folder.Dir); err == nil {
		return dir
	}
	return p.Folder.Dir
}

// FolderOf gives the whole path of an export's folder, with its accents as the disk has them.
func FolderOf(p *project.Project, e project.Export) string {
	folder := filepath.FromSlash(e.Folder)
	if !filepath.IsAbs(folder) {
		folder = filepath.Join(absolute(p), folder)
	}
	return disk.StoredPath(folder)
}
