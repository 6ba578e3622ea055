package learn

import (
	"cmp"
	"context"
	"hash/maphash"
	"maps"
	"math"
	"slices"

	"understudy/recorder/internal/fragment"
)

// A catalogue lists clauses with coarse numbers, from which the search draws its first guesses.
type catalogue struct {
	entries []entry
	casts   map[subject]*cast

	index map[uint64]int // of each entry, counted from 1, by the samples at which it holds
	seed  maphash.Seed
}

type entry struct {
	clause fragment.Clause
	size   float64
	holds  bits
}

func newCatalogue(ctx context.Context, t *timeline, progress func(float64)) (*catalogue, error) {
	c := &catalogue{casts: map[subject]*cast{}, index: map[uint64]int{}, seed: maphash.MakeSeed()}
	subjects := slices.SortedFunc(maps.Keys(t.sightings), func(a, b subject) int { return cmp.Or(cmp.Compare(b.owner, a.owner), cmp.Compare(a.kind, b.kind)) })
	readings := make([]float32, len(t.samples))
	for i, about := range subjects {
		members := t.castOf(about)
		c.casts[about] = members
		members.overtaken = about.owner == fragment.Other && c.casts[theAgent].meanSpeed > max(2*t.still, 1.5*members.meanSpeed)
		for _, quality := range members.qualities(fragment.Clause{Owner: about.owner, Kind: about.kind}) {
			if err := ctx.Err(); err != nil {
				return nil, err
			}
			c.addAbout(t, quality, readings)
		}
		progress(float64(i+1) / float64(len(subjects)))
	}
	return c, nil
}

// addAbout lists the clauses that have one quality.
func (c *catalogue) addAbout(t *timeline, quality fragment.Clause, readings []float32) {
	members, plain := c.casts[subjectOf(&quality)], fragment.Clause{Owner: quality.Owner, Kind: quality.Kind}
	qualified := narrowed(t.sightings[subjectOf(&quality)], &quality)
	each := func(clauses []fragment.Clause, among []*sighted) {
		for i, clause := range clauses {
			if i == 0 || patternOf(clause) != patternOf(clauses[i-1]) {
				read(&clause, among, readings)
			}
			c.add(clause, t.atMost(readings, clause.Bound()))
		}
	}
	// The agent's own motion follows from its action, so it would explain anything and predict nothing.
	if quality != plain || quality.Owner == fragment.Other {
		each([]fragment.Clause{quality}, qualified)
	}
	each(members.gaugings(quality, firstTest), qualified)
	if quality.Owner != fragment.Other {
		return
	}
	for _, placed := range members.placings(quality) {
		among := slices.DeleteFunc(slices.Clone(qualified), func(s *sighted) bool { return placed.Reading(&s.Sighting) > 0 })
		for _, clause := range members.movings(placed) {
			clause.Gauge = fragment.ByGap
			read(&clause, among, readings)
			for _, clause.Limit = range coarseDistances(readings) {
				c.add(clause, t.atMost(readings, clause.Limit))
			}
		}
		var timed []fragment.Clause
		for _, limit := range coarseTimes {
			placed.Test = fragment.Test{Gauge: fragment.ByContact, Limit: limit}
			timed = append(timed, placed)
		}
		each(timed, among)
	}
}

// narrowed points at the sightings that pass a clause with no limit.
func narrowed(sightings []sighted, c *fragment.Clause) (passing []*sighted) {
	for i := range sightings {
		if c.Reading(&sightings[i].Sighting) == 0 {
			passing = append(passing, &sightings[i])
		}
	}
	return passing
}

// add keeps, of the clauses that hold at just the same samples, only the simplest.
func (c *catalogue) add(clause fragment.Clause, holds bits) {
	var hash maphash.Hash
	hash.SetSeed(c.seed)
	for _, word := range holds {
		maphash.WriteComparable(&hash, word)
	}
	e := entry{clause, c.sizeOf(&clause).total(), holds}
	if key := hash.Sum64(); c.index[key] == 0 {
		c.entries = append(c.entries, e)
		c.index[key] = len(c.entries)
	} else if twin := &c.entries[c.index[key]-1]; e.size < twin.size {
		*twin = e
	}
}

var coarseLadder = strided(ladder)

// coarseDistances lists a few that span the readings.
func coarseDistances(readings []float32) []float64 {
	const farthest = 250 // metres; beyond this a clause may as well have no limit
	least, most := float32(math.MaxFloat32), float32(-1)
	for _, reading := range readings {
		if reading < math.MaxFloat32 {
			least, most = min(least, reading), max(most, reading)
		}
	}
	return slices.DeleteFunc(slices.Clone(coarseLadder), func(limit float64) bool {
		return limit < max(float64(least), 0.5) || limit >= min(farthest, 1.3*float64(most)+1)
	})
}
