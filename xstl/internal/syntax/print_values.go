package syntax

import (
	"strconv"
	"strings"

	"understudy/internal/base/prose"
	"understudy/scene"
)

// Value prints a value.
func (no Notation) Value(n *Node) string {
	switch n.Op {
	case Number:
		return Quantity(n.Number, n.Text)
	case Word:
		return strconv.Quote(n.Text)
	case BodyID:
		return "#" + usersWord(n.Text)
	case Name:
		return n.Text
	case Any:
		return article(kindWord(n.Text)) + kindWord(n.Text)
	case Variable:
		if owner := possessives[n.Args[0].Op]; owner != "" {
			return owner + usersWord(n.Text)
		}
		return no.primary(n.Args[0]) + "'s " + usersWord(n.Text)
	case Call:
		if n.Text == "distance" && len(n.Args) == 2 && no.symbols != nil {
			return "‖" + no.signed(n.Args[0]) + " − " + no.signed(n.Args[1]) + "‖"
		}
		return n.Text + "(" + strings.Join(mapped(n.Args, no.Value), ", ") + ")"
	case Arithmetic:
		return arithmetic(n, no.spell(n.Text), no.Value)
	case Negate:
		return no.spell("-") + no.signed(n.Args[0])
	case Then:
		return no.primary(n.Args[0]) + "@" + n.Text
	}
	return opWords[n.Op]
}

var possessives = map[Op]string{Me: "my ", It: "its "}

func arithmetic(n *Node, operator string, value func(*Node) string) string {
	left, right := n.Args[0], n.Args[1]
	return bracketed(value(left), bindingOf(left) < bindingOf(n)) + " " + operator + " " +
		bracketed(value(right), bindingOf(right) <= bindingOf(n))
}

func bindingOf(n *Node) int {
	switch {
	case n.Op != Arithmetic:
		return 2
	case n.Text == "*" || n.Text == "/":
		return 1
	}
	return 0
}

func (no Notation) signed(n *Node) string { return bracketed(no.Value(n), n.Op == Arithmetic) }

func (no Notation) primary(n *Node) string {
	return bracketed(no.Value(n), n.Op == Arithmetic || n.Op == Negate)
}

// comparand prints a value that begins a formula, where "a car" would be read as a clause.
func (no Notation) comparand(n *Node) string { return bracketed(no.Value(n), looksLikeFormula(n)) }

func looksLikeFormula(value *Node) bool {
	first := value
	for first.Op == Arithmetic || first.Op == Variable || first.Op == Then {
		first = first.Args[0]
	}
	return first.Op == Any || first.Op == Call && !isFunction(first.Text)
}

// Quantity prints a number with its unit, if it has one.
func Quantity(value float64, unit string) string {
	return strings.TrimSpace(strconv.FormatFloat(value, 'f', -1, 64) + " " + unit)
}

// usersWord quotes a name unless it reads back as one plain word.
func usersWord(name string) string {
	_, synonym := synonyms[name]
	if name != "" && wordPattern.FindString(name) == name && !reserved[name] && !synonym &&
		!directionPattern.MatchString(name) && !strings.Contains(name, "ₜ") {
		return name
	}
	return strconv.Quote(name)
}

func kindWord(kind string) string {
	if bare := scene.BareKind(kind); bare != "" && (kind == scene.LastSeen+bare || kind == scene.Known+bare) {
		return strings.TrimSuffix(kind, bare) + usersWord(bare)
	}
	switch kind {
	case "":
		return anyKind
	case anyKind:
		return strconv.Quote(kind)
	}
	return usersWord(kind)
}

func article(noun string) string { return prose.Article(strings.TrimLeft(noun, `"“`)) }
