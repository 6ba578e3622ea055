package combs

import (
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"understudy/internal/base/diag"
	"understudy/internal/base/disk"
	"understudy/internal/base/lists"
	"understudy/scene"
	"understudy/xstl"
)

// A scanner reads the words of one line. After a fault it reads nothing more, so callers check once at the end.
type scanner struct {
	line, rest string
	fault      *diag.Error

	readFormula func(*scanner) *xstl.Formula // for a step's goal; nil where a step can have none
	inChoice    bool                         // so "or" begins its next part, and ends a formula
}

var (
	barePattern   = regexp.MustCompile(`^[\pL_][\pL\pM\p{Nd}_-]*`)
	quotedPattern = regexp.MustCompile(`^("([^"\\]|\\.)*"|“[^”]*”)`)
	numberPattern = regexp.MustCompile(`^[0-9]{1,9}(\.[0-9]+)?`)
	modeWords     = []string{"then", "for", "repeat", "either", "or", "halt", "on", "else", "at", "there", "with", "conclude", "perform"}
	signedPattern = regexp.MustCompile(`^-?[0-9]{1,15}(\.[0-9]+)?`)

	oddSpacePattern = regexp.MustCompile(`"(?:[^"\\]|\\.)*"|“[^”]*”|[^\PZ ]|[\t\v\f\x{85}]`)
)

func newScanner(line string) *scanner {
	if utf8.RuneCountInString(line) > longestLine {
		s := &scanner{line: line, rest: strings.TrimSpace(line)}
		s.fail(fmt.Sprintf("the line is longer than %d characters", longestLine), `Make it simpler, or give its parts names with "define".`)
		return s
	}
	line = withPlainSpaces(line)
	return &scanner{line: line, rest: strings.TrimSpace(line)}
}

// withPlainSpaces replaces tabs, and the spaces of web pages and word processors, outside quotes. Every character keeps its column.
func withPlainSpaces(line string) string {
	return oddSpacePattern.ReplaceAllStringFunc(line, func(found string) string {
		if utf8.RuneCountInString(found) > 1 { // a quoted text
			return found
		}
		return " "
	})
}

// column is where the rest of the line begins.
func (s *scanner) column() int {
	return utf8.RuneCountInString(strings.TrimRightFunc(s.line, unicode.IsSpace)) - utf8.RuneCountInString(s.rest) + 1
}

func (s *scanner) fail(cause, remedy string) {
	if s.fault == nil {
		s.fault = &diag.Error{Column: s.column(), Cause: cause, Remedy: remedy, Excerpt: s.line}
	}
	s.rest = ""
}

// adopt makes a fault in the rest of the line, which xstl has read, the scanner's own.
func (s *scanner) adopt(err error) {
	if fault := (*diag.Error)(nil); errors.As(err, &fault) && s.fault == nil {
		s.fail(fault.Cause, fault.Remedy)
		s.fault.Column += max(1, fault.Column) - 1
	}
	s.rest = ""
}

// part gives the beginning of the rest a scanner of its own, which keeps its columns.
func (s *scanner) part(length int) *scanner {
	whole := strings.TrimRightFunc(s.line, unicode.IsSpace)
	return &scanner{line: whole[:len(whole)-len(s.rest)+length], rest: strings.TrimSpace(s.rest[:length])}
}

// inherit makes the fault of such a part, if it has one, the scanner's own.
func (s *scanner) inherit(part *scanner) {
	if part.fault != nil && s.fault == nil {
		s.fault, s.rest = part.fault, ""
		s.fault.Excerpt = s.line
	}
}

// formulasIn reads goals in a vocabulary, and checks no more than their syntax.
func (s *scanner) formulasIn(vocabulary xstl.Vocabulary) {
	s.readFormula = func(part *scanner) *xstl.Formula {
		formula, err := vocabulary.Parse(part.rest)
		part.adopt(err)
		return formula
	}
}

func (s *scanner) expected(what, remedy string) {
	found := "the end of the line"
	if s.rest != "" {
		found = fmt.Sprintf("%.40q", strings.Fields(s.rest)[0])
	}
	s.fail(fmt.Sprintf("expected %s, but found %s", what, found), remedy)
}

func (s *scanner) take(size int) string {
	taken := s.rest[:size]
	s.rest = strings.TrimSpace(s.rest[size:])
	return taken
}

// accept takes the given word or sign if it comes next.
func (s *scanner) accept(text string) bool {
	if word := barePattern.FindString(s.rest); word == text || word == "" && strings.HasPrefix(s.rest, text) {
		s.take(len(text))
		return true
	}
	return false
}

// name reads a word of the user's own, which may be in quotes.
func (s *scanner) name(what string) string {
	if word := barePattern.FindString(s.rest); word != "" && !slices.Contains(modeWords, word) {
		return s.take(len(word))
	}
	literal := quotedPattern.FindString(s.rest)
	name, err := strconv.Unquote(literal)
	if strings.HasPrefix(literal, "“") {
		name, err = strings.TrimSuffix(strings.TrimPrefix(literal, "“"), "”"), nil
	}
	if err != nil || name == "" {
		s.expected(what, `Put it between double quotes if it is more than one plain word: "give way".`)
		return ""
	}
	s.take(len(literal))
	return disk.Composed(name) // an accent may have been escaped
}

// names reads one or more, with commas between.
func (s *scanner) names(what string) (names []string) {
	for more := true; more; more = s.accept(",") {
		names = lists.AppendOnce(names, s.name(what))
	}
	return names
}

func (s *scanner) startsNumber() bool { return numberPattern.MatchString(s.rest) }

func (s *scanner) number(what, remedy string) float64 {
	digits := numberPattern.FindString(s.rest)
	value, _ := strconv.ParseFloat(digits, 64)
	if value < 1e-6 {
		s.expected(what, remedy)
		return 0
	}
	s.take(len(digits))
	return value
}

func (s *scanner) duration() scene.Time {
	const remedy = "Write it in seconds, with a point before decimals: 3.5 s."
	seconds := s.number("a time above zero", remedy)
	if !s.accept("s") {
		s.expected(`the unit "s"`, remedy)
	}
	return scene.Seconds(seconds)
}

func (s *scanner) finish(remedy string) {
	if s.rest != "" {
		s.expected("the end of the line", remedy)
	}
}

// nameText quotes a name unless it reads back as one plain word.
func nameText(name string) string {
	if name != "" && barePattern.FindString(name) == name && !slices.Contains(modeWords, name) {
		return name
	}
	return strconv.Quote(name)
}

func listText(names []string) string {
	texts := make([]string, len(names))
	for i, name := range names {
		texts[i] = nameText(name)
	}
	return strings.Join(texts, ", ")
}
