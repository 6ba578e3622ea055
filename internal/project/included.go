package project

import (
	"path"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"understudy/condnet"
	"understudy/condnet/combs"
)

// An Included is one of the files that a behaviour takes in, read as a comb in its own right.
type Included struct {
	File  string // from the project's folder
	Group string // if it is that of a group
	Comb  *combs.Comb

	inner []string // the files that it includes
}

// Includes lists the files that a behaviour includes at any depth.
// It leaves out one that cannot be read alone.
func (p *Project) Includes(comb *combs.Comb) (all []Included) {
	var files []string
	lines := strings.Split(string(comb.Format()), "\n")
	_, _ = p.parseIncluding(CombFile(comb.Kind), comb.Format(), func(file string, text []byte) { // it has been read before
		files, lines = append(files, file), append(lines, strings.Split(string(text), "\n")...)
	})
	for _, file := range files {
		var inner []string
		data, _ := p.Folder.Read(file) // so has this
		included, err := p.parseIncluding(file, data, func(other string, _ []byte) { inner = append(inner, other) })
		if err != nil {
			continue
		}
		name := strings.TrimSuffix(path.Base(file), ".comb")
		if !slices.ContainsFunc(lines, func(line string) bool {
			rest, found := strings.CutPrefix(strings.TrimSpace(commentPattern.ReplaceAllString(line, "")), "group")
			return found && slices.Contains([]string{name, strconv.Quote(name), "“" + name + "”"}, strings.TrimSpace(rest))
		}) {
			name = ""
		}
		all = append(all, Included{file, name, included, inner})
	}
	return all
}

// ReadIncluded reads such a file afresh.
func (p *Project) ReadIncluded(file string) (*combs.Comb, error) {
	data, err := p.Folder.Read(file)
	if err != nil {
		return nil, err
	}
	return p.parseIncluding(file, data, func(string, []byte) {})
}

func (p *Project) parseIncluding(file string, data []byte, includes func(file string, text []byte)) (*combs.Comb, error) {
	return condnet.ParseIncluding(file, data, func(other string) ([]byte, error) {
		text, err := p.Folder.Read(filepath.ToSlash(other))
		includes(filepath.ToSlash(other), text)
		return text, err
	})
}

// Declaring finds the included file that gives a behaviour something, such as its senses. It fails if the behaviour's own does.
func Declaring(includes []Included, has func(*combs.Comb) bool) (Included, bool) {
	for _, included := range includes {
		lends := func(other Included) bool { return slices.Contains(included.inner, other.File) && has(other.Comb) }
		if has(included.Comb) && !slices.ContainsFunc(includes, lends) {
			return included, true
		}
	}
	return Included{}, false
}
