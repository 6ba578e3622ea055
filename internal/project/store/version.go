package store

import (
	"fmt"
	"path"
	"regexp"
	"strconv"
	"strings"

	"understudy/internal/base/diag"
	"understudy/internal/base/disk"
	"understudy/internal/project/schema"
)

// journalsFormatFile is there only if the journals have a later format than the first.
const journalsFormatFile = privateFolder + "/format"

// NewerFormat is the error for a file from a later release.
func NewerFormat(file, version string) *diag.Error {
	return &diag.Error{File: file, Cause: fmt.Sprintf("the file has format %.20s, and this program reads format %s", version, schema.Version),
		Remedy: "Open it with a newer Understudy."}
}

var (
	yamlVersion  = regexp.MustCompile(`(?m)^(?:\{\s*)?["']?format["']?\s*:\s*["']?([0-9][0-9.]*)`)
	versionLines = map[string]*regexp.Regexp{".yaml": yamlVersion, ".yml": yamlVersion,
		".comb": regexp.MustCompile(`(?m)^\s*comb\s+([0-9][0-9.]*)`), ".script": regexp.MustCompile(`(?m)^\s*script\s+([0-9][0-9.]*)`),
		".csv": regexp.MustCompile(`(?m)^"?#\s*understudy tracks:\s*([0-9][0-9.]*)`)}
)

// HasVersion reports whether files of that ending give their format.
func HasVersion(file string) bool { return versionLines[path.Ext(file)] != nil }

// CheckNotNewer finds a text's version without parsing it, as a later format may have another syntax.
func CheckNotNewer(file string, data []byte) error {
	line := versionLines[strings.ToLower(path.Ext(file))]
	if line == nil {
		return nil
	}
	const head = 64 << 10
	text, _ := disk.DecodeLoosely(file, data[:min(len(data), head)]) // what is not text has no version
	if found := line.FindStringSubmatch(text); found != nil && IsLater(found[1]) {
		return NewerFormat(file, found[1])
	}
	return nil
}

// IsLater reports whether a version is later than this program's.
func IsLater(version string) bool {
	number, _ := strconv.ParseFloat(version, 64) // what is no number is not later
	return number > 1
}

// checkJournalsFormat keeps this program from misreading, and then replacing, the unsaved work that a later one has left.
func (f Folder) checkJournalsFormat() error {
	data, err := f.ReadIfThere(journalsFormatFile)
	if version := strings.TrimSpace(string(data)); IsLater(version) {
		fault := NewerFormat(f.Cite(journalsFormatFile), version)
		fault.Remedy = "A newer Understudy has left unsaved work in " + privateFolder +
			". Open the project with that, or delete the folder to give the work up."
		return fault
	}
	return err
}
