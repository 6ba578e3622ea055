package measure

import (
	"math"

	"understudy/recorder/internal/fragment"
)

// Imprecision is the share by which a person misjudges a distance or a time.
const Imprecision = 0.12

// A Slant is one of three readings of a comb's numbers: as they are, and at both ends of a person's imprecision.
type Slant int

// The slants, and their number.
const (
	AsIs Slant = iota
	Tight
	Loose
	Slants
)

// Factor is that by which it stretches a number.
func (s Slant) Factor() float64 { return [Slants]float64{1, 1 - Imprecision, 1 + Imprecision}[s] }

// On returns the clause with its numbers slanted.
func (s Slant) On(c fragment.Clause) fragment.Clause {
	more := s.Factor() - 1
	if c.Absent { // what loosens a presence tightens an absence
		more = -more
	}
	c.Path *= 1 + more
	for _, test := range []*fragment.Test{&c.Test, &c.Second} {
		if test.Gauge.IsComparison() {
			continue
		}
		test.Limit += fragment.Test{Gauge: test.Gauge, Limit: math.Abs(test.Limit) * more}.Bound()
	}
	return c
}
