package tracks

import (
	"fmt"
	"strings"

	"understudy/internal/base/diag"
	"understudy/scene/takefile"
)

const (
	mostPreambleLines = 10_000
	deepestXML        = 20
)

// Rows take many times the memory of their text, so a large file is counted before any of it is kept.
const largestUncounted = 4 << 20 // bytes; it cannot hold too much

// countRows returns the most rows that the table can hold, or an error if it is past a limit.
func (h *header) countRows() (int, *diag.Error) {
	rows := h.file.table
	if len(rows.text) <= largestUncounted {
		return min(strings.Count(rows.text, "\n")+1, len(rows.text)/(len(h.columns)+3)+1), nil
	}
	var size takefile.Size
	now := ""
	cells, fault := rows.next(nil)
	for ; cells != nil; cells, fault = rows.next(cells) {
		now = h.countRow(&size, cells[:min(len(cells), len(h.columns))], now)
		if fault := size.Check(); fault != nil {
			fault.Line = rows.line
			return 0, fault
		}
	}
	return size.Rows, fault
}

// countRow is given the time of the row before, as the file has it, and returns its own.
func (h *header) countRow(size *takefile.Size, cells []string, before string) (now string) {
	size.Rows++
	ofWorld := 0
	for i, cell := range cells {
		switch column := h.columns[i].column; {
		case cell == "":
		case column == "t" || column == "frame":
			now = cell
		case column == "path":
			size.Points += strings.Count(cell, "|") + 1
		case column == "events" || column == "done" || column == "failed":
			size.Values += strings.Count(cell, "+") + 1
		case strings.HasPrefix(column, varPrefix):
			size.Values++
		case strings.HasPrefix(column, worldPrefix):
			ofWorld++
		}
	}
	if now != before { // the rows of a frame share them
		size.Values += ofWorld
	}
	return now
}

// countElements is countRows for XML. It also bounds what the decoder holds at once.
func countElements(text string) (int, *diag.Error) {
	var size takefile.Size
	at := 0
	for tag := range strings.SplitSeq(text, "<") {
		size.LongestRow = len(tag)
		if !strings.HasPrefix(tag, "/") && !strings.HasPrefix(tag, "timestep") {
			size.Rows++
		}
		if fault := size.Check(); fault != nil {
			fault.Line = 1 + strings.Count(text[:at], "\n")
			return 0, fault
		}
		at += len(tag) + 1
	}
	return size.Rows, nil
}

func tooDeep() *diag.Error {
	return &diag.Error{Cause: fmt.Sprintf("the XML is nested more than %d deep, which is the limit", deepestXML),
		Remedy: "Record with sumo --fcd-output, which writes three levels."}
}
