package welcome

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"understudy/internal/base/diag"
	"understudy/internal/base/disk"
	"understudy/internal/project"
	"understudy/internal/project/setting"
)

// mostRecent is how many projects are remembered.
const mostRecent = 8

// A Home is where a user's projects go unless they choose, and where the recent ones are listed.
type Home struct {
	Projects   string       // a folder; empty if the user has no home
	RecentFile disk.Setting // empty to remember nothing
}

// UsualHome keeps projects in Understudy, under the user's home.
func UsualHome() (home Home) {
	if folder, err := os.UserHomeDir(); err == nil {
		home.Projects = filepath.Join(folder, "Understudy")
	}
	home.RecentFile = disk.UserSetting("recent")
	return home
}

// Recent lists the folders of the projects that were opened and are still there, from the latest.
func (h Home) Recent() []string {
	return slices.DeleteFunc(h.remembered(), func(dir string) bool { return !project.Exists(dir) })
}

func (h Home) remembered() []string {
	return strings.FieldsFunc(string(h.RecentFile.Read()), func(r rune) bool { return r == '\n' || r == '\r' })
}

// Remember does its best, as the project is open all the same.
func (h Home) Remember(dir string) {
	dir, err := filepath.Abs(dir)
	if err != nil {
		return
	}
	dirs := append([]string{dir}, slices.DeleteFunc(h.remembered(), func(other string) bool { return other == dir })...)
	_ = h.RecentFile.Write([]byte(strings.Join(dirs[:min(len(dirs), mostRecent)], "\n") + "\n"))
}

var errNoHome = &diag.Error{Cause: "there is no home folder to keep the project in", Remedy: "Choose File, New project, and name a folder."}

// Sample returns the folder of the user's copy of a sample, which it makes the first time.
func (h Home) Sample(name string) (dir string, err error) {
	if h.Projects == "" {
		return "", errNoHome
	}
	dir = filepath.Join(h.Projects, name)
	if !project.Exists(dir) {
		_, err = project.Create(dir, name)
	}
	return dir, err
}

// Start makes a project from a starting point, and returns its folder, which is named after that.
func (h Home) Start(s setting.Setting) (dir string, err error) {
	if h.Projects == "" {
		return "", errNoHome
	}
	dir = filepath.Join(h.Projects, h.freeName(s.Info().Title, nil))
	_, err = project.CreateFor(dir, s)
	return dir, err
}

// FirstLesson returns the folder of a driving school whose car has learned nothing. It makes one if there is none.
func (h Home) FirstLesson() (dir string, err error) {
	if h.Projects == "" {
		return "", errNoHome
	}
	dir = filepath.Join(h.Projects, h.freeName("First lesson", func(dir string) bool {
		p, err := project.Open(dir)
		return err == nil && len(p.Combs) == 0
	}))
	if !project.Exists(dir) {
		_, err = project.CreateUntaught(dir, lessonSample)
	}
	return dir, err
}

// freeName numbers a name until no folder has it, or one that will do.
func (h Home) freeName(stem string, willDo func(dir string) bool) string {
	for n, name := 2, stem; ; n, name = n+1, fmt.Sprintf("%s %d", stem, n) {
		dir := filepath.Join(h.Projects, name)
		if _, err := os.Stat(dir); err != nil || willDo != nil && willDo(dir) {
			return name
		}
	}
}

// Shortened writes the user's home as a shell does.
func Shortened(dir string) string {
	if home, err := os.UserHomeDir(); err == nil {
		if below, err := filepath.Rel(home, dir); err == nil && filepath.IsLocal(below) {
			return filepath.Join("~", below)
		}
	}
	return dir
}

// Lengthened reads such a path.
func Lengthened(dir string) string {
	if home, err := os.UserHomeDir(); err == nil && (dir == "~" || strings.HasPrefix(filepath.ToSlash(dir), "~/")) {
		return filepath.Join(home, dir[1:])
	}
	return dir
}
