package petri

import "slices"

// An Instance is a marking of a net whose owner supplies the sensors and the effectors, as a procedure
// or a script does. A net can have any number.
type Instance struct {
	net     *Net
	marking []byte // a bit for each condition, as a search keeps many
	next    int    // the event whose turn comes first
}

// NewInstance starts with the conditions that Mark made true.
func (n *Net) NewInstance() *Instance {
	i := &Instance{net: n, marking: make([]byte, (len(n.structure.Conditions)+7)/8)}
	for c, info := range n.structure.Conditions {
		if info.Marked {
			i.marking[c/8] |= 1 << (c % 8)
		}
	}
	return i
}

// Marked reports whether a condition is true.
func (i *Instance) Marked(c Condition) bool { return i.marking[c/8]&(1<<(c%8)) != 0 }

func (i *Instance) allMarked(conditions []Condition) bool {
	return !slices.ContainsFunc(conditions, func(c Condition) bool { return !i.Marked(c) })
}

// Firable reports whether all that an event needs is true.
func (i *Instance) Firable(event int) bool {
	e := &i.net.structure.Events[event]
	return i.allMarked(e.Pre) && i.allMarked(e.Reads)
}

// Fire clears what an event uses up, and sets its post-conditions.
func (i *Instance) Fire(event int) {
	e := &i.net.structure.Events[event]
	for _, cleared := range [...][]Condition{e.Pre, e.Resets} {
		for _, c := range cleared {
			i.marking[c/8] &^= 1 << (c % 8)
		}
	}
	for _, c := range e.Post {
		i.marking[c/8] |= 1 << (c % 8)
	}
}

// Finished reports whether the net's final conditions are all true. One that has none never finishes.
func (i *Instance) Finished() bool { return len(i.net.final) > 0 && i.allMarked(i.net.final) }

// Turn fires one event at most: the first that is firable and sensed, going round from the one after the last that it fired.
// So none is starved. Call it once a tick for #SEVEN's policy, or until nothing fires for a superstep.
func (i *Instance) Turn(sensed func(event int) bool) (event int, fired bool) {
	count := len(i.net.structure.Events)
	for turn := range count {
		event = (i.next + turn) % count
		if i.Firable(event) && sensed(event) {
			i.Fire(event)
			i.next = event + 1
			return event, true
		}
	}
	return -1, false
}

// Clone returns an instance that goes on by itself from here.
func (i *Instance) Clone() *Instance {
	return &Instance{net: i.net, marking: slices.Clone(i.marking), next: i.next}
}

// AppendMarking appends bytes that are the same for the same marking.
func (i *Instance) AppendMarking(key []byte) []byte { return append(key, i.marking...) }
