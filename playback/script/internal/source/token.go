package source

import (
	"fmt"
	"regexp"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"understudy/internal/base/diag"
	"understudy/internal/base/disk"
)

const (
	largestFile   = 256 << 10 // bytes
	longestLine   = 2000      // characters
	largestNumber = 1e7
)

// A Class is a sort of token.
type Class uint8

// The classes.
const (
	End Class = iota
	Word
	Quoted
	Number
	Sign
)

// A Token is a word, a sign, a number or a text in quotes.
type Token struct {
	Class    Class
	Text     string // for a Number, its unit
	Number   float64
	from, to int // bytes of the line
}

// Is reports whether the token is the given word or sign.
func (t Token) Is(text string) bool { return (t.Class == Word || t.Class == Sign) && t.Text == text }

// Words, numbers and quotes are those of XSTL, so that a condition can be cut into its formulas.
var (
	wordPattern   = regexp.MustCompile(`^[\pL_][\pL\pM\p{Nd}_]*(-[\pL\p{Nd}][\pL\pM\p{Nd}_]*)*`)
	numberPattern = regexp.MustCompile(`^([0-9]+(?:\.[0-9]+)?)(?:(\pZ*(m/s|m|s))(?:$|[^\pL\pM\p{Nd}_]))?`)
	quotedPattern = regexp.MustCompile(`^("([^"\\]|\\.)*"|“[^”]*”)`)
	spellings     = [][2]string{{"<=", "<="}, {">=", ">="}, {"!=", "!="}, {"|=", "|="}, {"'s", "'s"},
		{"==", "="}, {"≤", "<="}, {"≥", ">="}, {"≠", "!="}, {"−", "-"}, {"’s", "'s"}, {"∪", "+"}, {"∩", "&"}}
)

// Lines returns the lines of a file that hold more than a comment. With an error come those above it.
func Lines(file string, data []byte) (lines []*Line, err error) {
	if len(data) > largestFile {
		return nil, &diag.Error{File: file, Cause: fmt.Sprintf("the script is larger than %d kB", largestFile>>10),
			Remedy: "Use scenarios with parameters for what it repeats."}
	}
	text, err := disk.Decode(file, data)
	if err != nil {
		return nil, err
	}
	fault := Try(func() {
		for i, written := range strings.Split(text, "\n") {
			line := &Line{file: file, number: i + 1, text: written}
			line.lex()
			if !line.Ended() {
				lines = append(lines, line)
			}
		}
	})
	if fault != nil {
		return lines, fault
	}
	return lines, nil
}

func (l *Line) lex() {
	for at := 0; at < len(l.text); {
		rest := l.text[at:]
		first, size := utf8.DecodeRuneInString(rest)
		if unicode.IsSpace(first) {
			at += size
			continue
		}
		if second, _ := utf8.DecodeRuneInString(rest[size:]); first == '#' && (l.tokens == nil || rest == "#" || unicode.IsSpace(second)) {
			return
		}
		if l.tokens == nil && utf8.RuneCountInString(l.text) > longestLine {
			l.spotAt(at).Fail(fmt.Sprintf("the line is longer than %d characters", longestLine), `Give its parts names with "let".`)
		}
		token, size := l.lexOne(at)
		token.from, token.to = at, at+size
		l.tokens, l.end, at = append(l.tokens, token), token.to, token.to
	}
}

func (l *Line) lexOne(at int) (token Token, size int) {
	rest := l.text[at:]
	if word := wordPattern.FindString(rest); word != "" {
		return Token{Class: Word, Text: word}, len(word)
	}
	if match := numberPattern.FindStringSubmatch(rest); match != nil {
		number, _ := strconv.ParseFloat(match[1], 64) // one that is out of range is infinite
		if number > largestNumber {
			l.spotAt(at).Fail("this number is greater than ten million", "Use a smaller one.")
		}
		return Token{Class: Number, Number: number, Text: match[3]}, len(match[1]) + len(match[2])
	}
	for _, spelling := range spellings {
		if strings.HasPrefix(rest, spelling[0]) {
			return Token{Class: Sign, Text: spelling[1]}, len(spelling[0])
		}
	}
	first, size := utf8.DecodeRuneInString(rest)
	if first != '"' && first != '“' {
		return Token{Class: Sign, Text: rest[:size]}, size
	}
	literal := quotedPattern.FindString(rest)
	inside, err := strconv.Unquote(literal)
	switch {
	case literal == "":
		l.spotAt(at).Fail("these quotes are never closed", `Add a " where the words end.`)
	case first == '“':
		inside = strings.TrimSuffix(literal[size:], "”")
	case err != nil:
		l.spotAt(at).Fail("these quotes hold a stray backslash", `Write a backslash as \\.`)
	}
	return Token{Class: Quoted, Text: disk.Composed(inside)}, len(literal) // an accent may have been escaped
}
