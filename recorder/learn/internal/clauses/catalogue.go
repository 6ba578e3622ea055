package clauses

import (
	"cmp"
	"context"
	"maps"
	mathbits "math/bits"
	"slices"

	"understudy/recorder/internal/fragment"
	"understudy/recorder/learn/internal/bitset"
	"understudy/recorder/learn/internal/measure"
)

// A Catalogue lists clauses with coarse numbers, from which the search draws its first guesses.
type Catalogue struct {
	Entries []Entry
	Casts   map[measure.Subject]*cast

	numbers int            // variables that hold one and vary
	index   map[uint64]int // of each entry, counted from 1, by the samples at which it holds
}

// An Entry is a clause with its size, and the samples at which it holds.
type Entry struct {
	Clause fragment.Clause
	Size   float64
	Holds  bitset.Bits
	Count  int // of holds
}

// NewCatalogue lists the clauses about every subject of a timeline.
func NewCatalogue(ctx context.Context, t *measure.Timeline, progress func(float64)) (*Catalogue, error) {
	c := &Catalogue{Casts: map[measure.Subject]*cast{}, index: map[uint64]int{}}
	subjects := slices.SortedFunc(maps.Keys(t.Sightings),
		func(a, b measure.Subject) int {
			return cmp.Or(cmp.Compare(b.Owner, a.Owner), cmp.Compare(a.Kind, b.Kind))
		})
	for _, about := range subjects {
		c.Casts[about] = castOf(t, about)
		c.numbers += len(c.Casts[about].Numbers)
	}
	for i, about := range subjects {
		members := c.Casts[about]
		members.compareWith(c.Casts[measure.TheAgent])
		members.overtaken = about.Owner == fragment.Other && !members.recalled && !members.onFoot &&
			c.Casts[measure.TheAgent].meanSpeed > max(2*t.Still, 1.5*members.meanSpeed)
		for _, quality := range members.qualities(fragment.Clause{Owner: about.Owner, Kind: about.Kind}) {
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
func (c *Catalogue) addAbout(t *measure.Timeline, quality fragment.Clause) {
	members, plain := c.Casts[measure.SubjectOf(&quality)], fragment.Clause{Owner: quality.Owner, Kind: quality.Kind}
	each := func(clause fragment.Clause, limits []float64) {
		t.EachLimit(clause, limits, func(limit float64, holds bitset.Bits) {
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
		for ; len(gauged) > 0 && gauged[0].Pattern() == first.Pattern(); gauged = gauged[1:] {
			limits = append(limits, gauged[0].Limit)
		}
		each(first, limits)
	}
	if quality.Owner != fragment.Other {
		return
	}
	near := quality
	near.Gauge = fragment.ByGap
	distances := t.CoarseDistances(t.RankingFor(&near))
	// "No body is near" says the same, but for that a tooth binds none.
	if far := quality; slices.ContainsFunc(t.Pointings, func(p measure.Pointing) bool { return p.Kind == far.Kind }) {
		far.Gauge = fragment.GapAbove
		each(far, distances)
	}
	for _, placed := range members.placings(near) {
		for _, clause := range members.movings(placed) {
			each(clause, distances)
		}
		if members.onFoot {
			continue
		}
		placed.Gauge = fragment.ByContact
		each(placed, coarseTimes)
		if c.Casts[measure.TheAgent].speeds != nil && (placed.Path > 0 || placed.Traits&^fragment.Ahead == 0) {
			placed.Gauge = fragment.ByHeadway
			each(placed, coarseTimes)
			placed.Gauge = fragment.ByBraking
			each(placed, t.Times(1, 2, 4, 8, 16))
		}
	}
}

// add keeps, of the clauses that hold at just the same samples, only the simplest.
func (c *Catalogue) add(clause fragment.Clause, holds bitset.Bits) {
	var key uint64
	for _, word := range holds {
		key = mathbits.RotateLeft64(key^word, 29)*0x9e3779b97f4a7c15 + 1
		key ^= key >> 31
	}
	size := c.SizeOf(&clause).Total()
	if c.index[key] == 0 {
		c.Entries = append(c.Entries, NewEntry(clause, size, holds))
		c.index[key] = len(c.Entries)
	} else if twin := &c.Entries[c.index[key]-1]; size < twin.Size && slices.Equal(holds, twin.Holds) {
		twin.Clause, twin.Size = clause, size
	}
}

// NewEntry keeps a copy of the samples.
func NewEntry(clause fragment.Clause, size float64, holds bitset.Bits) Entry {
	return Entry{clause, size, slices.Clone(holds), holds.Count()}
}

// Always is the stimulus of a round that the agent goes whenever nothing else calls.
var Always = fragment.Clause{Owner: fragment.Self}
