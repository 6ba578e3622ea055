package welcome

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"understudy/internal/project"
	"understudy/scene/diag"
)

// mostRecent is how many projects are remembered.
const mostRecent = 8

// A Home is where a user's projects go unless they choose, and where the recent ones are listed.
type Home struct {
	Projects   string // a folder; empty if the user has no home
	RecentFile string // empty to remember nothing
}

// UsualHome keeps projects in Understudy, under the user's home.
func UsualHome() (home Home) {
	if folder, err := os.UserHomeDir(); err == nil {
		home.Projects = filepath.Join(folder, "Understudy")
	}
	if folder, err := os.UserConfigDir(); err == nil {
		home.RecentFile = filepath.Join(folder, "understudy", "recent")
	}
	return home
}

// Recent lists the folders of the projects that were opened and are still there, from the latest.
func (h Home) Recent() []string {
	return slices.DeleteFunc(h.remembered(), func(dir string) bool { return !project.Exists(dir) })
}

func (h Home) remembered() []string {
	text, _ := os.ReadFile(h.RecentFile) // with no file, nothing was opened
	return strings.FieldsFunc(string(text), func(r rune) bool { return r == '\n' || r == '\r' })
}

// Remember does its best, as the project is open all the same.
func (h Home) Remember(dir string) {
	dir, err := filepath.Abs(dir)
	if err != nil || h.RecentFile == "" || os.MkdirAll(filepath.Dir(h.RecentFile), 0o700) != nil {
		return
	}
	dirs := append([]string{dir}, slices.DeleteFunc(h.remembered(), func(other string) bool { return other == dir })...)
	_ = project.WriteFile(h.RecentFile, []byte(strings.Join(dirs[:min(len(dirs), mostRecent)], "\n")+"\n"))
}

// Sample returns the folder of the user's copy of a sample, which it makes the first time.
func (h Home) Sample(name string) (dir string, err error) {
	if h.Projects == "" {
		return "", &diag.Error{Cause: "there is no home folder to keep the sample in", Remedy: "Choose File, New project, and name a folder."}
	}
	if dir = filepath.Join(h.Projects, name); !project.Exists(dir) {
		_, err = project.Create(dir, name)
	}
	return dir, err
}

// freeName suggests a name that no folder has.
func (h Home) freeName() string {
	name := "My project"
	for n := 2; ; n++ {
		if _, err := os.Stat(filepath.Join(h.Projects, name)); err != nil {
			return name
		}
		name = fmt.Sprintf("My project %d", n)
	}
}

// shortened writes the user's home as a shell does.
func shortened(dir string) string {
	if home, err := os.UserHomeDir(); err == nil {
		if below, err := filepath.Rel(home, dir); err == nil && filepath.IsLocal(below) {
			return filepath.Join("~", below)
		}
	}
	return dir
}

// lengthened reads such a path.
func lengthened(dir string) string {
	if home, err := os.UserHomeDir(); err == nil && (dir == "~" || strings.HasPrefix(filepath.ToSlash(dir), "~/")) {
		return filepath.Join(home, dir[1:])
	}
	return dir
}
