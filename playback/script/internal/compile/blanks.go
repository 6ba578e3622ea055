package compile

import (
	"slices"

	"understudy/condnet/combs"
	"understudy/playback"
	"understudy/playback/script/internal/expr"
	"understudy/playback/script/internal/source"
	"understudy/scene"
	"understudy/xstl"
)

// blanks are the parameters of a mode, which in a script are its variables.
type blanks struct {
	actors    xstl.Owner // who are given the order
	scope     *expr.Scope
	line      *source.Line
	place     *expr.Expr // that its actions are aimed at
	placeName string
}

// A filler gives a mode with the values that its variables have now, and reports whether each has one.
type filler func(*expr.Frame) (combs.Mode, bool)

func (b *blanks) filler(mode combs.Mode) filler {
	var fills []func(*expr.Frame, *combs.Mode) bool
	blank := func(value expr.Expr, put func(*combs.Mode, scene.Value)) {
		fills = append(fills, func(f *expr.Frame, m *combs.Mode) bool {
			v := value.Eval(f)
			put(m, v.Stored())
			return !v.Missing
		})
	}
	if target := b.aim(&mode); target != nil {
		blank(target.As(expr.Any), func(m *combs.Mode, v scene.Value) { m.At = combs.Reference{Source: combs.Literal, Value: v} })
	}
	if mode.Lasts != "" {
		blank(b.read(mode.Lasts).As(expr.Time),
			func(m *combs.Mode, v scene.Value) { m.Lasts, m.For = "", max(playback.Tick, scene.Seconds(v.Number)) })
	}
	for i, argument := range mode.With {
		if argument.Source == combs.MyVariable {
			b.mentionOwn(argument.Reference.Name)
			b.scope.Mentions[len(b.scope.Mentions)-1].Optional = true
		}
		if argument.Source == combs.Parameter {
			blank(b.read(argument.Reference.Name).As(expr.Any), func(m *combs.Mode, v scene.Value) {
				m.With[i].Reference = combs.Reference{Source: combs.Literal, Value: v}
			})
		}
	}
	for i, part := range mode.Parts {
		fill := b.filler(part)
		fills = append(fills, func(f *expr.Frame, m *combs.Mode) (whole bool) {
			m.Parts[i], whole = fill(f)
			return whole
		})
	}
	return func(f *expr.Frame) (combs.Mode, bool) {
		m := mode
		m.With, m.Parts = slices.Clone(m.With), slices.Clone(m.Parts)
		whole := !slices.ContainsFunc(fills, func(fill func(*expr.Frame, *combs.Mode) bool) bool { return !fill(f, &m) })
		return m, whole
	}
}

func (b *blanks) mentionOwn(variable string) {
	b.scope.MentionOf(xstl.Name{Sort: xstl.VariableName, Text: variable}, b.line.SpotOf(variable), expr.Expr{Who: b.actors})
}

func (b *blanks) read(name string) expr.Expr {
	if name == "me" {
		return expr.Trainee(b.line.SpotOf(name))
	}
	return b.scope.Read(name, b.line.SpotOf(name))
}

// aim returns the actor that a mode is aimed at, if a variable holds it. A place goes with the whole order.
func (b *blanks) aim(mode *combs.Mode) *expr.Expr {
	switch aimed := mode.At; aimed.Source {
	case combs.Literal:
		b.scope.Mention(xstl.Name{Sort: xstl.BodyName, Text: aimed.Value.Word}, b.line.SpotOf(aimed.Value.Word))
	case combs.MyVariable:
		b.mentionOwn(aimed.Name)
	case combs.There, combs.ItsVariable:
		b.line.Spot().Fail(`an order has no body for "there" or "its" to speak of`,
			"Aim it at a body such as #door, or at one of the script's variables.")
	case combs.Parameter:
		target := targetOf(b.read(aimed.Name))
		if target.Type == expr.Actor {
			return &target
		}
		if b.place != nil && b.placeName != aimed.Name {
			target.At.Fail("one order can be aimed at only one place", "Make it two orders.")
		}
		b.place, b.placeName, mode.At = &target, aimed.Name, combs.Reference{}
	}
	return nil
}
