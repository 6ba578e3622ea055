package expr

import (
	"strconv"

	"github.com/golang/geo/r3"

	"understudy/playback/script/internal/source"
	"understudy/xstl"
)

// Value reads a value, and stops at the first word that is no part of it.
func (s *Scope) Value(l *source.Line) Expr {
	return chain(l, "+", "-", func() Expr {
		return chain(l, "&", "&", func() Expr { return chain(l, "*", "/", func() Expr { return s.signed(l) }) })
	})
}

// Typed reads a value of one type.
func (s *Scope) Typed(l *source.Line, wanted Type) Expr { return s.Value(l).As(wanted) }

func chain(l *source.Line, one, other string, operand func() Expr) Expr {
	e := operand()
	for l.Begins(one) || l.Begins(other) {
		e = operation(l.Spot(), l.Next().Text, e, operand())
	}
	return e
}

func (s *Scope) signed(l *source.Line) Expr {
	defer s.descend(l)()
	if at := l.Spot(); l.Accept("-") {
		return operation(at, "-", constant(Number, at, Value{}), s.signed(l))
	}
	if at := l.Spot(); l.Accept("world 's") {
		name := s.VariableOf(l, xstl.WorldName, Expr{})
		return Expr{Type: Any, At: at, Eval: func(f *Frame) Value {
			value, has := f.Stage.World.Frame().Vars[name]
			return Held(value, has)
		}}
	}
	e, owns := s.Owner(l)
	for ; owns; owns = l.Accept("'s") {
		name := s.VariableOf(l, xstl.VariableName, e)
		e = e.As(Actor).then(Any, func(f *Frame, v Value) Value {
			if body := f.Stage.only(v); body != nil {
				return Held(body.Variable(name, body.ID))
			}
			return Value{Missing: true}
		})
	}
	return e
}

// Owner reads a plain value, and reports whether the name of one of its variables follows.
func (s *Scope) Owner(l *source.Line) (e Expr, owns bool) {
	if at := l.Spot(); l.Accept("my") {
		return Trainee(at), true
	}
	return s.primary(l), l.Accept("'s")
}

// VariableOf reads the name of a variable of a body or of the world.
func (s *Scope) VariableOf(l *source.Line, sort xstl.Sort, owner Expr) string {
	at, name := l.Spot(), l.Name("the name of a variable")
	s.MentionOf(xstl.Name{Sort: sort, Text: name}, at, owner)
	return name
}

// Trainee is "me".
func Trainee(at source.Spot) Expr {
	return Expr{Type: Actor, At: at, Who: xstl.Owner{Agent: true},
		Eval: func(f *Frame) Value { return f.Stage.present(One(f.Stage.World.Scene().Trainee)) }}
}

// Everyone is all the bodies of a kind, or of every kind.
func Everyone(at source.Spot, kind string) Expr {
	return Expr{Type: Actors, At: at, Eval: func(f *Frame) Value { return f.Stage.Everyone(kind) }}
}

// ID reads what follows a "#".
func ID(l *source.Line) string {
	if next := l.Peek(0); next.Class == source.Number && next.Text == "" {
		return strconv.FormatFloat(l.Next().Number, 'f', -1, 64)
	}
	return l.Name("the id of a body")
}

func (s *Scope) primary(l *source.Line) Expr {
	switch at, next := l.Spot(), l.Peek(0); {
	case next.Class == source.Number:
		return constant(units[next.Text], at, Value{Number: l.Next().Number})
	case next.Class == source.Quoted:
		s.Words = append(s.Words, next.Text)
		return constant(Word, at, Value{Word: l.Next().Text})
	case l.Accept("true"), l.Accept("false"):
		return constant(Truth, at, truth(next.Text == "true"))
	case l.Accept("nobody"):
		return constant(Actor, at, Value{})
	case l.Accept("me"):
		return Trainee(at)
	case l.Accept("everyone"):
		return Everyone(at, "")
	case l.Accept("now"):
		return Expr{Type: Time, At: at, Eval: func(f *Frame) Value { return Value{Number: f.Stage.Now().Seconds()} }}
	case l.Accept("all"):
		named, kind := l.Spot(), l.Name("a kind")
		s.Mention(xstl.Name{Sort: xstl.KindName, Text: kind}, named)
		all := Everyone(at, kind)
		all.Who.Kind = kind
		return all
	case l.Accept("#"):
		id := ID(l)
		s.Mention(xstl.Name{Sort: xstl.BodyName, Text: id}, at)
		actor := One(id)
		return Expr{Type: Actor, At: at, Literal: id, Who: xstl.Owner{ID: id}, Eval: func(f *Frame) Value { return f.Stage.present(actor) }}
	case l.Accept("("):
		inside := s.Value(l)
		l.Expect(")", "Close the bracket where its value ends.")
		return inside
	case l.Accept("["):
		return place(at, s.List(l, "]"))
	case l.Accept("{"):
		set := constant(Actors, at, Value{})
		for _, member := range s.List(l, "}") {
			set = operation(at, "+", set, member.As(Actors))
		}
		return set
	case next.Class != source.Word:
		l.Expected("a value", `Write a number such as 2 s, a word in quotes, a body such as #door, a place such as [10, 2], or a variable.`)
	case l.Peek(1).Is("("):
		return s.call(l)
	}
	return s.Read(l.Peek(0).Text, takeSpot(l))
}

func takeSpot(l *source.Line) source.Spot {
	defer l.Next()
	return l.Spot()
}

// List reads values with commas between them, and the bracket after the last.
func (s *Scope) List(l *source.Line, closer string) (items []Expr) {
	for more := !l.Begins(closer); more; more = l.Accept(",") {
		items = append(items, s.Value(l))
	}
	l.Expect(closer, "Put commas between the values, and a "+closer+" after the last.")
	return items
}

func place(at source.Spot, parts []Expr) Expr {
	level := len(parts) == 2
	if level {
		parts = append(parts, Constant(0))
	} else if len(parts) != 3 {
		at.Fail("a place has two or three numbers", "Write [x, y], or [x, y, z] for a centre above the ground.")
	}
	return applied(Place, at, parts, []Type{Length, Length, Length}, func(_ *Stage, v []Value) Value {
		return Value{Place: r3.Vector{X: v[0].Number, Y: v[1].Number, Z: v[2].Number}, Level: level}
	})
}

// applied is a function of some values, which is missing if one of them is.
func applied(result Type, at source.Spot, args []Expr, types []Type, apply func(*Stage, []Value) Value) Expr {
	for i := range args {
		args[i] = args[i].As(types[i])
	}
	return Expr{Type: result, At: at, Eval: func(f *Frame) Value {
		values := make([]Value, len(args))
		for i, arg := range args {
			// An actor that is not there is nobody, and a set goes on without it.
			values[i] = arg.Eval(f)
			if values[i].Missing && arg.Type != Actor && arg.Type != Actors {
				return Value{Missing: true}
			}
		}
		return apply(f.Stage, values)
	}}
}
