package backend

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"understudy/engines/internal/code"
	"understudy/internal/base/spelling"
)

type javaScript struct{ writer }

const javaScriptHelpers = `const utf8 = new TextEncoder();

/** @type {<T>(count: number, make: () => T) => T[]} */
function many(count, make) {
  const items = [];
  for (let i = 0; i < count; i++) {
    items.push(make());
  }
  return items;
}`

// JavaScript prints an ES module, typed in its comments, and declarations for TypeScript.
func JavaScript(source Source) (printed Printed, err error) {
	w := &javaScript{}
	w.language = braces("  ")
	w.operators = map[string]string{"==": "===", "!=": "!=="}
	w.reserved = "arguments await case catch class const debugger default delete do enum eval export extends finally function implements in " +
		"instanceof interface let new null package private protected public static super switch this throw try typeof var void while with " +
		"yield utf8 many"
	w.hosts = map[string]string{
		"sqrt": "Math.sqrt(%s)", "floor": "Math.floor(%s)", "abs": "Math.abs(%s)", "infinity": "Infinity", "notANumber": "NaN",
		"numberText": "String(%s)",
		"byteCount":  "utf8.encode(%s).length", "byteAt": "utf8.encode(%s)[%s]",
		"unitCount": "%s.length", "unitAt": "%s.charCodeAt(%s)", "slice": "%s.slice(%s, %s)", "character": "String.fromCodePoint(%s)",
		"setting": `(process.env[%s] ?? "")`, "printLine": "console.log(%s)", "wholeText": "(%s).toFixed(0)",
		"readText":    `readFileSync(%s, "utf8")`,
		"parseNumber": "Number(%s)", "size": "%s.length", "part": "%s.slice(%s, %s)", "find": "%s.indexOf(%s, %s)",
	}
	w.local, w.expression, w.statement = spelling.Camel, w.value, w.action
	w.quote, w.number = func(text string) string { return spelling.Quote(text, utf16Escape) }, func(x float64) string {
		return strings.TrimSuffix(decimal(x), ".0")
	}

	w.verbatim(javaScriptHelpers)
	w.unit(source.Runtime, "export ")
	printed.Code = w.text()
	w.declarations(source.Runtime)
	printed.Declarations = w.text()
	w.verbatim(javaScriptHelpers)
	w.unit(source.Replay, "")
	printed.Replay = w.text()
	return printed, w.fault
}

// member may be a keyword, as it follows a dot.
func (w *javaScript) member(label code.Label) string { return strings.TrimSuffix(w.spelt(label), "_") }

func (w *javaScript) parameter(p *code.Variable) string {
	return w.variable(p) + ": " + w.typeName(p.Type)
}

func (w *javaScript) typeName(t *code.Type) string {
	if t == nil {
		return "void"
	}
	switch t.Kind {
	case code.Pointer, code.Inline:
		return spelling.Pascal(t.Record.Name)
	case code.Hook:
		return fmt.Sprintf("((%s) => %s) | null", joined(t.Parameters, w.parameter), w.typeName(t.Element))
	case code.Array, code.List:
		return w.typeName(t.Element) + "[]"
	case code.Directory:
		return "Map<string, " + w.typeName(t.Element) + ">"
	}
	return map[code.Kind]string{code.Number: "number", code.Whole: "number", code.Truth: "boolean", code.Text: "string",
		code.Word: "string"}[t.Kind]
}

func (w *javaScript) initial(t *code.Type) string {
	switch t.Kind {
	case code.Inline:
		return "new " + w.typeName(t) + "()"
	case code.Array:
		return fmt.Sprintf("many(%d, () => %s)", t.Length, w.initial(t.Element))
	}
	return cmp.Or(map[code.Kind]string{code.Number: "0", code.Pointer: "null", code.Hook: "null", code.Directory: "new Map()"}[t.Kind],
		zero(t), "[]")
}

func (w *javaScript) value(e *code.Expression) string {
	switch {
	case e.Op == code.Nothing:
		return "null"
	case e.Op == code.Self:
		return "this"
	case e.Op == code.Field:
		return w.print(e.Args[0]) + "." + w.member(e.Variable.Label)
	case e.Op == code.Method:
		return fmt.Sprintf("%[1]s.%[2]s.bind(%[1]s)", w.print(e.Args[0]), w.member(e.Function.Label))
	case isDirectory(e):
		return fmt.Sprintf("(%s.get(%s) ?? null)", w.print(e.Args[0]), w.print(e.Args[1]))
	case e.Op == code.Count:
		return w.print(e.Args[0]) + ".length"
	case e.Op == code.Call && e.Function.Receiver != nil:
		return fmt.Sprintf("%s.%s(%s)", w.print(e.Args[0]), w.member(e.Function.Label), w.arguments(e.Args[1:]))
	case e.Op == code.Call:
		return fmt.Sprintf("%s(%s)", w.safe(spelling.Camel(e.Function.Name)), w.arguments(e.Args))
	case e.Op == code.Make:
		return fmt.Sprintf("new %s(%s)", w.typeName(e.Type), w.arguments(e.Args))
	case e.Op == code.Convert && e.Type.Kind == code.Whole:
		return "Math.trunc(" + w.print(e.Args[0]) + ")"
	case e.Op == code.Convert:
		return w.operand(e.Args[0], atom)
	}
	return ""
}

func (w *javaScript) action(s *code.Statement) string {
	switch {
	case s.Op == code.Declare && s.Args[0].Op == code.Nothing:
		return fmt.Sprintf("/** @type {%s} */\nlet %s = null", w.typeName(s.Variable.Type), w.variable(s.Variable))
	case s.Op == code.Declare && s.Variable.Changes:
		return fmt.Sprintf("let %s = %s", w.variable(s.Variable), w.long(s.Args[0]))
	case s.Op == code.Declare:
		return fmt.Sprintf("const %s = %s", w.variable(s.Variable), w.long(s.Args[0]))
	case s.Op == code.Assign && isDirectory(s.Args[0]):
		return fmt.Sprintf("%s.set(%s, %s)", w.print(s.Args[0].Args[0]), w.print(s.Args[0].Args[1]), w.print(s.Args[1]))
	case s.Op == code.Through:
		return fmt.Sprintf("for (let %[1]s = %[2]s; %[1]s < %[3]s; %[1]s++) {", w.variable(s.Variable), w.print(s.Args[0]), w.print(s.Args[1]))
	case s.Op == code.Each:
		return fmt.Sprintf("for (const %s of %s) {", w.variable(s.Variable), w.print(s.Args[0]))
	case s.Op == code.Append:
		return fmt.Sprintf("%s.push(%s)", w.print(s.Args[0]), w.print(s.Args[1]))
	case s.Op == code.Truncate:
		return fmt.Sprintf("%s.length = %s", w.print(s.Args[0]), w.print(s.Args[1]))
	case s.Op == code.Fresh && s.Args[0].Type.Element.Kind == code.Pointer:
		return fmt.Sprintf("%s = new Array(%s).fill(null)", w.print(s.Args[0]), w.print(s.Args[1]))
	case s.Op == code.Fresh:
		return fmt.Sprintf("%s = many(%s, () => %s)", w.print(s.Args[0]), w.print(s.Args[1]), w.initial(s.Args[0].Type.Element))
	case s.Op == code.Delete:
		return fmt.Sprintf("%s.delete(%s)", w.print(s.Args[0]), w.print(s.Args[1]))
	case s.Op == code.Clear:
		return w.print(s.Args[0]) + ".clear()"
	}
	return ""
}

func (w *javaScript) doc(text string, tags ...string) {
	switch lines := append(wrapped(text), tags...); {
	case len(lines) == 1, len(lines) == 2 && len(tags) == 1 && len(text) < 80:
		w.line("/** %s */", strings.Join(lines, " "))
	case len(lines) > 1:
		w.line("/**\n * %s\n */", strings.Join(lines, "\n * "))
	}
}

func (w *javaScript) heading(f *code.Function, name string, result *code.Type) string {
	var tags []string
	for _, p := range f.Parameters {
		tags = append(tags, fmt.Sprintf("@param {%s} %s", w.typeName(p.Type), w.variable(p)))
	}
	if result != nil {
		tags = append(tags, "@returns {"+w.typeName(result)+"}")
	}
	w.blank()
	w.doc(about(f.Label), tags...)
	return fmt.Sprintf("%s(%s) {", name, joined(f.Parameters, w.variable))
}

func (w *javaScript) unit(u *code.Unit, export string) {
	w.blank()
	for _, c := range u.Constants {
		w.line("const %s = %s;%s", spelling.Shout(c.Name), w.print(c.Value), trailing(" // ", c.Doc))
	}
	for _, r := range u.Records {
		w.blank()
		w.doc(about(r.Label))
		w.nest(map[bool]string{true: export}[r.Public]+"class "+spelling.Pascal(r.Name)+" {", func() { w.class(r) }, "}")
	}
	for _, f := range u.Functions {
		w.nest(w.heading(f, "function "+w.safe(spelling.Camel(f.Name)), f.Result), func() { w.block(f.Body) }, "}")
	}
}

func (w *javaScript) class(r *code.Record) {
	for _, field := range r.Fields {
		if kind := field.Type.Kind; kind == code.Pointer || kind == code.Hook || kind > code.Array {
			w.doc("", "@type {"+w.typeName(field.Type)+"}")
		}
		w.line("%s = %s;%s", w.member(field.Label), w.initial(field.Type), trailing(" // ", field.Doc))
	}
	if r.Start != nil {
		w.nest(w.heading(r.New, "constructor", nil), func() { w.block(starting(r)) }, "}")
	}
	for _, f := range r.Methods {
		w.nest(w.heading(f, w.member(f.Label), f.Result), func() { w.block(f.Body) }, "}")
	}
}

func (w *javaScript) declarations(u *code.Unit) {
	for _, r := range slices.DeleteFunc(slices.Clone(u.Records), func(r *code.Record) bool { return !r.Public }) {
		w.blank()
		w.doc(about(r.Label))
		w.nest("export class "+spelling.Pascal(r.Name)+" {", func() {
			if r.New == nil {
				w.line("private constructor();")
			} else {
				w.doc(about(r.New.Label))
				w.line("constructor(%s);", joined(r.New.Parameters, w.parameter))
			}
			for _, field := range r.Fields {
				if field.Public {
					w.doc(about(field.Label))
					w.line("%s: %s;", w.member(field.Label), w.typeName(field.Type))
				}
			}
			for _, f := range r.Methods {
				if f.Public {
					w.doc(about(f.Label))
					w.line("%s(%s): %s;", spelling.Camel(f.Name), joined(f.Parameters, w.parameter), w.typeName(f.Result))
				}
			}
		}, "}")
	}
}
