package backend

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"understudy/engines/internal/code"
	"understudy/internal/base/spelling"
)

// declared is a type with a name, as in a declaration.
func (w *c99) declared(t *code.Type, name string) string {
	if t == nil {
		return "void " + name
	}
	switch t.Kind {
	case code.Hook:
		parameters := strings.TrimSuffix("void *data, "+joined(t.Parameters, w.parameter), ", ")
		return fmt.Sprintf("void *%s_data;\n%s", name, w.declared(t.Element, "(*"+name+")("+parameters+")"))
	case code.Pointer:
		return structOf(t.Record) + " *" + name
	case code.Inline:
		return structOf(t.Record) + " " + name
	case code.Array:
		return w.declared(t.Element, fmt.Sprintf("%s[%d]", name, t.Length))
	case code.List:
		return listOf(t.Element) + " " + name
	}
	return map[code.Kind]string{code.Number: "double ", code.Whole: "int ", code.Truth: "bool ", code.Text: "const char *",
		code.Word: "char *", code.Directory: cPrefix + "directory "}[t.Kind] + name
}

func listOf(t *code.Type) string {
	if t.Record != nil {
		return structOf(t.Record) + map[code.Kind]string{code.Pointer: "_pointers", code.Inline: "_items"}[t.Kind]
	}
	return cPrefix + map[code.Kind]string{code.Number: "double", code.Whole: "int", code.Truth: "bool", code.Text: "text",
		code.Word: "word"}[t.Kind] + "_items"
}

func (w *c99) parameter(v *code.Variable) string {
	if v.Type.IsString() {
		return "const char *" + w.variable(v)
	}
	return w.declared(v.Type, w.variable(v))
}

func (w *c99) signature(f *code.Function) string {
	parameters := joined(f.Parameters, w.parameter)
	if f.Hooked {
		parameters = "void *data, " + parameters
	} else if f.Self != nil {
		parameters = w.parameter(f.Self) + ", " + parameters
	}
	result := f.Result
	if result.IsString() {
		result = &code.Type{Kind: code.Text}
	}
	return "static inline " + w.declared(result, w.name(f)+"("+cmp.Or(strings.TrimSuffix(parameters, ", "), "void")+")")
}

func grows(r *code.Record) bool {
	return r.Makes || slices.ContainsFunc(r.Fields, func(field *code.Variable) bool {
		return field.Type.Kind == code.Word || field.Type.Kind >= code.List
	})
}

// structs puts each after those that lie within it.
func (w *c99) structs(u *code.Unit) {
	for _, r := range u.Records {
		w.line("typedef struct %[1]s %[1]s;", structOf(r))
	}
	w.blank()
	for _, r := range u.Records {
		for _, field := range r.Fields {
			if t := field.Type; t.Kind == code.List && !w.lists[listOf(t.Element)] {
				w.lists[listOf(t.Element)] = true
				w.line("typedef struct { %s; int count, room; } %s;", w.declared(t.Element, "*at"), listOf(t.Element))
			}
		}
	}
	done := map[*code.Record]bool{}
	var write func(*code.Record)
	write = func(r *code.Record) {
		if done[r] || !slices.Contains(u.Records, r) {
			return
		}
		done[r] = true
		for _, field := range r.Fields {
			if inner := cmp.Or(field.Type.Element, field.Type); inner.Kind == code.Inline && field.Type.Kind != code.List {
				write(inner.Record)
			}
		}
		w.blank()
		w.remark("//", about(r.Label))
		w.nest("struct "+structOf(r)+" {", func() { w.fields(r) }, "};")
	}
	for _, r := range u.Records {
		write(r)
	}
}

func (w *c99) fields(r *code.Record) {
	for _, field := range r.Fields {
		w.line("%s;%s", w.declared(field.Type, w.variable(field)), trailing(" // ", field.Doc))
	}
	if grows(r) || len(r.Fields) == 0 {
		w.line("%sarena *arena;", cPrefix)
	}
}

func (w *c99) functions(u *code.Unit) {
	w.blank()
	for _, c := range u.Constants {
		w.line("#define %s %s%s", spelling.Shout(c.Name), w.operand(c.Value, atom), trailing(" // ", c.Doc))
	}
	w.blank()
	all := u.Functions
	for _, r := range u.Records {
		w.line("%s;", blankSignature(r))
		all = slices.Concat(all, r.Methods)
	}
	for _, f := range all {
		w.line("%s;", w.signature(f))
	}
	for _, r := range u.Records {
		w.blanker(r)
		if r.Made || r.New != nil {
			w.maker(r)
		}
	}
	for _, f := range all {
		w.function(f)
	}
}

func blankSignature(r *code.Record) string {
	return fmt.Sprintf("static inline void blank_%[1]s(%[2]sarena *arena, %[1]s *self)", structOf(r), cPrefix)
}

func (w *c99) blanker(r *code.Record) {
	w.blank()
	w.nest(blankSignature(r)+" {", func() {
		w.line("%s", map[bool]string{true: "self->arena = arena;", false: "(void)arena;"}[grows(r) || len(r.Fields) == 0])
		for _, field := range r.Fields {
			w.line("%s;", w.blanking("self->"+w.variable(field), field.Type, "arena"))
		}
	}, "}")
}

func (w *c99) maker(r *code.Record) {
	name, self, parameters := structOf(r), "self", cPrefix+"arena *arena"
	if r.Start != nil {
		self = w.variable(r.Start.Self)
		parameters = strings.TrimSuffix(parameters+", "+joined(r.New.Parameters, w.parameter), ", ")
	}
	w.blank()
	w.nest(fmt.Sprintf("static inline %[1]s *new_%[1]s(%[2]s) {", name, parameters), func() {
		w.line("%[1]s *%[2]s = arena_take(arena, sizeof *%[2]s);\nblank_%[1]s(arena, %[2]s);", name, self)
		w.block(starting(r))
		w.line("return %s;", self)
	}, "}")
}

func (w *c99) function(f *code.Function) {
	w.locals, w.arena = spelling.Scope{}, "&heap"
	if !w.heap && f.Self != nil {
		w.arena = w.variable(f.Self) + "->arena"
	}
	w.blank()
	w.remark("//", about(f.Label))
	w.nest(w.signature(f)+" {", func() {
		if f.Hooked {
			w.line("%s = data;", w.parameter(f.Self))
		}
		for _, p := range append(slices.Clip(f.Parameters), f.Self) {
			if p != nil && !p.Used {
				w.line("(void)%s;", w.variable(p))
			}
		}
		w.block(f.Body)
	}, "}")
}
