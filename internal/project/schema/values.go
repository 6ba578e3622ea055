package schema

import (
	"errors"
	"math"
	"regexp"
	"slices"
	"strconv"

	"github.com/golang/geo/r2"
	"github.com/golang/geo/r3"

	"understudy/internal/project/yamlfile"
)

// Version is the format of every file.
const Version = "1"

// A Number is one as it is written. It is empty if it is absent.
type Number string

// NumberOf writes a number.
func NumberOf(value float64) Number { return Number(yamlfile.FormatNumber(value)) }

// UnlessZero writes a number whose absence means 0.
func UnlessZero(value float64) Number {
	if value == 0 {
		return ""
	}
	return NumberOf(value)
}

// Or is the number's value, or another if it is absent.
func (n Number) Or(otherwise float64) float64 {
	if value, err := strconv.ParseFloat(string(n), 64); err == nil {
		return value
	}
	return otherwise
}

// Check refuses text that is no number.
func (Number) Check(n yamlfile.Node) { n.Number() }

// IsNumber has it written without quotes.
func (n Number) IsNumber() bool { return Literal(n).IsNumber() }

// A Literal is a number or a word.
type Literal string

// YAML's own spellings. Without the dot, "nan" and "infinity" are words like any other.
var notFinite = regexp.MustCompile(`(?i)^[-+]?\.(inf|nan)$`)

// IsNumber counts what is too large or not finite as a number, so that reading it fails.
func (l Literal) IsNumber() bool {
	number, err := strconv.ParseFloat(string(l), 64)
	return err == nil && !math.IsNaN(number) && !math.IsInf(number, 0) || errors.Is(err, strconv.ErrRange) || notFinite.MatchString(string(l))
}

// A Point is x and y, and perhaps the height of a centre.
type Point []float64

// Check refuses a list of another length.
func (Point) Check(n yamlfile.Node) {
	if count := len(n.Items()); count != 2 && count != 3 {
		n.Fail(n.Name()+" must be a point", "Write [x, y], or [x, y, z] for a centre above the ground.")
	}
}

// Vector has the given height unless the point has its own.
func (p Point) Vector(z float64) r3.Vector {
	switch len(p) {
	case 2:
		return r3.Vector{X: p[0], Y: p[1], Z: z}
	case 3:
		return r3.Vector{X: p[0], Y: p[1], Z: p[2]}
	}
	return r3.Vector{Z: z}
}

// Flat is the point from above.
func (p Point) Flat() r2.Point { return r2.Point{X: p.Vector(0).X, Y: p.Vector(0).Y} }

// A Size is a length, a width and a height.
type Size []float64

// Check refuses all but three numbers of 0 or more.
func (Size) Check(n yamlfile.Node) {
	items := n.Items()
	if len(items) != 3 {
		n.Fail(n.Name()+" must be three numbers", "Write [length, width, height] in metres.")
	}
	for _, item := range items {
		item.NotNegative()
	}
}

// Or is the size, or another if it is absent.
func (s Size) Or(otherwise r3.Vector) r3.Vector {
	if len(s) != 3 {
		return otherwise
	}
	return Point(s).Vector(0)
}

// A Range is a least and a greatest value.
type Range []float64

// Check refuses all but two numbers in order.
func (Range) Check(n yamlfile.Node) {
	if ends := n.Items(); len(ends) != 2 || ends[0].Number() > ends[1].Number() {
		n.Fail(n.Name()+" must be a range", "Write its least and its greatest value, as in: [-3, 3].")
	}
}

// Named is the key of an entry of a mapping.
type Named struct {
	Name string `yaml:",key"`
}

func (n Named) name() string { return n.Name }

type entry interface{ name() string }

// Find gives the entry of a mapping that has a name, or nil.
func Find[E entry](entries []E, name string) (found E) {
	if i := slices.Index(Names(entries), name); i >= 0 {
		return entries[i]
	}
	return found
}

// Names lists the keys of a mapping.
func Names[E entry](entries []E) (names []string) {
	for _, e := range entries {
		names = append(names, e.name())
	}
	return names
}

// Without copies a mapping, and leaves out one entry.
func Without[E entry](entries []E, name string) []E {
	return slices.DeleteFunc(slices.Clone(entries), func(e E) bool { return e.name() == name })
}

// Entry gives the entry of a mapping that has a name, and adds it if it is not there.
func Entry[T any, E interface {
	*T
	entry
	rename(string)
}](entries *[]E, name string) E {
	found := Find(*entries, name)
	if found == nil {
		found = new(T)
		found.rename(name)
		*entries = append(*entries, found)
	}
	return found
}

func (n *Named) rename(name string) { n.Name = name }
