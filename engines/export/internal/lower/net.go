package lower

import (
	"fmt"
	"slices"
	"strings"

	"understudy/condnet/petri"
	"understudy/condnet/plan"
	"understudy/internal/base/spelling"
)

func (l *lowering) allMarked(conditions []int) string {
	var tests []string
	for _, c := range conditions {
		tests = append(tests, "a.marked["+l.condition(c)+"]")
	}
	return strings.Join(tests, " && ")
}

func numbers(lists ...[]petri.Condition) (all []int) {
	for _, c := range slices.Concat(lists...) {
		all = append(all, int(c))
	}
	return all
}

// firing writes the net's events in their order, in a function for each tooth and each spine.
func (l *lowering) firing() {
	const spareRounds = 8
	for i, tooth := range l.comb.Teeth {
		l.teeth = append(l.teeth, l.constant("tooth for "+l.stems[tooth.ID], i, ""))
	}
	var calls []string
	var last petri.Place
	for i, e := range l.net.Events {
		if i == 0 || e.Channel != last.Channel || e.Channel == "" && e.Tooth != last.Tooth {
			name, doc := "fire spine "+spelling.Stem(e.Channel, "channel"), comment("Passes the token of the channel “%s” to the most urgent engaged tooth.", e.Channel)
			if e.Channel == "" {
				name, doc = "fire tooth "+l.stems[e.Tooth], comment("Tooth “%s”: %s.", l.comb.Tooth(e.Tooth).Name, l.comb.Tooth(e.Tooth).Reaction())
			}
			name = spelling.Camel(l.names.Claim(name))
			l.line("%s%s\nfunc (a *Agent) %s() {", map[bool]string{true: "}\n\n"}[i > 0], doc, name)
			calls = append(calls, "a."+name+"()")
		}
		last = e.Place
		l.event(e, l.plan.Effects[i])
	}
	l.line("}\n\n// One round of the net.\nfunc (a *Agent) fire() {\n%s\n}", strings.Join(calls, "\n"))
	l.sizes["conditionCount"], l.sizes["mostRounds"] = len(l.net.Conditions), 2*len(l.net.Events)+spareRounds
}

func (l *lowering) event(e petri.EventInfo, effects []plan.Effect) {
	l.line("%s\nif %s {", comment("Event “%s”", e.Name), l.allMarked(numbers(e.Pre, e.Reads)))
	for _, c := range numbers(e.Pre) {
		l.line("a.marked[%s] = false", l.condition(c))
	}
	for _, c := range numbers(e.Post) {
		l.line("a.marked[%s] = true", l.condition(c))
	}
	for _, effect := range effects {
		switch effect.Kind {
		case plan.StartTimer:
			l.line("a.startTimer(%d)", effect.Index)
		case plan.RestartMode:
			l.line("a.restart(&a.modes[%s])", l.modeNames[effect.Index])
		case plan.CompleteMode:
			if slices.ContainsFunc(l.plan.Modes[effect.Index].Steps, func(s plan.Step) bool { return s.Conclusions != nil }) {
				l.line("a.cutShort(&a.modes[%s])", l.modeNames[effect.Index])
			}
		case plan.BindSubject:
			l.line("a.engage(&a.teeth[%s])", l.teeth[effect.Index])
		}
	}
	l.line("a.fired = true\n}")
}

// setUp writes how a new agent is wired to its net.
func (l *lowering) setUp() {
	l.line("func (a *Agent) setUp(seed float64) {\na.tune(seed)")
	for c, info := range l.net.Conditions {
		if info.Marked {
			l.line("a.marked[%s] = true", l.condition(c))
		}
	}
	for i, t := range l.plan.Teeth {
		tooth := "a.teeth[" + l.teeth[i] + "]"
		l.line("%s.name = %q", tooth, l.comb.Teeth[i].Name)
		l.line("%s.perceives(%s, %s, %s)", tooth, orNone(l.stimuli, t.When), orNone(l.stimuli, t.Lingers), orNone(l.stimuli, t.Second))
		l.line("%s.sets(%s, %s, %s, %s, %s)", tooth, l.condition(t.Engaged), l.condition(t.On), l.condition(t.Off), l.condition(t.SecondOn), l.condition(t.SecondOff))
		for flag, set := range []bool{t.SameBody, t.Rebinds, t.First, t.OnceEach} {
			if set {
				l.line("%s.%s = true", tooth, [...]string{"sameBody", "rebinds", "first", "onceEach"}[flag])
			}
		}
		for _, name := range t.Variables {
			l.line("%s.notes[%s] = true", tooth, l.word("variable", name))
		}
		l.setUpWorkframe(i, t)
		l.atLeast("mostQueued", map[bool]int{true: 1}[t.First])
		l.atLeast("mostServed", map[bool]int{true: l.plan.Served}[t.OnceEach])
	}
	for i, mode := range l.plan.Modes {
		l.line("a.modes[%s].belongs(%s, %d, %s, %t)", l.modeNames[i], orNone(l.teeth, mode.Tooth), l.openings[i], l.condition(mode.Finishes), mode.Resumes)
	}
	for i, t := range l.plan.Timers {
		timer := fmt.Sprintf("a.timers[%d]", i)
		l.line("%s.condition = %s\n%[1]s.duration = %[3]s", timer, l.condition(t.Condition), number(float64(t.Duration)))
	}
	l.setUpMind()
	l.line("}")
	l.sizes["toothCount"], l.sizes["timerCount"] = len(l.plan.Teeth), len(l.plan.Timers)
	l.atLeast("mostSources", 1)
}
