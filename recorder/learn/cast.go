package learn

import (
	"maps"
	"math"
	"slices"

	"github.com/golang/geo/r1"

	"understudy/recorder/internal/fragment"
	"understudy/scene"
)

// offTheLine is how many metres from the agent's line a body close by must be for a person to see it as to one side.
const offTheLine = 0.7

// A cast is what the bodies of one subject were ever seen to be.
type cast struct {
	scale
	spans                           map[string]r1.Interval // by variable
	comparisons                     [][2]string            // a variable, and one of the agent's whose range it meets
	states, events, grounds, phases []string
	company                         []string             // the kinds that they came near and left
	words                           [][2]string          // a variable and a word that it held
	numbers                         map[string][]float64 // by variable: round values that span its range
	traits                          fragment.Traits
	hasPaths                        bool

	speeds, closings, falls, rises []float64 // a few round values that span each
	meanSpeed                      float64
	radius                         float64 // of the largest
	overtaken                      bool    // the agent is much the faster, and so leaves them behind
	bounded                        bool    // the agent knows of them only within the reach of its senses
	recalled                       bool    // they are where lively bodies were last seen
	visited                        bool    // the designer went to one
}

// lively reports whether they do anything that would draw the eye.
func (c *cast) lively() bool {
	return c.recalled || c.traits&fragment.Moving != 0 || len(c.states) > 1 || len(c.events) > 0 || len(c.words)+len(c.numbers) > 0
}

func note(list *[]string, word string) {
	const mostWords = 64 // of each sort; more than this are names or counters, and not states
	if word != "" && len(*list) < mostWords && !slices.Contains(*list, word) {
		*list = append(*list, word)
	}
}

func (t *timeline) castOf(about subject) *cast {
	c := &cast{scale: t.scale, spans: map[string]r1.Interval{}, numbers: map[string][]float64{}, hasPaths: t.hasPaths,
		bounded: t.limited && about.kind != scene.AreaKind}
	c.visited = slices.ContainsFunc(t.pointings, func(p pointing) bool { return p.kind == about.kind && p.isTrip() })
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
	moving, aside, sightings := 0, 0, t.sightings[about]
	for i := range sightings {
		s := &sightings[i]
		c.traits |= s.Traits
		if s.Body.State != lastState {
			lastState = s.Body.State
			for _, state := range scene.Split(lastState) {
				note(&c.states, state)
			}
		}
		note(&c.phases, s.Body.Phase)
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
			if t.heeded(kind) {
				note(&c.grounds, kind)
			}
		}
		if s.OffLine > offTheLine*(t.unit+s.Gap/20) {
			aside++
		}
		if s.Traits&fragment.Moving != 0 {
			moving++
			for _, other := range s.Company {
				if other.Gap < t.company()/3 && t.heeded(other.Kind) {
					note(&c.company, other.Kind)
				}
			}
		}
		fastest, closing, c.radius = max(fastest, s.Speed), max(closing, math.Abs(s.Closing)), max(c.radius, s.Body.Size.X/2, s.Body.Size.Y/2)
		fall, rise = max(fall, -s.Rise), max(rise, s.Rise)
		c.meanSpeed += s.Speed / float64(len(sightings))
	}
	if t.noisy && moving < len(sightings)/50 { // a tracker's jitter
		c.traits, c.company = c.traits&^(fragment.Moving|fragment.Approaching|fragment.Leaving), nil
	}
	if aside < len(sightings)/20 { // for bodies that keep in line with the agent, a side is a matter of centimetres
		c.traits &^= fragment.Left | fragment.Right | fragment.Above | fragment.Below | fragment.WhollyLeft | fragment.WhollyRight
	}
	if about.isRemembered() { // which way one faced then says nothing now
		c.traits, c.recalled = c.traits&^fragment.Facing, t.castOf(about.sensed()).lively()
	}
	if c.traits&fragment.Moving != 0 {
		c.speeds, c.closings = c.spanning(2*t.still, fastest), c.spanning(t.still, closing)
	}
	if about == theAgent {
		c.speeds, c.falls, c.rises = c.spanning(2*t.still, fastest), c.spanning(2*t.still, fall), c.spanning(2*t.still, rise)
	}
	for _, name := range slices.Sorted(maps.Keys(words)) {
		for _, word := range *words[name] {
			c.words = append(c.words, [2]string{name, word})
		}
	}
	for name, span := range spans {
		if values := roundValues(span.Lo, span.Hi); values != nil {
			c.numbers[name] = values
		}
		c.spans[name] = span
	}
	return c
}

// spanning lists round numbers from least to most, each about half as large again as the last.
func (s scale) spanning(least, most float64) (values []float64) {
	const mostValues = 8
	for x := least; x < most && len(values) < mostValues; x *= 1.6 {
		values = append(values, s.round(x))
	}
	return values
}

func (c *cast) ladderFor(clause *fragment.Clause, gauge fragment.Gauge) []float64 {
	switch {
	case gauge.IsVariable():
		return c.numbers[clause.Variable]
	case gauge.IsComparison():
		return []float64{fragment.Strictly, 0}
	case gauge == fragment.ByCompany:
		return c.rungs[:rungOf(c.rungs, c.scale.company()/(1+imprecision))]
	}
	return c.rungsFor(gauge)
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
