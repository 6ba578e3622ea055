package backend

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	"understudy/engines/internal/code"
	"understudy/internal/base/spelling"
)

// An inner class cannot call the functions of its script, so those are in the class Calc.
type gdScript struct {
	writer
	imported []*code.Record
	members  map[string]bool // of the class in hand
}

// Each variable "either" has no type, so that neither version objects to the other's method. Godot 3 has 27 types.
const gdScriptHelpers = `static func utf8(text: String) -> Array:
	var either = text
	return Array(either.to_utf8() if TYPE_MAX == 27 else either.to_utf8_buffer())

static func unit_at(text: String, index: int) -> int:
	var either = text
	return either.ord_at(index) if TYPE_MAX == 27 else either.unicode_at(index)

static func slice(text: String, from: int, to: int) -> String:
	return text.substr(from, to - from)

# On Windows, Godot 3 holds strings in UTF-16.
static func character(code: int) -> String:
	if code < 65536 or unit_at(char(code), 0) == code:
		return char(code)
	return char(55232 + (code >> 10)) + char(56320 + (code & 1023))`

// Godot 3 reserves the names of its built-in functions too.
const gdScriptReserved = "abs and as assert await breakpoint call ceil char clamp class connect convert cos ease elif enum exp export " +
	"extends floor " +
	"free get hash in is len lerp load log master match max min namespace not null onready or ord pass pow preload print puppet range " +
	"reference " +
	"remote round script seed self set setget sign signal sin slave sqrt static str super sync tan tool trait typeof void when while yield " +
	"do decimals fmod posmod smoothstep stepify weakref funcref prints notification unreference tr to_string is_same"

// GDScript prints what Godot 3 and Godot 4 share.
func GDScript(source Source) (printed Printed, err error) {
	w := &gdScript{}
	w.language = language{indent: "\t", comment: "#", compound: true, bracketsLines: true, ifThen: "if %s:", elseIf: "elif %s:",
		otherwise: "else:", while: "while %s:", nothing: "pass",
		operators: map[string]string{"&&": "and", "||": "or", "!": "not "}, reserved: gdScriptReserved,
		hosts: map[string]string{
			"sqrt": "sqrt(%s)", "floor": "floor(%s)", "abs": "abs(%s)", "infinity": "INF", "notANumber": "NAN",
			"numberText": `str(%s).trim_suffix(".0")`,
			"byteCount":  "Calc.utf8(%s).size()", "byteAt": "Calc.utf8(%s)[%s]",
			"unitCount": "%s.length()", "unitAt": "Calc.unit_at(%s, %s)", "slice": "Calc.slice(%s, %s, %s)", "character": "Calc.character(%s)",
			"setting": "OS.get_environment(%s)", "printLine": "Host.print_line(%s)", "wholeText": "str(int(%s))", "readText": "Host.read_text(%s)",
			"parseNumber": "Host.parse_number(%s)", "size": "%s.length()", "part": "Host.part(%s, %s, %s)", "find": "%s.find(%s, %s)",
		}}
	w.local, w.expression, w.statement, w.quote, w.number = spelling.Snake, w.value, w.action, GDScriptString, GDScriptNumber

	w.unit(source.Runtime, gdScriptHelpers)
	printed.Code = w.text()
	w.imported = source.Runtime.Records
	w.unit(source.Replay, "")
	printed.Replay = w.text()
	return printed, w.fault
}

// GDScriptString writes a string literal.
func GDScriptString(text string) string {
	return spelling.Quote(text, func(r rune) string {
		if r > math.MaxUint16 { // the two versions have no escape in common for these
			return string(r)
		}
		return utf16Escape(r)
	})
}

// gdScriptDouble makes a double of a whole number. In Godot 3, float() keeps only 24 bits of one.
const gdScriptDouble = "%v * 1.0"

// GDScriptNumber writes a double so that Godot reads it exactly. Its parser rounds twice if a number has many digits.
func GDScriptNumber(x float64) string {
	const exactDigits, mostShift = 15, 48
	text := strconv.FormatFloat(x, 'f', -1, 64)
	if len(strings.Trim(text, "-")) <= exactDigits {
		return decimal(x)
	}
	fraction, exponent := math.Frexp(x)
	whole := int64(math.Ldexp(fraction, 53))
	for exponent -= 53; whole%2 == 0; whole /= 2 {
		exponent++
	}
	operator := " * "
	if exponent < 0 {
		operator, exponent = " / ", -exponent
	}
	for text = fmt.Sprintf(gdScriptDouble, whole); exponent > 0; exponent -= mostShift {
		text += operator + strconv.FormatInt(1<<min(exponent, mostShift), 10) + ".0"
	}
	return "(" + text + ")"
}

// className keeps the runtime's own classes from the names that Godot or a game has, such as Timer.
func className(r *code.Record) string {
	if r.Public {
		return r.Name
	}
	return "_" + spelling.Pascal(r.Name)
}

func (w *gdScript) typeName(t *code.Type) string {
	switch {
	case t == nil:
		return "void"
	case t.Record != nil && slices.Contains(w.imported, t.Record):
		return "Object" // in Godot 3 an inner class cannot name a type of another script
	case t.Record != nil:
		return className(t.Record)
	}
	return cmp.Or(map[code.Kind]string{code.Number: "float", code.Whole: "int", code.Truth: "bool", code.Text: "String", code.Word: "String",
		code.Directory: "Dictionary", code.Hook: "Object"}[t.Kind], "Array")
}

func (w *gdScript) initial(t *code.Type) string {
	if t.Kind == code.Inline {
		return w.typeName(t) + ".new()"
	}
	return cmp.Or(zero(t), map[code.Kind]string{code.Pointer: "null", code.Hook: "null", code.Directory: "{}"}[t.Kind], "[]")
}

func (w *gdScript) value(e *code.Expression) string {
	switch {
	case e.Op == code.Nothing:
		return "null"
	case e.Op == code.Self:
		return "self"
	case e.Op == code.Local:
		return w.localName(e.Variable)
	case e.Op == code.Field:
		return w.print(e.Args[0]) + "." + w.variable(e.Variable)
	case e.Op == code.Ask: // the two versions have no type of function in common, so a hook is an object with a method of the same name
		return fmt.Sprintf("%s.%s(%s)", w.print(e.Args[0]), w.variable(e.Args[0].Variable), w.arguments(e.Args[1:]))
	case e.Op == code.Method:
		return w.print(e.Args[0])
	case isDirectory(e):
		return fmt.Sprintf("%s.get(%s)", w.print(e.Args[0]), w.print(e.Args[1]))
	case e.Op == code.Count:
		return w.print(e.Args[0]) + ".size()"
	case e.Op == code.Call && e.Function.Receiver != nil:
		return fmt.Sprintf("%s.%s(%s)", w.print(e.Args[0]), w.name(e.Function), w.arguments(e.Args[1:]))
	case e.Op == code.Call:
		return fmt.Sprintf("Calc.%s(%s)", w.name(e.Function), w.arguments(e.Args))
	case e.Op == code.Make && slices.Contains(w.imported, e.Type.Record):
		return fmt.Sprintf("Runtime.%s.new(%s)", e.Type.Record.Name, w.arguments(e.Args))
	case e.Op == code.Make:
		return fmt.Sprintf("%s.new(%s)", w.typeName(e.Type), w.arguments(e.Args))
	case e.Op == code.Convert && e.Type.Kind == code.Number:
		return "(" + fmt.Sprintf(gdScriptDouble, "("+w.print(e.Args[0])+")") + ")"
	case e.Op == code.Convert:
		return fmt.Sprintf("%s(%s)", w.typeName(e.Type), w.print(e.Args[0]))
	}
	return ""
}

func (w *gdScript) name(f *code.Function) string {
	if f.Public && f.Name == "Load" { // Godot has that one
		return "load_program"
	}
	return w.spelt(f.Label)
}

// localName differs from the names of its class's members, as Godot 4 warns of one that hides another.
func (w *gdScript) localName(v *code.Variable) string {
	name := w.variable(v)
	if w.members[name] {
		return "the_" + strings.TrimSuffix(name, "_")
	}
	return name
}

func (w *gdScript) parameter(v *code.Variable) string {
	return w.localName(v) + ": " + w.typeName(v.Type)
}

func (w *gdScript) action(s *code.Statement) string {
	switch {
	case s.Op == code.Declare:
		return fmt.Sprintf("var %s = %s", w.parameter(s.Variable), w.long(s.Args[0]))
	case s.Op == code.Assign && isDirectory(s.Args[0]):
		return fmt.Sprintf("%s[%s] = %s", w.print(s.Args[0].Args[0]), w.print(s.Args[0].Args[1]), w.print(s.Args[1]))
	case s.Op == code.Through && !s.Variable.Used:
		return fmt.Sprintf("for _%s in range(%s):", w.localName(s.Variable), w.arguments(s.Args))
	case s.Op == code.Through && s.Args[0].Value == 0:
		return fmt.Sprintf("for %s in range(%s):", w.localName(s.Variable), w.print(s.Args[1]))
	case s.Op == code.Through:
		return fmt.Sprintf("for %s in range(%s):", w.localName(s.Variable), w.arguments(s.Args))
	case s.Op == code.Each:
		return fmt.Sprintf("for %s in %s:", w.localName(s.Variable), w.print(s.Args[0]))
	case s.Op == code.Append:
		return fmt.Sprintf("%s.append(%s)", w.print(s.Args[0]), w.print(s.Args[1]))
	case s.Op == code.Truncate:
		return fmt.Sprintf("%s.resize(%s)", w.print(s.Args[0]), w.print(s.Args[1]))
	case s.Op == code.Fresh:
		return w.refill(w.print(s.Args[0]), w.print(s.Args[1]), s.Args[0].Type.Element)
	case s.Op == code.Delete:
		return fmt.Sprintf("%s.erase(%s)", w.print(s.Args[0]), w.print(s.Args[1]))
	case s.Op == code.Clear:
		return w.print(s.Args[0]) + ".clear()"
	}
	return ""
}

func (w *gdScript) refill(list, count string, t *code.Type) string {
	return fmt.Sprintf("%[1]s.resize(%[2]s)\nfor _i in range(%[1]s.size()):\n\t%[1]s[_i] = %[3]s", list, count, w.initial(t))
}

func (w *gdScript) function(f *code.Function, opening string) {
	w.blank()
	w.remark("#", about(f.Label))
	heading := fmt.Sprintf("%s %s(%s) -> %s:", opening, w.name(f), joined(f.Parameters, w.parameter), w.typeName(f.Result))
	w.nest(heading, func() { w.block(f.Body) }, "")
}

func (w *gdScript) unit(u *code.Unit, helpers string) {
	w.blank()
	for _, c := range u.Constants {
		w.line("const %s: %s = %s%s", spelling.Shout(c.Name), w.typeName(c.Value.Type), w.print(c.Value), trailing(" # ", c.Doc))
	}
	for _, r := range u.Records {
		w.blank()
		w.remark("#", about(r.Label))
		w.nest("class "+className(r)+":", func() { w.class(r) }, "")
	}
	w.blank()
	w.members = map[string]bool{}
	for _, f := range u.Functions {
		w.members[w.name(f)] = true
	}
	w.nest("class Calc:", func() {
		for _, f := range u.Functions {
			w.function(f, "static func")
		}
		w.verbatim(helpers)
	}, "")
}

func (w *gdScript) class(r *code.Record) {
	w.members = map[string]bool{}
	for _, f := range r.Methods {
		w.members[w.name(f)] = true
	}
	for _, field := range r.Fields {
		w.members[w.variable(field)] = true
		w.line("var %s: %s = %s%s", w.variable(field), w.typeName(field.Type), w.initial(field.Type), trailing(" # ", field.Doc))
	}
	w.constructor(r)
	for _, f := range r.Methods {
		w.function(f, "func")
	}
	if len(r.Fields)+len(r.Methods) == 0 {
		w.line("pass")
	}
}

// The two versions have no way in common to pass arguments to the constructor of a base class. So a class that is started from
// another record can also be made with none, and a face that extends it calls _start itself.
func (w *gdScript) constructor(r *code.Record) {
	arrays := slices.DeleteFunc(slices.Clone(r.Fields), func(v *code.Variable) bool { return v.Type.Kind != code.Array })
	// Godot 4 warns of a private field that only other classes use, and Godot 3 cannot parse the annotation that would stop it.
	unused := slices.DeleteFunc(slices.Clone(r.Fields), func(v *code.Variable) bool { return !v.Hidden || usesOwnField(r, v) })
	if len(arrays)+len(unused) == 0 && r.Start == nil {
		return
	}
	made, body, parameter := cmp.Or(r.New, &code.Function{}), starting(r), w.parameter
	if len(made.Parameters) > 0 && made.Parameters[0].Type.Kind == code.Pointer {
		first := body[0].Args[0].Args[1]
		given := &code.Expression{Op: code.Binary, Operator: "!=", Args: []*code.Expression{first, {Op: code.Nothing}}}
		body = []*code.Statement{{Op: code.If, Args: []*code.Expression{given}, Body: body}}
		parameter = func(v *code.Variable) string { return w.parameter(v) + " = " + w.initial(v.Type) }
	}
	w.blank()
	w.remark("#", about(made.Label))
	w.nest("func _init("+joined(made.Parameters, parameter)+") -> void:", func() {
		for _, field := range unused {
			w.line("self.%s = %s", w.variable(field), w.initial(field.Type))
		}
		for _, array := range arrays {
			w.line("%s", w.refill("self."+w.variable(array), fmt.Sprint(array.Type.Length), array.Type.Element))
		}
		if body != nil {
			w.block(body)
		}
	}, "")
}

func usesOwnField(r *code.Record, field *code.Variable) bool {
	var inExpression func(*code.Expression) bool
	inExpression = func(e *code.Expression) bool {
		return e.Op == code.Field && e.Variable == field && e.Args[0].Op == code.Self || slices.ContainsFunc(e.Args, inExpression)
	}
	var inStatement func(*code.Statement) bool
	inStatement = func(s *code.Statement) bool {
		return slices.ContainsFunc(s.Args, inExpression) || slices.ContainsFunc(slices.Concat(s.Body, s.Else), inStatement)
	}
	return slices.ContainsFunc(r.Methods, func(f *code.Function) bool { return slices.ContainsFunc(f.Body, inStatement) })
}
