package backend

import (
	"fmt"
	"strings"
	"unicode"

	"understudy/engines/export/internal/code"
	"understudy/internal/base/spelling"
)

// In C every list lies within its struct, as { at[room], count }, and a word is an array of char.
// So a behaviour allocates nothing. Only the lists of the replay program grow.
type c99 struct {
	writer
	prefix   string
	inHeader map[*code.Constant]bool
	helpers  map[string]bool // that the code written so far calls
	locals   spelling.Scope
}

// C prints C99, with a header that C++ can include.
func C(p Program) (printed Printed) {
	w := &c99{prefix: spelling.Snake(p.Name) + "_", inHeader: map[*code.Constant]bool{}, helpers: map[string]bool{}}
	w.language = braces("    ")
	w.reserved = "and asm auto catch char class delete do double enum explicit export extern far float friend inline long mutable " +
		"namespace near new not " +
		"operator or private protected public register restrict short signed signals sizeof slots small static template this throw try " +
		"typedef union " +
		"unsigned using virtual void volatile while floor sqrt"
	w.hosts = map[string]string{
		"sqrt": "sqrt(%s)", "floor": "floor(%s)", "abs": "fabs(%s)", "infinity": "HUGE_VAL", "notANumber": "(double)NAN",
		"numberText": "number_text((char[32]){0}, %s)", "byteCount": "(int)strlen(%s)", "byteAt": "(int)(unsigned char)%s[%s]",
		"tooLong": "(strlen(%s) >= " + strings.ToUpper(w.prefix) + "WORD_BYTES)",
		"setting": "setting(%s)", "printLine": "puts(%s)", "wholeText": "whole_text(%s)", "readText": "read_text(%s)",
		"parseNumber": "strtod(%s, NULL)", "size": "(int)strlen(%s)", "part": "part(%s, %s, %s)", "find": "find(%s, %s, %s)",
	}
	w.local, w.expression, w.statement, w.quote = spelling.Snake, w.value, w.action, cString

	printed.Declarations = w.header(p)
	printed.Code = w.source(p)
	w.structs(p.Replay)
	w.functions(p.Replay)
	printed.Replay = w.text()
	return printed
}

// cString keeps to ASCII, since compilers differ on the encoding of a source file, and cannot form a trigraph.
func cString(text string) string {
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

func (w *c99) constant(c *code.Constant) string {
	if w.inHeader[c] {
		return spelling.Shout(w.prefix + c.Name)
	}
	return spelling.Shout(c.Name)
}

func (w *c99) record(r *code.Record) string { return w.prefix + spelling.Snake(r.Name) }

func (w *c99) name(f *code.Function) string {
	switch {
	case f.Receiver != nil && f.Public:
		return w.record(f.Receiver) + "_" + spelling.Snake(f.Name)
	case f.Receiver != nil:
		return spelling.Snake(f.Receiver.Name) + "_" + spelling.Snake(f.Name)
	}
	return "calc_" + spelling.Snake(f.Name) // a bare name may be one of the C library's
}

// place prints an expression that stands for a record, and tells whether that text is a pointer.
func (w *c99) place(e *code.Expression) (text string, pointer bool) {
	switch {
	case e.Op == code.Address:
		return w.place(e.Args[0])
	case e.Op == code.Index && e.Args[0].Type.Kind == code.Store:
		return w.element(e), false
	}
	return w.print(e), e.Type.Kind == code.Pointer
}

func (w *c99) pointer(e *code.Expression) string {
	text, pointer := w.place(e)
	if pointer {
		return text
	}
	return "&" + text
}

func (w *c99) element(e *code.Expression) string {
	return fmt.Sprintf("%s.at[%s]", w.print(e.Args[0]), w.print(e.Args[1]))
}

func (w *c99) helper(name string, args ...string) string {
	w.helpers[name] = true
	return name + "(" + strings.Join(args, ", ") + ")"
}

func (w *c99) value(e *code.Expression) string {
	switch {
	case e.Op == code.Nothing:
		return "NULL"
	case e.Op == code.Named:
		return w.constant(e.Constant)
	case e.Op == code.Field:
		text, pointer := w.place(e.Args[0])
		return text + map[bool]string{true: "->", false: "."}[pointer] + w.variable(e.Variable)
	case isDirectory(e):
		return "*" + w.helper("slot_for", w.print(e.Args[0]), w.print(e.Args[1]))
	case e.Op == code.Address, e.Op == code.Index && e.Args[0].Type.Kind == code.Store:
		return w.pointer(e)
	case e.Op == code.Index && e.Args[0].Type.Kind == code.List:
		return w.element(e)
	case e.Op == code.Count:
		return w.print(e.Args[0]) + ".count"
	case e.Op == code.Call:
		return w.call(e)
	case e.Op == code.Ask:
		return fmt.Sprintf("%s(%s, %s)", w.print(e.Args[0]), w.game(e.Args[0]), w.arguments(e.Args[1:]))
	case e.Op == code.Make:
		return w.allocation(e)
	case e.Op == code.Convert:
		return fmt.Sprintf("(%s)%s", strings.TrimSpace(w.declared(e.Type, "")), w.operand(e.Args[0], atom))
	case e.Op == code.Host && e.Operator == "full":
		return fmt.Sprintf("(%s.count >= %s)", w.print(e.Args[0]), w.print(e.Args[0].Type.Size))
	case e.Op == code.Host && e.Operator == "numberText":
		w.helper("number_text")
	case e.Op == code.Binary && e.Args[0].Type.IsString():
		return w.onStrings(e)
	}
	return ""
}

func (w *c99) call(e *code.Expression) string {
	if e.Function.Receiver == nil {
		return fmt.Sprintf("%s(%s)", w.name(e.Function), w.arguments(e.Args))
	}
	return fmt.Sprintf("%s(%s)", w.name(e.Function), strings.TrimSuffix(w.pointer(e.Args[0])+", "+w.arguments(e.Args[1:]), ", "))
}

// game is the field beside a hook, which it is called with.
func (w *c99) game(hook *code.Expression) string {
	return strings.TrimSuffix(w.print(hook), w.variable(hook.Variable)) + "game"
}

// allocation is only for the replay program.
func (w *c99) allocation(e *code.Expression) string {
	room := "allocate(sizeof(" + w.record(e.Type.Record) + "))"
	if e.Type.Record.New == nil {
		return room
	}
	return fmt.Sprintf("%s_init(%s)", w.record(e.Type.Record), strings.TrimSuffix(room+", "+w.arguments(e.Args), ", "))
}

func (w *c99) onStrings(e *code.Expression) string {
	switch {
	case e.Operator == "+":
		return "join(" + w.arguments(e.Args) + ")"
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
	case code.Clear:
		return fmt.Sprintf("memset(%[1]s, 0, sizeof %[1]s)", w.print(s.Args[0]))
	}
	return ""
}

func (w *c99) assignment(to *code.Expression, operator string, value *code.Expression) string {
	switch {
	case value.Op == code.Method:
		return fmt.Sprintf("%s = %s;\n%s = %s", w.print(to), w.name(value.Function), w.game(to), w.pointer(value.Args[0]))
	case to.Type.Kind != code.Word:
		return ""
	case to.Type.Size == nil:
		return w.helper(map[string]string{"": "copy_word", "+": "extend_word"}[operator], w.print(to), w.print(value))
	}
	used := map[string]string{"": "0", "+": "strlen(" + w.print(to) + ")"}[operator]
	return w.helper("write_text", w.print(to), "sizeof "+w.print(to), used, w.print(value))
}

// each keeps the list's owner in a variable if a call gives it.
func (w *c99) each(s *code.Statement) string {
	name, list, before := w.variable(s.Variable), w.print(s.Args[0]), ""
	if owner := s.Args[0].Args[0]; owner.Op == code.Call {
		holder := w.fresh(name + "_list")
		before, list = fmt.Sprintf("%s = %s;\n", w.declared(owner.Type, holder), w.print(owner)), holder+"->"+w.variable(s.Args[0].Variable)
	}
	return fmt.Sprintf("%[1]sfor (int %[2]s_index = 0; %[2]s_index < %[3]s.count; %[2]s_index++) {\n%[4]s%[5]s = %[3]s.at[%[2]s_index];",
		before, name, list, w.indent, w.parameter(s.Variable))
}

func (w *c99) appending(list, item *code.Expression) string {
	last := fmt.Sprintf("%[1]s.at[%[1]s.count++]", w.print(list))
	switch {
	case list.Type.Size == nil:
		return fmt.Sprintf("APPEND(%s, %s)", w.print(list), w.print(item))
	case list.Type.Kind == code.Store:
		return w.print(list) + ".count++" // its room was cleared at the start
	case list.Type.Element.Kind == code.Word:
		return w.helper("copy_word", last, w.print(item))
	}
	return last + " = " + w.print(item)
}
