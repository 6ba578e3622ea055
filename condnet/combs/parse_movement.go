package combs

// No word is reserved for movements. An action may be called "follow" or "circle", and is told from the verb by what comes next.

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"understudy/internal/base/exact"
	"understudy/runtime"
	"understudy/scene"
)

var (
	wordsAfterActions = []string{"at", "there", "with", "for", "until", "then", "else", "or"}
	wordsAfterBodies  = []string{"nearest", "ahead", "and", "along", "clockwise", "anticlockwise", "sideways", "lengthwise", "until"}
)

// ParseMovement reads one, such as "circle the knight clockwise at 10 m and 2.5 m/s".
func ParseMovement(text string) (*Movement, error) {
	s := newScanner(text)
	m := s.movement()
	s.finish("Put a comma before what stands beside the movement, as in: go to it at 3 m/s, facing it.")
	if s.fault != nil {
		return nil, s.fault
	}
	return m, nil
}

// startsMovement reports whether a verb's first word comes next, and then something that could not follow an action.
func (s *scanner) startsMovement() bool {
	first := barePattern.FindString(s.rest)
	if !slices.ContainsFunc(Verbs, func(v Verb) bool { return strings.HasPrefix(v.Sentence, first+" ") }) {
		return false
	}
	after := strings.TrimSpace(s.rest[len(first):])
	next := barePattern.FindString(after)
	if first == "stay" && next == "at" { // "stay at least" could aim an action at a parameter, but no number could follow that
		rest, isLeast := strings.CutPrefix(strings.TrimSpace(after[len(next):]), "least")
		return isLeast && numberPattern.MatchString(strings.TrimSpace(rest))
	}
	return after != "" && after[0] != '+' && after[0] != ')' && !slices.Contains(wordsAfterActions, next)
}

// movement tries each verb. If none reads, the fault is that of the one that came furthest.
func (s *scanner) movement() *Movement {
	var furthest *scanner
	for i := range Verbs {
		attempt := *s
		m := attempt.sentence(&Verbs[i])
		if attempt.fault == nil {
			*s = attempt
			s.riders(m, &Verbs[i])
			return m
		}
		if furthest == nil || attempt.fault.Column > furthest.fault.Column {
			furthest = &attempt
		}
	}
	*s = *furthest
	return &Movement{}
}

var exampleBlanks = strings.NewReplacer("{body}", "the thief", "{other}", "the gate", "{speed}", "3 m/s", "{distance}", "6 m",
	"{headway}", "1 s", "{place}", "3 m left of and 2 m behind")

func (s *scanner) sentence(verb *Verb) *Movement {
	m := &Movement{Law: runtime.Law{Verb: verb.Name}}
	remedy := "Write it as in: " + exampleBlanks.Replace(verb.Sentence) + `. An action of several words goes in quotes: "look around".`
	for _, piece := range verb.Pieces() {
		value, unit := m.Number(piece)
		switch whom := m.Whom(piece); {
		case value != nil:
			*value = s.amount(unit, unit == "m/s", remedy)
		case whom != nil && whom.IsSet():
			if before := *s; s.whom(remedy) != *whom && s.fault == nil {
				*s = before
				s.expected(whom.text(nameText), remedy)
			}
		case whom != nil:
			*whom = s.whom(remedy)
		case piece == "{place}":
			s.place(m, remedy)
		case !s.accept(piece):
			s.expected(strconv.Quote(piece), remedy)
		}
	}
	return m
}

// amount reads a number with its unit.
func (s *scanner) amount(unit string, aboveZero bool, remedy string) float64 {
	digits := numberPattern.FindString(s.rest)
	value, _ := strconv.ParseFloat(digits, 64)
	if digits == "" || aboveZero && value == 0 {
		s.expected("a number of "+unit+map[bool]string{true: " above zero"}[aboveZero], remedy)
		return 0
	}
	s.take(len(digits))
	rest, hasUnit := strings.CutPrefix(s.rest, unit)
	if !hasUnit || strings.HasPrefix(rest, "/") || barePattern.MatchString(rest) {
		s.expected(fmt.Sprintf("the unit %q", unit), remedy)
		return 0
	}
	s.take(len(unit))
	return value
}

// acceptAll takes some words if they all come next.
func (s *scanner) acceptAll(words string) bool {
	before := *s
	for word := range strings.FieldsSeq(words) {
		if !s.accept(word) {
			*s = before
			return false
		}
	}
	return true
}

func (s *scanner) place(m *Movement, remedy string) {
	for more := true; more; more = s.accept("and") {
		metres := s.amount("m", false, remedy)
		at := slices.IndexFunc(sides, func(own side) bool { return *own.offset(m) == 0 && s.acceptAll(own.words) })
		if at < 0 {
			s.expected("a side: left of or right of, ahead of or behind, above or below", remedy)
			return
		}
		*sides[at].offset(m) = exact.Mul(metres, sides[at].sign) + 0
		m.Flying = m.Up != 0
	}
}

func (s *scanner) whom(remedy string) (w Whom) {
	switch word := barePattern.FindString(s.rest); {
	case s.accept("it"):
		return It
	case s.acceptAll("where it was"):
		w.Named.Source = There
	case s.accept("#"):
		w.Named = Reference{Source: Literal, Value: scene.Value{Word: s.name("a body's id")}}
	case s.accept("the"):
		w.Several = s.accept("nearest")
		isQuoted := quotedPattern.MatchString(s.rest)
		w.Kind = s.name("a kind")
		next := barePattern.FindString(s.rest)
		if isQuoted && (quotedPattern.MatchString(s.rest) || next != "" && !slices.Contains(slices.Concat(wordsAfterBodies, modeWords), next)) {
			w.State, w.Kind = w.Kind, s.name("a kind")
		}
		w.Ahead = s.accept("ahead")
	case word == "" || slices.Contains(modeWords, word):
		s.expected("a body, such as: it, the nearest coin, #door, or my leader", remedy)
	default:
		w.Named = s.variable("a body")
	}
	return w
}

func (s *scanner) riders(m *Movement, verb *Verb) {
	const remedy = "Beside a movement may stand: closing in 0.5 s, keeping pace, flying, avoiding any pillar within 3 m, facing it, " +
		"aiming 0.4 s ahead."
	only := func(fits bool, rider string) {
		if !fits {
			s.fail(fmt.Sprintf("%q does not go with %q", rider, verb.Short), "Leave it out.")
		}
	}
	for s.accept(",") {
		switch {
		case s.acceptAll("closing in"):
			only(verb.Closes, "closing in")
			m.Closing = s.amount("s", true, remedy)
		case s.acceptAll("keeping pace"):
			only(verb.Paces, "keeping pace")
			m.Paced = true
		case s.accept("flying"):
			m.Flying = true
			if s.startsNumber() {
				only(verb.Short == "circle", "a height")
				m.Up = s.height()
			}
		case s.acceptAll("avoiding any"):
			m.Avoids = s.name("a kind")
			if !s.accept("within") {
				s.expected(`"within"`, remedy)
			}
			m.Berth = s.amount("m", true, remedy)
		case s.accept("facing"):
			m.Faces = s.whom(remedy)
		case s.accept("aiming"):
			m.Lead = s.amount("s", true, remedy)
			if !s.accept("ahead") {
				s.expected(`"ahead"`, remedy)
			}
		default:
			s.expected("more about the movement", remedy)
		}
	}
	if m.Lead > 0 && !verb.Leads && !m.Faces.IsSet() {
		s.fail(fmt.Sprintf(`%q aims at nothing`, verb.Short), `Say what it faces, as in: facing it, aiming 0.4 s ahead.`)
	}
}

func (s *scanner) height() float64 {
	const remedy = "Write it as in: flying 5 m higher."
	metres := s.amount("m", true, remedy)
	if s.accept("lower") {
		return -metres
	}
	if !s.accept("higher") {
		s.expected(`"higher" or "lower"`, remedy)
	}
	return metres
}

// deed reads the movement and the actions of a step, which are joined by "+".
func (s *scanner) deed(m *Mode) {
	for more := true; more; more = s.accept("+") {
		switch {
		case !s.startsMovement():
			m.Action = scene.Join(m.Action, s.name("an action"))
		case s.readFormula == nil:
			s.fail("only a behaviour's step can be a movement", `Name an action. One of several words goes in quotes: "go to".`)
		case m.Move != nil:
			s.fail("a step has two movements", `Join them with "then".`)
		default:
			m.Move = s.movement()
		}
	}
	if len(scene.Split(m.Action)) > mostAtOnce {
		s.fail(fmt.Sprintf("more than %d actions are joined", mostAtOnce), "Make it simpler.")
	}
	if m.Action != "" {
		s.aim(m)
	}
}
