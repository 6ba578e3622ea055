package learn

import (
	"math"

	"understudy/recorder/internal/fragment"
)

// imprecision is the share by which a person misjudges a distance or a time.
const imprecision = 0.12

// A slant is one of three readings of a comb's numbers: as they are, and at both ends of a person's imprecision.
type slant int

const (
	asIs slant = iota
	tight
	loose
	slants
)

func (s slant) factor() float64 { return [slants]float64{1, 1 - imprecision, 1 + imprecision}[s] }

// on returns the clause with its numbers slanted.
func (s slant) on(c fragment.Clause) fragment.Clause {
	more := s.factor() - 1
	if c.Absent { // what loosens a presence tightens an absence
		more = -more
	}
	c.Path *= 1 + more
	for _, test := range []*fragment.Test{&c.Test, &c.Second} {
		test.Limit += fragment.Test{Gauge: test.Gauge, Limit: math.Abs(test.Limit) * more}.Bound()
	}
	return c
}

// stimuli works out when clauses hold, and remembers it.
type stimuli struct {
	*timeline
	candidates map[fragment.Clause][]*sighted // by a clause's words
	readings   map[fragment.Clause][]float32  // by pattern
	holding    map[fragment.Clause]*[slants]bits
}

func newStimuli(t *timeline) *stimuli {
	return &stimuli{t, map[fragment.Clause][]*sighted{}, map[fragment.Clause][]float32{}, map[fragment.Clause]*[slants]bits{}}
}

// cacheBytes bounds each of the caches.
const cacheBytes = 24 << 20

// patternOf is a clause without what its readings do not depend on.
func patternOf(c fragment.Clause) fragment.Clause {
	c.Limit, c.Absent = 0, false
	return c
}

// holds returns the samples at which a clause holds. The caller must not change them.
func (s *stimuli) holds(c fragment.Clause) *[slants]bits {
	if known := s.holding[c]; known != nil {
		return known
	}
	holding := new([slants]bits)
	for lean := range slants {
		slanted := lean.on(c)
		if holding[lean] = s.atMost(s.readingsOf(patternOf(slanted)), slanted.Bound()); c.Absent {
			holding[lean] = s.valid.without(holding[lean])
		}
	}
	if (400+24*len(s.valid))*len(s.holding) > cacheBytes {
		clear(s.holding)
	}
	s.holding[c] = holding
	return holding
}

func (s *stimuli) readingsOf(pattern fragment.Clause) []float32 {
	if readings := s.readings[pattern]; readings != nil {
		return readings
	}
	if 4*len(s.samples)*len(s.readings) > max(cacheBytes, 4*len(s.samples)*500) {
		clear(s.readings)
		clear(s.candidates)
	}
	words := fragment.Clause{Owner: pattern.Owner, Kind: pattern.Kind, State: pattern.State, Event: pattern.Event, On: pattern.On, Traits: pattern.Traits}
	among, found := s.candidates[words]
	if !found {
		among = narrowed(s.sightings[subjectOf(&words)], &words)
		s.candidates[words] = among
	}
	s.readings[pattern] = read(&pattern, among, make([]float32, len(s.samples)))
	return s.readings[pattern]
}

// read fills readings with the least reading of any of the sightings at each sample.
func read(c *fragment.Clause, among []*sighted, readings []float32) []float32 {
	for i := range readings {
		readings[i] = math.MaxFloat32
	}
	for _, s := range among {
		if reading := c.Reading(&s.Sighting); reading < float64(readings[s.sample]) {
			readings[s.sample] = float32(reading)
		}
	}
	return readings
}

func (t *timeline) atMost(readings []float32, bound float64) bits {
	holding, limit := t.blank(), float32(bound)
	for w := range holding {
		var word uint64
		chunk := readings[64*w : min(len(readings), 64*w+64)]
		for i := len(chunk) - 1; i >= 0; i-- {
			var bit uint64
			if chunk[i] <= limit {
				bit = 1
			}
			word = word<<1 | bit
		}
		holding[w] = word
	}
	return holding
}
