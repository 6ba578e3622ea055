package core

import (
	"math"

	"understudy/internal/base/exact"
	"understudy/runtime"
	"understudy/scene"
	"understudy/xstl/internal/syntax"
)

// Measure takes the one with a name. A measure of one body is given it twice. That of an absent body is NaN.
func Measure(name string, a, b *scene.Seen) float64 {
	if a == nil || b == nil {
		return math.NaN()
	}
	return runtime.Measure(runtimeNumbers[name], &a.Pose, &b.Pose)
}

var runtimeNumbers = func() map[string]int {
	numbers := map[string]int{}
	for _, measure := range syntax.Measures {
		numbers[measure.Name] = runtime.MeasureNumber(measure.Name)
	}
	return numbers
}()

// A Relation compares two numbers.
type Relation uint8

// The relations.
const (
	Below Relation = iota
	AtMost
	Equal
	Unequal
	AtLeast
	Above
)

var relations = map[string]Relation{"<": Below, "<=": AtMost, "=": Equal, "!=": Unequal, ">=": AtLeast, ">": Above}

// Holds compares a with b. Nothing holds of NaN, which stands for a missing number.
func (r Relation) Holds(a, b float64) bool {
	switch r {
	case Below:
		return a < b
	case AtMost:
		return a <= b
	case Equal:
		return a == b
	case Unequal:
		return a < b || a > b
	case AtLeast:
		return a >= b
	}
	return a > b
}

// Calculate applies Add, Subtract, Multiply or Divide.
func Calculate(op Op, a, b float64) float64 {
	switch op {
	case Add:
		return a + b
	case Subtract:
		return a - b
	case Multiply:
		return exact.Mul(a, b)
	}
	return a / b
}

// Fixed evaluates a number that is made of constants and thresholds only.
func Fixed(n *Node, thresholds []float64) float64 {
	switch n.Op {
	case Constant:
		return n.Number
	case Threshold:
		return thresholds[n.Slot]
	case Abs:
		return math.Abs(Fixed(n.Args[0], thresholds))
	}
	return Calculate(n.Op, Fixed(n.Args[0], thresholds), Fixed(n.Args[1], thresholds))
}

// isFixed reports whether Fixed can evaluate n.
func isFixed(n *Node) bool {
	return !n.Contains(func(part *Node) bool { return part.Op > Threshold && part.Op < Abs })
}

// Forever is the end of a time bound that has none. It can be added to any time.
const Forever scene.Time = 1 << 60

// Span gives the bounds of an operator of time.
func Span(lo, hi *Node, thresholds []float64) (from, to scene.Time) {
	to = Forever
	if hi != nil {
		to = scene.Seconds(Fixed(hi, thresholds))
	}
	if lo != nil {
		from = scene.Seconds(Fixed(lo, thresholds))
	}
	return from, to
}

// A Parameter is a threshold that the agent's variable of the same name overrides.
type Parameter struct {
	Slot int
	Name string
}
