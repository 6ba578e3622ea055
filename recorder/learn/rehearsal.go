package learn

import (
	"context"
	"slices"

	"understudy/condnet/combs"
	"understudy/recorder/learn/internal/measure"
	"understudy/recorder/rehearse"
	"understudy/scene"
)

// A Rehearsal has a verdict for each take. That of an answer is nil, as its scene is staged and has no outcome.
type Rehearsal []*rehearse.Verdict

// Rehearse plays any comb by itself in takes. Of the options it heeds Agent and World.
func Rehearse(ctx context.Context, comb *combs.Comb, takes []*scene.Take, options Options) (Rehearsal, error) {
	lessons, err := lessonsOf(takes, options)
	if err != nil {
		return nil, err
	}
	return lessons.rehearse(ctx, comb)
}

// lessons are takes that are ready for rehearsal. That of an answer is nil.
type lessons []*rehearse.Lesson

func lessonsOf(takes []*scene.Take, options Options) (lessons, error) {
	performances, err := measure.PerformancesOf(takes, options.Agent, false)
	all := make(lessons, len(performances))
	for i, p := range performances {
		if !p.IsAnswer() {
			all[i] = rehearse.NewLesson(p.Take, p.Trainee, options.World)
		}
	}
	return all, err
}

func (all lessons) rehearse(ctx context.Context, comb *combs.Comb) (Rehearsal, error) {
	verdicts := make(Rehearsal, len(all))
	for i, lesson := range all {
		if lesson == nil {
			continue
		}
		var err error
		if verdicts[i], err = lesson.Rehearse(ctx, comb); err != nil {
			return nil, err
		}
	}
	verdicts.allowAddedSteps(comb)
	return verdicts, nil
}

// allowAddedSteps does not fail a take for a step that it never shows, if the agent needs that step to do another take.
// The designer has added it since.
func (r Rehearsal) allowAddedSteps(comb *combs.Comb) {
	isShownElsewhere := func(action string) bool {
		return slices.ContainsFunc(r, func(v *rehearse.Verdict) bool { return v != nil && v.Passed() && slices.Contains(v.Shown, action) })
	}
	later := laterSteps(comb)
	for _, v := range r {
		if v == nil {
			continue
		}
		v.Misses = slices.DeleteFunc(v.Misses, func(miss rehearse.Miss) bool {
			isAdded := miss.Added && later[miss.Action] && !slices.Contains(v.Shown, miss.Action) && isShownElsewhere(miss.Action)
			if isAdded {
				v.Extra = append(v.Extra, miss.Action)
			}
			return isAdded
		})
	}
}

// laterSteps gives the actions that follow another step in some tooth.
func laterSteps(comb *combs.Comb) map[string]bool {
	later := map[string]bool{}
	var visit func(combs.Mode)
	visit = func(m combs.Mode) {
		for i, part := range m.Parts {
			visit(part)
			for _, action := range part.Actions() {
				later[action] = later[action] || m.Form == combs.Sequence && i > 0
			}
		}
	}
	for _, tooth := range comb.Teeth {
		for _, mode := range tooth.Do {
			visit(mode)
		}
	}
	return later
}

// NeverDone lists the actions that the designer showed, and the agent performs in none of the takes.
func (r Rehearsal) NeverDone() []string {
	var shown, done []string
	for _, verdict := range r {
		if verdict != nil {
			shown = append(shown, verdict.Shown...)
			done = append(done, verdict.Done...)
		}
	}
	slices.Sort(shown)
	return slices.DeleteFunc(slices.Compact(shown), func(action string) bool { return slices.Contains(done, action) })
}

// tally counts what the agent brings about in all the takes, and what it misses. An action that it never does is a miss more,
// and so is one that it adds, since that counts only where it is repeated or long.
func (r Rehearsal) tally() (met, missed int) {
	for _, verdict := range r {
		if verdict != nil {
			met += verdict.Met
			missed += len(verdict.Misses)
			if slices.ContainsFunc(verdict.Misses, func(m rehearse.Miss) bool { return m.Added }) {
				missed++
			}
		}
	}
	return met, missed + len(r.NeverDone())
}

const fewestMisses = 2

// isGoodEnough reports whether there are too few misses to look for another comb.
func (r Rehearsal) isGoodEnough() bool {
	const seldom = 20 // of so many things, one is missed by chance
	met, missed := r.tally()
	return missed < max(fewestMisses, met/seldom)
}

// isClearlyBetter asks for half the misses, and at least two fewer: a dearer comb fits the takes less well in ways that
// a rehearsal does not see, and one miss may be the rehearsal's own.
func (r Rehearsal) isClearlyBetter(other Rehearsal) bool {
	met, missed := r.tally()
	otherMet, otherMissed := other.tally()
	return met >= otherMet && 2*missed <= otherMissed && missed+fewestMisses <= otherMissed
}

// isWorth reports whether a finalist that rehearses better is worth its price. A timetable may do so only by keeping in step
// with the recording.
func (f Finalist) isWorth(other Finalist, before, after Rehearsal) bool {
	const missCost = 2.0
	_, missedBefore := before.tally()
	_, missedAfter := after.tally()
	return !f.hasTimetable() || f.Cost-other.Cost <= missCost*float64(missedBefore-missedAfter)
}

// rehearse plays the learned comb. If that fails, it tries the other finalists from the cheapest, and adopts any that does clearly better.
func (r *Result) rehearse(ctx context.Context, takes []*scene.Take) error {
	lessons, err := lessonsOf(takes, r.learner.Options)
	if err != nil {
		return err
	}
	if r.Rehearsal, err = lessons.rehearse(ctx, r.Comb); err != nil {
		return err
	}
	// The take of a change with additions need not show all that the comb does, so it is no test of that.
	if r.Rehearsal.isGoodEnough() || r.learner.Change == Additions {
		return nil
	}
	chosen := r.Finalists()[0]
	for i, finalist := range r.Finalists()[1:] {
		verdicts, err := lessons.rehearse(ctx, finalist.Comb)
		if err != nil {
			return err
		}
		if verdicts.isClearlyBetter(r.Rehearsal) && finalist.isWorth(chosen, r.Rehearsal, verdicts) {
			r.Adopt(i + 1)
			chosen, r.Rehearsal = finalist, verdicts
		}
		if r.Rehearsal.isGoodEnough() {
			break
		}
	}
	return nil
}
