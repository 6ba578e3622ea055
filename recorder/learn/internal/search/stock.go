package search

import (
	"math"

	"understudy/condnet/combs"
	"understudy/recorder/learn/internal/bitset"
	"understudy/recorder/learn/internal/clauses"
	"understudy/recorder/learn/internal/measure"
	"understudy/recorder/learn/internal/model"
	"understudy/recorder/learn/internal/stretches"
)

// A trigger is a tooth that is ready to be tried, with how it would do by itself.
type trigger struct {
	*model.Tooth
	right, wrong bitset.Bits // the samples at which it does as the designer did, and otherwise
	taps         []tap       // the designer's that it makes
	burden       float64     // its size, and the price of the taps that it adds
}

// A tap is the sample at which one begins, and what it is worth.
type tap struct {
	start int
	worth float64
}

// triggersFrom keeps one of the teeth that would do alike and are as large.
func (tr *triggers) triggersFrom(teeth []*model.Tooth) (triggers []trigger) {
	otherwise, seen := tr.NewDefault(0), map[[4]float64]bool{}
	otherwise.Engaged[measure.AsIs], otherwise.Size = tr.Blank(), 0
	for _, t := range teeth {
		g := model.Guess{Teeth: []*model.Tooth{t}, Otherwise: otherwise}
		found := trigger{Tooth: t, right: tr.Agreement(g).And(tr.Counted), burden: g.Size()}
		found.wrong = t.Engaged[measure.AsIs].And(tr.Counted).Without(found.right)
		key := [4]float64{found.burden, float64(found.right.Count()), float64(found.wrong.Count()), float64(t.Lead())}
		if found.burden >= model.CrampedCost || seen[key] {
			continue
		}
		seen[key] = true
		for action, does := range tr.Does {
			if tr.TapLengths[action] == 0 {
				continue
			}
			onsets, worth := does.Onsets(tr.Inner, tr.Acting), tr.Weight*tr.OnsetCostOf(action)
			for _, start := range tr.Starts[action] {
				if stretches.Matched(onsets, []int{start}) > 0 {
					found.taps = append(found.taps, tap{start, worth})
				}
			}
			found.burden += worth * float64(onsets.Count()-stretches.Matched(onsets, tr.Starts[action]))
		}
		triggers = append(triggers, found)
	}
	return triggers
}

// A placing is a tooth, and where among a guess's it would stand.
type placing struct {
	*model.Tooth
	at int
}

// likeliest lists the few of some triggers that would mend most of a guess, each at its best place.
func (tr *triggers) likeliest(g model.Guess, stock []trigger, count int) []placing {
	agreed := tr.Agreement(g).And(tr.Counted)
	missedTaps, list := tr.MissedTaps(), shortlist[placing]{size: count}
	mendable, spoilable := []bitset.Bits{tr.Counted.Without(agreed)}, []bitset.Bits{agreed} // by place
	for at, t := range g.Teeth {
		taken := t.Engaged[measure.AsIs]
		if t.IsSilent() {
			taken = tr.Blank()
		}
		mendable, spoilable = append(mendable, mendable[at].Without(taken)), append(spoilable, spoilable[at].Without(taken))
	}
	for i := range stock {
		t := &stock[i]
		gain, perSample := -t.burden, tr.Weight*model.WrongCost
		for _, own := range t.taps {
			if missedTaps.Has(own.start) {
				gain += own.worth
			}
		}
		most := t.right.Common(mendable[0])
		if !list.wants(gain+perSample*float64(most)) || most == 0 || t.When == clauses.Always && g.Otherwise.Kept != nil {
			continue
		}
		best, mended := 0, math.MinInt
		for at := range mendable {
			if net := t.right.Common(mendable[at]) - t.wrong.Common(spoilable[at]); net > mended {
				best, mended = at, net
			}
		}
		list.offer(placing{t.Tooth, best}, gain+perSample*float64(mended))
	}
	return list.items
}

// withNewTrigger prices only the triggers that would mend most.
func (tr *triggers) withNewTrigger(g model.Guess) model.Guess {
	const priced = 14
	trials, wrong := tr.newContest(trialsTuned), tr.Counted.Without(tr.Agreement(g))
	if !tr.WorthATooth(wrong) {
		return g
	}
	bridged := wrong.Bridged(measure.BlurReach)
	for _, p := range tr.likeliest(g, tr.ready, priced) {
		teeth := []*model.Tooth{p.Tooth}
		if p.Release == combs.After && p.Rule == (model.Rule{When: p.When, Release: p.Release, Seconds: p.Seconds}) {
			teeth = append(teeth, tr.timedAfter(p.When, bridged))
		}
		for _, t := range teeth {
			for at := 0; t != nil && at <= len(g.Teeth); at++ {
				trials.try(g.Inserting(at, t), at)
			}
		}
	}
	return trials.winner(g)
}
