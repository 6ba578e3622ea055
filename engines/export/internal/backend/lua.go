package backend

import (
	"cmp"
	"fmt"
	"strings"

	"understudy/engines/export/internal/code"
	"understudy/internal/base/spelling"
)

// Lua allows a function few locals, so constants and functions are kept in the tables K and calc.
type lua struct {
	writer
	module string // prefixes the names of its classes, for editors that check types
}

const luaHelpers = `-- LuaJIT would spend far longer tracing so many branches than it takes to interpret them.
if rawget(_G, "jit") then
  jit.off(true, true)
end

local floor, sqrt, abs, huge = math.floor, math.sqrt, math.abs, math.huge

---@generic T
---@param count integer
---@param make fun(): T
---@return T[]
local function many(count, make)
  local items = {}
  for i = 1, count do
    items[i] = make()
  end
  return items
end

---@param list any[]
---@param count integer
local function truncate(list, count)
  for i = #list, count + 1, -1 do
    list[i] = nil
  end
end`

// Lua prints a module for Lua 5.1 to 5.4 and LuaJIT.
func Lua(p Program) (printed Printed) {
	w := &lua{module: spelling.Snake(p.Name)}
	w.language = language{indent: "  ", comment: "--", ifThen: "if %s then", elseIf: "elseif %s then", otherwise: "else",
		while: "while %s do", closing: "end",
		operators: map[string]string{"&&": "and", "||": "or", "!": "not ", "!=": "~="},
		reserved: "and do elseif end function in local not or repeat then until while self calc many truncate floor sqrt abs huge ipairs " +
			"math string os io",
		hosts: map[string]string{
			"sqrt": "sqrt(%s)", "floor": "floor(%s)", "abs": "abs(%s)", "infinity": "huge", "notANumber": "(0 / 0)",
			"numberText": `string.format("%%.15g", %s)`,
			"byteCount":  "#%s", "byteAt": "string.byte(%s, %s + 1)",
			"setting": `(os.getenv(%s) or "")`, "printLine": `io.write(%s, "\n")`, "wholeText": `string.format("%%.0f", %s)`,
			"parseNumber": "(tonumber(%s) + 0.0)",
			"readText":    `assert(io.open(%s, "rb")):read("*a")`, "size": "#%s", "part": "string.sub(%s, %s + 1, %s)",
			"find": "((string.find(%s, %s, %s + 1, true) or 0) - 1)",
		}}
	w.local, w.expression, w.statement, w.quote = spelling.Snake, w.value, w.action, LuaString

	w.remark("--", p.Heading)
	w.unit(p.Behaviour)
	var public []string
	for _, r := range p.Behaviour.Records {
		if r.New != nil {
			public = append(public, r.Name+" = "+r.Name)
		}
	}
	w.verbatim("return { " + strings.Join(public, ", ") + " }")
	printed.Code = w.text()
	w.unit(p.Replay)
	printed.Replay = w.text()
	return printed
}

// LuaString writes a string literal.
func LuaString(text string) string { return spelling.Quote(text, byteEscape(`\%03d`)) }

func (w *lua) typeName(t *code.Type) string {
	switch t.Kind {
	case code.Pointer, code.Inline:
		return w.module + "." + spelling.Pascal(t.Record.Name)
	case code.Hook:
		return "(fun(agent: string, body: string): boolean)?"
	case code.Array, code.List, code.Store:
		return w.typeName(t.Element) + "[]"
	case code.Directory:
		return "table<string, " + w.typeName(t.Element) + ">"
	}
	return map[code.Kind]string{code.Number: "number", code.Whole: "integer", code.Truth: "boolean", code.Text: "string",
		code.Word: "string"}[t.Kind]
}

func (w *lua) initial(t *code.Type) string {
	switch t.Kind {
	case code.Pointer, code.Hook:
		return "nil"
	case code.Inline:
		return spelling.Pascal(t.Record.Name) + ".new()"
	case code.Array:
		if t.Element.Kind == code.Inline {
			return fmt.Sprintf("many(%s, %s.new)", w.print(t.Size), spelling.Pascal(t.Element.Record.Name))
		}
		return fmt.Sprintf("many(%s, function() return %s end)", w.print(t.Size), w.initial(t.Element))
	}
	return cmp.Or(zero(t), "{}")
}

// shifted prints an int plus one or minus one.
func (w *lua) shifted(e *code.Expression, by int) string {
	if whole, known := e.Value.(int); known {
		return fmt.Sprint(whole + by)
	}
	if e.Op == code.Binary && e.Operator == "-" && e.Args[1].Value == by {
		return w.print(e.Args[0])
	}
	return w.print(e) + map[int]string{+1: " + 1", -1: " - 1"}[by]
}

func (w *lua) value(e *code.Expression) string {
	switch {
	case e.Op == code.Nothing:
		return "nil"
	case e.Op == code.Self:
		return "self"
	case e.Op == code.Named:
		return "K." + spelling.Shout(e.Constant.Name)
	case e.Op == code.Field:
		return w.print(e.Args[0]) + "." + w.variable(e.Variable)
	case e.Op == code.Method:
		return fmt.Sprintf("function(...) return %s:%s(...) end", w.print(e.Args[0]), w.name(e.Function))
	case e.Op == code.Index && !isDirectory(e):
		return fmt.Sprintf("%s[%s]", w.print(e.Args[0]), w.shifted(e.Args[1], +1))
	case e.Op == code.Count:
		return "#" + w.print(e.Args[0])
	case e.Op == code.Call && e.Function.Receiver != nil:
		return fmt.Sprintf("%s:%s(%s)", w.print(e.Args[0]), w.name(e.Function), w.arguments(e.Args[1:]))
	case e.Op == code.Call:
		return fmt.Sprintf("calc.%s(%s)", w.name(e.Function), w.arguments(e.Args))
	case e.Op == code.Make:
		return fmt.Sprintf("%s.new(%s)", spelling.Pascal(e.Type.Record.Name), w.arguments(e.Args))
	case e.Op == code.Convert && e.Type.Kind == code.Whole:
		return "floor(" + w.print(e.Args[0]) + ")"
	case e.Op == code.Convert:
		return w.operand(e.Args[0], atom)
	case e.Op == code.Binary && e.Operator == "+" && e.Type.IsString():
		return w.binary(e, "..")
	}
	return ""
}

func (w *lua) name(f *code.Function) string { return w.safe(spelling.Snake(f.Name)) }

func (w *lua) action(s *code.Statement) string {
	switch s.Op {
	case code.Declare:
		return fmt.Sprintf("local %s = %s", w.variable(s.Variable), w.long(s.Args[0]))
	case code.Through:
		return fmt.Sprintf("for %s = %s, %s do", w.variable(s.Variable), w.print(s.Args[0]), w.shifted(s.Args[1], -1))
	case code.Each:
		return fmt.Sprintf("for _, %s in ipairs(%s) do", w.variable(s.Variable), w.print(s.Args[0]))
	case code.Append:
		return fmt.Sprintf("%[1]s[#%[1]s + 1] = %[2]s", w.print(s.Args[0]), w.print(s.Args[1]))
	case code.Truncate:
		return fmt.Sprintf("truncate(%s)", w.arguments(s.Args))
	case code.Clear:
		return w.print(s.Args[0]) + " = {}"
	}
	return ""
}

func (w *lua) heading(f *code.Function, name string) string {
	w.blank()
	w.remark("---", about(f.Label))
	for _, p := range f.Parameters {
		w.line("---@param %s %s", w.variable(p), w.typeName(p.Type))
	}
	if f.Result != nil {
		w.line("---@return %s", w.typeName(f.Result))
	}
	return fmt.Sprintf("function %s(%s)", name, joined(f.Parameters, w.variable))
}

func (w *lua) unit(u *code.Unit) {
	w.blank()
	w.nest("local K = {", func() {
		for _, c := range u.Constants {
			w.line("%s = %s,%s", spelling.Shout(c.Name), w.print(c.Value), trailing(" -- ", c.Doc))
		}
	}, "}")
	w.verbatim("local calc = {}\n\n" + luaHelpers)
	for _, r := range u.Records {
		w.blank()
		w.remark("---", about(r.Label))
		w.line("---@class %s.%s", w.module, spelling.Pascal(r.Name))
		for _, field := range r.Fields {
			w.line("---@field %s%s %s%s", map[bool]string{false: "package "}[field.Public], w.variable(field), w.typeName(field.Type),
				trailing(" # ", field.Doc))
		}
		w.line("local %[1]s = {}\n%[1]s.__index = %[1]s", spelling.Pascal(r.Name))
	}
	for _, r := range u.Records {
		w.class(r)
	}
	for _, f := range u.Functions {
		w.nest(w.heading(f, "calc."+w.name(f)), func() { w.block(f.Body) }, "end")
	}
}

func (w *lua) class(r *code.Record) {
	name := spelling.Pascal(r.Name)
	w.nest(w.heading(cmp.Or(r.New, &code.Function{Result: &code.Type{Kind: code.Pointer, Record: r}}), name+".new"), func() {
		w.nest("local self = setmetatable({", func() {
			for _, field := range r.Fields {
				w.line("%s = %s,", w.variable(field), w.initial(field.Type))
			}
		}, "}, "+name+")")
		if r.Start != nil {
			w.block(r.Start.Body)
		}
		w.line("return self")
	}, "end")
	for _, f := range methodsOf(r) {
		w.nest(w.heading(f, name+":"+w.name(f)), func() { w.block(f.Body) }, "end")
	}
}
