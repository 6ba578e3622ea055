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
