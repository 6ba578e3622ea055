package syntax

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
)

// A Notation is a way of writing formulas that Parse reads back.
type Notation struct {
	symbols map[string]string
}

// The notations: what people type, and the paper's.
var (
	ASCII   = Notation{}
	Symbols = Notation{map[string]string{
		"true": "⊤", "false": "⊥", "not ": "¬", "and": "∧", "or": "∨", "implies": "→", "a ": "∃", "an ": "∃", "no ": "∄", "every ": "∀",
		"eventually": "◇", "always": "□", "once": "◆", "historically": "■", "until": "unt", "unless": "wunt", "since": "snc",
		"|=": "⊨", "<=": "≤", ">=": "≥", "!=": "≠", "-": "−", "...": "∞",
	}}
)

func (no Notation) spell(ascii string) string {
	if symbol, has := no.symbols[ascii]; has {
		return symbol
	}
	return ascii
}

// How tightly formulas bind.
const (
	impliesLevel = iota
	orLevel
	andLevel
	stretchLevel
	unaryLevel
	postfixLevel
)

func levelOf(n *Node) int {
	switch n.Op {
	case Implies:
		return impliesLevel
	case Or:
		return orLevel
	case And:
		return andLevel
	case Until, Unless, Since:
		return stretchLevel
	case Not, Some, No, Every, Is, Context, Freeze, Eventually, Always, Once, Historically:
		return unaryLevel
	case Phrase:
		if n.Definition.After.Sort == FormulaSort {
			return unaryLevel
		}
	}
	return postfixLevel
}

var opWords = map[Op]string{
	True: "true", False: "false", And: "and", Or: "or", No: "no ", Every: "every ", Doing: "doing", Emitting: "emitting",
	Eventually: "eventually", Always: "always", Once: "once", Historically: "historically", Until: "until", Unless: "unless", Since: "since",
	Me: "me", It: "it", Here: "here", Now: "now",
}

// Text prints a formula with its definitions and thresholds.
func (no Notation) Text(t *Text) string {
	var out strings.Builder
	for _, d := range t.Definitions {
		fmt.Fprintf(&out, "define %s; ", no.Definition(d))
	}
	out.WriteString(no.Formula(t.Root))
	joiner := " where "
	for _, s := range t.Settings {
		out.WriteString(joiner + s.Text(" = "))
		joiner = ", "
	}
	return out.String()
}

// Text prints the setting with a joiner after its name.
func (s Setting) Text(joiner string) string {
	text := s.Name + joiner + Quantity(s.Value, s.Unit)
	switch {
	case s.IsName():
		text = s.Name + joiner + s.Unit
	case s.UpTo != 0:
		text += " to " + Quantity(s.UpTo, s.Unit)
	}
	if s.For != "" {
		text += " for " + usersWord(s.For)
	}
	if s.Parameter {
		return "parameter " + text
	}
	return text
}

// Definition prints d without the word "define".
func (no Notation) Definition(d *Definition) string {
	blank := func(p Parameter) string {
		if p.Sort == NoSort {
			return ""
		}
		return fmt.Sprintf("(%s: %s)", p.Name, sortNames[p.Sort])
	}
	return strings.TrimSpace(blank(d.Before)+" "+d.Name()+" "+blank(d.After)) + " = " + no.Formula(d.Body)
}

// Formula prints n with no more brackets than it needs.
func (no Notation) Formula(n *Node) string {
	switch n.Op {
	case Not:
		return no.spell("not ") + no.operand(n.Args[0], unaryLevel)
	case And:
		return no.conjunction(n.Args, stretchLevel)
	case Or:
		return strings.Join(mapped(n.Args, func(arg *Node) string { return no.operand(arg, andLevel) }), " "+no.spell("or")+" ")
	case Implies:
		return no.operand(n.Args[0], orLevel) + " " + no.spell("implies") + " " + no.Formula(n.Args[1])
	case Some, No, Every, Is:
		return no.subject(n) + " " + no.clause(n.Args[len(n.Args)-1], n.Var)
	case From:
		return no.operand(n.Args[0], postfixLevel) + relating(n) + no.signed(n.Args[1])
	case State:
		return strconv.Quote(n.Text)
	case Doing, Emitting:
		return opWords[n.Op] + " " + strconv.Quote(n.Text)
	case Compare:
		return no.comparand(n.Args[0]) + " " + no.spell(n.Text) + " " + no.Value(n.Args[1])
	case Phrase:
		return no.phrase(n)
	case Blank:
		return n.Text
	case Context:
		return no.context(n)
	case At:
		if no.symbols != nil && n.Args[0].Op == BodyID {
			return no.Value(n.Args[0])
		}
		return "at " + no.signed(n.Args[0])
	case Freeze:
		if op, named := frozenByLetter[n.Var[0]]; named && op == n.Args[0].Op && no.symbols != nil {
			return n.Var + ".(" + no.Formula(n.Args[1]) + ")"
		}
		return "let " + n.Var + " = " + opWords[n.Args[0].Op] + " in " + no.operand(n.Args[1], unaryLevel)
	case Eventually, Always, Once, Historically:
		return no.operator(n) + " " + no.operand(n.Args[0], unaryLevel)
	case Until, Unless, Since:
		level := unaryLevel
		n.Args[0].Walk(func(part *Node) {
			if part.Op == Context && n.Axis.Index > 0 { // the context would take this operator for its own
				level = postfixLevel
			}
		})
		return no.operand(n.Args[0], level) + " " + no.operator(n) + " " + no.operand(n.Args[1], stretchLevel)
	}
	return no.spell(opWords[n.Op])
}

func mapped(nodes []*Node, text func(*Node) string) []string {
	texts := make([]string, len(nodes))
	for i, n := range nodes {
		texts[i] = text(n)
	}
	return texts
}

func (no Notation) operand(n *Node, level int) string {
	return bracketed(no.Formula(n), levelOf(n) < level)
}

func bracketed(text string, needed bool) string {
	if needed {
		return "(" + text + ")"
	}
	return text
}

func (no Notation) conjunction(parts []*Node, level int) string {
	texts := make([]string, len(parts))
	for i, part := range parts {
		texts[i] = bracketed(no.Formula(part), levelOf(part) < level || i+1 < len(parts) && swallows(part, parts[i+1]))
	}
	return strings.Join(texts, " "+no.spell("and")+" ")
}

// swallows reports whether n ends in a clause that would take the following part for its own.
func swallows(n, following *Node) bool {
	switch {
	case n.Op == Some || n.Op == No || n.Op == Every || n.Op == Is:
		if following.continues(n.Var) {
			return true
		}
	case n.Op != And && levelOf(n) != unaryLevel && levelOf(n) != stretchLevel:
		return false
	}
	return swallows(n.Args[len(n.Args)-1], following)
}

func (no Notation) clause(body *Node, name string) string {
	if body.Op == And && !slices.ContainsFunc(body.Args[1:], func(part *Node) bool { return !part.continues(name) }) {
		return no.conjunction(body.Args, unaryLevel)
	}
	return no.operand(body, unaryLevel)
}

func (no Notation) subject(n *Node) string {
	switch {
	case n.Op == Is && n.Args[0].Op == Me:
		return "I am"
	case n.Op == Is:
		return no.comparand(n.Args[0]) + " is"
	}
	kind, determiner := kindWord(n.Text), opWords[n.Op]
	if n.Op == Some {
		determiner = article(kind)
	}
	if n.Var != "" {
		kind += " named " + n.Var
	}
	return no.spell(determiner) + kind + " is"
}

// relating gives what English puts between a phrase and its body: "near a car", but "ahead of a car".
func relating(n *Node) string {
	if body := n.Args[1]; isTransitive(n.Args[0]) && (body.Op == Any || body.Op == BodyID || body.Op == Me) {
		return " "
	}
	return " of "
}

// isTransitive reports whether English puts no "of" after a phrase.
func isTransitive(phrase *Node) bool {
	if phrase.Op != Phrase || len(phrase.Args) > 0 {
		return false
	}
	last := phrase.Definition.Words[len(phrase.Definition.Words)-1]
	return strings.HasSuffix(last, "ing") || slices.Contains([]string{"near", "behind", "above", "below"}, last)
}

func (no Notation) phrase(n *Node) string {
	text, last := n.Definition.Name(), len(n.Args)-1
	if n.Definition.Before.Sort != NoSort {
		text = no.operand(n.Args[0], postfixLevel) + " " + text
	}
	switch n.Definition.After.Sort {
	case NoSort:
		return text
	case FormulaSort:
		return text + " " + no.operand(n.Args[last], unaryLevel)
	}
	return text + " " + no.signed(n.Args[last])
}

func (no Notation) context(n *Node) string {
	inside := strings.TrimSpace(no.Value(n.Args[0]) + " " + n.Text)
	if n.Number > 0 {
		inside += " " + Quantity(n.Number, "")
	}
	return "(" + inside + ") " + no.spell("|=") + " " + no.operand(n.Args[1], unaryLevel)
}

func (no Notation) operator(n *Node) string {
	text := no.spell(opWords[n.Op])
	switch axis := n.Axis; {
	case axis.Index > 0 && no.symbols == nil:
		text += fmt.Sprintf(" e%d%s", axis.Index, [...]string{"-", "", "+"}[axis.Sign+1])
	case axis.Index > 0:
		if len(n.Args) == 2 {
			text += " "
		}
		text += "e" + [...]string{"", "₁", "₂", "₃"}[axis.Index] + [...]string{"⁻", "", "⁺"}[axis.Sign+1]
	case no.symbols != nil:
		text += "ₜ"
	}
	switch {
	case n.Lo != nil && n.Hi != nil:
		text += "[" + no.Value(n.Lo) + ", " + no.Value(n.Hi) + "]"
	case n.Lo != nil:
		text += "[" + no.Value(n.Lo) + ", " + no.spell("...") + "]"
	case n.Hi != nil:
		text += "[" + no.Value(n.Hi) + "]"
	}
	return text
}
