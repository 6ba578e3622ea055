package compile

import (
	"slices"

	"understudy/condnet/petri"
	"understudy/internal/base/exact"
	"understudy/playback/script/internal/expr"
	"understudy/playback/script/internal/machine"
	"understudy/playback/script/internal/source"
)

// noBranch is the choice that leads past them all, or to "else".
const noBranch = -1

// A fork is a choice among blocks, which all lead to one condition.
type fork struct {
	at       source.Spot
	from, to petri.Condition
	branches int
}

func (n *net) fork(at source.Spot, from petri.Condition, choose func(*machine.Run) int) *fork {
	return &fork{at: at, from: n.do(at, from, func(r *machine.Run) { r.Choice = choose(r) }), to: n.after(at)}
}

func (c *compiler) branch(f *fork, closers ...string) {
	c.net.link(f.at, c.block(f.at, c.net.when(f.at, f.from, chosen(f.branches)), closers...), f.to, nil, nil)
	f.branches++
}

// merge reads any "else", and the end.
func (c *compiler) merge(f *fork) petri.Condition {
	rest := c.net.when(f.at, f.from, chosen(noBranch))
	if l, _ := c.lines.accept("else"); l != nil {
		l.Finish(`Write "else" alone, or in an "if" write "else if".`)
		rest = c.block(f.at, rest)
	}
	c.lines.end(f.at)
	c.net.link(f.at, rest, f.to, nil, nil)
	return f.to
}

func firstThatHolds(tests []expr.Expr, r *machine.Run) int {
	return slices.IndexFunc(tests, func(test expr.Expr) bool { return test.Holds(r.Frame) })
}

func (c *compiler) ifElse(l *source.Line, at source.Spot, from petri.Condition) petri.Condition {
	var tests []expr.Expr
	f := c.net.fork(at, from, func(r *machine.Run) int { return firstThatHolds(tests, r) })
	for ; l != nil; l, _ = c.lines.accept("else if") {
		l.AcceptLast("then")
		tests = append(tests, c.scope.Condition(l))
		c.branch(f, "else")
	}
	return c.merge(f)
}

func (c *compiler) switchCases(l *source.Line, at source.Spot, from petri.Condition) petri.Condition {
	var tests []expr.Expr
	subject, slot := c.scope.Whole(l), c.scope.Layout().Slot()
	f := c.net.fork(at, from, func(r *machine.Run) int {
		r.Slots[slot] = subject.Eval(r.Frame)
		return firstThatHolds(tests, r)
	})
	c.lines.needFirst(at, "case", "case 1, or: case 2 to 4")
	for l, _ = c.lines.accept("case"); l != nil; l, _ = c.lines.accept("case") {
		var matches []expr.Expr
		for more := true; more; more = l.Accept(",") {
			kept := expr.Expr{Type: subject.Type, At: l.Spot(), Eval: func(f *expr.Frame) expr.Value { return f.Slots[slot] }}
			if value := c.scope.Value(l); l.Accept("to") {
				matches = append(matches, expr.All(expr.Compare(">=", kept, value), expr.Compare("<=", kept, c.scope.Value(l))))
			} else {
				matches = append(matches, expr.Compare("=", kept, value))
			}
		}
		l.Finish("Write it as in: case 1, 3 to 5.")
		tests = append(tests, expr.Some(matches...))
		c.branch(f, "case", "else")
	}
	return c.merge(f)
}

type option struct{ weight, guard expr.Expr }

func (c *compiler) randomChoice(l *source.Line, at source.Spot, from petri.Condition) petri.Condition {
	const example = "option weight 3 if count > 0"
	l.Expect("choice", `Write "random choice".`)
	l.Finish("Put each option on a line of its own.")
	var options []option
	f := c.net.fork(at, from, func(r *machine.Run) int { return draw(options, r) })
	c.lines.needFirst(at, "option", example)
	for l, _ = c.lines.accept("option"); l != nil; l, _ = c.lines.accept("option") {
		o := option{expr.Constant(1), expr.Constant(1)}
		if l.Accept("weight") {
			o.weight = c.scope.Typed(l, expr.Number)
		}
		if l.Accept("if") {
			o.guard = c.scope.Condition(l)
		}
		l.Finish("Write it as in: " + example + ".")
		options = append(options, o)
		c.branch(f, "option", "else")
	}
	return c.merge(f)
}

func draw(options []option, r *machine.Run) int {
	sums, total := make([]float64, len(options)), 0.0
	for i, o := range options {
		if o.guard.Holds(r.Frame) {
			total += max(0, o.weight.Eval(r.Frame).Number)
		}
		sums[i] = total
	}
	drawn := exact.Mul(r.Stage.Random.Draw(), total)
	return slices.IndexFunc(sums, func(sum float64) bool { return drawn < sum })
}

// The choices after an attempt.
const (
	succeeded = iota
	failed
)

func outcome(success bool) int {
	if success {
		return succeeded
	}
	return failed
}

// outcomes reads the "success" and "failure" blocks after an attempt, and reports whether there is one for failure.
func (c *compiler) outcomes(at source.Spot, from petri.Condition) (to petri.Condition, handled bool) {
	ends := map[string]petri.Condition{"success": c.net.when(at, from, chosen(succeeded)), "failure": c.net.when(at, from, chosen(failed))}
	for unread := []string{"success", "failure"}; len(c.lines.rest) > 0; {
		i := slices.IndexFunc(unread, c.lines.rest[0].Begins)
		if i < 0 {
			break
		}
		word := unread[i]
		l, opener := c.lines.accept(word)
		l.Finish(`Put its instructions on the lines below, and then "end".`)
		ends[word], unread, handled = c.closed(opener, ends[word]), slices.Delete(unread, i, i+1), handled || word == "failure"
	}
	c.net.link(at, ends["failure"], ends["success"], nil, nil)
	return ends["success"], handled
}
