package yamlfile

import (
	"cmp"
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strings"

	"go.yaml.in/yaml/v3"
)

// A Name is a key or a value whose field has the tag names.
type Name struct {
	Sort string // as the tag gives it
	Text string

	node   *yaml.Node
	within *holder
}

// A holder is the address of a decoded struct, and those that it stands in.
type holder struct {
	address any
	outer   *holder
}

// Within finds the innermost struct of a type that a name was decoded into, or nil.
func Within[T any](name Name) *T {
	for h := name.within; h != nil; h = h.outer {
		if found, is := h.address.(*T); is {
			return found
		}
	}
	return nil
}

// Line is where the name is written.
func (n Name) Line() int { return n.node.Line }

// Shares reports whether two names are written in one place, by means of an alias.
func (n Name) Shares(other Name) bool { return n.node == other.node }

var escapes = map[yaml.Style]*strings.Replacer{
	yaml.SingleQuotedStyle: strings.NewReplacer(`'`, `''`),
	yaml.DoubleQuotedStyle: strings.NewReplacer(`"`, `\"`, `\`, `\\`),
}

// Respell returns the document's text with new words for some of its names. Their quotes, their anchors and all else stay.
func (d *Document) Respell(words map[Name]string) (string, error) {
	s := newSource(withPlainLineEnds(d.text))
	names := slices.SortedFunc(maps.Keys(words), func(a, b Name) int { return s.start(b.node) - s.start(a.node) })
	text := s.text
	for _, name := range slices.CompactFunc(names, func(a, b Name) bool { return a.node == b.node }) { // aliases share a node
		typed := cmp.Or(escapes[name.node.Style&^yaml.TaggedStyle], strings.NewReplacer()).Replace
		old, from := typed(strings.TrimSpace(name.Text)), s.past(properties, s.start(name.node))
		at := strings.LastIndex(s.text[from:s.end(name.node)], old)
		if at < 0 {
			return "", fmt.Errorf("the way in which %.60q is written hides it", name.Text)
		}
		text = text[:from+at] + typed(words[name]) + text[from+at+len(old):]
	}
	return withLineEndsOf(d.text, text), nil
}

var (
	plainLineEnds = strings.NewReplacer("\r\n", "\n", "\r", "\n")
	endedLine     = regexp.MustCompile(`([^\r\n]*)(\r\n|\r|\n)`)
)

func withPlainLineEnds(text string) string { return plainLineEnds.Replace(text) }

// withLineEndsOf gives each line of an edited text the end that it had before. A new line ends as the first one did.
func withLineEndsOf(old, edited string) string {
	if !strings.Contains(old, "\r") {
		return edited
	}
	lines := endedLine.FindAllStringSubmatch(old, -1)
	ends := map[string][]string{}
	for _, line := range lines {
		ends[line[1]] = append(ends[line[1]], line[2])
	}
	return endedLine.ReplaceAllStringFunc(edited, func(line string) string {
		line = strings.TrimSuffix(line, "\n")
		own := ends[line]
		if len(own) == 0 {
			return line + lines[0][2]
		}
		ends[line] = own[1:]
		return line + own[0]
	})
}
