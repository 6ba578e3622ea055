package combs

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	"understudy/internal/base/diag"
	"understudy/internal/base/lists"
	"understudy/internal/base/prose"
	"understudy/xstl"
)

// Activities lists the composite activities that the mode can perform.
func (m Mode) Activities() (names []string) {
	m.each(func(part Mode) {
		if part.Activity != "" {
			names = lists.AppendOnce(names, part.Activity)
		}
	})
	return names
}

// Activities lists those that have teeth within them.
func (c *Comb) Activities() (names []string) {
	if c.outline != nil {
		return c.outline.activities
	}
	for i := range c.Teeth {
		if c.Teeth[i].Within != "" {
			names = lists.AppendOnce(names, c.Teeth[i].Within)
		}
	}
	return names
}

// Ranked returns the comb with its teeth in order of urgency, which is that of its net: by priority, and then as they are written.
// Those within an activity come just before the most urgent tooth that performs it.
func (c *Comb) Ranked() *Comb {
	if !slices.ContainsFunc(c.Teeth, func(t Tooth) bool { return t.Priority != 0 || t.Within != "" }) {
		return c
	}
	ranked, placed := *c, map[string]bool{}
	sorted := slices.SortedStableFunc(slices.Values(c.Teeth), func(a, b Tooth) int { return cmp.Compare(b.Priority, a.Priority) })
	within := map[string][]Tooth{}
	for _, tooth := range sorted {
		within[tooth.Within] = append(within[tooth.Within], tooth)
	}
	ranked.Teeth = nil
	var place func(activity string)
	place = func(activity string) {
		if placed[activity] {
			return
		}
		placed[activity] = true
		for _, tooth := range within[activity] {
			for _, inner := range (Mode{Parts: tooth.Do}).Activities() {
				place(inner)
			}
			ranked.Teeth = append(ranked.Teeth, tooth)
		}
	}
	for _, activity := range append([]string{""}, c.Activities()...) {
		place(activity)
	}
	return &ranked
}

// checkActivities finds one that has no teeth, that no tooth performs, or that lies within itself.
func (c *Comb) checkActivities(t *Tooth) error {
	if t.Within != "" && !c.outline.performed[t.Within] {
		return &diag.Error{Cause: fmt.Sprintf("no tooth performs the activity %q", t.Within),
			Remedy: prose.Suggest(t.Within, slices.Sorted(maps.Keys(c.outline.performed)),
				"Give one a line such as: do perform "+nameText(t.Within)+".")}
	}
	for _, activity := range (Mode{Parts: t.Do}).Activities() {
		if !slices.Contains(c.Activities(), activity) {
			return unknown("activity", activity, c.Activities(), "Give each of its teeth the line: within "+nameText(activity)+".")
		}
		if c.leadsTo(activity, t.Within, map[string]bool{}) {
			return &diag.Error{Cause: fmt.Sprintf("the activity %q would lie within itself", activity),
				Remedy: `To go through it again, write "repeat" before "perform".`}
		}
	}
	return nil
}

func (c *Comb) leadsTo(activity, goal string, tried map[string]bool) bool {
	if activity == goal || tried[activity] {
		return activity == goal
	}
	tried[activity] = true
	return slices.ContainsFunc(c.outline.inner[activity], func(inner string) bool { return c.leadsTo(inner, goal, tried) })
}

// Membership holds of an agent that is in a group, or in one that inherits from it.
func (c *Comb) Membership(group string) *xstl.Formula {
	groups := []string{group}
	for i := 0; i < len(groups); i++ {
		for _, heir := range c.heirs[groups[i]] {
			groups = lists.AppendOnce(groups, heir)
		}
	}
	for i, name := range groups {
		groups[i] = strconv.Quote(name)
	}
	formula, _ := xstl.Parse("I am (" + strings.Join(groups, " or ") + ")") // it reads, whatever is in the quotes
	return formula
}

// Stimulus is all that engages a tooth: its own formula, and that the agent is in its group.
func (c *Comb) Stimulus(t *Tooth) *xstl.Formula {
	if t.Group == "" {
		return t.When
	}
	return t.When.And(c.Membership(t.Group))
}
