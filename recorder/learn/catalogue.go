package learn

import (
	"context"
	"hash/maphash"
	"maps"
	"math"
	"slices"

	"understudy/recorder/internal/fragment"
	"understudy/scene"
)

// A catalogue lists clauses with coarse numbers, from which the search draws its first guesses.
type catalogue struct {
	entries []entry
	casts   map[subject]*cast
}

type entry struct {
	clause fragment.Clause
	size   float64
	holds  bits
}

// A subject is a kind, or the agent itself.
type subject struct {
	self bool
	kind string
}

func subjectOf(c *fragment.Clause) subject { return subject{(c.Owner == fragment.Self), c.Kind} }

// A cast is what the bodies of one subject were ever seen to be.
type cast struct {
	states, events, grounds []string
	words                   [][2]string          // a variable and a word that it held
	numbers                 map[string][]float64 // by variable: round values that span its range
	traits                  fragment.Traits
}

var (
	places = []fragment.Traits{0, fragment.Ahead, fragment.Behind, fragment.Left, fragment.Right,
		fragment.Ahead | fragment.Left, fragment.Ahead | fragment.Right, fragment.Behind | fragment.Left, fragment.Behind | fragment.Right,
		fragment.Above, fragment.Below}
	motions     = []fragment.Traits{0, fragment.Moving, fragment.Still, fragment.Approaching, fragment.Leaving, fragment.Closing}
	coarsePaths = []float64{0.5, 1.5, 2.5, 4, 7}
	coarseTimes = []float64{0.5, 1, 1.5, 2, 3, 4, 6}
)

// coarseStride is how many steps of the ladder lie between two of the catalogue's distances.
const coarseStride = 7

func newCatalogue(ctx context.Context, t *timeline) (*catalogue, error) {
	c := &catalogue{casts: map[subject]*cast{}}
	index, seed, readings := map[uint64]int{}, maphash.MakeSeed(), make([]float32, len(t.samples))
	subjects := []fragment.Clause{{Owner: fragment.Self}}
	for _, kind := range slices.Sorted(maps.Keys(t.byKind)) {
		subjects = append(subjects, fragment.Clause{Kind: kind})
	}
	for _, plain := range subjects {
		members := castOf(t.sightingsFor(&plain))
		c.casts[subjectOf(&plain)] = members
		for _, pattern := range members.patterns(plain) {
			if err := ctx.Err(); err != nil {
				return nil, err
			}
			t.read(&pattern, readings)
			for _, pattern.Limit = range members.coarseLimits(&pattern, readings) {
				e := entry{pattern, clauseSize(&pattern), t.atMost(readings, pattern.Bound())}
				// Of the clauses that hold at just the same samples, only the simplest is worth a guess.
				if key := hashOf(seed, e.holds); index[key] == 0 {
					c.entries = append(c.entries, e)
					index[key] = len(c.entries)
				} else if twin := &c.entries[index[key]-1]; e.size < twin.size {
					*twin = e
				}
			}
		}
	}
	return c, nil
}

func hashOf(seed maphash.Seed, b bits) (hash uint64) {
	for _, word := range b {
		hash = maphash.Comparable(seed, [2]uint64{hash, word})
	}
	return hash
}

func castOf(sightings []sighted) *cast {
	const mostWords = 12 // of each sort; more than this are names or counters, and not states
	c := &cast{numbers: map[string][]float64{}}
	note := func(list *[]string, word string) {
		if len(*list) < mostWords && !slices.Contains(*list, word) {
			*list = append(*list, word)
		}
	}
	spans, words, lastState := map[string][2]float64{}, map[string]*[]string{}, ""
	for i := range sightings {
		s := &sightings[i]
		if c.traits |= s.Traits; s.Body.State != lastState {
			lastState = s.Body.State
			for _, state := range scene.Split(lastState) {
				note(&c.states, state)
			}
		}
		for _, event := range s.Events {
			note(&c.events, event.Name)
		}
		for _, kind := range s.On {
			note(&c.grounds, kind)
		}
		for name, value := range s.Body.Vars {
			if value.Word != "" {
				if words[name] == nil {
					words[name] = new([]string)
				}
				note(words[name], value.Word)
			} else if span, seen := spans[name]; seen {
				spans[name] = [2]float64{min(span[0], value.Number), max(span[1], value.Number)}
			} else {
				spans[name] = [2]float64{value.Number, value.Number}
			}
		}
	}
	for _, name := range slices.Sorted(maps.Keys(words)) {
		for _, word := range *words[name] {
			c.words = append(c.words, [2]string{name, word})
		}
	}
	for name, span := range spans {
		c.numbers[name] = roundValues(span[0], span[1])
	}
	return c
}

// qualities lists a clause with each state, word, event or ground that its subject was seen with, and with none.
func (c *cast) qualities(base fragment.Clause) []fragment.Clause {
	base.State, base.Event, base.On = "", "", ""
	if base.Word != "" {
		base.Variable, base.Word = "", ""
	}
	list := []fragment.Clause{base}
	with := func(change func(*fragment.Clause)) {
		list = append(list, base)
		change(&list[len(list)-1])
	}
	for _, state := range c.states {
		with(func(q *fragment.Clause) { q.State = state })
	}
	for _, event := range c.events {
		with(func(q *fragment.Clause) { q.Event = event })
	}
	for _, ground := range c.grounds {
		with(func(q *fragment.Clause) { q.On = ground })
	}
	for _, word := range c.words {
		if base.Variable == "" {
			with(func(q *fragment.Clause) { q.Variable, q.Word = word[0], word[1] })
		}
	}
	return list
}

// placings lists a clause with each side and width of path.
func (c *cast) placings(base fragment.Clause) []fragment.Clause {
	var list []fragment.Clause
	motion := base.Traits & fragment.Motions
	for _, place := range places {
		if base.Traits, base.Path = motion|place, 0; c.traits&place == place {
			list = append(list, base)
		}
	}
	for _, base.Path = range coarsePaths {
		base.Traits = motion | fragment.Ahead
		list = append(list, base)
	}
	return list
}

// movings lists a clause with each motion.
func (c *cast) movings(base fragment.Clause) []fragment.Clause {
	var list []fragment.Clause
	for _, motion := range motions {
		scenery := c.traits&fragment.Moving == 0 && motion == fragment.Still
		if base.Traits = base.Traits&fragment.Sides | motion; c.traits&motion == motion && !scenery {
			list = append(list, base)
		}
	}
	return list
}

// patterns lists every clause about the subject, without limits.
func (c *cast) patterns(plain fragment.Clause) []fragment.Clause {
	list := c.qualities(plain)
	if plain.Owner == fragment.Self {
		// The agent's own motion follows from its action, so it would explain anything and predict nothing.
		list = list[1:]
	} else {
		qualities := list
		for _, quality := range qualities {
			for _, placed := range c.placings(quality) {
				for _, pattern := range c.movings(placed) {
					pattern.Gauge = fragment.ByGap
					list = append(list, pattern)
				}
				placed.Gauge = fragment.ByContact
				list = append(list, placed)
			}
		}
	}
	for _, plain.Variable = range slices.Sorted(maps.Keys(c.numbers)) {
		for _, plain.Gauge = range []fragment.Gauge{fragment.ValueBelow, fragment.ValueAbove} {
			list = append(list, plain)
		}
	}
	return list
}

func (c *cast) coarseLimits(pattern *fragment.Clause, readings []float32) []float64 {
	switch pattern.Gauge {
	case fragment.NoGauge:
		return []float64{0}
	case fragment.ByContact:
		return coarseTimes
	}
	least, most := math.Inf(1), math.Inf(-1)
	for _, reading := range readings {
		if reading < math.MaxFloat32 {
			least, most = min(least, float64(reading)), max(most, float64(reading))
		}
	}
	var limits []float64
	for i, limit := range c.ladderFor(pattern) {
		if i%coarseStride == 0 && (pattern.Gauge != fragment.ByGap || limit >= max(least, 0.5) && limit < 1.3*most) {
			limits = append(limits, limit)
		}
	}
	return limits
}

func (c *cast) ladderFor(clause *fragment.Clause) []float64 {
	if clause.Gauge == fragment.ValueBelow || clause.Gauge == fragment.ValueAbove {
		return c.numbers[clause.Variable]
	}
	return ladder
}
