package learn

// When the same situation gets two reactions at different times, something in between has changed the designer's mind.
// The search lists such contrasts, finds the machines that part their two sides, and grows a comb afresh with each of the best.

import (
	"cmp"
	"slices"

	"understudy/condnet/combs"
	"understudy/recorder/internal/fragment"
)

const (
	machinesGrown = 4
	highestCount  = 5
)

// A contrast is the samples at which one thing was done, and those at which another was, in situations that may be alike.
type contrast struct{ on, off bits }

// withMemory returns the guesses that machines lead to. It takes the best without one, and one with no learned teeth.
func (s *search) withMemory(best guess, bare []guess) (found []guess) {
	if !s.mayLackMemory(best) {
		return nil
	}
	for _, m := range s.likeliestMachines(best) {
		s.use(m)
		grown := guess{cost: best.cost + hopeless}
		for _, start := range bare {
			start.machine = m
			grown = cheaper(grown, s.grown(s.grownStepless(s.priced(start))))
		}
		if grown.machine != nil && m.speaksOf(grown) {
			grown = s.tidied(s.withMachineTuned(grown))
			found, best = append(found, grown), cheaper(best, grown)
		}
		if s.ctx.Err() != nil || best.machine != nil && !s.isFlawed(best) {
			break
		}
	}
	return found
}

// isFlawed reports whether a guess is wrong for long enough to be worth a machine.
func (s *search) isFlawed(g guess) bool {
	wrong := s.sharp.without(s.agreement(g))
	const rarely = 100 // of so many samples, one is wrong by chance
	return wrongCost*float64(wrong.count()-s.sharp.count()/rarely) > machineCost || s.worthATooth(s.missedTaps())
}

// mayLackMemory reports whether a guess is wrong for a while, or has teeth that may only be making up for what it cannot remember.
func (s *search) mayLackMemory(g guess) bool {
	return s.isFlawed(g) || len(g.learned()) > len(s.actions) || slices.ContainsFunc(g.learned(), func(i int) bool {
		t := g.teeth[i]
		return t.joined || !t.isPlain() || t.release != combs.WhenItEnds && s.tapLengths[t.lead()] == 0 || t.once || t.rest > 0
	})
}

func (s *search) turnTo(m *machine) {
	if m != s.inUse {
		s.use(m)
	}
}

// use lets clauses speak of a machine's phases, or with nil of none.
func (s *search) use(m *machine) {
	s.inUse, s.catalogue, s.triggers, s.grownTo = m, s.plain, s.found, map[float64]guess{}
	if m == nil {
		return
	}
	s.catalogue = new(*s.plain)
	s.entries = slices.Clip(s.entries)
	for phase, name := range m.names {
		clause := fragment.Clause{Owner: fragment.Self, Phase: name}
		s.entries = append(s.entries, newEntry(clause, s.sizeOf(&clause).total(), m.phases[phase][asIs]))
	}
	s.triggers = slices.Concat(s.found, s.triggersFrom(s.triggersByPhase()))
}

// triggersByPhase keeps each trigger that is often wrong to the phase in which it is mostly right.
func (s *search) triggersByPhase() (teeth []*tooth) {
	for _, t := range s.found {
		right := t.engaged[asIs].and(s.doing[t.lead()].widened(blurReach))
		if t.joined || t.when == always || 4*right.count() > 3*t.engaged[asIs].count() {
			continue
		}
		for phase, name := range s.inUse.names {
			if 4*right.common(s.inUse.phases[phase][asIs]) > 3*right.count() {
				r := t.rule
				r.joined, r.also = true, fragment.Clause{Owner: fragment.Self, Phase: name}
				teeth = append(teeth, s.newTooth(r, t.routine))
			}
		}
	}
	return teeth
}

// contrasts sets each action against each other, and against what was done in its place where its likeliest stimuli held.
func (s *search) contrasts() (all []contrast) {
	const stimuli, span = 2, 10 // samples that stand for a moment
	sure := make([]bits, len(s.doing))
	for action, doing := range s.doing {
		sure[action] = doing.and(s.sharp)
		if s.tapLengths[action] > 0 {
			sure[action] = doing.onsets(s.counted, s.blank()).lasting(span)
		}
		for _, other := range sure[:action] {
			all = append(all, contrast{sure[action], other.without(sure[action])})
		}
	}
	for action, doing := range s.doing {
		elsewhere := s.sharp.without(doing.widened(onsetReach))
		for _, e := range s.covering(sure[action], elsewhere, stimuli) {
			all = append(all, contrast{sure[action], e.holds.and(elsewhere)})
		}
		for _, clause := range s.triggersOf(action, lenience, stimuli) {
			onsets := s.holds(clause)[asIs].onsets(s.counted, s.blank())
			all = append(all, contrast{onsets.and(s.nearby[action]).lasting(span), onsets.without(s.nearby[action]).lasting(span)})
		}
	}
	return slices.DeleteFunc(all, func(c contrast) bool { return min(c.on.count(), c.off.count()) < span })
}

// parted prices the samples of a contrast's lesser side that a machine tells from the other.
func (c contrast) parted(m *machine) float64 {
	const strictness = 3
	confused := 0
	for _, phase := range m.phases {
		confused += min(c.on.common(phase[asIs]), c.off.common(phase[asIs]))
	}
	return wrongCost * float64(max(0, min(c.on.count(), c.off.count())-strictness*confused))
}

func (s *search) likeliestMachines(best guess) []*machine {
	contrasts, machines := s.contrasts(), s.counts(best)
	for _, c := range contrasts {
		machines = slices.Concat(machines, s.latches(c), s.latches(contrast{c.off, c.on}))
	}
	// A machine that only follows a stimulus parts as much as that does, so it is credited with no more than it adds.
	byStimulus := make([]float64, len(contrasts))
	for i, c := range contrasts {
		for _, t := range best.teeth {
			for _, clause := range t.clauses() {
				if t.kept == nil {
					holds := s.holds(*clause)[asIs]
					byStimulus[i] = max(byStimulus[i], c.parted(&machine{phases: [][slants]bits{{holds}, {s.valid.without(holds)}}}))
				}
			}
		}
	}
	list := shortlist[*machine]{size: machinesGrown}
	for _, m := range slices.DeleteFunc(machines, func(m *machine) bool { return m == nil }) {
		var gains []float64
		for i, c := range contrasts {
			gains = append(gains, max(0, c.parted(m)-0.9*byStimulus[i]))
		}
		// Contrasts repeat each other, so the lesser ones count for little.
		slices.SortFunc(gains, func(a, b float64) int { return cmp.Compare(b, a) })
		score := -m.size
		for i, gain := range gains {
			score += gain / float64(1+i)
		}
		if score > 0 {
			list.offerOnce(m, score, func(a, b *machine) bool { return a.isLike(b) })
		}
	}
	return list.items
}

func (m *machine) isLike(other *machine) bool {
	own, theirs := m.phases[0][asIs], other.phases[0][asIs]
	return m.count == other.count && own.count()+theirs.count()-2*own.common(theirs) <= onsetReach
}

// counts lists machines that count an event, or what a tooth waits for, either round and round or up to a number.
func (s *search) counts(best guess) (machines []*machine) {
	var counted []fragment.Clause
	for _, e := range s.entries {
		if c := e.clause; c.Event != "" && c == (fragment.Clause{Owner: fragment.Other, Kind: c.Kind, Event: c.Event}) {
			counted = append(counted, c)
		}
	}
	for action := range s.doing {
		counted = append(counted, s.triggersOf(action, lenience, 1)...)
	}
	for _, i := range best.learned() {
		counted = append(counted, best.teeth[i].when)
	}
	for i, clause := range counted {
		if slices.Contains(counted[:i], clause) || clause.Owner == fragment.Self {
			continue
		}
		for count := 2; count <= highestCount; count++ {
			turns := slices.Repeat([]fragment.Clause{clause}, count)
			machines = append(machines, s.newMachine(count, turns...), s.newMachine(count+1, turns...))
		}
	}
	return machines
}

// latches lists machines that are set before each stretch of a contrast's one side, and reset before each of the other.
func (s *search) latches(c contrast) (machines []*machine) {
	const tried = 2
	sets, resets := s.changesOfMind(c)
	if !slices.ContainsFunc(sets, func(c cue) bool { return !c.open }) {
		return nil
	}
	var undoings []cause
	if slices.ContainsFunc(resets, func(c cue) bool { return !c.open }) {
		undoings = s.causesOf(resets, tried, noSaving)
	}
	for _, set := range s.causesOf(sets, tried, noSaving) {
		machines = append(machines, s.newMachine(2, set.clause))
		for _, reset := range undoings {
			machines = append(machines, s.newMachine(2, set.clause, reset.clause))
		}
	}
	return machines
}

// changesOfMind lists when a latch must have been set and reset. It begins unset in each take.
func (s *search) changesOfMind(c contrast) (sets, resets []cue) {
	for start, end := range s.valid.runs {
		sides, lists := [2]bits{c.off, c.on}, [2]*[]cue{&sets, &resets}
		for side, from := 0, start; from < end; side = 1 - side {
			next, last := min(end, sides[1-side].next(from, true)), from
			for at := sides[side].next(from, true); at < next; at = sides[side].next(last, true) {
				last = sides[side].next(at, false)
			}
			*lists[side] = append(*lists[side], cue{from, last - blurReach, next + blurReach/2, next == end})
			from = max(next, from+1)
		}
	}
	return sets, resets
}

// withMachineTuned fits the numbers of a guess's machine, and centres them.
func (s *search) withMachineTuned(g guess) guess {
	const reach, tolerance = 20, 0.3
	for turn := range g.machine.turns {
		c := g.machine.turns[turn]
		if c.Gauge == fragment.NoGauge || g.machine.counting && turn > 0 {
			continue
		}
		rungs := s.casts[subjectOf(&c)].ladderFor(&c, c.Gauge)
		own := rungOf(rungs, c.Limit)
		var tried []guess
		for _, limit := range rungs[max(0, own-reach):min(len(rungs), own+reach)] {
			turns := slices.Clone(g.machine.turns)
			for i := range turns {
				if turns[i] == c {
					turns[i].Limit = limit
				}
			}
			if m := s.newMachine(g.machine.count, turns...); m != nil {
				tried = append(tried, s.under(m, g))
			}
		}
		least := slices.MinFunc(tried, func(a, b guess) int { return cmp.Compare(a.cost, b.cost) }).cost
		tried = slices.DeleteFunc(tried, func(other guess) bool { return other.cost > least+tolerance })
		g = tried[len(tried)/2]
	}
	s.use(g.machine)
	return g
}

// under prices a guess with a machine whose phases have the same names.
func (s *search) under(m *machine, g guess) guess {
	s.inUse, g.machine, g.teeth = m, m, slices.Clone(g.teeth)
	for _, i := range g.learned() {
		g.teeth[i] = s.newTooth(g.teeth[i].rule, g.teeth[i].routine)
	}
	return s.priced(g)
}
