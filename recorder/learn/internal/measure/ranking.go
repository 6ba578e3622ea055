package measure

import (
	"cmp"
	"math"
	"slices"

	"understudy/recorder/internal/fragment"
	"understudy/recorder/learn/internal/bitset"
)

// A Ranking is a subject's sightings in order of one gauge. A clause holds only
// among the first few, so the many bodies that are far away cost it nothing.
type Ranking []ranked

// ranked has what most clauses ask of a sighting, close at hand.
type ranked struct {
	Reading, second, offLine, offPath float32
	Sample                            int32
	traits                            fragment.Traits
	Sighting                          *fragment.Sighting
}

// RankingFor returns the sightings that have a clause's state, event and the like, by its gauge.
func (t *Timeline) RankingFor(c *fragment.Clause) Ranking {
	key := *c
	key.Absent, key.Traits, key.Path, key.Bends, key.Limit, key.Second.Limit = false, 0, 0, false, 0, 0
	if known, found := t.rankings[key]; found {
		return known
	}
	r := t.rank(key)
	t.ranked += len(r)
	if t.ranked > max(CacheBytes/32, 400*len(t.Samples)) {
		clear(t.rankings)
		t.ranked = len(r)
	}
	t.rankings[key] = r
	return r
}

func (t *Timeline) rank(c fragment.Clause) (r Ranking) {
	if single := c.WithoutSecond(); c.Second.Gauge != fragment.NoGauge {
		r = slices.Clone(t.RankingFor(&single))
		for i := range r {
			r[i].second = float32(c.Read(c.Second.Gauge, r[i].Sighting))
		}
		return r
	}
	all := t.Sightings[SubjectOf(&c)]
	for i := range all {
		s := &all[i]
		if reading := c.Reading(&s.Sighting); !math.IsInf(reading, 1) {
			r = append(r, ranked{float32(reading), 0, float32(s.OffLine), float32(s.OffPath), int32(s.sample), s.Traits, &s.Sighting})
		}
	}
	if c.Gauge != fragment.NoGauge {
		slices.SortFunc(r, func(a, b ranked) int { return cmp.Compare(a.Reading, b.Reading) })
	}
	return r
}

// mark sets the samples at which a clause is satisfied, ignoring Absent, and returns the sightings beyond its limit.
func (r Ranking) mark(c *fragment.Clause, holding bitset.Bits) Ranking {
	return r.each(c, func(s *ranked) { holding.Set(int(s.Sample)) })
}

func (r Ranking) each(c *fragment.Clause, satisfies func(*ranked)) Ranking {
	bound, path := float32(c.Bound()), float32(math.Inf(1))
	if c.Path > 0 {
		path = float32(c.Path)
	}
	second := float32(c.Second.Bound())
	for i := range r {
		s := &r[i]
		if s.Reading > bound {
			return r[i:]
		}
		off := s.offLine
		if c.Bends {
			off = s.offPath
		}
		if s.traits&c.Traits == c.Traits && off <= path && s.second <= second {
			satisfies(s)
		}
	}
	return nil
}

// EachLimit calls visit with the samples at which a clause holds for each of some limits, from the strictest.
func (t *Timeline) EachLimit(c fragment.Clause, limits []float64, visit func(limit float64, holds bitset.Bits)) {
	holding, r := t.Blank(), t.RankingFor(&c)
	for i := range limits {
		c.Limit = limits[i]
		if c.Gauge.IsFloor() {
			c.Limit = limits[len(limits)-1-i]
		}
		r = r.mark(&c, holding)
		visit(c.Limit, holding)
	}
}
