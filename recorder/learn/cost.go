package learn

import (
	"math"
	mathbits "math/bits"
	"slices"

	"understudy/condnet/combs"
)

// A comb costs its disagreement with the takes plus its size. The cheapest is the one learned.
const (
	wrongCost    = 3.0 / samplesPerSecond // a sample at which the comb does something else
	excusedShare = 0.2                    // of that, if the designer's timing or judgement could explain it
	faintShare   = 0.15                   // of that, if only an earlier lesson says so
	tacitLimit   = 0.8                    // for all the samples together at which only a behaviour did otherwise
	firmShare    = 5.0                    // of that, more, if it goes against an answer
	onsetCost    = 0.8                    // a change of action that only one of comb and designer makes

	waitLimit = 2.5 // for all the samples together before a designer's first key and after the last

	surpriseCost = 0.7 // for each nat of chance in a choice
)

// A judge prices guesses against what was shown on one channel.
type judge struct {
	*stimuli
	*catalogue
	*shown
	weight    float64  // of disagreement, against size
	heed      float64  // the share that a sample of an earlier lesson counts for
	say       float64  // the most that earlier lessons cost for the times that an action begins against them
	inUse     *machine // whose phases clauses may speak of, or nil
	handsOver bool     // kept teeth wait a tick for each other, which lets a lower one act for less than a person could see
	unaided   bool     // a kept tooth tosses its own coins, and keeps its own beat
	pool      *pool    // if not nil, is offered each guess

	made    map[recipe]*tooth
	effects map[effect]bool

	// Scratch space.
	does         []bits
	free, acting bits
	agreed       [slants]bits
	liberties    float64 // the cost of those that choices took in the last play
}

func newJudge(s *stimuli, c *catalogue, taught *shown) *judge {
	j := &judge{stimuli: s, catalogue: c, shown: taught, heed: faintShare, made: map[recipe]*tooth{}, effects: map[effect]bool{},
		free: s.blank(), acting: s.blank(),
		agreed: [slants]bits{s.blank(), s.blank(), s.blank()}}
	// A person's errors are not independent, and over long takes they would add up to evidence for further teeth.
	const plenty = 200 * samplesPerSecond
	j.weight = math.Sqrt(min(1, plenty/float64(max(1, taught.counted.count()))))
	for range taught.actions {
		j.does = append(j.does, s.blank())
	}
	return j
}

// overrule makes the new takes worth a tooth however short they are, and leaves the earlier ones only to choose among the teeth that fit.
func (j *judge) overrule(before guess) {
	const (
		worth = 12.0 // of mending all that the comb gets wrong
		say   = 4.0  // of contradicting all the earlier takes; more would pay for a coincidence that spares a few
	)
	j.weight = max(j.weight, worth/(wrongCost*float64(max(1, j.counted.without(j.agreement(before)).count()))))
	j.say = say
	j.heed = min(faintShare, say/(j.weight*wrongCost*float64(max(1, j.faint.count()))))
}

// play fills j.does with what the guess does at each sample.
func (j *judge) play(g guess, lean slant) {
	for _, does := range j.does {
		clear(does)
	}
	j.liberties = 0
	copy(j.free, j.valid)
	for _, t := range g.teeth {
		if t.kept == nil || t.steps != nil || t.kept.does != nil {
			j.perform(t, lean)
		}
	}
	j.perform(g.otherwise, lean)
	j.levelGestures(j.does)
}

func (j *judge) perform(t *tooth, lean slant) {
	for i, word := range t.engaged[lean] {
		j.acting[i] = word & j.free[i]
		j.free[i] &^= word
	}
	switch {
	case t.steps == nil:
		for action, does := range t.kept.does[lean] {
			for i, word := range does {
				j.does[action][i] |= word & j.acting[i]
			}
		}
	case t.isPlain():
		j.does[t.steps[0].action].include(j.acting)
	case t.form == combs.Choice:
		for from, to := range j.acting.runs {
			chosen := j.actionAt((from + to) / 2)
			s := t.steps[max(0, slices.IndexFunc(t.steps, func(s step) bool { return s.action == chosen }))]
			j.does[s.action].fill(from, to)
			j.liberties -= surpriseCost * math.Log(s.share)
		}
	default:
		j.goThrough(t, lean)
	}
}

// goThrough performs a sequence or a loop wherever its tooth acts. Nothing keeps it in step with the designer but its own endings.
func (j *judge) goThrough(t *tooth, lean slant) {
	i, spent, last := 0, 0, 0
	for from, to := range j.acting.runs {
		if !t.resumes || t.engaged[lean].next(last, false) < from {
			i, spent = 0, 0
		}
		for last = to; from < to; {
			s, end := &t.steps[i], to+1
			switch {
			case t.form == combs.Loop && !s.caused: // another reading of its times would only shift its beat
				end = j.endOfStep(s, from-spent, asIs)
			case s.caused:
				end = j.endOfStep(s, from, lean)
			case i < len(t.steps)-1:
				end = j.endOfStep(s, from-spent, lean)
			}
			end = max(end, from+1)
			j.does[s.action].fill(from, min(end, to))
			spent, from = spent+to-from, end
			if end <= to {
				i, spent = t.stepAfter(i), 0
			}
		}
	}
}

func (r *routine) stepAfter(i int) int {
	switch {
	case i+1 < len(r.steps):
		return i + 1
	case r.form == combs.Loop:
		return r.again
	}
	return i
}

func (j *judge) endOfStep(s *step, from int, lean slant) int {
	if s.caused {
		return s.ended[lean].next(from+1, true)
	}
	if s.awaited {
		if begun := j.doing[s.action].next(from, true); begun <= from+onsetReach {
			return j.doing[s.action].next(begun, false)
		}
	}
	return from + samplesIn(s.seconds, lean)
}

// agree adds to agreed where the last play did what the designer did.
func (j *judge) agree(agreed bits) bits {
	for action, does := range j.does {
		for i, word := range j.doing[action] {
			agreed[i] |= word & does[i]
		}
	}
	return agreed
}

// agreement returns the samples at which the guess does what the designer did.
func (j *judge) agreement(g guess) bits {
	j.play(g, asIs)
	return j.agree(j.blank())
}

// priced returns the guess with its cost.
func (j *judge) priced(g guess) guess {
	echoes := 0.0
	for _, lean := range []slant{tight, loose, asIs} {
		j.play(g, lean)
		clear(j.agreed[lean])
		j.agree(j.agreed[lean])
		echoes = j.discountEchoes(g, lean)
	}
	var wrong, plainlyWrong, faint, tacit, firm, waiting int
	for i, right := range j.agreed[asIs] {
		arguable, sure := right|j.agreed[tight][i]|j.agreed[loose][i], right&j.agreed[tight][i]&j.agreed[loose][i]
		wrong += mathbits.OnesCount64(j.counted[i] &^ right)
		// A mark must be met with room to spare, or a threshold would move by a hair and leave the fault.
		plainlyWrong += mathbits.OnesCount64(j.sharp[i]&^arguable | j.denied[i]&^sure)
		faint += mathbits.OnesCount64(j.faint[i] &^ arguable)
		tacit += mathbits.OnesCount64(j.tacit[i] &^ arguable)
		waiting += mathbits.OnesCount64(j.waiting[i] &^ arguable)
		firm += mathbits.OnesCount64(j.firm[i] &^ right)
	}
	g.cost = wrongCost*(excusedShare*float64(wrong)+(1-excusedShare)*float64(plainlyWrong)+j.heed*float64(faint)+firmShare*float64(firm)) +
		tacitLimit*float64(tacit)/float64(tacit+100) + min(waitLimit, wrongCost*float64(waiting)) + j.liberties + j.unmatchedOnsets() + echoes
	g.cost = j.weight*g.cost + j.overruledOnsets() + g.size()
	if j.pool != nil {
		j.pool.offer(g)
	}
	return g
}

// unmatchedOnsets prices the times that an action begins in j.does or in the takes, but not in both.
func (j *judge) unmatchedOnsets() (cost float64) {
	for action, does := range j.does {
		onsets := does.onsets(j.inner, j.acting)
		if j.handsOver && j.tapLengths[action] == 0 {
			onsets = does.late(1).onsets(j.inner, j.acting)
		}
		cost += j.onsetCostOf(action) * float64(onsets.count()+len(j.starts[action])-2*matched(onsets, j.starts[action]))
	}
	return cost
}

// overruledOnsets prices the gestures of j.does that earlier lessons lack. They are too short to count by their samples.
// Each costs less than the one before, so a phrase pays where it spares one of two, and not where it spares a few of many.
func (j *judge) overruledOnsets() float64 {
	if j.say == 0 {
		return 0
	}
	count := 0.0
	for action, does := range j.does {
		if j.tapLengths[action] > 0 {
			count += float64(does.onsets(j.faint, j.acting).without(j.doing[action].widened(onsetReach)).count())
		}
	}
	return j.say * count / (count + 2)
}
