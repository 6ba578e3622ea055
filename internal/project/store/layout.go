package store

import (
	"io/fs"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"understudy/internal/base/disk"
)

// The files and folders of a project.
const (
	ProjectFile        = "project.yaml"
	ScenesFolder       = "scenes"
	TakesFolder        = "takes"
	PerformancesFolder = "performances" // takes of a whole team, which teach a procedure and no comb
	BehavioursFolder   = "behaviours"
	ScriptsFolder      = "scripts"
	ProceduresFolder   = "procedures"
	ModelsFolder       = "models"
	BackgroundsFolder  = "backgrounds"
)

// The names of the journals.
const (
	TypedFile          = "typed.json"
	UnsavedFolder      = "unsaved"
	JournalEnding      = ".journal" // of that of a take, whose name begins with one of the following
	LessonJournal      = "take"
	PerformanceJournal = "performance"
	RunJournal         = "run"
	LiveJournal        = "live"
)

// DocumentFolders gives the extensions of the files that an editor holds in memory, beside project.yaml.
var DocumentFolders = map[string][]string{ScenesFolder: {".yaml", ".yml"}, TakesFolder: {".csv"}, BehavioursFolder: {".comb"},
	ScriptsFolder: {".script"}, ProceduresFolder: {".yaml"}, PerformancesFolder: {".csv"}}

// IsDocument reports whether an editor holds a file in memory.
func IsDocument(file string) bool {
	return file == ProjectFile ||
		!IsHidden(path.Base(file)) && slices.Contains(DocumentFolders[path.Dir(file)], strings.ToLower(path.Ext(file)))
}

// IsHidden is true of the hidden files and the locks that other programs leave.
func IsHidden(name string) bool { return strings.HasPrefix(name, ".") || strings.HasPrefix(name, "~$") }

// Stem is the name that a file stands for: its own, without its folder and extension.
func Stem(file string) string {
	return disk.Composed(strings.TrimSuffix(path.Base(file), path.Ext(file)))
}

// IsEditable reports whether an edit may write a file of that name.
func IsEditable(file string) bool {
	return fs.ValidPath(file) && filepath.IsLocal(file) && !IsHidden(file) && !strings.Contains(file, "/.") && !strings.Contains(file, `\`)
}
