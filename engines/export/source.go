package export

import (
	"os"
	"path/filepath"
	"slices"

	"golang.org/x/text/unicode/norm"

	"understudy/internal/base/disk"
)

// A Source tells one behaviour from another of the same name: it is the comb or the procedure that an export is made from.
type Source struct {
	File string

	// The studio gives these too, as it exports a kind that is untaught, or renamed and not yet saved.
	Project  string   // the folder that stands for the file while that does not exist
	Formerly []string // the kind's earlier names
}

// A kinship is what a record's source is to the one in hand.
type kinship int

const (
	stranger kinship = iota
	moved            // the record's source is gone, and this seems to be it under another path
	same
)

func (s Source) name() string { return nameOf(s.File) }

func (s Source) wasCalled(name string) bool {
	isName := func(own string) bool { return norm.NFC.String(own) == norm.NFC.String(name) }
	return isName(s.name()) || slices.ContainsFunc(s.Formerly, isName)
}

func (s Source) kinshipOf(r record, folder disk.Folder) kinship {
	own, other := wholePath(s.File), pathFrom(folder, r.From)
	sideBySide := filepath.Dir(own) == filepath.Dir(other)
	switch {
	case own == other, isSameFile(own, other), sideBySide && slices.Contains(s.Formerly, nameOf(other)):
		return same
	case filepath.Ext(own) != filepath.Ext(other), exists(other), r.Project != "" && exists(pathFrom(folder, r.Project)):
		return stranger
	case s.wasCalled(nameOf(other)), sideBySide && exists(own):
		return moved
	}
	return stranger
}

// wholePath leaves the file's own name as it is, even if it is a link, since the behaviour is named after it.
func wholePath(file string) string {
	return filepath.Join(disk.Resolve(filepath.Dir(file)), filepath.Base(file))
}

// pathTo is relative if it can be, so that a team can share a record.
func pathTo(folder disk.Folder, whole string) string {
	if relative, err := filepath.Rel(disk.Resolve(string(folder)), whole); err == nil {
		whole = relative
	}
	return filepath.ToSlash(whole)
}

// pathFrom undoes pathTo. A record may come from anyone, so it is not let name another computer.
func pathFrom(folder disk.Folder, recorded string) string {
	file := filepath.Clean(filepath.FromSlash(recorded))
	if filepath.IsAbs(file) && len(filepath.VolumeName(file)) <= len("C:") {
		return file
	}
	return filepath.Join(disk.Resolve(string(folder)), file)
}

func exists(file string) bool {
	_, err := os.Stat(file)
	return err == nil
}

func isSameFile(a, b string) bool {
	one, err := os.Stat(a)
	if err != nil {
		return false
	}
	other, err := os.Stat(b)
	return err == nil && os.SameFile(one, other)
}
