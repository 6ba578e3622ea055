package model

import (
	"math"
	mathbits "math/bits"
	"slices"

	"understudy/recorder/learn/internal/bitset"
	"understudy/recorder/learn/internal/clauses"
	"understudy/recorder/learn/internal/measure"
	"understudy/recorder/learn/internal/stretches"
	"understudy/recorder/moves"
)

// A comb costs its disagreement with the takes plus its size. The cheapest is the one learned.
const (
	WrongCost    = 3.0 / measure.SamplesPerSecond // a sample at which the comb does something else
	excusedShare = 0.2                            // of that, if the designer's timing or judgement could explain it
	faintShare   = 0.15                           // of that, if only an earlier lesson says so
	tacitLimit   = 0.8                            // for all the samples together that only break ties
	firmShare    = 5.0                            // of that, more, if it goes against an answer

	closeCallCost = 0.5 // for each stimulus at the end of a cooldown that the designer decided otherwise
	omissionCost  = 2.0 // for each take in which the designer leaves a step out
	surpriseCost  = 0.7 // for each nat of chance in a choice
)

// A Judge prices guesses against what was shown on one channel.
type Judge struct {
	*Maker
	Weight    float64 // of disagreement, against size
	knee      float64 // the disagreement beyond which more counts for less
	excused   float64 // the share that a sample counts for if it is arguable
	heed      float64 // the share that a sample of an earlier lesson counts for
	say       float64 // the most that earlier lessons cost for the times that an action begins against them
	HandsOver bool    // kept teeth wait a tick for each other, which lets a lower one act for less than a person could see
	Unaided   bool    // a kept tooth tosses its own coins, and keeps its own beat
	standing  int     // the action that is to stand still, or -1
	resting   []int   // the movements that stand still of themselves
	Pool      *Pool   // if not nil, is offered each guess

	// Scratch space.
	Does         []bitset.Bits
	free, Acting bitset.Bits
	Agreed       [measure.Slants]bitset.Bits
	liberties    float64 // the cost of those that choices took in the last play
}

// NewJudge returns one for what was shown on a channel.
func NewJudge(s *measure.Timeline, c *clauses.Catalogue, taught *stretches.Shown) *Judge {
	j := &Judge{Maker: NewMaker(&Lesson{s, c, taught}), heed: faintShare, free: s.Blank(), Acting: s.Blank(),
		Agreed: [measure.Slants]bitset.Bits{s.Blank(), s.Blank(), s.Blank()}}
	// A person's errors are not independent, and over long takes they would add up to evidence for further teeth.
	const plenty = 200 * measure.SamplesPerSecond
	j.Weight = math.Sqrt(min(1, plenty/float64(max(1, taught.Counted.Count()))))
	const grace, usualShare = 10 * measure.SamplesPerSecond, 0.08 // of wrong samples
	j.knee = WrongCost * (grace + usualShare*j.Weight*float64(taught.Counted.Count()))
	j.excused, j.standing = excusedShare, slices.Index(taught.Actions, moves.Standing)
	if s.Moves != nil { // a movement keeps up the very gap that calls for it, so a small error in a limit lasts for seconds
		j.excused /= 2
	}
	for action, name := range taught.Actions {
		if s.Moves != nil && s.Moves.Rests(name) && taught.TapLengths[action] == 0 {
			j.resting = append(j.resting, action)
		}
		j.Does = append(j.Does, s.Blank())
	}
	return j
}

// Overrule makes the new takes worth a tooth however short they are, and leaves the earlier ones only to choose among the teeth that fit.
func (j *Judge) Overrule(before Guess) {
	const (
		worth = 12.0 // of mending all that the comb gets wrong
		say   = 4.0  // of contradicting all the earlier takes; more would pay for a coincidence that spares a few
	)
	j.Weight = max(j.Weight, worth/(WrongCost*float64(max(1, j.Counted.Without(j.Agreement(before)).Count()))))
	j.say, j.isBrief = say, true
	j.heed = min(faintShare, say/(j.Weight*WrongCost*float64(max(1, j.Faint.Count()))))
}

// Priced returns the guess with its cost.
func (j *Judge) Priced(g Guess) Guess {
	echoes := 0.0
	for _, lean := range []measure.Slant{measure.Tight, measure.Loose, measure.AsIs} {
		j.Play(g, lean)
		clear(j.Agreed[lean])
		j.agree(j.Agreed[lean])
		echoes = j.discountEchoes(g, lean)
	}
	var wrong, faint, tacit, firm, waiting int
	for i, right := range j.Agreed[measure.AsIs] {
		arguable, sure := right|j.Agreed[measure.Tight][i]|j.Agreed[measure.Loose][i], right&j.Agreed[measure.Tight][i]&j.Agreed[measure.Loose][i]
		wrong += mathbits.OnesCount64(j.Counted[i] &^ right)
		// A mark must be met with room to spare, or a threshold would move by a hair and leave the fault.
		j.spare[i] = j.Sharp[i]&^arguable | j.Denied[i]&^sure
		faint += mathbits.OnesCount64(j.Faint[i] &^ arguable)
		tacit += mathbits.OnesCount64(j.Tacit[i] &^ arguable)
		waiting += mathbits.OnesCount64(j.Waiting[i] &^ arguable)
		firm += mathbits.OnesCount64(j.Firm[i] &^ right)
	}
	g.Cost = WrongCost*(j.excused*float64(wrong)+(1-j.excused)*mistaken(j.spare)+j.heed*float64(faint)+firmShare*float64(firm)) +
		tieBreak(tacit, 100) + tieBreak(waiting, 10) + j.liberties + j.unmatchedOnsets() + echoes
	g.Cost = j.tempered(j.Weight*g.Cost) + j.overruledOnsets() + g.Size()
	if j.Pool != nil {
		j.Pool.offer(g)
	}
	return g
}

// With prices the guess with a draft in the place of one tooth.
func (j *Judge) With(g Guess, i int, d *Draft) Guess {
	return j.Priced(g.Replacing(i, j.NewTooth(d.Rule, d.Routine)))
}

// Under prices a guess with a machine whose phases have the same names.
func (j *Judge) Under(m *Machine, g Guess) Guess {
	j.InUse, g.Machine, g.Teeth = m, m, slices.Clone(g.Teeth)
	for _, i := range g.Learned() {
		g.Teeth[i] = j.NewTooth(g.Teeth[i].Rule, g.Teeth[i].Routine)
	}
	return j.Priced(g)
}

// WorthATooth reports whether mending some samples could pay for one.
func (j *Judge) WorthATooth(samples bitset.Bits) bool {
	worth := WrongCost * (float64(samples.Common(j.Counted)) + firmShare*float64(samples.Common(j.Firm)))
	for action, starts := range j.Starts {
		for i := 0; j.TapLengths[action] > 0 && i < len(starts); i++ {
			if samples.Has(starts[i]) {
				worth += j.OnsetCostOf(action)
			}
		}
	}
	return j.Weight*worth >= ToothCost/2
}

// tieBreak prices samples that must never be worth a phrase, however many they are. It takes how many cost half the most.
func tieBreak(samples, half int) float64 {
	return tacitLimit * float64(samples) / float64(samples+half)
}

// mistaken counts wrong samples, and those late in a stretch for less. One decision that the designer got wrong, or that the comb
// does, is one piece of evidence however long it lasts.
func mistaken(wrong bitset.Bits) (count float64) {
	const decision, later = 20, 0.35 // samples, and the share that each counts for after those
	for from, to := range wrong.Runs {
		count += float64(min(to-from, decision)) + later*float64(max(0, to-from-decision))
	}
	return count
}

// tempered discounts the disagreement of a comb that is wrong much of the time. Among so many errors, some intricate tooth
// always mends a few by chance.
func (j *Judge) tempered(disagreement float64) float64 {
	const share = 0.25
	return min(disagreement, j.knee) + share*max(0, disagreement-j.knee)
}
