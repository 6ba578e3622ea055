package core

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"understudy/internal/base/prose"
	"understudy/scene"
	"understudy/xstl/internal/syntax"
)

var (
	unitTypes = map[string]Type{"m": Length, "s": Duration, "m/s": Speed}
	typeNames = [...]string{Plain: "a number", Length: "a length", Duration: "a time", Speed: "a speed",
		Body: "a body", Point: "a point", Text: "a word", Dynamic: "a variable"}
	arithmeticOps = map[string]Op{"+": Add, "-": Subtract, "*": Multiply, "/": Divide}
)

func (t Type) isNumber() bool { return t <= Speed }

// fits reports whether a value of type t can stand where one of type wanted is needed.
func (t Type) fits(wanted Type) bool {
	if t == Dynamic || wanted == Dynamic {
		return t != Point && wanted != Point
	}
	return t == wanted || t.isNumber() && wanted.isNumber() && (t == Plain || wanted == Plain)
}

func (r *resolver) typed(n *syntax.Node, s scope, wanted ...Type) *Node {
	value := r.value(n, s)
	if !slices.ContainsFunc(wanted, value.Type.fits) {
		s.fail(n, fmt.Sprintf("%s is %s, but %s is needed here", syntax.ASCII.Value(n), typeNames[value.Type], typeNames[wanted[0]]),
			"Lengths are in m, times in s and speeds in m/s. A body is me, it, #id or a kind after \"a\".")
	}
	return value
}

func (r *resolver) value(n *syntax.Node, s scope) *Node {
	r.count(n, s, 1)
	switch n.Op {
	case syntax.Number:
		return &Node{Op: Constant, Type: unitTypes[n.Text], Number: n.Number}
	case syntax.Word:
		return &Node{Op: Word, Type: Text, Text: n.Text}
	case syntax.Me:
		return s.me
	case syntax.It:
		return s.subject(n)
	case syntax.Here:
		s.needContext(n)
		return &Node{Op: Here, Type: Point}
	case syntax.Now:
		return &Node{Op: Now, Type: Duration}
	case syntax.BodyID:
		return &Node{Op: BodyID, Type: Body, Text: n.Text}
	case syntax.Name:
		return r.named(n, s)
	case syntax.Any:
		return r.anyBody(n, s)
	case syntax.Variable:
		if n.IsOfTheWorld() {
			return &Node{Op: Global, Type: Dynamic, Text: n.Text}
		}
		return &Node{Op: Variable, Type: Dynamic, Text: n.Text, Args: []*Node{r.typed(n.Args[0], s, Body)}}
	case syntax.Call:
		return r.call(n, s)
	case syntax.Negate:
		operand := r.typed(n.Args[0], s, Plain)
		return &Node{Op: Subtract, Type: numberType(operand), Args: []*Node{{Op: Constant}, operand}}
	case syntax.Then:
		moment := s.names[n.Text]
		if moment == nil || moment.Op != Bound || moment.Type != Duration {
			s.fail(n, fmt.Sprintf("%q is not a frozen time", n.Text), fmt.Sprintf("Freeze it first: let %s = now in ...", n.Text))
		}
		value := r.value(n.Args[0], s)
		return &Node{Op: Then, Type: value.Type, Slot: moment.Slot, Args: []*Node{value}}
	}
	return r.arithmetic(n, s)
}

// anyBody stands for some body of a kind that is not the subject, as in "on a zebra".
func (r *resolver) anyBody(n *syntax.Node, s scope) *Node {
	if strings.HasPrefix(n.Text, scene.Known) {
		s.fail(n, "a known body can only be a subject", `Name it first, as in: a known guard named g is present and a gem is near g.`)
	}
	body := r.newSlot(Body)
	some := &Node{Op: Some, Text: n.Text, Slot: body.Slot}
	if s.it != nil {
		some.Args = []*Node{Negation(&Node{Op: Same, Relation: Equal, Args: []*Node{body, s.it}})}
	}
	r.implied = append(r.implied, some)
	return body
}

func (r *resolver) named(n *syntax.Node, s scope) *Node {
	if value := s.names[n.Text]; value != nil {
		value.Contains(func(*Node) bool { r.count(n, s, 1); return false })
		return value
	}
	for _, kind := range []string{s.kind, ""} {
		if i := slices.IndexFunc(r.settings, func(t syntax.Setting) bool { return t.Name == n.Text && t.For == kind }); i >= 0 {
			if r.settings[i].IsName() {
				return &Node{Op: Variable, Type: Dynamic, Text: n.Text, Args: []*Node{{Op: Agent, Type: Body}}}
			}
			return &Node{Op: Threshold, Type: unitTypes[r.settings[i].Unit], Slot: i, Text: n.Text}
		}
	}
	known := slices.Sorted(maps.Keys(s.names))
	for _, setting := range r.settings {
		if setting.For == "" {
			known = append(known, setting.Name)
		}
	}
	s.fail(n, fmt.Sprintf("%q is not a threshold or a name", n.Text), prose.Suggest(n.Text, known,
		fmt.Sprintf(`For a variable write: my %[1]s. For a body write: #%[1]s. For a word write: "%[1]s".`, n.Text)))
	return nil
}

func (r *resolver) call(n *syntax.Node, s scope) *Node {
	args := func(count int, wanted Type) []*Node {
		if len(n.Args) != count {
			s.fail(n, fmt.Sprintf("%s is given %d values, but takes %d", n.Text, len(n.Args), count),
				fmt.Sprintf("Write %s(%s).", n.Text, strings.Join(slices.Repeat([]string{typeNames[wanted]}, count), ", ")))
		}
		values := make([]*Node, count)
		for i, arg := range n.Args {
			values[i] = r.typed(arg, s, wanted)
		}
		return values
	}
	switch n.Text {
	case "centre":
		return &Node{Op: Centre, Type: Point, Args: args(1, Body)}
	case "distance":
		return &Node{Op: Distance, Type: Length, Args: args(2, Point)}
	case "abs":
		operand := args(1, Plain)
		return &Node{Op: Abs, Type: numberType(operand[0]), Args: operand}
	}
	measure := syntax.MeasureNamed(n.Text)
	if measure == nil {
		s.fail(n, fmt.Sprintf("there is no measure %q", n.Text),
			prose.Suggest(n.Text, syntax.Functions, "Use one of: "+strings.Join(syntax.Functions, ", ")+"."))
	}
	return &Node{Op: Measured, Type: unitTypes[measure.Unit], Text: n.Text, Args: args(measure.Bodies, Body)}
}

func numberType(n *Node) Type {
	if n.Type == Dynamic {
		return Plain
	}
	return n.Type
}

func (r *resolver) arithmetic(n *syntax.Node, s scope) *Node {
	op, left := arithmeticOps[n.Text], r.typed(n.Args[0], s, Plain)
	wanted := Plain
	if op == Add || op == Subtract {
		wanted = numberType(left)
	}
	right := r.typed(n.Args[1], s, wanted)
	a, b, result := numberType(left), numberType(right), Plain
	switch {
	case wanted != Plain, b == Plain:
		result = a
	case a == Plain && op != Divide:
		result = b
	case op == Multiply && min(a, b) == Duration && max(a, b) == Speed:
		result = Length
	case op == Divide && a == Length && b != Length:
		result = Duration + Speed - b
	}
	return &Node{Op: op, Type: result, Args: []*Node{left, right}}
}

func (r *resolver) comparison(n *syntax.Node, s scope) *Node {
	left, right := r.value(n.Args[0], s), r.value(n.Args[1], s)
	node := &Node{Op: Compare, Relation: relations[n.Text], Args: []*Node{left, right}}
	switch sameness := node.Relation == Equal || node.Relation == Unequal; {
	case !left.Type.fits(right.Type) || left.Type == Point:
		s.fail(n, fmt.Sprintf("%s cannot be compared with %s", typeNames[left.Type], typeNames[right.Type]),
			"Compare like with like. Lengths are in m, times in s and speeds in m/s.")
	case sameness && !left.Type.isNumber() && !right.Type.isNumber():
		node.Op = Same
	case !left.Type.fits(Plain) || !right.Type.fits(Plain):
		s.fail(n, "only numbers are larger or smaller than each other", "Compare words and bodies with = or !=.")
	}
	return node
}
