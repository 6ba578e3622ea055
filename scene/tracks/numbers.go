package tracks

import (
	"fmt"
	"math"
	"strconv"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"

	"understudy/internal/base/diag"
	"understudy/scene"
	"understudy/scene/takefile"
)

// numbers reads a file's cells as numbers, by what they all show about the way that it writes them.
type numbers struct {
	file   *file
	header *header

	start    table // at the first row
	plain    bool  // a point is certainly decimal
	surveyed bool
	point    bool // a point is decimal in some cell
	comma    bool // and so is a comma
	grouping bool // some cell certainly groups thousands
}

var powersOfTen = [...]float64{1, 1e1, 1e2, 1e3, 1e4, 1e5, 1e6, 1e7, 1e8, 1e9, 1e10, 1e11, 1e12, 1e13, 1e14, 1e15}

// plainNumber reads a finite number with a decimal point.
func plainNumber(cell string) (float64, bool) {
	// Up to 15 digits and their power of ten are exact, so one division rounds as strconv does, in a third of the time.
	digits, negative := strings.CutPrefix(cell, "-")
	whole, point, short := int64(0), -1, digits != "" && digits != "." && len(digits) < len(powersOfTen)
	for i := 0; short && i < len(digits); i++ {
		if digit := digits[i] - '0'; digit <= 9 {
			whole = whole*10 + int64(digit)
		} else {
			short, point = digits[i] == '.' && point < 0, i
		}
	}
	if !short {
		number, err := strconv.ParseFloat(cell, 64)
		return number, err == nil && !math.IsNaN(number) && !math.IsInf(number, 0) && !strings.ContainsAny(cell, "_xX")
	}
	number := float64(whole)
	if point >= 0 {
		number /= powersOfTen[len(digits)-1-point]
	}
	if negative {
		return -number, true
	}
	return number, true
}

// withDecimalMark reads a number in which anything else between digits must group thousands.
func withDecimalMark(cell string, mark byte) (float64, bool) {
	cell = strings.ReplaceAll(norm.NFKC.String(cell), "−", "-") // wide digits, no-break spaces and the typographic minus
	whole, fraction, hasMark := strings.Cut(cell, string(mark))
	if at := strings.IndexAny(whole, ".,' "); at >= 0 {
		groups := strings.Split(whole, whole[at:at+1])
		if first := strings.TrimLeft(groups[0], "+-"); first == "" || first[0] == '0' || len(first) > 3 {
			return 0, false
		}
		for _, group := range groups[1:] {
			if len(group) != 3 || strings.Trim(group, "0123456789") != "" {
				return 0, false
			}
		}
		whole = strings.Join(groups, "")
	}
	if hasMark {
		whole += "." + fraction
	}
	return plainNumber(whole)
}

// number reads a cell. It is a fault if the cell is one number or another, depending on the decimal mark.
func (n *numbers) number(f *field, cell string) (number float64, ok bool, fault *diag.Error) {
	if n.plain {
		number, ok = plainNumber(cell)
		if ok {
			return number, true, nil
		}
	}
	if !strings.ContainsFunc(cell, unicode.IsDigit) {
		return 0, false, nil
	}
	if n.file.Decimal != "" {
		number, ok = withDecimalMark(cell, map[string]byte{"point": '.', "comma": ','}[n.file.Decimal])
		return number, ok, nil
	}
	byPoint, isPoint := withDecimalMark(cell, '.')
	byComma, isComma := withDecimalMark(cell, ',')
	if !isPoint {
		return byComma, isComma, nil
	} else if !isComma || byPoint == byComma {
		return byPoint, true, nil
	}
	// The cell is like 1.234 or 1,234, and the rest of the file must decide.
	n.survey()
	mark := cell[max(0, strings.IndexAny(cell, ".,"))]
	switch {
	case n.point && !n.comma && (mark == '.' || n.grouping):
		return byPoint, true, nil
	case n.comma && !n.point && (mark == ',' || n.grouping):
		return byComma, true, nil
	}
	return 0, false, &diag.Error{Cause: fmt.Sprintf("%s is %q, which may be %g or %g", f, cell, byPoint, byComma),
		Remedy: withFlag("--decimal point for the first, or --decimal comma for the second")}
}

// writesPoints reports whether every point in the file is decimal.
func (n *numbers) writesPoints() bool {
	separator, text := n.file.table.separator, n.file.table.text
	if separator == ',' && !strings.Contains(text, `"`) || separator != ';' && !strings.Contains(text, ",") {
		return true
	}
	n.survey()
	return !n.comma && (separator != ';' || n.point)
}

// survey looks through the file for cells that can be read in only one way.
func (n *numbers) survey() {
	if n.surveyed {
		return
	}
	n.surveyed = true
	for cells, _ := n.start.next(nil); cells != nil; cells, _ = n.start.next(cells) {
		for i, cell := range cells[:min(len(cells), len(n.header.columns))] {
			column := n.header.columns[i].column
			if n.header.columns[i].onTrial {
				continue
			}
			if quantityIn(column) == nil && (n.file.own || variableColumn(column) == "") || column == "path" || !strings.ContainsAny(cell, ".,") {
				continue
			}
			_, isPoint := withDecimalMark(cell, '.')
			if _, isComma := withDecimalMark(cell, ','); isPoint != isComma {
				n.point = n.point || isPoint
				n.comma = n.comma || isComma
				n.grouping = n.grouping || strings.Count(cell, ".")+strings.Count(cell, ",") > 1
			}
		}
	}
}

// measure reads a number in a column's unit, and returns it in ours.
func (n *numbers) measure(f *field, cell string, least, most float64) (float64, *diag.Error) {
	number, ok, fault := n.number(f, cell)
	number *= f.scale
	switch {
	case fault != nil:
		return 0, fault
	case !ok:
		return 0, &diag.Error{Cause: fmt.Sprintf("%s is %.40q, which is not a number", f, cell),
			Remedy: "Write a plain number such as 12.5, with no unit."}
	case !(number >= least && number <= most):
		fault = &diag.Error{Cause: fmt.Sprintf("%s is %.40s, which is out of range", f, cell),
			Remedy: fmt.Sprintf("Use metres, seconds and degrees, from %g to %g.", least, most)}
		if f.column == "t" {
			fault.Remedy = "If it is not in seconds, run trainer import with --time-unit ms, us or ns."
		}
	}
	return number, fault
}

// value reads a variable or the value of an event.
func (n *numbers) value(f *field, cell string) (scene.Value, *diag.Error) {
	number, ok, fault := n.number(f, cell)
	if n.file.own && n.file.table.separator == ',' && (ok || fault != nil) {
		// We write numbers plainly, so "1,5" is a word unless a spreadsheet has rewritten them all.
		if _, plain := plainNumber(cell); !plain {
			n.survey()
			if !n.comma {
				ok, fault = false, nil
			}
		}
	}
	f.numeric = f.numeric || ok
	if !ok && f.unbounded == nil && isUnbounded(cell) {
		f.unbounded = &diag.Error{Line: n.file.table.line, Cause: fmt.Sprintf("%s is %.40s, which is not a finite number", f, cell),
			Remedy: "Write a plain number such as 12.5, or leave the cell empty."}
	}
	switch {
	case f.numeric && f.unbounded != nil:
		return scene.Value{}, f.unbounded
	case ok:
		return scene.Value{Number: number}, nil
	}
	return scene.Value{Word: takefile.Unguard(cell)}, fault
}

// isUnbounded reports whether a cell is what programs print for a number that has overflowed, or is undefined.
func isUnbounded(cell string) bool {
	cell = strings.TrimLeft(cell, "+-")
	if cell == "Nan" || strings.IndexAny(cell, "iInN0123456789") != 0 { // Nan is a name; and parsing a word would make an error
		return cell == "∞"
	}
	number, _ := strconv.ParseFloat(cell, 64)
	return math.IsNaN(number) || math.IsInf(number, 0)
}
