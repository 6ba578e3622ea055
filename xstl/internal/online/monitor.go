package online

import (
	"math"
	"slices"

	"github.com/golang/geo/r3"

	"understudy/scene"
	"understudy/xstl/internal/core"
)

// A Monitor evaluates a program for one agent.
type Monitor struct {
	program *Program
	agent   string
	memory  memory
	// These are the program's own unless it has parameters.
	thresholds, defaults []float64

	view    *scene.View
	me      *scene.Seen
	bound   []*scene.Seen // by slot
	current []*history    // by group: that of the body in the group's slot
}

// NewMonitor starts a monitor for the body with the given id.
func (p *Program) NewMonitor(agent string) *Monitor {
	m := &Monitor{
		program: p, agent: agent, thresholds: p.thresholds, defaults: p.thresholds,
		memory: memory{Own: make([]recollection, p.ownCells), Groups: make([]tracked, len(p.groups))},
		bound:  make([]*scene.Seen, p.slots), current: make([]*history, len(p.groups)),
	}
	if len(p.parameters) > 0 {
		m.thresholds, m.defaults = slices.Clone(p.thresholds), slices.Clone(p.thresholds)
	}
	return m
}

// SetDefault changes a parameter's default for this agent.
func (m *Monitor) SetDefault(name string, value float64) {
	for _, p := range m.program.parameters {
		if p.Name == name {
			m.defaults[p.Slot] = value
		}
	}
}

// Update takes in the next frame.
func (m *Monitor) Update(view *scene.View) {
	m.view, m.me = view, view.Body(m.agent)
	core.Personal(m.thresholds, m.defaults, m.program.parameters, m.me)
	for i, g := range m.program.groups {
		m.memory.Groups[i].follow(view.OfKind(g.kind), m.me, g.cells)
	}
	for _, c := range m.program.cells {
		from, to := core.Span(c.lo, c.hi, m.thresholds)
		if c.group == nil {
			m.memory.Own[c.index].update(view.Time, from, to, m.holds(c.hold), m.holds(c.start), c.early)
			continue
		}
		for _, h := range m.memory.Groups[c.group.index].Histories {
			m.bound[c.group.slot], m.current[c.group.index] = h.body, h
			h.Cells[c.index].update(view.Time, from, to, m.holds(c.hold), m.holds(c.start), c.early)
		}
	}
}

// Holds reports whether a stimulus holds in the last frame.
func (m *Monitor) Holds(stimulus int) bool {
	return m.view != nil && m.holds(m.program.roots[stimulus])
}

// Subjects is Holds, and appends the bodies that satisfy the stimulus to subjects.
func (m *Monitor) Subjects(stimulus int, subjects []*scene.Seen) ([]*scene.Seen, bool) {
	held := m.view != nil && m.collect(m.program.roots[stimulus], &subjects)
	return subjects, held
}

// collect is holds, and also lists the subjects: those of the first part of an "and"
// that has any, and those of each true part of an "or".
func (m *Monitor) collect(t *test, subjects *[]*scene.Seen) bool {
	before, held := len(*subjects), false
	switch t.op {
	case core.Some:
		return m.some(t, subjects)
	case core.Present:
		body := m.body(t.node.Args[0])
		if body != nil && body != m.me {
			*subjects = append(*subjects, body)
		}
		return body != nil
	case core.Or:
		for _, part := range t.parts {
			held = m.collect(part, subjects) || held
		}
		return held
	case core.And:
		for _, part := range t.parts {
			if len(*subjects) == before {
				held = m.collect(part, subjects)
			} else {
				held = m.holds(part)
			}
			if !held {
				*subjects = (*subjects)[:before]
				return false
			}
		}
		return true
	}
	return m.holds(t)
}

func (m *Monitor) holds(t *test) bool {
	switch n := t.node; t.op {
	case core.Not:
		return !m.holds(t.parts[0])
	case core.And, core.Or:
		decisive := t.op == core.Or
		for _, part := range t.parts {
			if m.holds(part) == decisive {
				return decisive
			}
		}
		return !decisive
	case core.Some:
		return m.some(t, nil)
	case core.Present, exists:
		return m.body(n.Args[0]) != nil
	case core.State, core.Doing, core.Emitting:
		return core.Has(t.op, m.body(n.Args[0]), n.Text, m.agent)
	case core.Compare:
		return n.Relation.Holds(m.number(n.Args[0]), m.number(n.Args[1]))
	case core.Same:
		a, hasA := m.value(n.Args[0])
		b, hasB := m.value(n.Args[1])
		return hasA && hasB && (a == b) == (n.Relation == core.Equal)
	case reach:
		return m.reaches(t.walk)
	case recall:
		if t.cell.group == nil {
			return m.memory.Own[t.cell.index].Holds
		}
		return m.current[t.cell.group.index].Cells[t.cell.index].Holds
	}
	return true
}

// some decides a quantifier. It stops at the first body that satisfies it, unless all are wanted.
func (m *Monitor) some(t *test, all *[]*scene.Seen) (found bool) {
	bodies := m.view.OfKind(t.node.Text)
	if t.group != nil {
		bodies = m.memory.Groups[t.group.index].bodies
	}
	for i, body := range bodies {
		if body == m.me {
			continue
		}
		if m.bound[t.node.Slot] = body; t.group != nil {
			m.current[t.group.index] = m.memory.Groups[t.group.index].Histories[i]
		}
		if part := t.parts[0]; (part.gate == nil || !m.outOfRange(part.gate)) && m.holds(part) {
			if all == nil {
				return true
			}
			*all, found = append(*all, body), true
		}
	}
	return found
}

// outOfRange tells cheaply, for most bodies of a crowd, that a gap is over its limit.
func (m *Monitor) outOfRange(gate *core.Node) bool {
	const slack = 0.001 // metres, so that rounding never decides
	a, b := m.body(gate.Args[0].Args[0]), m.body(gate.Args[0].Args[1])
	if a == nil || b == nil {
		return false
	}
	apart := max(math.Abs(a.Box.Centre.X-b.Box.Centre.X), math.Abs(a.Box.Centre.Y-b.Box.Centre.Y))
	return apart > m.number(gate.Args[1])+a.Box.Half.X+a.Box.Half.Y+b.Box.Half.X+b.Box.Half.Y+slack
}

func (m *Monitor) reaches(w *walk) bool {
	from, target := m.body(w.from), m.body(w.target)
	if from == nil || target == nil {
		return false
	}
	region := core.RegionAt(core.Scaled(w.start, &from.Box))
	for _, step := range w.steps {
		lo, hi := 0.0, math.Inf(1)
		if step.Lo != nil {
			lo = m.number(step.Lo)
		}
		if step.Hi != nil {
			hi = m.number(step.Hi)
		}
		if !region.Sweep(step.Axis, lo, hi) {
			return false
		}
	}
	box := from.Box.Relative(&target.Box)
	if w.centreOnly {
		box.Half = r3.Vector{}
	}
	return box.Meets(region)
}

func (m *Monitor) body(n *core.Node) *scene.Seen {
	switch n.Op {
	case core.Agent:
		return m.me
	case core.Bound:
		return m.bound[n.Slot]
	case core.BodyID:
		return m.view.Body(n.Text)
	}
	if value, _ := m.value(n); value.Word != "" {
		return m.view.Body(value.Word)
	}
	return nil
}

// value evaluates a word, a body or a variable, and reports whether it is there.
func (m *Monitor) value(n *core.Node) (scene.Value, bool) {
	switch n.Op {
	case core.Word:
		return scene.Value{Word: n.Text}, true
	case core.Global:
		value, has := m.view.Vars[n.Text]
		return value, has
	case core.Variable:
		return core.VariableOf(m.body(n.Args[0]), n.Text, m.agent)
	}
	return core.IdentityOf(m.body(n))
}

func (m *Monitor) number(n *core.Node) float64 {
	switch n.Op {
	case core.Constant:
		return n.Number
	case core.Threshold:
		return m.thresholds[n.Slot]
	case core.Measured:
		return n.Measure.Of(m.body(n.Args[0]), m.body(n.Args[len(n.Args)-1]))
	case core.Variable, core.Global:
		return core.NumberIn(m.value(n))
	case core.Abs:
		return math.Abs(m.number(n.Args[0]))
	}
	return core.Calculate(n.Op, m.number(n.Args[0]), m.number(n.Args[1]))
}
