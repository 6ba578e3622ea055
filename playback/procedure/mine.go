package procedure

// Mining finds the blocks that the orders of a few performances are made of.
//
// It splits the steps, and then each part again on the performances cut down to it:
//
//   - into a choice, if no step of one part was ever seen with a step of another;
//   - into a sequence, if no step of a later part was ever seen before one of an earlier part;
//   - or else into parts under a partial order, which has one before another only if it was never seen otherwise.
//
// So every performance fits. Unlike miners of large logs it asks which step came before which, and not which came
// straight after which, so two performances are enough to show that two long branches are parallel.

import (
	"maps"
	"slices"
)

// A trace is the steps of one performance by their numbers, each at most once.
type trace []int

// A block is one step, or else parts.
type block struct {
	step     int
	parts    []*block
	choice   bool
	before   [][2]int // parts, by index: the first must be finished before the second begins
	optional bool
}

// relations say of two steps whether the first was ever seen before the second.
type relations struct {
	steps    []int
	precedes map[[2]int]bool
}

func relate(traces []trace) *relations {
	r, present := &relations{precedes: map[[2]int]bool{}}, map[int]bool{}
	for _, t := range traces {
		for i, step := range t {
			present[step] = true
			for _, later := range t[i+1:] {
				r.precedes[[2]int{step, later}] = true
			}
		}
	}
	r.steps = slices.Sorted(maps.Keys(present))
	return r
}

func (r *relations) before(a, b int) bool   { return r.precedes[[2]int{a, b}] }
func (r *relations) together(a, b int) bool { return r.before(a, b) || r.before(b, a) }

// ever reports whether any step of one part was seen before any of the other.
func (r *relations) ever(one, other []int) bool {
	return slices.ContainsFunc(one, func(a int) bool { return slices.ContainsFunc(other, func(b int) bool { return r.before(a, b) }) })
}

func (r *relations) components(linked func(a, b int) bool) (parts [][]int) {
	placed := map[int]bool{}
	for _, first := range r.steps {
		if placed[first] {
			continue
		}
		part := []int{first}
		placed[first] = true
		for i := 0; i < len(part); i++ {
			for _, other := range r.steps {
				if !placed[other] && linked(part[i], other) {
					part, placed[other] = append(part, other), true
				}
			}
		}
		parts = append(parts, part)
	}
	return parts
}

func project(traces []trace, part []int) []trace {
	cut := make([]trace, len(traces))
	for i, t := range traces {
		cut[i] = slices.DeleteFunc(slices.Clone(t), func(step int) bool { return !slices.Contains(part, step) })
	}
	return cut
}

func empty(t trace) bool { return len(t) == 0 }

// presence tells in which performances a part occurs.
func presence(traces []trace, part ...int) (pattern string) {
	for _, t := range project(traces, part) {
		if empty(t) {
			pattern += "-"
		} else {
			pattern += "+"
		}
	}
	return pattern
}

func mine(all []trace) *block {
	traces := slices.DeleteFunc(slices.Clone(all), empty)
	r, b := relate(traces), &block{optional: len(traces) < len(all)}
	if len(r.steps) == 1 {
		b.step = r.steps[0]
		return b
	}
	parts := r.components(r.together)
	b.choice = len(parts) > 1
	if !b.choice {
		parts = r.sequence(traces)
		if len(parts) == 1 {
			parts = r.strands(traces)
			b.before = r.order(parts)
		} else {
			for i := 1; i < len(parts); i++ {
				b.before = append(b.before, [2]int{i - 1, i})
			}
		}
	}
	for _, part := range parts {
		inner := mine(project(traces, part))
		inner.optional = inner.optional && !b.choice
		b.parts = append(b.parts, inner)
	}
	return b
}

func (r *relations) sequence(traces []trace) [][]int {
	leads := maps.Clone(r.precedes)
	for _, via := range r.steps {
		for _, a := range r.steps {
			if !leads[[2]int{a, via}] {
				continue
			}
			for _, b := range r.steps {
				if leads[[2]int{via, b}] {
					leads[[2]int{a, b}] = true
				}
			}
		}
	}
	parts := r.components(func(a, b int) bool { return leads[[2]int{a, b}] == leads[[2]int{b, a}] })
	slices.SortFunc(parts, func(one, other []int) int {
		if leads[[2]int{one[0], other[0]}] {
			return -1
		}
		return 1
	})
	// Neighbours that are left out together are one part.
	merged := parts[:1:1]
	for _, part := range parts[1:] {
		last := &merged[len(merged)-1]
		if own := presence(traces, part...); own == presence(traces, *last...) && own != presence(traces, r.steps...) {
			*last = slices.Concat(*last, part)
		} else {
			merged = append(merged, part)
		}
	}
	return merged
}

// strands splits steps that are neither a choice nor a sequence: into branches that were seen in either order,
// or else into single steps, with those that exclude each other or are left out together kept as one.
func (r *relations) strands(traces []trace) [][]int {
	always, patterns := presence(traces, r.steps...), map[int]string{}
	for _, step := range r.steps {
		patterns[step] = presence(traces, step)
	}
	for _, linked := range []func(a, b int) bool{
		func(a, b int) bool { return !r.before(a, b) || !r.before(b, a) },
		func(a, b int) bool { return !r.together(a, b) || patterns[a] == patterns[b] && patterns[a] != always },
	} {
		if parts := r.components(linked); len(parts) > 1 {
			return parts
		}
	}
	return r.components(func(int, int) bool { return false })
}

// order puts one part before another wherever no performance says otherwise, even by way of a third that it left out.
func (r *relations) order(parts [][]int) (before [][2]int) {
	leads := make([][]bool, len(parts))
	for i := range leads {
		leads[i] = make([]bool, len(parts))
		leads[i][i] = true
	}
	joined := func(a, b int, each func(from, to int) bool) bool {
		for from := range parts {
			for to := 0; leads[from][a] && to < len(parts); to++ {
				if leads[b][to] && !each(from, to) {
					return false
				}
			}
		}
		return true
	}
	for a := range parts {
		for b := range parts {
			if !leads[a][b] && r.ever(parts[a], parts[b]) &&
				joined(a, b, func(from, to int) bool { return from != to && !r.ever(parts[to], parts[from]) }) {
				joined(a, b, func(from, to int) bool { leads[from][to] = true; return true })
			}
		}
	}
	for a := range parts {
		for b := range parts {
			direct := a != b && leads[a][b]
			for via := range parts {
				direct = direct && (via == a || via == b || !leads[a][via] || !leads[via][b])
			}
			if direct {
				before = append(before, [2]int{a, b})
			}
		}
	}
	return before
}
