package project

import (
	"errors"
	"fmt"
	"io/fs"
	"path"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"
	"unicode/utf8"

	"understudy/condnet"
	"understudy/condnet/combs"
	"understudy/internal/base/diag"
	"understudy/internal/base/disk"
	"understudy/internal/project/store"
)

// CombFile names the file of a kind's behaviour, from the project's folder.
func CombFile(kind string) string { return path.Join(store.BehavioursFolder, kind+".comb") }

// A combText is one of the files that a comb was read from.
type combText struct {
	file string
	data []byte
}

// IncludedFile names, from the project's folder, a file that a behaviour includes.
func IncludedFile(written string) string {
	return path.Join(store.BehavioursFolder, strings.ReplaceAll(written, `\`, "/"))
}

// Text reads one of the project's files.
func (p *Project) Text(file string) (string, error) {
	data, err := p.Folder.Read(file)
	if err != nil {
		return "", err
	}
	return disk.Decode(p.Folder.Cite(file), data)
}

// ParseComb reads a text as if it were the file of a kind's behaviour.
func (p *Project) ParseComb(kind string, text []byte) (*combs.Comb, error) {
	if p.Kind(kind) == nil {
		return nil, p.UnknownKind(kind)
	}
	comb, _, err := p.readComb(p.Kind(kind), combText{p.Folder.Cite(CombFile(kind)), text})
	return comb, err
}

func (l *loader) readCombs() error {
	p := l.project
	for _, kind := range p.Kinds {
		file := CombFile(kind.Name)
		data, err := p.Folder.Read(file)
		if errors.Is(err, fs.ErrNotExist) {
			continue
		} else if err != nil {
			return err
		}
		comb, size, err := p.readComb(kind, combText{p.Folder.Cite(file), data})
		if err != nil {
			return err
		}
		p.Combs[kind.Name] = comb
		kind.Mobile = kind.Mobile || len(comb.Movements()) > 0
		if fault := l.carry(p.Folder.Cite(file), size/bytesInValue); fault != nil {
			return fault
		}
	}
	return nil
}

// readComb also counts the bytes that it has read.
func (p *Project) readComb(kind *Kind, own combText) (*combs.Comb, int, error) {
	texts, size := []combText{own}, len(own.data)
	comb, err := condnet.ParseIncluding(own.file, own.data, func(cited string) ([]byte, error) {
		file, err := filepath.Rel(p.Folder.Cite(""), cited)
		if err != nil || !filepath.IsLocal(file) {
			return nil, &diag.Error{Cause: "it lies outside the project's folder", Remedy: "Copy it into the folder " + store.BehavioursFolder + "."}
		}
		data, err := p.Folder.Read(filepath.ToSlash(file))
		texts, size = append(texts, combText{cited, data}), size+len(data)
		return data, err
	})
	if err != nil {
		return nil, 0, err
	}
	if comb.Kind != kind.Name {
		return nil, 0, &diag.Error{File: own.file, Cause: fmt.Sprintf("this is a behaviour of the kind %q, not %q", comb.Kind, kind.Name),
			Remedy: "Correct its agent line, or name the file after its kind."}
	}
	if fault := p.check(kind, comb); fault != nil {
		if fault.File == "" && !fault.locate(texts, fault.tooth) && !fault.locate(texts, "") {
			fault.File = own.file
		}
		return nil, 0, fault.Error
	}
	return comb.AwaitingArrivals(kind.Errands()), size, nil
}

var commentPattern = regexp.MustCompile(`^\s*#.*|#( .*)?$`)

// locate points the fault at its word: in the named tooth, or else above or between the teeth, as in a definition.
func (m *misfit) locate(texts []combText, tooth string) (found bool) {
	word := regexp.MustCompile(`(?:^|[^\pL\pN_-])(` + regexp.QuoteMeta(m.word) + `)(?:$|[^\pL\pN_-])`)
	for _, source := range texts {
		text, _ := disk.Decode(source.file, source.data) // it has been read before
		within := ""
		for i, line := range strings.Split(text, "\n") {
			code := commentPattern.ReplaceAllString(line, "")
			switch keyword, rest, _ := strings.Cut(strings.TrimSpace(code), " "); keyword {
			case "tooth", "workframe", "rule":
				within = strings.TrimSpace(rest)
				if name, err := strconv.Unquote(within); err == nil {
					within = name
				}
				continue
			case "id", "lesson", "agent", "include":
				continue
			case "otherwise":
				within = keyword
			}
			if at := word.FindStringSubmatchIndex(code); at != nil && within == tooth {
				m.File, m.Line, m.Column, m.Excerpt = source.file, i+1, utf8.RuneCountInString(line[:at[2]])+1, line
				return true
			}
		}
	}
	return false
}
