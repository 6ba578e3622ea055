package combs

import (
	"fmt"
	"math"
	"slices"

	"understudy/scene"
)

const (
	deepestMode = 50
	mostAtOnce  = 30 // actions in one step, which has a bit for each
)

// ParseMode reads a mode, such as "shout for 1 s then repeat (either aim for 2 s or fire for 1 s)".
// It stands outside a comb, so no step of it has a goal or a movement.
func ParseMode(text string) (Mode, error) {
	return newScanner(text).parseMode()
}

func (s *scanner) parseMode() (Mode, error) {
	if mode := s.wholeMode(); s.fault == nil {
		return mode, nil
	}
	return Mode{}, s.fault
}

func (s *scanner) wholeMode() Mode {
	mode := s.mode(0)
	s.finish(`Join actions with "then" or "+". An action of several words goes in quotes: "look around".`)
	return mode
}

func (s *scanner) mode(depth int) Mode {
	first := s.sequence(depth)
	if !s.accept("else") {
		return first
	}
	return Mode{Form: Attempt, Parts: []Mode{first, s.mode(depth + 1)}}
}

func (s *scanner) sequence(depth int) Mode {
	parts := []Mode{s.modePart(depth)}
	for s.accept("then") {
		parts = append(parts, s.modePart(depth))
	}
	if len(parts) == 1 {
		return parts[0]
	}
	return Mode{Form: Sequence, Parts: parts}
}

func (s *scanner) modePart(depth int) (m Mode) {
	switch {
	case depth > deepestMode:
		s.fail(fmt.Sprintf("the mode is nested more than %d deep", deepestMode), "Make it simpler.")
	case s.accept("repeat"):
		return Mode{Form: Loop, Parts: []Mode{s.modePart(depth + 1)}}
	case s.accept("either"):
		defer s.setInChoice(true)()
		return s.choice(depth + 1)
	case s.accept("("):
		defer s.setInChoice(false)()
		m = s.mode(depth + 1)
		if !s.accept(")") {
			s.expected(`")"`, "Close the bracket where its steps end.")
		}
		return m
	case s.accept("conclude"):
		return Mode{Concludes: new(s.conclusion())}
	case s.accept("perform"):
		m.Activity = s.name("a composite activity")
	case s.accept("halt"):
		if s.accept("on") {
			m.Channel = s.name("a channel")
		}
	default:
		s.deed(&m)
	}
	s.time(&m)
	if s.accept("until") {
		m.Until = s.goal()
	}
	return m
}

// setInChoice returns the function that sets it back.
func (s *scanner) setInChoice(inChoice bool) func() {
	outer := s.inChoice
	s.inChoice = inChoice
	return func() { s.inChoice = outer }
}

// time reads how long a step lasts, if that is said.
func (s *scanner) time(m *Mode) {
	switch {
	case !s.accept("for"):
	case barePattern.MatchString(s.rest):
		m.Lasts = s.parameter("a time")
	default:
		m.For = s.duration()
		if !s.accept("to") {
			break
		}
		m.UpTo = s.duration()
		if m.UpTo <= m.For {
			s.fail("the second time is not longer than the first", "Write a random time as in: for 2 s to 4 s.")
		}
	}
}

// aim reads an action's target and values.
func (s *scanner) aim(m *Mode) {
	switch {
	case s.accept("there"):
		m.At.Source = There
	case !s.accept("at"), s.accept("it"):
	case s.accept("#"):
		m.At = Reference{Source: Literal, Value: scene.Value{Word: s.name("a body's id")}}
	default:
		m.At = s.variable("a target such as #door, a parameter, or a variable after my or its")
	}
	for more := s.accept("with"); more; more = s.accept(",") {
		m.With = append(m.With, Argument{s.name("the name of a value"), s.value()})
	}
}

func (s *scanner) variable(what string) Reference {
	switch {
	case s.accept("my"):
		return Reference{Source: MyVariable, Name: s.name("a variable")}
	case s.accept("its"):
		return Reference{Source: ItsVariable, Name: s.name("a variable")}
	}
	return Reference{Source: Parameter, Name: s.parameter(what)}
}

func (s *scanner) parameter(what string) string {
	if word := barePattern.FindString(s.rest); word != "" && !slices.Contains(modeWords, word) {
		return s.take(len(word))
	}
	s.expected(what, `Write it as in: run at #door with speed 3, style "quiet" for 2 s.`)
	return ""
}

func (s *scanner) choice(depth int) Mode {
	const remedy = "Write it as in: either 70% wave or 30% nod."
	choice := Mode{Form: Choice}
	for more := true; more; more = s.accept("or") {
		percent := 0.0
		if s.startsNumber() {
			percent = s.number("a chance above zero", remedy)
			if !s.accept("%") {
				s.expected(`"%"`, remedy)
			}
		}
		part := s.modePart(depth)
		part.Percent = percent
		choice.Parts = append(choice.Parts, part)
	}
	if len(choice.Parts) < 2 {
		s.expected(`"or"`, remedy)
	} else if !addsUp(choice.Shares()) {
		s.fail("the chances do not add up to 100%", remedy)
	}
	return choice
}

func addsUp(percents []float64) bool {
	const rounding = 1 // three parts of 33% will do
	sum := 0.0
	for _, percent := range percents {
		sum += percent
		if percent <= 0 {
			return false
		}
	}
	return math.Abs(sum-100) <= rounding
}
