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
	ByContact          // it is reached within the limit
	ByCrossing         // it crosses my path within the limit
	ByCompany          // it is within the limit of a body of the kind Company
	ValueBelow         // Variable is at most the limit
	ValueAbove         // Variable is at least the limit
	SpeedBelow         // its speed is at most the limit
	SpeedAbove         // its speed is at least the limit
	ClosingAbove       // the gap narrows at least that fast
	OpeningAbove       // the gap widens at least that fast
)

// IsFloor reports whether the number must be at least the limit, and not at most.
func (g Gauge) IsFloor() bool { return g == ValueAbove || g >= SpeedAbove }

// IsVariable reports whether the gauge reads a variable.
func (g Gauge) IsVariable() bool { return g == ValueBelow || g == ValueAbove }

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
	switch g {
	case NoGauge:
		return 0
	case ByGap:
		return s.Gap
	case ByContact:
		return s.Contact
	case ByCrossing:
		return s.Crossing
	case ByCompany:
		for _, other := range s.Company {
			if other.Kind == c.Company {
				return other.Gap
			}
		}
	case SpeedBelow:
		return s.Speed
	case SpeedAbove:
		return -s.Speed
	case ClosingAbove:
		return -s.Closing
	case OpeningAbove:
		return s.Closing
	default:
		if value, has := s.Variable(c.Variable); has && value.Word == "" {
			return Test{g, value.Number}.Bound()
		}
	}
	return math.Inf(1)
}

// Unit is that of the gauge's limit.
func (g Gauge) Unit() string {
	switch {
	case g == ByGap, g == ByCompany:
		return "m"
	case g == ByContact, g == ByCrossing:
		return "s"
	case g >= SpeedBelow:
		return "m/s"
	}
	return ""
}

var shortForms = map[string]string{
	"within near": "near", "reached within soon": "reached soon", "crossing my path within late": "about to cross my path",
	"slower than slow": "slow", "faster than fast": "fast",
}

func (c *Clause) testText(t Test, names Names) string {
	limit := names(t)
	if limit == "" {
		limit = number(t.Limit)
		if unit := t.Gauge.Unit(); unit != "" {
			limit += " " + unit
		}
	}
	text := fmt.Sprintf([...]string{
		ByGap: "within %[1]s", ByContact: "reached within %[1]s", ByCrossing: "crossing my path within %[1]s",
		ByCompany:  "within %[1]s of a %[3]s",
		ValueBelow: "%[2]s <= %[1]s", ValueAbove: "%[2]s >= %[1]s", SpeedBelow: "slower than %[1]s", SpeedAbove: "faster than %[1]s",
		ClosingAbove: "closing faster than %[1]s", OpeningAbove: "pulling away faster than %[1]s",
	}[t.Gauge], limit, c.variableText(), kindText(c.Company))
	if short := shortForms[text]; short != "" {
		return short
	}
	return text
}

func number(x float64) string { return strconv.FormatFloat(x, 'f', -1, 64) }
