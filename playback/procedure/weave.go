package procedure

// Blocks become a net as in the Petri box calculus, with no step that only splits or joins.
// Such a step would be automatic, and in a choice it would fire before any actor could choose.

import (
	"fmt"
	"slices"
	"strings"
)

// A place is known by the steps that give it its token, and by those that take it.
type place struct{ givers, takers []int }

// A box is the places of a block: those that it begins from, and those that it ends in.
type box struct{ entries, exits []place }

// A loom collects the places that lie within blocks, and adds a step for each way round one.
type loom struct {
	steps []Step
	inner []place
}

// product has a place for each pair, so that a token in all of one side is a token in all of the other.
func product(one, other []place) (places []place) {
	for _, a := range one {
		for _, b := range other {
			places = append(places, place{slices.Concat(a.givers, b.givers), slices.Concat(a.takers, b.takers)})
		}
	}
	return places
}

func boxOf(step int) box {
	return box{[]place{{takers: []int{step}}}, []place{{givers: []int{step}}}}
}

func (b box) or(other box) box {
	return box{product(b.entries, other.entries), product(b.exits, other.exits)}
}

func (l *loom) weave(b *block) (whole box) {
	boxes := make([]box, len(b.parts))
	for i, part := range b.parts {
		boxes[i] = l.weave(part)
	}
	switch {
	case len(b.parts) == 0:
		whole = boxOf(b.step)
	case b.choice:
		whole = boxes[0]
		for _, other := range boxes[1:] {
			whole = whole.or(other)
		}
	default:
		for i, own := range boxes {
			if !slices.ContainsFunc(b.before, func(pair [2]int) bool { return pair[1] == i }) {
				whole.entries = append(whole.entries, own.entries...)
			}
			if !slices.ContainsFunc(b.before, func(pair [2]int) bool { return pair[0] == i }) {
				whole.exits = append(whole.exits, own.exits...)
			}
		}
		for _, pair := range b.before {
			l.inner = append(l.inner, product(boxes[pair[0]].exits, boxes[pair[1]].entries)...)
		}
	}
	if b.optional {
		l.steps = append(l.steps, Step{Name: l.unused("skip "+l.steps[whole.entries[0].takers[0]].Name, stepCalled), Skip: true})
		whole = whole.or(boxOf(len(l.steps) - 1))
	}
	return whole
}

func stepCalled(step *Step, name string) bool { return step.Name == name }
func hasPlace(step *Step, name string) bool {
	return slices.Contains(step.To, name) || slices.Contains(step.From, name)
}

// unused numbers a name if need be.
func (l *loom) unused(name string, uses func(*Step, string) bool) string {
	own := name
	for n := 2; slices.ContainsFunc(l.steps, func(step Step) bool { return uses(&step, own) }); n++ {
		own = fmt.Sprintf("%s %d", name, n)
	}
	return own
}

func (l *loom) net(root *block) (n Net) {
	whole := l.weave(root)
	lay := func(p place, name string) string {
		name = l.unused(name, hasPlace)
		for _, step := range p.givers {
			l.steps[step].To = append(l.steps[step].To, name)
		}
		for _, step := range p.takers {
			l.steps[step].From = append(l.steps[step].From, name)
		}
		return name
	}
	for _, p := range whole.entries {
		n.Start = append(n.Start, lay(p, "start"))
	}
	for _, p := range l.inner {
		from, to := strings.TrimPrefix(l.steps[p.givers[0]].Name, "skip "), strings.TrimPrefix(l.steps[p.takers[0]].Name, "skip ")
		names := []string{"after " + from, "before " + to, from + ", then " + to}
		free := slices.IndexFunc(names, func(name string) bool { return l.unused(name, hasPlace) == name })
		lay(p, names[max(0, free)])
	}
	for _, p := range whole.exits {
		n.End = append(n.End, lay(p, "end"))
	}
	n.Steps = l.steps
	return n
}
