package project

import (
	"fmt"
	"path"
	"strings"

	"understudy/internal/base/diag"
	"understudy/scene/takefile"
)

// The most bytes that a file may hold.
const (
	largestYAML     = 1 << 20
	largestText     = 1 << 20 // a comb or a script, whose parser has a limit of its own
	largestTake     = takefile.MostBytes
	largestLook     = 256 << 20 // a model or a picture
	largestJournal  = 2 << 30   // which may hold several takes as Base64
	largestSettings = 1 << 20
)

// The most that there may be of some things. Package schema has the limits of each file.
const (
	mostScenes  = 1000
	mostSubnets = 500

	// mostLoad bounds the memory that an open project holds. It counts the values in each scene and its procedure,
	// and by these rates the text of combs and scripts, and the points that tiles repeat.
	mostLoad      = 1_000_000
	bytesInValue  = 2
	pointsInValue = 8
)

// carry adds to the project's load.
func (l *loader) carry(file string, load int) *diag.Error {
	l.load += load
	if l.load > mostLoad {
		return &diag.Error{File: file, Line: 1, Cause: fmt.Sprintf("with this file, the project holds more than %d values", mostLoad),
			Remedy: "Split it into several projects."}
	}
	return nil
}

// Largest is the most bytes that a file may hold, by its name.
func Largest(file string) int64 {
	if strings.HasPrefix(file, privateFolder+"/") {
		return largestJournal
	}
	switch strings.ToLower(path.Ext(strings.TrimSuffix(file, backupEnding))) {
	case ".yaml", ".yml":
		return largestYAML
	case ".comb", ".script":
		return largestText
	case ".csv":
		return largestTake
	}
	return largestLook
}

// checkSize refuses to store what could not be read again.
func (p *Project) checkSize(file string, data []byte) error {
	if limit := Largest(file); int64(len(data)) > limit {
		return &diag.Error{File: p.cite(file), Cause: fmt.Sprintf("this file would be larger than %d MB, the limit for its format", limit>>20),
			Remedy: "Split it, or remove what is not needed."}
	}
	return nil
}
