package syntax

// This file and plain_values.go read what Words writes. They add to the grammar, so plain words and formulas can be mixed.
// Nothing in them matches unless the parser is plain.

import (
	"slices"
	"strings"

	"understudy/scene"
)

// sees reports whether some plain words come next.
func (p *parser) sees(words string) bool { return p.seesAt(0, words) }

func (p *parser) seesAt(offset int, words string) bool {
	if !p.plain {
		return false
	}
	for next := range strings.FieldsSeq(words) {
		if !p.peek(offset).is(next) {
			return false
		}
		offset++
	}
	return true
}

func (p *parser) acceptPlain(words string) bool {
	if !p.sees(words) {
		return false
	}
	p.at += len(strings.Fields(words))
	return true
}

const cardRemedy = "Type it as a tooth's card says it."

func (p *parser) expectPlain(words string) {
	for next := range strings.FieldsSeq(words) {
		p.expect(next, cardRemedy)
	}
}

// joins takes "and" or "or". In plain words a comma may come first, and a comma alone means "and".
func (p *parser) joins(joiner string) bool {
	if p.accept(joiner) || p.acceptPlain(", "+joiner) {
		return true
	}
	return joiner == "and" && !p.sees(", or") && !p.sees(", then") && p.acceptPlain(",")
}

// expectVerb leaves "has" and "have" to be read with what follows them.
func (p *parser) expectVerb(verb, remedy string) {
	if !p.sees("has") && !p.sees("have") {
		p.expect(verb, remedy)
	}
}

func (p *parser) conditional() *Node {
	defer p.descend()()
	n := &Node{Op: Implies, Column: p.next().column}
	premise := p.formula()
	p.acceptPlain(",")
	p.expectPlain("then")
	n.Args = []*Node{premise, p.formula()}
	return n
}

// plainUnary reads a formula that begins with plain words, or returns nil.
func (p *parser) plainUnary() *Node {
	if !p.plain {
		return nil
	}
	column := p.peek(0).column
	switch {
	case p.acceptPlain("it is not so that"):
		return &Node{Op: Not, Column: column, Args: []*Node{p.unary()}}
	case p.acceptPlain("such that"):
		return p.unary()
	case p.acceptPlain("either"):
		parts := []*Node{p.unary()}
		for p.accept("or") {
			parts = append(parts, p.unary())
		}
		return joined(Or, parts)
	case p.acceptPlain("I remember where"):
		return p.remembered(column)
	case p.sees("the phase is"):
		fail(p.peek(1).column, "a formula cannot speak of the phase",
			`Limit the tooth to that phase instead: on its form, or with a line "in PHASE".`)
	case p.sees("calling this"):
		return p.plainFreeze()
	case p.sees("with"), p.sees("has"), p.sees("have"):
		return p.postfixes(p.owned())
	case p.sees("to the left"), p.sees("to the right"):
		p.acceptPlain("to the")
		return p.postfixes(p.atom())
	case p.acceptPlain("there is"):
		return p.postfixes(&Node{Op: At, Column: column, Args: []*Node{p.signed()}})
	}
	if n := p.idiom(); n != nil {
		return p.postfixes(n)
	}
	if n := p.plainTime(); n != nil {
		return p.afterComma(n)
	}
	return p.plainSpace()
}

// afterComma reads the formula that n leads up to.
func (p *parser) afterComma(n *Node) *Node {
	p.expectPlain(",")
	n.Args = append(n.Args, p.unary())
	return n
}

// remembered reads the rest of "I remember where a thief was".
func (p *parser) remembered(column int) *Node {
	if !p.accept("an") {
		p.expectPlain("a")
	}
	kind := scene.LastSeen + p.usersWord("a kind")
	p.expectPlain("was")
	present := &Node{Op: Phrase, Column: column, Definition: p.vocabulary.match(lex("present"), false)}
	return &Node{Op: Some, Column: column, Text: kind, Args: []*Node{present}}
}

func (p *parser) plainFreeze() *Node {
	n, frozen := &Node{Op: Freeze, Column: p.peek(0).column}, Here
	if p.acceptPlain("calling this " + frozenWords[Now]) {
		frozen = Now
	} else {
		p.expectPlain("calling this " + frozenWords[Here])
	}
	n.Var, n.Args = p.newName(), []*Node{{Op: frozen, Column: n.Column}}
	return p.afterComma(n)
}

// plainTime reads words such as "all through the last 2 s", or returns nil. What they speak of may come before them or after.
func (p *parser) plainTime() *Node {
	if !p.plain {
		return nil
	}
	column := p.peek(0).column
	for op, words := range timeWords { // none begins another
		if p.acceptPlain(words[1]) {
			return &Node{Op: op, Column: column, Hi: p.span()}
		}
		if p.acceptPlain(words[0]) {
			n := &Node{Op: op, Column: column}
			p.plainBounds(n)
			return n
		}
	}
	return nil
}

// plainBounds reads "(1 s to 2 s away)" and its like, if that comes next.
func (p *parser) plainBounds(n *Node) {
	if closer := p.peek(0).closer; !p.sees("(") || closer == 0 || !p.tokens[closer-1].is("away") {
		return
	}
	p.next()
	switch {
	case p.acceptPlain("at least"):
		n.Lo = p.span()
	case p.acceptPlain("at most"):
		n.Hi = p.span()
	default:
		n.Lo = p.span()
		p.expectPlain("to")
		n.Hi = p.span()
	}
	p.expectPlain("away )")
}

// plainSpace reads a context or a walk, or returns nil.
func (p *parser) plainSpace() *Node {
	n := &Node{Column: p.peek(0).column}
	for points, words := range pointWords {
		if !p.acceptPlain("from " + words) {
			continue
		}
		n.Op, n.Text, n.Args = Context, points, []*Node{p.signed()}
		if points == "lattice" {
			p.expectPlain("(")
			n.Number = p.latticeSide()
			p.expectPlain("a side )")
		}
		return p.afterComma(n)
	}
	for op, words := range spaceWords {
		if p.acceptPlain(words) {
			n.Op = op
			p.way(n)
			return p.afterComma(n)
		}
	}
	if !p.acceptPlain("on the way") {
		return nil
	}
	p.way(n)
	p.afterComma(n)
	n.Op = Unless
	if !p.accept("unless") {
		p.expectPlain("until")
		n.Op = Until
	}
	n.Args = append(n.Args, p.unary())
	return n
}

func (p *parser) way(n *Node) {
	for index := 1; index < len(wayWords); index++ {
		for _, sign := range []int{0, 1, -1} { // "left or right" before "left"
			if p.acceptPlain(wayWords[index][sign+1]) {
				n.Axis = Axis{Index: index, Sign: sign}
				p.plainBounds(n)
				return
			}
		}
	}
	p.unexpected("a direction", "Use forward, backward, left, right, up or down.")
}

// kindInState reads a kind, and in plain words a quoted state beside it: "“red” light", or "guest “with a ticket”".
func (p *parser) kindInState() (kind string, state *Node) {
	first := 0
	if p.sees("last seen") {
		first = 2
	} else if p.sees("known") {
		first = 1
	}
	stateAt := func(t token) *Node { return &Node{Op: State, Column: t.column, Text: t.text} }
	one, other := p.peek(first), p.peek(first+1)
	isName := other.class == quoted || other.class == word && !reserved[other.text] && !slices.Contains(plainKeywords, other.text)
	if p.plain && one.class == quoted && isName {
		p.at += first + 1
		if first == 0 {
			return p.kind(), stateAt(one)
		}
		return [...]string{1: scene.Known, 2: scene.LastSeen}[first] + p.usersWord("a kind"), stateAt(one)
	}
	kind = p.kind()
	if p.plain && p.peek(0).class == quoted {
		state = stateAt(p.next())
	}
	return kind, state
}

// withFirst puts a part, unless it is nil, before the others of a clause.
func withFirst(first, others *Node) *Node {
	switch {
	case first == nil:
		return others
	case others.Op == And:
		return joined(And, append([]*Node{first}, others.Args...))
	}
	return joined(And, []*Node{first, others})
}
