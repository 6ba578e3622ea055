package syntax

import (
	"cmp"
	"slices"
	"strings"

	"understudy/internal/base/prose"
	"understudy/scene"
)

// Words tells a formula in plain English, which Parse reads back with the same meaning. So a user's word is quoted wherever it
// could be taken for one of ours, and no sentence is worded as a formula with another meaning would be written.
func Words(n *Node) string { return teller{}.formula(n) }

// A teller words a formula. Inside a clause, the subject and its "is" have been said already.
type teller struct {
	inClause bool
	ofMe     bool // that subject is the agent
}

var (
	wayWords = [4][3]string{{}, {"backward", "forward or backward", "forward"}, {"right", "left or right", "left"},
		{"down", "up or down", "up"}}
	timeWords = map[Op][2]string{ // with no end, and before one
		Eventually: {"now or later", "within the next"}, Always: {"from now on", "all through the next"},
		Once: {"now or earlier", "within the last"}, Historically: {"all along", "all through the last"},
	}
	spaceWords   = map[Op]string{Eventually: "somewhere", Always: "everywhere"}
	pointWords   = map[string]string{"centre": "the centre of", "lattice": "every point of", "": "every corner of"}
	frozenWords  = map[Op]string{Now: "moment", Here: "point"}
	compareWords = map[string]string{"<": "below", "<=": "at most", "=": "", "!=": "not", ">=": "at least", ">": "above"}
	// "My fuel is below my reserve" would speak of two bodies, and "my mood is “calm”" of a body's state.
	fullCompareWords = map[string]string{"<": "lower than", "<=": "no higher than", "=": "equal to", "!=": "different from",
		">=": "no lower than", ">": "higher than"}
	turnedSigns = map[string]string{"<": ">", "<=": ">=", "=": "=", "!=": "!=", ">=": "<=", ">": "<"}
)

func (t teller) formula(n *Node) string {
	if t.standsApart(n) {
		return "such that " + bracketed(teller{}.formula(n), n.Op != Compare)
	}
	switch n.Op {
	case Not:
		if inner := n.Args[0]; inner.Op == Some {
			return t.clause(&Node{Op: No, Text: inner.Text, Var: inner.Var, Args: inner.Args})
		} else if !t.inClause && !inner.SpeaksOfSubject() {
			return "it is not so that " + t.operand(inner, unaryLevel)
		}
		return "not " + t.operand(n.Args[0], unaryLevel)
	case And:
		return t.all(n.Args)
	case Or:
		return t.anyOf(n.Args)
	case Implies:
		return "if " + t.operand(n.Args[0], orLevel) + ", then " + t.formula(n.Args[1])
	case Some, No, Every, Is:
		return t.clause(n)
	case From:
		return t.operand(n.Args[0], postfixLevel) + relatingWords(n) + termWords(n.Args[1])
	case State:
		return inQuotes(n.Text)
	case Blank:
		return n.Text
	case Doing, Emitting:
		return opWords[n.Op] + " " + inQuotes(n.Text)
	case Compare:
		return t.comparison(n)
	case Phrase:
		return t.phrase(n)
	case Context:
		body := termWords(n.Args[0])
		if n.Text == "lattice" {
			body += " (" + Quantity(n.Number, "") + " a side)"
		}
		return "from " + cmp.Or(pointWords[n.Text], pointWords[""]) + " " + body + ", " + teller{}.operand(n.Args[1], unaryLevel)
	case At:
		return "there is " + termWords(n.Args[0])
	case Freeze:
		return "calling this " + frozenWords[n.Args[0].Op] + " " + n.Var + ", " + t.operand(n.Args[1], unaryLevel)
	case True, False:
		return opWords[n.Op]
	}
	if n.Axis.Index > 0 {
		return t.throughSpace(n)
	}
	return t.throughTime(n)
}

// standsApart reports whether n is a whole sentence in the midst of a clause.
func (t teller) standsApart(n *Node) bool {
	switch {
	case !t.inClause, n.Op == Blank, n.Op == Compare && t.ofMe && sayingOf(n).isOf(Me):
		return false
	case n.Op == Is, n.Op == Context, n.Op == Freeze, n.Op == Implies:
		return true
	}
	return !n.SpeaksOfSubject()
}

// comparison fits into a clause as in "a guard is either near or with health below 30".
func (t teller) comparison(n *Node) string {
	if said := sayingOf(n); said.isOf(It) || said.isOf(Me) && t.ofMe {
		return said.predicate
	} else if said.Idiom != NoIdiom {
		return t.aside(subjectWords(said.subject) + said.predicate)
	}
	left, sign, right := n.Args[0], n.Text, n.Args[1]
	if isVariableOf(It, right) && isVariableOf(Me, left) {
		left, sign, right = right, turnedSigns[sign], left
	}
	other, relation := valueWords(right), compareWords[sign]
	if left.Op == Variable && isVariableOf(Me, right) && left.Text == right.Text {
		other = "mine"
	}
	isOwned := t.inClause && isVariableOf(It, left)
	switch isAmount := right.Op == Number || right.Op == Negate || isOwned && right.Op == Word; {
	case sign == "=" || sign == "!=":
		if !isAmount {
			relation = fullCompareWords[sign]
		}
	case sign == "<=" || sign == ">=":
		if right.Op == Variable {
			relation = fullCompareWords[sign]
		}
	case !isOwned && !isAmount && right.Op != Name && other != "mine":
		relation = fullCompareWords[sign]
	}
	rest := strings.TrimSpace(relation + " " + other)
	if isOwned {
		return "with " + variableWords(left.Text) + " " + rest
	}
	return t.aside(leadingWords(left) + " is " + rest)
}

// aside fits a sentence with a subject of its own into a clause.
func (t teller) aside(sentence string) string {
	if t.inClause {
		return "such that " + sentence
	}
	return sentence
}

func isVariableOf(owner Op, n *Node) bool { return n.Op == Variable && n.Args[0].Op == owner }

func subjectWords(body *Node) string {
	if body.Op == Me {
		return "I am "
	}
	return leadingWords(body) + " is "
}

func (t teller) operand(n *Node, level int) string {
	return bracketed(t.formula(n), levelOf(n) < level && !t.standsApart(n))
}

// all gives "a and b", or "a, b and c". Whole sentences are set apart by a comma.
func (t teller) all(parts []*Node) string {
	if t.inClause {
		return prose.List(mapped(parts, func(part *Node) string { return t.operand(part, unaryLevel) }), "and")
	}
	texts := t.sentences(parts, stretchLevel)
	if slices.ContainsFunc(texts, isCompound) {
		return strings.Join(texts, ", and ")
	}
	return prose.List(texts, "and")
}

// anyOf repeats its "or", as a comma alone means "and".
func (t teller) anyOf(parts []*Node) string {
	if t.inClause {
		return strings.Join(mapped(parts, func(part *Node) string { return t.operand(part, unaryLevel) }), " or ")
	}
	texts := mapped(parts, func(part *Node) string { return t.operand(part, andLevel) })
	if slices.ContainsFunc(texts, isCompound) {
		return strings.Join(texts, ", or ")
	}
	return strings.Join(texts, " or ")
}

func isCompound(text string) bool {
	return strings.Contains(text, " and ") || strings.Contains(text, " or ")
}

// sentences brackets one that would take the next for more about its own subject.
func (t teller) sentences(parts []*Node, level int) []string {
	texts := make([]string, len(parts))
	for i, part := range parts {
		isOpen := i+1 < len(parts) && (swallows(part, parts[i+1]) || parts[i+1].SpeaksOfSubject() && hasOwnSubject(part))
		texts[i] = bracketed(t.formula(part), isOpen || levelOf(part) < level)
	}
	return texts
}

func hasOwnSubject(n *Node) (has bool) {
	n.Walk(func(part *Node) {
		said := sayingOf(part)
		has = has || part.Op == Is || said.Idiom != NoIdiom && !said.isOf(It)
	})
	return has
}

func (t teller) clause(n *Node) string {
	parts := n.Args[len(n.Args)-1:]
	if parts[0].Op == And {
		parts = parts[0].Args
	}
	if n.Op == Is {
		return teller{inClause: true, ofMe: n.Args[0].Op == Me}.predicates(subjectWords(n.Args[0]), parts)
	}
	noun, name := kindWords(n.Text), ""
	if n.Var != "" {
		name = " named " + n.Var
	}
	if bare, remembered := strings.CutPrefix(noun, scene.LastSeen); remembered && n.Op == Some && name == "" && len(parts) == 1 &&
		parts[0].Op == Phrase && parts[0].Definition.Name() == "present" {
		return "I remember where " + article(bare) + bare + " was"
	}
	if len(parts) > 1 && parts[0].Op == State && n.Op != Every { // "a “red” light is near"
		noun, parts = kindInState(n.Text, parts[0].Text), parts[1:]
	}
	determiner := opWords[n.Op]
	if n.Op == Some {
		determiner = article(noun)
	}
	return teller{inClause: true}.predicates(determiner+noun+name+" is ", parts)
}

// predicates follows a subject and its "is" with what the subject is, and then with what it has.
func (t teller) predicates(subject string, parts []*Node) string {
	noun, verb := strings.TrimSuffix(subject, "is "), "has "
	if t.ofMe {
		noun, verb = "I ", "have "
	}
	var qualities []*Node
	var owned []string
	for _, part := range parts {
		if part.Op == Compare && strings.HasPrefix(t.formula(part), "with ") {
			owned = append(owned, verb+strings.TrimPrefix(t.formula(part), "with "))
		} else {
			qualities = append(qualities, part)
		}
	}
	switch has := prose.List(owned, "and"); {
	case qualities == nil:
		return noun + has
	case len(parts) == 1 && parts[0].Op == Or && !t.standsApart(parts[0]):
		return subject + "either " + t.anyOf(parts[0].Args)
	case owned == nil:
		return subject + t.all(qualities)
	case len(qualities) == 1:
		return subject + t.all(qualities) + " and " + has
	default:
		return subject + t.all(qualities) + ", and " + has
	}
}

// kindInState gives "“red” light", but "guest “with a ticket”".
func kindInState(kind, state string) string {
	noun := kindWords(kind)
	bare := scene.BareKind(noun)
	if followsNoun(state) && wordPattern.MatchString(bare) {
		return noun + " " + inQuotes(state)
	}
	return strings.TrimSuffix(noun, bare) + inQuotes(state) + " " + bare
}

// SubjectNoun names the bodies that a clause such as "a light is red and near" is about: "red light".
func SubjectNoun(clause *Node) string {
	noun, first := strings.TrimPrefix(nounOf(clause.Text), scene.Known), clause.Args[0]
	if first.Op == And {
		first = first.Args[0]
	}
	switch bare := scene.BareKind(noun); {
	case first.Op != State:
		return noun
	case followsNoun(first.Text):
		return noun + " " + first.Text
	default:
		return strings.TrimSuffix(noun, bare) + first.Text + " " + bare
	}
}

func nounOf(kind string) string {
	if kind == "" {
		return anyKind
	}
	return kind
}

func (t teller) phrase(n *Node) string {
	text := n.Definition.Name()
	if text == "left" || text == "right" {
		text = "to the " + text
	}
	if n.Definition.Before.Sort != NoSort {
		text = t.before(n) + " " + text
	}
	switch n.Definition.After.Sort {
	case NoSort:
		return text
	case FormulaSort:
		return text + " " + t.operand(n.Args[len(n.Args)-1], unaryLevel)
	}
	return text + " " + termWords(n.Args[len(n.Args)-1])
}

// before tells the formula that a phrase follows. "I am still for a while" means the same with brackets and without.
func (t teller) before(phrase *Node) string {
	n, definition := phrase.Args[0], phrase.Definition
	if n.Op == Is && n.Args[0].Op == Me && levelOf(n.Args[1]) == postfixLevel && levelOf(phrase) == postfixLevel && !definition.needsSubject {
		return t.formula(n)
	}
	return t.operand(n, postfixLevel)
}

func (t teller) throughSpace(n *Node) string {
	way := wayWords[n.Axis.Index][n.Axis.Sign+1] + boundWords(n)
	first := t.operand(n.Args[0], unaryLevel)
	if len(n.Args) == 1 {
		return spaceWords[n.Op] + " " + way + ", " + first
	}
	return "on the way " + way + ", " + t.operand(n.Args[0], postfixLevel) + " " + opWords[n.Op] + " " + t.operand(n.Args[1], unaryLevel)
}

func (t teller) throughTime(n *Node) string {
	if len(n.Args) == 2 {
		return t.operand(n.Args[0], unaryLevel) + " " + opWords[n.Op] + boundWords(n) + " " + t.operand(n.Args[1], stretchLevel)
	}
	text := timeWords[n.Op][0] + boundWords(n)
	if n.Lo == nil && n.Hi != nil {
		text = timeWords[n.Op][1] + " " + spanWords(n.Hi)
	}
	if t.inClause {
		return t.operand(n.Args[0], postfixLevel) + " " + text
	}
	return text + ", " + t.operand(n.Args[0], unaryLevel)
}

func boundWords(n *Node) string {
	switch {
	case n.Lo != nil && n.Hi != nil:
		return " (" + spanWords(n.Lo) + " to " + spanWords(n.Hi) + " away)"
	case n.Lo != nil:
		return " (at least " + spanWords(n.Lo) + " away)"
	case n.Hi != nil:
		return " (at most " + spanWords(n.Hi) + " away)"
	}
	return ""
}

// followsNoun reports whether a state is one such as "with a ticket".
func followsNoun(state string) bool {
	first, _, several := strings.Cut(state, " ")
	return several && slices.Contains([]string{"at", "in", "off", "on", "out", "under", "with", "without"}, first)
}
