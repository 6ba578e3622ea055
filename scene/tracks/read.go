// Package tracks reads and writes takes as CSV, with one row for each body in each frame.
package tracks

import (
	"cmp"
	"encoding/csv"
	"errors"
	"fmt"
	"io"
	"maps"
	"os"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"understudy/scene"
	"understudy/scene/diag"
)

const (
	formatVersion = 1
	versionNote   = "understudy tracks"
)

// Load reads the tracks file at path.
func Load(path string) (*scene.Take, error) {
	data, err := os.ReadFile(path)
	if err != nil {
		return nil, diag.FileError(path, err)
	}
	return Parse(path, data)
}

// Parse reads a tracks file from memory. Errors cite name.
func Parse(name string, data []byte) (*scene.Take, error) {
	text, err := diag.Decode(name, data)
	if err != nil {
		return nil, err
	}
	take := &scene.Take{Name: name, Notes: map[string]string{}}
	if fault := parse(take, text); fault != nil {
		fault.File = name
		return nil, fault
	}
	return take, nil
}

func parse(take *scene.Take, text string) *diag.Error {
	headerLine, fault := readNotes(text, take.Notes)
	if fault != nil {
		return fault
	}
	rows, fault := readRows(text, separatorOf(headerLine))
	if fault != nil {
		return fault
	}
	take.Frames, fault = groupFrames(rows)
	return fault
}

// readNotes collects the "# name: value" lines at the top, and returns the line that follows them.
func readNotes(text string, notes map[string]string) (headerLine string, fault *diag.Error) {
	number := 0
	for line := range strings.Lines(text) {
		number++
		note, isComment := strings.CutPrefix(strings.TrimSpace(line), "#")
		if !isComment && strings.Trim(note, ",; \t") != "" {
			return line, nil
		}
		// A spreadsheet pads short lines with separators.
		name, value, _ := strings.Cut(strings.TrimRight(note, ",;\t "), ":")
		name, value = strings.TrimSpace(name), strings.TrimSpace(value)
		if unquoted, err := strconv.Unquote(value); err == nil {
			value = unquoted
		}
		switch {
		case name == versionNote && value != strconv.Itoa(formatVersion):
			return "", &diag.Error{Line: number, Remedy: "Open it with a newer Understudy.",
				Cause: fmt.Sprintf("the file has format %q, and this program reads format %d", value, formatVersion)}
		case name != versionNote && value != "":
			notes[name] = value
		}
	}
	return "", &diag.Error{Line: 1, Cause: "the file is empty", Remedy: headerRemedy}
}

func separatorOf(headerLine string) rune {
	return slices.MaxFunc([]rune{',', ';', '\t'}, func(a, b rune) int {
		return cmp.Compare(strings.Count(headerLine, string(a)), strings.Count(headerLine, string(b)))
	})
}

func readRows(text string, separator rune) ([]row, *diag.Error) {
	// A row such as "#REF!,me,0,0" is no comment. A space before it keeps the reader from skipping it.
	hashedRow := regexp.MustCompile(fmt.Sprintf(`(?m)^#[^\s#:%[1]c]+(%[1]c[^\n%[1]c]*){3}`, separator))
	reader := csv.NewReader(strings.NewReader(hashedRow.ReplaceAllString(text, " $0")))
	reader.Comma, reader.Comment, reader.FieldsPerRecord = separator, '#', -1
	reader.ReuseRecord, reader.TrimLeadingSpace = true, separator != '\t'
	var (
		columns *header
		rows    []row
		line    = 1
	)
	for {
		cells, err := reader.Read()
		if errors.Is(err, io.EOF) {
			break
		}
		if malformed := (*csv.ParseError)(nil); errors.As(err, &malformed) {
			return nil, &diag.Error{Line: malformed.StartLine, Cause: "a quotation mark is out of place",
				Remedy: `Put the whole cell in quotes, and double each quote inside it: "say ""hello""".`}
		}
		if !slices.ContainsFunc(cells, func(cell string) bool { return strings.TrimSpace(cell) != "" }) {
			continue
		}
		line, _ = reader.FieldPos(0)
		var fault *diag.Error
		if columns == nil {
			columns, fault = readHeader(cells, separator)
		} else {
			rows = append(rows, row{line: line})
			fault = columns.read(cells, &rows[len(rows)-1])
		}
		if fault != nil {
			fault.Line = line
			return nil, fault
		}
	}
	if len(rows) == 0 {
		return nil, &diag.Error{Line: line, Cause: "no rows follow the column names", Remedy: "Add one row for each body in each frame."}
	}
	return rows, nil
}

func groupFrames(rows []row) ([]scene.Frame, *diag.Error) {
	byTime := func(a, b row) int { return cmp.Compare(a.time, b.time) }
	if !slices.IsSortedFunc(rows, byTime) {
		slices.SortStableFunc(rows, byTime)
	}
	var frames []scene.Frame
	var world map[string]scene.Value
	bodies, start := make([]scene.Body, len(rows)), 0
	lineOf := map[string]int{}
	for i, r := range rows {
		if earlier, twice := lineOf[r.body.ID]; twice {
			return nil, &diag.Error{Line: r.line,
				Cause:  fmt.Sprintf("%q is already at t = %v on line %d", r.body.ID, r.time, earlier),
				Remedy: "Remove one of the rows, or give each body an id of its own."}
		}
		lineOf[r.body.ID], bodies[i] = r.line, r.body
		if world == nil {
			world = r.world
		} else {
			maps.Copy(world, r.world)
		}
		if end := i + 1; end == len(rows) || rows[end].time != r.time {
			frames = append(frames, scene.Frame{Time: r.time, Bodies: bodies[start:end:end], Vars: world})
			start, world = end, nil
			clear(lineOf)
		}
	}
	return frames, nil
}
