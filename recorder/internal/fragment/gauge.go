package fragment

import (
	"fmt"
	"math"
	"strconv"
)

// A Gauge is a number that a clause compares with a limit.
type Gauge uint8

// The gauges.
const (
	NoGauge      Gauge = iota
	ByGap              // it is within the limit
	GapAbove           // it is beyond the limit
	ByContact          // it is reached within the limit
	ByCrossing         // it crosses my path within the limit
	ByHeadway          // at my own speed I cover the gap within the limit
	ByBraking          // to stop within the gap I would have to brake at half the limit or harder
	ByCompany          // it is within the limit of a body of the kind Company
	ValueBelow         // Variable is at most the limit
	ValueAbove         // Variable is at least the limit
	BelowMine          // Variable is at most my variable Mine, or with the limit Strictly less
	AboveMine          // it is at least that, or more
	SpeedBelow         // its speed is at most the limit
	SpeedAbove         // its speed is at least the limit
	FallAbove          // it falls at least that fast
	RiseAbove          // it rises at least that fast
	ClosingAbove       // the gap narrows at least that fast
	OpeningAbove       // the gap widens at least that fast
)

// Strictly is the limit of a comparison of two values that is false when they are equal. That of the other sort is 0.
const Strictly = -1e-9

// In a gauge's text, 1 is the limit, 2 the variable, 3 the company, 4 the subject, 5 my variable, and 6 is "=" unless it is strict.
var gauges = [...]struct {
	unit  string
	floor bool // the number must be at least the limit, and not at most
	text  string
}{
	ByGap:        {"m", false, "within %[1]s"},
	GapAbove:     {"m", true, "beyond %[1]s"},
	ByContact:    {"s", false, "reached within %[1]s"},
	ByCrossing:   {"s", false, "crossing my path within %[1]s"},
	ByHeadway:    {"s", false, "gap(me, it) <= %[1]s * speed(me)"},
	ByBraking:    {"m/s", true, "speed(me) * speed(me) >= %[1]s / 1 s * gap(me, it)"},
	ByCompany:    {"m", false, "within %[1]s of a %[3]s"},
	ValueBelow:   {"", false, "%[2]s <= %[1]s"},
	ValueAbove:   {"", true, "%[2]s >= %[1]s"},
	BelowMine:    {"", false, "%[2]s <%[6]s %[5]s"},
	AboveMine:    {"", false, "%[2]s >%[6]s %[5]s"},
	SpeedBelow:   {"m/s", false, "slower than %[1]s"},
	SpeedAbove:   {"m/s", true, "faster than %[1]s"},
	FallAbove:    {"m/s", true, "rise(%[4]s) <= -%[1]s"},
	RiseAbove:    {"m/s", true, "rise(%[4]s) >= %[1]s"},
	ClosingAbove: {"m/s", true, "closing faster than %[1]s"},
	OpeningAbove: {"m/s", true, "pulling away faster than %[1]s"},
}

// IsFloor reports whether the number must be at least the limit, and not at most.
func (g Gauge) IsFloor() bool { return gauges[g].floor }

// Unit is that of the gauge's limit.
func (g Gauge) Unit() string { return gauges[g].unit }

// IsVariable reports whether the gauge compares a variable with a number.
func (g Gauge) IsVariable() bool { return g == ValueBelow || g == ValueAbove }

// IsComparison reports whether it compares a variable with one of the agent's.
func (g Gauge) IsComparison() bool { return g == BelowMine || g == AboveMine }

// A Test is a gauge with its limit.
type Test struct {
	Gauge Gauge
	Limit float64
}

// Bound is the greatest reading that passes the test.
func (t Test) Bound() float64 {
	if t.Gauge.IsFloor() {
		return -t.Limit
	}
	return t.Limit
}

// Read gives a gauge's number, turned over for a floor so that less always passes. It is infinite if there is none.
func (c *Clause) Read(g Gauge, s *Sighting) float64 {
	if number := c.numberOf(g, s); !math.IsNaN(number) {
		return Test{g, number}.Bound()
	}
	return math.Inf(1)
}

func (c *Clause) numberOf(g Gauge, s *Sighting) float64 {
	switch g {
	case NoGauge:
		return 0
	case ByGap, GapAbove:
		return s.Gap
	case ByContact:
		return s.Contact
	case ByCrossing:
		return s.Crossing
	case ByHeadway:
		return s.Gap / max(s.MySpeed, tiny)
	case ByBraking:
		return max(s.MySpeed*s.MySpeed, tiny*tiny) / max(s.Gap, tiny*tiny*tiny)
	case ByCompany:
		return s.gapToCompany(c.Company)
	case ValueBelow, ValueAbove:
		return numberIn(s.Variable(c.Variable))
	case BelowMine:
		return numberIn(s.Variable(c.Variable)) - numberIn(s.Me.Variable(c.Mine, s.Me.ID))
	case AboveMine:
		return numberIn(s.Me.Variable(c.Mine, s.Me.ID)) - numberIn(s.Variable(c.Variable))
	case SpeedBelow, SpeedAbove:
		return s.Speed
	case FallAbove:
		return -s.Rise
	case RiseAbove:
		return s.Rise
	case ClosingAbove:
		return s.Closing
	}
	return -s.Closing
}

// tiny stands in for 0 as a divisor.
const tiny = 1e-9

var shortForms = map[string]string{
	"within near": "near", "reached within soon": "reached soon", "crossing my path within late": "about to cross my path",
	"slower than slow": "slow", "faster than fast": "fast",
}

func (c *Clause) testText(t Test, names Names) string {
	limit, subject, orEqual := names(t), "it", "="
	if limit == "" {
		limit = number(t.Limit)
		if unit := t.Gauge.Unit(); unit != "" {
			limit += " " + unit
		}
	}
	if c.Owner == Self {
		subject = "me"
	}
	if t.Limit == Strictly {
		orEqual = ""
	}
	text := fmt.Sprintf(gauges[t.Gauge].text, limit, c.variableText(), kindText(c.Company), subject, "my "+strconv.Quote(c.Mine), orEqual)
	if short := shortForms[text]; short != "" {
		return short
	}
	return text
}

func number(x float64) string { return strconv.FormatFloat(x, 'f', -1, 64) }
