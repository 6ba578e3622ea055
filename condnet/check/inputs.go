package check

import (
	"slices"
	"strings"

	"understudy/condnet/internal/world"
)

func (s *combNet) variableOf(in world.Input) uint32 { return s.meanings[max(in.On, in.Off)].variable }

func (s *combNet) given(l world.Literal) region {
	return s.where(s.variableOf(s.Inputs[l.Input()]), l.Value())
}

// consistent is the region in which the inputs have values that the world can give them.
func (s *combNet) consistent() region {
	agreed := everywhere
	for l := range world.LiteralOf(len(s.Inputs), true) {
		if !s.Allows(l) {
			agreed = s.without(agreed, s.given(l))
			continue
		}
		for _, earlier := range s.Requires(l) {
			agreed = s.without(agreed, s.without(s.given(l), s.given(earlier)))
		}
	}
	for _, in := range s.Inputs {
		if in.During == nil {
			continue
		}
		amiss := s.holds(in.On)
		for _, c := range in.During {
			amiss = s.without(amiss, s.holds(c))
		}
		agreed = s.without(agreed, amiss)
	}
	return agreed
}

// changes tells which inputs differ from one tick to the next, but for those that follow from another.
func (s *combNet) changes(before, now []bool) string {
	stays := func(in world.Input) bool { return before[s.variableOf(in)] == now[s.variableOf(in)] }
	changed := slices.DeleteFunc(slices.Clone(s.Inputs), stays)
	asNow := func(in world.Input) region { return s.where(s.variableOf(in), now[s.variableOf(in)]) }
	for i, in := range slices.Backward(changed) {
		if slices.ContainsFunc(changed, func(other world.Input) bool {
			return s.variableOf(other) != s.variableOf(in) && s.without(s.both(s.possible, asNow(other)), asNow(in)) == nowhere
		}) {
			changed = slices.Delete(changed, i, i+1)
		}
	}
	var words []string
	for _, in := range changed {
		if now[s.variableOf(in)] {
			words = append(words, in.Begins)
		} else {
			words = append(words, in.Ends)
		}
	}
	if words == nil {
		return "a tick passes"
	}
	return strings.Join(words, ", and in the same tick ")
}
