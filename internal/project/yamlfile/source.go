package yamlfile

import (
	"regexp"
	"strings"
	"unicode/utf8"

	"go.yaml.in/yaml/v3"
)

// A source is a file's text. The parser tells where a node starts, and the source finds where it ends.
type source struct {
	text  string
	lines []int // the offset of each
}

func newSource(text string) source {
	s := source{text: text, lines: []int{0}}
	for i := range len(text) {
		if text[i] == '\n' {
			s.lines = append(s.lines, i+1)
		}
	}
	return s
}

var (
	properties   = regexp.MustCompile(`^([&!]\S*\s*)*`)
	doubleQuoted = regexp.MustCompile(`^"(?s:[^"\\]|\\.)*"`)
	singleQuoted = regexp.MustCompile(`^'([^']|'')*'`)
	closing      = regexp.MustCompile(`^(?:[\s,:]|#.*)*[\]}]`)
	colon        = regexp.MustCompile(`^\s*:`)
)

func (s source) start(n *yaml.Node) int {
	at := s.lines[min(max(n.Line, 1), len(s.lines))-1]
	for range n.Column - 1 {
		_, size := utf8.DecodeRuneInString(s.text[at:])
		at += size
	}
	return at
}

func (s source) past(pattern *regexp.Regexp, at int) int {
	return at + len(pattern.FindString(s.text[at:]))
}

func (s source) end(n *yaml.Node) int {
	at := s.past(properties, s.start(n))
	switch {
	case len(n.Content) > 0 && isFlow(n):
		return s.past(closing, s.end(n.Content[len(n.Content)-1]))
	case len(n.Content) > 0:
		return s.end(n.Content[len(n.Content)-1])
	case isFlow(n):
		return s.past(closing, min(at+1, len(s.text)))
	case n.Style&yaml.DoubleQuotedStyle != 0:
		return s.past(doubleQuoted, at)
	case n.Style&yaml.SingleQuotedStyle != 0:
		return s.past(singleQuoted, at)
	case n.Style&(yaml.LiteralStyle|yaml.FoldedStyle) != 0:
		at = s.lineEnd(at)
	}
	for word := range strings.FieldsSeq(n.Value) { // plain text may be folded over lines
		if found := strings.Index(s.text[at:], word); found >= 0 {
			at += found + len(word)
		}
	}
	return at
}

func (s source) lineStart(at int) int { return strings.LastIndexByte(s.text[:at], '\n') + 1 }

func (s source) lineEnd(at int) int {
	line, _, _ := strings.Cut(s.text[at:], "\n")
	return at + len(line)
}

func (s source) column(at int) int { return utf8.RuneCountInString(s.text[s.lineStart(at):at]) }

// lead gives the offsets before and after the key and colon, or the dash, that lead to a child of a block.
func (s source) lead(parent *yaml.Node, i int) (from, to int) {
	if parent.Kind == yaml.MappingNode {
		key := parent.Content[i-1]
		return s.start(key), s.past(colon, s.end(key))
	}
	dash := max(0, strings.LastIndexByte(s.text[:s.start(parent.Content[i])], '-'))
	return dash, dash + 1
}

func (s source) replace(from, to int, text string) (string, bool) {
	if from > to || to > len(s.text) {
		return "", false
	}
	return s.text[:from] + text + s.text[to:], true
}

func isFlow(n *yaml.Node) bool { return n.Style&yaml.FlowStyle != 0 }

func isBlock(n *yaml.Node) bool { return len(n.Content) > 0 && !isFlow(n) }
