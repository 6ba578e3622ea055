package clauses

import (
	"maps"
	"math"
	"slices"

	"github.com/golang/geo/r1"

	"understudy/recorder/internal/fragment"
	"understudy/recorder/learn/internal/measure"
	"understudy/scene"
)

// offTheLine is how many metres from the agent's line a body close by must be for a person to see it as to one side.
const offTheLine = 0.7

// A cast is what the bodies of one subject were ever seen to be.
type cast struct {
	measure.Scale
	spans                           map[string]r1.Interval // by variable
	comparisons                     [][2]string            // a variable, and one of the agent's whose range it meets
	States, events, grounds, Phases []string
	company                         []string             // the kinds that they came near and left
	words                           [][2]string          // a variable and a word that it held
	Numbers                         map[string][]float64 // by variable: round values that span its range
	Traits                          fragment.Traits
	hasPaths                        bool

	speeds, closings, falls, rises []float64 // a few round values that span each
	meanSpeed                      float64
	radius                         float64 // of the largest
	overtaken                      bool    // the agent is much the faster, and so leaves them behind
	bounded                        bool    // they come and go, or the agent knows of them only within the reach of its senses
	recalled                       bool    // they are where lively bodies were last seen
	visited                        bool    // the designer went to one
	onFoot                         bool    // the agent is
	storeyed                       bool    // and they are above or below it at times, but never to its side, as in a side-on scene
	bystander                      bool    // the agent is moved freely, and never by one of them
}

// Lively reports whether they do anything that would draw the eye.
func (c *cast) Lively() bool {
	return c.recalled || c.Traits&fragment.Moving != 0 || len(c.States) > 1 || len(c.events) > 0 || len(c.words)+len(c.Numbers) > 0
}

func note(list *[]string, word string) {
	const mostWords = 64 // of each sort; more than this are names or counters, and not states
	if word != "" && len(*list) < mostWords && !slices.Contains(*list, word) {
		*list = append(*list, word)
	}
}

func castOf(t *measure.Timeline, about measure.Subject) *cast {
	c := &cast{Scale: t.Scale, spans: map[string]r1.Interval{}, Numbers: map[string][]float64{}, hasPaths: t.HasPaths,
		bounded: t.Limited && about.Kind != scene.AreaKind || appears(t, about)}
	c.visited = slices.ContainsFunc(t.Pointings, func(p measure.Pointing) bool { return p.Kind == about.Kind && p.IsTrip() })
	spans, words, lastState := map[string]r1.Interval{}, map[string]*[]string{}, ""
	value := func(name string, value scene.Value) {
		if value.Word == "" {
			span, seen := spans[name]
			if !seen {
				span = r1.EmptyInterval()
			}
			spans[name] = span.AddPoint(value.Number)
			return
		}
		if words[name] == nil {
			words[name] = new([]string)
		}
		note(words[name], value.Word)
	}
	var fastest, closing, fall, rise float64
	aside, sightings := 0, t.Sightings[about]
	for i := range sightings {
		s := &sightings[i]
		c.Traits |= s.Traits
		if s.Body.State != lastState {
			lastState = s.Body.State
			for _, state := range scene.Split(lastState) {
				note(&c.States, state)
			}
		}
		note(&c.Phases, s.Body.Phase)
		for _, event := range s.Events {
			note(&c.events, event.Name)
			if event.HasValue {
				value(event.Name, event.Value)
			}
		}
		for name, held := range s.Body.Vars {
			value(name, held)
		}
		for _, kind := range s.On {
			if t.Heeded(kind) {
				note(&c.grounds, kind)
			}
		}
		if s.OffLine > offTheLine*(t.Unit+s.Gap/20) {
			aside++
		}
		if s.Traits&fragment.Moving != 0 {
			for _, other := range s.Company {
				if other.Gap < t.Company()/3 && t.Heeded(other.Kind) {
					note(&c.company, other.Kind)
				}
			}
		}
		fastest, closing, c.radius = max(fastest, s.Speed), max(closing, math.Abs(s.Closing)), max(c.radius, s.Body.Size.X/2, s.Body.Size.Y/2)
		fall, rise = max(fall, -s.Rise), max(rise, s.Rise)
		c.meanSpeed += s.Speed / float64(len(sightings))
	}
	if !t.EverMoves(about) {
		c.Traits, c.company, c.grounds = c.Traits&^(fragment.Moving|fragment.Approaching|fragment.Leaving), nil, nil
	}
	if aside < len(sightings)/20 { // for bodies that keep in line with the agent, a side is a matter of centimetres
		c.Traits &^= fragment.Left | fragment.Right | fragment.Above | fragment.Below | fragment.WhollyLeft | fragment.WhollyRight
	}
	if about.IsRemembered() { // which way one faced then says nothing now
		c.Traits, c.recalled = c.Traits&^fragment.Facing, castOf(t, about.Sensed()).Lively()
	}
	if c.Traits&fragment.Moving != 0 {
		c.speeds, c.closings = c.Spanning(2*t.Still, fastest), c.Spanning(t.Still, closing)
	}
	if about == measure.TheAgent {
		c.speeds, c.falls, c.rises = c.Spanning(2*t.Still, fastest), c.Spanning(2*t.Still, fall), c.Spanning(2*t.Still, rise)
	}
	if t.Moves != nil {
		c.allowFor(t.Moves, about)
	}
	for _, name := range slices.Sorted(maps.Keys(words)) {
		for _, word := range *words[name] {
			c.words = append(c.words, [2]string{name, word})
		}
	}
	for name, span := range spans {
		if values := measure.RoundValues(span.Lo, span.Hi); values != nil {
			c.Numbers[name] = values
		}
		c.spans[name] = span
	}
	return c
}

// appears reports whether it happens again and again that a body of a kind comes where there was none.
func appears(t *measure.Timeline, about measure.Subject) bool {
	present := t.Holds(fragment.Clause{Owner: about.Owner, Kind: about.Kind})[measure.AsIs].Bridged(measure.OnsetReach)
	return present.Onsets(t.Valid.Late(1), t.Blank()).Count() > 1
}

// allowFor leaves out what only follows from the movements of an agent that is moved freely.
func (c *cast) allowFor(moves measure.Movements, about measure.Subject) {
	c.onFoot, c.bystander = !moves.IsOfAVehicle(), about.Owner == fragment.Other && moves.IsBystander(scene.BareKind(about.Kind))
	if c.onFoot {
		c.storeyed = c.Traits&(fragment.Left|fragment.Right) == 0 && c.Traits&(fragment.Above|fragment.Below) != 0
		c.Traits, c.closings = c.Traits&^(fragment.Sides|fragment.Closing)|c.Traits&(fragment.Ahead|fragment.Above|fragment.Below), nil
	}
	if about == measure.TheAgent {
		c.speeds, c.falls, c.rises = nil, nil, nil
	}
}

func (c *cast) LadderFor(clause *fragment.Clause, gauge fragment.Gauge) []float64 {
	switch {
	case gauge.IsVariable():
		return c.Numbers[clause.Variable]
	case gauge.IsComparison():
		return []float64{fragment.Strictly, 0}
	case gauge == fragment.ByCompany:
		return c.Rungs[:measure.RungOf(c.Rungs, c.Company()/(1+measure.Imprecision))]
	}
	return c.RungsFor(gauge)
}

// compareWith pairs its variables with the agent's. Those of one name always are, and others only if there are few.
func (c *cast) compareWith(own *cast) {
	const fewPairs = 16
	for _, name := range slices.Sorted(maps.Keys(c.spans)) {
		for _, mine := range slices.Sorted(maps.Keys(own.spans)) {
			likely := name == mine || len(c.spans)*len(own.spans) <= fewPairs
			if likely && (c != own || name < mine) && c.spans[name].Intersects(own.spans[mine]) {
				c.comparisons = append(c.comparisons, [2]string{name, mine})
			}
		}
	}
}
