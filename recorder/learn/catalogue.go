package learn

import (
	"cmp"
	"context"
	"maps"
	mathbits "math/bits"
	"slices"

	"understudy/recorder/internal/fragment"
)

// A catalogue lists clauses with coarse numbers, from which the search draws its first guesses.
type catalogue struct {
	entries []entry
	casts   map[subject]*cast

	index map[uint64]int // of each entry, counted from 1, by the samples at which it holds
}

type entry struct {
	clause fragment.Clause
	size   float64
	holds  bits
	count  int // of holds
}

func newCatalogue(ctx context.Context, t *timeline, progress func(float64)) (*catalogue, error) {
	c := &catalogue{casts: map[subject]*cast{}, index: map[uint64]int{}}
	subjects := slices.SortedFunc(maps.Keys(t.sightings),
		func(a, b subject) int { return cmp.Or(cmp.Compare(b.owner, a.owner), cmp.Compare(a.kind, b.kind)) })
	for _, about := range subjects {
		c.casts[about] = t.castOf(about)
	}
	for i, about := range subjects {
		members := c.casts[about]
		members.compareWith(c.casts[theAgent])
		members.overtaken = about.owner == fragment.Other && !members.recalled &&
			c.casts[theAgent].meanSpeed > max(2*t.still, 1.5*members.meanSpeed)
		for _, quality := range members.qualities(fragment.Clause{Owner: about.owner, Kind: about.kind}) {
			if err := ctx.Err(); err != nil {
				return nil, err
			}
			c.addAbout(t, quality)
		}
		progress(float64(i+1) / float64(len(subjects)))
	}
	return c, nil
}

// addAbout lists the clauses that have one quality.
func (c *catalogue) addAbout(t *timeline, quality fragment.Clause) {
	members, plain := c.casts[subjectOf(&quality)], fragment.Clause{Owner: quality.Owner, Kind: quality.Kind}
	each := func(clause fragment.Clause, limits []float64) {
		t.eachLimit(clause, limits, func(limit float64, holds bits) {
			clause.Limit = limit
			c.add(clause, holds)
		})
	}
	if quality != plain || quality.Owner == fragment.Other {
		each(quality, []float64{0})
	}
	for gauged := members.gaugings(quality, firstTest); len(gauged) > 0; {
		var limits []float64
		first := gauged[0]
		for ; len(gauged) > 0 && patternOf(gauged[0]) == patternOf(first); gauged = gauged[1:] {
			limits = append(limits, gauged[0].Limit)
		}
		each(first, limits)
	}
	if quality.Owner != fragment.Other {
		return
	}
	near := quality
	near.Gauge = fragment.ByGap
	distances := t.coarseDistances(t.rankingFor(&near))
	// "No body is near" says the same, but for that a tooth binds none.
	if far := quality; slices.ContainsFunc(t.pointings, func(p pointing) bool { return p.kind == far.Kind }) {
		far.Gauge = fragment.GapAbove
		each(far, distances)
	}
	for _, placed := range members.placings(near) {
		for _, clause := range members.movings(placed) {
			each(clause, distances)
		}
		placed.Gauge = fragment.ByContact
		each(placed, coarseTimes)
		if c.casts[theAgent].speeds != nil && (placed.Path > 0 || placed.Traits&^fragment.Ahead == 0) {
			placed.Gauge = fragment.ByHeadway
			each(placed, coarseTimes)
			placed.Gauge = fragment.ByBraking
			each(placed, t.times(1, 2, 4, 8, 16))
		}
	}
}

// add keeps, of the clauses that hold at just the same samples, only the simplest.
func (c *catalogue) add(clause fragment.Clause, holds bits) {
	var key uint64
	for _, word := range holds {
		key = mathbits.RotateLeft64(key^word, 29)*0x9e3779b97f4a7c15 + 1
		key ^= key >> 31
	}
	size := c.sizeOf(&clause).total()
	if c.index[key] == 0 {
		c.entries = append(c.entries, newEntry(clause, size, holds))
		c.index[key] = len(c.entries)
	} else if twin := &c.entries[c.index[key]-1]; size < twin.size && slices.Equal(holds, twin.holds) {
		twin.clause, twin.size = clause, size
	}
}

func newEntry(clause fragment.Clause, size float64, holds bits) entry {
	return entry{clause, size, slices.Clone(holds), holds.count()}
}

// coarseDistances lists a few that span the readings.
func (s scale) coarseDistances(r ranking) []float64 {
	const nearest, farthest = 0.3, 250 // beyond this a clause may as well have no limit
	return slices.DeleteFunc(strided(s.rungs), func(limit float64) bool {
		return len(r) == 0 || limit < max(float64(r[0].reading), nearest*s.unit) ||
			limit >= min(farthest*s.unit, 1.3*float64(r[len(r)-1].reading)+s.unit)
	})
}
