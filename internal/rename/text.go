package rename

import (
	"bytes"
	"regexp"
	"slices"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"
)

// A file is text that can be written back as it was saved. Its line ends are its own.
type file struct {
	name, newName string // from the project's folder, with slashes
	before, text  string
	mark          string // the byte order mark, if it has one
	encoding      encoding.Encoding
}

func decode(name string, data []byte) (*file, error) {
	f := &file{name: name, newName: name, encoding: encoding.Nop}
	switch {
	case bytes.HasPrefix(data, []byte{0xff, 0xfe}):
		f.encoding = unicode.UTF16(unicode.LittleEndian, unicode.IgnoreBOM)
	case bytes.HasPrefix(data, []byte{0xfe, 0xff}):
		f.encoding = unicode.UTF16(unicode.BigEndian, unicode.IgnoreBOM)
	case !utf8.Valid(data) && !bytes.HasPrefix(data, []byte(byteOrderMark)):
		f.encoding = charmap.Windows1252
	}
	text, err := f.encoding.NewDecoder().String(string(data))
	if f.text = strings.TrimPrefix(text, byteOrderMark); f.text != text {
		f.mark = byteOrderMark
	}
	f.before = f.text
	return f, err
}

const byteOrderMark = "\ufeff"

// bytes falls back on UTF-8 if the file's own encoding lacks a letter of the new name.
func (f *file) bytes() []byte {
	data, err := f.encoding.NewEncoder().Bytes([]byte(f.mark + f.text))
	if err != nil {
		return []byte(f.mark + f.text)
	}
	return data
}

var (
	lineEndPattern = regexp.MustCompile(`\r\n|\r|\n`)
	linePattern    = regexp.MustCompile(`[^\r\n]*(\r\n|\r|\n)|[^\r\n]+`)
)

func (f *file) lineEnd() string {
	if end := lineEndPattern.FindString(f.text); end != "" {
		return end
	}
	return "\n"
}

// linesOf keeps each line's end.
func linesOf(text string) []string { return linePattern.FindAllString(text, -1) }

// replaceLines takes lines by their numbers, and keeps the space at the end of each.
func (f *file) replaceLines(changed map[int]string) {
	lines := linesOf(f.text)
	for number, text := range changed {
		line := lines[number-1]
		lines[number-1] = text + line[strings.Index(line, strings.TrimSpace(line))+len(strings.TrimSpace(line)):]
	}
	f.text = strings.Join(lines, "")
}

// An edit puts text in place of so many bytes.
type edit struct {
	offset, size int
	text         string
}

// splice makes each edit once, though a YAML alias may have led to it twice.
func (f *file) splice(edits ...edit) {
	slices.SortFunc(edits, func(a, b edit) int { return a.offset - b.offset })
	var out strings.Builder
	done := 0
	for _, e := range slices.Compact(edits) {
		out.WriteString(f.text[done:e.offset] + e.text)
		done = e.offset + e.size
	}
	f.text = out.String() + f.text[done:]
}
