package project

import (
	"fmt"
	"image/color"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/golang/geo/r3"
	"go.yaml.in/yaml/v3"
	"golang.org/x/image/colornames"

	"understudy/internal/base/prose"
	"understudy/internal/drawing/render"
	"understudy/scene"
)

// largest bounds every number, so that no sum in a simulation overflows.
const largest = 1e7

// A name may become a file's name, and must not hold the "+" that joins actions.
var namePattern = regexp.MustCompile(`^[\pL\pN_]([\pL\pM\pN_ -]*[\pL\pM\pN_])?$`)

// text is a value as it was typed, so that 007 and true can be names.
func (n node) text() string {
	switch {
	case !n.present():
	case n.blank():
		n.fail(n.name+" has no value", "Give it one, or remove it. Put a value that begins with # in quotes.")
	case n.value.Kind != yaml.ScalarNode:
		n.fail(n.name+" must be a single value", "Remove the list or the keys under it. Put text with a colon or brackets in quotes.")
	case n.value.Style&(yaml.LiteralStyle|yaml.FoldedStyle) != 0:
		return strings.TrimSpace(n.value.Value)
	default:
		return n.value.Value
	}
	return ""
}

func (n node) word() string {
	word := n.text()
	if n.present() && !namePattern.MatchString(word) {
		n.fail(fmt.Sprintf("%.40q cannot be a name", word), "Use letters and digits, with spaces, - or _ between them.")
	}
	return word
}

// states reads one state, or several in a list or joined by "+".
func (n node) states() (joined string) {
	for _, item := range n.oneOrMore() {
		joined = scene.Join(joined, item.text())
	}
	return joined
}

func (n node) oneOf(what string, known []string) string {
	word := n.text()
	if n.present() && n.doc.fault == nil && !slices.Contains(known, word) {
		n.failUnknown(what, word, known)
	}
	return word
}

// oneKeyOf is oneOf for the keys of a map, which may be many.
func oneKeyOf[V any](n node, what string, known map[string]V) string {
	word := n.text()
	if _, has := known[word]; n.present() && !has && n.doc.fault == nil {
		n.failUnknown(what, word, sortedKeys(known))
	}
	return word
}

func (n node) flag(otherwise bool) bool {
	switch word := n.text(); strings.ToLower(word) {
	case "true", "yes", "on":
		return true
	case "false", "no", "off":
		return false
	default:
		if n.present() {
			n.fail(fmt.Sprintf("%s is %.40q", n.name, word), "Write true or false.")
		}
		return otherwise
	}
}

func (n node) number() float64 {
	if !n.present() {
		return 0
	}
	word := n.text()
	number, err := strconv.ParseFloat(word, 64)
	if err == nil && number >= -largest && number <= largest {
		return number
	}
	n.fail(fmt.Sprintf("%s is %.40q, which is not a number between minus and plus ten million", n.name, word),
		"Write a plain number such as 12.5, with no unit. Units are metres, seconds and degrees.")
	return 0
}

func (n node) numberOr(otherwise float64) float64 {
	if !n.present() {
		return otherwise
	}
	return n.number()
}

func (n node) notNegative() float64 {
	number := n.number()
	if number < 0 {
		n.fail(n.name+" cannot be negative", "Write 0 or more.")
	}
	return number
}

func (n node) positive(otherwise float64) float64 {
	if !n.present() {
		return otherwise
	}
	number := n.number()
	if number <= 0 {
		n.fail(n.name+" must be more than 0", "Write a greater number.")
	}
	return number
}

// point reads [x, y] or [x, y, z].
func (n node) point(z float64) r3.Vector {
	point := r3.Vector{Z: z}
	switch items := n.items(); {
	case len(items) == 3:
		point.Z = items[2].number()
		fallthrough
	case len(items) == 2:
		point.X, point.Y = items[0].number(), items[1].number()
	case n.present():
		n.fail(n.name+" must be a point", "Write [x, y], or [x, y, z] for a centre above the ground.")
	}
	return point
}

func (n node) size(otherwise r3.Vector) r3.Vector {
	items := n.items()
	if len(items) == 3 {
		return r3.Vector{X: items[0].notNegative(), Y: items[1].notNegative(), Z: items[2].notNegative()}
	}
	if n.present() {
		n.fail(n.name+" must be three numbers", "Write [length, width, height] in metres.")
	}
	return otherwise
}

// colour is zero if absent, which leaves the choice to the renderer.
func (n node) colour() color.RGBA {
	word := n.text()
	colour, ok := render.ParseColour(word)
	if n.present() && !ok {
		n.fail(fmt.Sprintf("%.40q is not a colour", word),
			prose.Suggest(word, colornames.Names, `Write a name such as teal, or "#2a9d8f" in quotes.`))
	}
	return colour
}
