package expr

import (
	"math"
	"slices"

	"github.com/golang/geo/r3"

	"understudy/internal/base/exact"
	"understudy/playback/script/internal/source"
)

// largest bounds every result, so that no sum in a simulation overflows.
const largest = 1e9

func (t Type) isSet() bool { return t == Actor || t == Actors }

// operation is arithmetic on numbers, on places, or on sets of actors.
func operation(at source.Spot, sign string, a, b Expr) Expr {
	both := func(t Type, apply func(*Stage, []Value) Value) Expr {
		return applied(t, a.At, []Expr{a, b}, []Type{t, t}, apply)
	}
	switch adds := sign == "+" || sign == "-"; {
	case adds && (a.Type == Place || b.Type == Place):
		return both(Place, func(s *Stage, v []Value) Value {
			one, other := v[0].Place, v[1].Place
			x, y, z := s.arithmetic(at, sign, one.X, other.X), s.arithmetic(at, sign, one.Y, other.Y), s.arithmetic(at, sign, one.Z, other.Z)
			return Value{Place: r3.Vector{X: x.Number, Y: y.Number, Z: z.Number}, Level: v[0].Level && v[1].Level, Missing: x.Missing ||
				y.Missing || z.Missing}
		})
	case sign == "+" && (a.Type.isSet() || b.Type.isSet()):
		return both(Actors, func(_ *Stage, v []Value) Value { return Set(slices.Concat(v[0].Actors, v[1].Actors)) })
	case sign == "&", sign == "-" && (a.Type.isSet() || b.Type.isSet()):
		return both(Actors, func(_ *Stage, v []Value) Value {
			return Value{Actors: slices.DeleteFunc(slices.Clone(v[0].Actors), func(id string) bool { return v[1].Has(id) == (sign == "-") })}
		})
	case adds:
		return both(commonUnit(a, b), func(s *Stage, v []Value) Value { return s.arithmetic(at, sign, v[0].Number, v[1].Number) })
	}
	return applied(productUnit(sign, a.Type, b.Type), a.At, []Expr{a, b}, []Type{Number, Number}, func(s *Stage, v []Value) Value {
		return s.arithmetic(at, sign, v[0].Number, v[1].Number)
	})
}

// Has reports whether an actor is one of a set.
func (v Value) Has(id string) bool {
	_, found := slices.BinarySearch(v.Actors, id)
	return found
}

// commonUnit is the type of the first value that has a unit.
func commonUnit(values ...Expr) Type {
	for _, e := range values {
		if e.Type.unit() != "" {
			return e.Type
		}
	}
	return Number
}

func productUnit(sign string, a, b Type) Type {
	switch {
	case b.unit() == "":
		return commonUnit(Expr{Type: a})
	case a.unit() == "" && sign == "*":
		return b
	}
	return units[map[string]string{"m / s": "m/s", "m / m/s": "s", "m/s * s": "m", "s * m/s": "m"}[a.unit()+" "+sign+" "+b.unit()]]
}

func (s *Stage) arithmetic(at source.Spot, sign string, a, b float64) Value {
	var result float64
	switch sign {
	case "+":
		result = a + b
	case "-":
		result = a - b
	case "*":
		result = exact.Mul(a, b)
	default:
		result = a / b
	}
	switch {
	case sign == "/" && b == 0:
		s.Fault(at, "The script divides by zero")
	case math.Abs(result) > largest:
		s.Fault(at, "A number in the script has grown past a thousand million")
	default:
		return Value{Number: result}
	}
	return Value{Missing: true}
}

var orders = map[string]func(a, b float64) bool{
	"<": func(a, b float64) bool { return a < b }, "<=": func(a, b float64) bool { return a <= b },
	">": func(a, b float64) bool { return a > b }, ">=": func(a, b float64) bool { return a >= b },
}

// test reads a value, and any comparison of it.
func (s *Scope) test(l *source.Line) Expr {
	e := s.Value(l)
	switch next := l.Peek(0); {
	case next.Class == source.Sign && (orders[next.Text] != nil || next.Text == "=" || next.Text == "!="):
		return Compare(l.Next().Text, e, s.Value(l))
	case l.Accept("in"):
		return membership(e, s.Value(l))
	case l.Accept("not in"):
		return negation(membership(e, s.Value(l)))
	}
	return e
}

// Compare is false if either value is missing, as in XSTL.
func Compare(sign string, a, b Expr) Expr {
	common := a.Type
	switch {
	case orders[sign] != nil, a.Type.isNumber():
		common = commonUnit(a, b)
	case a.Type.isSet() && (b.Type.isSet() || b.Type == Any), a.Type == Any && b.Type.isSet():
		common = Actors
	case common == Place || common == Area:
		a.At.Fail("places and areas cannot be compared", "Write something like: distance(me, spot) < 1 m, or: me in hall.")
	}
	return applied(Truth, a.At, []Expr{a, b}, []Type{common, common}, func(_ *Stage, v []Value) Value {
		if order := orders[sign]; order != nil {
			return truth(order(v[0].Number, v[1].Number))
		}
		return truth((v[0].Stored() == v[1].Stored() && slices.Equal(v[0].Actors, v[1].Actors)) == (sign == "="))
	})
}

// membership tests whether an actor is one of a set, or stands in an area.
func membership(actor, whole Expr) Expr {
	if whole.Type == Actors {
		return applied(Truth, actor.At, []Expr{actor, whole}, []Type{Actor, Actors}, func(_ *Stage, v []Value) Value {
			return truth(slices.ContainsFunc(v[0].Actors, v[1].Has))
		})
	}
	return applied(Truth, actor.At, []Expr{actor, whole}, []Type{Actor, Area}, func(s *Stage, v []Value) Value {
		return truth(s.Inside(v[1], v[0]).Actors != nil)
	})
}

func negation(e Expr) Expr {
	e = e.As(Truth)
	return Expr{Type: Truth, At: e.At, Eval: func(f *Frame) Value { return truth(!e.Holds(f)) }}
}

// All holds if each of some conditions does.
func All(parts ...Expr) Expr { return junction(false, parts) }

// Some holds if any of some conditions does.
func Some(parts ...Expr) Expr { return junction(true, parts) }

func junction(decisive bool, parts []Expr) Expr {
	if len(parts) == 1 {
		return parts[0]
	}
	for i := range parts {
		parts[i] = parts[i].As(Truth)
	}
	return Expr{Type: Truth, At: parts[0].At, Eval: func(f *Frame) Value {
		return truth(slices.ContainsFunc(parts, func(part Expr) bool { return part.Holds(f) == decisive }) == decisive)
	}}
}
