package syntax

// Some comparisons have a name in everyday speech, and mean nothing to a designer when their arithmetic is read out.
// Each is known in one form and its denial, so that two formulas that differ never have the same words.

// An Idiom is such a comparison.
type Idiom uint8

// The idioms.
const (
	NoIdiom Idiom = iota
	Headway       // gap(me, it) <= 2 s * speed(me)
	Braking       // speed(me) * speed(me) >= 8 m/s / 1 s * gap(me, it)
	Falling       // rise(me) <= -3 m/s
	Rising        // rise(me) >= 3 m/s
)

// A saying is an idiom with its blanks filled.
type saying struct {
	Idiom
	subject   *Node
	predicate string // what follows "is"
}

func (s saying) isOf(subject Op) bool { return s.Idiom != NoIdiom && s.subject.Op == subject }

// IdiomOf tells which idiom a formula is, if any. The formula may be nil.
func IdiomOf(n *Node) Idiom { return sayingOf(n).Idiom }

func sayingOf(n *Node) saying {
	if n == nil || n.Op != Compare {
		return saying{}
	}
	left, right := n.Args[0], n.Args[1]
	switch ASCII.Value(left) {
	case "gap(me, it)":
		side := map[string]string{"<=": "less", ">": "more"}[n.Text]
		if time := factorOf(right, "speed(me)"); side != "" && isAmount(time, "s") {
			return saying{Headway, left.Args[1], side + " than " + spanWords(time) + " away at my speed"}
		}
	case "speed(me) * speed(me)":
		side := map[string]string{">=": "within", "<": "beyond"}[n.Text]
		if braking := brakingOf(factorOf(right, "gap(me, it)")); side != "" && braking > 0 {
			return saying{Braking, right.Args[1].Args[1], side + " my braking distance at " + Quantity(braking, "m/s²")}
		}
	}
	if left.Op != Call || left.Text != "rise" || len(left.Args) != 1 {
		return saying{}
	}
	switch {
	case n.Text == "<=" && right.Op == Negate && isAmount(right.Args[0], "m/s"):
		return saying{Falling, left.Args[0], "falling faster than " + spanWords(right.Args[0])}
	case n.Text == ">=" && isAmount(right, "m/s"):
		return saying{Rising, left.Args[0], "rising faster than " + spanWords(right)}
	}
	return saying{}
}

// factorOf returns what a value is multiplied by, or nil if n is no such product.
func factorOf(n *Node, value string) *Node {
	if n.Op == Arithmetic && n.Text == "*" && ASCII.Value(n.Args[1]) == value {
		return n.Args[0]
	}
	return nil
}

// isAmount reports whether n is a threshold, or a number above zero in a unit.
func isAmount(n *Node, unit string) bool {
	return n != nil && (n.Op == Name || n.Op == Number && n.Text == unit && n.Number > 0)
}

// brakingOf reads "8 m/s / 1 s" as 4 m/s², since a body stops in the square of its speed over twice its braking. It gives 0 for all else.
func brakingOf(n *Node) float64 {
	if n == nil || n.Op != Arithmetic || n.Text != "/" || ASCII.Value(n.Args[1]) != "1 s" || !isAmount(n.Args[0], "m/s") {
		return 0
	}
	return n.Args[0].Number / 2
}
