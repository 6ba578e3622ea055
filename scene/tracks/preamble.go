package tracks

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"understudy/internal/base/diag"
	"understudy/scene/takefile"
)

const headerRemedy = "The first line must name the columns, with at least t,id,x,y."

// A candidate is a line that may name the columns.
type candidate struct {
	names     []string
	separator byte
	known     int // how many of the names mean something to us
	line, end int // its number, and the offset of the next
	commented bool
}

// readPreamble reads notes and passes over titles until the rows begin. It returns the names of the columns and their line.
func (f *file) readPreamble(text string) (names []string, line int, fault *diag.Error) {
	const mostTitles = 200
	var header candidate
	var titles []int
	number, end := 0, 0
	for line := range strings.Lines(text) {
		number, end = number+1, end+len(line)
		if number > mostPreambleLines || end > takefile.LongestRow {
			return nil, 0, &diag.Error{Line: number, Remedy: headerRemedy,
				Cause: fmt.Sprintf("the rows do not begin within %d lines or %d MB, the limit for a take", mostPreambleLines, takefile.LongestRow>>20)}
		}
		content, commented := strings.CutPrefix(strings.TrimLeft(strings.TrimSuffix(line, "\n"), " "), "#")
		if strings.Trim(content, ",; \t") == "" {
			continue
		}
		if separator, isRow := separatorOfRow(content); isRow && !commented {
			return f.beginAtRow(header, table{text: text[end-len(line):], passed: number - 1, separator: separator}, text)
		}
		if fault := f.readNote(content, commented); fault != nil {
			fault.Line = number
			return nil, 0, fault
		}
		below, _, _ := strings.Cut(text[end:min(len(text), end+takefile.LongestRow)], "\n")
		next := f.candidateOf(content, below)
		next.line, next.end, next.commented = number, end, commented
		if !commented && next.known >= 3 || next.known >= header.known && (!commented || next.known >= 2) {
			header = next
		}
		if !commented && (next.known >= 3 || len(titles) > mostTitles) {
			break
		} else if !commented {
			titles = append(titles, number)
		}
	}
	if header.names == nil {
		return nil, 0, &diag.Error{Line: 1, Cause: "the file is empty", Remedy: headerRemedy}
	}
	if len(titles) > 0 && titles[0] < header.line {
		f.tell("the columns are named on line %d; what stands above is taken for a title", header.line)
	}
	f.table = table{text: text[header.end:], passed: header.line, separator: header.separator, width: len(header.names)}
	return header.names, header.line, nil
}

// beginAtRow settles the columns when a row has come before any line that plainly names them.
func (f *file) beginAtRow(header candidate, rows table, text string) ([]string, int, *diag.Error) {
	f.table = rows
	first, fault := rows.next(nil)
	if header.known == 0 && len(header.names) != len(first) {
		f.table.width = len(first)
		return make([]string, len(first)), rows.line, fault
	}
	f.table.width = len(header.names)
	if !header.commented {
		f.table.text, f.table.passed, f.table.separator = text[header.end:], header.line, header.separator
	}
	return header.names, header.line, nil
}

// fits reports whether a line has a cell for each name.
func (c *candidate) fits(line string) bool { return len(cellsOf(line, c.separator)) == len(c.names) }

// candidateOf parts a line by the separator that gives the most names that are known.
func (f *file) candidateOf(line, below string) (best candidate) {
	for _, separator := range []byte(separators) {
		next := candidate{separator: separator}
		for _, cell := range cellsOf(line, separator) {
			if last := len(next.names) - 1; separator == ' ' && last >= 0 && strings.IndexAny(cell, "([") == 0 {
				next.names[last] += " " + cell // as in "x (m)"
				continue
			}
			next.names = append(next.names, cell)
			if f.recognises(cell) {
				next.known++
			}
		}
		// A sentence may happen to hold "x", "y" and "time".
		if separator == ' ' && (next.known*3 < len(next.names) || strings.ContainsAny(line, ",;:")) {
			next.known = 0
		}
		// Between tabs, a name such as "Track ID" or "lane id" has words that are known by themselves.
		if separator == ' ' && best.known >= 3 && best.fits(below) && !next.fits(below) {
			continue
		}
		if next.known > best.known || next.known == best.known && len(best.names) < 2 && len(next.names) > len(best.names) {
			best = next
		}
	}
	return best
}

// separatorOfRow reports whether a line holds enough numbers to be a row, and what parts them.
func separatorOfRow(line string) (byte, bool) {
	for _, separator := range []byte("\t;| ,") { // commas come last, as they may be decimal
		cells := cellsOf(line, separator)
		width := len(cells)
		numeric := len(slices.DeleteFunc(cells, func(cell string) bool {
			_, ok := withDecimalMark(cell, ',')
			_, plain := plainNumber(cell)
			return !ok && !plain
		}))
		if numeric >= 3 && (separator != ' ' || numeric*2 >= width) {
			return separator, true
		}
	}
	return 0, false
}

// readNote keeps a "# name: value" line. Of titles it keeps only what bears on the numbers.
func (f *file) readNote(line string, commented bool) *diag.Error {
	line = strings.TrimRight(line, ",;\t ") // a spreadsheet pads short lines with separators
	if cut := strings.IndexAny(line, ":=,;\t"); cut >= 0 && !f.own {
		name, value := squeeze(line[:cut]), strings.Trim(line[cut:], ":=,;\t \"")
		if slices.Contains([]string{"fps", "framerate", "framespersecond"}, name) {
			f.stated.fps = value
			return nil
		} else if name == "unit" || name == "units" {
			f.stated.units = value
			return nil
		}
	}
	name, value, _ := strings.Cut(line, ":")
	name, value = strings.TrimSpace(name), strings.TrimSpace(value)
	if unquoted, err := strconv.Unquote(value); err == nil {
		value = unquoted
	}
	switch {
	case !commented || value == "" && name != versionNote:
		f.remarkOnLostNote(line)
	case name == versionNote && value != strconv.Itoa(formatVersion):
		return &diag.Error{Remedy: "Open it with a newer Understudy.",
			Cause: fmt.Sprintf("the file has format %.20q, and this program reads format %d", value, formatVersion)}
	case name == versionNote:
		f.own = true
	default:
		f.keepNote(name, value)
	}
	return nil
}
