package search

// An errand is steps that each end on a condition: run until the shrine is reached, then pray until health is full.
// Every beginning of a chain of presses is offered as a tooth.

import (
	"slices"

	"understudy/condnet/combs"
	"understudy/internal/base/lists"
	"understudy/recorder/internal/fragment"
	"understudy/recorder/learn/internal/bitset"
	"understudy/recorder/learn/internal/clauses"
	"understudy/recorder/learn/internal/measure"
	"understudy/recorder/learn/internal/model"
	"understudy/recorder/learn/internal/stretches"
)

// errands finds the teeth whose steps end on conditions.
type errands struct {
	*tools
	releases *releases
}

// findErrands lists teeth for the chains of presses.
func (er *errands) findErrands() (teeth []*model.Tooth) {
	deeds := er.Deeds()
	for _, c := range chainsOf(er.tools) {
		for count := 1; count <= min(mostSteps, len(c.links)); count++ {
			isWhole := count == len(c.links) || c.links[count].Action == c.before
			teeth = append(teeth, er.errandsOf(deeds, c.links[:count], isWhole)...)
		}
		teeth = slices.Concat(teeth, er.roundsOf(deeds, c.links, c.before), er.sequelOf(c.links))
	}
	return append(teeth, er.patrolsOf(deeds)...)
}

// errandsOf makes teeth of some links, with their likeliest triggers. A mere timetable is worth that only if it is whole,
// so that the designer goes back to what they did before. One that is whole may also rest, or be once for each body.
func (er *errands) errandsOf(deeds []stretches.Deed, links []link, isWhole bool) (teeth []*model.Tooth) {
	does := model.Routine{Form: combs.Sequence, Steps: stepsOf(links)}
	isTimetable := !slices.ContainsFunc(does.Steps, func(own model.Step) bool { return own.Caused || er.TapLengths[own.Action] > 0 })
	if isTimetable && !isWhole || len(links) == 1 && !does.Steps[0].Caused {
		return nil
	}
	triggers := er.triggersFor(deeds, links, links[0].showings)
	triggers = append(triggers, er.triggersFor(deeds, links, links[len(links)-1].showings)...)
	if isWhole {
		triggers = slices.Concat(triggers, er.find.triggersOf(links[0].Action, lenience, 2), er.releases.restingTriggers(does))
	}
	for _, trigger := range lists.Distinct(triggers) {
		r := model.Rule{When: trigger, Release: combs.WhenDone}
		t := er.NewTooth(r, does)
		teeth = append(teeth, t)
		if len(links) > 1 && trigger.Event == "" {
			teeth = append(teeth, er.NewTooth(model.Rule{When: trigger}, does))
		}
		if trigger.State != "" && !trigger.Absent && trigger.Owner == fragment.Other && does.Steps[0].Caused {
			d := t.Draft() // the first step may be there to put an end to that state
			d.Steps[0].Until = fragment.Clause{Absent: true, Kind: trigger.Kind, State: trigger.State}
			teeth = append(teeth, er.NewTooth(r, d.Routine))
		}
		starts := er.Starts[t.Lead()]
		onsets := t.Engaged[measure.AsIs].Onsets(er.Inner, er.Blank())
		if isWhole && stretches.Matched(onsets, starts) < max(onsets.Count(), len(links[0].showings)) {
			for _, restrained := range er.releases.restraintsFor(r, does) {
				teeth = append(teeth, er.NewTooth(restrained, does))
			}
		}
	}
	return teeth
}

// sequelOf makes the tooth that acts for a time once a body has gone, as a guard searches after a chase. It goes below the one
// that acts while the body is there, and unlike a step of that one it gives way when the body is back.
func (er *errands) sequelOf(links []link) []*model.Tooth {
	if len(links) < 2 || !links[0].Until.Absent || links[1].Seconds == 0 || er.TapLengths[links[1].Action] > 0 {
		return nil
	}
	r := model.Rule{When: links[0].Until, Release: combs.Longer, Seconds: links[1].Seconds}
	r.When.Absent = false
	return []*model.Tooth{er.NewTooth(r, model.Just(links[1].Action))}
}

// triggersFor lists the likeliest causes of some showings of an errand.
func (er *errands) triggersFor(deeds []stretches.Deed, links []link, showings []showing) (triggers []fragment.Clause) {
	const count = 2
	span := er.spanOf(links, showings)
	var cues []cue
	for _, own := range showings {
		began := deeds[own.began].From
		from := began - 1
		for er.Counted.Has(from-1) && !span.Has(from-1) {
			from--
		}
		// What set off the last errand may last a little beyond it.
		earliest := began - measure.BlurReach
		cues = append(cues, cue{from: min(from+measure.OnsetReach, earliest), earliest: earliest, latest: began + 1})
	}
	for _, found := range er.find.causesOf(cues, count, noAction) {
		triggers = append(triggers, found.clause)
	}
	return append(triggers, er.find.needsOf(links[len(links)-1].Until, cues)...)
}

// spanOf gives the samples of some showings of a chain.
func (er *errands) spanOf(links []link, showings []showing) bitset.Bits {
	span := er.Blank()
	for _, l := range links {
		for i, d := range l.deeds {
			if slices.ContainsFunc(showings, func(own showing) bool { return own.began == l.showings[i].began }) {
				span.Fill(d.From, d.To)
			}
		}
	}
	return span
}

func stepsOf(chain []link) (steps []model.Step) {
	for _, l := range chain {
		steps = append(steps, l.Step)
	}
	return steps
}

// withEnding gives one step of a tooth another ending, which goes by where the tooth now begins it.
func (er *errands) withEnding(g model.Guess, i int) model.Guess {
	const tried = 3
	t, trials := g.Teeth[i], er.newContest(trialsTuned/2)
	acting, wrong := g.ActingOf(i), er.Sharp.Without(er.Agreement(g))
	if t.IsPlain() && t.Release == combs.WhenItEnds && 10*wrong.Common(acting.Or(er.Doing[t.Lead()])) < acting.Count() {
		return g
	}
	deeds := er.Deeds()
	for n, own := range t.Steps {
		isLast := n == len(t.Steps)-1 && t.Form != combs.Loop
		if t.Form == combs.Choice || own.Awaited || er.TapLengths[own.Action] > 0 {
			continue
		}
		var cues []cue
		for _, d := range deeds {
			if d.Action == own.Action && acting.Next(d.From, true) < min(d.To, d.From+2*measure.OnsetReach) {
				cues = append(cues, er.find.endOf(d))
			}
		}
		if cues == nil {
			continue
		}
		for _, ending := range er.find.causesOf(cues, tried, own.Action) {
			d := t.Draft()
			d.Steps[n].Seconds, d.Steps[n].Until, d.Steps[n].Caused = 0, ending.clause, true
			if isLast {
				d.Form, d.Release, d.Keep, d.Seconds = combs.Sequence, combs.WhenDone, fragment.Clause{}, 0
			}
			trials.try(g.Replacing(i, er.NewTooth(d.Rule, d.Routine)), i)
		}
	}
	return trials.winner(g)
}

// sequelsOf lists the guess with a tooth cut back to what follows a step that ends on a value of the agent's. That value then sets
// the rest off, whatever the agent is doing. The first step of a round becomes the default.
func (er *errands) sequelsOf(g model.Guess, i int) (cuts []model.Guess) {
	t := g.Teeth[i]
	for n, own := range t.Steps[:len(t.Steps)-1] {
		if !own.Caused || own.Until.Owner != fragment.Self || !own.Until.Gauge.IsVariable() {
			continue
		}
		sequel := er.NewTooth(model.Rule{When: own.Until, Release: combs.WhenDone}, model.Routine{Form: combs.Sequence, Steps: t.Steps[n+1:]})
		if last := sequel.Steps[len(sequel.Steps)-1]; !last.Caused && last.Seconds == 0 {
			continue
		}
		cut := g.Removing(i).Inserting(0, sequel)
		if t.When == clauses.Always && g.Otherwise.Kept == nil {
			cut.Otherwise = er.NewDefault(t.Lead())
		}
		cuts = append(cuts, er.Priced(cut))
	}
	return cuts
}
