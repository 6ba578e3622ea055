package search

import (
	"math"
	"slices"

	"understudy/condnet/combs"
	"understudy/recorder/learn/internal/bitset"
	"understudy/recorder/learn/internal/clauses"
	"understudy/recorder/learn/internal/measure"
	"understudy/recorder/learn/internal/model"
)

const mostSteps = 8 // of a sequence; a longer one is a loop, or a timetable of the scene

// routines finds timetables, loops and random choices.
type routines struct{ *tools }

// RoutinesFor lists what the designer may have meant by what they did in the stretches.
func (ro *routines) RoutinesFor(stretches bitset.Bits) (routines []model.Routine) {
	if steps := ro.commonSteps(stretches); steps != nil && len(steps) <= mostSteps {
		routines = append(routines, model.Routine{Form: combs.Sequence, Steps: steps})
	}
	routines = append(routines, ro.loopsFor(stretches)...)
	if choice := ro.choiceFor(stretches); len(choice.Steps) > 1 {
		routines = append(routines, choice)
	}
	for _, r := range routines {
		for i := range r.Steps {
			r.Steps[i].Awaited = ro.Awaited[r.Steps[i].Action]
		}
	}
	return routines
}

// withRoutine gives a tooth the steps that the designer went through each time it would have acted, or has it wait before it acts.
func (ro *routines) withRoutine(g model.Guess, i int) model.Guess {
	t, trials := g.Teeth[i], ro.newContest(trialsTuned/2)
	for _, does := range ro.RoutinesFor(g.ActingOf(i)) {
		if len(does.Steps) == 1 || does.Form != combs.Sequence || does.Steps[0].Action != g.Otherwise.Lead() { // that would be a wait
			trials.try(g.Replacing(i, ro.NewTooth(t.Rule, does)), i)
		}
		if r := t.Rule; does.Form == combs.Sequence && len(does.Steps) > 1 && r.When.Event == "" && r.When.Phase == "" {
			r.Delay = measure.OnLadder(r.Delay + does.Steps[0].Seconds)
			if r.Delay >= model.ShortestDelay {
				does.Steps = does.Steps[1:]
				trials.try(g.Replacing(i, ro.NewTooth(r, does)), i)
			}
		}
	}
	return trials.winner(g)
}

// withNewRoutine adds a tooth for a stimulus that holds wherever the comb goes wrong, whatever the designer did there.
// One action at a time would not pay, if the designer did several.
func (ro *routines) withNewRoutine(g model.Guess) model.Guess {
	const pause = 10 // samples of the default within a routine
	trials, wrong := ro.newContest(trialsTuned/2), ro.Counted.Without(ro.Agreement(g)).Bridged(pause)
	if !ro.WorthATooth(wrong) {
		return g
	}
	for _, clause := range ro.find.fitting(wrong, ro.Valid.Without(wrong), nil, model.AbsenceCost)[:min(3, len(ro.Entries))] {
		for _, at := range slices.Compact([]int{0, len(g.Teeth)}) {
			tried := g.Inserting(at, ro.NewTooth(model.Rule{When: clause}, model.Just(0)))
			for _, does := range ro.RoutinesFor(tried.ActingOf(at)) {
				trials.try(tried.Replacing(at, ro.NewTooth(model.Rule{When: clause}, does)), at)
			}
		}
	}
	return trials.winner(g)
}

// withDefaultRound adds a last tooth that goes the round that the designer went whenever no other tooth would act.
func (ro *routines) withDefaultRound(g model.Guess) model.Guess {
	idle, trials := ro.Valid, ro.newContest(1)
	for _, t := range g.Teeth {
		if !t.IsSilent() {
			idle = idle.Without(t.Engaged[measure.AsIs])
		}
	}
	if g.Otherwise.Kept == nil {
		// A round for when no body is about says the same as a tooth for the body, above a round for all the time.
		if last := len(g.Teeth) - 1; last >= 0 && g.Teeth[last].Form == combs.Loop && g.Teeth[last].When.Absent {
			present := model.Rule{When: g.Teeth[last].When}
			present.When.Absent = false
			turned := g.Replacing(last, ro.NewTooth(model.Rule{When: clauses.Always}, g.Teeth[last].Routine))
			trials.try(turned.Inserting(last, ro.NewTooth(present, g.Otherwise.Routine)), last)
		}
		for _, loop := range ro.loopsFor(idle) {
			trials.try(g.Inserting(len(g.Teeth), ro.NewTooth(model.Rule{When: clauses.Always}, loop)), len(g.Teeth))
		}
	}
	return trials.winner(g)
}

// pressesIn lists the designer's presses within a stretch, but for the scraps at its ends.
func (ro *routines) pressesIn(from, to int) (presses []model.Step) {
	for at := from; at < to; {
		action := ro.ActionAt(at)
		if action < 0 {
			break
		}
		end := min(to, ro.Doing[action].Next(at, false))
		if end-at > measure.BlurReach+1 || at > from && end < to {
			presses = append(presses, model.Step{Action: action, Seconds: float64(end-at) / measure.SamplesPerSecond})
		}
		at = end
	}
	return presses
}

// loopsFor finds the rounds that the stretch with the most presses goes through and begins again, perhaps after a first step or two.
func (ro *routines) loopsFor(stretches bitset.Bits) (loops []model.Routine) {
	const longestLead, longestRound = 2, 5
	var all [][]model.Step
	for from, to := range stretches.Runs {
		all = append(all, ro.pressesIn(from, to))
	}
	if all == nil {
		return nil
	}
	longest := slices.MaxFunc(all, func(a, b []model.Step) int { return len(a) - len(b) })
	for lead := range longestLead + 1 {
		for round := 2; round <= longestRound && lead+round+2 <= len(longest); round++ {
			if longest[lead].Action != longest[lead+round].Action || longest[lead+1].Action != longest[lead+round+1].Action {
				continue
			}
			loop := model.Routine{Form: combs.Loop, Steps: slices.Clone(longest[:lead+round]), Again: lead}
			loop.TimeBy(all)
			loops = append(loops, loop)
			break
		}
	}
	return loops
}

// choiceFor counts how often each action was the answer.
func (ro *routines) choiceFor(stretches bitset.Bits) model.Routine {
	counts, total := make([]float64, len(ro.Actions)), 0.0
	for from, to := range stretches.And(ro.Counted).Runs {
		if action := ro.ActionAt((from + to) / 2); to-from > measure.OnsetReach && action >= 0 {
			counts[action]++
			total++
		}
	}
	choice := model.Routine{Form: combs.Choice}
	for action, count := range counts {
		if count > 0 {
			choice.Steps = append(choice.Steps, model.Step{Action: action, Share: max(1, math.Floor(100*count/total)) / 100})
		}
	}
	return choice
}

// errandFrom lists the external actions that the designer first went through from one of them on.
func (ro *routines) errandFrom(action int) (errand model.Routine) {
	if len(ro.Hints[action]) == 0 {
		return errand
	}
	from := ro.Hints[action][0]
	for _, press := range ro.pressesIn(from, ro.Valid.Next(from, false)) {
		press.Awaited = ro.Awaited[press.Action]
		if !press.Awaited {
			break
		}
		errand.Form, errand.Steps = combs.Sequence, append(errand.Steps, press)
	}
	return errand
}

// withoutStep leaves one step out of a tooth.
func (ro *routines) withoutStep(g model.Guess, i int) model.Guess {
	t, trials := g.Teeth[i], ro.newContest(1)
	for n := 0; n < len(t.Steps) && len(t.Steps) > 2 && t.Form != combs.Choice && t.Again == 0; n++ {
		d := t.Draft()
		d.Steps = slices.Delete(d.Steps, n, n+1)
		if n == 0 || n == len(d.Steps) || d.Steps[n-1].Action != d.Steps[n].Action {
			trials.try(g.Replacing(i, ro.NewTooth(d.Rule, d.Routine)), i)
		}
	}
	return trials.winner(g)
}

// rotated has a loop begin at another of its steps. Rounds are found by their changes of action, and a take's first step is none.
func (ro *routines) rotated(g model.Guess, i int) model.Guess {
	t, best := g.Teeth[i], g
	for n := 1; n < len(t.Steps) && t.Form == combs.Loop && t.Again == 0; n++ {
		d := t.Draft()
		d.Steps = slices.Concat(d.Steps[n:], d.Steps[:n])
		best = model.Cheaper(best, ro.With(g, i, d))
	}
	return best
}
