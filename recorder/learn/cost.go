package learn

import (
	mathbits "math/bits"

	"understudy/condnet"
	"understudy/recorder/internal/fragment"
)

// A comb costs its disagreement with the takes plus its size. The cheapest is the one learned.
const (
	wrongCost    = 2.5 / samplesPerSecond // a sample at which the comb does something else
	excusedShare = 0.2                    // of that, if the designer's timing or judgement could explain it
	onsetCost    = 0.6                    // a change of action that only one of comb and designer makes

	toothCost   = 2.0
	phraseCost  = 0.6
	joinCost    = 1.0
	holdCost    = 1.0
	stepCost    = 1.2
	busyCost    = 2.0  // for a tooth that is always engaged: reactions are the exception
	farCost     = 0.02 // for each metre: near things are likelier causes
	boundlessly = 1.2  // for a clause that counts a body at any distance
)

var placeCosts = map[fragment.Traits]float64{
	0: 0, fragment.Ahead: 0.3,
	// People see what is ahead, so a side is rarely meant to take in what is behind.
	fragment.Ahead | fragment.Left: 0.7, fragment.Ahead | fragment.Right: 0.7, fragment.Left: 0.8, fragment.Right: 0.8,
	fragment.Behind: 0.9, fragment.Above: 0.9, fragment.Below: 0.9, fragment.Behind | fragment.Left: 1.4, fragment.Behind | fragment.Right: 1.4,
}

var motionCosts = map[fragment.Traits]float64{
	0: 0, fragment.Approaching: 0.6, fragment.Moving: 0.7, fragment.Still: 1, fragment.Leaving: 1,
	fragment.Closing: 1.5, // partly an echo of the agent's own motion
}

func clauseSize(c *fragment.Clause) float64 {
	size := placeCosts[c.Traits&fragment.Sides] + motionCosts[c.Traits&fragment.Motions]
	for _, word := range [...]string{c.State, c.On, c.Variable} {
		if word != "" {
			size += phraseCost
		}
	}
	if c.Path > 0 {
		size += phraseCost
	}
	if c.Absent {
		size += phraseCost / 2
	}
	switch {
	case c.Gauge == fragment.ByGap:
		size += phraseCost/2 + farCost*min(c.Limit, 100)
	case c.Gauge == fragment.ByContact: // partly an echo too
		size += 3 * phraseCost
	case c.Owner == fragment.Other && c.Event == "":
		size += boundlessly
	}
	return size
}

func toothSize(t *tooth, engagedShare float64) float64 {
	size := toothCost + busyCost*engagedShare + stepCost*float64(len(t.steps)-1)
	for _, c := range t.clauses() {
		size += clauseSize(c)
	}
	if t.joined {
		size += joinCost
	}
	if t.release != condnet.WhenItEnds {
		size += holdCost
	}
	return size
}

// A judge prices guesses against what was shown on one channel.
type judge struct {
	*stimuli
	*shown
	// Scratch space.
	does                           []bits
	free, acting, agreed, arguable bits
}

func newJudge(s *stimuli, taught *shown) *judge {
	j := &judge{stimuli: s, shown: taught, free: s.blank(), acting: s.blank(), agreed: s.blank(), arguable: s.blank()}
	for range taught.actions {
		j.does = append(j.does, s.blank())
	}
	return j
}

// play fills j.does with what the guess does at each sample, and adds to agreed where the designer did the same.
func (j *judge) play(g guess, lean slant, agreed bits) {
	for _, does := range j.does {
		clear(does)
	}
	copy(j.free, j.valid)
	for _, t := range g.teeth {
		for i, word := range t.engaged[lean] {
			j.acting[i] = word & j.free[i]
			j.free[i] &^= word
		}
		if len(t.steps) == 1 {
			j.does[t.steps[0].action].include(j.acting)
			continue
		}
		for from, to := range j.acting.runs {
			for i, s := range t.steps {
				end := to
				if i < len(t.steps)-1 {
					end = min(to, from+samplesIn(s.seconds, lean))
				}
				j.does[s.action].fill(from, end)
				from = end
			}
		}
	}
	j.does[g.otherwise].include(j.free)
	for action, does := range j.does {
		for i, word := range j.doing[action] {
			agreed[i] |= word & does[i]
		}
	}
}

// agreement returns the samples at which the guess does what the designer did.
func (j *judge) agreement(g guess) bits {
	agreed := j.blank()
	j.play(g, asIs, agreed)
	return agreed
}

// priced returns the guess with its cost.
func (j *judge) priced(g guess) guess {
	clear(j.agreed)
	clear(j.arguable)
	j.play(g, tight, j.arguable)
	j.play(g, loose, j.arguable)
	j.play(g, asIs, j.agreed)
	wrong, plainlyWrong := 0, 0
	for i, word := range j.valid {
		wrong += mathbits.OnesCount64(word &^ j.agreed[i])
		plainlyWrong += mathbits.OnesCount64(j.sharp[i] &^ j.agreed[i] &^ j.arguable[i])
	}
	g.cost = wrongCost*(excusedShare*float64(wrong)+(1-excusedShare)*float64(plainlyWrong)) + onsetCost*float64(j.unmatchedOnsets())
	for _, t := range g.teeth {
		g.cost += t.size
	}
	return g
}

// unmatchedOnsets counts the times that an action begins in j.does or in the takes, but not in both.
func (j *judge) unmatchedOnsets() (count int) {
	for action, does := range j.does {
		onsets := does.onsets(j.inner, j.acting)
		count += onsets.count() + len(j.starts[action]) - 2*j.matched(onsets, action)
	}
	return count
}

// matched counts the starts of an action that have one of the onsets nearby. Each onset serves once.
func (s *shown) matched(onsets bits, action int) (count int) {
	unused := 0
	for _, start := range s.starts[action] {
		if at := onsets.next(max(unused, start-onsetReach), true); at <= start+onsetReach {
			count, unused = count+1, at+1
		}
	}
	return count
}
