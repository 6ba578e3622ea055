package rename

import (
	"regexp"
	"strings"

	"understudy/internal/base/disk"
)

// A file is text that can be written back as it was saved. Its line ends are its own.
type file struct {
	name, newName string // from the project's folder, with slashes
	cited         string // what messages call it
	before, text  string
	saved         []byte
}

func decode(name, cited string, data []byte) (*file, error) {
	text, err := disk.DecodeExactly(cited, data)
	text = disk.Composed(text)
	return &file{name: name, newName: name, cited: cited, before: text, text: text, saved: data}, err
}

func (f *file) bytes() []byte { return disk.EncodeLike(f.saved, f.text) }

var (
	lineEndPattern = regexp.MustCompile(`\r\n|\r|\n`)
	linePattern    = regexp.MustCompile(`[^\r\n]*(\r\n|\r|\n)|[^\r\n]+`)
)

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

// splice makes edits that are in order.
func (f *file) splice(edits ...edit) {
	var out strings.Builder
	done := 0
	for _, e := range edits {
		out.WriteString(f.text[done:e.offset] + e.text)
		done = e.offset + e.size
	}
	f.text = out.String() + f.text[done:]
}
