package syntax

import (
	"fmt"
	"slices"
	"strings"

	"understudy/scene"
)

// reserved holds the words that cannot name a threshold or a value, nor begin a definition.
var reserved = func() map[string]bool {
	words := map[string]bool{}
	for _, w := range strings.Fields(`a an no every named is I am me my it its here now not and or implies true false
		eventually always until unless once historically since let at of doing emitting define where`) {
		words[w] = true
	}
	return words
}()

// afterValue holds what can follow a value but never a formula.
var afterValue = append([]string{"is", "'s", "@", "+", "-", "*", "/"}, comparisons...)

// startsValue tells a value from a formula, as in "near < 3 m" and "near".
func (p *parser) startsValue() bool {
	t, following := p.peek(0), p.peek(1)
	switch {
	case p.startsPlainValue():
		return true
	case t.class == number, slices.ContainsFunc([]string{"me", "my", "it", "its", "here", "now", "#", "-", "‖"}, t.is):
		return true
	case t.is("("):
		return t.closer > 0 && slices.ContainsFunc(afterValue, p.tokens[t.closer+1].is)
	case t.class == word && following.is("(") && isFunction(t.text):
		return true
	}
	return (t.class == word || t.class == quoted) && slices.ContainsFunc(afterValue, following.is)
}

func (p *parser) value() *Node {
	return p.arithmetic("+", "-", func() *Node { return p.arithmetic("*", "/", p.signed) })
}

func (p *parser) arithmetic(one, other string, operand func() *Node) *Node {
	outer, n := p.depth, operand()
	for sign := p.arithmeticSign(one, other); sign != ""; sign = p.arithmeticSign(one, other) {
		p.deepen()
		n = &Node{Op: Arithmetic, Column: n.Column, Text: sign, Args: []*Node{n, operand()}}
	}
	p.depth = outer
	return n
}

// arithmeticSign takes one of some signs, or its words.
func (p *parser) arithmeticSign(signs ...string) string {
	for _, sign := range signs {
		if p.accept(sign) || p.acceptPlain(arithmeticWords[sign]) {
			return sign
		}
	}
	return ""
}

func (p *parser) signed() *Node {
	defer p.descend()()
	if column := p.peek(0).column; p.accept("-") {
		return &Node{Op: Negate, Column: column, Args: []*Node{p.signed()}}
	}
	for n := p.primary(); ; p.deepen() {
		switch {
		case p.accept("'s"):
			n = p.variableOf(n)
		case p.accept("@"), p.acceptPlain("as of"):
			n = &Node{Op: Then, Column: n.Column, Text: p.newName(), Args: []*Node{n}}
		default:
			return n
		}
	}
}

var pronouns = map[string]Op{"me": Me, "it": It, "here": Here, "now": Now}

func (p *parser) primary() *Node {
	if n := p.plainPrimary(); n != nil {
		return n
	}
	if n := p.operator(pronouns); n != nil {
		return n
	}
	t := p.peek(0)
	switch {
	case t.class == number:
		return &Node{Op: Number, Column: t.column, Number: t.number, Text: p.next().text}
	case t.class == quoted:
		return &Node{Op: Word, Column: t.column, Text: p.next().text}
	case p.accept("#"):
		return &Node{Op: BodyID, Column: t.column, Text: p.bodyID()}
	case p.accept("my"):
		return p.variableOf(&Node{Op: Me, Column: t.column})
	case p.accept("its"):
		return p.variableOf(&Node{Op: It, Column: t.column})
	case p.accept("a"), p.accept("an"):
		return &Node{Op: Any, Column: t.column, Text: p.kind()}
	case p.accept("("):
		inside := p.value()
		p.expect(")", "Close the bracket where its value ends.")
		return inside
	case p.accept("‖"):
		const remedy = "Write a distance as ‖v − w‖ or distance(v, w)."
		from := p.signed()
		p.expect("-", remedy)
		n := &Node{Op: Call, Column: t.column, Text: "distance", Args: []*Node{from, p.signed()}}
		p.expect("‖", remedy)
		return n
	case t.class != word || reserved[t.text]:
		p.unexpected("a value", "Write a number such as 3 m, a threshold such as near, or a body such as me, it or #door.")
	case p.peek(1).is("("):
		return p.call()
	}
	return &Node{Op: Name, Column: t.column, Text: p.next().text}
}

func (p *parser) call() *Node {
	n := &Node{Op: Call, Column: p.peek(0).column, Text: p.next().text}
	p.next()
	for more := true; more; more = p.accept(",") {
		n.Args = append(n.Args, p.value())
	}
	p.expect(")", "Put commas between the values, and a ) after the last.")
	return n
}

func (p *parser) variableOf(body *Node) *Node {
	return &Node{Op: Variable, Column: body.Column, Text: p.usersWord("the name of a variable"), Args: []*Node{body}}
}

// bodyID reads an id, which trackers often make a whole number.
func (p *parser) bodyID() string {
	if t := p.peek(0); t.class == number && t.text == "" {
		return Quantity(p.next().number, "")
	}
	return p.usersWord("the id of a body")
}

// anyKind is the word that stands for bodies of every kind.
const anyKind = "body"

func (p *parser) kind() string {
	if p.peek(0).is("last") && p.peek(1).is("seen") {
		p.at += 2
		return scene.LastSeen + p.usersWord("a kind")
	}
	if name := p.peek(1); p.peek(0).is("known") && (name.class == quoted || name.class == word && !reserved[name.text]) {
		p.next()
		return scene.Known + p.usersWord("a kind")
	}
	if p.accept(anyKind) {
		return ""
	}
	if p.peek(0).is("is") {
		p.unexpected("a kind", "Write it as in: a car is near.")
	}
	return p.usersWord("a kind")
}

// usersWord reads a kind, an id or another name that the user chose.
func (p *parser) usersWord(wanted string) string {
	if t := p.peek(0); t.class != word && t.class != quoted || t.text == "" {
		p.unexpected(wanted, "Put a name in double quotes if it holds spaces or signs.")
	}
	return p.next().text
}

func (p *parser) newName() string {
	if t := p.peek(0); t.class != word || reserved[t.text] {
		p.unexpected("a name", "Use a word that XSTL does not use itself.")
	}
	return p.next().text
}

// setting reads "near = 10 m for pedestrian", "parameter nerve = 20 to 40" or "parameter post = body".
// The equals sign may be left out.
func (p *parser) setting() Setting {
	s := Setting{Parameter: p.peek(1).class == word && p.accept("parameter")}
	s.Name = p.newName()
	_ = p.accept("=") || p.accept(":")
	if s.Parameter && (p.peek(0).is("body") || p.peek(0).is("route")) {
		s.Unit = p.next().text
		return s
	}
	s.Value, s.Unit = p.amount(s.Name)
	if t := p.peek(0); s.Parameter && p.accept("to") {
		upTo, unit := p.amount(s.Name)
		if upTo <= s.Value || upTo == 0 || s.Unit != "" && unit != s.Unit {
			fail(t.column, "a range goes from a smaller number to a greater, in one unit, and does not end at 0",
				"Write it as in: parameter sight 8 m to 12 m.")
		}
		s.UpTo, s.Unit = upTo, unit
	}
	if p.accept("for") {
		s.For = p.usersWord("a kind")
	}
	return s
}

func (p *parser) amount(name string) (value float64, unit string) {
	negative := p.accept("-")
	if p.peek(0).class != number {
		p.unexpected(fmt.Sprintf("a number for %q", name), "Write it as in: near 10 m. A parameter may also be: 8 m to 12 m, body, or route.")
	}
	t := p.next()
	if negative {
		return -t.number, t.text
	}
	return t.number, t.text
}

// ParseSetting reads one threshold, such as "near 10 m" or "near 6 m for pedestrian".
func ParseSetting(source string) (setting Setting, err error) {
	defer Catch(&err)
	p := newParser(source, nil)
	setting = p.setting()
	if p.peek(0).class != end {
		p.unexpected("the end of the line", "Use m, s or m/s, and a point before decimals: near 7.5 m.")
	}
	return setting, nil
}

func isFunction(name string) bool { return slices.Contains(Functions, name) }
