package learn

import (
	"math"

	"understudy/recorder/internal/fragment"
)

// imprecision is the share by which a person misjudges a distance or a time.
const imprecision = 0.12

// A slant is one of three readings of a comb's numbers: as they are, and at both ends of a person's imprecision.
type slant int

const (
	asIs slant = iota
	tight
	loose
	slants
)

func (s slant) factor() float64 { return [slants]float64{1, 1 - imprecision, 1 + imprecision}[s] }

// on returns the clause with its numbers slanted.
func (s slant) on(c fragment.Clause) fragment.Clause {
	more := s.factor() - 1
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

// stimuli works out when clauses hold, and remembers it.
type stimuli struct {
	*timeline
	holding map[fragment.Clause]*[slants]bits
	visits  map[fragment.Clause]bits
}

func newStimuli(t *timeline) *stimuli {
	return &stimuli{t, map[fragment.Clause]*[slants]bits{}, map[fragment.Clause]bits{}}
}

// cacheBytes bounds what is remembered.
const cacheBytes = 24 << 20

// patternOf is a clause without its limit, and whether it is absent.
func patternOf(c fragment.Clause) fragment.Clause {
	c.Limit, c.Absent = 0, false
	return c
}

// holds also knows the phases of the judge's machine.
func (j *judge) holds(c fragment.Clause) *[slants]bits {
	if phase := j.inUse.holds(&c); phase != nil {
		return phase
	}
	return j.stimuli.holds(c)
}

// holds returns the samples at which a clause holds. The caller must not change them.
func (s *stimuli) holds(c fragment.Clause) *[slants]bits {
	if known := s.holding[c]; known != nil {
		return known
	}
	holding, ranking := new([slants]bits), s.rankingFor(&c)
	for lean := range slants {
		slanted := lean.on(c)
		holding[lean] = s.blank()
		ranking.mark(&slanted, holding[lean])
		if c.Absent {
			holding[lean] = s.valid.without(holding[lean])
		}
	}
	if (400+24*len(s.valid))*len(s.holding) > cacheBytes {
		clear(s.holding)
		clear(s.visits)
	}
	s.holding[c] = holding
	return holding
}
