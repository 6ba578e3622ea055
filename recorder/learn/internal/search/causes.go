package search

import (
	"fmt"
	"slices"

	"understudy/recorder/internal/fragment"
	"understudy/recorder/learn/internal/bitset"
	"understudy/recorder/learn/internal/clauses"
	"understudy/recorder/learn/internal/measure"
	"understudy/recorder/learn/internal/model"
	"understudy/recorder/learn/internal/stretches"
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
func missed(cues []cue, holds bitset.Bits, present bool) (cost float64) {
	const most = 20 // samples; one cue that has another cause must not outweigh the rest
	for _, c := range cues {
		at := holds[:min(len(holds), (c.latest+most)/64+1)].Next(c.from, present)
		switch {
		case at < c.earliest:
			cost += model.WrongCost * float64(min(most, c.earliest-at))
		case at > c.latest && !c.open: // the key was down by then, so it may be the effect
			cost += model.WrongCost * float64(min(most, 2*(at-c.latest)))
		}
	}
	return cost
}

// noAction is for cues that end none.
const noAction = -1

// causesOf lists the few likeliest, the cheapest first. It takes the action that the cues end.
func (f *finder) causesOf(cues []cue, count, action int) []cause {
	key := fmt.Sprint(cues, action)
	if _, known := f.causes[key]; !known {
		f.causes[key] = f.findCauses(cues, causesKept, action)
	}
	return f.causes[key][:min(count, len(f.causes[key]))]
}

const causesKept = 3

func (f *finder) findCauses(cues []cue, count, action int) []cause {
	saving := func(c *fragment.Clause) float64 {
		if action == noAction {
			return 0
		}
		return f.Aims.EndingSaving(action, c)
	}
	const coarseShare = 0.5 // of a miss, as a finer limit may mend it
	rough := shortlist[fragment.Clause]{size: 3 * (count + 1)}
	for i := range f.Entries {
		e := &f.Entries[i]
		if !rough.wants(clauses.KindCost+clauses.SceneryCost-e.Size) || e.Clause.IsPhase() || e.Clause.Gauge == fragment.GapAbove {
			continue
		}
		size := e.Size - saving(&e.Clause)
		share := 1.0
		if e.Clause.Gauge != fragment.NoGauge {
			share, size = coarseShare, size+clauses.LimitFluke(&e.Clause, len(cues))
		}
		rough.offerOnce(e.Clause, -size-share*missed(cues, e.Holds, true), samePattern)
		if e.Clause.HasOpposite() && e.Clause.Event == "" {
			opposite := e.Clause
			opposite.Absent = true
			rough.offerOnce(opposite, -size-clauses.PhraseCost/2-share*missed(cues, e.Holds, false), samePattern)
		}
	}
	fine := shortlist[cause]{size: count}
	if action != noAction { // the catalogue may have only another wording of these
		rough.items = append(rough.items, f.Aims.Arrivals(action)...)
	}
	for _, clause := range rough.items {
		found := f.fitted(clause, cues)
		found.cost += f.SizeOf(&found.clause).Total() - saving(&found.clause)
		if action == noAction || !f.Aims.IsArrival(action, &found.clause) {
			found.cost += clauses.LimitFluke(&found.clause, len(cues))
		}
		fine.offerOnce(found, -found.cost, func(a, b cause) bool { return a.clause == b.clause })
	}
	return fine.items
}

// needsOf gives the clause that a value of the agent's has run low at some cues, if an errand ends when that is refilled.
func (f *finder) needsOf(ending fragment.Clause, cues []cue) []fragment.Clause {
	if ending.Owner != fragment.Self || ending.Gauge != fragment.ValueAbove {
		return nil
	}
	low := fragment.Clause{Owner: fragment.Self, Variable: ending.Variable, Test: fragment.Test{Gauge: fragment.ValueBelow}}
	best := shortlist[fragment.Clause]{size: 1}
	f.EachLimit(low, f.Casts[measure.TheAgent].Numbers[low.Variable], func(limit float64, holds bitset.Bits) {
		low.Limit = limit
		best.offer(low, -missed(cues, holds, true))
	})
	return best.items
}

func samePattern(a, b fragment.Clause) bool {
	return a.Absent == b.Absent && a.Pattern() == b.Pattern()
}

// fitted gives a clause the limit, near its own, with which it misses the cues least.
func (f *finder) fitted(clause fragment.Clause, cues []cue) cause {
	const reach = 2 * measure.CoarseStride
	limits := []float64{0}
	if clause.Gauge != fragment.NoGauge {
		rungs := f.Casts[measure.SubjectOf(&clause)].LadderFor(&clause, clause.Gauge)
		own := measure.RungOf(rungs, clause.Limit)
		limits = rungs[max(0, own-reach):min(len(rungs), own+reach+1)]
	}
	var best []float64
	least := 0.0
	f.EachLimit(clause, limits, func(limit float64, holds bitset.Bits) {
		cost := missed(cues, holds, !clause.Absent)
		if best == nil || cost < least-model.WorthIt {
			best, least = nil, cost
		}
		if cost < least+model.WorthIt {
			best = append(best, limit)
		}
	})
	slices.Sort(best)
	clause.Limit = best[len(best)/2]
	return cause{clause, least}
}

// endOf gives the cue on which a press ended.
func (f *finder) endOf(d stretches.Deed) cue {
	earliest := d.To - measure.BlurReach
	for earliest > d.From+1 && !f.Sharp.Has(earliest-1) {
		earliest--
	}
	return cue{d.From + 1, earliest, d.To + 1, d.Last}
}
