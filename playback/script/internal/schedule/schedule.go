package schedule

import (
	"math"

	"understudy/playback/script/internal/source"
)

// An Instant is the start or the end of a scenario, by its number.
type Instant int

// Start is when a scenario starts.
func Start(scenario int) Instant { return Instant(2 * scenario) }

// End is when it ends.
func End(scenario int) Instant { return Instant(2*scenario + 1) }

// Scenario is the number of the one that it belongs to.
func (i Instant) Scenario() int { return int(i / 2) }

// IsEnd tells an end from a start.
func (i Instant) IsEnd() bool { return i%2 == 1 }

// A Rule says that To is at least Steps after From.
type Rule struct {
	From, To Instant
	Steps    int64
	At       source.Spot // zero for the rule that a scenario ends after it starts
}

const unbound = math.MinInt64

// A Schedule is rules that can all be met.
type Schedule struct {
	least [][]int64 // from one instant to another
	first [][]*Rule // of the chain that gives that
}

// New says of some scenarios only that each lasts for a step or more.
func New(scenarios int) *Schedule {
	s := &Schedule{}
	for from := range 2 * scenarios {
		row := make([]int64, 2*scenarios)
		for to := range row {
			if to != from {
				row[to] = unbound
			}
		}
		s.least, s.first = append(s.least, row), append(s.first, make([]*Rule, len(row)))
	}
	for i := range scenarios {
		s.Add(Rule{From: Start(i), To: End(i), Steps: 1})
	}
	return s
}

// Least is how many steps one instant must come after another, if the rules bound that.
func (s *Schedule) Least(from, to Instant) (steps int64, bound bool) {
	return s.least[from][to], s.least[from][to] != unbound
}

// Chain lists the rules that give Least.
func (s *Schedule) Chain(from, to Instant) (chain []Rule) {
	for ; from != to; from = s.first[from][to].To {
		chain = append(chain, *s.first[from][to])
	}
	return chain
}

// Add takes in a rule, or returns the cycle that it would close, beginning with itself.
func (s *Schedule) Add(rule Rule) (cycle []Rule) {
	if back, bound := s.Least(rule.To, rule.From); bound && back+rule.Steps > 0 {
		return append([]Rule{rule}, s.Chain(rule.To, rule.From)...)
	}
	for from, row := range s.least {
		if row[rule.From] == unbound || row[rule.From]+rule.Steps <= row[rule.To] {
			continue
		}
		first := &rule
		if Instant(from) != rule.From {
			first = s.first[from][rule.From]
		}
		for to, onward := range s.least[rule.To] {
			if onward != unbound && row[rule.From]+rule.Steps+onward > row[to] {
				row[to], s.first[from][to] = row[rule.From]+rule.Steps+onward, first
			}
		}
	}
	return nil
}

// Moments groups the instants that must fall together.
func (s *Schedule) Moments() (moments [][]Instant) {
	placed := make([]bool, len(s.least))
	for one := range s.least {
		var moment []Instant
		for other := one; other < len(placed); other++ {
			if !placed[other] && s.least[one][other] == 0 && s.least[other][one] == 0 {
				moment, placed[other] = append(moment, Instant(other)), true
			}
		}
		if moment != nil {
			moments = append(moments, moment)
		}
	}
	return moments
}
