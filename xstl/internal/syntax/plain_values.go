package syntax

import (
	"slices"
	"strings"
)

// relation takes the words of a comparison and returns its sign, or nothing. A value alone means "equal to".
func (p *parser) relation() string {
	for _, sign := range comparisons {
		if p.acceptPlain(fullCompareWords[sign]) || sign != "=" && p.acceptPlain(compareWords[sign]) {
			return sign
		}
	}
	return ""
}

// relationAfterIs is relation where the same words may begin a clause, as in "my friend is below" and "it is not near".
func (p *parser) relationAfterIs(left *Node) string {
	if !p.plain {
		return ""
	}
	start := p.at
	switch sign := p.relation(); {
	case p.at-start > 1:
		return sign
	case sign == "" && p.seesAmount():
		return "="
	case sign != "" && p.seesAmount(), (sign == "<" || sign == ">") && left.Op != It && left.Op != BodyID && p.seesNamedAmount():
		return sign
	}
	p.at = start
	return ""
}

func (p *parser) seesAmount() bool { return p.peek(0).class == number || p.sees("-") }

func (p *parser) seesNamedAmount() bool {
	t := p.peek(0)
	isTimed := p.vocabulary.match(p.tokens[p.at:], true) != nil || p.sees("all") || p.sees("within") || p.sees("from")
	return t.is("its") || t.class == word && !reserved[t.text] && !isTimed
}

func (p *parser) plainComparison(left *Node, sign string) *Node {
	n := &Node{Op: Compare, Column: left.Column, Text: sign}
	if column := p.peek(0).column; left.Op == Variable && p.acceptPlain("mine") {
		n.Args = []*Node{left, {Op: Variable, Column: column, Text: left.Text, Args: []*Node{{Op: Me, Column: column}}}}
	} else {
		n.Args = []*Node{left, p.value()}
	}
	return n
}

// owned reads "has health below 30".
func (p *parser) owned() *Node {
	variable := p.variableOf(&Node{Op: It, Column: p.next().column})
	sign := p.relation()
	if sign == "" && !p.seesAmount() && p.peek(0).class != quoted {
		p.unexpected("a comparison", "Write it as in: a guard has health below 30.")
	} else if sign == "" {
		sign = "="
	}
	return p.plainComparison(variable, sign)
}

// span reads a length, a time or a speed. A threshold may be in quotes.
func (p *parser) span() *Node {
	if t := p.peek(0); p.plain && t.class == quoted {
		return &Node{Op: Name, Column: t.column, Text: p.next().text}
	}
	return p.signed()
}

func (p *parser) blankValue(sort Sort) *Node {
	if sort == NumberSort {
		return p.span()
	}
	return p.signed()
}

// idiom reads the words of a saying as its comparison, or returns nil.
func (p *parser) idiom() *Node {
	column := p.peek(0).column
	node := func(op Op, text string, args ...*Node) *Node {
		return &Node{Op: op, Column: column, Text: text, Args: args}
	}
	gap, speed := node(Call, "gap", node(Me, ""), node(It, "")), node(Call, "speed", node(Me, ""))
	rise := node(Call, "rise", node(It, ""))
	switch {
	case p.sees("less than"), p.sees("more than"):
		sign := map[string]string{"less": "<=", "more": ">"}[p.next().text]
		p.next()
		time := p.span()
		p.expectPlain("away at my speed")
		return node(Compare, sign, gap, node(Arithmetic, "*", time, speed))
	case p.sees("within my braking distance"), p.sees("beyond my braking distance"):
		sign := map[string]string{"within": ">=", "beyond": "<"}[p.next().text]
		p.expectPlain("my braking distance at")
		twice, second := node(Number, "m/s"), node(Number, "s")
		twice.Number, second.Number = 2*p.braking(), 1
		return node(Compare, sign, node(Arithmetic, "*", speed, speed), node(Arithmetic, "*", node(Arithmetic, "/", twice, second), gap))
	case p.acceptPlain("falling faster than"):
		return node(Compare, "<=", rise, node(Negate, "", p.span()))
	case p.acceptPlain("rising faster than"):
		return node(Compare, ">=", rise, p.span())
	}
	return nil
}

// braking reads "4 m/s²", or "4 m/s2" from a keyboard that lacks the sign.
func (p *parser) braking() float64 {
	t := p.next()
	isRate := t.class == number && (t.text == "m/s" && p.accept("²") || t.text == "m" && p.acceptPlain("/ s2"))
	if !isRate {
		fail(t.column, "this is not a rate of braking", "Write it as in: 4 m/s², or 4 m/s2.")
	}
	return t.number
}

func (p *parser) startsPlainValue() bool {
	if !p.plain {
		return false
	}
	following := 1
	if t := p.peek(0); t.is("(") && t.closer > 0 {
		following = t.closer + 1 - p.at
	}
	return p.sees("the") || p.sees("how far") || slices.ContainsFunc([]string{"has", "plus", "minus", "times", "divided by", "as of"},
		func(words string) bool { return p.seesAt(following, words) })
}

// plainPrimary reads "the world", "my speed" or a measure in words, or returns nil.
func (p *parser) plainPrimary() *Node {
	if !p.plain {
		return nil
	}
	column := p.peek(0).column
	if p.acceptPlain("the world") {
		return &Node{Op: Name, Column: column, Text: "world"}
	}
	for _, measure := range Measures {
		for owner, possessive := range possessives {
			words := possessive + measure.ownNoun()
			// Before a sign it is a formula's own "my speed", which is a variable.
			if measure.Bodies == 1 && !slices.ContainsFunc(comparisons, p.peek(len(strings.Fields(words))).is) && p.acceptPlain(words) {
				return &Node{Op: Call, Column: column, Text: measure.Name, Args: []*Node{{Op: owner, Column: column}}}
			}
		}
	}
	for _, name := range Functions {
		if head, _, _ := strings.Cut(callWords[name], "%s"); p.acceptPlain(head) {
			return p.plainCall(head, column)
		}
	}
	return nil
}

// plainCall reads the rest of a measure. Some begin with the same words, and those after the first body tell which it is.
func (p *parser) plainCall(head string, column int) *Node {
	n := &Node{Op: Call, Column: column, Args: []*Node{p.signed()}}
	for _, name := range Functions {
		switch pieces := strings.Split(callWords[name], "%s"); {
		case pieces[0] != head:
		case len(pieces) == 2:
			n.Text = name
		case p.acceptPlain(pieces[1]):
			n.Text, n.Args = name, append(n.Args, p.signed())
			return n
		}
	}
	if n.Text == "" {
		p.unexpected("the rest of the measure", "Write it as in: the gap between me and it.")
	}
	return n
}
