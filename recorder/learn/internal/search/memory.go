package search

// When the same situation gets two reactions at different times, something in between has changed the designer's mind.
// The search lists such contrasts, finds the machines that part their two sides, and grows a comb afresh with each of the best.

import (
	"cmp"
	"slices"

	"understudy/condnet/combs"
	"understudy/internal/base/lists"
	"understudy/recorder/internal/fragment"
	"understudy/recorder/learn/internal/bitset"
	"understudy/recorder/learn/internal/measure"
	"understudy/recorder/learn/internal/model"
)

const (
	machinesGrown = 6
	highestCount  = 5
)

// memory finds the phases that a comb must remember.
type memory struct{ *Search }

// A contrast is the samples at which one thing was done, and those at which another was, in situations that may be alike.
type contrast struct{ on, off bitset.Bits }

// withMemory returns the guesses that machines lead to. It takes the best without one, and one with no learned teeth.
func (mem *memory) withMemory(best model.Guess, bare []model.Guess) (found []model.Guess) {
	if !mem.mayLackMemory(best) {
		return nil
	}
	sound := false // so that only a smaller machine could do better
	for _, m := range mem.likeliestMachines(best) {
		if mem.Ctx.Err() != nil || sound && m.Size >= best.Machine.Size {
			continue
		}
		mem.Use(m)
		grown := model.Guess{Cost: best.Cost + hopeless}
		for _, start := range bare {
			start.Machine = m
			grown = model.Cheaper(grown, mem.grown(mem.grownStepless(mem.Priced(start))))
		}
		if grown.Machine != nil && m.SpeaksOf(grown) {
			grown = mem.WithMachineTuned(grown)
			mem.Use(grown.Machine)
			grown = mem.tidied(grown)
			found = append(found, grown)
			if grown.Cost < best.Cost {
				best, sound = grown, !mem.isFlawed(grown)
			}
		}
	}
	return found
}

// isFlawed reports whether a guess is wrong for long enough to be worth a machine.
func (mem *memory) isFlawed(g model.Guess) bool {
	wrong := mem.Sharp.Without(mem.Agreement(g))
	const rarely = 100 // of so many samples, one is wrong by chance
	return model.WrongCost*float64(wrong.Count()-mem.Sharp.Count()/rarely) > model.MachineCost || mem.WorthATooth(mem.MissedTaps())
}

// mayLackMemory reports whether a guess is wrong for a while, or has teeth that may only be making up for what it cannot remember.
func (mem *memory) mayLackMemory(g model.Guess) bool {
	return mem.isFlawed(g) || len(g.Learned()) > len(mem.Actions) || slices.ContainsFunc(g.Learned(), func(i int) bool {
		t := g.Teeth[i]
		return t.Joined || !t.IsPlain() || t.Release != combs.WhenItEnds && mem.TapLengths[t.Lead()] == 0 || t.Once || t.Rest > 0
	})
}

// contrasts sets each action against each other, and against what was done in its place where its likeliest stimuli held.
func (mem *memory) contrasts() (all []contrast) {
	const stimuli, span = 2, 10 // samples that stand for a moment
	sure := make([]bitset.Bits, len(mem.Doing))
	for action, doing := range mem.Doing {
		sure[action] = doing.And(mem.Sharp)
		if mem.TapLengths[action] > 0 {
			sure[action] = doing.Onsets(mem.Counted, mem.Blank()).Lasting(span)
		}
		for _, other := range sure[:action] {
			all = append(all, contrast{sure[action], other.Without(sure[action])})
		}
	}
	for action, doing := range mem.Doing {
		elsewhere := mem.Sharp.Without(doing.Widened(measure.OnsetReach))
		for _, e := range mem.find.covering(sure[action], elsewhere, stimuli) {
			all = append(all, contrast{sure[action], e.Holds.And(elsewhere)})
		}
		for _, clause := range lists.Distinct(append(mem.find.triggersOf(action, lenience, stimuli), mem.find.eventsBefore(action)...)) {
			onsets := mem.Holds(clause)[measure.AsIs].Onsets(mem.Counted, mem.Blank())
			all = append(all, contrast{onsets.And(mem.Nearby[action]).Lasting(span), onsets.Without(mem.Nearby[action]).Lasting(span)})
		}
	}
	return slices.DeleteFunc(all, func(c contrast) bool { return min(c.on.Count(), c.off.Count()) < span })
}

// parted prices the samples of a contrast's lesser side that a machine tells from the other.
func (c contrast) parted(m *model.Machine) float64 {
	const strictness = 3
	confused := 0
	for _, phase := range m.Phases {
		confused += min(c.on.Common(phase[measure.AsIs]), c.off.Common(phase[measure.AsIs]))
	}
	return model.WrongCost * float64(max(0, min(c.on.Count(), c.off.Count())-strictness*confused))
}

func (mem *memory) likeliestMachines(best model.Guess) []*model.Machine {
	contrasts, machines := mem.contrasts(), append(mem.counts(best), mem.modes()...)
	for _, c := range contrasts {
		machines = slices.Concat(machines, mem.latches(c), mem.latches(contrast{c.off, c.on}))
	}
	// A machine that only follows a stimulus parts as much as that does, so it is credited with no more than it adds.
	byStimulus := make([]float64, len(contrasts))
	for i, c := range contrasts {
		for _, t := range best.Teeth {
			for _, clause := range t.Clauses() {
				if t.Kept == nil {
					holds := mem.Holds(*clause)[measure.AsIs]
					follower := &model.Machine{Phases: [][measure.Slants]bitset.Bits{{holds}, {mem.Valid.Without(holds)}}}
					byStimulus[i] = max(byStimulus[i], c.parted(follower))
				}
			}
		}
	}
	list := shortlist[*model.Machine]{size: machinesGrown}
	for _, m := range slices.DeleteFunc(machines, func(m *model.Machine) bool { return m == nil }) {
		var gains []float64
		for i, c := range contrasts {
			gains = append(gains, max(0, c.parted(m)-0.9*byStimulus[i]))
		}
		// Contrasts repeat each other, so the lesser ones count for little.
		slices.SortFunc(gains, func(a, b float64) int { return cmp.Compare(b, a) })
		score := -m.Size
		for i, gain := range gains {
			score += gain / float64(1+i)
		}
		if score > 0 {
			list.offerOnce(m, score, func(a, b *model.Machine) bool { return a.IsLike(b) })
		}
	}
	return list.items
}

// counts lists machines that count an event, or what a tooth waits for, either round and round or up to a number.
// An event may set the count back.
func (mem *memory) counts(best model.Guess) (machines []*model.Machine) {
	events := mem.find.events()
	counted := slices.Clone(events)
	for action := range mem.Doing {
		counted = append(counted, mem.find.triggersOf(action, lenience, 1)...)
	}
	for _, i := range best.Learned() {
		counted = append(counted, best.Teeth[i].When)
	}
	for i, clause := range counted {
		if slices.Contains(counted[:i], clause) || clause.Owner == fragment.Self {
			continue
		}
		for count := 2; count <= highestCount; count++ {
			turns := slices.Repeat([]fragment.Clause{clause}, count)
			ring := model.Ring(count, turns...)
			machines = append(machines, mem.NewMachine(ring), mem.NewMachine(model.Ring(count+1, turns...)))
			for _, reset := range events {
				if reset != clause {
					machines = append(machines, mem.NewMachine(append(slices.Clip(ring), model.Turn{From: model.AnyPhase, When: reset})))
				}
			}
		}
	}
	return machines
}

// latches lists machines that are set before each stretch of a contrast's one side, and reset before each of the other.
func (mem *memory) latches(c contrast) (machines []*model.Machine) {
	const tried = 2
	sets, resets := mem.changesOfMind(c)
	if !slices.ContainsFunc(sets, func(c cue) bool { return !c.open }) {
		return nil
	}
	var undoings []cause
	if slices.ContainsFunc(resets, func(c cue) bool { return !c.open }) {
		undoings = mem.find.causesOf(resets, tried, noAction)
	}
	for _, set := range mem.find.causesOf(sets, tried, noAction) {
		machines = append(machines, mem.NewMachine(model.Ring(2, set.clause)))
		for _, reset := range undoings {
			machines = append(machines, mem.NewMachine(model.Ring(2, set.clause, reset.clause)))
		}
	}
	return machines
}

// changesOfMind lists when a latch must have been set and reset. It begins unset in each take.
func (mem *memory) changesOfMind(c contrast) (sets, resets []cue) {
	for start, end := range mem.Valid.Runs {
		sides, lists := [2]bitset.Bits{c.off, c.on}, [2]*[]cue{&sets, &resets}
		for side, from := 0, start; from < end; side = 1 - side {
			next, last := min(end, sides[1-side].Next(from, true)), from
			for at := sides[side].Next(from, true); at < next; at = sides[side].Next(last, true) {
				last = sides[side].Next(at, false)
			}
			*lists[side] = append(*lists[side], cue{from, last - measure.BlurReach, next + measure.BlurReach/2, next == end})
			from = max(next, from+1)
		}
	}
	return sets, resets
}
