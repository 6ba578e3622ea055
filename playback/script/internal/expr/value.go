package expr

import (
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/golang/geo/r3"

	"understudy/internal/base/exact"
	"understudy/playback/script/internal/source"
	"understudy/scene"
	"understudy/xstl"
)

// A Type is a sort of value, by the name that a parameter's declaration gives it.
type Type string

// The types.
const (
	Number Type = "number"
	Length Type = "length"
	Time   Type = "time"
	Speed  Type = "speed"
	Word   Type = "word"
	Truth  Type = "truth"
	Actor  Type = "actor"
	Actors Type = "actors"
	Place  Type = "place"
	Area   Type = "area"
	Any    Type = "value" // what a body's variable or an event holds: a number, a word or an id
)

// Types lists their names.
func Types() []string {
	return strings.Fields("number length time speed word truth actor actors place area value")
}

var units = map[string]Type{"": Number, "m": Length, "s": Time, "m/s": Speed}

var descriptions = map[Type][2]string{
	Number: {"a number", "3"}, Length: {"a length", "2 m"}, Time: {"a time", "2 s"}, Speed: {"a speed", "1.2 m/s"}, Word: {"a word", `"red"`},
	Truth: {"a condition", "count > 2, or: a car is near"}, Actor: {"one actor", "#guard, or: pick(guards)"},
	Actors: {"a set of actors", "{#ann, #bob}, or: all guard"},
	Place:  {"a place", "[10, 2], or: #door"}, Area: {"an area", "circle([10, 2], 3 m), or a body such as #hall"},
	Any: {"a number, a word or an actor", `3, "red" or #door`},
}

func (t Type) isNumber() bool { return t == Number || t == Length || t == Time || t == Speed }

// A Value has the fields that its type needs.
type Value struct {
	Missing bool // it is about a body or a variable that is not there
	Number  float64
	Word    string
	Actors  []string // ids, sorted; never changed in place
	Place   r3.Vector
	Level   bool // the place is at whatever height a body has
	region  *region
}

// True reports whether a condition holds.
func (v Value) True() bool { return v.Number != 0 }

// Stored is a value of the type Any, as a scene keeps it.
func (v Value) Stored() scene.Value { return scene.Value{Word: v.Word, Number: v.Number} }

// Held undoes Stored.
func Held(v scene.Value, has bool) Value { return Value{Missing: !has, Word: v.Word, Number: v.Number} }

// One is the value of one actor.
func One(id string) Value { return Value{Actors: []string{id}} }

// Set is the value of some actors. It takes over the slice.
func Set(ids []string) Value {
	slices.Sort(ids)
	return Value{Actors: slices.Compact(ids)}
}

func truth(holds bool) Value {
	if holds {
		return Value{Number: 1}
	}
	return Value{}
}

// A region is a box seen from above, or a circle round its centre.
type region struct {
	box   scene.Box
	round bool
	body  string // whose outline it is, wherever that goes
}

func (r *region) holds(point r3.Vector) bool {
	local, half := r.box.Local(point), r.box.Half
	if r.round {
		return flatLength(local) <= half.X
	}
	return math.Abs(local.X) <= half.X && math.Abs(local.Y) <= half.Y
}

func flatLength(v r3.Vector) float64 { return math.Sqrt(exact.Mul(v.X, v.X) + exact.Mul(v.Y, v.Y)) }

// An Expr is a compiled value.
type Expr struct {
	Type Type
	At   source.Spot
	Eval func(*Frame) Value
	// Literal is the id of an actor, or a word, that was written out.
	Literal string
	// Who is what the text itself says of an actor or a set: its id, its kind, or that it is the trainee.
	Who xstl.Owner
}

// Constant is a number that is always the same.
func Constant(number float64) Expr { return constant(Number, source.Spot{}, Value{Number: number}) }

func constant(t Type, at source.Spot, v Value) Expr {
	return Expr{Type: t, At: at, Literal: v.Word, Eval: func(*Frame) Value { return v }}
}

// Holds evaluates a condition.
func (e Expr) Holds(f *Frame) bool { return e.Eval(f).True() }

// then is a function of e's value, which is missing if that is.
func (e Expr) then(t Type, change func(*Frame, Value) Value) Expr {
	return Expr{Type: t, At: e.At, Eval: func(f *Frame) Value {
		if v := e.Eval(f); !v.Missing {
			return change(f, v)
		}
		return Value{Missing: true}
	}}
}

// As converts e, or fails if it is of another type.
func (e Expr) As(wanted Type) Expr {
	converted, fits := e.convert(wanted)
	if !fits {
		e.At.Fail(fmt.Sprintf("this is %s, but %s is needed here", descriptions[e.Type][0], descriptions[wanted][0]),
			fmt.Sprintf("Write something like: %s.", descriptions[wanted][1]))
	}
	return converted
}

func (e Expr) convert(wanted Type) (converted Expr, fits bool) {
	switch from := e.Type; {
	case from == wanted, from == Actor && wanted == Actors, wanted == Any && (from == Word || from.isNumber()),
		from.isNumber() && wanted.isNumber() && (from == Number || wanted == Number):
		e.Type = wanted
		return e, true
	case from == Any && (wanted == Word || wanted.isNumber()):
		return e.then(wanted, func(_ *Frame, v Value) Value {
			return Held(v.Stored(), (v.Word != "") == (wanted == Word))
		}), true
	case from == Any:
		return e.then(Actor, func(f *Frame, v Value) Value { return f.Stage.present(One(v.Word)) }).convert(wanted)
	case from == Actor && wanted == Any:
		return e.ofBody(Any, func(body *scene.Body) Value { return Value{Word: body.ID} }), true
	case from == Actor && wanted == Place:
		return e.ofBody(Place, func(body *scene.Body) Value { return Value{Place: body.Position, Level: true} }), true
	case from == Actor && wanted == Area:
		return e.ofBody(Area, func(body *scene.Body) Value { return Value{region: &region{body: body.ID}} }), true
	}
	return e, false
}

func (e Expr) ofBody(t Type, read func(*scene.Body) Value) Expr {
	return e.then(t, func(f *Frame, v Value) Value {
		if body := f.Stage.only(v); body != nil {
			return read(body)
		}
		return Value{Missing: true}
	})
}

// Tell puts a value in words.
func (e Expr) Tell(f *Frame) string {
	number := func(n float64) string { return strconv.FormatFloat(math.Round(n*1000)/1000+0, 'f', -1, 64) }
	switch v := e.Eval(f); {
	case e.Type == Truth:
		return strconv.FormatBool(v.True())
	case (e.Type == Actor || e.Type == Actors) && len(v.Actors) == 0:
		return "nobody"
	case v.Missing:
		return "nothing"
	case v.Actors != nil:
		return strings.Join(v.Actors, ", ")
	case e.Type == Place:
		return fmt.Sprintf("[%s, %s]", number(v.Place.X), number(v.Place.Y))
	case e.Type == Area:
		return "an area"
	case e.Type == Word || v.Word != "":
		return v.Word
	default:
		return strings.TrimSpace(number(v.Number) + " " + e.Type.unit())
	}
}

func (t Type) unit() string { return map[Type]string{Length: "m", Time: "s", Speed: "m/s"}[t] }
