package formats

import (
	"fmt"
	"slices"
	"strings"

	"understudy/condnet/petri"
	"understudy/runtime"
	"understudy/scene"
)

// turnOf is the internal event on which a tooth's event may fire.
func (c *chart) turnOf(e petri.EventInfo) string {
	if e.Part == "engage" || e.Part == "rearm" {
		return e.Part + "." + c.toothIDs[e.Tooth]
	}
	return "release." + c.toothIDs[e.Tooth]
}

// tooth is idle or engaged. One that arms is armed or spent while it is idle.
func (c *chart) tooth(number int) {
	t := &c.comb.Teeth[number]
	id := func(part string) string { return c.conditionIDs[c.world.PartOf(t.ID, part)] }
	state := func(part, target string, events ...string) {
		c.element(tag{"state", "id", id(part)}, func() {
			for i, e := range c.Events {
				if e.Tooth == t.ID && slices.Contains(events, e.Part) {
					c.firing(i, id(target))
				}
			}
		})
	}
	c.comment(fmt.Sprintf("%s. When %s: %s", t.Name, t.Situation(), t.Reaction()))
	c.element(tag{"state", "id", c.claim(c.toothIDs[t.ID], "tooth"), "initial", id("idle")}, func() {
		released := "idle"
		if c.world.PartOf(t.ID, "armed") == none {
			state("idle", "engaged", "engage")
		} else {
			released = "spent"
			c.element(tag{"state", "id", id("idle"), "initial", id("armed")}, func() {
				state("armed", "engaged", "engage")
				state("spent", "armed", "rearm")
			})
		}
		state("engaged", released, "release", "finish", "leave")
	})
}

func (c *chart) firing(event int, target string) {
	e, script := c.Events[event], []string{"fired = true;"}
	var guards []string
	for _, condition := range slices.Concat(e.Reads, e.Pre) {
		guards = append(guards, c.holds(int(condition)))
	}
	for _, condition := range e.Post {
		if info := c.Conditions[condition]; info.Part == "phase" {
			script = append(script, "phase = "+jsString(info.Name)+"; newTick = false;")
		}
	}
	c.on(tag{"event", c.turnOf(e), "cond", joined(guards, " && ", ""), "target", target},
		strings.Join(append(script, c.effects(event)...), " "), "")
}

// holds is empty for a condition that the transition's own state stands for.
func (c *chart) holds(condition int) string {
	info := c.Conditions[condition]
	tooth := "teeth." + c.toothIDs[info.Tooth]
	switch info.Part {
	case "phase":
		return "phase === " + jsString(info.Name)
	case "timer", "rested":
		timer := c.program.Timers[slices.IndexFunc(c.program.Timers, func(t runtime.Timer) bool { return t.Condition == condition })]
		return fmt.Sprintf("passed(timers.%s, %v)", c.conditionIDs[condition], scene.Time(timer.Duration))
	case "finished":
		mode := slices.IndexFunc(c.program.Modes, func(m runtime.Mode) bool { return m.Finishes == condition })
		return "finished(modes." + c.modeIDs[mode] + ")"
	}
	return map[string]string{"new tick": "newTick", "on": tooth + ".on", "off": tooth + ".off", "second on": tooth + ".second",
		"second off": "!" + tooth + ".second"}[info.Part]
}

// choice writes a region that goes to the first of its states whose condition holds, once the teeth have settled.
func (c *chart) choice(id string, states []int, initial int, condition func(i int) string) {
	c.element(tag{"state", "id", id, "initial", c.conditionIDs[states[initial]]}, func() {
		for i, state := range IDs(c.conditionIDs, states) {
			c.on(tag{"event", "settled", "cond", joined([]string{condition(i), "In('" + state + "')"}, " && ", "")}, "", "")
			c.on(tag{"event", "settled", "cond", condition(i), "target", state, "type", "internal"}, "", "")
		}
		for _, state := range states {
			c.comment(c.Conditions[state].Name)
			c.empty(tag{"state", "id", c.conditionIDs[state]})
		}
	})
}

func (c *chart) phases() {
	if phases := c.world.PartsOf("", "phase"); len(phases) > 0 {
		c.choice(c.claim("all phases"), phases, 0, func(i int) string { return "phase === " + jsString(c.comb.Phases[i]) })
	}
}

func (c *chart) channel(name string) {
	seats := c.seats(name)
	c.comment("The channel " + name)
	c.choice(c.claim(c.channelIDs[name], "channel"), seats, len(seats)-1, func(i int) string {
		if engaged := c.world.PartOf(c.Conditions[seats[i]].Tooth, "engaged"); engaged != none {
			return "In('" + c.conditionIDs[engaged] + "')"
		}
		return ""
	})
}

// jsString is in single quotes, which need no escaping in an attribute.
func jsString(words string) string {
	quoted := js(words)
	return "'" + strings.ReplaceAll(quoted[1:len(quoted)-1], "'", `\'`) + "'"
}

func (c *chart) effects(event int) (script []string) {
	for _, effect := range c.program.Events[event].Effects {
		switch effect.Do {
		case runtime.StartTimer:
			script = append(script, "timers."+c.conditionIDs[c.program.Timers[effect.Row].Condition]+" = now;")
		case runtime.RestartMode:
			script = append(script, "restart(modes."+c.modeIDs[effect.Row]+");")
		case runtime.BindTooth:
			script = append(script, "engage(teeth."+c.toothIDs[c.Events[event].Tooth]+");")
		}
	}
	return script
}
