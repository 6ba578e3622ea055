package search

import (
	"slices"

	"understudy/recorder/internal/fragment"
	"understudy/recorder/learn/internal/bitset"
	"understudy/recorder/learn/internal/clauses"
	"understudy/recorder/learn/internal/measure"
	"understudy/recorder/learn/internal/model"
	"understudy/recorder/learn/internal/stretches"
)

// A finder looks through the catalogue for the clauses that go with some samples.
type finder struct {
	*model.Maker
	causes map[string][]cause // by cues and action
}

// kin lists the guess's own clauses with other limits, at the little that they would cost.
func (f *finder) kin(g model.Guess) (entries []clauses.Entry) {
	for _, i := range g.Learned() {
		clause := g.Teeth[i].When
		clause.Absent = false
		if clause.Gauge == fragment.NoGauge || clause.Gauge.IsComparison() {
			continue
		}
		rungs := f.Casts[measure.SubjectOf(&clause)].LadderFor(&clause, clause.Gauge)
		own := measure.RungOf(rungs, clause.Limit)
		var limits []float64
		for rung := own - 66; rung < min(len(rungs), own+50); rung += 6 {
			if rung >= 0 {
				limits = append(limits, rungs[rung])
			}
		}
		f.EachLimit(clause, limits, func(limit float64, holds bitset.Bits) {
			clause.Limit = limit
			entries = append(entries, clauses.NewEntry(clause, clauses.LimitCost, holds))
		})
	}
	return entries
}

// fitting shortlists the clauses that hold at the wanted samples and not at the unwanted, or whose opposites do.
func (f *finder) fitting(wanted, unwanted bitset.Bits, kin []clauses.Entry, oppositeCost float64) []fragment.Clause {
	wanted, unwanted = wanted.And(f.Counted), unwanted.And(f.Counted)
	few, others := wanted.Sparse(), unwanted.Count()
	whole := model.WrongCost * float64(wanted.Count()-others)
	var likely []fragment.Clause
	for i, entries := range [][]clauses.Entry{f.Entries, kin} {
		list := shortlist[fragment.Clause]{size: clausesPriced / (1 + 3*i)}
		for i := range entries {
			// Most entries fall short even at their best, and the unwanted samples need not be counted.
			e := &entries[i]
			hits := few.Common(e.Holds)
			if !list.wants(max(model.WrongCost*float64(hits), whole+model.WrongCost*float64(min(others, e.Count-hits)-hits)-oppositeCost) - e.Size) {
				continue
			}
			gain := model.WrongCost * float64(hits-e.Holds.Common(unwanted))
			if list.wants(gain - e.Size) {
				list.offer(e.Clause, gain-e.Size)
			}
			if score := whole - gain - e.Size - oppositeCost; list.wants(score) && e.Clause.HasOpposite() {
				opposite := e.Clause
				opposite.Absent = true
				list.offer(opposite, score)
			}
		}
		likely = append(likely, list.items...)
	}
	return likely
}

// covering lists the entries that best hold at the wanted samples, with little heed to the unwanted.
func (f *finder) covering(wanted, unwanted bitset.Bits, count int) []*clauses.Entry {
	list, few := shortlist[*clauses.Entry]{size: count}, wanted.Sparse()
	for i := range f.Entries {
		e := &f.Entries[i]
		if best := model.WrongCost*float64(few.Common(e.Holds)) - 2*e.Size; list.wants(best) {
			list.offer(e, best-lenience*model.WrongCost*float64(e.Holds.Common(unwanted)))
		}
	}
	return list.items
}

// lenience is what it counts against a clause that it also holds elsewhere, if something else is to explain that.
const lenience = 0.15

// triggersOf lists the clauses that best begin when an action does. Each time that one begins elsewhere counts so much against it.
func (f *finder) triggersOf(action int, strictness float64, count int) []fragment.Clause {
	list, onsets := shortlist[fragment.Clause]{size: count}, f.Blank()
	elsewhere := f.Counted.Without(f.Doing[action].Widened(measure.OnsetReach))
	for i := range f.Entries {
		e := &f.Entries[i]
		if e.Holds.Onsets(f.Valid, onsets).Common(f.Nearby[action]) > 0 {
			score := 2*float64(stretches.Matched(onsets, f.Hints[action])) - strictness*float64(onsets.Common(elsewhere)) - e.Size
			if list.wants(score) && !f.FollowsFrom(&e.Clause, action) && f.LateTurns(e.Holds) == nil {
				list.offer(e.Clause, score)
			}
		}
	}
	return list.items
}

// events lists the clauses that say only that some body of a kind emits one.
func (f *finder) events() (events []fragment.Clause) {
	for i := range f.Entries {
		if c := &f.Entries[i].Clause; c.Event != "" && *c == (fragment.Clause{Owner: fragment.Other, Kind: c.Kind, Event: c.Event}) {
			events = append(events, *c)
		}
	}
	return events
}

// eventsBefore lists the events that come just before most beginnings of an action.
func (f *finder) eventsBefore(action int) []fragment.Clause {
	return slices.DeleteFunc(f.events(), func(event fragment.Clause) bool {
		return 2*stretches.Matched(f.Holds(event)[measure.AsIs], f.Hints[action]) <= len(f.Hints[action])
	})
}
