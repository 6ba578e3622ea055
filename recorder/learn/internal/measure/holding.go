package measure

import (
	"math"
	"slices"

	"understudy/recorder/internal/fragment"
	"understudy/recorder/learn/internal/bitset"
)

// Holds returns the samples at which a clause holds, at each slant.
func (t *Timeline) Holds(c fragment.Clause) (holding [Slants]bitset.Bits) {
	ranking := t.RankingFor(&c)
	for lean := range Slants {
		slanted := lean.On(c)
		holding[lean] = t.Blank()
		ranking.mark(&slanted, holding[lean])
		if c.Absent {
			holding[lean] = t.Valid.Without(holding[lean])
		}
	}
	return holding
}

// FirstVisits gives the samples at which a body satisfies a clause for the first time in its take, for as long as it then does.
func (t *Timeline) FirstVisits(c fragment.Clause) bitset.Bits {
	type visitor struct {
		take int
		id   string
	}
	var visits []ranked
	t.RankingFor(&c).each(&c, func(r *ranked) { visits = append(visits, *r) })
	slices.SortFunc(visits, func(a, b ranked) int { return int(a.Sample - b.Sample) })
	first, last := t.Blank(), map[visitor]int32{}
	for _, visit := range visits {
		who := visitor{t.Samples[visit.Sample].Take, visit.Sighting.Body.ID}
		if before, met := last[who]; !met || before == visit.Sample-1 {
			last[who] = visit.Sample
			first.Set(int(visit.Sample))
		}
	}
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

// PartsTakes reports whether a second clause goes with nearly all the encounters of some takes, and with nearly none of the rest.
func (t *Timeline) PartsTakes(first, second bitset.Bits) bool {
	var always, never bool // in a take with several encounters
	for from, to := range t.Valid.Runs {
		with, encounters := 0, 0
		for at := first.Next(from, true); at < to; encounters++ {
			end := first.Next(at, false)
			if second.Next(min(at+BlurReach, end-1), true) < max(at+1, end-BlurReach) {
				with++
			}
			at = first.Next(end, true)
		}
		if 4*min(with, encounters-with) > encounters {
			return false
		}
		if encounters > 1 {
			always, never = always || 2*with > encounters, never || 2*with < encounters
		}
	}
	return always && never
}

// FarthestOnset is the greatest gap at which a body sets off a clause that has no limit. It takes the samples at which that holds.
func (t *Timeline) FarthestOnset(c *fragment.Clause, holds bitset.Bits) (farthest float64) {
	for from := range holds.Runs {
		seen, nearest := t.Between(SubjectOf(c), from, from+1), math.Inf(1)
		for i := range seen {
			if c.Reading(&seen[i].Sighting) <= c.Bound() {
				nearest = min(nearest, seen[i].Gap)
			}
		}
		farthest = max(farthest, nearest)
	}
	return farthest
}
