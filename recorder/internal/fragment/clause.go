package fragment

import (
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	"understudy/scene"
)

// An Owner is what a clause is about.
type Owner uint8

// The owners.
const (
	Other Owner = iota // some body of a kind
	Self
	World
)

// A Clause says that some body of a kind, the agent or the world is as described. Empty fields ask nothing.
type Clause struct {
	Absent bool // no such body is there, or the agent is not so
	Owner  Owner
	Kind   string
	State  string
	Event  string
	On     string
	Phase  string // of the agent. It is the one part that a tooth says outside XSTL
	Traits Traits
	Path   float64 // it is in line within this distance
	Bends  bool    // Path is measured from my path ahead, and not from my centre line

	Variable string
	Word     string // what Variable must hold, if it is not gauged
	Mine     string // the agent's variable with which Variable is compared
	Company  string
	Test
	Second Test
}

// IsPhase reports whether the clause says nothing but the agent's phase.
func (c Clause) IsPhase() bool { return c.Phase != "" }

// HasOpposite reports whether the clause may be absent. A number of the agent's has a gauge for each side instead.
func (c *Clause) HasOpposite() bool {
	return c.Owner == Other || c.Owner == Self && c.State != "" && c.Gauge == NoGauge
}

// Pattern is the clause without its limit, and without whether it is absent.
func (c Clause) Pattern() Clause {
	c.Limit, c.Absent = 0, false
	return c
}

// WithoutFirst is the clause with its first test taken out.
func (c Clause) WithoutFirst() Clause {
	c.forget(&c.Test)
	return c
}

// WithoutSecond is the clause with its second test taken out.
func (c Clause) WithoutSecond() Clause {
	c.forget(&c.Second)
	return c
}

func (c *Clause) forget(test *Test) {
	switch {
	case test.Gauge.IsVariable(), test.Gauge.IsComparison():
		c.Variable, c.Mine = "", ""
	case test.Gauge == ByCompany:
		c.Company = ""
	}
	*test = Test{}
}

// Reading returns a number that is at most Bound if the sighting satisfies the clause, ignoring Absent.
// It does not depend on Limit, so one reading serves for every limit.
func (c *Clause) Reading(s *Sighting) float64 {
	offLine := s.OffLine
	if c.Bends {
		offLine = s.OffPath
	}
	if s.Traits&c.Traits != c.Traits || c.Path > 0 && offLine > c.Path ||
		c.State != "" && !scene.Has(s.Body.State, c.State) || c.On != "" && !slices.Contains(s.On, c.On) ||
		c.Phase != "" && s.Body.Phase != c.Phase || c.Word != "" && s.word(c.Variable) != c.Word ||
		c.Event != "" && !slices.ContainsFunc(s.Events, func(e scene.Event) bool { return e.Name == c.Event }) ||
		c.Second.Gauge != NoGauge && c.Read(c.Second.Gauge, s) > c.Second.Bound() {
		return math.Inf(1)
	}
	return c.Read(c.Gauge, s)
}

// Names gives the threshold that stands for a limit, or nothing to leave the number. A test with no gauge stands for the path.
type Names func(Test) string

// Text writes the clause in XSTL. With seconds above zero it must have held for that long.
func (c *Clause) Text(names Names, seconds float64) string {
	text, lasting := c.Description(names), "(%s) for at least "+number(seconds)+" s"
	if seconds == 0 {
		lasting = "%s"
	}
	switch {
	case c.Owner == Other && !c.Absent:
		return "a " + kindText(c.Kind) + " is (" + fmt.Sprintf(lasting, text) + ")"
	case c.Absent && c.Owner == Self:
		text = "not I am (" + text + ")"
	case c.Absent:
		text = "no " + kindText(c.Kind) + " is (" + text + ")"
	case c.State != "" || c.Event != "" || c.Gauge == SpeedBelow || c.Gauge == SpeedAbove:
		text = "I am (" + text + ")"
	}
	return fmt.Sprintf(lasting, text)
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
	sides, named := c.Traits&Sides, c.Path > 0 && names(Test{Limit: c.Path}) != ""
	if named && !c.Bends && sides&Ahead != 0 {
		phrases = append(append(phrases, "in front"), (sides &^ Ahead).Phrases()...)
	} else {
		phrases = append(phrases, sides.Phrases()...)
		add(named && !c.Bends, "in line")
		add(named && c.Bends, "on my path")
		add(c.Path > 0 && !named && !c.Bends, "in line within %s m", number(c.Path))
		add(c.Path > 0 && !named && c.Bends, "on my path within %s m", number(c.Path))
	}
	phrases = append(phrases, (c.Traits & Motions).Phrases()...)
	add(c.Word != "", "%s = %q", c.variableText(), c.Word)
	for _, test := range []Test{c.Second, c.Test} {
		if test.Gauge != NoGauge {
			phrases = append(phrases, c.testText(test, names))
		}
	}
	add(len(phrases) == 0, "present")
	return strings.Join(phrases, " and ")
}

// The parser takes any name in quotes, and the printer drops the quotes that are not needed.
func (c *Clause) variableText() string {
	return [...]string{Other: "its ", Self: "my ", World: "world's "}[c.Owner] + strconv.Quote(c.Variable)
}

func kindText(kind string) string {
	if kind == "" {
		return "body"
	}
	return strconv.Quote(kind)
}

// Within is the clause that a body of a kind is within a gap, and no more.
func Within(kind string, gap float64) Clause { return Clause{Kind: kind, Test: Test{ByGap, gap}} }
