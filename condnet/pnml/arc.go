package pnml

import (
	"cmp"
	"regexp"
	"slices"
	"strings"

	"understudy/condnet/check"
)

// arcSorts has each tool's word for a sort of arc, in lower case. Without time, TAPAAL's timed and transport arcs are normal ones.
var arcSorts = map[string]string{
	"arc": "normal", "inputarc": "normal", "outputarc": "normal", "transportarc": "normal",
	"normal": "normal", "regular": "normal", "timed": "normal", "transport": "normal",
	"inhibitor": "inhibitor", "inhibitorarc": "inhibitor", "tapninhibitor": "inhibitor",
	"read": "read", "test": "read", "reset": "reset",
}

// anyAge is TAPAAL's interval that lets every token pass. After it may come the number of a pair of transport arcs.
var anyAge = regexp.MustCompile(`^\[\s*0\s*,\s*inf\s*\)(:\d+)?$`)

func (r *reader) readArc(e *element) {
	r.dismissColours(e)
	e.accept("tagged", oneOf("false", ""))
	word := e.name
	if word == "arc" {
		word = cmp.Or(e.label("type", "arctype", "arcType"), word)
	}
	sort, weight := arcSorts[strings.ToLower(word)], r.weightOf(e)
	if r.refined[e.label("source")] != nil || r.refined[e.label("target")] != nil {
		r.checkRefined(e, sort == "normal" && weight == 1)
		return
	}
	ends := []string{"source", "target"}
	if e.name == "transportArc" {
		ends = []string{"source", "transition", "target"}
	}
	for i := 1; i < len(ends); i++ {
		source, _ := r.follow(e, ends[i-1])
		target, _ := r.follow(e, ends[i])
		switch {
		case r.fault != nil:
		case source.name == target.name:
			r.fail(e.fault("An arc joins a place and a transition.", "the arc joins two %ss", source.name))
		case sort == "" || sort != "normal" && source.name != "place":
			const remedy = "Use normal arcs, and read, inhibitor or reset arcs from a place."
			r.fail(e.fault(remedy, "an arc of the type %.40q from a %s cannot be checked", word, source.name))
		case sort == "inhibitor" && weight == 0:
			r.fail(e.fault("Write how many tokens keep the transition from firing.", "the inhibitor arc has the weight 0"))
		default:
			r.join(source, target, sort, weight)
		}
	}
}

// weightOf takes an arc's inscription. In TAPAAL that may be an interval of ages, or a 1 that means nothing, beside a weight.
func (r *reader) weightOf(e *element) int {
	for _, label := range e.all("inscription") {
		text := label.value()
		label.taken = false
		switch {
		case anyAge.MatchString(text), text == "1" && label.isAttribute && e.all("weight") != nil:
			label.name, label.taken = "interval", true
		case strings.HasPrefix(text, "[") || strings.HasPrefix(text, "("):
			r.fail(label.fault(timedRemedy, "this net has time: the arc takes only tokens of the ages %.40q", text))
		}
	}
	return r.count(e, 1, "inscription", "weight")
}

// checkRefined makes sure that the page which stands in for a transition also stands in for an arc of it.
func (r *reader) checkRefined(arc *element, plain bool) {
	transition, place := arc.label("source"), arc.label("target")
	if r.refined[transition] == nil {
		transition, place = place, transition
	}
	repeats := func(e *element) bool { return e.label("id") == place }
	if !plain || !slices.ContainsFunc(r.refined[transition].all("net")[0].all("place"), repeats) {
		const remedy = "Join a subprocess by plain arcs to places that its page repeats."
		r.fail(arc.fault(remedy, "the page of the subprocess %.80q does not stand in for its arc with %.80q", transition, place))
	}
}

func (r *reader) join(source, target node, sort string, weight int) {
	if source.name == "transition" {
		t := &r.net.Transitions[source.index]
		t.Post = append(t.Post, check.Arc{Place: target.index, Weight: weight})
		return
	}
	t, arc := &r.net.Transitions[target.index], check.Arc{Place: source.index, Weight: weight}
	switch sort {
	case "normal":
		t.Pre = append(t.Pre, arc)
	case "inhibitor":
		t.Unless = append(t.Unless, arc)
	case "reset":
		t.Resets = append(t.Resets, arc.Place)
	case "read":
		r.tests[target.index] = append(r.tests[target.index], arc)
	}
}

// addTests makes a self-loop of each read arc. The tokens that it reads may be those that another arc takes, or resets.
func (r *reader) addTests() {
	for index, tests := range r.tests {
		t, taken, reset := &r.net.Transitions[index], map[int]int{}, map[int]bool{}
		for _, arc := range t.Pre {
			taken[arc.Place] += arc.Weight
		}
		for _, place := range t.Resets {
			reset[place] = true
		}
		for _, test := range tests {
			loop := check.Arc{Place: test.Place, Weight: test.Weight - taken[test.Place]}
			if loop.Weight <= 0 {
				continue
			}
			taken[test.Place] = test.Weight
			t.Pre = append(t.Pre, loop)
			if !reset[test.Place] {
				t.Post = append(t.Post, loop)
			}
		}
	}
}
