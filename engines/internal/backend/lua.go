package backend

import (
	"cmp"
	"fmt"
	"go/token"
	"strings"

	"understudy/engines/internal/code"
	"understudy/internal/base/spelling"
)

// Lua allows a function 200 locals and 60 upvalues, so constants, functions and classes are kept in the tables K, calc and class.
type lua struct{ writer }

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
end

---@param code integer
---@return string # its bytes in UTF-8
local function character(code)
  local rest, room, lead = "", 128, 0
  while code >= room do
    rest = string.char(128 + code % 64) .. rest
    code = floor(code / 64)
    room = room == 128 and 32 or room / 2
    lead = 256 - 2 * room
  end
  return string.char(lead + code) .. rest
end`

// Lua prints a module for Lua 5.1 to 5.4 and LuaJIT.
func Lua(source Source) (printed Printed, err error) {
	w := &lua{}
	w.language = language{indent: "  ", comment: "--", ifThen: "if %s then", elseIf: "elseif %s then", otherwise: "else",
		while: "while %s do", closing: "end",
		operators: map[string]string{"&&": "and", "||": "or", "!": "not ", "!=": "~="},
		reserved: "and do elseif end function in local not or repeat then until while self calc many truncate floor sqrt abs huge ipairs " +
			"math string os io class character",
		hosts: map[string]string{
			"sqrt": "sqrt(%s)", "floor": "floor(%s)", "abs": "abs(%s)", "infinity": "huge", "notANumber": "(0 / 0)",
			"numberText": `string.format("%%.15g", %s)`,
			"byteCount":  "#%s", "byteAt": "string.byte(%s, %s + 1)",
			"unitCount": "#(%s)", "unitAt": "string.byte(%s, %s + 1)", "slice": "string.sub(%s, %s + 1, %s)", "character": "character(%s)",
			"setting": `(os.getenv(%s) or "")`, "printLine": `io.write(%s, "\n")`, "wholeText": `string.format("%%.0f", %s)`,
			"parseNumber": "(tonumber(%s) + 0.0)",
			"readText":    `assert(io.open(%s, "rb")):read("*a")`, "size": "#%s", "part": "string.sub(%s, %s + 1, %s)",
			"find": "((string.find(%s, %s, %s + 1, true) or 0) - 1)",
		}}
	w.local, w.expression, w.statement, w.quote = spelling.Snake, w.value, w.action, LuaString

	w.unit(source.Runtime)
	var public, imports []string
	for _, r := range source.Runtime.Records {
		if r.New != nil {
			public = append(public, r.Name+" = "+classOf(r))
			imports = append(imports, classOf(r)+" = runtime."+r.Name)
		}
	}
	w.verbatim("return { " + strings.Join(public, ", ") + " }")
	printed.Code = w.text()
	w.unit(source.Replay)
	w.verbatim(strings.Join(imports, "\n"))
	printed.Replay = w.text()
	return printed, w.fault
}

// LuaString writes a string literal.
func LuaString(text string) string { return spelling.Quote(text, byteEscape(`\%03d`)) }

func (w *lua) typeName(t *code.Type) string {
	if t == nil {
		return "nil"
	}
	switch t.Kind {
	case code.Pointer, code.Inline:
		return "understudy." + spelling.Pascal(t.Record.Name)
	case code.Hook:
		parameters := joined(t.Parameters, func(p *code.Variable) string { return w.variable(p) + ": " + w.typeName(p.Type) })
		return fmt.Sprintf("(fun(%s): %s)?", parameters, w.typeName(t.Element))
	case code.Array, code.List:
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
		return classOf(t.Record) + ".new()"
	case code.Array:
		return w.many(fmt.Sprint(t.Length), t.Element)
	}
	return cmp.Or(zero(t), "{}")
}

func (w *lua) many(count string, t *code.Type) string {
	switch t.Kind {
	case code.Pointer:
		return "{}"
	case code.Inline:
		return fmt.Sprintf("many(%s, %s.new)", count, classOf(t.Record))
	}
	return fmt.Sprintf("many(%s, function() return %s end)", count, w.initial(t))
}

func classOf(r *code.Record) string { return "class." + spelling.Pascal(r.Name) }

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
		return fmt.Sprintf("%s.new(%s)", classOf(e.Type.Record), w.arguments(e.Args))
	case e.Op == code.Convert && e.Type.Kind == code.Whole:
		return "floor(" + w.print(e.Args[0]) + ")"
	case e.Op == code.Convert:
		return w.operand(e.Args[0], atom)
	case e.Op == code.Binary && e.Operator == "+" && e.Type.IsString():
		return w.binary(e, "..")
	}
	return ""
}

func (w *lua) name(f *code.Function) string { return w.spelt(f.Label) }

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
	case code.Fresh:
		return w.print(s.Args[0]) + " = " + w.many(w.print(s.Args[1]), s.Args[0].Type.Element)
	case code.Delete:
		return fmt.Sprintf("%s[%s] = nil", w.print(s.Args[0]), w.print(s.Args[1]))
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
	w.verbatim("local calc, class = {}, {}\n\n" + luaHelpers)
	for _, r := range u.Records {
		w.blank()
		w.remark("---", about(r.Label))
		w.line("---@class understudy.%s", spelling.Pascal(r.Name))
		for _, field := range r.Fields {
			access := map[bool]string{false: "package "}[token.IsExported(field.Name)]
			w.line("---@field %s%s %s%s", access, w.variable(field), w.typeName(field.Type), trailing(" # ", field.Doc))
		}
		w.line("%[1]s = {}\n%[1]s.__index = %[1]s", classOf(r))
	}
	for _, r := range u.Records {
		w.class(r)
	}
	for _, f := range u.Functions {
		w.nest(w.heading(f, "calc."+w.name(f)), func() { w.block(f.Body) }, "end")
	}
}

func (w *lua) class(r *code.Record) {
	name := classOf(r)
	w.nest(w.heading(cmp.Or(r.New, &code.Function{Result: &code.Type{Kind: code.Pointer, Record: r}}), name+".new"), func() {
		w.nest("local self = setmetatable({", func() {
			for _, field := range r.Fields {
				w.line("%s = %s,", w.variable(field), w.initial(field.Type))
			}
		}, "}, "+name+")")
		w.block(starting(r))
		w.line("return self")
	}, "end")
	for _, f := range r.Methods {
		w.nest(w.heading(f, name+":"+w.name(f)), func() { w.block(f.Body) }, "end")
	}
}
