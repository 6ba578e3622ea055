package combs

import (
	"regexp"
	"slices"
	"strings"

	"understudy/internal/base/diag"
	"understudy/xstl"
)

// A Goal is what follows "until" in a step, which ends as soon as either part holds. The zero value is none.
type Goal struct {
	Arrives bool          // the agent has come to the step's own target
	Within  float64       // metres from it that will do, if not 0
	When    *xstl.Formula // may speak of the tooth's body as "it"
}

// IsSet reports whether the step has a goal.
func (g Goal) IsSet() bool { return g.Arrives || g.When != nil }

// Arrival tells the part of the goal that is about its target.
func (g Goal) Arrival() string {
	if g.Within > 0 {
		return "I am within " + decimal(g.Within) + " m of there"
	}
	return "I am there"
}

func (g Goal) text(wording Wording) string {
	var parts []string
	if g.Arrives {
		parts = append(parts, g.Arrival())
	}
	if g.When != nil {
		parts = append(parts, wording(g.When))
	}
	return strings.Join(parts, " or ")
}

// Formulas lists those on which the mode's steps end.
func (m Mode) Formulas() (formulas []*xstl.Formula) {
	m.each(func(step Mode) {
		if step.Until.When != nil {
			formulas = append(formulas, step.Until.When)
		}
	})
	return formulas
}

// HasGoals reports whether any of the mode's steps has one.
func (m Mode) HasGoals() bool { return m.Until.IsSet() || slices.ContainsFunc(m.Parts, Mode.HasGoals) }

var (
	arrivalPattern = regexp.MustCompile(`^I\s+am\s+(?:there|within\s+([0-9.]+\s*m)\s+of\s+there)(?:[\s)]|$)`)
	piecePattern   = regexp.MustCompile(`"(?:[^"\\]|\\.)*"|“[^”]*”|['’]s|[\pL_][\pL\pM\p{Nd}_-]*|\S`)
	timePattern    = regexp.MustCompile(`\sfor\s+[0-9]`)
	// After one of these comes a name of the user's own, which may be any word.
	beforeNames = []string{"my", "its", "'s", "’s", "#", "a", "an", "no", "every", "doing", "emitting"}
)

const goalRemedy = "Write it as in: walk at #door until I am there, or: pray for 9 s until my health >= 100."

// goal reads what follows the word "until" in a step.
func (s *scanner) goal() (g Goal) {
	if s.readFormula == nil {
		s.fail(`only a behaviour's step can have "until"`, "Give this one a time, as in: wait for 2 s.")
		return g
	}
	if match := arrivalPattern.FindStringSubmatch(s.rest); match != nil {
		g.Arrives = true
		if match[1] != "" {
			g.Within = newScanner(match[1]).number("", "")
		}
		if match[1] != "" && g.Within == 0 {
			s.fail("the distance is not above zero", "Write it as in: until I am within 2 m of there.")
			return g
		}
		s.take(len(strings.TrimSuffix(match[0], ")")))
		if s.formulaLength() == 0 {
			return g
		}
		if !s.accept("or") {
			s.expected(`"or" or "then"`, `"I am there" stands first, and only "or" joins more to it. A time goes before "until".`)
		}
	}
	length := s.formulaLength()
	if length == 0 {
		s.expected("what ends the step", goalRemedy)
		return g
	}
	typed := s.rest[:length]
	formula := s.part(length)
	g.When = s.readFormula(formula)
	s.take(length)
	s.inherit(formula)
	if formula.fault != nil && (timePattern.MatchString(typed) || strings.Contains(formula.fault.Cause, `"there"`)) {
		s.fault.Remedy = `A time goes before "until", and "I am there" straight after it, as in: walk for 9 s until I am there or I am still.`
	}
	return g
}

// formulaLength tells how much of the rest is a formula: all up to a word or a bracket that belongs to the mode around it.
func (s *scanner) formulaLength() int {
	depth, previous := 0, ""
	for _, at := range piecePattern.FindAllStringIndex(s.rest, -1) {
		piece := s.rest[at[0]:at[1]]
		joinsSteps := piece == "then" || piece == "else" || piece == "or" && s.inChoice
		switch {
		case depth == 0 && (piece == ")" || joinsSteps && !slices.Contains(beforeNames, previous)):
			return at[0]
		case piece == "(":
			depth++
		case piece == ")":
			depth--
		}
		previous = piece
	}
	return len(s.rest)
}

// checkArrivals finds a step that would wait for ever to come to a target that it does not have.
func checkArrivals(modes []Mode, hasBody bool) (err error) {
	Mode{Parts: modes}.each(func(step Mode) {
		if step.Until.Arrives && step.At.Source == NoSource && !hasBody && (step.Move == nil || !step.Move.Body.IsSet()) {
			err = &diag.Error{Cause: `a step lasts until "I am there", but has no target`,
				Remedy: "Aim it, as in: walk at #shrine until I am there. Or say where, as in: until I am on an area."}
		}
	})
	return err
}
