package formats

import (
	"bytes"
	"fmt"
	"math"
	"strconv"
	"strings"

	"understudy/internal/base/spelling"
)

// A text is a file that is written line by line, and indented.
type text struct {
	bytes.Buffer
	depth int
}

func (t *text) line(format string, args ...any) {
	if format != "" {
		t.WriteString(strings.Repeat("  ", t.depth))
	}
	fmt.Fprintf(t, format+"\n", args...)
}

func (t *text) block(opening, closing string, inside func()) {
	t.line("%s", opening)
	t.depth++
	inside()
	t.depth--
	t.line("%s", closing)
}

func newXML(heading string) *text {
	t := new(text)
	t.line(`<?xml version="1.0" encoding="UTF-8"?>`)
	t.comment(heading)
	return t
}

var (
	xmlEscapes = strings.NewReplacer("&", "&amp;", "<", "&lt;", ">", "&gt;", `"`, "&quot;", "\n", "&#10;", "\t", "&#9;")
	hyphens    = strings.NewReplacer("--", "- -")
)

func escaped(words string) string { return xmlEscapes.Replace(visible(words)) }

// A tag is the name of an element, and then each attribute's name and value. One with no value is left out.
type tag []string

func (g tag) String() string {
	written := "<" + g[0]
	for i := 1; i < len(g); i += 2 {
		if g[i+1] != "" {
			written += fmt.Sprintf(` %s="%s"`, g[i], escaped(g[i+1]))
		}
	}
	return written
}

func (t *text) comment(words string) {
	t.line("<!-- %s -->", hyphens.Replace(hyphens.Replace(spelling.Line(words))))
}

func (t *text) empty(g tag)                  { t.line("%v/>", g) }
func (t *text) leaf(g tag, words string)     { t.line("%v>%s</%s>", g, escaped(words), g[0]) }
func (t *text) element(g tag, inside func()) { t.block(g.String()+">", "</"+g[0]+">", inside) }

func number(x float64) string { return strconv.FormatFloat(x, 'f', -1, 64) }

// pixels has one decimal at most.
func pixels(x float64) string { return number(math.Round(x*10) / 10) }
