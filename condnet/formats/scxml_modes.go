package formats

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"understudy/condnet"
	"understudy/condnet/plan"
	"understudy/internal/base/spelling"
)

// timeEvent lets time pass in a mode, which hands on to the next when it has taken all its steps.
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
	m, id := c.plan.Modes[number], c.modeIDs[number]
	r := modeRegion{c, number, "modes." + id, map[int]string{none: c.claim(id, "finished")}}
	for i, step := range slices.Backward(m.Steps) { // most are then in the order in which they are taken
		name := spelling.Stem(strings.Join(step.Actions, " "), map[bool]string{true: "halt", false: "step"}[len(step.Actions) == 0])
		r.states[i] = c.claim(id, cmp.Or(map[bool]string{true: "fork"}[step.Fork], name))
	}
	waiting, first := c.claim(id, "waiting"), c.Conditions[m.Conditions[0]]
	c.comment(c.toothName(first.Tooth) + ": " + first.Name)
	c.element(tag{"state", "id", id, "initial", waiting}, func() {
		c.on(tag{"event", c.timeEvent(number)}, "", c.timeEvent(number+1))
		c.on(tag{"event", "act." + id, "cond", "starts(" + r.self + ")", "target", r.states[m.First], "type", "internal"},
			"begin("+r.self+");", "")
		c.on(tag{"event", "act." + id, "cond", "!In('" + waiting + "') && forgets(" + r.self + ")", "target", waiting, "type", "internal"},
			"restart("+r.self+");", "")
		c.empty(tag{"state", "id", waiting})
		for i, step := range slices.Backward(m.Steps) {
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

func (r *modeRegion) onEntry(script string) {
	r.line("<onentry><script>%s</script></onentry>", script)
}

func (r *modeRegion) fork(ways []plan.Way) {
	if len(ways) > 1 {
		r.onEntry("drawn = draw(random);")
	}
	for _, way := range ways[:len(ways)-1] {
		r.on(tag{"cond", "drawn < " + number(way.Below), "target", r.states[way.To]}, "", "")
	}
	r.on(tag{"target", r.states[ways[len(ways)-1].To]}, "", "")
}

type chartStep struct {
	Actions []chartAction  `json:"actions"`
	Seconds float64        `json:"seconds,omitempty"`
	Lasts   string         `json:"lasts,omitempty"`
	At      *jsonReference `json:"at,omitempty"`
	With    []jsonArgument `json:"with,omitempty"`
}

type chartAction struct {
	Action   string `json:"action"`
	Channel  string `json:"channel"`
	External bool   `json:"external,omitempty"`
}

func (r *modeRegion) step(step plan.Step) {
	single, _ := step.Single.(condnet.Mode)
	written := chartStep{[]chartAction{}, single.For.Seconds(), single.Lasts, referenceOf(single.At), argumentsOf(single)}
	for i, action := range step.Actions {
		written.Actions = append(written.Actions, chartAction{action, step.Channels[i], slices.Contains(r.comb.External, action)})
	}
	r.onEntry(fmt.Sprintf("enter(%s, %s);", r.self, js(written)))
	time := r.timeEvent(r.number)
	if slices.ContainsFunc(written.Actions, func(a chartAction) bool { return a.External }) {
		r.on(tag{"event", time, "cond", r.self + ".failed", "target", r.states[step.Failure]}, "fail("+r.self+");", r.timeEvent(r.number+1))
	}
	if len(step.Ways) > 0 {
		r.on(tag{"event", time, "cond", "over(" + r.self + ")", "target", r.states[step.Ways[0].To]}, "goOn("+r.self+");", time)
	}
}
