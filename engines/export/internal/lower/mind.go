package lower

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"understudy/condnet/combs"
	"understudy/condnet/plan"
	"understudy/internal/base/spelling"
	"understudy/scene"
	"understudy/xstl"
)

// usualKnown is C's room for the bodies that one agent knows: all that it can remember, and as many that it senses.
const usualKnown = 128

// senses lists them as thresholds, so that a game tunes them as it does those.
func (l *lowering) senses() xstl.Thresholds {
	s := l.comb.Senses
	if !s.Limited() {
		return nil
	} else if s.Field == 0 {
		s.Field = 360
	}
	return xstl.Thresholds{{Name: "sight", Value: s.Sight, Unit: "m"}, {Name: "field", Value: s.Field, Unit: "degrees"}, {Name: "hearing", Value: s.Hearing, Unit: "m"},
		{Name: "touch", Value: s.Touch, Unit: "m"}, {Name: "memory", Value: s.Memory.Seconds(), Unit: "s"}}
}

// mind writes what the runtime asks of the senses and the rules. It comes after all else that names a kind or concludes.
func (l *lowering) mind() {
	l.line("func (a *Agent) attune() {")
	if l.HasSenses {
		l.line("m := &a.mind\nm.sight = a.Tuning.SightMetres\nm.field = a.Tuning.FieldDegrees\nm.hearing = a.Tuning.HearingMetres")
		l.line("m.feeling = a.Tuning.TouchMetres\nm.memory = microseconds(a.Tuning.MemorySeconds)")
	}
	l.line("}\n\n// The kind that a body has once it is only remembered.\nfunc lastSeenKind(kind int) int {")
	for _, kind := range l.words["kind"].words {
		if own, remembered := strings.CutPrefix(kind, scene.LastSeen); remembered && l.HasSenses {
			l.line("if kind == %s { return %s }", l.word("kind", own), l.word("kind", kind))
		}
	}
	l.line("return none\n}")
	l.rules()
	l.line("// Draws a conclusion, in which “it” is the body with that id.\nfunc (a *Agent) conclude(conclusion int, it string) {")
	var branches []string
	for i, c := range l.conclusions {
		branches = append(branches, fmt.Sprintf("if conclusion == %d {\n%s\n%s\n}", i, comment("To %v", c), l.concluding(c)))
	}
	l.line("%s\n}", strings.Join(branches, " else "))
}

func (l *lowering) rules() {
	const wording = 128 // bytes of the problem beside the names
	var names []string
	l.line("// Draws the conclusions of a rule whose subjects have been listed.\nfunc (a *Agent) apply(index int) {")
	for i, r := range l.plan.Rules {
		l.line("%s\nif index == %d {", comment("Rule “%s”", r.Name), i)
		for _, c := range r.Concludes {
			c := c.(combs.Conclusion)
			switch {
			case c.Belief.Source == combs.ItsVariable:
				l.line("a.concludeOfEach(%d)", l.conclusion(c))
			case c.Value.Source == combs.ItsVariable || c.Value.Source == combs.Subject:
				l.line("a.concludeOfNearest(%d)", l.conclusion(c))
			default:
				l.line(`a.conclude(%d, "")`, l.conclusion(c))
			}
		}
		l.line("}")
		names = append(names, strconv.Quote(r.Name))
	}
	l.line("}")
	l.numbered("ruleName", "string", `""`, names, strconv.Quote)
	if len(names) > 0 {
		l.sizes["ruleCount"], l.sizes["thinkingRounds"] = len(names), plan.ThinkingRounds(len(names))
		l.sizes["circleBytes"] = wording + len(strings.Join(names, ", "))
	}
}

// conclusion gives one its number.
func (l *lowering) conclusion(c combs.Conclusion) int {
	if !slices.Contains(l.conclusions, c) {
		l.conclusions = append(l.conclusions, c)
	}
	return slices.Index(l.conclusions, c)
}

func (l *lowering) concluding(c combs.Conclusion) string {
	about := "it, " + l.word("variable", c.Belief.Name)
	if c.Belief.Source == combs.MyVariable {
		about = "a.id, " + l.word("variable", c.Belief.Name)
	}
	switch value := c.Value; {
	case value.Source == combs.Literal:
		return fmt.Sprintf("a.settleOn(%s, %s, %s)", about, l.text(value.Value.Word), number(value.Value.Number))
	case value.Source == combs.Subject:
		return fmt.Sprintf(`if it != "" { a.settleOn(%s, it, 0) }`, about)
	case value.Source == combs.ItsVariable:
		return fmt.Sprintf("a.adopt(%s, a.variable(a.scene.body(it), %s))", about, l.word("variable", value.Name))
	case value.Source == combs.Parameter && l.parameter(value.Name).Field != "":
		return fmt.Sprintf(`a.settleOn(%s, "", %s)`, about, l.threshold(l.parameter(value.Name)))
	}
	return fmt.Sprintf("a.adopt(%s, &%s)", about, l.own(c.Value.Name))
}

// setUpMind writes the part of setUp that is for beliefs and rules.
func (l *lowering) setUpMind() {
	for _, b := range l.comb.Beliefs {
		own := "a.mind.beliefs[" + l.word("variable", b.Name) + "]"
		if b.HasStart {
			l.line("%s.initial.put(%s, %s)", own, l.text(b.Start.Word), number(b.Start.Number))
		}
		if b.Fades > 0 {
			l.line("%s.fades = %s", own, number(float64(b.Fades)))
			l.flags["hasFading"] = true
		}
	}
	for i, r := range l.plan.Rules {
		l.line("a.rules[%d].applies(%s, %s, %s, %t, %t)", i, orNone(l.stimuli, r.When), orNone(l.stimuli, r.Member), orNone(l.activities, r.Activity), r.OfBodies, r.OfFacts)
		for _, belief := range r.Beliefs {
			l.line("a.rules[%d].names[%s] = true", i, l.word("variable", l.Beliefs[belief]))
		}
	}
}

// ruleStimuli lists what the rules perceive.
func (l *lowering) ruleStimuli() (all []stimulus) {
	for i, r := range l.plan.Rules {
		stem, owner := "rule "+spelling.Stem(r.Name, "any"), "Rule “"+r.Name+"”"
		all = append(all, stimulus{r.When, stem, owner, l.comb.Rules[i].When.Words()}, stimulus{r.Member, stem + " group", owner, "I am of its group"})
	}
	return all
}

// mindDeclarations gives the sizes and the flags of minds and workframes. For a plain comb all are zero or false.
func (l *lowering) mindDeclarations() string {
	text := "const mostKnown = 0\nconst mostSubjects = mostBodies\n"
	if l.HasMind {
		text = fmt.Sprintf("const mostKnown capacity = %d // bodies that one agent senses or remembers\nconst mostSubjects = mostKnown\n", usualKnown)
	}
	if l.sizes["compositeCount"] > 0 || l.flags["hasRandomTimes"] {
		l.sizes["savedOfSteps"] = 2 * l.sizes["modeCount"]
	}
	if l.HasSenses {
		l.sizes["savedUnseen"] = l.sizes["mostActs"]
	}
	for _, size := range strings.Fields("beliefCount ruleCount thinkingRounds circleBytes compositeCount rosterCount savedOfSteps savedUnseen") {
		text += fmt.Sprintf("const %s = %d\n", size, l.sizes[size])
	}
	for _, flag := range strings.Fields("hasFading hasDetectables hasForEach hasRanking hasRandomTimes stepsConclude") {
		text += fmt.Sprintf("const %s = %t\n", flag, l.flags[flag])
	}
	return text + l.sharedFlags()
}

// sharedFlags are those that shape the API, which the replay program needs too.
func (l *lowering) sharedFlags() string {
	return fmt.Sprintf("const hasMind = %t\nconst hasSenses = %t\nconst hasBeliefs = %t\nconst hasForAll = %t\n", l.HasMind, l.HasSenses, len(l.Beliefs) > 0, l.HasForAll)
}

// replayPart is what the replay program knows of the comb.
func (l *lowering) replayPart() []byte {
	l.out.Reset()
	l.line("package replay\n\n%s\nfunc beliefTotal() int { return %d }", l.sharedFlags(), len(l.Beliefs))
	l.numbered("beliefName", "string", `""`, l.Beliefs, strconv.Quote)
	return []byte(l.out.String())
}
