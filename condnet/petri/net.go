package petri

// A Condition is one of a net's conditions, by number.
type Condition int

// A Role says who sets a condition and what it does.
type Role uint8

// The roles of conditions.
const (
	Inner  Role = iota // set and cleared by events
	Input              // set by perception; events read it and do not use it up
	Acting             // as Inner, and a mode is active while it is true
)

// A Place says where in a comb a condition or an event belongs. It is empty in other nets.
type Place struct {
	Tooth   string // the tooth's id; empty for "otherwise" and for what a whole channel shares
	Channel string // empty in a tooth's own subnet, which serves all its channels
	// Part is, for a condition, one of: idle, engaged, armed, spent, on, off, second on, second off,
	// timer, rested, finished, spine, acting, recall, phase, new tick,
	// within, not within, turn, detected, undetected, going, stalled, suspended, not suspended, activity going, activity held.
	// For an event: engage, release, finish, leave, rearm, take, pass, give back, abort, complete, impasse, go on,
	// suspend, proceed, wait.
	Part string
}

// ConditionInfo describes a condition.
type ConditionInfo struct {
	Name string
	Role Role
	Place
	Marked bool // at the start
}

// EventInfo describes a net event. It is firable when all of Reads and Pre are true.
// Firing it clears Pre and then sets Post.
type EventInfo struct {
	Name string
	Place
	Reads, Pre, Post []Condition
	Resets           []Condition // cleared too, true or not: the rest of the subnets that it leaves
}

// A Structure is a net's conditions, by number, and its events, in the order in which they fire.
type Structure struct {
	Conditions []ConditionInfo
	Events     []EventInfo
}

// A Net is a structure that is being built, and that instances fire. It must not change once the first is made.
type Net struct {
	structure Structure
	nests     map[Condition]nest
	final     []Condition
}

// New starts an empty net.
func New() *Net { return &Net{nests: map[Condition]nest{}} }

// Condition adds an inner condition.
func (n *Net) Condition(name string) Condition { return n.AddCondition(name, Inner, Place{}) }

// AddCondition adds one of any role.
func (n *Net) AddCondition(name string, role Role, place Place) Condition {
	n.structure.Conditions = append(n.structure.Conditions, ConditionInfo{Name: name, Role: role, Place: place})
	return Condition(len(n.structure.Conditions) - 1)
}

// AddEvent adds one just as it is described, and returns its number.
func (n *Net) AddEvent(info EventInfo) int {
	n.structure.Events = append(n.structure.Events, info)
	return len(n.structure.Events) - 1
}

// Mark makes conditions true at the start.
func (n *Net) Mark(conditions ...Condition) {
	for _, c := range n.opened(conditions, initialOf) {
		n.structure.Conditions[c].Marked = true
	}
}

// Structure describes the net. The caller must not change it.
func (n *Net) Structure() Structure { return n.structure }
