package combs

import (
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"understudy/internal/base/prose"
	"understudy/scene"
	"understudy/xstl"
)

// ParseSenses reads what follows the word "senses" in a comb, such as "sight 12 m, field 120 degrees".
func ParseSenses(text string) (scene.Senses, error) {
	s := newScanner(text)
	if senses := s.senses(); s.fault == nil {
		return senses, nil
	}
	return scene.Senses{}, s.fault
}

// FormatSenses writes what ParseSenses reads.
func FormatSenses(senses scene.Senses) string {
	return strings.TrimSpace(strings.TrimPrefix(sensesLine(senses), "senses"))
}

func (s *scanner) senses() (senses scene.Senses) {
	const remedy = "Write it as in: senses sight 12 m, field 120 degrees, hearing 20 m, touch 0.2 m, memory 8 s."
	fields := senseFields(&senses)
	for more := true; more; more = s.accept(",") {
		switch at := slices.IndexFunc(fields, func(f senseField) bool { return s.accept(f.name) }); {
		case at >= 0:
			*fields[at].value = s.number("a number above zero", remedy)
			if !s.accept(fields[at].unit) &&
				(fields[at].unit == "m" || !s.accept("°")) {
				s.expected(fmt.Sprintf("the unit %q", fields[at].unit), remedy)
			}
		case s.accept("memory"):
			senses.Memory = s.duration()
		default:
			s.expected("a sense", prose.Suggest(barePattern.FindString(s.rest), []string{"sight", "field", "hearing", "touch", "memory"}, remedy))
		}
	}
	if senses.Field > 360 || senses.Field > 0 && senses.Sight == 0 {
		s.fail("a field of vision needs a sight, and is at most 360 degrees", remedy)
	}
	s.finish(remedy)
	return senses
}

func (r *reader) belief(s *scanner) scene.Belief {
	const remedy = "Write it as in: belief alarmed starts 0 fades after 10 s."
	b := scene.Belief{Name: s.name("the belief's name")}
	if slices.ContainsFunc(r.comb.Beliefs, func(other scene.Belief) bool { return other.Name == b.Name }) {
		s.fail(fmt.Sprintf("the belief %q is declared twice", b.Name), "Remove one of the lines.")
	}
	if s.accept("starts") {
		b.Start, b.HasStart = s.literal()
		if !b.HasStart {
			s.expected("a number, or a word in quotes", remedy)
		}
	}
	if s.accept("fades") {
		s.accept("after")
		b.Fades = s.duration()
	}
	s.finish(remedy)
	return b
}

func (s *scanner) literal() (value scene.Value, found bool) {
	if digits := signedPattern.FindString(s.rest); digits != "" {
		value.Number, _ = strconv.ParseFloat(s.take(len(digits)), 64)
		return value, true
	}
	found = quotedPattern.MatchString(s.rest)
	if found {
		value.Word = s.name("a word")
	}
	return value, found
}

func (s *scanner) value() Reference {
	if value, found := s.literal(); found {
		return Reference{Source: Literal, Value: value}
	}
	return s.variable("a number, a word in quotes, or a parameter")
}

// conclusion reads what follows the word "conclude".
func (s *scanner) conclusion() (c Conclusion) {
	const remedy = `Write it as in: conclude my stage = 2, or: conclude its mood = "angry".`
	if word := barePattern.FindString(s.rest); word != "my" && word != "its" {
		s.expected(`"my" or "its"`, remedy)
	}
	c.Belief = s.variable("a belief")
	if !s.accept("=") {
		s.expected(`"="`, remedy)
	}
	c.Value.Source = Subject
	if !s.accept("it") {
		c.Value = s.value()
	}
	beforeSign := *s
	switch {
	case s.accept("+"):
		c.Adds = 1
	case s.accept("-"):
		c.Adds = -1
	default:
		return c
	}
	if c.Value != c.Belief {
		*s = beforeSign
		own := c.Belief.text(nameText, false)
		s.fail("a belief can only count on from its own value", fmt.Sprintf("Write it as in: conclude %[1]s = %[1]s + 1.", own))
	}
	c.Value = s.value()
	return c
}

var ruleKeywords = []string{"when", "within", "conclude"}

func (r *reader) ruleStatement(keyword string, s *scanner, rule *Rule) (canonical string) {
	if keyword != "conclude" && slices.Contains(r.given, keyword) {
		s.fail(fmt.Sprintf("the rule already has a %q line", keyword), `Join the two, or start another rule above this line: rule "its name".`)
	}
	switch {
	case s.accept("when"):
		rule.When = r.stimulus(s, asWritten)
		if s.fault == nil {
			canonical = "when " + rule.When.String()
		}
	case s.accept("within"):
		rule.Within = s.name("an activity")
		canonical = listLine(keyword, rule.Within)
	case s.accept("conclude"):
		rule.Concludes = append(rule.Concludes, s.conclusion())
		canonical = rule.Concludes[len(rule.Concludes)-1].String()
	default:
		s.expected("a line of a rule", prose.Suggest(keyword, ruleKeywords, "Begin it with one of: "+strings.Join(ruleKeywords, ", ")+"."))
	}
	s.finish(`Put each conclusion on a line of its own, and a name of several words in quotes.`)
	return canonical
}

// A formula has no word "then", so the first that stands outside quotes ends it.
var detectedPattern = regexp.MustCompile(`^(?:"(?:[^"\\]|\\.)*"|“[^”]*”|[^"“])*?[\s)"”](then)(?:\s|$)`)

const detectRemedy = `Write it as in: detect a guard is near then abort. After "then" come continue, abort, complete or impasse.`

// detected splits the rest of a detect line. The formula has a scanner of its own, which keeps its columns.
func (s *scanner) detected() (formula *scanner, d Detectable) {
	at := detectedPattern.FindStringSubmatchIndex(s.rest)
	if at == nil {
		s.fail(`the detectable has no "then"`, detectRemedy)
		return s, d
	}
	formula = s.part(at[2])
	for s.take(at[3]); s.accept("conclude"); {
		d.Concludes = append(d.Concludes, s.conclusion())
		if !s.accept("and") {
			return formula, d
		}
	}
	reaction := slices.IndexFunc(reactionKeywords, s.accept)
	if reaction < 0 {
		s.expected("what to do", prose.Suggest(barePattern.FindString(s.rest), append([]string{"conclude"}, reactionKeywords...), detectRemedy))
	}
	d.Then = Reaction(max(0, reaction))
	return formula, d
}

func (r *reader) detectable(s *scanner) Detectable {
	formula, d := s.detected()
	if s.fault != nil {
		return d
	}
	d.When = r.stimulus(formula, aboutAnyBody)
	s.inherit(formula)
	return d
}

func aboutAnyBody(f *xstl.Formula) *xstl.Formula { return f.About("") }
