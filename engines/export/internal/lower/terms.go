package lower

import (
	"fmt"
	"math"
	"slices"
	"strings"

	"understudy/scene"
	"understudy/xstl"
)

// formula writes an expression that can stand beside any operator.
func (l *lowering) formula(t xstl.Term, s scope) string {
	switch t.Op {
	case "true":
		return "true"
	case "not":
		return "!" + l.formula(t.Args[0], s.holding())
	case "and", "or":
		return l.connective(t, s)
	case "some":
		return l.function(t, s, "")
	case "present", "exists":
		if s.listing != "" && sources(t) > 0 {
			return fmt.Sprintf("a.present(%s, %s)", l.someone(t.Args[0], s), s.listing)
		}
		return l.there(t.Args[0], s)
	case "state", "doing":
		return fmt.Sprintf("(%s && %s.%ss[%s])", l.there(t.Args[0], s), l.someone(t.Args[0], s), t.Op, l.word(t.Op, t.Text))
	case "emitting":
		return fmt.Sprintf("a.emits(%s, %s)", l.someone(t.Args[0], s), l.word("event", t.Text))
	case "compare":
		if t.Text == "!=" {
			return fmt.Sprintf("differ(%s, %s)", l.amount(t.Args[0], s), l.amount(t.Args[1], s))
		}
		return fmt.Sprintf("(%s %s %s)", l.amount(t.Args[0], s), t.Text, l.amount(t.Args[1], s))
	case "same":
		return l.sameness(t, s)
	case "recall":
		if t.Group > 0 {
			return fmt.Sprintf("%s.cells[%d].holds", s.pasts[t.Group], t.Slot)
		}
		return fmt.Sprintf("a.cells[%d].holds", t.Slot)
	case "walk":
		return l.walk(t, s)
	}
	panic("no formula is " + t.Op)
}

func isVariable(t xstl.Term) bool { return t.Op == "variable" || t.Op == "world" }

// there tells whether a value is in the scene.
func (l *lowering) there(t xstl.Term, s scope) string {
	if t.Op == "bound" || t.Op == "word" {
		return "true"
	}
	return "(" + l.someone(t, s) + " != nil)"
}

func (l *lowering) sameness(t xstl.Term, s scope) string {
	one, other := t.Args[0], t.Args[1]
	if isVariable(other) {
		one, other = other, one
	}
	there := func(t xstl.Term) string {
		if isVariable(t) {
			return "(" + l.variable(t, s) + " != nil)"
		}
		return l.there(t, s)
	}
	text := func(t xstl.Term) string {
		if t.Op == "word" {
			return l.text(t.Text)
		}
		return l.someone(t, s) + ".id"
	}
	same := ""
	switch {
	case isVariable(other):
		same = fmt.Sprintf("isSame(%s, %s)", l.variable(one, s), l.variable(other, s))
	case isVariable(one):
		same = fmt.Sprintf("isWord(%s, %s)", l.variable(one, s), text(other))
	case one.Op == "word" || other.Op == "word":
		same = fmt.Sprintf("(%s == %s)", text(one), text(other))
	case l.someone(one, s) == l.someone(other, s):
		same = "true"
	default:
		same = fmt.Sprintf("(%s == %s)", l.someone(one, s), l.someone(other, s))
	}
	if t.Text == "!=" {
		same = "!" + same
	} else if isVariable(one) { // isSame and isWord see to a variable that is missing
		return fmt.Sprintf("(%s && %s)", map[bool]string{true: "true", false: there(other)}[isVariable(other)], same)
	}
	return fmt.Sprintf("(%s && %s && %s)", there(one), there(other), same)
}

func (l *lowering) someone(t xstl.Term, s scope) string {
	switch t.Op {
	case "me":
		return "a.me"
	case "bound":
		return s.bodies[t.Slot]
	case "id":
		return "a.scene.body(" + l.named(t.Text) + ")"
	}
	return "a.scene.namedBy(" + l.variable(t, s) + ")"
}

// named writes the id of a body that the comb names.
func (l *lowering) named(id string) string {
	if !slices.Contains(l.Bodies, id) {
		l.Bodies = append(l.Bodies, id)
	}
	return l.text(id)
}

func (l *lowering) variable(t xstl.Term, s scope) string {
	if t.Op == "world" {
		return "ifSet(&a.scene.variables[" + l.word("variable", t.Text) + "])"
	}
	return fmt.Sprintf("a.variable(%s, %s)", l.someone(t.Args[0], s), l.word("variable", t.Text))
}

var measures = map[string]string{
	"gap": "a.scene.gap", "closing": "a.scene.closing", "contact": "a.scene.contact", "approach": "a.scene.approach",
	"aside": "a.scene.aside", "along": "a.scene.along", "crossing": "a.scene.crossing",
	"advance": "advance", "drift": "drift", "alignment": "alignment", "speed": "speed", "rise": "rise", "length": "lengthOf", "width": "widthOf", "height": "heightOf",
}

func (l *lowering) amount(t xstl.Term, s scope) string {
	if value, known := folded(t); known {
		return number(value)
	}
	switch t.Op {
	case "threshold":
		return l.threshold(l.Tuning[t.Slot])
	case "variable", "world":
		return "numberIn(" + l.variable(t, s) + ")"
	case "measure":
		l.UsesPaths = l.UsesPaths || slices.Contains([]string{"aside", "along", "crossing"}, t.Text)
		var bodies []string
		for _, arg := range t.Args {
			bodies = append(bodies, l.someone(arg, s))
		}
		return measures[t.Text] + "(" + strings.Join(bodies, ", ") + ")"
	case "abs":
		return "abs(" + l.amount(t.Args[0], s) + ")"
	}
	if by, known := folded(t.Args[1]); t.Op == "/" && (!known || by == 0) {
		return fmt.Sprintf("divide(%s, %s)", l.amount(t.Args[0], s), l.amount(t.Args[1], s))
	} else if t.Op == "+" && isZero(t.Args[1]) {
		return l.amount(t.Args[0], s)
	}
	return fmt.Sprintf("(%s %s %s)", l.amount(t.Args[0], s), t.Op, l.amount(t.Args[1], s))
}

// folded calculates what is made of plain numbers. Go would do that more exactly than doubles do.
func folded(t xstl.Term) (value float64, known bool) {
	var args [2]float64
	for i, arg := range t.Args {
		if args[i], known = folded(arg); !known {
			return 0, false
		}
	}
	value, known = map[string]float64{"number": t.Number, "abs": math.Abs(args[0]),
		"+": args[0] + args[1], "-": args[0] - args[1], "*": args[0] * args[1], "/": args[0] / args[1]}[t.Op]
	return value, known
}

func isZero(t xstl.Term) bool {
	value, known := folded(t)
	return known && value == 0
}

func isEndless(t xstl.Term) bool { return t.Op == "number" && math.IsInf(t.Number, 1) }

// duration is in microseconds.
func (l *lowering) duration(t xstl.Term, s scope) string {
	if seconds, known := folded(t); isEndless(t) {
		return "forever"
	} else if known {
		return number(float64(scene.Seconds(seconds)))
	}
	return "microseconds(" + l.amount(t, s) + ")"
}

var axes = [...]string{"axisForward", "axisLeft", "axisUp"}

func (l *lowering) walk(t xstl.Term, s scope) string {
	from, to, start, steps := l.someone(t.Args[0], s), l.someone(t.Args[1], s), t.Args[2].Args, t.Args[3:]
	if side, is := sideOf(t); is {
		return fmt.Sprintf("liesBeyond(%s, %s, %s, %s, %s)", to, from, axes[side.Slot], number(side.Number), l.amount(side.Args[0], s))
	}
	calls := []string{fmt.Sprintf("leaves(%s, %s, %s, %s)", from, l.amount(start[0], s), l.amount(start[1], s), l.amount(start[2], s))}
	for _, step := range steps {
		calls = append(calls, fmt.Sprintf("goes(%s, %s, %s, %s)", axes[step.Slot], number(step.Number), l.amount(step.Args[0], s), l.amount(step.Args[1], s)))
	}
	return fmt.Sprintf("(a.scene.walk.%s && a.scene.walk.meets(%s, %t))", strings.Join(calls, " && a.scene.walk."), to, t.Text == "centre")
}

// sideOf recognises "ahead" and its like: from centre to centre, some way along one axis and anywhere along the others.
func sideOf(t xstl.Term) (side xstl.Term, is bool) {
	steps, axes := t.Args[3:], 0
	for _, step := range steps {
		axes |= 1 << step.Slot
	}
	if t.Text != "centre" || len(steps) != 3 || axes != 0b111 || slices.ContainsFunc(t.Args[2].Args, func(x xstl.Term) bool { return !isZero(x) }) {
		return side, false
	}
	least, known := folded(steps[0].Args[0])
	free := func(step xstl.Term) bool { return step.Number == 0 && isZero(step.Args[0]) && isEndless(step.Args[1]) }
	return steps[0], steps[0].Number != 0 && known && least >= 0 && isEndless(steps[0].Args[1]) && free(steps[1]) && free(steps[2])
}
