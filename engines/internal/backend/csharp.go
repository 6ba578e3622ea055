package backend

import (
	"cmp"
	"fmt"
	"strings"

	"understudy/engines/internal/code"
	"understudy/internal/base/spelling"
)

type cSharp struct {
	writer
	functions string // the static class that holds those of the unit in hand
}

const cSharpHelpers = `internal static T[] Many<T>(int count, Func<T> make) {
    T[] items = new T[count];
    for (int i = 0; i < count; i++) {
        items[i] = make();
    }
    return items;
}

internal static void Refill<T>(List<T> list, int count, Func<T> make) {
    list.Clear();
    for (int i = 0; i < count; i++) {
        list.Add(make());
    }
}

internal static string Slice(string text, int from, int to) {
    return text.Substring(from, to - from);
}

internal static void Truncate<T>(List<T> list, int count) {
    list.RemoveRange(count, list.Count - count);
}

internal static T Find<T>(Dictionary<string, T> directory, string key) {
    T found;
    directory.TryGetValue(key, out found);
    return found;
}`

// CSharp prints C# 6, in the namespace UnderstudyRuntime.
func CSharp(source Source) (printed Printed, err error) {
	w := &cSharp{}
	w.language = braces("    ")
	w.reserved = "abstract as base bool byte catch char checked class decimal delegate do double enum event explicit extern finally " +
		"fixed float " +
		"foreach implicit in internal is lock long namespace new null object operator out override params private protected public " +
		"readonly ref " +
		"sbyte sealed short sizeof stackalloc static string this throw try typeof uint ulong unchecked unsafe ushort using virtual void " +
		"volatile while"
	w.hosts = map[string]string{
		"sqrt": "Math.Sqrt(%s)", "floor": "Math.Floor(%s)", "abs": "Math.Abs(%s)", "infinity": "double.PositiveInfinity",
		"notANumber": "double.NaN",
		"numberText": `(%s).ToString("R", CultureInfo.InvariantCulture)`, "byteCount": "Encoding.UTF8.GetByteCount(%s)",
		"byteAt":    "Encoding.UTF8.GetBytes(%s)[%s]",
		"unitCount": "%s.Length", "unitAt": "(int)%s[%s]", "slice": "Calc.Slice(%s, %s, %s)", "character": "char.ConvertFromUtf32(%s)",
		"setting": `(Environment.GetEnvironmentVariable(%s) ?? "")`, "printLine": `global::Host.Output.Write(%s + "\n")`,
		"readText":  "System.IO.File.ReadAllText(%s)",
		"wholeText": "((long)(%s)).ToString(CultureInfo.InvariantCulture)", "parseNumber": "double.Parse(%s, CultureInfo.InvariantCulture)",
		"size": "%s.Length", "part": "Calc.Slice(%s, %s, %s)", "find": "%s.IndexOf(%s, %s, StringComparison.Ordinal)",
	}
	w.local, w.expression, w.statement, w.quote = spelling.Camel, w.value, w.action, CSharpString

	w.unit(source.Runtime, "Calc", cSharpHelpers)
	printed.Code = w.text()
	w.unit(source.Replay, "Replay", "")
	printed.Replay = w.text()
	return printed, w.fault
}

// CSharpString writes a string literal.
func CSharpString(text string) string { return spelling.Quote(text, utf16Escape) }

func (w *cSharp) typeName(t *code.Type) string {
	if t == nil {
		return "void"
	}
	switch t.Kind {
	case code.Pointer, code.Inline:
		return spelling.Pascal(t.Record.Name)
	case code.Hook:
		parameters := joined(t.Parameters, func(p *code.Variable) string { return w.typeName(p.Type) })
		if t.Element == nil {
			return strings.TrimSuffix("System.Action<"+parameters+">", "<>")
		}
		return "Func<" + strings.TrimPrefix(parameters+", ", ", ") + w.typeName(t.Element) + ">"
	case code.Array:
		return w.typeName(t.Element) + "[]"
	case code.List:
		return "List<" + w.typeName(t.Element) + ">"
	case code.Directory:
		return "Dictionary<string, " + w.typeName(t.Element) + ">"
	}
	return map[code.Kind]string{code.Number: "double", code.Whole: "int", code.Truth: "bool", code.Text: "string", code.Word: "string"}[t.Kind]
}

func (w *cSharp) initial(t *code.Type) string {
	switch {
	case t.Kind == code.Pointer, t.Kind == code.Hook:
		return "null"
	case t.Kind == code.Array && t.Element.Kind <= code.Truth:
		return fmt.Sprintf("new %s[%d]", w.typeName(t.Element), t.Length)
	case t.Kind == code.Array:
		return fmt.Sprintf("Calc.Many(%d, () => %s)", t.Length, w.initial(t.Element))
	}
	return cmp.Or(zero(t), "new "+w.typeName(t)+"()")
}

// member keeps Go's spelling, in which no two are alike.
func (w *cSharp) member(label code.Label) string { return w.safe(label.Name) }

func (w *cSharp) value(e *code.Expression) string {
	switch {
	case e.Op == code.Nothing:
		return "null"
	case e.Op == code.Self:
		return "this"
	case e.Op == code.Field:
		return w.print(e.Args[0]) + "." + w.member(e.Variable.Label)
	case e.Op == code.Method:
		return w.print(e.Args[0]) + "." + w.member(e.Function.Label)
	case isDirectory(e):
		return fmt.Sprintf("Calc.Find(%s)", w.arguments(e.Args))
	case e.Op == code.Count:
		return w.print(e.Args[0]) + ".Count"
	case e.Op == code.Call && e.Function.Receiver != nil:
		return fmt.Sprintf("%s.%s(%s)", w.print(e.Args[0]), w.member(e.Function.Label), w.arguments(e.Args[1:]))
	case e.Op == code.Call:
		return fmt.Sprintf("%s.%s(%s)", w.functions, spelling.Pascal(e.Function.Name), w.arguments(e.Args))
	case e.Op == code.Make:
		return fmt.Sprintf("new %s(%s)", w.typeName(e.Type), w.arguments(e.Args))
	case e.Op == code.Convert:
		return fmt.Sprintf("(%s)%s", w.typeName(e.Type), w.operand(e.Args[0], atom))
	}
	return ""
}

func (w *cSharp) action(s *code.Statement) string {
	switch {
	case s.Op == code.Declare:
		return fmt.Sprintf("%s = %s", w.parameter(s.Variable), w.long(s.Args[0]))
	case s.Op == code.Assign && isDirectory(s.Args[0]):
		return fmt.Sprintf("%s[%s] = %s", w.print(s.Args[0].Args[0]), w.print(s.Args[0].Args[1]), w.print(s.Args[1]))
	case s.Op == code.Through:
		return fmt.Sprintf("for (int %[1]s = %[2]s; %[1]s < %[3]s; %[1]s++) {", w.variable(s.Variable), w.print(s.Args[0]), w.print(s.Args[1]))
	case s.Op == code.Each:
		return fmt.Sprintf("foreach (%s in %s) {", w.parameter(s.Variable), w.print(s.Args[0]))
	case s.Op == code.Append:
		return fmt.Sprintf("%s.Add(%s)", w.print(s.Args[0]), w.print(s.Args[1]))
	case s.Op == code.Truncate:
		return fmt.Sprintf("Calc.Truncate(%s)", w.arguments(s.Args))
	case s.Op == code.Fresh:
		return fmt.Sprintf("Calc.Refill(%s, () => %s)", w.arguments(s.Args), w.initial(s.Args[0].Type.Element))
	case s.Op == code.Delete:
		return fmt.Sprintf("%s.Remove(%s)", w.print(s.Args[0]), w.print(s.Args[1]))
	case s.Op == code.Clear:
		return w.print(s.Args[0]) + ".Clear()"
	}
	return ""
}

func (w *cSharp) parameter(v *code.Variable) string { return w.typeName(v.Type) + " " + w.variable(v) }

// opening writes a label's comment, and returns who may use it.
func (w *cSharp) opening(label code.Label) string {
	if !label.Public {
		w.remark("//", about(label))
		return "internal"
	}
	if label.Doc != "" {
		w.remark("///", "<summary>"+strings.NewReplacer("&", "&amp;", "<", "&lt;", ">", "&gt;").Replace(about(label))+"</summary>")
	}
	return "public"
}

func (w *cSharp) function(f *code.Function, signature string, body []*code.Statement) {
	w.blank()
	w.nest(fmt.Sprintf("%s %s(%s) {", w.opening(f.Label), signature, joined(f.Parameters, w.parameter)), func() { w.block(body) }, "}")
}

func (w *cSharp) unit(u *code.Unit, functions, helpers string) {
	const space = "UnderstudyRuntime"
	w.functions = functions
	w.blank()
	w.nest("namespace "+space+" {", func() {
		// Outside the namespace these would lose to a class of the game's that is called Encoding, say.
		w.line("using System;\nusing System.Collections.Generic;\nusing System.Globalization;\nusing System.Text;")
		w.line("using static %s.Calc;", space)
		for _, r := range u.Records {
			w.class(r)
			if r.Public && r.New == nil {
				w.handle(r)
			}
		}
		w.blank()
		w.nest("internal static class "+functions+" {", func() {
			for _, c := range u.Constants {
				w.line("internal const %s %s = %s;%s", w.typeName(c.Value.Type), spelling.Shout(c.Name), w.print(c.Value), trailing(" // ", c.Doc))
			}
			for _, f := range u.Functions {
				w.function(f, "static "+w.typeName(f.Result)+" "+spelling.Pascal(f.Name), f.Body)
			}
			w.verbatim(helpers)
		}, "}")
	}, "}")
}

func (w *cSharp) class(r *code.Record) {
	w.blank()
	name, access := spelling.Pascal(r.Name), w.opening(r.Label)
	if r.Public && len(r.Methods) == 0 {
		w.line("[Serializable]")
	}
	if r.New == nil { // faces extend the others
		access += " sealed"
	}
	w.nest(access+" class "+name+" {", func() {
		if r.Public && r.New == nil {
			w.line("internal object handle;")
		}
		for _, field := range r.Fields {
			if field.Public {
				w.line("%s %s %s = %s;", w.opening(field.Label), w.typeName(field.Type), w.member(field.Label), w.initial(field.Type))
			} else {
				w.line("internal %s %s = %s;%s", w.typeName(field.Type), w.member(field.Label), w.initial(field.Type), trailing(" // ", field.Doc))
			}
		}
		if r.Start != nil {
			w.function(r.New, name, starting(r))
		}
		for _, f := range r.Methods {
			w.function(f, w.typeName(f.Result)+" "+w.member(f.Label), f.Body)
		}
	}, "}")
}

// handle writes the base of a face's own name for a class that only the runtime makes. C# 6 cannot give a type a second name.
func (w *cSharp) handle(r *code.Record) {
	w.blank()
	w.remark("///", "<summary>Lets a behaviour's namespace have a "+r.Name+", which stands for the runtime's.</summary>")
	w.nest(fmt.Sprintf("public abstract class %[1]sHandle<T> where T : %[1]sHandle<T>, new() {", r.Name), func() {
		w.line("private %s own;", r.Name)
		for _, field := range r.Fields {
			if field.Public {
				w.line("public %s %[2]s { get { return own.%[2]s; } }", w.typeName(field.Type), field.Name)
			}
		}
		for _, f := range r.Methods {
			if call := fmt.Sprintf("own.%s(%s)", f.Name, joined(f.Parameters, w.variable)); f.Public {
				w.line("public %s %s(%s) => %s;", w.typeName(f.Result), f.Name, joined(f.Parameters, w.parameter), call)
			}
		}
		w.verbatim(fmt.Sprintf(`protected static T Of(%s own) {
    return own == null ? null : own.handle as T ?? (T)(own.handle = new T { own = own });
}`, r.Name))
	}, "}")
}
