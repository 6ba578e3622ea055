package learn

import (
	"slices"

	"understudy/recorder/internal/fragment"
)

// A cue is a moment that something must have brought about: the end of a step, the start of an errand, or a change of mind.
// Its cause first holds, from one sample on, between two later ones.
type cue struct {
	from, earliest, latest int
	open                   bool // the take ends first, so the cause need not come at all
}

// A cause is a clause that may have brought some cues about.
type cause struct {
	clause fragment.Clause
	cost   float64 // its size, and that of the time by which it misses them
}

// missed prices the samples by which a clause, or with false its absence, comes too early or too late.
func missed(cues []cue, holds bits, present bool) (cost float64) {
	const most = 20 // samples; one cue that has another cause must not outweigh the rest
	for _, c := range cues {
		at := holds[:min(len(holds), (c.latest+most)/64+1)].next(c.from, present)
		switch {
		case at < c.earliest:
			cost += wrongCost * float64(min(most, c.earliest-at))
		case at > c.latest && !c.open: // the key was down by then, so it may be the effect
			cost += wrongCost * float64(min(most, 2*(at-c.latest)))
		}
	}
	return cost
}

// causesOf lists the few likeliest, the cheapest first. It takes what a clause saves by being likely here.
func (s *search) causesOf(cues []cue, count int, saving func(*fragment.Clause) float64) []cause {
	const coarseShare = 0.5 // of a miss, as a finer limit may mend it
	rough := shortlist[fragment.Clause]{size: 3 * (count + 1)}
	for i := range s.entries {
		e := &s.entries[i]
		if !rough.wants(kindCost+sceneryCost-e.size) || isPhase(&e.clause) || e.clause.Gauge == fragment.GapAbove {
			continue
		}
		size := e.size - saving(&e.clause)
		share := 1.0
		if e.clause.Gauge != fragment.NoGauge {
			share = coarseShare
		}
		rough.offerOnce(e.clause, -size-share*missed(cues, e.holds, true), samePattern)
		if e.clause.Owner == fragment.Other && e.clause.Event == "" {
			opposite := e.clause
			opposite.Absent = true
			rough.offerOnce(opposite, -size-phraseCost/2-share*missed(cues, e.holds, false), samePattern)
		}
	}
	fine := shortlist[cause]{size: count}
	for _, clause := range rough.items {
		found := s.fitted(clause, cues)
		found.cost += s.sizeOf(&found.clause).total() - saving(&found.clause)
		fine.offer(found, -found.cost)
	}
	return fine.items
}

func samePattern(a, b fragment.Clause) bool {
	return a.Absent == b.Absent && patternOf(a) == patternOf(b)
}

func noSaving(*fragment.Clause) float64 { return 0 }

// fitted gives a clause the limit, near its own, with which it misses the cues least.
func (s *search) fitted(clause fragment.Clause, cues []cue) cause {
	const reach = 2 * coarseStride
	limits := []float64{0}
	if clause.Gauge != fragment.NoGauge {
		rungs := s.casts[subjectOf(&clause)].ladderFor(&clause, clause.Gauge)
		own := rungOf(rungs, clause.Limit)
		limits = rungs[max(0, own-reach):min(len(rungs), own+reach+1)]
	}
	var best []float64
	least := 0.0
	s.eachLimit(clause, limits, func(limit float64, holds bits) {
		cost := missed(cues, holds, !clause.Absent)
		if best == nil || cost < least-worthIt {
			best, least = nil, cost
		}
		if cost < least+worthIt {
			best = append(best, limit)
		}
	})
	slices.Sort(best)
	clause.Limit = best[len(best)/2]
	return cause{clause, least}
}
