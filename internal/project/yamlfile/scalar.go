package yamlfile

import (
	"fmt"
	"maps"
	"math"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"go.yaml.in/yaml/v3"
)

// Largest bounds every number, so that no sum in a simulation overflows.
const Largest = 1e7

// A name may become a file's name, and must not hold the "+" that joins actions.
var namePattern = regexp.MustCompile(`^[\pL\pN_]([\pL\pM\pN_ -]*[\pL\pM\pN_])?$`)

// IsName reports whether a word can name a kind, an action or the like.
func IsName(word string) bool { return namePattern.MatchString(word) }

// Text is a value as it was typed, so that 007 and true can be names.
func (n Node) Text() string {
	switch {
	case !n.Present():
	case n.Blank():
		n.Fail(n.name+" has no value", "Give it one, or remove it. Put a value that begins with # in quotes.")
	case n.value.Kind != yaml.ScalarNode:
		n.Fail(n.name+" must be a single value", "Remove the list or the keys under it. Put text with a colon or brackets in quotes.")
	case n.value.Style&(yaml.LiteralStyle|yaml.FoldedStyle) != 0:
		return strings.TrimSpace(n.value.Value)
	default:
		return n.value.Value
	}
	return ""
}

// Word is Text that must be a name.
func (n Node) Word() string {
	word := n.Text()
	if n.Present() && !IsName(word) {
		n.Fail(fmt.Sprintf("%.40q cannot be a name", word), "Use letters and digits, with spaces, - or _ between them.")
	}
	return word
}

// checkLabel is for a name that is only shown, and so may be any text.
func (n Node) checkLabel() {
	if n.Text() == "" {
		n.Fail(n.name+" is empty", "Give it a name.")
	}
}

// OneOf is Text that must be among the known words.
func (n Node) OneOf(what string, known []string) string {
	word := n.Text()
	if n.Present() && !slices.Contains(known, word) {
		n.FailUnknown(what, word, known)
	}
	return word
}

// OneKeyOf is OneOf for the keys of a map, which may be many.
func OneKeyOf[V any](n Node, what string, known map[string]V) string {
	word := n.Text()
	if _, has := known[word]; n.Present() && !has && !n.Failed() {
		n.FailUnknown(what, word, slices.Sorted(maps.Keys(known)))
	}
	return word
}

func (n Node) flag() bool {
	word := n.Text()
	switch strings.ToLower(word) {
	case "true", "yes", "on":
		return true
	case "false", "no", "off":
	default:
		n.Fail(fmt.Sprintf("%s is %.40q", n.name, word), "Write true or false.")
	}
	return false
}

// Number refuses what is not a number within the limit.
func (n Node) Number() float64 {
	word := n.Text()
	number, err := strconv.ParseFloat(word, 64)
	if err == nil && math.Abs(number) <= Largest {
		return number
	}
	n.Fail(fmt.Sprintf("%s is %.40q, which is not a number between minus and plus ten million", n.name, word),
		"Write a plain number such as 12.5, with no unit. Units are metres, seconds and degrees.")
	return 0
}

// NotNegative is a Number of 0 or more.
func (n Node) NotNegative() float64 {
	number := n.Number()
	if number < 0 {
		n.Fail(n.name+" cannot be negative", "Write 0 or more.")
	}
	return number
}

// Positive is a Number above 0.
func (n Node) Positive() float64 {
	number := n.Number()
	if number <= 0 {
		n.Fail(n.name+" must be more than 0", "Write a greater number.")
	}
	return number
}

// FormatNumber rounds to a millionth, which hides the noise of arithmetic.
func FormatNumber(number float64) string {
	const precision = 1e6
	return strconv.FormatFloat(math.Round(number*precision)/precision+0, 'f', -1, 64) // the sum makes -0 into 0
}
