package learn

import (
	"math"
	"slices"

	"understudy/condnet/combs"
	"understudy/recorder/internal/fragment"
)

const mostSteps = 8 // of a sequence; a longer one is a loop, or a timetable of the scene

// shortestDelay is the least time for which a stimulus is learned to have lasted. Less is a reaction time.
const shortestDelay = 0.8

// routinesFor lists what the designer may have meant by what they did in the stretches.
func (s *search) routinesFor(stretches bits) (routines []routine) {
	if steps := s.commonSteps(stretches); steps != nil && len(steps) <= mostSteps {
		routines = append(routines, routine{form: combs.Sequence, steps: steps})
	}
	routines = append(routines, s.loopsFor(stretches)...)
	if choice := s.choiceFor(stretches); len(choice.steps) > 1 {
		routines = append(routines, choice)
	}
	for _, r := range routines {
		for i := range r.steps {
			r.steps[i].awaited = slices.Contains(s.external, s.actions[r.steps[i].action])
		}
	}
	return routines
}

// withRoutine gives a tooth the steps that the designer went through each time it would have acted, or has it wait before it acts.
func (s *search) withRoutine(g guess, i int) guess {
	t, trials := g.teeth[i], s.newFinalists(trialsTuned/2)
	for _, does := range s.routinesFor(g.actingOf(i)) {
		if len(does.steps) == 1 || does.form != combs.Sequence || does.steps[0].action != g.otherwise.lead() { // that would be a wait
			trials.try(g.replacing(i, s.newTooth(t.rule, does)), i)
		}
		if r := t.rule; does.form == combs.Sequence && len(does.steps) > 1 && r.when.Event == "" && r.when.Phase == "" {
			r.delay = onLadder(r.delay + does.steps[0].seconds)
			if r.delay >= shortestDelay {
				does.steps = does.steps[1:]
				trials.try(g.replacing(i, s.newTooth(r, does)), i)
			}
		}
	}
	return trials.winner(g)
}

// withNewRoutine adds a tooth for a stimulus that holds wherever the comb goes wrong, whatever the designer did there.
// One action at a time would not pay, if the designer did several.
func (s *search) withNewRoutine(g guess) guess {
	const pause = 10 // samples of the default within a routine
	trials, wrong := s.newFinalists(trialsTuned/2), s.counted.without(s.agreement(g)).bridged(pause)
	if !s.worthATooth(wrong) {
		return g
	}
	for _, clause := range s.fitting(wrong, s.valid.without(wrong), nil, absenceCost)[:min(3, len(s.entries))] {
		for _, at := range slices.Compact([]int{0, len(g.teeth)}) {
			tried := g.inserting(at, s.newTooth(rule{when: clause}, just(0)))
			for _, does := range s.routinesFor(tried.actingOf(at)) {
				trials.try(tried.replacing(at, s.newTooth(rule{when: clause}, does)), at)
			}
		}
	}
	return trials.winner(g)
}

// withDefaultRound adds a last tooth that goes the round that the designer went whenever no other tooth would act.
func (s *search) withDefaultRound(g guess) guess {
	idle, trials := s.valid, s.newFinalists(1)
	for _, t := range g.teeth {
		if !t.isSilent() {
			idle = idle.without(t.engaged[asIs])
		}
	}
	if g.otherwise.kept == nil {
		for _, loop := range s.loopsFor(idle) {
			trials.try(g.inserting(len(g.teeth), s.newTooth(rule{when: always}, loop)), len(g.teeth))
		}
	}
	return trials.winner(g)
}

// pressesIn lists the designer's presses within a stretch, but for the scraps at its ends.
func (s *shown) pressesIn(from, to int) (presses []step) {
	for at := from; at < to; {
		action := s.actionAt(at)
		if action < 0 {
			break
		}
		end := min(to, s.doing[action].next(at, false))
		if end-at > blurReach+1 || at > from && end < to {
			presses = append(presses, step{action: action, seconds: float64(end-at) / samplesPerSecond})
		}
		at = end
	}
	return presses
}

// loopsFor finds the rounds that the stretch with the most presses goes through and begins again, perhaps after a first step or two.
func (s *shown) loopsFor(stretches bits) (loops []routine) {
	const longestLead, longestRound = 2, 5
	var all [][]step
	for from, to := range stretches.runs {
		all = append(all, s.pressesIn(from, to))
	}
	if all == nil {
		return nil
	}
	longest := slices.MaxFunc(all, func(a, b []step) int { return len(a) - len(b) })
	for lead := range longestLead + 1 {
		for round := 2; round <= longestRound && lead+round+2 <= len(longest); round++ {
			if !slices.EqualFunc(longest[lead:lead+2], longest[lead+round:lead+round+2], func(a, b step) bool { return a.action == b.action }) {
				continue
			}
			loop := routine{form: combs.Loop, steps: slices.Clone(longest[:lead+round]), again: lead}
			loop.timeBy(all)
			loops = append(loops, loop)
			break
		}
	}
	return loops
}

// timeBy gives each step of a loop its median time. The last press of a stretch was cut short, and does not count.
func (r *routine) timeBy(stretches [][]step) {
	times := make([][]float64, len(r.steps))
	for _, presses := range stretches {
		for n, i := 0, 0; n < len(presses)-1 && presses[n].action == r.steps[i].action; n++ {
			times[i] = append(times[i], presses[n].seconds)
			if i+1 < len(r.steps) {
				i++
			} else {
				i = r.again
			}
		}
	}
	for i := range r.steps {
		r.steps[i].seconds = onLadder(median(times[i]))
	}
}

// choiceFor counts how often each action was the answer.
func (s *shown) choiceFor(stretches bits) routine {
	counts, total := make([]float64, len(s.actions)), 0.0
	for from, to := range stretches.and(s.counted).runs {
		if action := s.actionAt((from + to) / 2); to-from > onsetReach && action >= 0 {
			counts[action]++
			total++
		}
	}
	choice := routine{form: combs.Choice}
	for action, count := range counts {
		if count > 0 {
			choice.steps = append(choice.steps, step{action: action, share: max(1, math.Floor(100*count/total)) / 100})
		}
	}
	return choice
}

// errandFrom lists the external actions that the designer first went through from one of them on.
func (s *search) errandFrom(action int) (errand routine) {
	if len(s.hints[action]) == 0 {
		return errand
	}
	from := s.hints[action][0]
	for _, press := range s.pressesIn(from, s.valid.next(from, false)) {
		press.awaited = slices.Contains(s.external, s.actions[press.action])
		if !press.awaited {
			break
		}
		errand.form, errand.steps = combs.Sequence, append(errand.steps, press)
	}
	return errand
}

// isPhase reports whether a clause says nothing but the agent's phase.
func isPhase(c *fragment.Clause) bool { return c.Phase != "" }
