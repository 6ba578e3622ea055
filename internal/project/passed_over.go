package project

import (
	"fmt"
	"io/fs"
	"path"
	"slices"
	"strings"

	"understudy/internal/base/prose"
	"understudy/internal/project/store"
)

// PassedOver names all that lies in the project to no effect, and says what to do about it.
func (p *Project) PassedOver() []string { return append(p.unreadFiles(), p.Takes.remarks()...) }

// unreadFiles names the files that lie in the project as if they counted, and that it does not read.
func (p *Project) unreadFiles() (lines []string) {
	used := p.combFilesInUse()
	entries, _ := fs.ReadDir(p.Folder.FS, ".") // the project has opened
	for _, entry := range entries {
		if remedy := nearlyRight(entry); remedy != "" && !used[entry.Name()] {
			lines = append(lines, fmt.Sprintf("Not read: %s. %s", entry.Name(), remedy))
		}
	}
	for _, folder := range sortedKeys(store.DocumentFolders) {
		files := map[string][]string{} // by remedy
		_ = fs.WalkDir(p.Folder.FS, folder, func(file string, entry fs.DirEntry, err error) error {
			switch {
			case err != nil:
				return nil //nolint:nilerr // a folder that is missing holds nothing, and any other fault is told as it is read
			case entry.IsDir() && store.IsHidden(entry.Name()):
				return fs.SkipDir
			case entry.IsDir() || IsAside(entry.Name()) || used[file] || slices.Contains(p.LookFiles, file):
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
	return store.IsHidden(name) || strings.HasSuffix(name, "~") || strings.HasPrefix(lower, "readme") ||
		slices.Contains([]string{store.BackupEnding, ".md", ".png", ".gif", ".jpg", ".svg", ".import", ".meta", ".db", ".ini"}, path.Ext(lower))
}

// nearlyRight says what to do with something at the top of the project that is nearly right, or else returns "".
func nearlyRight(entry fs.DirEntry) (remedy string) {
	name := entry.Name()
	switch extension := strings.ToLower(path.Ext(name)); {
	case IsAside(name) || name == store.ProjectFile || store.DocumentFolders[name] != nil:
	case entry.IsDir():
		for _, folder := range sortedKeys(store.DocumentFolders) {
			spelt := strings.Replace(strings.ToLower(name), "behavior", "behaviour", 1)
			if spelt == folder || spelt+"s" == folder {
				return fmt.Sprintf("Move its files into %q.", folder)
			}
		}
	case strings.EqualFold(store.Stem(name), store.Stem(store.ProjectFile)) && (extension == ".yml" || extension == ".yaml"):
		return "Move what it says into " + store.ProjectFile + "."
	case extension == ".comb":
		return fmt.Sprintf("To use it, make it %s.", CombFile("KIND"))
	case extension == ".script":
		return fmt.Sprintf("To use it, move it into %q.", store.ScriptsFolder)
	}
	return ""
}

// whyUnread says what to do with a file of a document folder that is not read, or else returns "".
func (p *Project) whyUnread(folder, file string) (remedy string) {
	switch ending := store.DocumentFolders[folder][0]; {
	case folder == store.BehavioursFolder:
		return fmt.Sprintf("Only %s is, and what that includes. %s", CombFile("KIND"),
			prose.Suggest(store.Stem(file), p.kindNames(), "Name it after a kind, or move it out."))
	case path.Dir(file) != folder:
		return fmt.Sprintf("Only the files directly in %q are.", folder)
	case store.IsDocument(file):
		return ""
	case ending == ".csv":
		return "Only .csv files are. Convert a recording with trainer import, and move the original out."
	default:
		return fmt.Sprintf("End the name in %s.", ending)
	}
}
