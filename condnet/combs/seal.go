package combs

import (
	"fmt"
	"hash/fnv"
	"slices"

	"understudy/internal/base/lists"
	"understudy/xstl"
)

// Numbers lists the thresholds that a tooth's formulas use, with their values.
func (c *Comb) Numbers(t *Tooth) (numbers xstl.Thresholds) {
	var formulas []*xstl.Formula
	kind := ""
	if t.When != nil {
		formulas = append(formulas, t.When)
		kind, _ = t.When.Subject()
	}
	if t.Hold.Stimulus != nil {
		formulas = append(formulas, t.Hold.Stimulus.About(kind))
	}
	for _, goal := range (Mode{Parts: t.Do}).Formulas() {
		formulas = append(formulas, goal.About(kind))
	}
	for _, formula := range formulas {
		used, _ := formula.Uses(c.Thresholds) // a comb that compiles has no fault here
		numbers = append(numbers, used...)
	}
	return lists.Distinct(numbers)
}

// SealOf sums up what a tooth means: all but its names and marks, and its numbers too.
func (c *Comb) SealOf(t *Tooth) string {
	bare := *t
	bare.ID, bare.Name, bare.Lesson, bare.Seal, bare.Pinned = "", "", "", "", false
	hash := fnv.New32a()
	fmt.Fprint(hash, bare.lines(), c.Numbers(t))
	return fmt.Sprintf("s%06x", hash.Sum32()>>8)
}

// Edited reports whether a person wrote the tooth, or has changed it or its numbers since it was learned.
func (c *Comb) Edited(t *Tooth) bool { return t.Seal != c.SealOf(t) }

// Clone returns a comb whose teeth and lists can be changed without changing c.
func (c *Comb) Clone() *Comb {
	copied := *c
	copied.Thresholds, copied.Channels = slices.Clone(c.Thresholds), slices.Clone(c.Channels)
	copied.External, copied.Phases = slices.Clone(c.External), slices.Clone(c.Phases)
	copied.Teeth, copied.Otherwise = slices.Clone(c.Teeth), slices.Clone(c.Otherwise)
	copied.Beliefs, copied.Rules = slices.Clone(c.Beliefs), slices.Clone(c.Rules)
	copied.Overrules = slices.Clone(c.Overrules)
	for i := range copied.Teeth {
		copied.Teeth[i].Detects = slices.Clone(c.Teeth[i].Detects)
		copied.Teeth[i].Do = slices.Clone(c.Teeth[i].Do)
	}
	for i := range copied.Channels {
		copied.Channels[i].Actions = slices.Clone(c.Channels[i].Actions)
	}
	return &copied
}
