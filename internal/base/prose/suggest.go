package prose

import (
	"fmt"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/agnivade/levenshtein"
)

// Suggest asks whether the closest of the known words was meant. If none is close, it returns fallback.
func Suggest(word string, known []string, fallback string) string {
	const longestWord = 100
	length := utf8.RuneCountInString(word)
	if length > longestWord {
		return fallback
	}
	best, least := "", min(length, 2+length/4)
	for _, candidate := range known {
		distance := levenshtein.ComputeDistance(strings.ToLower(word), strings.ToLower(candidate))
		if distance == 2 && lettersOf(word) == lettersOf(candidate) { // two letters swapped are one slip
			distance = 1
		}
		if distance < least {
			best, least = candidate, distance
		}
	}
	if best == "" {
		return fallback
	}
	return fmt.Sprintf("Did you mean %q?", best)
}

func lettersOf(word string) string { return string(slices.Sorted(slices.Values([]rune(word)))) }
