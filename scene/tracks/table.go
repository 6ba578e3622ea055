package tracks

import (
	"bufio"
	"encoding/csv"
	"slices"
	"strings"

	"understudy/internal/base/diag"
	"understudy/scene/takefile"
)

// separators are in order of preference. A space stands for any run of spaces and tabs.
const separators = "\t;,| "

// A table splits text into rows of cells. A copy of it reads on from the same place.
type table struct {
	text      string // what is left to read
	passed    int    // how many lines lie before that
	separator byte
	width     int // how many columns there are, if that is known

	comment func(text string) // if not nil, it hears each comment between the rows

	line   int // where the latest row began
	buffer *bufio.Reader
}

// next puts the next row that is not empty into cells, without the space around them. At the end it returns none.
func (t *table) next(cells []string) ([]string, *diag.Error) {
	for t.text != "" {
		line, rest, _ := strings.Cut(t.text, "\n")
		t.line = t.passed + 1
		switch {
		case len(line) > takefile.LongestRow:
			fault := takefile.Size{LongestRow: len(line)}.Check()
			fault.Line = t.line
			return nil, fault
		case t.isComment(line):
			if t.comment != nil {
				t.comment(line)
			}
			t.text, t.passed = rest, t.line
			continue
		case strings.IndexByte(line, '"') < 0:
			cells, t.text, t.passed = t.split(line, cells[:0]), rest, t.line
		default:
			cells = t.quotedRow()
			if cells == nil {
				return nil, &diag.Error{Line: t.line, Cause: "a quotation mark is out of place",
					Remedy: `Put the whole cell in quotes, and double each quote inside it: "say ""hello""".`}
			}
		}
		filled := false
		for i, cell := range cells {
			cells[i] = strings.TrimSpace(cell)
			filled = filled || cells[i] != ""
		}
		if filled {
			return cells, nil
		}
	}
	return nil, nil
}

// isComment tells a comment from a row such as "#REF!,me,0,0". A code fence counts as a comment.
func (t *table) isComment(line string) bool {
	line = strings.TrimLeft(line, " ")
	if line == "" || line[0] != '#' {
		return strings.HasPrefix(line, "```")
	}
	first, rest, _ := strings.Cut(line[1:], string(t.separator))
	return first == "" || strings.ContainsAny(first, " \t#:") || strings.Count(rest, string(t.separator)) < 2 ||
		t.separator == ' ' && len(strings.Fields(line)) != t.width
}

func (t *table) split(line string, cells []string) []string {
	if t.separator == ' ' {
		// Two spaces in a row are padding, unless only empty cells would make the row complete.
		cells = slices.AppendSeq(cells, strings.FieldsSeq(line))
		if len(cells) >= t.width || strings.Count(line, " ") != t.width-1 {
			return cells
		}
		cells = cells[:0]
	}
	start := 0
	for i := range len(line) {
		if line[i] == t.separator {
			cells, start = append(cells, line[start:i]), i+1
		}
	}
	return append(cells, line[start:])
}

// quotedRow reads a row that has quotation marks, and so may span lines.
func (t *table) quotedRow() []string {
	if t.buffer == nil {
		t.buffer = bufio.NewReader(nil)
	}
	t.buffer.Reset(strings.NewReader(t.text[:min(len(t.text), takefile.LongestRow+2)]))
	reader := csv.NewReader(t.buffer)
	reader.Comma, reader.TrimLeadingSpace = rune(t.separator), t.separator != '\t'
	cells, err := reader.Read()
	if err != nil || reader.InputOffset() > takefile.LongestRow+1 {
		return nil
	}
	t.passed += strings.Count(t.text[:reader.InputOffset()], "\n")
	t.text = t.text[reader.InputOffset():]
	return cells
}

// cellsOf splits a line on trial.
func cellsOf(line string, separator byte) []string {
	cells, _ := (&table{text: line, separator: separator}).next(nil)
	return cells
}
