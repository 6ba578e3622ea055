package learn

import (
	"understudy/condnet/combs"
	"understudy/recorder/internal/fragment"
)

// How many candidates get a closer look.
const (
	clausesPriced = 8
	trialsTuned   = 4
)

// kin lists the guess's own clauses with other limits, at the little that they would cost.
func (s *search) kin(g guess) (entries []entry) {
	for _, i := range g.learned() {
		clause := g.teeth[i].when
		clause.Absent = false
		if clause.Gauge == fragment.NoGauge || clause.Gauge.IsComparison() {
			continue
		}
		rungs := s.casts[subjectOf(&clause)].ladderFor(&clause, clause.Gauge)
		own := rungOf(rungs, clause.Limit)
		var limits []float64
		for rung := own - 66; rung < min(len(rungs), own+50); rung += 6 {
			if rung >= 0 {
				limits = append(limits, rungs[rung])
			}
		}
		s.eachLimit(clause, limits, func(limit float64, holds bits) {
			clause.Limit = limit
			entries = append(entries, newEntry(clause, limitCost, holds))
		})
	}
	return entries
}

// fitting shortlists the clauses that hold at the wanted samples and not at the unwanted, or whose opposites do.
func (s *search) fitting(wanted, unwanted bits, kin []entry, oppositeCost float64) []fragment.Clause {
	wanted, unwanted = wanted.and(s.counted), unwanted.and(s.counted)
	few, others := wanted.sparse(), unwanted.count()
	whole := wrongCost * float64(wanted.count()-others)
	var clauses []fragment.Clause
	for i, entries := range [][]entry{s.entries, kin} {
		list := shortlist[fragment.Clause]{size: clausesPriced / (1 + 3*i)}
		for i := range entries {
			// Most entries fall short even at their best, and the unwanted samples need not be counted.
			e := &entries[i]
			hits := few.common(e.holds)
			if !list.wants(max(wrongCost*float64(hits), whole+wrongCost*float64(min(others, e.count-hits)-hits)-oppositeCost) - e.size) {
				continue
			}
			gain := wrongCost * float64(hits-e.holds.common(unwanted))
			if list.wants(gain - e.size) {
				list.offer(e.clause, gain-e.size)
			}
			if score := whole - gain - e.size - oppositeCost; list.wants(score) && e.clause.Owner == fragment.Other {
				opposite := e.clause
				opposite.Absent = true
				list.offer(opposite, score)
			}
		}
		clauses = append(clauses, list.items...)
	}
	return clauses
}

func (s *search) worthATooth(samples bits) bool {
	worth := wrongCost * (float64(samples.common(s.counted)) + firmShare*float64(samples.common(s.firm)))
	for action, starts := range s.starts {
		for i := 0; s.tapLengths[action] > 0 && i < len(starts); i++ {
			if samples.has(starts[i]) {
				worth += s.onsetCostOf(action)
			}
		}
	}
	return s.weight*worth >= toothCost/2
}

func (s *search) withNewTooth(g guess) guess {
	trials, agreed, free, kin := s.newFinalists(trialsTuned), s.agreement(g), s.valid, s.kin(g)
	for at := range len(g.teeth) + 1 {
		for action, doing := range s.doing {
			wanted := free.and(doing).without(agreed)
			// Moving below a tooth with the same action, or one that is not on this channel, changes nothing.
			repeats := at > 0 && (g.teeth[at-1].isPlain() && g.teeth[at-1].steps[0].action == action || g.teeth[at-1].isSilent())
			if repeats || !s.worthATooth(wanted) {
				continue
			}
			for _, clause := range s.fitting(wanted, free.and(agreed).without(doing), kin, absenceCost) {
				trials.try(g.inserting(at, s.newTooth(rule{when: clause}, just(action))), at)
			}
		}
		if at < len(g.teeth) && !g.teeth[at].isSilent() {
			free = free.without(g.teeth[at].engaged[asIs])
		}
	}
	return trials.winner(g)
}

// withNewPair adds a tooth with two clauses, of which the first alone would do more harm than good.
func (s *search) withNewPair(g guess) guess {
	const firsts = 2
	agreed, best := s.agreement(g), g
	for action, doing := range s.doing {
		wanted, unwanted := doing.and(s.counted).without(agreed), agreed.and(s.counted).without(doing)
		if wrongCost*float64(wanted.count()) < 2*toothCost+joinCost {
			continue
		}
		for _, e := range s.covering(wanted, unwanted, firsts) {
			best = cheaper(best, s.withSecondClause(s.priced(g.inserting(0, s.newTooth(rule{when: e.clause}, just(action)))), 0))
		}
	}
	return best
}

// covering lists the entries that best hold at the wanted samples, with little heed to the unwanted.
func (s *search) covering(wanted, unwanted bits, count int) []*entry {
	list, few := shortlist[*entry]{size: count}, wanted.sparse()
	for i := range s.entries {
		e := &s.entries[i]
		if best := wrongCost*float64(few.common(e.holds)) - 2*e.size; list.wants(best) {
			list.offer(e, best-lenience*wrongCost*float64(e.holds.common(unwanted)))
		}
	}
	return list.items
}

// actingOf returns the samples at which a tooth is engaged and not pre-empted.
func (g guess) actingOf(i int) bits {
	acting := g.teeth[i].engaged[asIs]
	for _, above := range g.teeth[:i] {
		if !above.isSilent() {
			acting = acting.without(above.engaged[asIs])
		}
	}
	return acting
}

// withException puts a narrower copy of a tooth above it, with another action.
func (s *search) withException(g guess, i int) guess {
	acting, agreed, trials := g.actingOf(i), s.agreement(g), s.newFinalists(trialsTuned/2)
	r := rule{when: g.teeth[i].when, joined: true}
	for action, doing := range s.doing {
		if wanted := acting.and(doing).without(agreed); s.worthATooth(wanted) {
			for _, r.also = range s.fitting(wanted, acting.and(agreed).without(doing), nil, 0) {
				trials.try(g.inserting(i, s.newTooth(r, just(action))), i)
			}
		}
	}
	return trials.winner(g)
}

// withSecondClause narrows a tooth's stimulus by the presence or the absence of something else.
func (s *search) withSecondClause(g guess, i int) guess {
	t := g.teeth[i]
	r := t.rule
	r.joined, r.also = false, fragment.Clause{}
	with, without := s.agreement(g.replacing(i, s.newTooth(r, t.routine))), s.agreement(g.removing(i))
	spoilt, trials := without.without(with), s.newFinalists(trialsTuned/2)
	if !s.worthATooth(spoilt) {
		return g
	}
	gained := with.without(without)
	clauses := s.fitting(gained, spoilt, nil, 0)
	if r.release != combs.WhenItEnds { // a trigger need hold only at the start, so that must stand for the whole stretch
		good, bad := s.blank(), s.blank()
		for from, to := range s.newTooth(r, t.routine).engaged[asIs].runs {
			stretch, verdict := s.blank(), bad
			stretch.fill(from, to)
			if stretch.common(gained) > stretch.common(spoilt) {
				verdict = good
			}
			verdict.fill(from, min(to, from+onsetReach))
		}
		clauses = append(clauses, s.fitting(good, bad, nil, 0)...)
	}
	r.joined = true
	for _, r.also = range clauses {
		trials.try(g.replacing(i, s.newTooth(r, t.routine)), i)
	}
	return trials.winner(g)
}
