package store

import (
	"fmt"
	"path"
	"strings"

	"understudy/internal/base/diag"
	"understudy/scene/takefile"
)

// The most bytes that a file may hold.
const (
	LargestYAML     = 1 << 20
	largestText     = 1 << 20 // a comb or a script, whose parser has a limit of its own
	largestTake     = takefile.MostBytes
	LargestLook     = 256 << 20 // a model or a picture
	LargestJournal  = 2 << 30   // which may hold several takes as Base64
	LargestSettings = 1 << 20
)

// Largest is the most bytes that a file may hold, by its name.
func Largest(file string) int64 {
	if strings.HasPrefix(file, privateFolder+"/") {
		return LargestJournal
	}
	switch strings.ToLower(path.Ext(strings.TrimSuffix(file, BackupEnding))) {
	case ".yaml", ".yml":
		return LargestYAML
	case ".comb", ".script":
		return largestText
	case ".csv":
		return largestTake
	}
	return LargestLook
}

// CheckSize refuses to store what could not be read again.
func (f Folder) CheckSize(file string, data []byte) error {
	if limit := Largest(file); int64(len(data)) > limit {
		return &diag.Error{File: f.Cite(file), Cause: fmt.Sprintf("this file would be larger than %d MB, the limit for its format", limit>>20),
			Remedy: "Split it, or remove what is not needed."}
	}
	return nil
}
