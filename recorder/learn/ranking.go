package learn

import (
	"cmp"
	"math"
	"slices"

	"understudy/recorder/internal/fragment"
)

// A ranking is a subject's sightings in order of one gauge. A clause holds only
// among the first few, so the many bodies that are far away cost it nothing.
type ranking []ranked

// ranked has what most clauses ask of a sighting, close at hand.
type ranked struct {
	reading, second, offLine, offPath float32
	sample                            int32
	traits                            fragment.Traits
	sighting                          *fragment.Sighting
}

// rankingFor returns the sightings that have a clause's state, event and the like, by its gauge.
func (t *timeline) rankingFor(c *fragment.Clause) ranking {
	key := *c
	key.Absent, key.Traits, key.Path, key.Bends, key.Limit, key.Second.Limit = false, 0, 0, false, 0, 0
	if known, found := t.rankings[key]; found {
		return known
	}
	r := t.rank(key)
	t.ranked += len(r)
	if t.ranked > max(cacheBytes/32, 400*len(t.samples)) {
		clear(t.rankings)
		t.ranked = len(r)
	}
	t.rankings[key] = r
	return r
}

func (t *timeline) rank(c fragment.Clause) (r ranking) {
	if single := without(c, secondTest); c.Second.Gauge != fragment.NoGauge {
		r = slices.Clone(t.rankingFor(&single))
		for i := range r {
			r[i].second = float32(c.Read(c.Second.Gauge, r[i].sighting))
		}
		return r
	}
	all := t.sightings[subjectOf(&c)]
	for i := range all {
		s := &all[i]
		if reading := c.Reading(&s.Sighting); !math.IsInf(reading, 1) {
			r = append(r, ranked{float32(reading), 0, float32(s.OffLine), float32(s.OffPath), int32(s.sample), s.Traits, &s.Sighting})
		}
	}
	if c.Gauge != fragment.NoGauge {
		slices.SortFunc(r, func(a, b ranked) int { return cmp.Compare(a.reading, b.reading) })
	}
	return r
}

// mark sets the samples at which a clause is satisfied, ignoring Absent, and returns the sightings beyond its limit.
func (r ranking) mark(c *fragment.Clause, holding bits) ranking {
	return r.each(c, func(s *ranked) { holding.set(int(s.sample)) })
}

func (r ranking) each(c *fragment.Clause, satisfies func(*ranked)) ranking {
	bound, path := float32(c.Bound()), float32(math.Inf(1))
	if c.Path > 0 {
		path = float32(c.Path)
	}
	second := float32(c.Second.Bound())
	for i := range r {
		s := &r[i]
		if s.reading > bound {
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

// eachLimit calls visit with the samples at which a clause holds for each of some limits, from the strictest.
func (t *timeline) eachLimit(c fragment.Clause, limits []float64, visit func(limit float64, holds bits)) {
	holding, r := t.blank(), t.rankingFor(&c)
	for i := range limits {
		c.Limit = limits[i]
		if c.Gauge.IsFloor() {
			c.Limit = limits[len(limits)-1-i]
		}
		r = r.mark(&c, holding)
		visit(c.Limit, holding)
	}
}
