package session

import (
	"context"
	"slices"

	"understudy/condnet/combs"
	"understudy/scene"
	"understudy/xstl"
)

// InGroup reports whether the agent is a member, or of a group that inherits from it. Every agent is in the group with no name.
func (m Moment) InGroup(group string) bool {
	if group == "" || m.Comb == nil || m.View == nil {
		return true
	}
	always, _ := xstl.Parse("true") // it reads
	membership := m.Comb.Stimulus(&combs.Tooth{When: always, Group: group})
	checks, _ := membership.Checklist(context.Background(), []*scene.View{m.View}, m.Agent, "", nil) // it has no threshold, and takes no time
	return !slices.ContainsFunc(checks, func(c xstl.Check) bool { return c.Depth == 0 && !c.Holds })
}

// A membership is all that InGroup depends on, within one run.
type membership struct{ group, state string }

// inGroup keeps its answers, as the cards ask in every frame.
func (s *Session) inGroup(group string) bool {
	r := s.run
	if group == "" || r.Frame().Body(r.agent) == nil {
		return true
	} else if r.groups == nil {
		r.groups = map[membership]bool{}
	}
	key := membership{group, r.Frame().Body(r.agent).State}
	if _, known := r.groups[key]; !known {
		r.groups[key] = s.Moment().InGroup(group)
	}
	return r.groups[key]
}
