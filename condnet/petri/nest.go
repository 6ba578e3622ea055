package petri

// A nested net is flat once it is built, so it fires by the same rule as any other.
//
// A condition that holds a subnet is true while the subnet is at work. An event that sets it also sets the
// subnet's initial conditions. One that uses it up waits for the final ones, and clears all that is inside.

import "slices"

// A nest is the conditions of a subnet, without those of the subnets that they hold in turn.
type nest struct{ all, initial, final []Condition }

// Nest has a condition hold a subnet, of which all lists every condition. Call it before the holder is marked or used by an event.
func (n *Net) Nest(holder Condition, all, initial, final []Condition) {
	n.nests[holder] = nest{all, initial, final}
}

// Final names the conditions that are all true when the net has finished.
func (n *Net) Final(conditions ...Condition) {
	n.final = n.opened(conditions, finalOf)
}

func allOf(s nest) []Condition     { return s.all }
func initialOf(s nest) []Condition { return s.initial }
func finalOf(s nest) []Condition   { return s.final }

// opened lists the conditions, each followed by some part of its subnet, to any depth.
func (n *Net) opened(conditions []Condition, part func(nest) []Condition) (flat []Condition) {
	for _, c := range conditions {
		flat = append(append(flat, c), n.opened(part(n.nests[c]), part)...)
	}
	return flat
}

// Event adds a net event, and returns its number. It reads inputs, and conditions that are in both lists, without changing them.
func (n *Net) Event(name string, pre, post []Condition) int {
	return n.nestedEvent(name, n.opened(pre, finalOf), pre, post)
}

// Interrupt is Event for one that does not wait for subnets to finish.
func (n *Net) Interrupt(name string, pre, post []Condition) int {
	return n.nestedEvent(name, pre, pre, post)
}

func (n *Net) nestedEvent(name string, needs, pre, post []Condition) int {
	info, sets := EventInfo{Name: name}, n.opened(post, initialOf)
	for _, c := range needs {
		if n.structure.Conditions[c].Role == Input || slices.Contains(sets, c) {
			info.Reads = append(info.Reads, c)
		} else {
			info.Pre = append(info.Pre, c)
		}
	}
	for _, c := range sets {
		if n.structure.Conditions[c].Role != Input && !slices.Contains(needs, c) {
			info.Post = append(info.Post, c)
		}
	}
	for _, c := range n.opened(pre, allOf) {
		if !slices.Contains(needs, c) && !slices.Contains(sets, c) {
			info.Resets = append(info.Resets, c)
		}
	}
	return n.AddEvent(info)
}
