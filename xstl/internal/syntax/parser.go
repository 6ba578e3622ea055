package syntax

import (
	"errors"
	"fmt"
	"slices"

	"understudy/internal/base/diag"
	"understudy/internal/base/prose"
)

// maxDepth is how deeply a formula may be nested.
const maxDepth = 200

var tooDeep = fmt.Sprintf("the formula is nested more than %d deep", maxDepth)

const tooDeepRemedy = "Split it into simpler ones."

type parser struct {
	tokens     []token
	at, depth  int
	vocabulary *Vocabulary
	blanks     map[string]Sort // of the definition being read
	// A clause reads the part after "and" before it knows whether the part is its own.
	// Remembering such parts keeps nested clauses from reading them again and again.
	ahead map[int]parsed
	plain bool // it also reads what Words writes
}

type parsed struct {
	node *Node
	end  int
}

func newParser(source string, vocabulary *Vocabulary) *parser {
	return &parser{tokens: lex(source), vocabulary: vocabulary, ahead: map[int]parsed{}}
}

// Parse reads a formula, with any definitions before it and any thresholds after it.
// It tries plain words only on a text that is no formula as it stands, so they cannot change what any formula means.
func Parse(source string, vocabulary *Vocabulary) (*Text, error) {
	text, err := parse(source, vocabulary, false)
	if err == nil {
		return text, nil
	}
	text, plainErr := parse(source, vocabulary, true)
	if plainErr != nil && columnOf(plainErr) <= columnOf(err) { // the reading that got further knows better what was meant
		return nil, err
	}
	return text, plainErr
}

func columnOf(err error) int {
	fault, _ := errors.AsType[*diag.Error](err) // Catch gives no other
	return fault.Column
}

func parse(source string, vocabulary *Vocabulary, plain bool) (text *Text, err error) {
	defer Catch(&err)
	p, result := newParser(source, vocabulary), &Text{}
	p.plain = plain
	for p.accept("define") {
		result.Definitions = append(result.Definitions, p.definition())
		p.expect(";", "Put a semicolon after each definition.")
	}
	result.Root = p.formula()
	if p.accept("where") {
		for more := true; more; more = p.accept(",") {
			result.Settings = append(result.Settings, p.setting())
		}
	}
	p.acceptPlain(".")
	p.finish()
	return result, nil
}

func (p *parser) peek(offset int) token { return p.tokens[min(p.at+offset, len(p.tokens)-1)] }

func (p *parser) next() token {
	t := p.peek(0)
	p.at = min(p.at+1, len(p.tokens)-1)
	return t
}

func (p *parser) accept(text string) bool {
	if !p.peek(0).is(text) {
		return false
	}
	p.at++
	return true
}

func (p *parser) expect(text, remedy string) {
	if !p.accept(text) {
		p.unexpected(fmt.Sprintf("%q", text), remedy)
	}
}

func (p *parser) unexpected(wanted, remedy string) {
	fail(p.peek(0).column, fmt.Sprintf("expected %s, but found %v", wanted, p.peek(0)), remedy)
}

func (p *parser) finish() {
	if t := p.peek(0); t.is(")") {
		fail(t.column, "this bracket closes nothing", "Remove it, or add the ( that it belongs to.")
	} else if t.class != end {
		p.unexpected("the end of the formula", p.joinRemedy())
	}
}

func (p *parser) joinRemedy() string {
	return prose.Suggest(p.peek(0).text, []string{"and", "or", "implies", "until", "unless", "since", "where"},
		`Join the parts with "and", "or" or "until".`)
}

// descend counts one more level of nesting, until the function that it returns is called.
func (p *parser) descend() func() {
	outer := p.depth
	p.deepen()
	return func() { p.depth = outer }
}

func (p *parser) deepen() {
	p.depth++
	if p.depth > maxDepth {
		fail(p.peek(0).column, tooDeep, tooDeepRemedy)
	}
}

func (p *parser) formula() *Node {
	if p.sees("if") {
		return p.conditional()
	}
	premise := p.list(Or, "or", func() *Node { return p.list(And, "and", p.stretch) })
	column := p.peek(0).column
	if !p.accept("implies") {
		return premise
	}
	defer p.descend()()
	return &Node{Op: Implies, Column: column, Args: []*Node{premise, p.formula()}}
}

func (p *parser) list(op Op, joiner string, operand func() *Node) *Node {
	parts := []*Node{operand()}
	for p.joins(joiner) {
		parts = append(parts, operand())
	}
	return joined(op, parts)
}

func joined(op Op, parts []*Node) *Node {
	if len(parts) == 1 {
		return parts[0]
	}
	return &Node{Op: op, Column: parts[0].Column, Args: parts}
}

var (
	infixOps   = map[string]Op{"until": Until, "unless": Unless, "since": Since}
	prefixOps  = map[string]Op{"eventually": Eventually, "always": Always, "once": Once, "historically": Historically}
	clauseOps  = map[string]Op{"a": Some, "an": Some, "no": No, "every": Every}
	subjectOps = map[string]Op{"doing": Doing, "emitting": Emitting}
)

// operator takes the next word if it is one of ops.
func (p *parser) operator(ops map[string]Op) *Node {
	op, found := ops[p.peek(0).text]
	if !found || p.peek(0).class != word {
		return nil
	}
	return &Node{Op: op, Column: p.next().column}
}

// stretch reads "f until g" and its like.
func (p *parser) stretch() *Node { return p.stretchFrom(p.unary(), p.stretch) }

func (p *parser) stretchFrom(first *Node, rest func() *Node) *Node {
	n := p.operator(infixOps)
	if n == nil {
		return first
	}
	defer p.descend()()
	p.axisAndBounds(n)
	n.Args = []*Node{first, rest()}
	return n
}

func (p *parser) axisAndBounds(n *Node) {
	if t := p.peek(0); t.class == direction {
		if n.Op == Once || n.Op == Historically || n.Op == Since {
			fail(t.column, "the past has no direction in space", `Use "eventually", "always" or "until" with the opposite sign.`)
		}
		n.Axis = p.next().axis
	}
	if !p.accept("[") {
		p.plainBounds(n)
		return
	}
	n.Hi = p.value()
	if p.accept(",") {
		n.Lo, n.Hi = n.Hi, nil
		if !p.accept("...") {
			n.Hi = p.value()
		}
	}
	p.expect("]", "Write bounds as [2 s], [1 s, 2 s] or [1 s, ...].")
}

func (p *parser) unary() *Node {
	if earlier, found := p.ahead[p.at]; found {
		p.at = earlier.end
		return earlier.node
	}
	defer p.descend()()
	t := p.peek(0)
	if n := p.plainUnary(); n != nil {
		return n
	}
	if n := p.operator(prefixOps); n != nil {
		p.axisAndBounds(n)
		n.Args = []*Node{p.unary()}
		return n
	}
	if n := p.operator(clauseOps); n != nil {
		return p.quantified(n)
	}
	switch {
	case p.accept("not"):
		return &Node{Op: Not, Column: t.column, Args: []*Node{p.unary()}}
	case p.accept("I"):
		p.expectVerb("am", `Write "I am fast", or "my health < 40".`)
		return &Node{Op: Is, Column: t.column, Args: []*Node{{Op: Me, Column: t.column}, p.clause("")}}
	case t.is("let"), t.class == word && p.peek(1).is("."):
		return p.freeze()
	case t.is("(") && t.closer > 0 && p.tokens[t.closer+1].is("|="):
		return p.context()
	case p.startsValue():
		return p.aboutValue()
	}
	return p.postfixes(p.atom())
}

func (p *parser) quantified(n *Node) *Node {
	var state *Node
	n.Text, state = p.kindInState()
	if state != nil && n.Op == Every {
		Fail(state, `"every" takes no state before its kind`, `Write it as in: every light is ("red" implies near).`)
	}
	if p.accept("named") {
		n.Var = p.newName()
	}
	p.expectVerb("is", `Write it as in: a car is near. A kind of several words goes in quotes: a "stop sign" is near.`)
	n.Args = []*Node{withFirst(state, p.clause(n.Var))}
	return n
}

// clause reads what follows "is": one part, and each further "and" part that speaks of the subject.
func (p *parser) clause(name string) *Node {
	parts := []*Node{p.unary()}
	for before := p.at; p.joins("and"); before = p.at {
		start, isAside := p.at, p.sees("such that")
		part := p.unary()
		if !isAside && !part.continues(name) {
			p.ahead[start], p.at = parsed{part, p.at}, before
			break
		}
		parts = append(parts, part)
	}
	return joined(And, parts)
}

// freeze reads "let t = now in f", or the paper's "t.f", where the name's first letter tells time from place.
func (p *parser) freeze() *Node {
	n := &Node{Op: Freeze, Column: p.peek(0).column}
	frozen := &Node{Column: n.Column}
	if p.accept("let") {
		n.Var = p.newName()
		p.expect("=", freezeRemedy)
		frozen.Op = Here
		if !p.accept("here") {
			p.expect("now", freezeRemedy)
			frozen.Op = Now
		}
		p.expect("in", freezeRemedy)
	} else {
		n.Var = p.newName()
		p.next()
		var named bool
		frozen.Op, named = frozenByLetter[n.Var[0]]
		if !named {
			Fail(n, fmt.Sprintf("%q is followed by a full stop", n.Var), "Remove it. A frozen time begins with t, and a frozen point with v.")
		}
	}
	n.Args = []*Node{frozen, p.unary()}
	return n
}

const freezeRemedy = `Write "let t = now in ..." or "let v = here in ...".`

var frozenByLetter = map[byte]Op{'t': Now, 'v': Here}

func (p *parser) context() *Node {
	n := &Node{Op: Context, Column: p.next().column}
	body := p.value()
	if t := p.peek(0); t.class == word && slices.Contains([]string{"centre", "corners", "lattice"}, t.text) {
		n.Text = p.next().text
	}
	if n.Text == "lattice" {
		n.Number = p.latticeSide()
	}
	p.expect(")", "After the body may come centre, corners or lattice 3.")
	p.next()
	n.Args = []*Node{body, p.walk()}
	return n
}

func (p *parser) latticeSide() float64 {
	const finestLattice = 9
	t := p.next()
	if t.class != number || t.text != "" || t.number != float64(int(t.number)) || t.number < 2 || t.number > finestLattice {
		fail(t.column, fmt.Sprintf("a lattice has 2 to %d points along each side", finestLattice), "Write it as in: (me lattice 3) |= ...")
	}
	return t.number
}

// walk reads what follows a context: one part, and any "until" that runs through space.
func (p *parser) walk() *Node {
	first := p.unary()
	if p.peek(1).class != direction {
		return first
	}
	return p.stretchFrom(first, p.walk)
}

var comparisons = []string{"<", "<=", "=", "!=", ">=", ">"}

// aboutValue reads a formula that begins with a value.
func (p *parser) aboutValue() *Node {
	value, t := p.value(), p.peek(0)
	switch {
	case p.accept("is"), p.sees("has"):
		if sign := p.relationAfterIs(value); sign != "" {
			return p.postfixes(p.plainComparison(value, sign))
		}
		return &Node{Op: Is, Column: value.Column, Args: []*Node{value, p.clause("")}}
	case slices.ContainsFunc(comparisons, t.is):
		return p.postfixes(&Node{Op: Compare, Column: value.Column, Text: p.next().text, Args: []*Node{value, p.value()}})
	case value.Op != BodyID:
		p.unexpected(`"is" or a comparison`, `Write it as in: it is near, or: my health < 40.`)
	}
	return p.postfixes(&Node{Op: At, Column: value.Column, Args: []*Node{value}})
}

func (p *parser) atom() *Node {
	t := p.peek(0)
	if t.class == word && p.blanks[t.text] == FormulaSort {
		return &Node{Op: Blank, Column: t.column, Text: p.next().text}
	}
	if definition := p.vocabulary.match(p.tokens[p.at:], false); definition != nil {
		return p.phrase(definition, nil)
	}
	if n := p.operator(subjectOps); n != nil {
		n.Text = p.usersWord("a name in quotes")
		return n
	}
	switch {
	case t.class == quoted:
		return &Node{Op: State, Column: t.column, Text: p.next().text}
	case p.accept("true"):
		return &Node{Op: True, Column: t.column}
	case p.accept("false"):
		return &Node{Op: False, Column: t.column}
	case p.accept("at"):
		return &Node{Op: At, Column: t.column, Args: []*Node{p.signed()}}
	case p.accept("("):
		inside := p.formula()
		if p.peek(0).class == end {
			fail(t.column, "this bracket is never closed", "Add a ) where its formula ends.")
		}
		p.expect(")", p.joinRemedy())
		return inside
	case t.class == word && !reserved[t.text]:
		fail(t.column, fmt.Sprintf("%v is not in the vocabulary", t), p.vocabulary.suggest(t.text, p.peek(1).text))
	}
	p.unexpected("a formula", "Write one such as: a car is ahead and near.")
	return nil
}

// phrase reads the words of a definition and what fills its last blank.
func (p *parser) phrase(definition *Definition, before *Node) *Node {
	n := &Node{Op: Phrase, Column: p.peek(0).column, Definition: definition}
	p.at += len(definition.Words)
	if before != nil {
		n.Args = append(n.Args, before)
	}
	switch t := p.peek(0); {
	case definition.After.Sort == FormulaSort:
		n.Args = append(n.Args, p.unary())
	case definition.After.Sort != NoSort:
		n.Args = append(n.Args, p.blankValue(definition.After.Sort))
	case before == nil && slices.ContainsFunc([]string{"a", "an", "#", "me", "my"}, t.is), before == nil && p.acceptPlain("the"):
		return &Node{Op: From, Column: n.Column, Args: []*Node{n, p.signed()}}
	}
	return n
}

func (p *parser) postfixes(n *Node) *Node {
	for {
		if p.accept("of") {
			n = &Node{Op: From, Column: n.Column, Args: []*Node{n, p.signed()}}
		} else if definition := p.vocabulary.match(p.tokens[p.at:], true); definition != nil {
			n = p.phrase(definition, n)
		} else if timed := p.plainTime(); timed != nil {
			timed.Args, n = []*Node{n}, timed
		} else {
			return n
		}
		p.deepen()
	}
}
