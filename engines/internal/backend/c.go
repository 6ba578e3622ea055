package backend

import (
	"cmp"
	"fmt"
	"strings"
	"unicode"

	"understudy/engines/internal/code"
	"understudy/internal/base/spelling"
)

// In C a list is { at, count, room }, and a word points at its letters. Both grow in an arena, which each record that has any
// points at. engines/c/understudy-runtime.h.tmpl has the helpers that the printed code calls.
type c99 struct {
	writer
	arena  string          // of the function in hand, for what it makes
	heap   bool            // the unit in hand is the replay program, which has one arena for all
	lists  map[string]bool // the types of lists that have been declared
	locals spelling.Scope
}

const cPrefix = "understudy_"

// C prints C99: types that C++ can include too, and functions that are static, so that each behaviour's file can include them.
func C(source Source) (printed Printed, err error) {
	w := &c99{lists: map[string]bool{}}
	w.language = braces("    ")
	w.reserved = "and asm auto bool catch char class delete do double enum explicit export extern far float friend inline int long " +
		"mutable namespace near new not operator or private protected public register restrict short signed signals sizeof slots small " +
		"static template this throw try typedef union unsigned using virtual void volatile while floor sqrt arena item"
	w.hosts = map[string]string{
		"sqrt": "sqrt(%s)", "floor": "floor(%s)", "abs": "fabs(%s)", "infinity": "HUGE_VAL", "notANumber": "(double)NAN",
		"numberText": "number_text((char[32]){0}, %s)", "byteCount": "(int)strlen(%s)", "byteAt": "(int)(unsigned char)%s[%s]",
		"unitCount": "(int)strlen(%s)", "unitAt": "(int)(unsigned char)%s[%s]", "character": "character_text((char[5]){0}, %s)",
		"setting": "setting(%s)", "printLine": "puts(%s)", "wholeText": "whole_text(%s)", "readText": "read_text(%s)",
		"parseNumber": "strtod(%s, NULL)", "size": "(int)strlen(%s)", "part": "part(%s, %s, %s)", "find": "find(%s, %s, %s)",
	}
	w.local, w.expression, w.statement, w.quote = spelling.Snake, w.value, w.action, CString

	w.structs(source.Runtime)
	printed.Declarations = w.text()
	w.functions(source.Runtime)
	printed.Code = w.text()
	w.heap = true
	w.structs(source.Replay)
	w.functions(source.Replay)
	printed.Replay = w.text()
	return printed, w.fault
}

// CString writes a string literal. It keeps to ASCII, since compilers differ on the encoding of a source file,
// and cannot form a trigraph.
func CString(text string) string {
	escape := byteEscape(`\%03o`)
	var ascii strings.Builder
	for _, r := range spelling.Quote(text, escape) {
		if r > unicode.MaxASCII {
			ascii.WriteString(escape(r))
		} else {
			ascii.WriteRune(r)
		}
	}
	return strings.ReplaceAll(strings.ReplaceAll(ascii.String(), "??", `?\?`), "??", `?\?`)
}

func structOf(r *code.Record) string { return cPrefix + spelling.Snake(r.Name) }

func (w *c99) name(f *code.Function) string {
	switch {
	case f.Receiver == nil:
		return "calc_" + spelling.Snake(f.Name) // a bare name may be one of the C library's
	case f.Hidden:
		return structOf(f.Receiver) + "_" + spelling.Snake(f.Name) + "_"
	}
	return structOf(f.Receiver) + "_" + spelling.Snake(f.Name)
}

// member prints a field of a record.
func (w *c99) member(owner *code.Expression, name string) string {
	if owner.Op == code.Address {
		owner = owner.Args[0]
	}
	if owner.Type.Kind == code.Pointer {
		return w.print(owner) + "->" + name
	}
	return w.print(owner) + "." + name
}

func (w *c99) pointer(e *code.Expression) string {
	if e.Type.Kind == code.Pointer {
		return w.print(e)
	}
	return "&" + w.print(e)
}

// arenaOf is the arena of the record that has a field, or a list with some item.
func (w *c99) arenaOf(e *code.Expression) string {
	if e.Op == code.Index {
		e = e.Args[0]
	}
	return w.member(e.Args[0], "arena")
}

func (w *c99) value(e *code.Expression) string {
	switch {
	case e.Op == code.Nothing:
		return "NULL"
	case e.Op == code.Field:
		return w.member(e.Args[0], w.variable(e.Variable))
	case isDirectory(e):
		return fmt.Sprintf("((%s)directory_find(&%s))", w.declared(e.Type, ""), w.arguments(e.Args))
	case e.Op == code.Address:
		return w.pointer(e.Args[0])
	case e.Op == code.Index && e.Args[0].Type.Kind == code.List:
		return fmt.Sprintf("%s.at[%s]", w.print(e.Args[0]), w.print(e.Args[1]))
	case e.Op == code.Count:
		return w.print(e.Args[0]) + ".count"
	case e.Op == code.Call && e.Function.Receiver != nil:
		return w.call(w.name(e.Function), w.pointer(e.Args[0]), e.Args[1:])
	case e.Op == code.Call:
		return fmt.Sprintf("%s(%s)", w.name(e.Function), w.arguments(e.Args))
	case e.Op == code.Ask:
		return w.call(w.print(e.Args[0]), w.print(e.Args[0])+"_data", e.Args[1:])
	case e.Op == code.Make:
		return w.call("new_"+structOf(e.Type.Record), w.arena, e.Args)
	case e.Op == code.Convert:
		return fmt.Sprintf("(%s)%s", strings.TrimSpace(w.declared(e.Type, "")), w.operand(e.Args[0], atom))
	case e.Op == code.Binary && e.Args[0].Type.IsString():
		return w.onStrings(e)
	}
	return ""
}

func (w *c99) call(function, first string, rest []*code.Expression) string {
	return fmt.Sprintf("%s(%s)", function, strings.TrimSuffix(first+", "+w.arguments(rest), ", "))
}

func isSlice(e *code.Expression) bool { return e.Op == code.Host && e.Operator == "slice" }

func (w *c99) onStrings(e *code.Expression) string {
	switch {
	case e.Operator == "+":
		return "join(" + w.arguments(e.Args) + ")"
	case isSlice(e.Args[0]):
		return fmt.Sprintf("slice_compare(%s, %s) %s 0", w.arguments(e.Args[0].Args), w.print(e.Args[1]), e.Operator)
	case e.Args[1].Value == "":
		return fmt.Sprintf(`%s[0] %s '\0'`, w.print(e.Args[0]), e.Operator)
	}
	return fmt.Sprintf("strcmp(%s) %s 0", w.arguments(e.Args), e.Operator)
}

func (w *c99) action(s *code.Statement) string {
	switch s.Op {
	case code.Declare:
		return fmt.Sprintf("%s = %s", w.parameter(s.Variable), w.long(s.Args[0]))
	case code.Assign:
		return w.assignment(s.Args[0], s.Operator, s.Args[1])
	case code.Through:
		return fmt.Sprintf("for (int %[1]s = %[2]s; %[1]s < %[3]s; %[1]s++) {", w.variable(s.Variable), w.print(s.Args[0]), w.print(s.Args[1]))
	case code.Each:
		return w.each(s)
	case code.Append:
		return w.appending(s.Args[0], s.Args[1])
	case code.Truncate:
		return fmt.Sprintf("%s.count = %s", w.print(s.Args[0]), w.print(s.Args[1]))
	case code.Fresh:
		list, arena := w.print(s.Args[0]), w.arenaOf(s.Args[0])
		blank := w.blanking(list+".at[item]", s.Args[0].Type.Element, arena)
		return fmt.Sprintf("RESIZE(%s, %s, %s);\nfor (int item = 0; item < %[2]s.count; item++) %[4]s", arena, list, w.print(s.Args[1]), blank)
	case code.Clear:
		return fmt.Sprintf("directory_clear(&%s)", w.print(s.Args[0]))
	case code.Delete:
		return fmt.Sprintf("directory_delete(&%s)", w.arguments(s.Args))
	}
	return ""
}

func (w *c99) assignment(to *code.Expression, operator string, value *code.Expression) string {
	switch {
	case value.Op == code.Method:
		return fmt.Sprintf("%s = %s;\n%[1]s_data = %[3]s", w.print(to), w.name(value.Function), w.pointer(value.Args[0]))
	case isDirectory(to):
		return fmt.Sprintf("directory_put(%s, &%s, %s)", w.arenaOf(to), w.arguments(to.Args), w.print(value))
	case to.Type.Kind != code.Word || to.Op == code.Local:
		return ""
	case isSlice(value):
		return fmt.Sprintf("word_add_slice(%s, &%s, %s)", w.arenaOf(to), w.print(to), w.arguments(value.Args))
	case operator == "+":
		return fmt.Sprintf("word_add(%s, &%s, %s)", w.arenaOf(to), w.print(to), w.print(value))
	}
	return fmt.Sprintf("word_set(%s, &%s, %s)", w.arenaOf(to), w.print(to), w.print(value))
}

// each keeps the list's owner in a variable if a call gives it.
func (w *c99) each(s *code.Statement) string {
	name, list, before := w.variable(s.Variable), w.print(s.Args[0]), ""
	if owner := s.Args[0].Args[0]; owner.Op == code.Call {
		holder := spelling.Snake(w.locals.Claim(name + "_list"))
		before = fmt.Sprintf("%s = %s;\n", w.declared(owner.Type, holder), w.print(owner))
		list = holder + "->" + w.variable(s.Args[0].Variable)
	}
	return fmt.Sprintf("%[1]sfor (int %[2]s_index = 0; %[2]s_index < %[3]s.count; %[2]s_index++) {\n%[4]s%[5]s = %[3]s.at[%[2]s_index];",
		before, name, list, w.indent, w.parameter(s.Variable))
}

// appending counts the item only once it is whole, as the arena may run out on the way.
func (w *c99) appending(list, item *code.Expression) string {
	arena, next := w.arenaOf(list), fmt.Sprintf("%[1]s.at[%[1]s.count]", w.print(list))
	var filling string
	switch list.Type.Element.Kind {
	case code.Inline:
		filling = w.blanking(next, item.Type, arena)
	case code.Word:
		filling = fmt.Sprintf("word_set(%s, &%s, %s)", arena, next, w.print(item))
	default:
		filling = next + " = " + w.print(item)
	}
	return fmt.Sprintf("APPEND(%s, %s, %s)", arena, w.print(list), filling)
}

// blanking gives a field or an item its zero value, and keeps the room that it has.
func (w *c99) blanking(place string, t *code.Type, arena string) string {
	switch t.Kind {
	case code.Word:
		return fmt.Sprintf(`word_set(%s, &%s, "")`, arena, place)
	case code.Inline:
		return fmt.Sprintf("blank_%s(%s, &%s)", structOf(t.Record), arena, place)
	case code.Array:
		return fmt.Sprintf("for (int item = 0; item < %d; item++) %s", t.Length, w.blanking(place+"[item]", t.Element, arena))
	case code.List:
		return place + ".count = 0"
	case code.Directory:
		return fmt.Sprintf("directory_clear(&%s)", place)
	}
	return place + " = " + cmp.Or(zero(t), "NULL")
}
