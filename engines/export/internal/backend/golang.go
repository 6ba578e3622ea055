package backend

import (
	"fmt"
	"go/format"
	"slices"
	"strconv"
	"strings"

	"understudy/engines/export/internal/code"
	"understudy/internal/base/spelling"
)

type golang struct {
	writer
	imported []*code.Record
	packages []string // that the code written so far uses
}

// GoPackage is the name of the package that Go prints.
func GoPackage(name string) string { return strings.ReplaceAll(spelling.Snake(name), "_", "") }

// Go prints a package that imports only from the standard library.
func Go(p Program) (printed Printed) {
	w := &golang{}
	w.language = language{indent: "\t", comment: "//", compound: true, ifThen: "if %s {", elseIf: "} else if %s {",
		otherwise: "} else {", while: "for %s {", closing: "}",
		hosts: map[string]string{
			"sqrt": "math.Sqrt(%s)", "floor": "math.Floor(%s)", "abs": "math.Abs(%s)", "infinity": "math.Inf(1)", "notANumber": "math.NaN()",
			"numberText": "strconv.FormatFloat(%s, 'f', -1, 64)", "byteCount": "len(%s)", "byteAt": "int(%s[%s])",
			"setting": "setting(%s)", "printLine": "printLine(%s)", "wholeText": "strconv.FormatFloat(%s, 'f', 0, 64)", "readText": "readText(%s)",
			"parseNumber": "parseNumber(%s)", "size": "len(%s)", "part": "%s[%s:%s]", "find": "find(%s, %s, %s)",
		}}
	w.local, w.expression, w.statement, w.quote = func(name string) string { return name }, w.value, w.action, strconv.Quote

	w.remark("//", p.Heading)
	w.line("\n// Package %[1]s runs the behaviour %[2]s.\npackage %[1]s", GoPackage(p.Name), p.Name)
	printed.Code = w.unit(p.Behaviour)
	w.imported = p.Behaviour.Records
	w.line("package main\n\nimport behaviour \"replay/behaviour\"")
	printed.Replay = w.unit(p.Replay)
	return printed
}

func (w *golang) qualified(r *code.Record, name string) string {
	if slices.Contains(w.imported, r) {
		return "behaviour." + name
	}
	return name
}

func (w *golang) typeName(t *code.Type) string {
	if t == nil {
		return ""
	}
	switch t.Kind {
	case code.Pointer:
		return "*" + w.qualified(t.Record, t.Record.Name)
	case code.Hook:
		return "func(agent, body string) bool"
	case code.Inline:
		return t.Record.Name
	case code.Array:
		return "[" + w.print(t.Size) + "]" + w.typeName(t.Element)
	case code.List, code.Store:
		return "[]" + w.typeName(t.Element)
	case code.Directory:
		return "map[string]" + w.typeName(t.Element)
	}
	return map[code.Kind]string{code.Number: "float64", code.Whole: "int", code.Truth: "bool", code.Text: "string",
		code.Word: "string"}[t.Kind]
}

func (w *golang) value(e *code.Expression) string {
	switch {
	case e.Op == code.Nothing:
		return "nil"
	case e.Op == code.Named:
		return e.Constant.Name
	case e.Op == code.Field:
		return w.print(e.Args[0]) + "." + e.Variable.Name
	case e.Op == code.Method:
		return w.print(e.Args[0]) + "." + e.Function.Name
	case e.Op == code.Address:
		return "&" + w.print(e.Args[0])
	case e.Op == code.Count:
		return "len(" + w.print(e.Args[0]) + ")"
	case e.Op == code.Call && e.Function.Receiver != nil:
		return fmt.Sprintf("%s.%s(%s)", w.print(e.Args[0]), e.Function.Name, w.arguments(e.Args[1:]))
	case e.Op == code.Call:
		return fmt.Sprintf("%s(%s)", e.Function.Name, w.arguments(e.Args))
	case e.Op == code.Make && e.Type.Record.New != nil:
		return fmt.Sprintf("%s(%s)", w.qualified(e.Type.Record, e.Type.Record.New.Name), w.arguments(e.Args))
	case e.Op == code.Make:
		return "new(" + e.Type.Record.Name + ")"
	case e.Op == code.Convert:
		return fmt.Sprintf("%s(%s)", w.typeName(e.Type), w.print(e.Args[0]))
	case e.Op == code.Binary && e.Operator == "*" && e.Type.Kind == code.Number:
		return "float64(" + w.binary(e, "*") + ")" // or some processors would fuse it with a sum
	case e.Op == code.Host:
		if name, _, found := strings.Cut(w.hosts[e.Operator], "."); found {
			w.packages = append(w.packages, name)
		}
	}
	return ""
}

func (w *golang) action(s *code.Statement) string {
	switch {
	case s.Op == code.Declare && s.Args[0].Op == code.Nothing:
		return "var " + w.parameter(s.Variable)
	case s.Op == code.Declare:
		return fmt.Sprintf("%s := %s", s.Variable.Name, w.long(s.Args[0]))
	case s.Op == code.Assign && s.Operator == "*":
		return w.print(s.Args[0]) + " = " + w.print(expanded(s))
	case s.Op == code.Assign && s.Operator != "" && s.Args[1].Value == 1:
		return w.print(s.Args[0]) + s.Operator + s.Operator
	case s.Op == code.Through:
		return fmt.Sprintf("for %[1]s := %[2]s; %[1]s < %[3]s; %[1]s++ {", s.Variable.Name, w.print(s.Args[0]), w.print(s.Args[1]))
	case s.Op == code.Each:
		return fmt.Sprintf("for _, %s := range %s {", s.Variable.Name, w.print(s.Args[0]))
	case s.Op == code.Append:
		return fmt.Sprintf("%[1]s = append(%[1]s, %[2]s)", w.print(s.Args[0]), w.print(s.Args[1]))
	case s.Op == code.Truncate:
		return fmt.Sprintf("%[1]s = %[1]s[:%[2]s]", w.print(s.Args[0]), w.print(s.Args[1]))
	case s.Op == code.Clear:
		return "clear(" + w.print(s.Args[0]) + ")"
	}
	return ""
}

func (w *golang) parameter(v *code.Variable) string { return v.Name + " " + w.typeName(v.Type) }

func (w *golang) function(f *code.Function, body func()) {
	receiver := ""
	if f.Receiver != nil {
		receiver = "(" + w.parameter(f.Self) + ") "
	}
	w.blank()
	w.remark("//", f.Doc)
	w.nest(fmt.Sprintf("func %s%s(%s) %s {", receiver, f.Name, joined(f.Parameters, w.parameter), w.typeName(f.Result)), body, "}")
}

// unit finishes a file whose first lines have been written.
func (w *golang) unit(u *code.Unit) string {
	head := w.text()
	w.nest("const (", func() {
		for _, c := range u.Constants {
			w.line("%s = %s%s", c.Name, w.print(c.Value), trailing(" // ", c.Doc))
		}
	}, ")")
	for _, r := range u.Records {
		w.record(r)
	}
	for _, f := range u.Functions {
		w.function(f, func() { w.block(f.Body) })
	}
	slices.Sort(w.packages)
	head += "\nimport (\n"
	for _, name := range slices.Compact(w.packages) {
		head += strconv.Quote(name) + "\n"
	}
	w.packages = nil
	formatted, err := format.Source([]byte(head + ")\n\n" + w.text()))
	if err != nil {
		panic(err)
	}
	return string(formatted)
}

func (w *golang) record(r *code.Record) {
	w.blank()
	w.remark("//", r.Doc)
	w.nest("type "+r.Name+" struct {", func() {
		for _, field := range r.Fields {
			w.line("%s%s", w.parameter(field), trailing(" // ", field.Doc))
		}
	}, "}")
	if r.Start != nil {
		w.function(r.New, func() {
			w.line("%s := new(%s)", r.Start.Self.Name, r.Name)
			for _, field := range r.Fields {
				if field.Type.Kind == code.Directory {
					w.line("%s.%s = %s{}", r.Start.Self.Name, field.Name, w.typeName(field.Type))
				}
			}
			w.block(r.Start.Body)
			w.line("return %s", r.Start.Self.Name)
		})
	} else if r.New != nil {
		w.function(r.New, func() { w.line("return new(%s)", r.Name) })
	}
	for _, f := range methodsOf(r) {
		w.function(f, func() { w.block(f.Body) })
	}
}
