package backend

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"

	"understudy/engines/export/internal/code"
	"understudy/internal/base/spelling"
)

const cUnfused = `// A product fused with a sum rounds differently, and the agent would not act as it does in the studio.
#if defined(__clang__)
#pragma STDC FP_CONTRACT OFF
#elif defined(__GNUC__)
#pragma GCC optimize("fp-contract=off")
#elif defined(_MSC_VER)
#pragma float_control(precise, on)
#pragma fp_contract(off)
#endif`

// In these, $ stands for the prefix of types and @ for that of constants.
var cHelpers = map[string]string{
	"copy_word": `static void copy_word(char *to, const char *text) {
    size_t size = strlen(text);
    if (size >= @WORD_BYTES) {
        size = @WORD_BYTES - 1;
    }
    memmove(to, text, size);
    to[size] = '\0';
}`,
	"extend_word": `static void extend_word(char *to, const char *text) {
    size_t used = strlen(to);
    snprintf(to + used, @WORD_BYTES - used, "%s", text);
}`,
	"write_text": `static void write_text(char *to, size_t room, size_t used, const char *text) {
    snprintf(to + used, room - used, "%s", text);
}`,
	"number_text": `static const char *number_text(char room[32], double x) {
    snprintf(room, 32, "%.15g", x);
    return room;
}`,
	"slot_for": `// The place in a hash table that holds the body with an id, or else the empty place where it belongs.
static $body **slot_for($body **table, const char *id) {
    unsigned hash = 2166136261u;
    for (const char *letter = id; *letter != '\0'; letter++) {
        hash = (hash ^ (unsigned char)*letter) * 16777619u;
    }
    hash %= 2 * @MOST_BODIES;
    while (table[hash] != NULL && strcmp(table[hash]->id, id) != 0) {
        hash = (hash + 1) % (2 * @MOST_BODIES);
    }
    return &table[hash];
}`,
}

// declared is a type with a name, as in a declaration.
func (w *c99) declared(t *code.Type, name string) string {
	if t == nil {
		return "void " + name
	}
	switch t.Kind {
	case code.Text:
		return "const char *" + name
	case code.Hook:
		return "void *game; // yours, for the function below\nbool (*" + name + ")(void *game, const char *agent, const char *body)"
	case code.Word:
		if t.Size != nil {
			return "char " + name + w.room(t)
		}
		return fmt.Sprintf("char %s[%sWORD_BYTES]", name, strings.ToUpper(w.prefix))
	case code.Pointer:
		return w.record(t.Record) + " *" + name
	case code.Inline:
		return w.record(t.Record) + " " + name
	case code.Array:
		return w.declared(t.Element, name+w.room(t))
	case code.List:
		if t.Size == nil {
			return fmt.Sprintf("struct { %s; int count; } %s", w.declared(t.Element, "*at"), name)
		}
		return fmt.Sprintf("struct { %s; int count; } %s", w.declared(t.Element, "at"+w.room(t)), name)
	case code.Store:
		return fmt.Sprintf("struct { %s at%s; int count; } %s", w.record(t.Element.Record), w.room(t), name)
	case code.Directory:
		return w.declared(t.Element, name+"[2 * "+w.operand(t.Size, product)+"]")
	}
	return map[code.Kind]string{code.Number: "double ", code.Whole: "int ", code.Truth: "bool "}[t.Kind] + name
}

// room is never 0, which C forbids.
func (w *c99) room(t *code.Type) string {
	if t.Size.Whole() == 0 {
		return "[1]"
	}
	return "[" + w.print(t.Size) + "]"
}

func (w *c99) parameter(v *code.Variable) string {
	if v.Type.IsString() {
		return "const char *" + w.variable(v)
	}
	return w.declared(v.Type, w.variable(v))
}

// fresh returns a name that the function in hand has not had.
func (w *c99) fresh(name string) string { return spelling.Snake(w.locals.Claim(name)) }

func (w *c99) signature(f *code.Function) string {
	parameters := f.Parameters
	if f.Hooked {
		return "static " + w.declared(f.Result, w.name(f)+"(void *game, "+joined(parameters, w.parameter)+")")
	} else if f.Self != nil {
		parameters = slices.Concat([]*code.Variable{f.Self}, parameters)
	}
	return map[bool]string{false: "static "}[f.Public] +
		w.declared(f.Result, w.name(f)+"("+cmp.Or(joined(parameters, w.parameter), "void")+")")
}

func (w *c99) initialiser(r *code.Record) (signature, self string) {
	if self = spelling.Snake(r.Name); r.Start != nil {
		self = w.variable(r.Start.Self)
	}
	return fmt.Sprintf("%[1]s *%[1]s_init(%[2]s)", w.record(r),
		strings.TrimSuffix(w.record(r)+" *"+self+", "+joined(r.New.Parameters, w.parameter), ", ")), self
}

func (w *c99) define(c *code.Constant) {
	value := w.operand(cmp.Or(c.Formula, c.Value), atom)
	if c.Capacity {
		w.line("#ifndef %[1]s\n#define %[1]s %[2]s%[3]s\n#endif", w.constant(c), value, trailing(" // ", c.Doc))
	} else {
		w.line("#define %s %s%s", w.constant(c), value, trailing(" // ", c.Doc))
	}
}

func (w *c99) header(p Program) string {
	var show func(*code.Expression)
	show = func(e *code.Expression) {
		if e.Op == code.Named {
			w.inHeader[e.Constant] = true
			e.Constant.Formula.Walk(show)
		}
	}
	for _, r := range p.Behaviour.Records {
		for _, field := range r.Fields {
			field.Type.Size.Walk(show)
		}
	}
	guard := "UNDERSTUDY_" + strings.ToUpper(w.prefix) + "H"
	w.remark("//", p.Heading)
	w.verbatim(fmt.Sprintf("#ifndef %[1]s\n#define %[1]s\n\n#include <stdbool.h>\n\n#ifdef __cplusplus\nextern \"C\" {\n#endif", guard))
	w.verbatim("// The capacities. To change one, define it alike for every file that includes this.")
	for _, c := range p.Behaviour.Constants {
		if c.Capacity {
			w.inHeader[c] = true
			w.define(c)
		}
	}
	w.blank()
	for _, c := range p.Behaviour.Constants {
		if !c.Capacity && w.inHeader[c] {
			w.define(c)
		}
	}
	w.structs(p.Behaviour)
	for _, r := range p.Behaviour.Records {
		if r.New != nil {
			signature, _ := w.initialiser(r)
			w.blank()
			w.remark("//", about(r.New.Label)+" It returns its first argument, which must not move afterwards.")
			w.line("%s;", signature)
		}
		for _, f := range r.Methods {
			if f.Public {
				w.blank()
				w.remark("//", about(f.Label))
				w.line("%s;", w.signature(f))
			}
		}
	}
	w.verbatim("#ifdef __cplusplus\n}\n#endif\n\n#endif")
	return w.text()
}

// structs puts each after those that lie within it.
func (w *c99) structs(u *code.Unit) {
	w.blank()
	for _, r := range u.Records {
		w.line("typedef struct %[1]s %[1]s;", w.record(r))
	}
	done := map[*code.Record]bool{}
	var write func(*code.Record)
	write = func(r *code.Record) {
		if done[r] {
			return
		}
		done[r] = true
		for _, field := range r.Fields {
			if inner := cmp.Or(field.Type.Element, field.Type); inner.Kind == code.Inline || field.Type.Kind == code.Store {
				write(inner.Record)
			}
		}
		w.blank()
		w.remark("//", about(r.Label))
		w.nest("struct "+w.record(r)+" {", func() { w.fields(r) }, "};")
	}
	for _, r := range u.Records {
		write(r)
	}
}

func (w *c99) fields(r *code.Record) {
	if len(r.Fields) == 0 {
		w.line("char nothing;")
	}
	for i, field := range r.Fields {
		if r.Public && !field.Public && (i == 0 || r.Fields[i-1].Public) {
			w.verbatim("// These are private.")
		}
		w.line("%s;%s", w.declared(field.Type, w.variable(field)), trailing(" // ", field.Doc))
	}
}

func (w *c99) source(p Program) string {
	w.functions(p.Behaviour)
	functions := w.text()
	w.remark("//", p.Heading)
	w.verbatim(fmt.Sprintf("#include \"%s.h\"\n\n#include <math.h>\n#include <stdio.h>\n#include <string.h>\n\n%s",
		spelling.Snake(p.Name), cUnfused))
	w.blank()
	for _, c := range p.Behaviour.Constants {
		if !w.inHeader[c] {
			w.define(c)
		}
	}
	for _, name := range slices.Sorted(maps.Keys(w.helpers)) {
		w.verbatim(strings.NewReplacer("$", w.prefix, "@", strings.ToUpper(w.prefix)).Replace(cHelpers[name]))
	}
	return w.text() + functions
}

func (w *c99) functions(u *code.Unit) {
	var all []*code.Function
	for _, r := range u.Records {
		all = append(all, methodsOf(r)...)
	}
	all = append(all, u.Functions...)
	w.blank()
	for _, f := range all {
		if !f.Public {
			w.line("%s;", w.signature(f))
		}
	}
	for _, f := range all {
		if w.blank(); !f.Public {
			w.remark("//", about(f.Label))
		}
		w.locals = spelling.Scope{}
		w.nest(w.signature(f)+" {", func() {
			if f.Hooked {
				w.line("%s = game;", w.parameter(f.Self))
			}
			for _, p := range append(slices.Clip(f.Parameters), f.Self) {
				if p != nil && !p.Used {
					w.line("(void)%s;", w.variable(p))
				}
			}
			w.block(f.Body)
		}, "}")
	}
	for _, r := range u.Records {
		if r.New == nil {
			continue
		}
		signature, self := w.initialiser(r)
		w.blank()
		w.nest(signature+" {", func() {
			if w.line("memset(%[1]s, 0, sizeof *%[1]s);", self); r.Start != nil {
				w.block(r.Start.Body)
			}
			w.line("return %s;", self)
		}, "}")
	}
}
