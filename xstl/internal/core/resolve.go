package core

import (
	"fmt"
	"maps"
	"strings"

	"understudy/scene"
	"understudy/xstl/internal/syntax"
)

// MaxParts is how large a formula may be once its phrases are written out.
const MaxParts = 20000

// A Formula is a checked formula.
type Formula struct {
	Root  *Node
	Slots int // how many its quantifiers and freezes fill
	Parts int // how large it is
}

// Resolve checks a formula. Its Threshold nodes count into settings, where a
// setting for the subject's kind wins over a general one, and otherwise the first.
func Resolve(root *syntax.Node, settings []syntax.Setting) (formula Formula, err error) {
	defer syntax.Catch(&err)
	r := &resolver{settings: settings}
	formula.Root = r.formula(root, scope{me: &Node{Op: Agent, Type: Body}})
	formula.Slots, formula.Parts = r.slots, r.parts
	return formula, nil
}

type resolver struct {
	settings     []syntax.Setting
	slots, parts int
	// implied holds a quantifier for each "a zebra" met among the values of the formula in hand.
	implied []*Node
}

// A scope says what words stand for at one place in a formula.
type scope struct {
	me, it    *Node
	kind      string // of it, if known
	names     map[string]*Node
	blanks    map[string]filling
	inContext bool
	// use is the user's phrase whose definition is being written out, or nil in the user's own text.
	use *syntax.Node
}

// A filling is a formula that was given to a phrase, with the scope in which it was written.
type filling struct {
	formula *syntax.Node
	scope   scope
}

func (s scope) naming(name string, value *Node) scope {
	names := map[string]*Node{}
	maps.Copy(names, s.names)
	names[name] = value
	s.names = names
	return s
}

func (s scope) origin(n *syntax.Node) *syntax.Node {
	if s.use != nil {
		return s.use
	}
	return n
}

func (s scope) fail(n *syntax.Node, cause, remedy string) { syntax.Fail(s.origin(n), cause, remedy) }

func (r *resolver) count(n *syntax.Node, s scope, parts int) {
	r.parts += parts
	if r.parts > MaxParts {
		s.fail(n, fmt.Sprintf("the formula has more than %d parts once its phrases are written out", MaxParts), "Split it into simpler ones.")
	}
}

func (r *resolver) newSlot(t Type) *Node {
	r.slots++
	return &Node{Op: Bound, Type: t, Slot: r.slots - 1}
}

func (r *resolver) formula(n *syntax.Node, s scope) *Node {
	r.count(n, s, 1)
	outer := r.implied
	r.implied = nil
	resolved := r.bare(n, s)
	if resolved.Origin == nil {
		resolved.Origin = s.origin(n)
	}
	for i := len(r.implied) - 1; i >= 0; i-- {
		some := r.implied[i]
		some.Args = []*Node{Joined(And, append(some.Args, resolved)...)}
		resolved, some.Origin, some.Args[0].Origin = some, s.origin(n), s.origin(n)
	}
	r.implied = outer
	if s.use == nil {
		resolved.Source, resolved.Origin = n, n
	}
	return resolved
}

var subjectOps = map[syntax.Op]Op{syntax.State: State, syntax.Doing: Doing, syntax.Emitting: Emitting}

func (r *resolver) bare(n *syntax.Node, s scope) *Node {
	switch n.Op {
	case syntax.True:
		return &Node{Op: True}
	case syntax.False:
		return Negation(&Node{Op: True})
	case syntax.Not:
		return &Node{Op: Not, Args: r.formulas(n.Args, s)}
	case syntax.And:
		return &Node{Op: And, Args: r.formulas(n.Args, s)}
	case syntax.Or:
		return &Node{Op: Or, Args: r.formulas(n.Args, s)}
	case syntax.Implies:
		premise := r.formula(n.Args[0], s)
		implication := Joined(Or, Negation(premise), r.formula(n.Args[1], s))
		implication.Premise = premise
		return implication
	case syntax.Some, syntax.No, syntax.Every:
		return r.quantified(n, s)
	case syntax.Is:
		s.it, s.kind = r.typed(n.Args[0], s, Body), r.kindOf(n.Args[0], s)
		return &Node{Op: And, Args: []*Node{{Op: Present, Args: []*Node{s.it}}, r.formula(n.Args[1], s)}}
	case syntax.From:
		s.me = r.typed(n.Args[1], s, Body)
		return r.formula(n.Args[0], s)
	case syntax.State, syntax.Doing, syntax.Emitting:
		return &Node{Op: subjectOps[n.Op], Text: n.Text, Args: []*Node{s.subject(n)}}
	case syntax.Compare:
		return r.comparison(n, s)
	case syntax.Phrase:
		return r.phrase(n, s)
	case syntax.Blank:
		given := s.blanks[n.Text]
		given.scope.inContext = s.inContext
		return r.formula(given.formula, given.scope)
	case syntax.Context:
		return r.context(n, s)
	case syntax.At:
		s.needContext(n)
		return &Node{Op: At, Args: []*Node{r.typed(n.Args[0], s, Body, Point)}}
	case syntax.Freeze:
		frozen := r.value(n.Args[0], s)
		slot := r.newSlot(frozen.Type)
		return &Node{Op: Freeze, Slot: slot.Slot, Args: []*Node{frozen, r.formula(n.Args[1], s.naming(n.Var, slot))}}
	}
	return r.operator(n, s)
}

func (r *resolver) formulas(nodes []*syntax.Node, s scope) []*Node {
	resolved := make([]*Node, len(nodes))
	for i, n := range nodes {
		resolved[i] = r.formula(n, s)
	}
	return resolved
}

func (r *resolver) kindOf(body *syntax.Node, s scope) string {
	switch body.Op {
	case syntax.It:
		return s.kind
	case syntax.Any:
		return scene.BareKind(body.Text)
	}
	return ""
}

func (s scope) subject(n *syntax.Node) *Node {
	if s.it == nil {
		text := "it"
		if origin := s.origin(n); origin.Op != syntax.It {
			text = syntax.ASCII.Formula(origin)
		}
		s.fail(n, fmt.Sprintf("nothing says which body is meant by: %s", text),
			`Give it a subject, as in: a car is near. After "is", put "or" and "until" in brackets: a car is (left or right).`)
	}
	return s.it
}

func (s scope) needContext(n *syntax.Node) {
	if !s.inContext {
		s.fail(n, "a walk through space needs a body to start from", "Put a context before it, as in: (me) |= eventually e1+ at a car.")
	}
}

func (r *resolver) quantified(n *syntax.Node, s scope) *Node {
	if kind, known := strings.CutPrefix(n.Text, scene.Known); known {
		sensed, remembered := *n, *n
		sensed.Text, remembered.Text = kind, scene.LastSeen+kind
		return &Node{Op: map[bool]Op{true: Or, false: And}[n.Op == syntax.Some], Args: r.formulas([]*syntax.Node{&sensed, &remembered}, s)}
	}
	s.it, s.kind = r.newSlot(Body), scene.BareKind(n.Text)
	if n.Var != "" {
		s = s.naming(n.Var, s.it)
	}
	some := &Node{Op: Some, Text: n.Text, Slot: s.it.Slot, Args: r.formulas(n.Args, s), Origin: s.origin(n)}
	switch n.Op {
	case syntax.Some:
		return some
	case syntax.Every:
		some.Args[0] = Negation(some.Args[0])
	}
	return Negation(some)
}

func (r *resolver) phrase(n *syntax.Node, s scope) *Node {
	inner := scope{me: s.me, it: s.it, kind: s.kind, inContext: s.inContext, use: s.origin(n), blanks: map[string]filling{}}
	given := n.Args
	for _, blank := range []syntax.Parameter{n.Definition.Before, n.Definition.After} {
		switch blank.Sort {
		case syntax.NoSort:
			continue
		case syntax.FormulaSort:
			inner.blanks[blank.Name] = filling{given[0], s}
		case syntax.BodySort:
			inner = inner.naming(blank.Name, r.typed(given[0], s, Body))
		case syntax.NumberSort:
			inner = inner.naming(blank.Name, r.typed(given[0], s, Plain))
		}
		given = given[1:]
	}
	return r.formula(n.Definition.Body, inner)
}

func (r *resolver) context(n *syntax.Node, s scope) *Node {
	points := Points(2)
	switch n.Text {
	case "centre":
		points = 1
	case "lattice":
		points = Points(n.Number)
	}
	start := r.typed(n.Args[0], s, Body, Point)
	s.inContext = true
	return &Node{Op: Context, Points: points, Args: []*Node{start, r.formula(n.Args[1], s)}}
}

// operator writes each operator of space and time in terms of Until.
func (r *resolver) operator(n *syntax.Node, s scope) *Node {
	template := r.axisAndBounds(n, s)
	until := func(hold, goal *Node) *Node {
		node := template
		node.Args = []*Node{hold, goal}
		return &node
	}
	always := func(f *Node) *Node { return Negation(until(&Node{Op: True}, Negation(f))) }
	first := r.formula(n.Args[0], s)
	switch n.Op {
	case syntax.Eventually, syntax.Once:
		return until(&Node{Op: True}, first)
	case syntax.Always, syntax.Historically:
		return always(first)
	case syntax.Unless: // the weak until: the goal need not come if the first formula lasts to the bound
		strong := until(first, r.formula(n.Args[1], s))
		template.Lo = nil
		return Joined(Or, strong, always(r.formula(n.Args[0], s)))
	}
	return until(first, r.formula(n.Args[1], s))
}

func (r *resolver) axisAndBounds(n *syntax.Node, s scope) Node {
	node, unit := Node{Op: Until, Axis: n.Axis, Origin: s.origin(n)}, Duration
	switch {
	case n.Axis.Index > 0:
		s.needContext(n)
		unit = Length
	case n.Op == syntax.Once || n.Op == syntax.Historically || n.Op == syntax.Since:
		node.Axis.Sign = -1
	default:
		node.Axis.Sign = +1
	}
	values := make([]float64, len(r.settings))
	for i, setting := range r.settings {
		values[i] = setting.Value
	}
	least := 0.0
	bound := func(written *syntax.Node) *Node {
		if written == nil {
			return nil
		}
		value := r.typed(written, s, unit)
		switch {
		case isFixed(value) && Fixed(value, values) >= least:
			least = Fixed(value, values)
		case isFixed(value):
			s.fail(written, "a bound cannot be negative, nor end before it begins", "Put the smaller number first.")
		case unit == Duration || value.NeedsPoint():
			s.fail(written, "this bound would change as it is followed", "Use a number or a threshold, as in [2 s] or [soon].")
		}
		return value
	}
	node.Lo, node.Hi = bound(n.Lo), bound(n.Hi)
	return node
}
