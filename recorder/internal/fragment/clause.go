package fragment

import (
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	"understudy/scene"
)

// A Gauge is the number that a clause compares with its limit.
type Gauge uint8

// The gauges.
const (
	NoGauge    Gauge = iota
	ByGap            // within Limit
	ByContact        // reached within Limit
	ValueBelow       // Variable is at most Limit
	ValueAbove       // Variable is at least Limit
)

// A Clause says that some body of a kind, or the agent itself, is as described. Empty fields ask nothing.
type Clause struct {
	Absent bool // no such body is there
	Self   bool // it is about the agent
	Kind   string
	State  string
	Event  string
	On     string
	Traits Traits
	Path   float64 // it is in line within this distance

	Variable string
	Word     string // what Variable must hold, if it is not gauged
	Gauge    Gauge
	Limit    float64
}

// Reading returns a number that is at most Bound if the sighting satisfies the clause, ignoring Absent.
// It does not depend on Limit, so one reading serves for every limit.
func (c *Clause) Reading(s *Sighting) float64 {
	if s.Traits&c.Traits != c.Traits || c.Path > 0 && s.OffLine > c.Path ||
		c.State != "" && !scene.Has(s.Body.State, c.State) || c.On != "" && !slices.Contains(s.On, c.On) ||
		c.Word != "" && s.Body.Vars[c.Variable].Word != c.Word ||
		c.Event != "" && !slices.ContainsFunc(s.Events, func(e scene.Event) bool { return e.Name == c.Event }) {
		return math.Inf(1)
	}
	switch c.Gauge {
	case NoGauge:
		return 0
	case ByGap:
		return s.Gap
	case ByContact:
		return s.Contact
	}
	value, has := s.Body.Vars[c.Variable]
	switch {
	case !has || value.Word != "":
		return math.Inf(1)
	case c.Gauge == ValueAbove:
		return -value.Number
	}
	return value.Number
}

// Bound is the greatest reading that satisfies the clause.
func (c *Clause) Bound() float64 {
	if c.Gauge == ValueAbove {
		return -c.Limit
	}
	return c.Limit
}

// Names are the thresholds that stand for a clause's numbers. An empty one leaves the number.
type Names struct {
	Limit string
	Path  bool
}

// Text writes the clause in XSTL.
func (c *Clause) Text(names Names) string {
	phrases := c.Description(names)
	switch {
	case c.Self && c.Variable != "":
		return "my" + strings.TrimPrefix(phrases, "its")
	case c.Self:
		return "I am " + phrases
	case c.Absent:
		return "no " + kindText(c.Kind) + " is " + phrases
	}
	return "a " + kindText(c.Kind) + " is " + phrases
}

// Description is what follows "is" in Text.
func (c *Clause) Description(names Names) string {
	var phrases []string
	add := func(wanted bool, format string, args ...any) {
		if wanted {
			phrases = append(phrases, fmt.Sprintf(format, args...))
		}
	}
	add(c.State != "", "%q", c.State)
	add(c.Event != "", "emitting %q", c.Event)
	add(c.On != "", "on a %s", kindText(c.On))
	sides := c.Traits & Sides
	if c.Path > 0 && names.Path && sides&Ahead != 0 {
		phrases = append(append(phrases, "in front"), (sides &^ Ahead).Phrases()...)
	} else {
		phrases = append(phrases, sides.Phrases()...)
		add(c.Path > 0 && names.Path, "in line")
		add(c.Path > 0 && !names.Path, "in line within %s m", number(c.Path))
	}
	phrases = append(phrases, (c.Traits & Motions).Phrases()...)
	add(c.Word != "", "its %s = %q", nameText(c.Variable), c.Word)
	if c.Gauge != NoGauge {
		phrases = append(phrases, c.gaugeText(names.Limit))
	}
	add(len(phrases) == 0, "present")
	return strings.Join(phrases, " and ")
}

func (c *Clause) gaugeText(name string) string {
	switch {
	case c.Gauge == ValueBelow:
		return "its " + nameText(c.Variable) + " <= " + number(c.Limit)
	case c.Gauge == ValueAbove:
		return "its " + nameText(c.Variable) + " >= " + number(c.Limit)
	case name == "near":
		return name
	case name == "soon":
		return "reached soon"
	case c.Gauge == ByContact && name != "":
		return "reached within " + name
	case c.Gauge == ByContact:
		return "reached within " + number(c.Limit) + " s"
	case name != "":
		return "within " + name
	}
	return "within " + number(c.Limit) + " m"
}

func number(x float64) string { return strconv.FormatFloat(x, 'f', -1, 64) }

// The parser takes any name in quotes, and the printer drops the quotes that are not needed.
func nameText(name string) string { return strconv.Quote(name) }

func kindText(kind string) string {
	if kind == "" {
		return "body"
	}
	return nameText(kind)
}
