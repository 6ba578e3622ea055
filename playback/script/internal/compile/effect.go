package compile

import (
	"strings"

	"understudy/condnet/petri"
	"understudy/playback/script/internal/expr"
	"understudy/playback/script/internal/machine"
	"understudy/playback/script/internal/source"
	"understudy/scene"
	"understudy/xstl"
)

func (c *compiler) let(l *source.Line, at source.Spot, from petri.Condition) petri.Condition {
	name, named := expr.NewName(l)
	value := c.assigned(l)
	return c.assign(at, from, c.Declare(name, named, value.Type), value)
}

func (c *compiler) assigned(l *source.Line) expr.Expr {
	if !l.Accept("to") {
		l.Expect("=", `Write it as in: let count = 0, or: set count = count + 1, or: set state of #light = "red".`)
	}
	return c.Whole(l)
}

func (c *compiler) assign(at source.Spot, from petri.Condition, v *expr.Variable, value expr.Expr) petri.Condition {
	value = value.As(v.Type)
	return c.do(at, from, func(r *machine.Run) { v.Set(r.Frame, value.Eval(r.Frame)) })
}

func (c *compiler) set(l *source.Line, at source.Spot, from petri.Condition) petri.Condition {
	switch named := l.Spot(); {
	case l.Accept("state of"):
		actors, state := c.Typed(l, expr.Actors), c.state(c.assigned(l))
		return c.toEach(at, from, actors, state,
			func(r *machine.Run, id string, v expr.Value) error { return r.Stage.World.SetState(id, v.Word) })
	case l.Accept("world 's"):
		name, value := c.variableSet(l, xstl.WorldName, "")
		return c.do(at, from, func(r *machine.Run) {
			if v := value.Eval(r.Frame); !v.Missing {
				at.Check(r.Stage.World.SetVariable("", name, v.Stored()))
			}
		})
	case l.Peek(0).Class == source.Word && (l.Peek(1).Is("=") || l.Peek(1).Is("to")):
		return c.assign(at, from, c.Variable(l.Next().Text, named), c.assigned(l))
	}
	owner, owns := c.Owner(l)
	if !owns {
		l.Expected(`"=" or "'s"`, `Write it as in: set count = 1, or: set #guard's health = 40.`)
	}
	name, value := c.variableSet(l, xstl.VariableName, owner.Literal)
	return c.toEach(at, from, owner.As(expr.Actors), value, func(r *machine.Run, id string, v expr.Value) error {
		return r.Stage.World.SetVariable(id, name, v.Stored())
	})
}

// variableSet reads the name of a variable of a body or of the world, and its new value.
func (c *compiler) variableSet(l *source.Line, sort xstl.Sort, owner string) (name string, value expr.Expr) {
	at, name := l.Spot(), l.Name("the name of a variable")
	value = c.assigned(l)
	c.Mention(xstl.Name{Sort: sort, Text: name, Holds: holding(value.Type)}, at, owner)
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

// toEach does something to some actors with a value, unless that is missing.
func (c *compiler) toEach(at source.Spot, from petri.Condition, actors, value expr.Expr, change func(*machine.Run,
	string, expr.Value) error) petri.Condition {
	return c.do(at, from, func(r *machine.Run) {
		for _, id := range actors.Eval(r.Frame).Actors {
			if v := value.Eval(r.Frame); !v.Missing {
				at.Check(change(r, id, v))
			}
		}
	})
}

func (c *compiler) state(e expr.Expr) expr.Expr {
	e = e.As(expr.Word)
	c.introduceStates(e.Literal)
	c.anyState = c.anyState || e.Literal == ""
	return e
}

func (c *compiler) introduceStates(joined string) {
	for _, state := range scene.Split(joined) {
		c.introduced = append(c.introduced, xstl.Name{Sort: xstl.StateName, Text: state})
	}
}

func (c *compiler) emit(l *source.Line, at source.Spot, from petri.Condition) petri.Condition {
	const remedy = `Write it as in: emit "ring" from #bell to #porter with 3. The last two parts may be left out.`
	name := l.Name("an event")
	l.Expect("from", remedy)
	senders, value := c.Typed(l, expr.Actors), expr.Constant(0)
	var addressee *expr.Expr
	if l.Accept("to") {
		addressee = new(c.Typed(l, expr.Actor).As(expr.Any))
	}
	hasValue := l.Accept("with")
	if c.introduced = append(c.introduced, xstl.Name{Sort: xstl.EventName, Text: name}); hasValue {
		value = c.Typed(l, expr.Any)
		c.introduced = append(c.introduced, xstl.Name{Sort: xstl.VariableName, Text: name})
	}
	l.Finish(remedy)
	return c.toEach(at, from, senders, value, func(r *machine.Run, id string, v expr.Value) error {
		event := scene.Event{Name: name, Value: v.Stored(), HasValue: hasValue}
		if addressee != nil {
			if event.To = addressee.Eval(r.Frame).Word; event.To == "" {
				return nil // it goes to nobody, and not to all
			}
		}
		return r.Stage.World.Emit(id, event)
	})
}

// words reads values with commas between them, to be told with spaces.
func (c *compiler) words(l *source.Line) func(*machine.Run) string {
	var parts []expr.Expr
	for more := true; more; more = l.Accept(",") {
		parts = append(parts, c.Value(l))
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

func (c *compiler) report(l *source.Line, at source.Spot, from petri.Condition) petri.Condition {
	words := c.words(l)
	return c.do(at, from, func(r *machine.Run) { r.Stage.World.Report(words(r), false) })
}

func (c *compiler) fail(l *source.Line, at source.Spot, from petri.Condition) petri.Condition {
	words := c.words(l)
	return c.do(at, from, func(r *machine.Run) { r.Fail(words(r)) })
}
