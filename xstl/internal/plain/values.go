package plain

import (
	"math"
	"slices"

	"understudy/scene"
	"understudy/xstl/internal/core"
)

// then moves to the frozen time that n names.
func (s standpoint) then(n *core.Node) standpoint { return s.at(s.bound[n.Slot].frame) }

// body returns nil for one that is not there.
func (e *Evaluator) body(n *core.Node, s standpoint) *scene.Seen {
	id := n.Text
	switch n.Op {
	case core.Agent:
		id = e.agent
	case core.Bound:
		id = s.bound[n.Slot].id
	case core.Variable, core.Global:
		value, _ := e.value(n, s)
		id = value.Word
	case core.Then:
		return e.body(n.Args[0], s.then(n))
	}
	return e.views[s.frame].Body(id)
}

// value evaluates a word, a body or a variable, and reports whether it is there.
func (e *Evaluator) value(n *core.Node, s standpoint) (scene.Value, bool) {
	switch n.Op {
	case core.Word:
		return scene.Value{Word: n.Text}, true
	case core.Global:
		value, has := e.views[s.frame].Vars[n.Text]
		return value, has
	case core.Variable:
		if owner := n.Args[0]; owner.Op == core.Bound && s.bound[owner.Slot].event != nil && s.bound[owner.Slot].event.Name == n.Text {
			return s.bound[owner.Slot].event.Value, true
		}
		return variableOf(e.body(n.Args[0], s), n.Text, e.agent)
	case core.Then:
		return e.value(n.Args[0], s.then(n))
	}
	return identityOf(e.body(n, s))
}

// number returns NaN for one that is not there.
func (e *Evaluator) number(n *core.Node, s standpoint) float64 {
	switch n.Op {
	case core.Constant, core.Threshold:
		return core.Fixed(n, e.thresholds(s))
	case core.Now:
		return e.views[s.frame].Time.Seconds()
	case core.Bound:
		return e.views[s.then(n).frame].Time.Seconds()
	case core.Then:
		return e.number(n.Args[0], s.then(n))
	case core.Measured:
		return core.Measure(n.Text, e.body(n.Args[0], s), e.body(n.Args[len(n.Args)-1], s))
	case core.Variable, core.Global:
		return numberIn(e.value(n, s))
	case core.Distance:
		return e.distance(n.Args[0], n.Args[1], s)
	case core.Abs:
		return math.Abs(e.number(n.Args[0], s))
	}
	result := core.Calculate(n.Op, e.number(n.Args[0], s), e.number(n.Args[1], s))
	if (n.Op == core.Add || n.Op == core.Subtract) && (isClock(n.Args[0]) || isClock(n.Args[1])) && !math.IsNaN(result) {
		return scene.Seconds(result).Seconds() // so that 2.3 s - 0.3 s is 2 s
	}
	return result
}

func isClock(n *core.Node) bool { return n.Op == core.Now || n.Op == core.Bound }

// thresholds gives their values, with the parameters as the agent has them in this frame.
func (e *Evaluator) thresholds(s standpoint) []float64 {
	if len(e.parameters) == 0 {
		return e.defaults
	}
	values := slices.Clone(e.defaults)
	personal(values, e.defaults, e.parameters, e.views[s.frame].Body(e.agent))
	return values
}

// has decides State, Doing or Emitting for a body, which may be absent, as the agent with the given id perceives it.
func has(op core.Op, body *scene.Seen, name, agent string) bool {
	switch {
	case body == nil:
		return false
	case op == core.State:
		return scene.Has(body.State, name)
	case op == core.Doing:
		return scene.Has(body.Action, name)
	}
	return slices.ContainsFunc(body.Events, func(event scene.Event) bool { return event.Name == name && event.Reaches(body.ID, agent) })
}

// variableOf returns a variable of a body, and whether both are there.
func variableOf(body *scene.Seen, name, agent string) (scene.Value, bool) {
	if body == nil {
		return scene.Value{}, false
	}
	return body.Variable(name, agent)
}

// personal fills values with the thresholds of one agent, which may be absent.
func personal(values, defaults []float64, parameters []core.Parameter, me *scene.Seen) {
	for _, p := range parameters {
		values[p.Slot] = defaults[p.Slot]
		if me != nil {
			if own, has := me.Vars[p.Name]; has && own.Word == "" {
				values[p.Slot] = own.Number
			}
		}
	}
}

// identityOf returns the value that a variable would need to name the body.
func identityOf(body *scene.Seen) (scene.Value, bool) {
	if body == nil {
		return scene.Value{}, false
	}
	return scene.Value{Word: body.ID}, true
}

// numberIn returns the number in a variable, or NaN if it holds none.
func numberIn(value scene.Value, has bool) float64 {
	if !has || value.Word != "" {
		return math.NaN()
	}
	return value.Number
}
