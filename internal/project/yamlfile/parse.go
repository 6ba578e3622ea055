package yamlfile

import (
	"errors"
	"fmt"
	"io"
	"regexp"
	"strings"

	"go.yaml.in/yaml/v3"

	"understudy/internal/base/diag"
	"understudy/internal/base/disk"
)

const (
	deepest    = 64      // lists and mappings within each other
	mostValues = 500_000 // keys and values in a file, once its aliases are written out
)

// The library knows only this directive's older version, and the two differ in nothing that is read here.
var laterDirective = regexp.MustCompile(`(?m)^%YAML 1\.2`)

// parse returns the root of a text, and how many values it holds. An error is a *diag.Error with a line and no file.
// No tree that it returns has a key twice in one mapping, or an alias that leads to itself.
func parse(text string) (root *yaml.Node, values int, err error) {
	if strings.Contains(text, "%YAML") {
		text = laterDirective.ReplaceAllString(text, "%YAML 1.1")
	}
	documents, err := decode(text)
	switch {
	case err != nil:
		return nil, 0, locate(text, err)
	case len(documents) == 0:
		return &yaml.Node{Kind: yaml.MappingNode}, 0, nil
	case len(documents) > 1:
		return nil, 0, faultAt(documents[1].Content[0], "the file holds a second document", `Remove the "---" line above it.`)
	}
	document, s := documents[0], survey{open: map[*yaml.Node]bool{}}
	root = document.Content[0]
	composeAccents(root)
	root.HeadComment, root.FootComment = document.HeadComment+root.HeadComment, root.FootComment+document.FootComment
	if fault := s.walk(root, 0); fault != nil {
		return nil, 0, fault
	}
	return root, s.values, nil
}

// decode lists the first documents that hold anything, up to two.
func decode(text string) (documents []*yaml.Node, err error) {
	for decoder := yaml.NewDecoder(strings.NewReader(text)); len(documents) < 2; {
		document := &yaml.Node{}
		if err := decoder.Decode(document); errors.Is(err, io.EOF) {
			break
		} else if err != nil {
			return nil, err
		}
		if len(document.Content) > 0 && !isNull(document.Content[0]) {
			documents = append(documents, document)
		}
	}
	return documents, nil
}

// composeAccents is for those that were escaped, as some programs write every letter beyond ASCII.
func composeAccents(n *yaml.Node) {
	if n.Style&yaml.DoubleQuotedStyle != 0 {
		n.Value = disk.Composed(n.Value)
	}
	for _, child := range n.Content {
		composeAccents(child)
	}
}

func faultAt(n *yaml.Node, cause, remedy string) *diag.Error {
	return &diag.Error{Line: n.Line, Column: n.Column, Cause: cause, Remedy: remedy}
}

// A survey goes through a tree as a reader would, aliases and all, and stops at the limits.
type survey struct {
	values int
	open   map[*yaml.Node]bool // what the aliases that are being followed lead to
}

var tooDeep = fmt.Sprintf("lists and keys are nested more than %d deep", deepest)

func (s *survey) walk(n *yaml.Node, depth int) *diag.Error {
	s.values++
	switch {
	case depth > deepest:
		return faultAt(n, tooDeep, "Check its brackets and indentation.")
	case s.values > mostValues:
		return faultAt(n, fmt.Sprintf("the file holds more than %d keys and values, once its aliases are written out", mostValues),
			"Split it, or repeat less.")
	case n.Kind == yaml.AliasNode:
		return s.follow(n, depth)
	case n.Kind == yaml.MappingNode:
		if fault := checkKeys(n); fault != nil {
			return fault
		}
	}
	for _, child := range n.Content {
		if fault := s.walk(child, depth+1); fault != nil {
			return fault
		}
	}
	return nil
}

func (s *survey) follow(alias *yaml.Node, depth int) *diag.Error {
	if s.open[alias.Alias] {
		return faultAt(alias, fmt.Sprintf("the alias *%.40s stands within what it names", alias.Value), "Write out what it should stand for.")
	}
	s.open[alias.Alias] = true
	defer delete(s.open, alias.Alias)
	if alias.Alias.Kind == yaml.ScalarNode {
		s.values += len(alias.Alias.Value) / 8 // a long text is read again at each use
	}
	fault := s.walk(alias.Alias, depth)
	if fault != nil && s.values > mostValues {
		fault.Line, fault.Column = alias.Line, alias.Column
	}
	return fault
}

func checkKeys(mapping *yaml.Node) *diag.Error {
	lines := make(map[string]int, min(8, len(mapping.Content)))
	for i := 0; i < len(mapping.Content); i += 2 {
		switch key := mapping.Content[i]; {
		case key.Kind != yaml.ScalarNode:
			return faultAt(key, "a key must be plain text", "Check the brackets on this line, or put the key in quotes.")
		case key.Tag == "!!merge":
			return faultAt(key, `keys cannot be merged with "<<"`, "Write them out. An alias can stand for a whole value.")
		case lines[key.Value] > 0:
			return faultAt(key, fmt.Sprintf("the key %.40q is already defined, on line %d", key.Value, lines[key.Value]),
				"Rename or remove one of the two.")
		default:
			lines[key.Value] = key.Line
		}
	}
	return nil
}
