package combs

import (
	"fmt"

	"understudy/internal/base/diag"
	"understudy/xstl"
)

const slowestRate, fastestRate = 0.01, 1000

// RateWords tells a rate, as in "5 times a second".
func RateWords(rate float64) string {
	switch rate {
	case 0:
		return "in every frame"
	case 1:
		return "once a second"
	}
	return decimal(rate) + " times a second"
}

// CheckRate refuses one that a comb cannot have. With 0 the agent decides in every frame.
func CheckRate(rate float64) *diag.Error {
	if rate == 0 || slowestRate <= rate && rate <= fastestRate {
		return nil
	}
	return &diag.Error{Cause: fmt.Sprintf("an agent decides from %g to %d times a second", slowestRate, fastestRate),
		Remedy: "Choose a rate such as 5, or give none to decide in every frame."}
}

func rateLine(rate float64) string { return "decides " + RateWords(rate) }

// acceptRate leaves the word to a threshold that is called so.
func (s *scanner) acceptRate() bool {
	if barePattern.FindString(s.rest) != "decides" {
		return false
	}
	_, err := xstl.ParseThreshold(s.rest)
	return err != nil && s.accept("decides")
}

func (s *scanner) rate() float64 {
	const remedy = "Write it as in: decides 5 times a second."
	rate := 1.0
	if !s.accept("once") {
		start := *s
		rate = s.number("a number above zero", remedy)
		if fault := CheckRate(rate); fault != nil {
			*s = start
			s.fail(fault.Cause, fault.Remedy)
		}
		if !s.accept("times") && !s.accept("time") {
			s.expected(`"times a second"`, remedy)
		}
	}
	if !s.accept("a") && !s.accept("per") || !s.accept("second") {
		s.expected(`"a second"`, remedy)
	}
	s.finish(remedy)
	return rate
}
