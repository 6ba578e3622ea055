package spelling

import (
	"cmp"
	"strconv"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"
)

// words parts a text at each capital and at all that is not an ASCII letter or digit. Accents are dropped.
func words(text string) (found []string) {
	var word []rune
	end := func() {
		if len(word) > 0 {
			found, word = append(found, strings.ToLower(string(word))), nil
		}
	}
	for _, r := range norm.NFD.String(text) {
		switch {
		case unicode.Is(unicode.Mn, r):
		case r > unicode.MaxASCII || !unicode.IsLetter(r) && !unicode.IsDigit(r):
			end()
		default:
			if unicode.IsUpper(r) && len(word) > 0 && !unicode.IsUpper(word[len(word)-1]) {
				end()
			}
			word = append(word, r)
		}
	}
	end()
	return found
}

// Snake spells a name as give_way.
func Snake(name string) string { return strings.Join(words(name), "_") }

// Shout spells a name as GIVE_WAY.
func Shout(name string) string { return strings.ToUpper(Snake(name)) }

// Pascal spells a name as GiveWay.
func Pascal(name string) (spelt string) {
	for _, word := range words(name) {
		spelt += strings.ToUpper(word[:1]) + word[1:]
	}
	return spelt
}

// Camel spells a name as giveWay.
func Camel(name string) string {
	pascal := Pascal(name)
	if pascal == "" {
		return ""
	}
	return strings.ToLower(pascal[:1]) + pascal[1:]
}

// A stem has at most so many words and letters.
const mostWords, longest = 6, 40

// Stem is the part of a user's name that an identifier can hold. It begins with a letter, and is the fallback if nothing is left.
func Stem(name, fallback string) string {
	found := words(name)
	stem := strings.Join(found[:min(mostWords, len(found))], " ")
	stem = stem[:min(longest, len(stem))]
	if stem != "" && unicode.IsDigit(rune(stem[0])) {
		return fallback + " " + stem
	}
	return cmp.Or(stem, fallback)
}

// key is the same for names that some spelling would make alike.
func key(name string) string { return strings.Join(words(name), "") }

// A Scope hands out names that differ however they are spelt. The zero value is empty.
type Scope struct{ taken map[string]bool }

// Claim returns the name, or the name with the first number that makes it new.
func (s *Scope) Claim(name string) string {
	if s.taken == nil {
		s.taken = map[string]bool{}
	}
	for n, tried := 2, name; ; n++ {
		if !s.taken[key(tried)] {
			s.taken[key(tried)] = true
			return tried
		}
		tried = name + " " + strconv.Itoa(n)
	}
}

var markup = strings.NewReplacer("*/", "* /", "/*", "/ *", "??", "? ? ", `\`, "∖", "@", "＠")

// Line makes text fit on one line of a comment, where it can neither end the comment nor go on to the next line.
func Line(text string) string {
	return strings.TrimSpace(markup.Replace(markup.Replace(strings.Map(func(r rune) rune {
		if !unicode.IsPrint(r) {
			return ' '
		}
		return r
	}, text))))
}

// Quote writes a string literal. Escape is given each character that may not stand in it as it is.
func Quote(text string, escape func(rune) string) string {
	var quoted strings.Builder
	for _, r := range text {
		switch {
		case r == '"' || r == '\\':
			quoted.WriteString(`\` + string(r))
		case r == '\n' || r == '\t' || r == '\r':
			quoted.WriteString(strings.Trim(strconv.QuoteRune(r), "'"))
		case unicode.IsPrint(r):
			quoted.WriteRune(r)
		default:
			quoted.WriteString(escape(r))
		}
	}
	return `"` + quoted.String() + `"`
}

// Stems gives each name a stem of its own.
func Stems(fallback string, names []string) (stems []string) {
	var scope Scope
	for _, name := range names {
		stems = append(stems, scope.Claim(Among(names, name, fallback)))
	}
	return stems
}

// Markdown makes text stay text on one line or in a cell of a table.
func Markdown(text string) string {
	var escaped strings.Builder
	for _, r := range text {
		switch {
		case !unicode.IsPrint(r):
			r = ' '
		case strings.ContainsRune("\\`*_[]<>|&~#!$", r):
			escaped.WriteByte('\\')
		}
		escaped.WriteRune(r)
	}
	return escaped.String()
}
