package compile

import (
	"slices"

	"understudy/condnet/petri"
	"understudy/playback"
	"understudy/playback/script/internal/expr"
	"understudy/playback/script/internal/machine"
	"understudy/playback/script/internal/source"
	"understudy/scene"
	"understudy/xstl"
)

// routeName is the sort of a mention of one of the scene's routes.
const routeName xstl.Sort = "route"

// A trait is one thing that a new body is given.
type trait struct {
	value expr.Expr
	give  func(*playback.Role, expr.Value)
}

func (e *effects) create(l *source.Line, at source.Spot, from petri.Condition) petri.Condition {
	const remedy = `Write it as in: create guard #late at [10, 2] heading 90 with health = 40 as newcomer. ` +
		`It may also have a speed, a state and a route.`
	var names []string
	for _, kind := range e.kinds {
		names = append(names, kind.Name)
	}
	kindAt := l.Spot()
	written := playback.Role{Kind: e.kinds[slices.Index(names, oneOf(l, "kind", names))]}
	e.scope.Mention(xstl.Name{Sort: xstl.KindName, Text: written.Kind.Name}, kindAt)
	if l.Accept("#") {
		written.ID = expr.ID(l)
		e.introduced = append(e.introduced, xstl.Name{Sort: xstl.BodyName, Text: written.ID})
	}
	l.Expect("at", remedy)
	traits := []trait{{e.scope.Typed(l, expr.Place), func(role *playback.Role, v expr.Value) {
		role.Position = v.Place
		if v.Level {
			role.Position.Z = role.Kind.Size.Z / 2
		}
	}}}
	for more := e.traits(l, written.Kind); more != nil; more = e.traits(l, written.Kind) {
		traits = append(traits, more...)
	}
	kept := declare(e.scope, bindingAfter(l, "as"), expr.Actor)
	l.Finish(remedy)
	return e.net.do(at, from, func(r *machine.Run) {
		role, whole := written, true
		role.Vars = map[string]scene.Value{}
		for _, t := range traits {
			v := t.value.Eval(r.Frame)
			t.give(&role, v)
			whole = whole && !v.Missing
		}
		var created expr.Value
		if whole {
			created.Actors = r.Create(at, role)
		}
		if kept != nil {
			kept.Set(r.Frame, created)
		}
	})
}

// traits reads the next part of a "create" line, and returns nil if there is none.
func (e *effects) traits(l *source.Line, kind *playback.Kind) (traits []trait) {
	switch {
	case l.Accept("heading"):
		return []trait{{e.scope.Typed(l, expr.Number), func(role *playback.Role, v expr.Value) { role.Heading = v.Number }}}
	case l.Accept("speed"):
		return []trait{{e.scope.Typed(l, expr.Speed), func(role *playback.Role, v expr.Value) { role.Speed = v.Number }}}
	case l.Accept("state"):
		return []trait{{e.state(e.scope.Value(l)), func(role *playback.Role, v expr.Value) { role.State = scene.Join(v.Word) }}}
	case l.Accept("route"):
		route := e.scope.Typed(l, expr.Word)
		if route.Literal != "" {
			e.scope.Mention(xstl.Name{Sort: routeName, Text: route.Literal}, route.At)
		}
		return []trait{{route, func(role *playback.Role, v expr.Value) { role.Routes = []string{v.Word} }}}
	}
	for more := l.Accept("with"); more; more = l.Accept(",") {
		at, name := l.Spot(), l.Name("the name of a variable")
		l.Accept("=")
		value := e.scope.Value(l)
		e.scope.Mentions = append(e.scope.Mentions,
			expr.Mention{Name: xstl.Name{Sort: xstl.VariableName, Text: name, Holds: holding(value.Type)}, At: at, Kind: kind})
		traits = append(traits, trait{value.As(expr.Any), func(role *playback.Role, v expr.Value) { role.Vars[name] = v.Stored() }})
	}
	return traits
}

func (e *effects) remove(l *source.Line, at source.Spot, from petri.Condition) petri.Condition {
	actors := e.scope.Typed(l, expr.Actors)
	l.Finish("Write it as in: remove #crate, or: remove {#ann, #bob}.")
	return e.net.do(at, from, func(r *machine.Run) {
		for _, id := range actors.Eval(r.Frame).Actors {
			r.Remove(at, id)
		}
	})
}
