package rename

import (
	"regexp"
	"slices"
	"strings"

	"understudy/internal/base/disk"
)

// A file is text that can be written back as it was saved. Its line ends are its own.
type file struct {
	name, newName string // from the project's folder, with slashes
	before, text  string
	saved         []byte
}

func decode(name, cited string, data []byte) (*file, error) {
	text, err := disk.DecodeExactly(cited, data)
	text = disk.Composed(text)
	return &file{name: name, newName: name, before: text, text: text, saved: data}, err
}

func (f *file) bytes() []byte { return disk.EncodeLike(f.saved, f.text) }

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
