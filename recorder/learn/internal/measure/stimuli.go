package measure

import (
	"math"
	"slices"

	"understudy/recorder/internal/fragment"
	"understudy/recorder/learn/internal/bitset"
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

// Stimuli works out when clauses hold, and remembers it.
type Stimuli struct {
	*Timeline
	holding map[fragment.Clause]*[Slants]bitset.Bits
	visits  map[fragment.Clause]bitset.Bits
}

// NewStimuli begins with nothing remembered.
func NewStimuli(t *Timeline) *Stimuli {
	return &Stimuli{t, map[fragment.Clause]*[Slants]bitset.Bits{}, map[fragment.Clause]bitset.Bits{}}
}

// Holds returns the samples at which a clause holds. The caller must not change them.
func (s *Stimuli) Holds(c fragment.Clause) *[Slants]bitset.Bits {
	if known := s.holding[c]; known != nil {
		return known
	}
	holding, ranking := new([Slants]bitset.Bits), s.RankingFor(&c)
	for lean := range Slants {
		slanted := lean.On(c)
		holding[lean] = s.Blank()
		ranking.mark(&slanted, holding[lean])
		if c.Absent {
			holding[lean] = s.Valid.Without(holding[lean])
		}
	}
	if (400+24*len(s.Valid))*len(s.holding) > CacheBytes {
		clear(s.holding)
		clear(s.visits)
	}
	s.holding[c] = holding
	return holding
}

// FirstVisits gives the samples at which a body satisfies a clause for the first time in its take, for as long as it then does.
func (s *Stimuli) FirstVisits(c fragment.Clause) bitset.Bits {
	if known := s.visits[c]; known != nil {
		return known
	}
	type visitor struct {
		take int
		id   string
	}
	var visits []ranked
	s.RankingFor(&c).each(&c, func(r *ranked) { visits = append(visits, *r) })
	slices.SortFunc(visits, func(a, b ranked) int { return int(a.Sample - b.Sample) })
	first, last := s.Blank(), map[visitor]int32{}
	for _, visit := range visits {
		who := visitor{s.Samples[visit.Sample].Take, visit.Sighting.Body.ID}
		if before, met := last[who]; !met || before == visit.Sample-1 {
			last[who] = visit.Sample
			first.Set(int(visit.Sample))
		}
	}
	s.visits[c] = first
	return first
}

// NeverChanges reports whether something holds all through each take, or not at all.
func (t *Timeline) NeverChanges(holds bitset.Bits) bool {
	for from, to := range holds.Runs {
		if from > 0 && t.Valid.Has(from-1) || t.Valid.Has(to) {
			return false
		}
	}
	return true
}

// PartsTakes reports whether, over several encounters in each take, a second clause goes with all of a take's or with none.
func (t *Timeline) PartsTakes(first, second bitset.Bits) bool {
	for from, to := range t.Valid.Runs {
		with, encounters := 0, 0
		for at := first.Next(from, true); at < to; encounters++ {
			end := first.Next(at, false)
			if second.Has((at + end) / 2) {
				with++
			}
			at = first.Next(end, true)
		}
		if encounters == 1 || with > 0 && with < encounters {
			return false
		}
	}
	return len(t.Performances) > 1
}
