package yamlfile

import (
	"regexp"
	"strconv"
	"strings"

	"go.yaml.in/yaml/v3"
)

// widest is the length of line beyond which a list or a mapping is spread over several.
const widest = 120

var (
	plainInFlow  = regexp.MustCompile(`^[\pL_][\pL\pM\pN_'’./+ -]*$`)
	plainInBlock = regexp.MustCompile(`^[\pL_][\pL\pM\pN_'’./+ ,;()!?-]*$`)
	reserved     = regexp.MustCompile(`(?i)^(null|true|false)$| $`)
)

func scalar(n *yaml.Node, plain *regexp.Regexp) string {
	if n.Tag != "!!str" && n.Value != "" || isNull(n) || plain.MatchString(n.Value) && !reserved.MatchString(n.Value) {
		return n.Value
	}
	return strconv.Quote(n.Value)
}

// flow writes a value on one line.
func flow(n *yaml.Node) string {
	var parts []string
	switch n.Kind {
	case yaml.SequenceNode:
		for _, item := range n.Content {
			parts = append(parts, flow(item))
		}
		return "[" + strings.Join(parts, ", ") + "]"
	case yaml.MappingNode:
		for i := 0; i < len(n.Content); i += 2 {
			parts = append(parts, flow(n.Content[i])+": "+flow(n.Content[i+1]))
		}
		return "{" + strings.Join(parts, ", ") + "}"
	}
	return scalar(n, plainInFlow)
}

// oneLine writes a value that reads well so: it is short, and no mapping lies within it.
func oneLine(n *yaml.Node, indent int) (string, bool) {
	if n.Kind == yaml.ScalarNode {
		return scalar(n, plainInBlock), true
	}
	text := flow(n)
	return text, len(n.Content) == 0 || indent+len(text) <= widest && !holdsMapping(n)
}

func holdsMapping(n *yaml.Node) bool {
	for _, child := range n.Content {
		if child.Kind == yaml.MappingNode || holdsMapping(child) {
			return true
		}
	}
	return false
}

func newLine(indent int) string { return "\n" + strings.Repeat(" ", indent) }

// afterKey writes what follows the colon of a key that stands at an indent.
func afterKey(n *yaml.Node, indent int) string {
	if text, fits := oneLine(n, indent); fits {
		return " " + text
	}
	return newLine(indent+2) + block(n, indent+2)
}

// afterDash writes what follows the dash of an item that stands at an indent.
func afterDash(n *yaml.Node, indent int) string {
	if text, fits := oneLine(n, indent); fits {
		return " " + text
	}
	return " " + block(n, indent+2)
}

// block writes each entry or item on its own line. The first line is indented already.
func block(n *yaml.Node, indent int) string {
	var lines []string
	for i, child := range n.Content {
		if n.Kind == yaml.SequenceNode {
			lines = append(lines, "-"+afterDash(child, indent))
		} else if i%2 == 1 {
			lines = append(lines, flow(n.Content[i-1])+":"+afterKey(child, indent))
		}
	}
	return strings.Join(lines, newLine(indent))
}
