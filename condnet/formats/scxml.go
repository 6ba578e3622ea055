package formats

// The chart has a region for the phases, and one for each tooth, channel and mode. Regions of SCXML move all at once,
// but the automaton has an order, on which phases and random choices depend. So a conductor gives each region its turn,
// by internal events. A channel needs no spine: the first of its transitions that is enabled wins.
//
// The scripts chart_*.js say again a part of what package runtime does: binding a body, stepping through a mode, and making acts.
// They cannot call its print in JavaScript. The runtime judges stimuli itself, from a scene, and keeps the marking and the steps as data.
// A host of the chart sends only the answers, and the chart's states are the marking and the steps. A test in Qt holds the two together.

import (
	"cmp"
	"embed"
	"encoding/json"
	"fmt"

	"understudy/condnet/combs"
	"understudy/condnet/internal/world"
	"understudy/internal/base/spelling"
	"understudy/scene"
	"understudy/xstl"
)

//go:embed chart_*.js
var scripts embed.FS

// These are as in the runtime.
const (
	mostServed  = 256          // bodies that a tooth which acts once for each remembers
	mostWaiting = 64           // senders that it has yet to answer
	mostOwed    = scene.Second // that a mode makes up after long frames
)

type chart struct {
	*Net
	*text
	modeIDs []string
}

// SCXML writes a comb as a state chart, which does all that the automaton does but judge the stimuli.
func (n *Net) SCXML() ([]byte, error) {
	if err := cmp.Or(n.checkChartable(), n.exactNames("scxml")); err != nil {
		return nil, err
	}
	thresholds, err := n.thresholds()
	if err != nil {
		return nil, err
	}
	c := &chart{Net: n, text: newXML(n.heading)}
	for _, mode := range n.program.Modes {
		c.modeIDs = append(c.modeIDs, n.claim(n.toothIDs[n.Conditions[mode.Conditions[0]].Tooth], "mode"))
	}
	c.comment(`In each frame send "tick", with the time and with the answers to the stimuli below. The chart replies with "decision".`)
	c.element(tag{"scxml", "xmlns", "http://www.w3.org/2005/07/scxml", "version", "1.0", "datamodel", "ecmascript",
		"name", spelling.Pascal(n.stem), "initial", "behaviour"}, func() {
		c.element(tag{"datamodel"}, func() { c.declare(thresholds) })
		c.element(tag{"parallel", "id", "behaviour"}, func() {
			c.conductor()
			c.phases()
			for i := range n.comb.Teeth {
				c.tooth(i)
			}
			for _, channel := range n.channels() {
				c.channel(channel)
			}
			for i := range n.program.Modes {
				c.mode(i)
			}
		})
		c.line("<script><![CDATA[")
		for _, name := range []string{"chart_frame.js", "chart_teeth.js", "chart_modes.js"} {
			script, _ := scripts.ReadFile(name) // it is compiled in
			c.Write(script)
		}
		c.line("]]></script>")
	})
	return c.Bytes(), nil
}

// js writes a value for ECMAScript. It has no character that means anything to XML.
func js(value any) string {
	written, _ := json.Marshal(value) // only text and finite numbers come here
	return visible(string(written))
}

// data declares a list, with an item on each line.
func data[T any](c *chart, id string, items []T) {
	c.block(fmt.Sprintf(`<data id="%s">[`, id), "]</data>", func() {
		for i, item := range items {
			if i < len(items)-1 {
				c.line("%s,", js(item))
			} else {
				c.line("%s", js(item))
			}
		}
	})
}

type chartStimulus struct {
	Name   string      `json:"name"`
	XSTL   string      `json:"xstl"`
	Margin *jsonMargin `json:"margin,omitempty"`
}

// toothData describes the teeth to the scripts, and lists the stimuli that they ask of the host.
func (c *chart) toothData() (teeth []map[string]any, stimuli []chartStimulus) {
	var names spelling.Scope
	for _, t := range c.comb.Teeth {
		names.Claim(c.toothIDs[t.ID])
	}
	ask := func(name string, f *xstl.Formula, margin xstl.Margin) string {
		stimuli = append(stimuli, chartStimulus{name, f.String(), marginOf(margin)})
		return name
	}
	for i, row := range c.program.Teeth {
		t := &c.comb.Teeth[i]
		id, formulas := c.toothIDs[t.ID], world.StimuliOf(c.comb, t)
		tooth := map[string]any{"id": id, "name": t.Name, "state": c.conditionIDs[row.Engaged], "when": ask(id, formulas.When, xstl.Margin{}),
			"sameBody": row.Hold.SameBody, "rebinds": row.Rebinds, "first": row.First, "onceEach": row.OnceEach, "variables": row.Notes}
		if events := row.Answers(); events != nil {
			tooth["events"], tooth["phases"] = events, t.In
		}
		if row.Lingers != none {
			tooth["lingers"] = ask(spelling.Snake(names.Claim(id+" lingers")), formulas.When, c.comb.Margin)
		}
		if formulas.Hold != nil {
			margin := c.comb.Margin
			if t.Hold.Release == combs.Until {
				margin = xstl.Margin{}
			}
			tooth["hold"] = ask(spelling.Snake(names.Claim(id+" hold")), formulas.Hold, margin)
		}
		teeth = append(teeth, tooth)
	}
	return teeth, stimuli
}

func (c *chart) declare(thresholds []jsonThreshold) {
	teeth, stimuli := c.toothData()
	var modes []map[string]any
	for i, m := range c.program.Modes {
		needs := IDs(c.conditionIDs, m.Conditions)
		modes = append(modes, map[string]any{"id": c.modeIDs[i], "tooth": m.Tooth, "needs": needs, "resumes": m.Resumes,
			"rests": c.restsAfter(m), "sequence": m.IsSequence()})
	}
	var senses []string
	if c.comb.Senses.Limited() {
		senses = []string{combs.FormatSenses(c.comb.Senses)}
	}
	c.comment("What the host must judge in each frame, and the thresholds, phrases and senses that it needs for that")
	data(c, "stimuli", stimuli)
	data(c, "thresholds", thresholds)
	data(c, "definitions", c.comb.Vocabulary.Added())
	data(c, "senses", senses)
	c.comment("The chart's own")
	data(c, "phases", c.comb.Phases)
	data(c, "toothList", teeth)
	data(c, "modeList", modes)
	limits := fmt.Sprintf("({rounds: %d, served: %d, waiting: %d, owed: %d, seconds: %s})",
		world.MostRounds(len(c.Events)), mostServed, mostWaiting, mostOwed, number(scene.MaxSeconds))
	c.empty(tag{"data", "id", "limits", "expr", limits})
	c.comment("The last decision")
	for _, variable := range [][2]string{{"action", "''"}, {"acts", "[]"}, {"cancelled", "[]"}, {"phase", "''"}, {"problem", "''"}} {
		c.empty(tag{"data", "id", variable[0], "expr", variable[1]})
	}
}

func (c *chart) raise(event string) { c.empty(tag{"raise", "event", event}) }
func (c *chart) script(code string) { c.leaf(tag{"script"}, code) }

// on writes a transition that may run a script and raise an event.
func (c *chart) on(transition tag, script, raised string) {
	transition = append(tag{"transition"}, transition...)
	if script == "" && raised == "" {
		c.empty(transition)
		return
	}
	c.element(transition, func() {
		if script != "" {
			c.script(script)
		}
		if raised != "" {
			c.raise(raised)
		}
	})
}

func (c *chart) conductor() {
	reply := func(event, names string) { c.empty(tag{"send", "event", event, "namelist", names}) }
	c.comment("A tick: time passes in the modes, the teeth take turns until none moves, each channel chooses, and the modes act")
	c.element(tag{"state", "id", "conductor"}, func() {
		c.element(tag{"transition", "event", "tick"}, func() {
			c.script("beginTick(_event.data);")
			c.element(tag{"if", "cond", "problem"}, func() {
				reply("problem", "problem")
				c.empty(tag{"elseif", "cond", "frame.away"})
				reply("decision", "action acts cancelled phase")
				c.empty(tag{"else"})
				c.raise(c.timeEvent(0))
			})
		})
		c.on(tag{"event", "perceive"}, "perceive();", "round")
		c.element(tag{"transition", "event", "round", "cond", "fired && rounds === limits.rounds"}, func() {
			c.script("problem = 'the teeth never settle';")
			reply("problem", "problem")
		})
		c.element(tag{"transition", "event", "round", "cond", "fired"}, func() {
			c.script("fired = false; rounds++;")
			raised := ""
			for _, e := range c.Events {
				if turn := c.turnOf(e); e.Channel == "" && turn != raised {
					c.raise(turn)
					raised = turn
				}
			}
			c.raise("round")
		})
		c.element(tag{"transition", "event", "round"}, func() {
			c.raise("settled")
			c.raise("interrupt")
			for _, id := range c.modeIDs {
				c.raise("act." + id)
			}
			c.raise("decide")
		})
		c.on(tag{"event", "interrupt"}, "interrupt();", "")
		c.element(tag{"transition", "event", "decide"}, func() {
			c.script("decide();")
			reply("decision", "action acts cancelled phase")
		})
	})
}
