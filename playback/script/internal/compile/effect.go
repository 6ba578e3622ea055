package compile

import (
	"strings"

	"understudy/condnet/petri"
	"understudy/playback"
	"understudy/playback/script/internal/expr"
	"understudy/playback/script/internal/machine"
	"understudy/playback/script/internal/source"
	"understudy/scene"
	"understudy/xstl"
)

// effects compiles the instructions that change a variable or the world at once, and keeps the names that they bring to the project.
type effects struct {
	scope *expr.Scope
	net   *net
	kinds []*playback.Kind // that it can create

	introduced []xstl.Name
	anyState   bool // a state is set that is not written out there
}

func (e *effects) let(l *source.Line, at source.Spot, from petri.Condition) petri.Condition {
	name, named := expr.NewName(l)
	value := e.assigned(l)
	return e.net.assign(at, from, e.scope.Declare(name, named, value.Type), value)
}

func (e *effects) assigned(l *source.Line) expr.Expr {
	if !l.Accept("to") {
		l.Expect("=", `Write it as in: let count = 0, or: set count = count + 1, or: set state of #light = "red".`)
	}
	return e.scope.Whole(l)
}

func (n *net) assign(at source.Spot, from petri.Condition, v *expr.Variable, value expr.Expr) petri.Condition {
	value = value.As(v.Type)
	return n.do(at, from, func(r *machine.Run) { v.Set(r.Frame, value.Eval(r.Frame)) })
}

func (e *effects) set(l *source.Line, at source.Spot, from petri.Condition) petri.Condition {
	switch named := l.Spot(); {
	case l.Accept("state of"):
		actors, state := e.scope.Typed(l, expr.Actors), e.state(e.assigned(l))
		return e.net.toEach(at, from, actors, state,
			func(r *machine.Run, id string, v expr.Value) error { return r.Stage.World.SetState(id, v.Word) })
	case l.Accept("world 's"):
		name, value := e.variableSet(l, xstl.WorldName, expr.Expr{})
		return e.net.do(at, from, func(r *machine.Run) {
			if v := value.Eval(r.Frame); !v.Missing {
				at.Check(r.Stage.World.SetVariable("", name, v.Stored()))
			}
		})
	case l.Peek(0).Class == source.Word && (l.Peek(1).Is("=") || l.Peek(1).Is("to")):
		return e.net.assign(at, from, e.scope.Variable(l.Next().Text, named), e.assigned(l))
	}
	owner, owns := e.scope.Owner(l)
	if !owns {
		l.Expected(`"=" or "'s"`, `Write it as in: set count = 1, or: set #guard's health = 40.`)
	}
	name, value := e.variableSet(l, xstl.VariableName, owner)
	return e.net.toEach(at, from, owner.As(expr.Actors), value, func(r *machine.Run, id string, v expr.Value) error {
		return r.Stage.World.SetVariable(id, name, v.Stored())
	})
}

// variableSet reads the name of a variable of a body or of the world, and its new value.
func (e *effects) variableSet(l *source.Line, sort xstl.Sort, owner expr.Expr) (name string, value expr.Expr) {
	at, name := l.Spot(), l.Name("the name of a variable")
	value = e.assigned(l)
	e.scope.MentionOf(xstl.Name{Sort: sort, Text: name, Holds: holding(value.Type)}, at, owner)
	return name, value.As(expr.Any)
}

// holding says what a variable must hold to take a type of value, if that is known.
func holding(t expr.Type) string {
	switch t {
	case expr.Any:
		return ""
	case expr.Word, expr.Actor:
		return "word"
	}
	return "number"
}

type change func(r *machine.Run, id string, value expr.Value) error

// toEach does something to some actors with a value, unless that is missing.
func (n *net) toEach(at source.Spot, from petri.Condition, actors, value expr.Expr, change change) petri.Condition {
	return n.do(at, from, func(r *machine.Run) {
		for _, id := range actors.Eval(r.Frame).Actors {
			if v := value.Eval(r.Frame); !v.Missing {
				at.Check(change(r, id, v))
			}
		}
	})
}

func (e *effects) state(value expr.Expr) expr.Expr {
	value = value.As(expr.Word)
	e.introduceStates(value.Literal)
	e.anyState = e.anyState || value.Literal == ""
	return value
}

func (e *effects) introduceStates(joined string) {
	for _, state := range scene.Split(joined) {
		e.introduced = append(e.introduced, xstl.Name{Sort: xstl.StateName, Text: state})
	}
}

func (e *effects) emit(l *source.Line, at source.Spot, from petri.Condition) petri.Condition {
	const remedy = `Write it as in: emit "ring" from #bell to #porter with 3. The last two parts may be left out.`
	name := l.Name("an event")
	l.Expect("from", remedy)
	senders, value := e.scope.Typed(l, expr.Actors), expr.Constant(0)
	var addressee *expr.Expr
	if l.Accept("to") {
		addressee = new(e.scope.Typed(l, expr.Actor).As(expr.Any))
	}
	hasValue := l.Accept("with")
	e.introduced = append(e.introduced, xstl.Name{Sort: xstl.EventName, Text: name})
	if hasValue {
		value = e.scope.Typed(l, expr.Any)
		e.introduced = append(e.introduced, xstl.Name{Sort: xstl.VariableName, Text: name})
	}
	l.Finish(remedy)
	return e.net.toEach(at, from, senders, value, func(r *machine.Run, id string, v expr.Value) error {
		event := scene.Event{Name: name, Value: v.Stored(), HasValue: hasValue}
		if addressee != nil {
			event.To = addressee.Eval(r.Frame).Word
			if event.To == "" {
				return nil // it goes to nobody, and not to all
			}
		}
		return r.Stage.World.Emit(id, event)
	})
}

// words reads values with commas between them, to be told with spaces.
func (e *effects) words(l *source.Line) func(*machine.Run) string {
	var parts []expr.Expr
	for more := true; more; more = l.Accept(",") {
		parts = append(parts, e.scope.Value(l))
	}
	l.Finish(`Put words in quotes, and commas between the parts: report "There are", count(party), "guests".`)
	return func(r *machine.Run) string {
		told := make([]string, len(parts))
		for i, part := range parts {
			told[i] = part.Tell(r.Frame)
		}
		return strings.Join(told, " ")
	}
}

func (e *effects) report(l *source.Line, at source.Spot, from petri.Condition) petri.Condition {
	words := e.words(l)
	return e.net.do(at, from, func(r *machine.Run) { r.Stage.World.Report(words(r), false) })
}

func (e *effects) fail(l *source.Line, at source.Spot, from petri.Condition) petri.Condition {
	words := e.words(l)
	return e.net.do(at, from, func(r *machine.Run) { r.Fail(words(r)) })
}
