package syntax

import (
	"fmt"
	"math"
	"regexp"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"understudy/internal/base/diag"
	"understudy/internal/base/disk"
)

const longestFormula = 100_000 // characters

type class uint8

const (
	end class = iota
	word
	quoted
	number
	direction
	sign
)

type token struct {
	class  class
	text   string // a word, a sign, the inside of quotes, or a number's unit
	number float64
	axis   Axis
	column int
	closer int // for "(": the index of its ")", or 0
}

var (
	wordPattern      = regexp.MustCompile(`^[\pL_][\pL\pM\p{Nd}_]*(-[\pL\p{Nd}][\pL\pM\p{Nd}_]*)*`)
	numberPattern    = regexp.MustCompile(`^[0-9]+(\.[0-9]+)?`)
	unitPattern      = regexp.MustCompile(`^[\t\pZ]*(m/s|m|s)($|[^\pL\pM\p{Nd}_])`)
	directionPattern = regexp.MustCompile(`^e([123₁₂₃])([-+⁺⁻]?)`)
	quotedPattern    = regexp.MustCompile(`^"([^"\\]|\\.)*"`)
	curlyPattern     = regexp.MustCompile(`^“([^”]*)”`)
)

// spellings maps the paper's symbols, and other common ones, to what they stand for.
// A spelling comes before any that it begins with.
var spellings = [][2]string{
	{"◇ₜ", "eventually"}, {"□ₜ", "always"}, {"◆ₜ", "once"}, {"■ₜ", "historically"},
	{"untₜ", "until"}, {"wuntₜ", "unless"}, {"sncₜ", "since"},
	{"◇", "eventually"}, {"□", "always"}, {"◆", "once"}, {"■", "historically"},
	{"¬", "not"}, {"∧", "and"}, {"∨", "or"}, {"→", "implies"}, {"->", "implies"}, {"&&", "and"}, {"||", "or"},
	{"∃", "a"}, {"∄", "no"}, {"∀", "every"}, {"⊤", "true"}, {"⊥", "false"},
	{"⊨", "|="}, {"≤", "<="}, {"≥", ">="}, {"≠", "!="}, {"==", "="}, {"−", "-"}, {"∞", "..."}, {"…", "..."}, {"’s", "'s"},
}

var signs = []string{"...", "|=", "<=", ">=", "!=", "'s", "<", ">", "=", "(", ")", "[", "]", ",", ";", ":", ".",
	"#", "@", "+", "-", "*", "/", "‖", "²"}

// synonyms are words that the parser sees as another.
var synonyms = map[string]string{"unt": "until", "wunt": "unless", "snc": "since"}

func lex(text string) []token {
	if utf8.RuneCountInString(text) > longestFormula {
		fail(1, fmt.Sprintf("the formula is longer than %d characters", longestFormula), tooDeepRemedy)
	}
	text = disk.Composed(text)
	var tokens []token
	var open []int
	column := 1
	for text != "" {
		if r, size := utf8.DecodeRuneInString(text); unicode.IsSpace(r) {
			text, column = text[size:], column+1
			continue
		}
		next, size := lexOne(text, column)
		next.column = column
		switch {
		case next.is("("):
			open = append(open, len(tokens))
			if len(open) > maxDepth {
				fail(column, tooDeep, tooDeepRemedy)
			}
		case next.is(")") && len(open) > 0:
			tokens[open[len(open)-1]].closer, open = len(tokens), open[:len(open)-1]
		}
		tokens = append(tokens, next)
		text, column = text[size:], column+utf8.RuneCountInString(text[:size])
	}
	return append(tokens, token{column: column})
}

func lexOne(text string, column int) (next token, size int) {
	for _, spelling := range spellings {
		if strings.HasPrefix(text, spelling[0]) {
			if wordPattern.MatchString(spelling[1]) {
				return token{class: word, text: spelling[1]}, len(spelling[0])
			}
			return token{class: sign, text: spelling[1]}, len(spelling[0])
		}
	}
	name := wordPattern.FindString(text)
	if match := directionPattern.FindStringSubmatch(text); match != nil && len(name) <= len(match[0]) {
		return token{class: direction, text: match[0], axis: axisOf(match[1], match[2])}, len(match[0])
	}
	if name != "" {
		if meaning, has := synonyms[name]; has {
			return token{class: word, text: meaning}, len(name)
		}
		return token{class: word, text: name}, len(name)
	}
	if digits := numberPattern.FindString(text); digits != "" {
		return lexNumber(text, digits, column)
	}
	for _, s := range signs {
		if strings.HasPrefix(text, s) {
			return token{class: sign, text: s}, len(s)
		}
	}
	return lexQuoted(text, column)
}

func axisOf(digit, way string) Axis {
	index := map[string]int{"1": 1, "₁": 1, "2": 2, "₂": 2, "3": 3, "₃": 3}[digit]
	return Axis{Index: index, Sign: map[string]int{"+": 1, "⁺": 1, "-": -1, "⁻": -1}[way]}
}

func lexNumber(text, digits string, column int) (next token, size int) {
	value, err := strconv.ParseFloat(digits, 64)
	if err != nil || math.IsInf(value, 0) {
		fail(column, "this number is too large", "Use a smaller one.")
	}
	next, size = token{class: number, number: value}, len(digits)
	if unit := unitPattern.FindStringSubmatchIndex(text[size:]); unit != nil {
		next.text = text[size+unit[2] : size+unit[3]]
		size += unit[3]
	}
	return next, size
}

func lexQuoted(text string, column int) (next token, size int) {
	if match := curlyPattern.FindStringSubmatch(text); match != nil {
		return token{class: quoted, text: match[1]}, len(match[0])
	}
	literal := quotedPattern.FindString(text)
	inside, err := strconv.Unquote(literal)
	switch first, _ := utf8.DecodeRuneInString(text); {
	case first != '"':
		fail(column, fmt.Sprintf("%q has no meaning here", string(first)), "Remove it, or put the name that holds it in double quotes.")
	case literal == "":
		fail(column, "these quotes are never closed", `Add a " at the end of the name.`)
	case err != nil:
		fail(column, "these quotes hold a stray backslash or line break", `Write a backslash as \\ and a line break as \n.`)
	}
	return token{class: quoted, text: disk.Composed(inside)}, len(literal)
}

// is reports whether t is the given word or sign.
func (t token) is(text string) bool { return (t.class == word || t.class == sign) && t.text == text }

func (t token) String() string {
	switch t.class {
	case end:
		return "the end"
	case number:
		return Quantity(t.number, t.text)
	}
	return fmt.Sprintf("%.40q", t.text)
}

// fail abandons the reading. Every entry to this package recovers from it with Catch.
func fail(column int, cause, remedy string) {
	panic(&diag.Error{Column: column, Cause: cause, Remedy: remedy})
}

// Fail abandons work on a formula, with a fault at n. The caller's caller must defer Catch.
func Fail(n *Node, cause, remedy string) { fail(n.Column, cause, remedy) }

// Catch turns a Fail into an error. It must be deferred.
func Catch(err *error) {
	switch caught := recover().(type) {
	case nil:
	case *diag.Error:
		*err = caught
	default:
		panic(caught)
	}
}
