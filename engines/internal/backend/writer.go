package backend

import (
	"fmt"
	"go/token"
	"strings"
	"unicode"

	"understudy/engines/internal/code"
)

// A Source is what a back end prints: the runtime, and the program behind the replay scripts, which imports it.
type Source struct {
	Runtime, Replay *code.Unit
}

// Printed is the source in one language.
type Printed struct {
	Code, Replay string
	Declarations string // a header or a file of types, if the language has one
}

// A language is how one target spells things. Its patterns are for fmt.
type language struct {
	indent, comment, ending string
	operators               map[string]string // those that differ from Go's
	compound                bool              // it has +=
	bracketsLines           bool              // an expression may go on to the next line only in brackets

	// These open a block, but for closing.
	ifThen, elseIf, otherwise, while, closing string
	nothing                                   string // stands in a block that would be empty, if the language needs that

	hosts    map[string]string
	reserved string // words that nothing may be called
	local    func(name string) string
	quote    func(text string) string
	number   func(x float64) string // nil for plain decimals

	// These print what the writer cannot, and may overrule it. They return nothing for the rest.
	// A statement with a body gives only its opening line.
	expression func(*code.Expression) string
	statement  func(*code.Statement) string
}

type writer struct {
	language
	out   strings.Builder
	depth int
	fault error // the first
}

// text returns what has been written, and starts afresh.
func (w *writer) text() string {
	defer w.out.Reset()
	return strings.TrimRight(w.out.String(), "\n") + "\n"
}

func (w *writer) line(pattern string, args ...any) {
	for part := range strings.SplitSeq(fmt.Sprintf(pattern, args...), "\n") {
		w.out.WriteString(strings.Repeat(w.indent, w.depth) + part + "\n")
	}
}

func (w *writer) blank() {
	if text := w.out.String(); !strings.HasSuffix(text, "\n\n") && !strings.HasSuffix(text, "{\n") {
		w.out.WriteString("\n")
	}
}

// nest writes a line, and then what inside writes one step further in, and then the closing line if there is one.
func (w *writer) nest(opening string, inside func(), closing string) {
	w.line("%s", opening)
	w.depth++
	inside()
	w.depth--
	if closing != "" {
		w.line("%s", closing)
	}
}

// remark writes a comment behind a mark, in lines of a readable length.
func (w *writer) remark(mark, text string) {
	for _, line := range wrapped(text) {
		w.line("%s", strings.TrimSpace(mark+" "+line))
	}
}

func wrapped(text string) (lines []string) {
	const longest = 110
	for line := range strings.Lines(text) {
		for line = strings.TrimSpace(line); len(line) > longest; {
			cut := strings.LastIndexByte(line[:longest], ' ')
			if cut <= 0 {
				break
			}
			lines, line = append(lines, line[:cut]), line[cut+1:]
		}
		lines = append(lines, line)
	}
	return lines
}

// about is a label's comment as a sentence, without the name that Go begins it with.
func about(label code.Label) string {
	doc := label.Doc
	if token.IsExported(label.Name) {
		for _, opening := range []string{"An %s is ", "A %s is ", "%s is ", "An %s ", "A %s ", "%s "} {
			if rest, found := strings.CutPrefix(doc, fmt.Sprintf(opening, label.Name)); found {
				doc = rest
				break
			}
		}
	}
	if doc == "" {
		return ""
	}
	letters := []rune(doc)
	if !strings.ContainsAny(doc[:min(2, len(doc))], ", ") || doc[0] == 'a' {
		letters[0] = unicode.ToUpper(letters[0])
	}
	return strings.TrimSuffix(string(letters), ".") + "."
}

// safe keeps a name from being one of the language's own words.
func (w *writer) safe(name string) string {
	if token.IsKeyword(name) || strings.Contains(" "+w.reserved+" ", " "+name+" ") {
		return name + "_"
	}
	return name
}

// spelt is the name of a variable, a field or a method.
func (w *writer) spelt(label code.Label) string {
	if label.Hidden {
		return "_" + w.local(label.Name)
	}
	return w.safe(w.local(label.Name))
}

func (w *writer) variable(v *code.Variable) string { return w.spelt(v.Label) }

func joined[T any](items []T, spell func(T) string) string {
	texts := make([]string, len(items))
	for i, item := range items {
		texts[i] = spell(item)
	}
	return strings.Join(texts, ", ")
}

func (w *writer) block(body []*code.Statement) {
	for _, s := range body {
		w.remark(w.comment, s.Comment)
		w.write(s)
	}
	if len(body) == 0 && w.nothing != "" {
		w.line("%s", w.nothing)
	}
}

func (w *writer) write(s *code.Statement) {
	switch own := w.statement(s); {
	case own != "" && (s.Op == code.Through || s.Op == code.Each):
		w.nest(own, func() { w.block(s.Body) }, w.closing)
	case own != "":
		w.line("%s%s", own, w.ending)
	case s.Op == code.Assign && (s.Operator == "" || w.compound):
		w.line("%s %s= %s%s", w.print(s.Args[0]), s.Operator, w.long(s.Args[1]), w.ending)
	case s.Op == code.Assign:
		w.line("%s = %s%s", w.print(s.Args[0]), w.print(expanded(s)), w.ending)
	case s.Op == code.Do:
		w.line("%s%s", w.print(s.Args[0]), w.ending)
	case s.Op == code.Return && len(s.Args) == 0:
		w.line("return%s", w.ending)
	case s.Op == code.Return:
		w.line("return %s%s", w.long(s.Args[0]), w.ending)
	case s.Op == code.While:
		w.nest(fmt.Sprintf(w.while, w.long(s.Args[0])), func() { w.block(s.Body) }, w.closing)
	case s.Op == code.If:
		w.choice(w.ifThen, s)
	default:
		panic(fmt.Sprintf("no back end prints the statement %d", s.Op))
	}
}

// expanded is the value that "a += b" assigns.
func expanded(s *code.Statement) *code.Expression {
	return &code.Expression{Op: code.Binary, Type: s.Args[0].Type, Operator: s.Operator, Args: s.Args}
}

func (w *writer) choice(opening string, s *code.Statement) {
	w.nest(fmt.Sprintf(opening, w.long(s.Args[0])), func() { w.block(s.Body) }, "")
	switch {
	case len(s.Else) == 1 && s.Else[0].Op == code.If:
		w.choice(w.elseIf, s.Else[0])
	case len(s.Else) > 0:
		w.nest(w.otherwise, func() { w.block(s.Else) }, w.closing)
	case w.closing != "":
		w.line("%s", w.closing)
	}
}

// braces is what C, C# and JavaScript have in common.
func braces(indent string) language {
	return language{indent: indent, comment: "//", ending: ";", compound: true,
		ifThen: "if (%s) {", elseIf: "} else if (%s) {", otherwise: "} else {", while: "while (%s) {", closing: "}"}
}

// trailing is a short comment for the end of a line.
func trailing(mark, doc string) string {
	if doc == "" {
		return ""
	}
	return mark + strings.ReplaceAll(doc, "\n", " ")
}

// starting is the body of a constructor.
func starting(r *code.Record) []*code.Statement {
	if r.Start == nil {
		return nil
	}
	self := &code.Expression{Op: code.Self, Type: r.Start.Self.Type, Variable: r.Start.Self}
	call := &code.Expression{Op: code.Call, Function: r.Start, Args: []*code.Expression{self}}
	for _, parameter := range r.New.Parameters {
		call.Args = append(call.Args, &code.Expression{Op: code.Local, Type: parameter.Type, Variable: parameter})
	}
	return []*code.Statement{{Op: code.Do, Args: []*code.Expression{call}}}
}

// verbatim writes code that is the same in every export, after a blank line.
func (w *writer) verbatim(text string) {
	for paragraph := range strings.SplitSeq(text, "\n\n") {
		if paragraph != "" {
			w.blank()
			w.line("%s", paragraph)
		}
	}
}
