package model

import (
	"slices"

	"understudy/condnet/combs"
	"understudy/recorder/learn/internal/bitset"
	"understudy/recorder/learn/internal/measure"
)

// engaged gives the samples at which a tooth is.
func (mk *Maker) engaged(t *Tooth, lean measure.Slant) bitset.Bits {
	const jitter = 2 // samples for which a tracker's error may hide a stimulus, and the comb's margin bridges it
	on, inPhase := t.when.holds[lean], mk.Valid
	if t.Once {
		on = mk.visitsOf(t.when)[lean]
	}
	if t.Delay > 0 {
		on = on.Late(SamplesIn(t.Delay*(2-lean.Factor()), measure.AsIs))
	}
	if t.Joined {
		on = on.And(t.also.holds[lean])
	}
	if mk.Noisy {
		on = on.Bridged(jitter)
	}
	if t.Release != combs.WhenItEnds || t.Rest > 0 || !t.IsPlain() {
		on = mk.begunWithTheDesigner(on)
	}
	for _, s := range [...]*stimulus{t.when, t.also} {
		if s != nil && s.clause.IsPhase() {
			inPhase = s.holds[lean]
		}
	}
	var keep bitset.Bits
	if t.keep != nil {
		keep = t.keep.holds[lean]
	}
	return mk.Engagement(t, on, keep, inPhase, lean)
}

// begunWithTheDesigner puts off a stimulus that holds from the start of a take until the first key, so that clocks start together.
func (mk *Maker) begunWithTheDesigner(on bitset.Bits) bitset.Bits {
	for from, to := range mk.Unbegun.Runs {
		if on.Next(from, false) > to {
			on = slices.Clone(on)
			on.Unfill(from, to)
		}
	}
	return on
}

// Engagement takes the samples at which the stimulus holds, those at which the hold does, and those of the tooth's phase.
func (mk *Maker) Engagement(t *Tooth, on, keep, inPhase bitset.Bits, lean measure.Slant) bitset.Bits {
	if t.Release == combs.WhenItEnds && t.Rest == 0 {
		return on
	}
	engaged, span, lasting := mk.Blank(), SamplesIn(t.Seconds, lean), on
	if t.Release == combs.While {
		lasting = on.Or(keep)
	}
	for from := on.Next(0, true); from < len(mk.Samples); {
		to, end := lasting.Next(from, false), max(from+1, inPhase.Next(from, false))
		resume := to
		switch t.Release {
		case combs.After:
			to = min(from+span, end)
			resume = on.Next(to, false)
		case combs.WhenDone:
			to = from
			for i := range t.Steps {
				if !mk.isLeftOut(t, i, from) {
					to = min(end, mk.endOfStep(&t.Steps[i], to, lean))
				}
			}
			resume = on.Next(to, false)
		case combs.Longer:
			to = min(to+span, end)
		default:
			to = min(to, end)
			resume = to
		}
		if t.Rest > 0 {
			end := mk.Valid.Next(from, false)
			resume = min(max(to, mk.endOfRest(t, on, to+SamplesIn(t.Rest, measure.AsIs), lean)), end)
		}
		engaged.Fill(from, to)
		from = on.Next(resume, true)
	}
	return engaged
}

func (mk *Maker) endOfStep(s *Step, from int, lean measure.Slant) int {
	if s.Caused {
		return s.ending.holds[lean].Next(from+1, true)
	}
	if s.Awaited {
		if begun := mk.Doing[s.Action].Next(from, true); begun <= from+measure.OnsetReach {
			return mk.Doing[s.Action].Next(begun, false)
		}
	}
	return from + SamplesIn(s.Seconds, lean)
}

// slack is the samples by which a person may miss the end of so many seconds.
func slack(seconds float64) int {
	return measure.BlurReach + SamplesIn(seconds, measure.Loose) - SamplesIn(seconds, measure.AsIs)
}

// endOfRest lets the designer decide a stimulus that comes about as a cooldown ends, and charges for that.
// Otherwise one close call would put the tooth out of step for as long as the stimuli keep coming.
func (mk *Maker) endOfRest(t *Tooth, on bitset.Bits, due int, lean measure.Slant) int {
	reach, starts := slack(t.Rest), mk.Starts[t.Lead()]
	end := due + reach
	if at, _ := slices.BinarySearch(starts, due-reach); at < len(starts) && starts[at] <= end+measure.BlurReach {
		end = starts[at]
		if !on.Has(end) {
			end -= measure.BlurReach + 1
		}
	}
	if early, late := min(due, end), max(due, end); lean == measure.AsIs {
		first := on.Next(early, true)
		share := excusedShare
		if end < due { // a person may be late for the end of a cooldown, but to be early shows a shorter one
			share = 1
		}
		t.liberties += WrongCost * share * float64(max(0, late-first))
		if first < late && on.Next(first, false) <= late { // it is answered or not, and not just sooner or later
			t.liberties += closeCallCost
		}
	}
	return end
}

// isLeftOut reports whether a step that was shown again and again has an action that a take never shows. The designer has added it
// since, then. A comb with the step is nearer to what they mean than one that finds some difference between the scenes.
func (mk *Maker) isLeftOut(t *Tooth, step, sample int) bool {
	action, next := t.Steps[step].Action, t.Steps[t.stepAfter(step)].Action
	if step <= t.Again || !mk.Lacking[action].Has(sample) || len(mk.Starts[action]) < 2 {
		return false
	}
	return !mk.Lacking[next].Has(sample) && mk.Lacking[next].Common(mk.Doing[action]) == 0 // so it is no alternative to the next
}
