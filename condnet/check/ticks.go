package check

// A comb's markings are those in which its net has settled. In a tick the world sets all the inputs at once, in any way
// that their implications allow, and then the net fires in the automaton's own order. Changing one input at a time would
// not do: a tooth that changes the phase can shut out a stimulus that is a tick late, and with it a marking.
//
// With n stimuli a marking has 2^n ticks, so markings are taken a whole region at a time (diagram.go). What the
// world sets afresh is false between ticks. What it can only begin, as when a timer runs out, stays until an event clears it.

import (
	"context"
	"slices"

	"understudy/condnet"
	"understudy/condnet/combs"
	"understudy/condnet/internal/world"
	"understudy/condnet/petri"
)

// A combNet is a comb's net with the world's inputs.
type combNet struct {
	petri.Structure
	*world.Logic
	*diagram
	comb   *combs.Comb
	events []event

	variables int
	meanings  []meaning // by condition
	start     region
	afresh    region // the setting in which all that the world sets afresh is false
	possible  region // the values that it may give them
}

// A meaning is the value of a variable at which a condition holds. A stimulus and its complement share a variable.
type meaning struct {
	variable uint32
	value    bool
}

type event struct{ needs, effect region }

func newCombNet(ctx context.Context, comb *combs.Comb, net *condnet.Net, budget int64) *combNet {
	s := &combNet{Structure: net.Structure(), Logic: world.Of(comb, net).Logic(), comb: comb, diagram: newDiagram(ctx, budget)}
	s.numberVariables()
	s.start, s.afresh, s.possible = everywhere, everywhere, s.consistent()
	for c, info := range s.Conditions {
		s.start = s.both(s.start, s.where(s.meanings[c].variable, info.Marked))
	}
	for _, in := range s.Inputs {
		if !in.Lasts() {
			s.afresh = s.both(s.afresh, s.where(s.variableOf(in), false))
		}
	}
	if s.NewTick != world.None {
		s.afresh = s.without(s.afresh, s.holds(s.NewTick))
		s.possible = s.both(s.possible, s.holds(s.NewTick))
	}
	for _, info := range s.Events {
		e := event{everywhere, everywhere}
		for _, c := range slices.Concat(info.Reads, info.Pre) {
			e.needs = s.both(e.needs, s.holds(int(c)))
		}
		for _, c := range slices.Concat(info.Pre, s.ClearedBy(info), info.Post) {
			e.effect = s.both(e.effect, s.where(s.meanings[c].variable, slices.Contains(info.Post, c)))
		}
		s.events = append(s.events, e)
	}
	return s
}

// numberVariables keeps each tooth's together, in the order of the spine, which keeps the diagrams small.
func (s *combNet) numberVariables() {
	s.meanings = make([]meaning, len(s.Conditions))
	number := func(belongs func(petri.ConditionInfo) bool) {
		for c, info := range s.Conditions {
			if !belongs(info) {
				continue
			}
			l, isInput := s.Meaning(c)
			isComplement := isInput && !l.Value()
			if isComplement && s.Inputs[l.Input()].On != world.None {
				s.meanings[c] = meaning{s.meanings[s.Inputs[l.Input()].On].variable, false}
			} else {
				s.meanings[c] = meaning{uint32(s.variables), !isComplement}
				s.variables++
			}
		}
	}
	isDefault := func(info petri.ConditionInfo) bool { return info.Part == "spine" || info.Part == "acting" }
	number(func(info petri.ConditionInfo) bool { return info.Tooth == "" && !isDefault(info) })
	for i := range s.comb.Teeth {
		number(func(info petri.ConditionInfo) bool { return info.Tooth == s.comb.Teeth[i].ID })
	}
	number(func(info petri.ConditionInfo) bool { return info.Tooth == "" && isDefault(info) })
}

func (s *combNet) holds(condition int) region {
	return s.where(s.meanings[condition].variable, s.meanings[condition].value)
}

// perceive gives the markings all the inputs that the world can.
func (s *combNet) perceive(markings region) region {
	for _, in := range s.Inputs {
		if in.Lasts() {
			markings = s.either(markings, s.after(s.both(markings, s.holds(in.Needs)), s.holds(in.On)))
		}
	}
	return s.both(s.loosen(markings, s.afresh), s.possible)
}

// unperceive returns the markings that perceive can take into a region.
func (s *combNet) unperceive(perceived region) region {
	markings := s.after(s.both(perceived, s.possible), s.afresh)
	for _, in := range s.Inputs {
		if in.Lasts() {
			markings = s.either(markings, s.both(s.before(markings, s.holds(in.On)), s.holds(in.Needs)))
		}
	}
	return markings
}

// A turn is an event firing in some of the markings of a tick.
type turn struct {
	event    int
	among    region // all the markings just before it
	restless bool   // the net should have settled by now
}

// settle fires the net to the end of the tick.
func (s *combNet) settle(markings region) (settled region, turns []turn) {
	rounds := world.MostRounds(len(s.events))
	for round, before := 0, -1; len(turns) > before && round < rounds; round++ {
		before = len(turns)
		for i, e := range s.events {
			if firing := s.both(markings, e.needs); firing != nowhere {
				turns = append(turns, turn{i, markings, round >= rounds-world.SpareRounds})
				markings = s.either(s.without(markings, e.needs), s.after(firing, e.effect))
			}
		}
	}
	return s.after(markings, s.afresh), turns
}

// unsettle goes back through a tick, to the markings and inputs that end in a region or, if wanted is not nil, take a turn that it wants.
func (s *combNet) unsettle(turns []turn, ends region, wanted func(turn) bool) region {
	leads := s.before(ends, s.afresh)
	for _, t := range slices.Backward(turns) {
		e, fired := s.events[t.event], everywhere
		if wanted == nil || !wanted(t) {
			fired = s.before(leads, e.effect)
		}
		leads = s.both(t.among, s.choose(e.needs, fired, leads))
	}
	return leads
}

// next returns the markings that one tick can lead to.
func (s *combNet) next(markings region) region {
	return s.keep(func() region {
		settled, _ := s.settle(s.perceive(markings))
		return settled
	})
}
