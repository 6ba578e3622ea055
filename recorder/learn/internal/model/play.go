package model

import (
	"math"
	"slices"

	"understudy/condnet/combs"
	"understudy/recorder/learn/internal/bitset"
	"understudy/recorder/learn/internal/measure"
)

// Play fills j.Does with what the guess does at each sample.
func (j *Judge) Play(g Guess, lean measure.Slant) {
	for _, does := range j.Does {
		clear(does)
	}
	j.liberties = 0
	copy(j.free, j.Valid)
	for _, t := range g.Teeth {
		if t.Kept == nil || t.Steps != nil || t.Kept.does != nil {
			j.perform(t, lean)
		}
	}
	j.perform(g.Otherwise, lean)
	j.LevelGestures(j.Does)
}

func (j *Judge) perform(t *Tooth, lean measure.Slant) {
	engaged := t.Engaged[lean]
	if t.Release == combs.WhenDone && t.IsPlain() && t.Steps[0].Seconds > 0 && t.Rest == 0 && engaged.Common(j.free) < engaged.Count() {
		engaged = j.deferred(engaged)
	}
	for i, word := range engaged {
		j.Acting[i] = word & j.free[i]
		j.free[i] &^= word
	}
	j.liberties += t.liberties
	switch {
	case t.Steps == nil:
		for action, does := range t.Kept.does[lean] {
			for i, word := range does {
				j.Does[action][i] |= word & j.Acting[i]
			}
		}
	case t.IsPlain():
		j.Does[t.Steps[0].Action].Include(j.Acting)
	case t.Form == combs.Choice:
		for from, to := range j.Acting.Runs {
			chosen := j.ActionAt((from + to) / 2)
			s := t.Steps[max(0, slices.IndexFunc(t.Steps, func(s Step) bool { return s.Action == chosen }))]
			j.Does[s.Action].Fill(from, to)
			j.liberties -= surpriseCost * math.Log(s.Share)
		}
	default:
		j.goThrough(t, lean)
	}
}

// deferred moves each stretch of a tooth that is held until it is done to where no more urgent one is in its way.
func (j *Judge) deferred(engaged bitset.Bits) bitset.Bits {
	clear(j.spare)
	for from, to := range engaged.Runs {
		length, end := to-from, j.Valid.Next(from, false)
		for from < end {
			blocked := j.free.Next(from, false)
			j.spare.Fill(from, min(from+length, blocked))
			if blocked >= from+length {
				break
			}
			from = j.free.Next(blocked, true)
		}
	}
	return j.spare
}

// goThrough performs a sequence or a loop wherever its tooth acts.
func (j *Judge) goThrough(t *Tooth, lean measure.Slant) {
	i, spent, last, excused := 0, 0, 0, -1
	for from, to := range j.Acting.Runs {
		if !t.Resumes || t.Engaged[lean].Next(last, false) < from {
			i, spent = 0, 0
		}
		for last = to; from < to; {
			s, end := &t.Steps[i], to+1
			if j.isLeftOut(t, i, from) {
				if take := j.Samples[from].Take; take != excused {
					j.liberties, excused = j.liberties+omissionCost, take
				}
				i = t.stepAfter(i)
				continue
			}
			switch {
			case t.Form == combs.Loop && !s.Caused: // another reading of its times would only shift its beat
				end = j.onTheBeat(s, j.endOfStep(s, from-spent, measure.AsIs))
			case s.Caused:
				end = j.endOfStep(s, from, lean)
			case i < len(t.Steps)-1:
				end = j.endOfStep(s, from-spent, lean)
			}
			end = max(end, from+1)
			j.Does[s.Action].Fill(from, min(end, to))
			spent, from = spent+to-from, end
			if end <= to {
				i, spent = t.stepAfter(i), 0
			}
		}
	}
}

// onTheBeat moves the end of a loop's step to the designer's, if a person's timing explains the difference, and charges for that.
// Otherwise such errors would add up from round to round. A loop that is further out gets no help.
func (j *Judge) onTheBeat(s *Step, end int) int {
	reach := slack(s.Seconds)
	doing := j.Doing[s.Action]
	shown := doing.Next(doing.Next(max(0, end-reach-1), true), false)
	if shift := max(shown-end, end-shown); shift <= reach {
		j.liberties += WrongCost * excusedShare * float64(shift)
		return shown
	}
	return end
}

// agree adds to agreed where the last play did what the designer did.
func (j *Judge) agree(agreed bitset.Bits) bitset.Bits {
	for action, does := range j.Does {
		for i, word := range j.Right[action] {
			agreed[i] |= word & does[i]
		}
	}
	return agreed
}

// Agreement returns the samples at which the guess does what the designer did.
func (j *Judge) Agreement(g Guess) bitset.Bits {
	j.Play(g, measure.AsIs)
	return j.agree(j.Blank())
}

// Steadily returns, by action, the samples at which a guess has been doing it for so many, however its numbers are read.
func (j *Judge) Steadily(g Guess, span int) []bitset.Bits {
	steady := slices.Repeat([]bitset.Bits{j.Valid}, len(j.Does))
	for lean := range measure.Slants {
		j.Play(g, lean)
		for action, does := range j.Does {
			steady[action] = steady[action].And(does)
		}
	}
	for action := range steady {
		steady[action] = steady[action].Late(span)
	}
	return steady
}
