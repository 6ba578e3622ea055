package search

import (
	"maps"
	"slices"

	"understudy/recorder/internal/fragment"
	"understudy/recorder/internal/stats"
	"understudy/recorder/learn/internal/measure"
	"understudy/recorder/learn/internal/model"
	"understudy/recorder/learn/internal/stretches"
)

// The times of an errand differ from one showing to the next, so showings are lined up by the order of their presses.
// Each step then gets the ending that costs least: a cause, or else a time.

// A chain is the presses that often follow one change of action.
type chain struct {
	before int // the action that the designer left for it
	links  []link
}

// A link is one step of a chain, with the presses that showed it.
type link struct {
	model.Step
	deeds    []stretches.Deed
	showings []showing        // that came so far
	cause    *fragment.Clause // for a step that ends after a time: one that fits nearly as well, or nil
	returns  bool             // the designer mostly goes back to it after the next
}

// A showing is where the designer began a chain and has got to in it, as indexes of presses.
type showing struct{ began, at int }

// A chainer lines up the presses of one channel.
type chainer struct {
	*tools
	deeds []stretches.Deed

	// A press after which the designer goes back to the last is taken for an interruption: always if this is set,
	// and otherwise unless most showings have one there.
	interrupted bool
}

// chainsOf lists those that begin with the commonest changes from one action to another.
func chainsOf(s *tools) (chains []chain) {
	const mostChanges = 16
	c := &chainer{tools: s, deeds: s.Deeds()}
	starts := map[[2]int][]showing{}
	for i, d := range c.deeds {
		if !d.First {
			change := [2]int{c.deeds[i-1].Action, d.Action}
			starts[change] = append(starts[change], showing{i, i})
		}
	}
	changes := shortlist[[2]int]{size: mostChanges}
	for _, change := range slices.SortedFunc(maps.Keys(starts), func(a, b [2]int) int { return slices.Compare(a[:], b[:]) }) {
		changes.offer(change, float64(len(starts[change])))
	}
	for _, change := range changes.items {
		c.interrupted = false
		found := c.follow(nil, starts[change])
		if slices.ContainsFunc(slices.Concat(found...), func(l link) bool { return l.returns }) {
			c.interrupted = true
			found = append(found, c.follow(nil, starts[change])...)
		}
		for _, links := range found {
			chains = append(chains, chain{change[0], links})
			if others := byCauses(links); others != nil {
				chains = append(chains, chain{change[0], others})
			}
		}
	}
	return chains
}

// follow adds links for as long as a good part of the showings go on alike. They may part ways once.
func (c *chainer) follow(before []link, showings []showing) (chains [][]link) {
	const longest = mostSteps + 2 // so that the longest round is seen to begin again
	own, next := c.linkAt(showings)
	votes := make([]int, len(c.Actions))
	for i, s := range next {
		if !own.deeds[i].Last {
			votes[c.deeds[s.at].Action]++
		}
	}
	all, hasParted := len(showings), false
	for i, l := range before {
		all, hasParted = max(all, len(l.showings)), hasParted || i > 0 && 4*len(l.showings) < 3*len(before[i-1].showings)
	}
	for way := 0; way == 0 || way == 1 && !hasParted && slices.Max(votes) >= max(2, (all+3)/4); way++ {
		action := slices.Index(votes, slices.Max(votes))
		votes[action] = 0
		l, going := own, []showing(nil)
		l.deeds = slices.Clone(own.deeds)
		for i, s := range next {
			l.deeds[i].Last = l.deeds[i].Last || c.deeds[s.at].Action != action
			if !l.deeds[i].Last && !slices.ContainsFunc(going, func(other showing) bool { return other.at == s.at }) {
				going = append(going, s)
			}
		}
		c.end(&l)
		links := append(slices.Clip(before), l)
		if len(links) == longest || len(going) == 0 || 4*len(going) < all || c.Ctx.Err() != nil {
			chains = append(chains, links)
		} else {
			chains = append(chains, c.follow(links, going)...)
		}
	}
	return chains
}

// linkAt returns the link at which some showings are, with no ending yet, and where each goes on.
func (c *chainer) linkAt(showings []showing) (l link, next []showing) {
	l.Action, l.showings = c.deeds[showings[0].at].Action, showings
	returning := 0
	for _, s := range showings {
		if isInterrupted(c.deeds, s.at) {
			returning++
		}
	}
	l.returns = !c.interrupted && 2*returning > len(showings)
	for _, s := range showings {
		whole := c.deeds[s.at]
		for !l.returns && isInterrupted(c.deeds, s.at) {
			s.at += 2
		}
		whole.To, whole.Last = c.deeds[s.at].To, c.deeds[s.at].Last
		l.deeds, next = append(l.deeds, whole), append(next, showing{s.began, s.at + 1})
	}
	return l, next
}

func isInterrupted(deeds []stretches.Deed, at int) bool {
	return !deeds[at].Last && !deeds[at+1].Last && deeds[at+2].Action == deeds[at].Action
}

// end gives a step its likeliest ending.
func (c *chainer) end(l *link) {
	if l.Awaited = c.Awaited[l.Action]; l.Awaited {
		return
	}
	if l.Seconds = c.TapLengths[l.Action]; l.Seconds > 0 {
		return
	}
	var cues []cue
	var lengths []int
	for _, d := range l.deeds {
		cues = append(cues, c.find.endOf(d))
		if !d.Last {
			lengths = append(lengths, d.To-d.From)
		}
	}
	usual := stats.Median(lengths)
	l.Seconds = measure.OnLadder(float64(usual) / measure.SamplesPerSecond)
	if lengths == nil {
		return
	}
	byClock := model.StepCost + c.Aims.ClockCostOf(l.Action) + model.TimetableCost/float64(len(lengths)*len(lengths))
	for _, length := range lengths {
		byClock += model.WrongCost * max(0, float64(max(length-usual, usual-length)-measure.BlurReach)-measure.Imprecision*float64(usual)/2)
	}
	const nearly = 2.5
	for _, found := range c.find.causesOf(cues, 1, l.Action) {
		switch saving := byClock - model.CausedStepCost - found.cost; {
		case saving > 0:
			l.Seconds, l.Until, l.Caused = 0, found.clause, true
		case saving > -nearly:
			l.cause = &found.clause
		}
	}
}

// byCauses returns the links with a cause in the place of each time that has one, or nil if none has.
func byCauses(links []link) (others []link) {
	for i := range links {
		if links[i].cause != nil {
			if others == nil {
				others = slices.Clone(links)
			}
			others[i].Seconds, others[i].Until, others[i].Caused = 0, *links[i].cause, true
		}
	}
	return others
}
