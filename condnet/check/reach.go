package check

import (
	"fmt"
	"slices"
	"strings"
)

// A reach is all the markings that a comb's net can come to.
type reach struct {
	*combNet
	levels []region // by their distance from the start, in ticks
	all    region
	turns  []turn // of a tick from all of them
}

func (s *combNet) reach(progress func(states int)) *reach {
	r := &reach{combNet: s}
	for level := s.start; level != nowhere; level = s.without(s.next(level), r.all) {
		if all := s.either(r.all, level); s.err == nil {
			r.levels, r.all = append(r.levels, level), all
		}
		if progress != nil {
			progress(s.size(r.all, s.variables))
		}
	}
	_, r.turns = s.settle(s.perceive(r.all))
	return r
}

// takers returns the markings from which the next tick can take a turn that is wanted.
func (r *reach) takers(wanted func(turn) bool) region {
	return r.keep(func() region { return r.both(r.all, r.unperceive(r.unsettle(r.turns, nowhere, wanted))) })
}

func (r *reach) previous(markings region) region {
	return r.keep(func() region { return r.both(r.all, r.unperceive(r.unsettle(r.turns, markings, nil))) })
}

// closure adds to some markings all that any number of steps lead to.
func (r *reach) closure(markings region, step func(region) region) region {
	for fresh := markings; fresh != nowhere && markings != r.all; markings = r.either(markings, fresh) {
		fresh = r.without(step(fresh), markings)
	}
	return markings
}

// dead returns the markings after which no event ever fires.
func (r *reach) dead() region {
	return r.without(r.all, r.closure(r.takers(func(turn) bool { return true }), r.previous))
}

func (r *reach) firesAll(turns []turn) bool {
	fired := map[int]bool{}
	for _, t := range turns {
		fired[t.event] = true
	}
	return len(fired) == len(r.events)
}

// live reports whether every event fires in each set of markings that the net can enter, go round in and never leave.
func (r *reach) live() bool {
	for open, within := r.all, r.all; open != nowhere; {
		_, one := r.pick(within, make([]bool, r.variables))
		onward, back := r.closure(one, r.next), r.closure(one, r.previous)
		within = r.without(onward, back)
		if within != nowhere {
			continue // there is no way back from those, so such a set is among them
		}
		if _, turns := r.settle(r.perceive(onward)); !r.firesAll(turns) {
			return false
		}
		open = r.without(open, back)
		within = open
	}
	return true
}

// trace tells a shortest way into a region, and who acts at its end. Inputs stay as they are where they can.
func (r *reach) trace(goal region) (steps []string, doing string) {
	last := slices.IndexFunc(r.levels, func(level region) bool { return r.both(level, goal) != nowhere })
	if last < 0 {
		return nil, ""
	}
	ways := make([]region, last) // by tick: the markings and inputs that keep to it
	for i := last - 1; i >= 0; i-- {
		ways[i] = r.keep(func() region { return r.unsettle(r.turns, r.both(goal, r.levels[i+1]), nil) })
		goal = r.unperceive(ways[i])
	}
	inputs, _ := r.pick(r.possible, make([]bool, r.variables))
	marking, here := r.pick(r.start, inputs)
	steps = []string{}
	for _, way := range ways {
		for _, in := range r.Inputs {
			if v := r.variableOf(in); in.Formula == nil {
				inputs[v] = marking[v]
			}
		}
		changed, perceived := r.pick(r.both(r.perceive(here), way), inputs)
		here, _ = r.settle(perceived)
		marking, _ = r.pick(here, inputs)
		steps, inputs = append(steps, r.changes(inputs, changed)+"; "+r.doing(marking)), changed
	}
	return steps, r.doing(marking)
}

// doing tells who acts in a marking.
func (s *combNet) doing(marking []bool) string {
	var parts []string
	for c, info := range s.Conditions {
		switch t := s.comb.Tooth(info.Tooth); {
		case !marking[s.meanings[c].variable]:
		case info.Part == "phase":
			parts = append(parts, "the phase is "+info.Name)
		case info.Part == "acting" && t != nil:
			parts = append(parts, fmt.Sprintf("%q acts", t.Name))
		case info.Part == "acting":
			parts = append(parts, "the default is to "+info.Name)
		}
	}
	return strings.Join(slices.Compact(parts), ", and ")
}
