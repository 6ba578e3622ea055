package combs

import (
	"fmt"
	"slices"
	"strconv"

	"understudy/internal/base/diag"
	"understudy/scene"
	"understudy/xstl"
)

// A Conclusion gives one of the agent's beliefs a value.
type Conclusion struct {
	Belief Reference // MyVariable or ItsVariable
	Value  Reference
	Adds   int // 1 or -1 if the value is added to the belief or taken from it, and otherwise 0
}

// Counts reports whether the conclusion goes on from the belief's own value.
func (c Conclusion) Counts() bool { return c.Adds != 0 }

// A Rule is a thoughtframe. It concludes at once whenever its formula holds, for each body that satisfies that.
type Rule struct {
	Name      string
	Within    string // the activity outside which it does not apply, if there is one
	When      *xstl.Formula
	Concludes []Conclusion

	From, Group string // as for a Tooth
}

// A Detectable is something that an engaged tooth watches for.
type Detectable struct {
	When      *xstl.Formula // may speak of the tooth's body as "it"
	Concludes []Conclusion
	Then      Reaction
}

// A Reaction is what a tooth does when it detects something.
type Reaction uint8

// The reactions.
const (
	Continue Reaction = iota
	Abort             // it is released, and leaves the rest undone
	Complete          // it draws the conclusions that were still to come, and is released as if it had finished
	Impasse           // it gives way to other teeth for as long as the formula holds, and then goes on
)

var reactionKeywords = []string{"continue", "abort", "complete", "impasse"}

func (r Reaction) String() string { return reactionKeywords[r] }

// HasMind reports whether the agent perceives through a scene.Mind.
func (c *Comb) HasMind() bool { return c.Senses.Limited() || len(c.Beliefs) > 0 }

// BeliefNames lists the names of the comb's beliefs.
func (c *Comb) BeliefNames() (names []string) {
	for _, belief := range c.Beliefs {
		names = append(names, belief.Name)
	}
	return names
}

func (c Conclusion) text(name func(string) string) string {
	belief, value := c.Belief.text(name, false), c.Value.text(name, false)
	switch {
	case c.Adds > 0:
		value = belief + " + " + value
	case c.Adds < 0:
		value = belief + " - " + value
	}
	return "conclude " + belief + " = " + value
}

func (c Conclusion) String() string { return c.text(nameText) }

// text is what follows the word "detect".
func (d Detectable) text() string {
	text := d.When.String() + " then "
	for _, conclusion := range d.Concludes {
		text += conclusion.String() + " and "
	}
	return text + d.Then.String()
}

func decimal(x float64) string { return strconv.FormatFloat(x, 'f', -1, 64) }

func sensesLine(s scene.Senses) string {
	line, joiner := "senses", " "
	for _, sense := range senseFields(&s) {
		if *sense.value > 0 {
			line, joiner = fmt.Sprintf("%s%s%s %s %s", line, joiner, sense.name, decimal(*sense.value), sense.unit), ", "
		}
	}
	if s.Memory > 0 {
		line += joiner + "memory " + s.Memory.String() + " s"
	}
	return line
}

type senseField struct {
	name, unit string
	value      *float64
}

func senseFields(s *scene.Senses) []senseField {
	return []senseField{{"sight", "m", &s.Sight}, {"field", "degrees", &s.Field}, {"hearing", "m", &s.Hearing}, {"touch", "m", &s.Touch}}
}

func beliefLine(b scene.Belief) string {
	line := "belief " + nameText(b.Name)
	if b.HasStart {
		line += " starts " + Reference{Source: Literal, Value: b.Start}.text(nameText, false)
	}
	if b.Fades > 0 {
		line += " fades after " + b.Fades.String() + " s"
	}
	return line
}

func (r *Rule) lines() []string {
	lines := []string{"rule " + strconv.Quote(r.Name)}
	if r.Within != "" {
		lines = append(lines, indent+listLine("within", r.Within))
	}
	lines = append(lines, indent+"when "+r.When.String())
	for _, conclusion := range r.Concludes {
		lines = append(lines, indent+conclusion.String())
	}
	return lines
}

// key ties a rule's remarks to it. No tooth's id can have a line break.
func (r *Rule) key() string { return "rule\n" + r.Name }

func (c *Comb) checkConclusions(conclusions []Conclusion) error {
	for _, conclusion := range conclusions {
		if name := conclusion.Belief.Name; !slices.Contains(c.BeliefNames(), name) {
			return unknown("belief", name, c.BeliefNames(),
				fmt.Sprintf("Declare it below the agent's line, as in: belief %s starts 0.", nameText(name)))
		}
		if conclusion.Counts() && !c.isOfNumbers(conclusion) {
			return &diag.Error{Cause: fmt.Sprintf("the belief %q counts, but it or what is counted is not a number", conclusion.Belief.Name),
				Remedy: "Let it start as a number, and add a number, a parameter or a variable that holds one."}
		}
	}
	return c.checkParameters(modeOf(conclusions))
}

func (c *Comb) isOfNumbers(count Conclusion) bool {
	startsAsWord := func(b scene.Belief) bool { return b.Name == count.Belief.Name && b.Start.Word != "" }
	isName := func(t xstl.Threshold) bool {
		return count.Value.Source == Parameter && t.Name == count.Value.Name && (t.Unit == "body" || t.Unit == "route")
	}
	return count.Value.Source != Subject && count.Value.Value.Word == "" &&
		!slices.ContainsFunc(c.Beliefs, startsAsWord) && !slices.ContainsFunc(c.Thresholds, isName)
}

// modeOf lets conclusions be searched as a mode is.
func modeOf(conclusions []Conclusion) (m Mode) {
	for i := range conclusions {
		m.Parts = append(m.Parts, Mode{Concludes: &conclusions[i]})
	}
	return m
}

// Reacts reports whether one of the tooth's detectables has one of the reactions.
func (t *Tooth) Reacts(reactions ...Reaction) bool {
	return slices.ContainsFunc(t.Detects, func(d Detectable) bool { return slices.Contains(reactions, d.Then) })
}
