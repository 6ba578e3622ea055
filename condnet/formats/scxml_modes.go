package formats

import (
	"fmt"
	"slices"
	"strings"

	"understudy/internal/base/spelling"
	"understudy/runtime"
)

// timeEvent lets time pass in a mode, which takes one step at most and then hands on to the next.
func (c *chart) timeEvent(mode int) string {
	if mode == len(c.modeIDs) {
		return "perceive"
	}
	return "time." + c.modeIDs[mode]
}

// A modeRegion has a state for each step of a mode.
type modeRegion struct {
	*chart
	number int
	self   string         // in the script
	states map[int]string // by step
}

func (c *chart) mode(number int) {
	m, id := c.program.Modes[number], c.modeIDs[number]
	r := modeRegion{c, number, "modes." + id, map[int]string{none: c.claim(id, "finished")}}
	steps := c.stepsFrom(m.First, nil)
	for _, i := range steps {
		r.states[i] = c.claim(id, stepName(&c.program.Steps[i]))
	}
	waiting, first := c.claim(id, "waiting"), c.Conditions[m.Conditions[0]]
	c.comment(c.toothName(first.Tooth) + ": " + first.Name)
	c.element(tag{"state", "id", id, "initial", waiting}, func() {
		c.on(tag{"event", c.timeEvent(number)}, "", c.timeEvent(number+1))
		c.on(tag{"event", "act." + id, "cond", "starts(" + r.self + ")", "target", r.states[m.First], "type", "internal"},
			"begin("+r.self+");", "")
		c.on(tag{"event", "act." + id, "cond", "!In('" + waiting + "') && forgets(" + r.self + ")", "target", waiting, "type", "internal"},
			"restart("+r.self+");", "")
		if c.restsAfter(m) {
			c.on(tag{"event", "act." + id, "cond", "!In('" + r.states[none] + "') && finished(" + r.self + ")",
				"target", r.states[none], "type", "internal"}, "", "")
		}
		c.empty(tag{"state", "id", waiting})
		for _, i := range steps {
			step := &c.program.Steps[i]
			c.element(tag{"state", "id", r.states[i]}, func() {
				if step.Fork {
					r.fork(step.Ways)
				} else {
					r.step(step)
				}
			})
		}
		c.element(tag{"state", "id", r.states[none]}, func() { r.onEntry("enter(" + r.self + ", null);") })
	})
}

// restsAfter reports whether a mode is given up, so that its tooth rests, where another would begin again.
func (c *chart) restsAfter(m runtime.Mode) bool {
	return m.Tooth != none && c.program.Teeth[m.Tooth].Rests && m.Finishes != none
}

// stepsFrom adds the steps that can follow from one, in the order in which they are first met.
func (c *chart) stepsFrom(step int, found []int) []int {
	if step == none || slices.Contains(found, step) {
		return found
	}
	found = append(found, step)
	for _, way := range c.program.Steps[step].Ways {
		found = c.stepsFrom(way.To, found)
	}
	if c.program.Steps[step].Fork {
		return found
	}
	return c.stepsFrom(c.program.Steps[step].Failure, found)
}

func stepName(step *runtime.Step) string {
	if step.Fork {
		return "fork"
	}
	if len(step.Actions) == 0 {
		return "halt"
	}
	var names []string
	for _, action := range step.Actions {
		names = append(names, action.Name)
	}
	return spelling.Stem(strings.Join(names, " "), "step")
}

func (r *modeRegion) onEntry(script string) {
	r.line("<onentry><script>%s</script></onentry>", script)
}

func (r *modeRegion) fork(ways []runtime.Way) {
	if len(ways) > 1 {
		r.onEntry("drawn = draw(random);")
	}
	for _, way := range ways[:len(ways)-1] {
		r.on(tag{"cond", "drawn < " + number(way.Below), "target", r.states[way.To]}, "", "")
	}
	r.on(tag{"target", r.states[ways[len(ways)-1].To]}, "", "")
}

type chartStep struct {
	Actions []runtime.Action  `json:"actions"`
	Waits   bool              `json:"waits,omitempty"`    // for an external action
	Lasts   float64           `json:"lasts,omitempty"`    // microseconds
	For     string            `json:"lastsFor,omitempty"` // the parameter that gives its seconds instead
	At      runtime.Reference `json:"at,omitzero"`
	With    []runtime.Given   `json:"with,omitempty"`
}

// named gives a reference to a parameter its name, as the chart has no table of them.
func (c *chart) named(r runtime.Reference) runtime.Reference {
	if r.From == runtime.FromThreshold {
		r.Text = c.program.Thresholds[r.Row].Name
	}
	return r
}

func (r *modeRegion) step(step *runtime.Step) {
	written := chartStep{Actions: append([]runtime.Action{}, step.Actions...), Lasts: step.Lasts, At: r.named(step.At)}
	written.Waits = slices.ContainsFunc(step.Actions, func(a runtime.Action) bool { return a.External })
	if step.LastsFor != none {
		written.For = r.program.Thresholds[step.LastsFor].Name
	}
	for _, given := range step.With {
		written.With = append(written.With, runtime.Given{Name: given.Name, Value: r.named(given.Value)})
	}
	r.onEntry(fmt.Sprintf("enter(%s, %s);", r.self, js(written)))
	time, next := r.timeEvent(r.number), r.timeEvent(r.number+1)
	if written.Waits {
		r.on(tag{"event", time, "cond", r.self + ".failed", "target", r.states[step.Failure]}, r.self+".elapsed = 0;", next)
	}
	if len(step.Ways) > 0 {
		r.on(tag{"event", time, "cond", "over(" + r.self + ")", "target", r.states[step.Ways[0].To]}, "goOn("+r.self+");", next)
	}
}
