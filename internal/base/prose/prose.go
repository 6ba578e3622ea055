package prose

import (
	"fmt"
	"strings"
	"unicode/utf8"
)

// Article gives "a " or "an ", by the noun's first letter.
func Article(noun string) string {
	if strings.IndexAny(noun, "aeiouAEIOU") == 0 {
		return "an "
	}
	return "a "
}

// Body names a body in a sentence: the guard “g1”, or only the player if its id says no more than its kind.
func Body(kind, id string) string {
	switch kind {
	case "":
		return "“" + id + "”"
	case id:
		return "the " + kind
	}
	return "the " + kind + " “" + id + "”"
}

// Times gives "once", "twice" or "3 times".
func Times(n int) string {
	if n == 1 || n == 2 {
		return [...]string{1: "once", 2: "twice"}[n]
	}
	return fmt.Sprint(n, " times")
}

// List joins words with commas, and the last two with a conjunction.
func List(words []string, conjunction string) string {
	if last := len(words) - 1; last > 0 {
		return strings.Join(words[:last], ", ") + " " + conjunction + " " + words[last]
	}
	return strings.Join(words, "")
}

// AtMost keeps the first words, and puts a count such as "3 more" in place of the rest.
// One word too many stays, as it is no longer than its count.
func AtMost(words []string, most int, rest string) []string {
	if len(words) <= most+1 {
		return words
	}
	return append(words[:most:most], fmt.Sprint(len(words)-most, " ", rest))
}

// Count gives a number with the noun's form for it.
func Count(n int, one, many string) string {
	if n == 1 {
		return "1 " + one
	}
	return fmt.Sprint(n, " ", many)
}

// Capital gives text with its first letter in upper case.
func Capital(text string) string {
	_, size := utf8.DecodeRuneInString(text)
	return strings.ToUpper(text[:size]) + text[size:]
}

// FirstFew lists names with commas alone, and counts those beyond the most.
func FirstFew(names []string, most int) string {
	if len(names) > most {
		return fmt.Sprintf("%s and %d more", strings.Join(names[:most], ", "), len(names)-most)
	}
	return strings.Join(names, ", ")
}
