package pnml

import (
	"cmp"
	"strconv"
	"strings"

	"understudy/condnet/check"
	"understudy/condnet/petri"
)

// A node is a place or a transition by its index, or a reference to one.
type node struct {
	*element
	index int
}

func (r *reader) readNode(e *element, refines bool) {
	const remedy = "Give each place and transition an id of its own."
	id := e.label("id")
	old, twice := r.nodes[id]
	switch {
	case twice && refines && e.name == "place" && old.name == "place":
		e.dismiss("name", "initialMarking") // the tokens are those of the place that it repeats
	case id == "":
		r.fail(e.fault(remedy, "the %s has no id", e.name))
	case twice:
		r.fail(e.fault(remedy, "the id %.80q is used twice, first on line %d", id, old.line))
	case e.name == "place":
		r.nodes[id] = node{e, len(r.net.Places)}
		r.readPlace(e)
	case e.name == "transition":
		r.nodes[id] = node{e, len(r.net.Transitions)}
		r.readTransition(e)
	default:
		r.nodes[id] = node{element: e}
		e.label("ref")
	}
}

// follow goes through references to the place or transition that a label names.
func (r *reader) follow(e *element, label string) (n node, found bool) {
	id, wanted := e.label(label), ""
	for range deepest {
		n, found = r.nodes[id]
		sort := ""
		if found {
			sort = strings.ToLower(strings.TrimPrefix(n.name, "reference"))
		}
		switch {
		case !found:
			const remedy = "Remove it, or add that place or transition."
			r.fail(e.fault(remedy, "the %s's %s is %.80q, and nothing has that id", e.name, label, id))
			return n, false
		case wanted != "" && sort != wanted:
			r.fail(e.fault("Make it refer to a "+wanted+".", "a reference to a %s leads to the %s %.80q", wanted, sort, id))
			return n, false
		case sort == n.name:
			return n, true
		}
		id, wanted = n.label("ref"), sort
	}
	const cause = "the references from %.80q go round in a circle, or through more than %d"
	r.fail(e.fault("Make one of them refer to a real node.", cause, e.label(label), deepest))
	return node{}, false
}

func (r *reader) readPlace(e *element) {
	place := check.Place{Name: e.title(), Label: labelOf(e)}
	if !r.uncoloured && e.all("type", "hlinitialMarking") != nil {
		r.fail(e.fault(colouredRemedy, "this is a coloured net: the place %.80q has a type", place.Name))
	}
	place.Tokens = r.tokensOf(e)
	if tokens, isShared := r.shared[place.Name]; isShared {
		place.Tokens = tokens
	}
	place.Capacity = r.count(e, 0, "capacity")
	if tokens := r.count(e, 0, "finalMarking", "finalmarking"); tokens > 0 {
		r.ownFinal = append(r.ownFinal, check.Arc{Place: len(r.net.Places), Weight: tokens})
	}
	r.net.Places = append(r.net.Places, place)
	if len(r.net.Places) > mostPlaces {
		r.fail(e.tooMany(mostPlaces, "places"))
	}
}

func (r *reader) tokensOf(place *element) int {
	r.dismissColours(place)
	if r.uncoloured {
		place.dismiss("type")
	}
	place.accept("invariant", oneOf("<inf", ""))
	return r.count(place, 0, "initialMarking")
}

func (r *reader) readTransition(e *element) {
	acceptUntimed(e)
	e.accept("guard", oneOf("", "true"))
	r.net.Transitions = append(r.net.Transitions, check.Transition{Name: e.title(), Priority: r.priorityOf(e), Label: labelOf(e)})
	if len(r.net.Transitions) > mostTransitions {
		r.fail(e.tooMany(mostTransitions, "transitions"))
	}
}

// acceptUntimed takes the labels by which TAPAAL and Tina say that a transition may fire at any time.
func acceptUntimed(e *element) {
	e.accept("urgent", oneOf("false"))
	e.accept("player", oneOf("0"))
	for _, delay := range e.all("delay") {
		interval := delay.takeFirst("interval")
		delay.taken = interval.label("closure") == "closed-open" && interval.label("cn") == "0" && interval.label("ci") == "infty"
	}
}

// priorityOf follows stochastic nets. A transition whose delay is exponential can take any time, but waits for all immediate ones.
func (r *reader) priorityOf(e *element) int {
	const timed = -1
	e.accept("rate", r.isRate)
	e.accept("timed", oneOf("true", "false", ""))
	priority := r.count(e, 0, "priority")
	if e.says("timed", oneOf("true")) {
		return timed
	}
	labels := e.takeFirst("toolspecific StochasticPetriNet")
	if labels == nil {
		return priority
	}
	for _, property := range labels.all("property") {
		property.name = cmp.Or(property.label("key"), property.name)
	}
	labels.dismiss(harmless[labels.name]...)
	priority = r.count(labels, priority, "priority")
	labels.accept("distributionType", oneOf("immediate", "exponential"))
	if labels.says("distributionType", oneOf("exponential")) {
		labels.accept("distributionParameters", r.isRate)
		return timed
	}
	labels.dismiss("distributionParameters")
	return priority
}

func (r *reader) isRate(text string) bool {
	rate, err := strconv.ParseFloat(cmp.Or(r.constants[text], text), 64)
	return err == nil && rate > 0
}

// RoundRole is the role of the place that is marked while a comb's round is engaged.
const RoundRole = "round"

// labelOf reads what a node of our own export stands for.
func labelOf(e *element) check.Label {
	about := e.takeFirst("toolspecific Understudy").takeFirst("about")
	place := petri.Place{Tooth: about.label("tooth"), Channel: about.label("channel"), Part: about.label("part")}
	return check.Label{Place: place, World: about.label("role") == "world", Round: about.label("role") == RoundRole}
}
