package project

import (
	"fmt"
	"io/fs"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"understudy/condnet/inventory"
	"understudy/internal/base/prose"
	"understudy/recorder"
	"understudy/scene"
)

// PassedOver names all that lies in the project to no effect, and says what to do about it.
func (p *Project) PassedOver() []string { return append(p.unreadFiles(), p.unlearned()...) }

// unreadFiles names the files that lie in the project as if they counted, and that it does not read.
func (p *Project) unreadFiles() (lines []string) {
	used := p.combFilesInUse()
	entries, _ := fs.ReadDir(p.files, ".") // the project has opened
	for _, entry := range entries {
		if remedy := nearlyRight(entry); remedy != "" && !used[entry.Name()] {
			lines = append(lines, fmt.Sprintf("Not read: %s. %s", entry.Name(), remedy))
		}
	}
	for _, folder := range sortedKeys(documentFolders) {
		files := map[string][]string{} // by remedy
		_ = fs.WalkDir(p.files, folder, func(file string, entry fs.DirEntry, err error) error {
			switch {
			case err != nil:
				return nil //nolint:nilerr // a folder that is missing holds nothing, and any other fault is told as it is read
			case entry.IsDir() && isHidden(entry.Name()):
				return fs.SkipDir
			case entry.IsDir() || IsAside(entry.Name()) || used[file] || slices.Contains(p.lookFiles, file):
				return nil
			}
			if remedy := p.whyUnread(folder, file); remedy != "" {
				files[remedy] = append(files[remedy], file)
			}
			return nil
		})
		for _, remedy := range sortedKeys(files) {
			lines = append(lines, fmt.Sprintf("Not read: %s. %s", prose.FirstFew(files[remedy], 3), remedy))
		}
	}
	return lines
}

func (p *Project) combFilesInUse() map[string]bool {
	used := map[string]bool{}
	for kind, comb := range p.Combs {
		used[CombFile(kind)] = true
		if len(comb.Includes()) > 0 {
			note := func(file string, _ []byte) { used[file] = true }
			_, _ = p.parseIncluding(CombFile(kind), comb.Format(), note) // it has been read before
		}
	}
	return used
}

// IsAside reports whether a file is plainly meant for people, for other programs, or as a backup.
func IsAside(name string) bool {
	lower := strings.ToLower(name)
	return isHidden(name) || strings.HasSuffix(name, "~") || strings.HasPrefix(lower, "readme") ||
		slices.Contains([]string{backupEnding, ".md", ".png", ".gif", ".jpg", ".svg", ".import", ".meta", ".db", ".ini"}, path.Ext(lower))
}

// nearlyRight says what to do with something at the top of the project that is nearly right, or else returns "".
func nearlyRight(entry fs.DirEntry) (remedy string) {
	name := entry.Name()
	switch extension := strings.ToLower(path.Ext(name)); {
	case IsAside(name) || name == projectFile || documentFolders[name] != nil:
	case entry.IsDir():
		for _, folder := range sortedKeys(documentFolders) {
			spelt := strings.Replace(strings.ToLower(name), "behavior", "behaviour", 1)
			if spelt == folder || spelt+"s" == folder {
				return fmt.Sprintf("Move its files into %q.", folder)
			}
		}
	case strings.EqualFold(stem(name), stem(projectFile)) && (extension == ".yml" || extension == ".yaml"):
		return "Move what it says into " + projectFile + "."
	case extension == ".comb":
		return fmt.Sprintf("To use it, make it %s.", CombFile("KIND"))
	case extension == ".script":
		return fmt.Sprintf("To use it, move it into %q.", scriptsFolder)
	}
	return ""
}

// whyUnread says what to do with a file of a document folder that is not read, or else returns "".
func (p *Project) whyUnread(folder, file string) (remedy string) {
	switch ending := documentFolders[folder][0]; {
	case folder == behavioursFolder:
		return fmt.Sprintf("Only %s is, and what that includes. %s", CombFile("KIND"),
			prose.Suggest(stem(file), p.kindNames(), "Name it after a kind, or move it out."))
	case path.Dir(file) != folder:
		return fmt.Sprintf("Only the files directly in %q are.", folder)
	case isDocument(file):
		return ""
	case ending == ".csv":
		return "Only .csv files are. Convert a recording with trainer import, and move the original out."
	default:
		return fmt.Sprintf("End the name in %s.", ending)
	}
}

// unlearned tells what the project's takes hold that teaches nothing, and what was guessed in reading them.
// It leaves a take that cannot be read to Takes.
func (p *Project) unlearned() []string {
	files, _ := p.list(takesFolder, ".csv")
	var takes []*scene.Take
	for _, file := range files {
		if take, err := p.readTake(file); err == nil {
			takes = append(takes, take)
		}
	}
	takes = p.Names().Respell(takes)
	for i, take := range takes {
		trainee, err := take.Trainee("")
		if err != nil {
			continue
		}
		copied := *take
		copied.Name = path.Join(takesFolder, filepath.Base(take.Name))
		copied.Remarks = slices.Concat(take.Remarks, recorder.ShareOf(take, trainee).Remarks())
		if kind := take.KindOf(trainee); kind == "" {
			copied.Remarks = append(copied.Remarks, "the trainee has no kind, so the take teaches none. Fill in the column kind.")
		} else if p.Kind(kind) == nil {
			copied.Remarks = append(copied.Remarks, fmt.Sprintf("the project lacks the trainee's kind %q, so the take teaches nothing. %s",
				kind, prose.Suggest(kind, p.kindNames(), "Add that kind, or move the take out.")))
		}
		takes[i] = &copied
	}
	return inventory.Remarks(takes)
}
