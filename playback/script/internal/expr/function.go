package expr

import (
	"fmt"
	"maps"
	"math"
	"slices"
	"strings"

	"github.com/golang/geo/r2"
	"github.com/golang/geo/r3"

	"understudy/internal/base/exact"
	"understudy/internal/base/prose"
	"understudy/playback/script/internal/source"
	"understudy/scene"
)

type function struct {
	takes  []Type
	result Type // empty for a number in the unit of those that it takes
	apply  func(*Stage, []Value) Value
}

func ofTwoNumbers(apply func(s *Stage, a, b float64) float64) function {
	return function{takes: []Type{Number, Number},
		apply: func(s *Stage, v []Value) Value { return Value{Number: apply(s, v[0].Number, v[1].Number)} }}
}

func ofNumber(apply func(float64) float64) function {
	return function{takes: []Type{Number}, apply: func(_ *Stage, v []Value) Value { return Value{Number: apply(v[0].Number)} }}
}

var functions = map[string]function{
	"abs":    ofNumber(math.Abs),
	"round":  ofNumber(math.Round),
	"min":    ofTwoNumbers(func(_ *Stage, a, b float64) float64 { return min(a, b) }),
	"max":    ofTwoNumbers(func(_ *Stage, a, b float64) float64 { return max(a, b) }),
	"random": ofTwoNumbers(func(s *Stage, a, b float64) float64 { return a + exact.Mul(b-a, s.Random.Draw()) }),

	"count":   {[]Type{Actors}, Number, func(_ *Stage, v []Value) Value { return Value{Number: float64(len(v[0].Actors))} }},
	"pick":    {[]Type{Actors}, Actor, pick},
	"nearest": {[]Type{Actors, Place}, Actor, nearest},
	"inside":  {[]Type{Area}, Actors, func(s *Stage, v []Value) Value { return s.Inside(v[0], s.Everyone("")) }},

	"distance": {[]Type{Place, Place}, Length,
		func(_ *Stage, v []Value) Value { return Value{Number: flatLength(v[0].Place.Sub(v[1].Place))} }},
	"beside": {[]Type{Actor, Place}, Place, beside},
	"circle": {[]Type{Place, Length}, Area, func(_ *Stage, v []Value) Value {
		return areaOf(v[0].Place, r3.Vector{X: v[1].Number}, true)
	}},
	"rectangle": {[]Type{Place, Length, Length}, Area, func(_ *Stage, v []Value) Value {
		return areaOf(v[0].Place, r3.Vector{X: v[1].Number / 2, Y: v[2].Number / 2}, false)
	}},
}

func (s *Scope) call(l *source.Line) Expr {
	at, name := l.Spot(), l.Next().Text
	called, known := functions[name]
	if names := slices.Sorted(maps.Keys(functions)); !known {
		at.Fail(fmt.Sprintf("there is no function %q", name), prose.Suggest(name, names, "Use one of: "+strings.Join(names, ", ")+"."))
	}
	l.Next()
	args := s.List(l, ")")
	CheckCount(at, name, args, called.takes)
	if called.result == "" {
		called.result = commonUnit(args...)
		called.takes = slices.Repeat([]Type{called.result}, len(args))
	}
	return applied(called.result, at, args, called.takes, called.apply)
}

// CheckCount fails unless a function or a scenario is given as many values as it takes.
func CheckCount(at source.Spot, name string, args []Expr, takes []Type) {
	if len(args) == len(takes) {
		return
	}
	var wanted []string
	for _, t := range takes {
		wanted = append(wanted, descriptions[t][0])
	}
	at.Fail(fmt.Sprintf("%q is given %d values, but takes %d", name, len(args), len(takes)),
		fmt.Sprintf("Write %s(%s).", name, strings.Join(wanted, ", ")))
}

func pick(s *Stage, v []Value) Value {
	if among := v[0].Actors; len(among) > 0 {
		return One(among[int(exact.Mul(s.Random.Draw(), float64(len(among))))])
	}
	return Value{}
}

func nearest(s *Stage, v []Value) (best Value) {
	least := math.Inf(1)
	for _, id := range v[0].Actors {
		if distance := flatLength(s.Body(id).Position.Sub(v[1].Place)); distance < least {
			best, least = One(id), distance
		}
	}
	return best
}

func beside(s *Stage, v []Value) Value {
	body := s.only(v[0])
	if body == nil {
		return Value{Missing: true}
	}
	axes := body.Box()
	return Value{Place: axes.World(v[1].Place), Level: v[1].Level}
}

func areaOf(centre, half r3.Vector, round bool) Value {
	return Value{region: &region{box: scene.Box{Centre: centre, Half: half, Forward: r2.Point{X: 1}}, round: round}}
}
