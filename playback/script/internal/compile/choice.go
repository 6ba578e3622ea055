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

func (c *compiler) fork(at source.Spot, from petri.Condition, choose func(*machine.Run) int) *fork {
	return &fork{at: at, from: c.do(at, from, func(r *machine.Run) { r.Choice = choose(r) }), to: c.after(at)}
}

func (c *compiler) branch(f *fork, closers ...string) {
	c.link(f.at, c.block(f.at, c.when(f.at, f.from, chosen(f.branches)), closers...), f.to, nil, nil)
	f.branches++
}

// merge reads any "else", and the end.
func (c *compiler) merge(f *fork) petri.Condition {
	rest := c.when(f.at, f.from, chosen(noBranch))
	if l, _ := c.accept("else"); l != nil {
		l.Finish(`Write "else" alone, or in an "if" write "else if".`)
		rest = c.block(f.at, rest)
	}
	c.end(f.at)
	c.link(f.at, rest, f.to, nil, nil)
	return f.to
}

func firstThatHolds(tests []expr.Expr, r *machine.Run) int {
	return slices.IndexFunc(tests, func(test expr.Expr) bool { return test.Holds(r.Frame) })
}

func (c *compiler) ifElse(l *source.Line, at source.Spot, from petri.Condition) petri.Condition {
	var tests []expr.Expr
	f := c.fork(at, from, func(r *machine.Run) int { return firstThatHolds(tests, r) })
	for ; l != nil; l, _ = c.accept("else if") {
		l.AcceptLast("then")
		tests = append(tests, c.Condition(l))
		c.branch(f, "else")
	}
	return c.merge(f)
}

func (c *compiler) switchCases(l *source.Line, at source.Spot, from petri.Condition) petri.Condition {
	var tests []expr.Expr
	subject, slot := c.Whole(l), c.Layout().Slot()
	f := c.fork(at, from, func(r *machine.Run) int {
		r.Slots[slot] = subject.Eval(r.Frame)
		return firstThatHolds(tests, r)
	})
	c.needFirst(at, "case", "case 1, or: case 2 to 4")
	for l, _ = c.accept("case"); l != nil; l, _ = c.accept("case") {
		var matches []expr.Expr
		for more := true; more; more = l.Accept(",") {
			kept := expr.Expr{Type: subject.Type, At: l.Spot(), Eval: func(f *expr.Frame) expr.Value { return f.Slots[slot] }}
			if value := c.Value(l); l.Accept("to") {
				matches = append(matches, expr.All(expr.Compare(">=", kept, value), expr.Compare("<=", kept, c.Value(l))))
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

// needFirst fails unless the next line begins with a word.
func (c *compiler) needFirst(opener source.Spot, word, example string) {
	c.needMore(opener)
	next := *c.lines[0]
	next.Expect(word, "Begin each branch with a line such as: "+example+".")
}

type option struct{ weight, guard expr.Expr }

func (c *compiler) randomChoice(l *source.Line, at source.Spot, from petri.Condition) petri.Condition {
	const example = "option weight 3 if count > 0"
	l.Expect("choice", `Write "random choice".`)
	l.Finish("Put each option on a line of its own.")
	var options []option
	f := c.fork(at, from, func(r *machine.Run) int { return draw(options, r) })
	c.needFirst(at, "option", example)
	for l, _ = c.accept("option"); l != nil; l, _ = c.accept("option") {
		o := option{expr.Constant(1), expr.Constant(1)}
		if l.Accept("weight") {
			o.weight = c.Typed(l, expr.Number)
		}
		if l.Accept("if") {
			o.guard = c.Condition(l)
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
	ends := map[string]petri.Condition{"success": c.when(at, from, chosen(succeeded)), "failure": c.when(at, from, chosen(failed))}
	for unread := []string{"success", "failure"}; len(c.lines) > 0; {
		i := slices.IndexFunc(unread, c.lines[0].Begins)
		if i < 0 {
			break
		}
		word := unread[i]
		l, opener := c.accept(word)
		l.Finish(`Put its instructions on the lines below, and then "end".`)
		ends[word], unread, handled = c.closed(opener, ends[word]), slices.Delete(unread, i, i+1), handled || word == "failure"
	}
	c.link(at, ends["failure"], ends["success"], nil, nil)
	return ends["success"], handled
}
