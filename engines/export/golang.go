package export

import (
	"path"
	"path/filepath"
	"regexp"
	"strings"

	"understudy/internal/base/disk"
	"understudy/internal/base/spelling"
)

func goPackage(name string) string { return strings.ReplaceAll(spelling.Snake(name), "_", "") }

var (
	moduleLine = regexp.MustCompile(`(?m)^\s*module\s+"?([^\s"]+)`)
	importable = regexp.MustCompile(`^[\w~+-][\w.~+-]*(/[\w~+-][\w.~+-]*)*$`)
)

// RuntimeImport is the path by which a package in the folder imports the runtime. It is empty if no go.mod tells.
func (s *sheet) RuntimeImport() string {
	if s.folder == "" {
		return ""
	}
	root, module := fileAbove(s.folder, "go.mod")
	name := moduleLine.FindSubmatch(module)
	if name == nil {
		return ""
	}
	whole, _ := filepath.Abs(s.folder) // as fileAbove did
	within, _ := filepath.Rel(root, whole)
	if found := path.Join(string(name[1]), filepath.ToSlash(within), "understudy"); importable.MatchString(found) {
		return found
	}
	return ""
}

var faceNames = regexp.MustCompile(`\b(New)?(Agent|Crowd)\b`)

// OwnRuntime is the runtime for a package that cannot import it. It leaves the names Agent and Crowd to the face.
func (s *sheet) OwnRuntime() string { return faceNames.ReplaceAllString(s.Printed.Code, "${1}Core$2") }

// fileAbove reads the nearest file of some name in a folder or above it, and tells where that is.
func fileAbove(folder, name string) (where string, data []byte) {
	for folder, _ = filepath.Abs(folder); ; folder = filepath.Dir(folder) {
		if data, err := disk.ReadFile(filepath.Join(folder, name), largestFile); err == nil {
			return folder, data
		}
		if folder == filepath.Dir(folder) {
			return "", nil
		}
	}
}
