package syntax

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"understudy/scene"
)

var arithmeticWords = map[string]string{"+": "plus", "-": "minus", "*": "times", "/": "divided by"}

// plainKeywords would be misread if they stood bare as a user's name.
var plainKeywords = []string{"has", "have", "was", "away", "known", "last"}

func valueWords(n *Node) string {
	switch n.Op {
	case Word:
		return inQuotes(n.Text)
	case BodyID:
		return "#" + nameWords(n.Text)
	case Any:
		return article(kindWords(n.Text)) + kindWords(n.Text)
	case Variable:
		if owner := possessives[n.Args[0].Op]; owner != "" {
			return owner + variableWords(n.Text)
		}
		if n.IsOfTheWorld() {
			return "the world's " + nameWords(n.Text)
		}
		return termWords(n.Args[0]) + "'s " + nameWords(n.Text)
	case Call:
		return measureWords(n)
	case Arithmetic:
		return arithmetic(n, arithmeticWords[n.Text], valueWords)
	case Negate:
		return "-" + termWords(n.Args[0])
	case Then:
		return bracketed(valueWords(n.Args[0]), len(n.Args[0].Args) > 0 && n.Args[0].Op != Variable) + " as of " + n.Text
	}
	return ASCII.Value(n)
}

func measureWords(n *Node) string {
	if measure := MeasureNamed(n.Text); measure != nil && measure.Bodies == 1 && len(n.Args) == 1 && possessives[n.Args[0].Op] != "" {
		return possessives[n.Args[0].Op] + measure.ownNoun()
	}
	pattern := callWords[n.Text]
	if strings.Count(pattern, "%s") != len(n.Args) {
		return ASCII.Value(n)
	}
	parts := make([]any, len(n.Args))
	for i, arg := range n.Args {
		parts[i] = termWords(arg)
	}
	return fmt.Sprintf(pattern, parts...)
}

// ownNoun follows "my" or "its".
func (m *Measure) ownNoun() string { return strings.TrimPrefix(m.Noun, "the ") }

// termWords tells a value that must stay in one piece.
func termWords(n *Node) string { return bracketed(valueWords(n), n.Op == Arithmetic) }

// leadingWords tells a value that begins a sentence.
func leadingWords(n *Node) string { return bracketed(valueWords(n), looksLikeFormula(n)) }

// relatingWords says "near the post" of a parameter, where a formula has "near of post".
func relatingWords(n *Node) string {
	if isTransitive(n.Args[0]) && n.Args[1].Op == Name {
		return " the "
	}
	return relating(n)
}

func spanWords(bound *Node) string {
	if bound.Op == Name {
		return inQuotes(bound.Text)
	}
	return termWords(bound)
}

// ThresholdWords gives the words by which a designer knows a threshold. No phrase says "late" or "path" alone.
func ThresholdWords(name string) []string {
	switch name {
	case "late":
		return []string{"lately", "about to"}
	case "path":
		return []string{"in line", "on my path"}
	}
	return []string{name}
}

// QuotedThreshold is ThresholdWords for a sentence.
func QuotedThreshold(name string) string {
	return "“" + strings.Join(ThresholdWords(name), "” or “") + "”"
}

func inQuotes(name string) string {
	if strings.ContainsFunc(name, func(r rune) bool { return r == '”' || unicode.IsControl(r) }) {
		return strconv.Quote(name)
	}
	return "“" + name + "”"
}

// nameWords quotes a name unless it reads back as one plain word.
func nameWords(name string) string {
	if usersWord(name) != name || slices.Contains(plainKeywords, name) {
		return inQuotes(name)
	}
	return name
}

// variableWords tells a variable called speed from the body's speed.
func variableWords(name string) string {
	if slices.ContainsFunc(Measures, func(m Measure) bool { return m.Bodies == 1 && m.ownNoun() == name }) {
		return inQuotes(name)
	}
	return nameWords(name)
}

func kindWords(kind string) string {
	if bare := scene.BareKind(kind); bare != "" && (kind == scene.LastSeen+bare || kind == scene.Known+bare) {
		return strings.TrimSuffix(kind, bare) + nameWords(bare)
	}
	switch kind {
	case "":
		return anyKind
	case anyKind:
		return inQuotes(kind)
	}
	return nameWords(kind)
}
