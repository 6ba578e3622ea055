package plain

import (
	"cmp"
	"fmt"
	"math"
	"strconv"
	"strings"

	"understudy/scene"
	"understudy/xstl/explain"
	"understudy/xstl/internal/core"
	"understudy/xstl/internal/syntax"
)

// facts tells what a formula with no subformulas found in the frame.
func (e *Evaluator) facts(n *core.Node, s standpoint) []explain.Reason {
	var texts []string
	switch n.Op {
	case core.Present, core.State, core.Doing, core.Emitting:
		if body := e.body(n.Args[0], s); body == nil {
			texts = []string{e.name(n.Args[0], s) + " is not there"}
		} else if n.Op != core.Present {
			texts = []string{condition(n.Op, body)}
		}
	case core.Compare, core.Same:
		texts = append(e.readings(n.Args[0], s), e.readings(n.Args[1], s)...)
	}
	if len(texts) == 0 {
		return nil
	}
	return []explain.Reason{{Text: strings.Join(texts, ", and ")}}
}

func condition(op core.Op, body *scene.Seen) string {
	switch op {
	case core.State:
		return fmt.Sprintf("the state of %s is %s", body.ID, cmp.Or(body.State, "empty"))
	case core.Doing:
		return fmt.Sprintf("%s does %s", body.ID, cmp.Or(body.Action, "nothing"))
	}
	var names []string
	for _, event := range body.Events {
		names = append(names, event.Name)
	}
	return fmt.Sprintf("%s emits %s", body.ID, cmp.Or(scene.Join(names...), "nothing"))
}

var units = map[core.Type]string{core.Length: "m", core.Duration: "s", core.Speed: "m/s"}

// readings gives the value of each measure, variable and threshold in n.
func (e *Evaluator) readings(n *core.Node, s standpoint) (texts []string) {
	switch n.Op {
	case core.Variable, core.Global:
		value, has := e.value(n, s)
		if !has {
			return []string{e.name(n, s) + " is not set"}
		}
		return []string{fmt.Sprintf("%s is %s", e.name(n, s), cmp.Or(value.Word, amount(value.Number, "")))}
	case core.Measured, core.Threshold, core.Distance, core.Now:
		return []string{fmt.Sprintf("%s is %s", e.name(n, s), amount(e.number(n, s), units[n.Type]))}
	case core.Then:
		for _, text := range e.readings(n.Args[0], s.then(n)) {
			texts = append(texts, fmt.Sprintf("at %v s %s", e.views[s.then(n).frame].Time, text))
		}
		return texts
	}
	for _, arg := range n.Args {
		texts = append(texts, e.readings(arg, s)...)
	}
	return texts
}

func (e *Evaluator) name(n *core.Node, s standpoint) string {
	switch n.Op {
	case core.Agent:
		return e.agent
	case core.Bound:
		return s.bound[n.Slot].id
	case core.Then:
		return e.name(n.Args[0], s)
	case core.Variable:
		return e.name(n.Args[0], s) + "'s " + n.Text
	case core.Global:
		return "the world's " + n.Text
	case core.Distance:
		return "the distance"
	case core.Now:
		return "the time"
	case core.Measured:
		var names []string
		for _, arg := range n.Args {
			names = append(names, e.name(arg, s))
		}
		return n.Text + "(" + strings.Join(names, ", ") + ")"
	}
	return n.Text
}

func amount(x float64, unit string) string {
	switch {
	case math.IsNaN(x):
		return "unknown"
	case math.IsInf(x, 0):
		return "endless"
	}
	x, _ = strconv.ParseFloat(strconv.FormatFloat(x, 'f', 3, 64), 64)
	return syntax.Quantity(x+0, unit)
}

// positions tells where the bodies that a context walks to lie in its axes.
func (e *Evaluator) positions(n *core.Node, s standpoint) (reasons []explain.Reason) {
	from := e.box(n.Args[0], s)
	if from == nil {
		return []explain.Reason{{Text: cmp.Or(e.name(n.Args[0], s), "the point") + " is not there"}}
	}
	n.Args[1].Contains(func(part *core.Node) bool {
		var bodies []*scene.Seen
		switch {
		case part.Op == core.Some:
			bodies = e.candidates(part, s)
		case part.Op == core.Centre, part.Op == core.At && part.Args[0].Type != core.Point:
			bodies = []*scene.Seen{e.body(part.Args[0], s)}
		}
		for _, body := range bodies {
			if body != nil {
				p := from.Local(body.Box.Centre)
				reasons = appendNew(reasons, []explain.Reason{{Body: body.ID,
					Text: fmt.Sprintf("the centre of %s is %s, %s and %s from that of %s", body.ID,
						offset(p.X, "forward", "back"), offset(p.Y, "left", "right"), offset(p.Z, "up", "down"), cmp.Or(e.name(n.Args[0], s), "the point"))}})
			}
		}
		return false
	})
	return reasons
}

func offset(x float64, positive, negative string) string {
	if x < 0 {
		positive = negative
	}
	return amount(math.Abs(x), "m") + " " + positive
}
