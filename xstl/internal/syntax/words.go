package syntax

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"understudy/internal/base/prose"
	"understudy/scene"
)

// Words tells a formula in plain English. It is for reading only: Parse does not take it back.
func Words(n *Node) string { return teller{}.formula(n) }

// A teller words a formula. Inside a clause, the subject and its "is" have been said already.
type teller struct {
	inClause bool
	ofMe     bool // that subject is the agent
}

var (
	wayWords = [4][3]string{{}, {"backward", "forward or backward", "forward"}, {"right", "left or right", "left"},
		{"down", "up or down", "up"}}
	compareWords     = map[string]string{"<": "below", "<=": "at most", "=": "", "!=": "not", ">=": "at least", ">": "above"}
	betweenVariables = map[string]string{"<=": "no higher than", "=": "equal to", "!=": "different from", ">=": "no lower than"}
	turnedSigns      = map[string]string{"<": ">", "<=": ">=", "=": "=", "!=": "!=", ">=": "<=", ">": "<"}
)

func (t teller) formula(n *Node) string {
	switch n.Op {
	case Not:
		if inner := n.Args[0]; inner.Op == Some {
			return t.clause(&Node{Op: No, Text: inner.Text, Var: inner.Var, Args: inner.Args})
		} else if !t.inClause && !inner.SpeaksOfSubject() {
			return "it is not so that " + t.operand(inner, unaryLevel)
		}
		return "not " + t.operand(n.Args[0], unaryLevel)
	case And, Or:
		return t.list(n.Args, opWords[n.Op], levelOf(n)+1)
	case Implies:
		return "if " + t.operand(n.Args[0], orLevel) + ", then " + t.formula(n.Args[1])
	case Some, No, Every, Is:
		return t.clause(n)
	case From:
		return t.operand(n.Args[0], postfixLevel) + relating(n) + valueWords(n.Args[1])
	case State, Blank:
		return n.Text
	case Doing, Emitting:
		return fmt.Sprintf("%s “%s”", opWords[n.Op], n.Text)
	case Compare:
		return t.comparison(n)
	case Phrase:
		return t.phrase(n)
	case Context:
		points := map[string]string{"centre": "the centre of ", "lattice": "every point of "}[n.Text]
		if points == "" {
			points = "every corner of "
		}
		return "from " + points + valueWords(n.Args[0]) + ", " + teller{}.operand(n.Args[1], unaryLevel)
	case At:
		return "there is " + valueWords(n.Args[0])
	case Freeze:
		what := map[Op]string{Now: "moment", Here: "point"}[n.Args[0].Op]
		return "calling this " + what + " " + n.Var + ", " + t.operand(n.Args[1], unaryLevel)
	case True, False:
		return opWords[n.Op]
	}
	if n.Axis.Index > 0 {
		return t.throughSpace(n)
	}
	return t.throughTime(n)
}

// comparison fits into a clause as in "a guard is near or with health below 30".
func (t teller) comparison(n *Node) string {
	if said := sayingOf(n); said.Idiom != NoIdiom {
		if said.subject.Op == It || said.subject.Op == Me && t.ofMe {
			return said.predicate
		}
		return t.aside(subjectWords(said.subject) + said.predicate)
	}
	left, sign, right := n.Args[0], n.Text, n.Args[1]
	if isVariableOf(It, right) && isVariableOf(Me, left) {
		left, sign, right = right, turnedSigns[sign], left
	}
	other := valueWords(right)
	if left.Op == Variable && isVariableOf(Me, right) && left.Text == right.Text {
		other = "mine"
	}
	relation := compareWords[sign]
	if right.Op == Variable {
		relation = cmp.Or(betweenVariables[sign], relation)
	}
	rest := strings.TrimSpace(relation + " " + other)
	if t.inClause && isVariableOf(It, left) {
		return "with " + left.Text + " " + rest
	}
	return t.aside(valueWords(left) + " is " + rest)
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
	return valueWords(body) + " is "
}

func (t teller) operand(n *Node, level int) string {
	return bracketed(t.formula(n), levelOf(n) < level)
}

// list gives "a and b", or "a, b and c". Whole sentences are set apart by a comma.
func (t teller) list(parts []*Node, joiner string, level int) string {
	texts, last := mapped(parts, func(part *Node) string { return t.operand(part, level) }), len(parts)-1
	if !t.inClause && slices.ContainsFunc(texts, func(text string) bool { return strings.Contains(text, " and ") }) {
		return strings.Join(texts, ", "+joiner+" ")
	}
	return strings.Join(texts[:last], ", ") + " " + joiner + " " + texts[last]
}

func (t teller) clause(n *Node) string {
	parts := n.Args[len(n.Args)-1:]
	if parts[0].Op == And {
		parts = parts[0].Args
	}
	var subject string
	if n.Op == Is {
		subject = subjectWords(n.Args[0])
	} else {
		noun := nounOf(n.Text)
		if len(parts) > 1 && parts[0].Op == State && n.Op != Every { // "a red light is near"
			noun, parts = nounInState(noun, parts[0].Text), parts[1:]
		}
		if bare, remembered := strings.CutPrefix(noun, scene.LastSeen); remembered && n.Op == Some && len(parts) == 1 && parts[0].Op == Phrase &&
			parts[0].Definition.Name() == "present" {
			return "I remember where " + article(bare) + strings.TrimSpace(bare+" "+n.Var) + " was"
		}
		determiner := opWords[n.Op]
		if n.Op == Some {
			determiner = article(noun)
		}
		subject = determiner + strings.TrimSpace(noun+" "+n.Var) + " is "
	}
	return teller{inClause: true, ofMe: n.Op == Is && n.Args[0].Op == Me}.predicates(subject, parts)
}

// predicates follows a subject and its "is" with what the subject is, and then with what it has.
func (t teller) predicates(subject string, parts []*Node) string {
	var qualities []*Node
	var owned []string
	for _, part := range parts {
		if part.Op == Compare && strings.HasPrefix(t.comparison(part), "with ") {
			owned = append(owned, strings.TrimPrefix(t.comparison(part), "with "))
		} else {
			qualities = append(qualities, part)
		}
	}
	noun, has := strings.TrimSuffix(subject, "is "), "has "+prose.List(owned, "and")
	if t.ofMe {
		noun, has = "I ", "have "+prose.List(owned, "and")
	}
	switch {
	case qualities == nil:
		return noun + has
	case len(parts) == 1:
		return subject + t.formula(parts[0])
	case owned == nil:
		return subject + t.list(qualities, "and", stretchLevel)
	case len(qualities) == 1:
		return subject + t.operand(qualities[0], stretchLevel) + " and " + has
	}
	return subject + t.list(qualities, "and", stretchLevel) + ", and " + has
}

// SubjectNoun names the bodies that a clause such as "a light is red and near" is about: "red light".
func SubjectNoun(clause *Node) string {
	noun, first := strings.TrimPrefix(nounOf(clause.Text), scene.Known), clause.Args[0]
	if first.Op == And {
		first = first.Args[0]
	}
	if first.Op == State {
		return nounInState(noun, first.Text)
	}
	return noun
}

func nounInState(noun, state string) string {
	bare := scene.BareKind(noun)
	return strings.TrimSuffix(noun, bare) + inState(bare, state)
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
		text = t.operand(n.Args[0], unaryLevel) + " " + text
	}
	switch n.Definition.After.Sort {
	case NoSort:
		return text
	case FormulaSort:
		return text + " " + t.operand(n.Args[len(n.Args)-1], unaryLevel)
	}
	return text + " " + valueWords(n.Args[len(n.Args)-1])
}

func (t teller) throughSpace(n *Node) string {
	way := wayWords[n.Axis.Index][n.Axis.Sign+1] + boundWords(n)
	first := t.operand(n.Args[0], unaryLevel)
	switch n.Op {
	case Eventually:
		return "somewhere " + way + ", " + first
	case Always:
		return "everywhere " + way + ", " + first
	}
	return "going " + way + ", " + first + " " + opWords[n.Op] + " " + t.operand(n.Args[1], stretchLevel)
}

func (t teller) throughTime(n *Node) string {
	first := t.operand(n.Args[0], unaryLevel)
	if len(n.Args) == 2 {
		return first + " " + opWords[n.Op] + boundWords(n) + " " + t.operand(n.Args[1], stretchLevel)
	}
	when := map[Op][2]string{
		Eventually: {"now or later", "within the next "}, Always: {"from now on", "all through the next "},
		Once: {"now or earlier", "within the last "}, Historically: {"all along", "all through the last "},
	}[n.Op]
	text := when[0] + boundWords(n)
	if n.Lo == nil && n.Hi != nil {
		text = when[1] + spanWords(n.Hi)
	}
	if t.inClause {
		return first + " " + text
	}
	return text + ", " + first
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

func spanWords(bound *Node) string {
	if bound.Op == Name {
		return "“" + bound.Text + "”"
	}
	return valueWords(bound)
}

func valueWords(n *Node) string {
	switch n.Op {
	case Word:
		return "“" + n.Text + "”"
	case BodyID:
		return n.Text
	case Any:
		return article(nounOf(n.Text)) + nounOf(n.Text)
	case Variable:
		if owner := possessives[n.Args[0].Op]; owner != "" {
			return owner + n.Text
		}
		if n.IsOfTheWorld() {
			return "the world's " + n.Text
		}
		return valueWords(n.Args[0]) + "'s " + n.Text
	case Call:
		if measure := MeasureNamed(n.Text); measure != nil && measure.Bodies == 1 && len(n.Args) == 1 && possessives[n.Args[0].Op] != "" {
			return possessives[n.Args[0].Op] + strings.TrimPrefix(measure.Noun, "the ")
		}
		if pattern := callWords[n.Text]; strings.Count(pattern, "%s") == len(n.Args) {
			parts := make([]any, len(n.Args))
			for i, arg := range n.Args {
				parts[i] = valueWords(arg)
			}
			return fmt.Sprintf(pattern, parts...)
		}
	case Arithmetic:
		return arithmetic(n, map[string]string{"+": "plus", "-": "minus", "*": "times", "/": "divided by"}[n.Text], valueWords)
	case Then:
		return valueWords(n.Args[0]) + " at " + n.Text
	}
	return ASCII.Value(n)
}

// inState gives "red light", but "guest with a ticket".
func inState(noun, state string) string {
	switch first, _, several := strings.Cut(state, " "); first {
	case "at", "in", "off", "on", "out", "under", "with", "without":
		if several {
			return noun + " " + state
		}
	}
	return state + " " + noun
}
