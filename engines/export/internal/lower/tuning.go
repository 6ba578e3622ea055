package lower

import (
	"fmt"
	"slices"

	"understudy/internal/base/spelling"
	"understudy/xstl"
)

// The unit ends each field's name. That also keeps "near" and "far" from the macros of Windows.
var unitWords = map[string]string{"m": "metres", "s": "seconds", "m/s": "metres per second", "degrees": "degrees", "": "amount"}

// tuning writes the thresholds that the stimuli count into, and then any other parameters, and the senses.
func (l *lowering) tuning(thresholds xstl.Thresholds) {
	for _, t := range l.comb.Thresholds {
		if t.Parameter && !slices.Contains(thresholds, t) {
			thresholds = append(thresholds, t)
		}
	}
	var names, kinds []string
	for _, t := range thresholds {
		names = append(names, t.Name)
		kinds = append(kinds, t.For)
	}
	var fields spelling.Scope
	senses := l.senses()
	for _, t := range senses { // their names never change
		fields.Claim(t.Name + " " + unitWords[t.Unit])
	}
	l.line("// Tuning holds the behaviour's thresholds, and the defaults of its parameters.\ntype Tuning struct {")
	for i, t := range slices.Concat(thresholds, senses) {
		tunable := Tunable{Threshold: t}
		if unit, isNumber := unitWords[t.Unit]; isNumber {
			name := spelling.Among(names, t.Name, "threshold")
			if t.For != "" {
				name += " for " + spelling.Among(kinds, t.For, "kind")
			}
			if name += " " + unit; i < len(thresholds) {
				name = fields.Claim(name)
			}
			tunable.Field = spelling.Pascal(name)
			l.line("%s float64 %s", tunable.Field, comment("as exported: %v", t))
		}
		l.Tuning = append(l.Tuning, tunable)
	}
	l.line("}\n\nfunc (a *Agent) tune(seed float64) {")
	var drawn []string
	for _, t := range l.Tuning {
		switch {
		case t.Field == "":
		case t.UpTo == 0:
			l.line("a.Tuning.%s = %s", t.Field, number(t.Value))
		default:
			l.line("a.random.begin(seed, %q, a.id)\na.Tuning.%s = %s + %s*a.random.draw()", t.Name+" ", t.Field, number(t.Value), number(t.UpTo-t.Value))
			drawn = append(drawn, t.Field)
		}
	}
	l.sizes["drawnCount"] = len(drawn)
	l.line("}\n\nfunc (a *Agent) transferDrawn(t *tape) {")
	for _, field := range drawn {
		l.line("a.Tuning.%[1]s = t.number(a.Tuning.%[1]s)", field)
	}
	l.line("}")
	l.lack()
}

// lack writes the check of the variables that set parameters.
func (l *lowering) lack() {
	l.line("// What is wrong with the agent's parameters, if anything is.\nfunc (a *Agent) lack() string {")
	for _, t := range l.Tuning {
		if !t.Parameter {
			continue
		}
		if own := l.own(t.Name); t.Field == "" {
			l.line("if !%s.has { return %q }", own, fmt.Sprintf("The agent's body needs a variable %q that names a %s.", t.Name, t.Unit))
		} else {
			l.line(`if %[1]s.has && %[1]s.text != "" { return %[2]q }`, own, fmt.Sprintf("The parameter %q is a number, but the agent's body sets it to a word.", t.Name))
		}
	}
	l.line("return \"\"\n}")
}

// own is a variable of the agent's body, which must be in the scene.
func (l *lowering) own(name string) string { return "a.me.variables[" + l.word("variable", name) + "]" }

func (l *lowering) threshold(t Tunable) string {
	if t.Parameter {
		return fmt.Sprintf("a.parameter(%s, a.Tuning.%s)", l.word("variable", t.Name), t.Field)
	}
	return "a.Tuning." + t.Field
}

// parameter finds the one that a mode names. The comb has been checked, so there is one.
func (l *lowering) parameter(name string) Tunable {
	return l.Tuning[slices.IndexFunc(l.Tuning, func(t Tunable) bool { return t.Parameter && t.Name == name })]
}
