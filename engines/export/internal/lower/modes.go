package lower

import (
	"fmt"
	"slices"
	"strings"

	"understudy/condnet/combs"
	"understudy/condnet/plan"
)

// modes writes what each step is, where it leads and what it is aimed at. The steps of all modes are numbered in one row.
func (l *lowering) modes() {
	var describe, land, aim, active []string
	acts := map[string]int{} // by channel, as one mode at most holds each
	for i, mode := range l.plan.Modes {
		base := l.sizes["stepCount"]
		l.sizes["stepCount"] += len(mode.Steps)
		l.openings = append(l.openings, base+mode.First)
		l.modeNames = append(l.modeNames, l.constant("mode of "+l.stems[l.net.Conditions[mode.Conditions[0]].Tooth], i, ""))
		active = append(active, fmt.Sprintf("if index == %s { return %s }", l.modeNames[i], l.allMarked(mode.Conditions)))
		place := func(at int) string {
			if at == plan.None {
				return "finished"
			}
			return fmt.Sprint(base + at)
		}
		for at, step := range mode.Steps {
			single := step.Single.(combs.Mode)
			if step.Fork {
				land = append(land, fmt.Sprintf("if at == %s {\n%s\n}", place(at), fork(step.Ways, place)))
				continue
			}
			note := comment("%s: %v", l.owner(mode), single)
			describe = append(describe, fmt.Sprintf("if at == %s {\n%s\n%s\n}", place(at), note, l.step(step, single, place)))
			if lines := l.aiming(mode, single); lines != "" && single.Concludes == nil && step.Composite == plan.None {
				aim = append(aim, fmt.Sprintf("if m.at == %s {\n%s\n%s\n}", place(at), note, lines))
			}
			l.atLeast("mostParts", len(step.Actions))
			channel := l.net.Conditions[mode.Conditions[0]].Channel
			acts[channel] = max(acts[channel], len(step.Actions))
		}
	}
	for _, count := range acts {
		l.sizes["mostActs"] += count
	}
	l.atLeast("mostParts", 1)
	l.atLeast("mostActs", 1)
	l.sizes["modeCount"] = len(l.plan.Modes)
	l.line("// Sets out what a step does, how many microseconds it lasts, what follows it, and what follows a failure.")
	l.line("func (a *Agent) describe(at int) {\n%s\n}", strings.Join(describe, " else "))
	l.line("// Gives an act its target and its values.\nfunc (a *Agent) aim(m *mode, act *Act) {\n%s\n}", strings.Join(aim, " else "))
	l.line("// Goes on through loops and random choices to a step that acts.\nfunc (a *Agent) land(at int) int {\n%s\nreturn at\n}", strings.Join(land, "\n"))
	l.line("func (a *Agent) isActive(index int) bool {\n%s\nreturn false\n}", strings.Join(active, "\n"))
}

func (l *lowering) owner(mode plan.Mode) string {
	if mode.Tooth == plan.None {
		return "Otherwise"
	}
	return "Tooth “" + l.comb.Teeth[mode.Tooth].Name + "”"
}

func fork(ways []plan.Way, place func(int) string) (text string) {
	if len(ways) > 1 {
		text = "drawn := a.random.draw()\n"
	}
	for _, way := range ways[:len(ways)-1] {
		text += fmt.Sprintf("if drawn < %s { return a.land(%s) }\n", number(way.Below), place(way.To))
	}
	return text + "return a.land(" + place(ways[len(ways)-1].To) + ")"
}

func (l *lowering) step(step plan.Step, single combs.Mode, place func(int) string) string {
	lasts, next := number(float64(single.For)), "endless"
	if single.Lasts != "" {
		lasts = "larger(0, microseconds(" + l.threshold(l.parameter(single.Lasts)) + "))"
	}
	if len(step.Ways) > 0 {
		next = place(step.Ways[0].To)
	}
	text := fmt.Sprintf("a.plan.begin(%s, %s, %s)", lasts, next, place(step.Failure))
	if step.Composite != plan.None {
		text += "\na.plan.waits = true"
	}
	for i, action := range step.Actions {
		text += fmt.Sprintf("\na.plan.add(%q, %q, %t)", action, step.Channels[i], slices.Contains(l.External, action))
	}
	return text
}

func (l *lowering) aiming(mode plan.Mode, single combs.Mode) string {
	var lines []string
	tooth := "a.teeth[m.tooth]"
	// held writes a variable that a reference names. It is empty if there is no such thing.
	held := func(r combs.Reference) string {
		if r.Source != combs.ItsVariable {
			return "&" + l.own(r.Name)
		} else if mode.Tooth != plan.None {
			return fmt.Sprintf("&%s.variables[%s]", tooth, l.word("variable", r.Name))
		}
		return ""
	}
	switch at := single.At; {
	case at.Source == combs.Literal:
		lines = append(lines, "a.aimAt(act, "+l.named(at.Value.String())+")")
	case at.Source != combs.NoSource && at.Source != combs.There:
		if variable := held(at); variable != "" {
			lines = append(lines, "a.aimBy(act, "+variable+")")
		}
	case mode.Tooth != plan.None:
		lines = append(lines, fmt.Sprintf("act.%s(&%s)", map[bool]string{true: "aimThere", false: "aimAtSubject"}[at.Source == combs.There], tooth))
		if l.HasSenses && at.Source != combs.There {
			lines = append(lines, "a.veil(act)")
		}
	}
	for _, argument := range single.With {
		given := "act.givens[" + l.word("given", argument.Name) + "]"
		switch {
		case argument.Source == combs.Literal:
			lines = append(lines, fmt.Sprintf("%s.put(%s, %s)", given, l.text(argument.Value.Word), number(argument.Value.Number)))
		case argument.Source == combs.Parameter && l.parameter(argument.Reference.Name).Field != "":
			lines = append(lines, fmt.Sprintf(`%s.put("", %s)`, given, l.threshold(l.parameter(argument.Reference.Name))))
		case held(argument.Reference) != "":
			lines = append(lines, fmt.Sprintf("%s.take(%s)", given, held(argument.Reference)))
		}
	}
	return strings.Join(lines, "\n")
}
